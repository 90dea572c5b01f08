"""The spreadsheet, read back by another library."""

from datetime import date
from io import BytesIO

import openpyxl
import pytest

from tests.tools.fertilizer.documents.dossiers import ACCEPTED, DRAFT, MEADOW, dossier, sample
from tests.tools.fertilizer.verifier.farms import product, spread, wording
from tools.fertilizer.documents.spreadsheet import plan_spreadsheet


def opened(made, standing=DRAFT, language="nl"):
    return openpyxl.load_workbook(BytesIO(plan_spreadsheet(made, standing, wording(language))))


def records(sheet):
    headings, *rows = sheet[sheet.auto_filter.ref]
    return [{heading.value: cell.value for heading, cell in zip(headings, row, strict=True)} for row in rows]


def holds(record, expected):
    return {key: record[key] for key in expected} == pytest.approx(expected)


@pytest.fixture(scope="module")
def book():
    return opened(sample(), ACCEPTED)


@pytest.mark.parametrize(
    ("language", "headings", "statuses"),
    [
        ("nl", "Perceel Naam Meststof Gift Eenheid Datum Methode Status", ["uitgevoerd", "gepland"]),
        ("en", "Field Name Product Rate Unit Date Method Status", ["applied", "planned"]),
    ],
)
def test_the_applications_are_a_plain_table(language, headings, statuses):
    rows = list(opened(sample(), language=language).worksheets[1].values)
    assert (list(rows[0][:8]), [row[7] for row in rows[1:3]], len(rows)) == (headings.split(), statuses, 6)


def test_rates_are_numbers_in_full_and_dates_are_dates(book):
    row = records(book["Giften"])[1]
    assert row["Gift"] == pytest.approx(15_000 / 1005, rel=1e-14)
    assert (row["Eenheid"], row["kg/ha"], row["Totaal (kg)"]) == ("m3/ha", 15_000, 150_000)
    assert row["Datum"].date() == date(2026, 5, 20)


def test_each_table_has_a_frozen_header_and_a_filter(book):
    assert book.sheetnames == ["Samenvatting", "Giften", "Percelen", "Meststoffen", "Bevindingen"]
    assert [(one.freeze_panes, one.auto_filter.ref[:2]) for one in book.worksheets[1:]] == [
        ("B2", "A1"),
        *[("B3", "A2")] * 3,
    ]


def test_the_summary_has_the_verdict_the_norms_and_the_reasons(book):
    rows = {row[0]: row[1:] for row in book["Samenvatting"].values}
    assert [rows[key][0] for key in ("KvK-nummer", "Vastgesteld door", "Kosten")] == ["00123456", "advisor-a", 2355]
    assert rows["Stikstof uit dierlijke mest (kg N)"] == pytest.approx((1724, 2550, 826, 1724 / 2550))
    assert {"perceel wishes_read_back", "perceel explanation", "perceel shortfalls"} < set(rows)


def test_advice_prices_and_contents_keep_their_marks(book):
    meadow, potatoes, strip, _ = records(book["Percelen"])
    assert holds(meadow, {"Advies stikstof (N) (kg/ha)": 300, "Gift stikstof (N) (kg/ha)": 134.24})
    assert holds(meadow, {"Basis stikstof (N)": "eigen advies"})
    assert holds(potatoes, {"Basis stikstof (N)": "aangenomen", "Aangenomen": "fosfaatklasse"})
    assert holds(potatoes, {"Basis fosfaat (P₂O₅)": "uit het geheugen, niet nagekeken"})
    assert holds(strip, {"Ligging": "bufferstrook", "Advies stikstof (N) (kg/ha)": None})
    slurry, solid, _ = records(book["Meststoffen"])
    assert holds(slurry, {"Uitgevoerd": 200, "Voorraad": 400, "Aan te voeren": 0, "Herkomst prijs": "eigen prijs"})
    assert holds(solid, {"Herkomst prijs": "richtprijs", "Herkomst gehalten": "standaardgehalten"})


def test_an_illegal_provisional_plan_is_marked_on_every_sheet():
    found = opened(dossier([MEADOW], [spread("can", 1600, "2027-04-01")], year=2027, synthetic=True))
    marks = "VOLDOET NIET AAN DE REGELS · VOORLOPIG · Synthetische voorbeeldgegevens"
    for sheet in found:
        assert (records(sheet)[0]["Plan"] if sheet.title == "Giften" else sheet["A1"].value).startswith(marks)
        assert sheet.oddHeader.center.text.startswith(marks)
    violation = records(found["Bevindingen"])[0]
    assert holds(violation, {"Soort": "Overtreding", "Grens": 3850, "Waarde": 4000, "Verschil": 150})
    assert violation["Bron"].startswith("Uitvoeringsregeling")


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "{=A1}",
        "+31",
        "-2",
        "@SUM(A1)",
        "0101",
        "1E5",
        "1-2",
        "TRUE",
        "https://example.org/a",
        "<r><t>x&</r>",
        "खेत",
    ],
)
def test_a_users_text_stays_text(name):
    land, products = MEADOW | {"id": name, "name": name}, [product("can", id=name, name=name)]
    made = dossier([land], [spread(name, 100, field=name)], name=name, kvk_number=name, products=products)
    for sheet in opened(made, ACCEPTED.model_copy(update={"accepted_by": name})):
        cells = [cell for row in sheet for cell in row]
        assert {cell.data_type for cell in cells if cell.value == name} == {"s"}
        assert not any(cell.data_type == "f" or cell.hyperlink for cell in cells)


def test_products_that_share_a_name_go_by_their_ids():
    products = [product("can", name="Korrel"), product("tsp", name="korrel")]
    found = opened(dossier([MEADOW], [spread("can", 100), spread("tsp", 100)], products=products))
    assert [row["Meststof"] for row in records(found["Giften"])] == ["can", "tsp"]


def test_a_name_too_long_for_a_cell_shows_that_it_was_cut():
    [row] = records(opened(dossier([MEADOW | {"name": "x" * 40_000}]))["Percelen"])
    assert row["Naam"] == "x" * 32_766 + "…"


def test_the_same_plan_gives_the_same_bytes_and_its_own_date(book):
    assert plan_spreadsheet(sample(), DRAFT, wording("nl")) == plan_spreadsheet(sample(), DRAFT, wording("nl"))
    assert book.properties.created.date() == book.properties.modified.date() == ACCEPTED.made_on
