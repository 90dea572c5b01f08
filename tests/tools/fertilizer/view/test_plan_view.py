"""A plan whose totals are easy to work out, as the console gets it."""

import re
from typing import get_args

import pytest

from tests.tools.fertilizer.documents.dossiers import DRAFT, FIELDS, MEADOW, dossier, sample, square
from tests.tools.fertilizer.verifier.farms import spread, wording
from tools.fertilizer.conversation.desk import PlanAtHand
from tools.fertilizer.conversation.identity import FarmMark
from tools.fertilizer.documents.pdf import plan_pdf
from tools.fertilizer.documents.spreadsheet import plan_spreadsheet
from tools.fertilizer.farm.field import Assumption
from tools.fertilizer.view.plan import plan_view


def view(made, before=None, language="nl"):
    made = made.model_copy(update={"wishes_read_back": []})
    plan = PlanAtHand(id="p-1", dossier=made, mark=FarmMark.of(made.farm, []), farm_digest="")
    return plan_view(plan, DRAFT, before and before.model_copy(update={"wishes_read_back": []}), wording(language))


def test_fields_calendar_and_purchases_agree_with_the_applications():
    shown = view(sample())

    meadow = [(one.number, one.day, one.rate, one.unit, one.total) for one in shown.fields[0].applications]
    assert meadow == [
        (None, "1 maart", "20", "m³/ha", "200 m³"),
        (1, "20 mei", "14,9", "m³/ha", "149 m³"),
        (2, "21 mei", "200", "kg/ha", "2000 kg"),
    ]
    march, may = shown.calendar
    assert (march.name, march.weeks[0], march.weekdays[0]) == ("Maart 2026", [0, 0, 0, 0, 0, 0, 1], "ma")
    assert [job.day_of_month for job in march.jobs] == [25]
    assert (may.jobs[1].total, may.jobs[1].area, may.jobs[1].rates[0].fields) == ("3000 kg", "15,00 ha", ["f1", "0101"])
    granules = next(one for one in shown.purchases.products if one.name == "Korrel")
    assert (granules.stock, granules.to_buy, granules.cost) == ("1000 kg", "2000 kg", "€\xa01200")
    assert (shown.verdict.figures.area, shown.verdict.figures.gap, shown.map) == ("15,00 ha", None, None)


def test_the_farms_nutrients_are_means_by_area():
    fields = [MEADOW, MEADOW | {"id": "f2", "area_ha": 5, "advice_kg_ha": {"n": 150}}]
    nitrogen = view(dossier(fields, [spread("can", 1200, field="f2")]), language="en").nutrients[0]

    # 300 kg/ha on a third of the land, against (10 x 300 + 5 x 150) / 15.
    assert (nitrogen.dose.given, nitrogen.dose.advice, nitrogen.fields_short) == ("100", "250", 1)
    assert (nitrogen.bar.filled_percent, nitrogen.bar.mark_percent) == (40, 100)


def test_an_excess_shows_in_its_bar_and_in_the_changes():
    shown = view(
        sample(spread("slurry", 100_000, "06-01", field="strip"), spread("can", 9000, "06-01")), sample(), "en"
    )

    nitrogen = next(one for one in shown.verdict.norms if one.norm == "workable_n")
    assert nitrogen.exceeded
    assert not shown.verdict.legal
    assert nitrogen.bar.filled_percent == 100
    assert nitrogen.bar.mark_percent == pytest.approx(100 * nitrogen.allowed_kg / nitrogen.used_kg, abs=0.01)
    assert [one.id for one in shown.fields if one.violations] == ["strip"]
    assert [(one.id, len(one.removed), len(one.added)) for one in shown.changes.fields] == [
        ("f1", 0, 1),
        ("strip", 0, 1),
    ]
    assert shown.changes.fields_unchanged == 2


def test_the_map_is_in_metres_with_north_up_and_names_what_it_lacks():
    near = [one | {"geometry": square(place)} for place, one in zip((0, 20), FIELDS, strict=False)]
    shown = view(dossier([*near, *FIELDS[2:]]), language="en").map

    south, north = shown.fields
    xs, ys = zip(*(map(float, pair) for pair in re.findall(r"([\d.-]+),([\d.-]+)", south.path)), strict=True)
    assert (max(xs) - min(xs), max(ys) - min(ys)) == pytest.approx((192, 200), abs=1)
    assert north.y < south.y
    assert min(xs) < south.x < max(xs)
    left, top, side, _ = map(float, shown.frame.view_box.split())
    assert left < min(xs) < max(xs) < left + side
    assert top < north.y < max(ys) < top + side
    assert (shown.frame.scale_label, shown.frame.scale_percent) == ("100 m", pytest.approx(10_000 / side, abs=0.01))
    assert "ditch and strip" in shown.note
    assert not south.speck

    far = view(dossier([near[0], near[1] | {"geometry": square(10_000)}])).map
    assert [(one.speck, one.label_legible) for one in far.fields] == [(True, False)] * 2


@pytest.mark.parametrize("language", ["nl", "en"])
def test_every_assumption_has_words_in_the_view_and_in_both_documents(language):
    made = dossier([MEADOW | {"assumed": list(get_args(Assumption))}])

    assert {"nl": "beweiding", "en": "grazed"}[language] in str(view(made, language=language).fields[0].description)
    assert plan_pdf(made, DRAFT, wording(language)).startswith(b"%PDF")
    assert plan_spreadsheet(made, DRAFT, wording(language)).startswith(b"PK")
