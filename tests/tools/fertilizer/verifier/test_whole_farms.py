"""Reference cases, and what must hold for any farm.

The farms in cases/ are synthetic. In cases.jsonl the expected values were computed by FDM's calculator (nmi-agro/fdm,
commit 9bf23bbf, MIT licence), except at the paths under `amended`. Those, all of law.jsonl, and the advice in
farm-12.json come from our own reading of the rules, and no outside program has confirmed them.
"""

import json
import random
from pathlib import Path

import pytest

from evals.fertilizer_law import CASE_FILES, Comparison, compare_advice, compare_case, evaluate, read_cases
from state.errors import InputRefused
from tests.tools.fertilizer.verifier.farms import OLD_SWARD, crop, field, judge, spread, wording
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Application
from tools.fertilizer.figures.codes import crops, years
from tools.fertilizer.verifier.verify import verify

FOLDER = Path(__file__).with_name("cases")
WHOLE_FARMS, LAW = (read_cases(FOLDER / name) for name in CASE_FILES)
REGIONS = ("clay", "sand_north", "sand_south", "loess", "peat")


def differing(comparisons):
    assert comparisons
    return [one for one in comparisons if not one.agrees]


@pytest.mark.parametrize("case", [*WHOLE_FARMS, *LAW], ids=lambda case: case["name"])
def test_the_verifier_agrees_with_the_case(case):
    assert differing(compare_case(case)) == []


def test_the_advice_agrees_with_the_reference_farm():
    assert differing(compare_advice(json.loads((FOLDER / "farm-12.json").read_text(encoding="utf-8")))) == []


@pytest.mark.parametrize(
    ("place", "tolerance"),
    [
        ("farm.norms_kg.phosphate", 1),
        ("fields.f1.norms_kg_ha.phosphate", 0),
        ("fields.f1.filling_kg_ha.phosphate", 0.01),
        ("fields.f1.dose_kg_ha.so3", 0.01),
        ("fields.f1.dose_kg_ha.cu", 0.0001),
        ("farm.n_balance_kg_ha.surplus", 0.5),
        ("fields.f1.om_balance_kg_ha", 0.5),
    ],
)
def test_the_comparison_keeps_to_its_tolerances(place, tolerance):
    actuals = (10 - tolerance, 10.00001 + tolerance, None)
    assert [Comparison(tuple(place.split(".")), 10, one).agrees for one in actuals] == [True, False, False]


def test_the_evaluation_reports_each_value_that_differs(tmp_path, capsys):
    wrong = LAW[0] | {"expected": {"legal": False, "error": True, "warning_codes": ["stock"], "provisional": False}}
    for name in CASE_FILES:
        (tmp_path / name).write_text(json.dumps(wrong))
    assert evaluate(tmp_path) == 6
    assert "law.jsonl: 1 of 4 values agree" in capsys.readouterr().out


@pytest.mark.parametrize("case", WHOLE_FARMS[:3], ids=lambda case: case["name"])
def test_no_order_in_the_files_changes_the_result(case):
    chance = random.Random(1)

    def shuffled(part):
        if isinstance(part, dict):
            return {key: one if key == "methods" else shuffled(one) for key, one in part.items()}
        return chance.sample(list(map(shuffled, part)), len(part)) if isinstance(part, list) else part

    def result(farm, applications):
        verdict = verify(Farm.model_validate(farm), list(map(Application.model_validate, applications)))
        return verdict.as_json(wording("en"))

    assert result(*map(shuffled, given := (case["farm"], case["plan"]["applications"]))) == result(*given)


def test_the_order_of_passes_on_one_day_changes_nothing():
    passes = [
        spread("slurry", 5000, "01-05"),
        spread("slurry", 6000, "01-05"),
        spread("slurry", 5000, "01-05", "spray"),
    ]
    assert judge(field(OLD_SWARD), *passes) == judge(field(OLD_SWARD), *reversed(passes))


@pytest.mark.parametrize("year", years())
def test_every_crop_with_a_norm_computes_as_the_main_crop(year):
    known = [code for code, one in crops().items() if one.norm_id]
    starts = (f"{year}-04-01", f"{year - 1}-09-01")
    fields = [
        field(
            crop(code, start, residues="left"),
            id=f"{code} {start}",
            region=REGIONS[(code + year) % 5],
            nv_area=code % 2 == 0,
        )
        for code in known
        for start in starts
    ]
    results = judge(fields, year=year).fields.values()
    assert [one.main_crop for one in results] == [code for code in known for _ in starts]
    assert all(0 <= one.norms_kg_ha["workable_n"] <= 385 for one in results)


@pytest.mark.parametrize("year", years())
def test_every_other_crop_is_refused_by_name(year):
    for code in (code for code, one in crops().items() if not one.norm_id):
        with pytest.raises(InputRefused, match=f"Field f2: its main crop {code} .* has no nitrogen norm"):
            judge([field(OLD_SWARD), field(crop(code, f"{year}-04-01"), id="f2")], year=year)


def test_every_crop_computes_before_and_after_a_main_crop():
    main = crop(236, "04-01", "08-01")
    fields = [
        field(crop(code, "2025-09-01", "03-20"), main, crop(code, "08-10", "11-01"), id=str(code), region="sand_north")
        for code in crops()
    ]
    assert all(one.main_crop == 236 and one.norms_kg_ha["workable_n"] >= 60 for one in judge(fields).fields.values())
