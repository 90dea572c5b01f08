import io
import json

import openpyxl
import pytest
from typer.testing import CliRunner

from headland.commands.reference import app
from state.errors import InputRefused

LABELS = "crop,pests,ingredient,formulation,dose_min_per_ha,dose_max_per_ha,unit\n"
GOOD = "rice,blast,isoprothiolane,40% EC,700,750,ml\n"
CAPS = "region,crop,ingredient,max_per_ha,unit\n"


@pytest.fixture
def run(home, monkeypatch):
    monkeypatch.setenv("HEADLAND_HOME", str(home))

    def invoke(*arguments):
        output = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout
        return json.loads(output) if "--json" in arguments else output

    return invoke


@pytest.fixture
def load(run, tmp_path):
    def from_content(kind, content, name="own.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return run("load", kind, tmp_path / name, "--json")

    return from_content


@pytest.mark.parametrize("kind", ["labels", "bans", "brands"])
def test_what_is_exported_loads_again_and_changes_nothing(run, tmp_path, kind):
    before = run("export", kind, "--json")
    run("export", kind, "--out", tmp_path / "all.csv")
    loaded = run("load", kind, tmp_path / "all.csv", "--json")
    assert (loaded["rows"], loaded["warnings"]) == (len(before), [])
    unsourced = [[row | {"source": ""} for row in rows] for rows in (before, run("export", kind, "--json"))]
    assert unsourced[0] == unsourced[1]


def test_a_table_is_listed_replaced_and_removed(run, load):
    assert run("export", "caps").startswith("region,crop,ingredient,max_per_ha,unit,measured_as,max_applications,")
    load("caps", CAPS + "Punjab,wheat,N,150,kg\nPunjab,paddy,N,120,kg\n", "first.csv")
    assert load("caps", CAPS + "पंजाब,गेहूं,नाइट्रोजन,140,kg\n")["replaced"] == "first.csv"
    (cap,) = run("export", "caps", "--json")
    assert (cap["region"], cap["crop"], cap["ingredient"], cap["max_per_ha"]) == ("punjab", "wheat", "nitrogen", 140)
    listed = {one["kind"]: (one["rows_in_force"], one["file"]) for one in run("list", "--json")}
    assert (listed["caps"], listed["labels"]) == ((1, "own.csv"), (90, None))
    run("remove", "caps")
    with pytest.raises(InputRefused, match="no caps"):
        run("remove", "caps")


def test_a_spreadsheets_own_habits_are_read(run, load):
    sheet = "Labels 2026;;;;;;;\nSr;Crop Name;Target;Active Ingredient;Formulation;Dose (g/ha);PHI;Date\n"
    sheet += "1;Wheat;weeds;Pinoxaden;5,1 EC;33,5;90;04/11/2025\n2;Rice;blast;Kasugamycin;3 SL;1000;;31/03/2026\n"
    assert load("labels", sheet)["warnings"] == ["Column Sr is not used."]
    row = run("export", "labels", "--json")[0]
    read = [row[name] for name in ("formulation", "dose_max_per_ha", "unit", "waiting_days", "edition", "source")]
    assert read == ["5.1% EC", 33.5, "g", 90, "2025-11-04", "own.csv"]
    book, content = openpyxl.Workbook(), io.BytesIO()
    for cells in (["Product", "Price", "Pack", "Unit"], ["Coragen", 1850.5, 150, "ML"]):
        book.active.append(cells)
    book.save(content)
    assert load("prices", content.getvalue(), "prices.xlsx")["rows"] == 1
    assert run("export", "prices", "--json")[0]["price"] == 1850.5


@pytest.mark.parametrize(
    ("kind", "content", "cause"),
    [
        ("labels", LABELS + GOOD + "ryce,blast,captan,50 WP,1,2,kg", "row 3, column crop: “ryce”"),
        ("labels", LABELS + GOOD + "rice,blast,captan,strong,1,2,kg", "row 3, column formulation"),
        ("labels", LABELS + GOOD + "rice,blast,captan,50 WP,1,-2,kg", "row 3, column dose_max_per_ha"),
        ("labels", LABELS + GOOD + "rice,blast,captan,50 WP,3,2,kg", "row 3: dose_min_per_ha is above"),
        ("labels", LABELS + GOOD + "rice,blast,captan,50 WP,1,lots,kg", "“lots” is not one number"),
        ("labels", LABELS + GOOD + "rice,blast,captan,50 WP,1,2,", "column unit: is empty"),
        ("labels", LABELS + GOOD + "rice,blast,endosulfane,35 EC,1,2,l", "reads as endosulfan"),
        ("labels", LABELS + GOOD + GOOD, "row 2 is for the same thing"),
        ("labels", LABELS.replace("dose_max_per_ha", "dose (ml/acre)") + GOOD, "not per hectare"),
        ("labels", "crop,pests\nrice,blast", "no column for ingredient, formulation"),
        ("bans", "ingredient,standing\nacephate,restricted", "say how"),
        ("bans", "ingredient,standing\nacephate,banned\nzinc phosphide,\nthiram,banned", "row 3"),
        ("brands", "brand,ingredient\nLindane,imidacloprid", "cannot be a brand's name"),
        ("prices", "product,price,unit,currency\nurea,6,kg,INR\nDAP,1,kg,EUR", "row 3, column currency"),
        ("caps", CAPS + "Atlantis,rice,urea,100,kg", "column region"),
        ("caps", CAPS + "India,rice,zorbexin,100,kg", "not one known product"),
        ("caps", CAPS + "India,rice,urea,100,", "needs a unit"),
        ("glossary", "id,kind,broader,en\nkokum,crop,nothing,kokum", "row 2, column broader"),
        ("glossary", "id,kind,en\nrice,pest,rice", "rice is a crop already"),
    ],
)
def test_one_bad_row_refuses_the_file_and_names_its_cause(run, load, kind, content, cause):
    with pytest.raises(InputRefused) as refusal:
        load(kind, content)
    assert cause in str(refusal.value)
    with pytest.raises(InputRefused, match="You have loaded no"):
        run("remove", kind)


def test_a_glossary_row_that_a_ban_rests_on_cannot_be_removed(run, load):
    load("glossary", "id,kind,English,hi\nsample_crop,crop,samplefruit,नमूनाफल")
    load("bans", "ingredient,standing,not_allowed_on\nacephate,restricted,नमूनाफल")
    assert run("export", "bans", "--json")[-1]["not_allowed_on"] == "sample_crop"
    with pytest.raises(InputRefused, match="Your bans name the crop नमूनाफल"):
        run("remove", "glossary")
