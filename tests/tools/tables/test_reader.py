import io
import json
import math
import zipfile

import pytest
from openpyxl import Workbook

from state.errors import InputRefused
from tools.tables import MAX_BYTES, read_table
from tools.tables.grid import TABLE_LIMITS

HEADER = ["plot", "site", "rate", "yield"]
ROWS = [["0101", "Één", "0", "4.25"], ["0102", "Één", "50", "*"], ["0201", "Løkken", "100", "1250.5"]]


def written(separator=",", decimal=".", ending="\n"):
    return ending.join(separator.join(cell.replace(".", decimal) for cell in row) for row in [HEADER, *ROWS]) + ending


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


TYPED = [["0101", "Één", 0, 4.25], ["0102", "Één", 50, None], ["0201", "Løkken", 100, 1250.5]]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in TYPED]
SAVED = {
    "plain": written().encode(),
    "tabs": written("\t").encode(),
    "pipes": written("|").encode(),
    "dutch excel": written(";", ",", "\r\n").encode("cp1252"),
    "old mac": written(ending="\r").encode(),
    "byte-order mark": written().encode("utf-8-sig"),
    "unicode text": written("\t", ending="\r\n").encode("utf-16"),
    "utf-16 without a mark": written().encode("utf-16-le"),
    "declared separator": ("sep=;\n" + written(";")).encode(),
    "title rows": ("Nitrogen trial, synthetic\nExported by the station\n\n" + written()).encode(),
    "padded title": ("Nitrogen trial;;;\n;;;\n" + written(";", ",")).encode(),
    "empty rows": written(ending="\n\n").encode(),
    "spaces": written(" , ").encode(),
    "empty columns": written(ending=",,\n").encode(),
    "quoted decimal commas": written().replace("4.25", '"4,25"').replace("1250.5", '"1.250,5"').encode(),
    "thousands marks": written().replace("1250.5", '"1,250.5"').encode(),
    "total row": (written() + "Total,,150,1254.75\n").encode(),
    "footnote": (written() + "* plot lost to hail\n").encode(),
    "workbook": workbook(data=[HEADER, *TYPED]),
    "workbook with a title": workbook(data=[["Nitrogen trial"], [], HEADER, *TYPED]),
    "workbook with a cover": workbook(cover=[["Read me"], ["Synthetic data"]], data=[HEADER, *TYPED]),
    "json": json.dumps(RECORDS).encode(),
    "json in an object": json.dumps({"version": 1, "plots": RECORDS}).encode(),
    "json lines": "\n".join(map(json.dumps, RECORDS)).encode(),
}


@pytest.mark.parametrize("form", SAVED)
def test_one_table_however_it_was_saved(form):
    table = read_table("trial", SAVED[form])
    assert [column.name for column in table.columns] == HEADER
    assert table.column("plot").cells == ["0101", "0102", "0201"]
    assert table.column("site").levels == ["Één", "Løkken"]
    assert table.column("rate").numbers.tolist() == [0, 50, 100]
    assert table.column("yield").numbers.tolist() == pytest.approx([4.25, math.nan, 1250.5], nan_ok=True)


def test_every_row_is_data_or_set_aside_with_a_reason():
    text = "Trial of 2024\n\nsite,rate,yield\nA,0,4\n\nsite,rate,yield\nB,50,5\nMean,25,4.5\nsee the field book\n"
    table = read_table("t.csv", text.encode())
    assert table.row_numbers == [4, 7]
    assert table.set_aside == {"title": [1], "empty": [2, 5], "repeated_header": [6], "total": [8], "note": [9]}


def test_a_row_of_units_is_no_data():
    table = read_table("t.csv", b"site,rate,yield\n,kg/ha,t/ha\nA,0,4\nA,50,5\n")
    assert table.row_numbers == [3, 4]
    assert [column.unit for column in table.columns] == ["", "kg/ha", "t/ha"]


def test_labels_that_differ_only_in_case_or_spacing_are_one():
    table = read_table("t.csv", b"crop,yield\nWheat,1\nwheat ,2\nWheat,3\ncorn2,4\ncorn,5\n")
    assert table.column("crop").levels == ["Wheat", "corn2", "corn"]


