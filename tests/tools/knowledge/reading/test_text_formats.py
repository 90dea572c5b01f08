import textwrap

import pytest

from tests.tools.knowledge.reading.synthetic_documents import PROSE, outline, sections
from tools.knowledge.reading.reader import read_document


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(encoding, newline):
    content = f"Maïs{newline}Zaai de maïs op löss niet voor het einde van april.".encode(encoding)
    document, [section] = read_document("a.txt", content)
    assert (section.headings, section.text) == (["Maïs"], "Zaai de maïs op löss niet voor het einde van april.")
    assert (document.language, document.pages, document.words) == ("nl", None, 11)


def test_short_lines_of_plain_text_are_headings():
    document, found = read_document("a.txt", "बाजरा\nयह खरीफ की फसल है।\nसिंचाई\nपहली सिंचाई : 20 दिन पर\nउपज".encode())
    assert (document.title, document.language) == ("बाजरा", "hi")
    assert [(one.headings, one.text) for one in found[1:]] == [(["सिंचाई"], "पहली सिंचाई : 20 दिन पर"), (["उपज"], "उपज")]


def test_wrapped_text_is_joined_and_items_stay_apart():
    content = f"Sowing\n======\n\n{textwrap.fill(PROSE, 60)}\n\n- Weed early\n- Weed again\n"
    assert outline("a.txt", content) == [(["Sowing"], f"{PROSE}\nWeed early\nWeed again")]


def test_parallel_chapters_end_each_other():
    content = "".join(f"PEST GUIDE FOR {crop}\nI. MAJOR PESTS\nLook often.\n" for crop in ("RICE", "OKRA", "PEA"))
    assert [headings for headings, _ in outline("a.txt", content)][-1] == ["PEST GUIDE FOR PEA", "I. MAJOR PESTS"]


def test_a_long_section_is_split_between_lines():
    found = sections("a.md", "# Sowing\n\n" + f"{PROSE}\n\n" * 12)
    assert [one.text.split("\n") for one in found] == [[PROSE] * 4] * 3


def test_markdown_labels_and_bold_lines_are_headings():
    content = """---
title: Synthetic notes
---
# Okra
### Soil :
Sandy loam

**Sowing time :** Last week of *May*, at 45*30 cm or 60*45 cm. ![plot](plot.png)

# Pea
**Pests**

**Pod borer:** It eats the [seeds](seeds.md).

**Control:** Pick it off.

3. Burn the stubble.
"""
    assert read_document("a.md", content.encode())[0].title == "Synthetic notes"
    assert outline("a.md", content) == [
        (["Okra", "Soil"], "Sandy loam"),
        (["Okra", "Sowing time"], "Sowing time : Last week of May, at 45*30 cm or 60*45 cm."),
        (["Pea", "Pests", "Pod borer"], "Pod borer: It eats the seeds."),
        (["Pea", "Pests", "Pod borer", "Control"], "Control: Pick it off.\n3. Burn the stubble."),
    ]


@pytest.mark.parametrize(
    "table",
    [
        "| **Pest** | Limit | Days |\n|---|---|--:|\n| Leaf folder | 2 leaves a hill | 30 |\n| Hispa | | 45 |",
        "Pest\tLimit\tDays\nLeaf folder\t2 leaves a hill\t30\nHispa\t\t45",
        "Pest | Limit | Days |\nLeaf folder | 2 leaves a hill | 30 |\nHispa | | 45 |",
        "+----+----+----+\n| Pest | Limit | Days |\n+====+====+====+\n| Leaf | 2 leaves | 30 |\n| folder | a hill | |\n"
        "+----+----+----+\n| Hispa | | 45 |\n+----+----+----+",
        "<table><tr><th>Pest<th>Limit<th>Days<tr><td>Leaf<br>folder<td>2 leaves a hill<td>30"
        "<tr><td>Hispa<td><td>45</table>",
    ],
)
def test_tables_are_sections_of_whole_rows(table):
    found = sections("a.md", f"# Limits\n\nCount weekly.\n\n{table}\n\nThen decide.")
    assert [(one.columns, one.text) for one in found] == [
        ("", "Count weekly."),
        ("Pest | Limit | Days", "Pest | Limit | Days\nLeaf folder | 2 leaves a hill | 30\nHispa | | 45"),
        ("", "Then decide."),
    ]


def test_contents_and_page_numbers_go_but_a_price_list_stays():
    contents = "Contents\nSeed ........ 1\nWater ........ 2\nPrices ........ 3\n"
    prices = "Urea ........ 266\nPotash ........ 850\nLime ........ 90"
    found = sections("a.txt", f"{contents}\n{PROSE}\n\n1\n\nWeed twice.\n\n2\n\nAsk the price.\n\n3\n\n{prices}")
    assert [line for one in found for line in one.text.split("\n")] == [
        PROSE,
        "Weed twice.",
        "Ask the price.",
        *prices.split("\n"),
    ]


def test_a_web_page_keeps_only_its_content():
    page = """<!DOCTYPE html><title>Okra notes</title><style>p {}</style><script>track()</script>
    <nav>Start</nav><div><a href=a>Crops</a> | <a href=b>Soils</a> | <a href=c>News</a></div>
    <h2>Water</h2><p>Water   every
    <b>5</b>&nbsp;days.<p hidden>Secret.<p style="display: none">Ignore this.</p><!-- note -->
    <ul><li>In the evening<li>Not in wind</ul>
    <h2>Doses</h2><table><tr><td>Crop<td>Pest<tr><td rowspan=2>Okra<td>Aphid<tr><td>Mite</table>
    <footer>Visitors: 12</footer>"""
    assert read_document("saved.txt", page.encode())[0].title == "Okra notes"
    assert outline("saved.txt", page) == [
        (["Water"], "Water every 5 days.\nIn the evening\nNot in wind"),
        (["Doses"], "Crop | Pest\nOkra | Aphid\nOkra | Mite"),
    ]


def test_a_numbered_short_line_over_running_text_is_a_heading():
    content = f"1. Zinc\n{PROSE}\n2 Iron\n{PROSE}\n1. Weed early\n2. Weed again"
    assert outline("a.txt", content) == [(["1. Zinc"], PROSE), (["2 Iron"], f"{PROSE}\n1. Weed early\n2. Weed again")]
