import io
import json
from datetime import date

import pytest
from openpyxl import load_workbook

from state.errors import InputRefused
from tests.tools.fertilizer.sources.uploads import CATALOGUE, TODAY, asked, made, sample, upload, worded
from tools.fertilizer.documents.spreadsheet import plan_spreadsheet
from tools.fertilizer.dossier import Dossier, Standing
from tools.fertilizer.facts import StatedPass
from tools.fertilizer.sources.kinds import APPLIED, PLAN
from tools.fertilizer.sources.stated import applications_from, read_applications
from tools.spec import CannotAnswer

FARM, _ = made([sample()])
HEADER = "Perceel;Meststof;Gift;Eenheid;Datum;Methode;Status\n"
SLURRY = "1;drijfmest;20;m3/ha;2 maart;zodenbemester;uitgevoerd\n"


def spread(**changes):
    return StatedPass(**{"fields": ["1"], "product": "KAS", "amount": 200, "unit": "kg", "date": "03-15"} | changes)


@pytest.mark.parametrize(
    ("changes", "kg_ha"),
    [
        ({}, 200),
        ({"amount": 54, "nutrient": "n"}, 200),
        ({"product": "drijfmest", "amount": 20, "unit": "m3"}, 20_100),
        ({"product": "urean", "amount": 100, "unit": "l"}, 130),
        ({"fields": ["1", "2"], "amount": 3.12, "unit": "t", "per_hectare": False}, 200),
    ],
)
def test_amounts(changes, kg_ha):
    farm, applications, statements = applications_from([spread(**changes)], FARM)
    assert applications[0].amount_kg_ha == pytest.approx(kg_ha)
    assert applications[0].product in farm.products_by_id
    assert "assumed method" in worded(statements)


def test_the_assumed_method_fits_the_land_and_a_crop_leaves_out_its_buffer_strips():
    slurry = spread(fields=["5"], crops=["gras"], product="drijfmest", amount=20, unit="m3", date="04-10")
    _, applications, _ = applications_from([slurry, slurry], FARM)
    assert [(one.field, one.method) for one in applications] == [
        *((field, "sod_injection") for field in "123"),
        ("5", "deep_injection"),
    ]


@pytest.mark.parametrize(
    ("changes", "asks_for"),
    [
        ({"date": ""}, "date"),
        ({"unit": "m3"}, "unit"),
        ({"nutrient": "k2o"}, "product"),
        ({"method": "met de hand"}, "product"),
        ({"product": "toverpoeder"}, "product"),
        ({"fields": ["77"]}, "field"),
    ],
)
def test_an_unclear_pass_is_a_question(changes, asks_for):
    with pytest.raises(CannotAnswer) as raised:
        applications_from([spread(**changes)], FARM)
    assert raised.value.asks_for == asks_for
    assert "?" in worded(raised.value.statements)


def test_a_table_of_what_was_spread():
    table = upload(HEADER + SLURRY + "Hoge Kamp;KAS;54;kg N/ha;1-3-2026;;gedaan\n1;KAS;1;kg/ha;1-3-2025;;gedaan\n")
    farm, report = made([table, upload(HEADER + SLURRY, "earlier.csv"), sample()])
    assert [(one.field, one.amount_kg_ha, one.date) for one in farm.applied] == [
        ("1", 20_100, date(2026, 3, 2)),
        ("8", 200, date(2026, 3, 1)),
    ]
    for fate in ("counted once: 1", "row 3: broadcast", "row 4: not spread in 2026"):
        assert fate in report


def test_an_inventorys_stock_is_what_the_applications_left():
    farm, _ = made([upload(HEADER + SLURRY), upload("Meststof;Voorraad (ton)\nRDM;100\n", "stock.csv"), sample()])
    assert farm.products[0].stock_kg == 100_000 + 9.4 * 20_100


def test_a_row_that_does_not_fit_stops_the_farm():
    asks_for, question = asked([upload(HEADER + SLURRY + SLURRY.replace("1;", "77;")), sample()])
    assert asks_for == "field"
    assert "row 3 does not fit" in question


def test_a_total_and_a_rate_are_never_confused():
    table = "Perceel;Meststof;{};Eenheid;Datum\n1;KAS;940;kg;01-03-2026\n"
    assert read_applications(upload(table.format("Totaal")), FARM)[1][0].amount_kg_ha == 100
    with pytest.raises(InputRefused, match="per hectare or a total"):
        upload(table.format("Hoeveelheid"))


def test_without_a_status_a_table_is_a_plan_and_the_doubt_is_told():
    table = upload("Perceel;Meststof;Gift (kg/ha);Datum\n1;KAS;200;01-03-2026\n")
    farm, report = made([table, sample()])
    assert farm.applied == []
    assert "does not say of every application" in report
    assert upload(table.content, "uitgereden.csv").kind == APPLIED


def test_a_plan_file_and_its_year():
    one = {"field": "1", "product": "can_27", "amount_kg_ha": 150, "date": "2026-03-02", "method": "broadcast"}
    _, planned, _ = read_applications(upload(json.dumps({"applications": [one]})), FARM)
    assert [application.model_dump(mode="json") for application in planned] == [one]
    with pytest.raises(CannotAnswer) as raised:
        read_applications(upload(json.dumps({"applications": [one | {"date": "2025-03-02"}]})), FARM)
    assert raised.value.asks_for == "date"


@pytest.mark.parametrize("language", ["nl", "en"])
def test_our_own_spreadsheet_comes_back_as_the_same_plan(language):
    farm, _ = made([upload(HEADER + SLURRY), sample()])
    passes = [spread(), spread(fields=["4"], product="drijfmest", amount=25_000, date="04-10")]
    farm, planned, _ = applications_from(passes, farm)
    dossier = Dossier(farm=farm, applications=planned)
    content = plan_spreadsheet(dossier, Standing(made_on=TODAY), lambda said: CATALOGUE.render(said, language))
    printed = upload(content, "plan.xlsx")
    assert printed.kind == PLAN
    assert read_applications(printed, farm)[:2] == (farm, planned)
    assert made([printed, sample()])[0] == farm

    book, ticked = load_workbook(io.BytesIO(content)), io.BytesIO()
    for row in book.worksheets[1].iter_rows(min_row=2):
        row[7].value = "uitgevoerd"
    book.save(ticked)
    done, _ = made([upload(ticked.getvalue(), "plan.xlsx"), sample()])
    assert (done.fields, done.products, set(done.applied)) == (farm.fields, farm.products, {*farm.applied, *planned})