def test_a_sheet_is_chosen_by_name():
    content = workbook(first=[HEADER, *TYPED], second=[HEADER, *TYPED[:2]])
    with pytest.raises(InputRefused, match=r"several sheets \(first, second\).*book.xlsx#first"):
        read_table("book.xlsx", content)
    assert len(read_table("book.xlsx#second", content).row_numbers) == 2
    with pytest.raises(InputRefused, match="no such sheet"):
        read_table("book.xlsx#third", content)


def test_three_decimals_in_a_workbook_are_no_thousands():
    content = workbook(data=[["rate", "yield"], [0, 1.234], [50, 2.345]])
    assert read_table("t.xlsx", content).column("yield").numbers.tolist() == [1.234, 2.345]


def test_another_column_settles_a_doubtful_mark():
    assert read_table("t.csv", b"ph;yield\n5,5;1.234\n6,5;2.345\n").column("yield").numbers.tolist() == [1234, 2345]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"rate,yield\n", "no data rows"),
        (b"0,4.5\n50,5.5\n100,6.5\n", "no header row"),
        (b"rate;yield\n0;1.234\n50;2.345\n", "row 2, column yield.*decimal mark or a thousands mark"),
        (b"rate,yield\n0,4\n50,5,5\n100,6\n", "row 3: 3 cells under a header of 2.*decimal comma"),
        (b"site,rate,yield\nA,0,4\nA,50\nA,100,6\n", "row 3: 2 cells"),
        (b"rate,yield,yield\n0,4,5\n", "2 columns are named “yield”"),
        (b'site,yield\n"A,4\nB,5\n', "quotation mark"),
        (b"rate,yield\n0,4 t/ha\n50,5000 kg/ha\n", "row 3, column yield.*another unit"),
        (b"%PDF-1.7", "is a PDF"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "binary data"),
        (b"PK\x03\x04 broken", "damaged"),
        (b"Dear colleague\nPlease find the trial attached.\n", "is not a table"),
        (b'[{"rate": 0, "yield": 4},', "line 1: not valid JSON"),
        (b'[{"yield": 4, "yield": 5}]', "“yield” stands twice"),
        (b'{"a": [{"yield": 1}], "b": [{"yield": 2}]}', r"several lists of records \(a, b\)"),
        (b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_file_and_the_cause(content, cause):
    with pytest.raises(InputRefused, match=f"^trial.csv.*{cause}"):
        _ = read_table("trial.csv", content).column("yield").numbers


def test_a_missing_column_names_the_nearest():
    with pytest.raises(InputRefused, match="nearest are: yield"):
        read_table("t.csv", SAVED["plain"]).column("yeild")


def far_cell():
    book = Workbook()
    book.active["A1"], book.active["XFD1000000"] = "rate", 1
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def packed_zeros():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(200_000_001))
    return content.getvalue()


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: bytes(MAX_BYTES + 1), "20 MB"),
        (lambda: b"a,b\n" + b"1,2\n" * (TABLE_LIMITS.rows + 1), "200,000 rows"),
        (lambda: b"a," * TABLE_LIMITS.columns + b"a\n" + b"1," * TABLE_LIMITS.columns + b"1\n", "500 columns"),
        (far_cell, "200,000 rows"),
        (packed_zeros, "200 MB"),
    ],
)
def test_a_file_past_a_limit_is_refused_with_that_limit(make, limit):
    with pytest.raises(InputRefused, match=f"limit of {limit}"):
        read_table("big", make())


def test_a_mistyped_number_in_the_first_row_does_not_make_it_a_header():
    table = read_table("t.csv", b"field,product,rate\na,CAN,about 20\nb,CAN,30\nc,urea,40\n")
    assert (table.column("rate").cells, table.row_numbers) == (["about 20", "30", "40"], [2, 3, 4])


def test_a_row_of_dashes_is_empty():
    assert read_table("t.csv", b"field,rate\n,-\na,30\n").set_aside == {"empty": [2]}


def test_repeated_unit_columns_belong_to_the_column_before_them():
    table = read_table("t.csv", b"product,stock,unit,price,unit\nCAN,2,t,36,kg\n")
    assert [column.name for column in table.columns] == ["product", "stock", "stock unit", "price", "price unit"]
