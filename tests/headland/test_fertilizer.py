import json

import pypdfium2
import pytest

from tools.fertilizer.sample import SAMPLE_NAME, sample_files

SLURRY = {
    "field": "1",
    "product": "cattle_slurry",
    "amount_kg_ha": 25_000,
    "date": "2026-03-02",
    "method": "sod_injection",
}


@pytest.fixture
def write(tmp_path):
    def to_file(name, value):
        (tmp_path / name).write_text(value if isinstance(value, str) else json.dumps(value), encoding="utf-8")
        return tmp_path / name

    return to_file


@pytest.fixture
def farm(write):
    return lambda **changes: write("farm.json", json.loads(sample_files()[SAMPLE_NAME]) | changes)


def test_a_plan_is_a_plan_file_that_simulate_agrees_with(cli, farm, write, tmp_path):
    options = [
        "--strategy",
        "reduce-ammonia",
        "--wish",
        "geen drijfmest op perceel 6",
        "--save",
        tmp_path / "plan.xlsx",
    ]
    done = cli("plan", farm(), *options, "--json")
    assert done.returncode == 0, done.stderr
    plan = json.loads(done.stdout)
    assert 0 <= plan["gap"] == pytest.approx(1 - plan["bound_eur"] / plan["score_eur"], abs=1e-5)
    assert plan["cost_eur"] == pytest.approx(
        sum(one["product_eur"] + one["spreading_eur"] for one in plan["products"]), abs=0.1
    )
    assert [one["strategy"] for one in plan["strategy_costs"]] == ["reduce-ammonia"]
    assert ("6", "cattle_slurry") not in {(one["field"], one["product"]) for one in plan["applications"]}
    for again in (write("plan.json", plan), tmp_path / "plan.xlsx"):
        checked = cli("simulate", farm(), again, "--json")
        assert (checked.returncode, json.loads(checked.stdout)["farm"]["filling_kg"]) == (
            0,
            plan["result"]["farm"]["filling_kg"],
        )


def test_an_illegal_plan_exits_1_with_its_figures(cli, farm, write):
    plan = write("plan.json", {"applications": [SLURRY | {"date": "2026-02-10"}]})
    done = cli("simulate", farm(), plan, "--json")
    [found] = json.loads(done.stdout)["violation_details"]
    assert (done.returncode, found["code"], found["difference"], found["actual"]) == (
        1,
        "spreading_period",
        -6,
        "2026-02-10",
    )
    assert "is NOT legal" in cli("simulate", farm(), plan).stdout


@pytest.mark.parametrize(
    ("changes", "cause"),
    [({"product": "can_72"}, "unknown product 'can_72'"), ({"amount_kg_ha": "25.000"}, "amount_kg_ha")],
)
def test_a_faulty_plan_is_refused(cli, farm, write, changes, cause):
    done = cli("simulate", farm(), write("plan.json", {"applications": [SLURRY | changes]}))
    assert (done.returncode, done.stdout) == (2, "")
    assert "plan.json" in done.stderr
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (["--strategy", "cheap"], 2, "unknown strategy"),
        (["--wish", "by moonlight"], 2, "not understood"),
        (["--derogation"], 2, "no derogation in 2026"),
        (["--strategy", "organic", "--wish", "200 kg KAS on field 3"], 1, "cannot hold together"),
    ],
)
def test_what_cannot_be_planned_says_why(cli, farm, options, status, cause):
    done = cli("plan", farm(), *options, "--json")
    assert done.returncode == status
    assert cause in json.loads(done.stdout)["error"]


def test_parcels_alone_give_a_provisional_plan_on_named_defaults(cli, write):
    parcels = write("percelen.csv", "Perceel;Oppervlakte (ha);Gewas\n1;4,5;snijmais\n")
    assert "--soil-region" in cli("plan", parcels, "--year", 2027).stderr
    printed = cli("plan", parcels, "--year", 2027, "--soil-region", "clay").stdout
    assert "Provisional" in printed
    assert "phosphate class high" in printed


def test_an_accepted_plan_is_listed_and_exported(cli, converse, tmp_path):
    talk = converse()
    plan_id = talk.ask("Make a fertilizer plan").records[0].id
    talk.decide(talk.ask("I accept this plan").approval_id, "approve")
    assert [one["version"] for one in json.loads(cli("plans", "list", "--json").stdout)] == [None, 1]
    assert cli("plans", "export", plan_id, tmp_path / "plan.pdf", "--farm", tmp_path / "farm.json").returncode == 0
    assert "officer-a" in pypdfium2.PdfDocument(tmp_path / "plan.pdf")[0].get_textpage().get_text_range()
    (tmp_path / "plan.json").write_text(cli("plans", "show", plan_id, "--json").stdout, encoding="utf-8")
    assert cli("simulate", tmp_path / "farm.json", tmp_path / "plan.json").returncode == 0
    assert cli("plans", "show", plan_id, "--user", "another").returncode == 2
