import io
import json
from datetime import date

import openpyxl
import pytest

from headland.commands.files import read_file
from state.errors import InputRefused
from tests.tools.campaign.roster.rosters import DAY, USUAL, as_csv, farmer, outcomes, read, read_rows
from tools.campaign.roster.reader import outline_roster, read_roster
from tools.trials.sample import sample_files

THREE = [farmer(1), farmer(2, name="नमूना किसान"), farmer(3)]
HEADER, *LINES = as_csv(*THREE).splitlines()
ALIASES = (
    "Member No.,Farmer's Name,Mobile No.,Preferred Language,Mode,Opt-in (Y/N),District Name,Lat,Lng,Crop*,"
    "Date of Sowing,Plot size,Unit,Soil Type,Irrigation,lastIrrigatedOn",
    "किसान आईडी,नाम,मोबाइल नंबर,भाषा,माध्यम,सहमति,ज़िला,अक्षांश,देशांतर,फ़सल,बुवाई की तारीख,रकबा,इकाई,मिट्टी,"
    "सिंचाई विधि,पिछली सिंचाई / Last irrigation",
)


def unnumbered(items):
    return [item.model_dump(exclude={"row_number"}) for item in items]


def workbook(**sheets):
    book, packed = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(packed)
    return packed.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        as_csv(*THREE, separator=";").encode("utf-8-sig"),
        as_csv(*THREE, separator="\t").encode("utf-16"),
        "\r".join(["Members, rabi", "", HEADER, *LINES, ",,,", ""]),
        "\n".join([HEADER, *(line + ",," for line in LINES)]),
        as_csv(*(row | {"phone": f'="0{row["phone"]}"'} for row in THREE)),
        *("\n".join([header, *LINES]) for header in ALIASES),
        json.dumps({"farmers": [row | {"consent": True, "phone": int(row["phone"])} for row in THREE]}),
        "\n".join(map(json.dumps, THREE)),
    ],
    ids=range(9),
)
def test_every_form_gives_the_same_members(content):
    assert unnumbered(read(content)) == unnumbered(read_rows(*THREE))


def test_a_workbook_with_typed_cells_and_a_cover_sheet():
    typed = [row | {"phone": float(f"91{row['phone']}"), "sowing_date": date(2025, 11, 15)} for row in THREE]
    rows = [["Members"], [], list(USUAL), *(list(row.values()) for row in typed)]
    items = read(workbook(cover=[["Read me"]], members=rows), "roster.xlsx")
    assert unnumbered(items) == unnumbered(read_rows(*THREE))
    assert [item.row_number for item in items] == [4, 5, 6]
    two = workbook(north=rows, south=rows[:4])
    with pytest.raises(InputRefused, match=r"several sheets \(north, south\)"):
        outline_roster("roster.xlsx", two)
    assert len(read(two, "roster.xlsx#south")) == 1


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        (LINES[1] + ",more", "broken_row"),
        (LINES[1].replace("2.5", "2,5"), "broken_row"),
        (LINES[1].rpartition(",")[0], "broken_row"),
        ("Sample farmer", "broken_row"),
        (LINES[1].replace("नमूना", '"नमूना'), "member"),
        (LINES[1].replace("नमूना", '"नमूना"'), "member"),
        (LINES[1].replace("नमूना किसान", '"नमूना,\nकिसान"'), "member"),
        (LINES[1].replace("नमूना", '"' + "x" * 200_000 + '"'), "member"),
        (LINES[1].replace("नमूना", "\udcff\udcfe\x00"), "member"),
        (LINES[1].replace("wheat", "wh\udce9at"), "unknown_crop"),
        (LINES[1].replace("0102", "Total"), "member"),
        (LINES[1].replace("0102", "# 2"), "member"),
    ],
    ids=range(12),
)
def test_one_bad_row_harms_no_other(line, outcome):
    items = read("\n".join([HEADER, LINES[0], line, LINES[2]]).encode(errors="surrogateescape"))
    assert outcomes(items) == ["member", outcome, "member"]
    assert [item.row_number for item in items] == [2, 3, 4]


def test_two_stray_quotes_do_not_swallow_the_row_between_them():
    lines = [HEADER, LINES[0].replace("Sample", '"Sample'), LINES[1], LINES[2].replace("farmer", 'farmer"')]
    assert [item.plot for item in read("\n".join(lines))] == [item.plot for item in read_rows(*THREE)]


def test_only_rows_that_cannot_be_farmers_go_unlisted():
    lines = [LINES[0], HEADER, LINES[1], "", HEADER, "Total" + "," * 11 + "7.5", "Note: call first", LINES[2]]
    items = read("\n".join(lines))
    assert [(item.row_number, item.farmer_id) for item in items] == [(1, "0101"), (3, "0102"), (8, "0103")]
    assert items[0].reason == "The row stands above the header."


def test_a_bad_json_record_harms_no_other():
    first, second, third = map(json.dumps, THREE)
    assert outcomes(read("\n".join([first, second[:-9], third]))) == ["member", "broken_row", "member"]
    assert outcomes(read(f"[{first}, null, {third}]")) == ["member", "broken_row", "member"]
    assert outcomes(read(f'[{{"consent": "no", {first[1:]}]')) == ["opted_out"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (as_csv({key: cell for key, cell in USUAL.items() if key != "consent"}), "no column for consent"),
        (as_csv(USUAL | {"Phone": "9123456789"}), "“phone” and “Phone” both"),
        (HEADER, "no farmers"),
        ("\n".join(LINES), "is no roster"),
        (" ", "is empty"),
        (HEADER + "\nx" * 250_001, "250,000 rows"),
    ],
    ids=range(6),
)
def test_a_file_that_is_no_roster_is_refused_before_any_item(content, cause):
    with pytest.raises(InputRefused, match=cause):
        read_roster("roster.csv", content.encode(), DAY)


def test_the_outline_counts_and_names_nobody():
    outline = outline_roster("roster.csv", as_csv(*THREE, farmer(4, crop="धान", district="9876543299")).encode())
    assert "4 rows" in outline
    assert outline.endswith("Rows by crop: wheat 3, rice 1.\nRows by district: Jaipur 3.")
    assert "Sample" not in outline


@pytest.mark.parametrize(
    "content",
    [
        *sample_files().values(),
        b"farmer,phone,consent,district,crop,nitrogen,yield (t/ha)\nA,9876543210,yes,Gaya,wheat,120,4.2",
        b"Sector ID;Naam;Gewas code;Gewas;Oppervlakte (ha);Grondsoort\n1;Achter;265;Grasland;2,5;klei",
        b"PK\x03\x04 no workbook",
    ],
    ids=lambda content: str(len(content)),
)
def test_other_files_are_not_claimed(content):
    assert outline_roster("table.csv", content) is None


def test_a_command_sets_its_own_size_limit(tmp_path):
    (path := tmp_path / "roster.csv").write_bytes(bytes(1_000_001))
    assert len(read_file(str(path))[1]) == 1_000_001
    with pytest.raises(InputRefused, match="limit of 1 MB"):
        read_file(str(path), 1_000_000)
