import pytest
from reportlab.platypus import PageBreak, Table

from state.errors import InputRefused
from tests.tools.knowledge.reading.synthetic_documents import (
    KRUTI_DEV,
    PROSE,
    drawn_pdf,
    flowing_pdf,
    outline,
    scan,
    sections,
    text,
    written,
)
from tools.knowledge.reading.reader import read_document

BOLD_HEADER = [("FONT", (0, 0), (-1, 0), "Helvetica-Bold"), ("VALIGN", (0, 0), (-1, -1), "TOP")]


def test_headings_nest_by_size_and_carry_over_pages():
    story = [text("Growing millet", 20, True), text("Stem borer", 14, True), text("Symptoms", bold=True), text(PROSE)]
    story += [PageBreak(), text("Dead hearts appear."), text("Aphid", 14, True), text("Leaves curl.")]
    document, found = read_document("guide.bin", flowing_pdf(story))
    assert (document.title, document.pages, document.language) == ("Growing millet", 2, "en")
    assert [(one.page, one.headings[1:], one.text) for one in found] == [
        (1, ["Stem borer", "Symptoms"], PROSE),
        (2, ["Stem borer", "Symptoms"], "Dead hearts appear."),
        (2, ["Aphid"], "Leaves curl."),
    ]


def test_headings_of_one_size_nest_by_their_numbering():
    names = ["(A) Insects", "Cutworm", "Control Measures", "(B) Diseases", "Control Measures", "Harvest"]
    story = [part for name in names for part in (text(name, bold=True), text(PROSE))]
    found = [one.headings for one in sections("a.pdf", flowing_pdf(story))]
    assert found[2:] == [
        ["(A) Insects", "Cutworm", "Control Measures"],
        ["(B) Diseases"],
        ["(B) Diseases", "Control Measures"],
        ["Harvest"],
    ]


def test_a_first_chapter_or_a_tools_metadata_is_no_title():
    story = [text("Land", bold=True), text(PROSE), text("Seed", bold=True), text(PROSE)]
    assert read_document("a.pdf", flowing_pdf(story, title="Converted web export"))[0].title == ""


def test_a_cover_does_not_stand_over_every_page():
    story = [text("Millet", 30, True), text("Department of Crops", 20, True), PageBreak()]
    for name in ("Land", "Seed", "Water", "Harvest"):
        story += [text(name, bold=True), text(f"{name} matters. {PROSE}"), PageBreak()]
    document, found = read_document("a.pdf", flowing_pdf(story))
    assert (document.title, found[0].text, found[-1].headings) == ("Millet", "Millet\nDepartment of Crops", ["Harvest"])


def test_drawn_bullets_part_items_of_equal_length():
    items = ["Remove the stubble of the last crop from the field", "Plough the land twice in the heat of the summer"]

    def draw(canvas):
        written(items[0], "and burn it", items[1], items[0])(canvas)
        for y in (700, 676, 664):
            canvas.circle(64, y + 3, 1.5, fill=1)

    assert sections("a.pdf", drawn_pdf(draw))[0].text.split("\n") == [f"{items[0]} and burn it", items[1], items[0]]


def test_a_hyphen_at_a_lines_end_is_kept():
    page = written("Where the crop is grown on light soil use a well-", "rotted manure before sowing.")
    assert "a well-rotted manure" in sections("a.pdf", drawn_pdf(page))[0].text


def test_two_columns_are_read_as_text():
    left = [
        "Sow the seed in rows when the",
        "soil is moist and then cover",
        "it so that the young plants",
        "come up at the same time.",
    ]
    right = [
        "Water the crop in the cool of",
        "the evening when there is no",
        "wind to carry the drops away",
        "from the rows in the field.",
    ]
    page = drawn_pdf(lambda canvas: (written(*left)(canvas), written(*right, left=320)(canvas)))
    assert [(one.columns, one.text) for one in sections("a.pdf", page)] == [
        ("", f"{' '.join(left)}\n{' '.join(right)}")
    ]


def test_a_page_turned_on_its_side_reads_the_same():
    def draw(canvas):
        canvas.rotate(90)
        written("Sow the seed in rows when the soil is moist and", "cover it lightly.", top=-100)(canvas)

    assert outline("a.pdf", drawn_pdf(draw)) == [
        ([], "Sow the seed in rows when the soil is moist and cover it lightly.")
    ]


def test_running_heads_and_page_numbers_are_dropped():
    def margins(canvas, document):
        canvas.drawString(72, 810, "Synthetic crop notes")
        canvas.drawString(250, 30, f"Notes, sheet {document.page + 4}")

    story = [text(PROSE), PageBreak(), text("Weed twice."), PageBreak(), text("Harvest when dry.")]
    assert [one.text for one in sections("a.pdf", flowing_pdf(story, margins))] == [
        PROSE,
        "Weed twice.",
        "Harvest when dry.",
    ]


def test_a_table_has_whole_rows_and_keeps_its_header_on_the_next_page():
    rows = [[f"Line {n}", f"{100 + n}", text("Suits late sowing on light soil")] for n in range(30)]
    table = Table([["Variety", "Days", "Remarks"], *rows], colWidths=[100, 60, 90], style=BOLD_HEADER)
    first, *later = sections("a.pdf", flowing_pdf([text(PROSE), table]))
    assert (first.text, first.columns) == (PROSE, "")
    assert {(one.page, one.columns) for one in later} == {(1, "Variety Days Remarks"), (2, "Variety Days Remarks")}
    expected = [f"Line {n} {100 + n} Suits late sowing on light soil" for n in range(30)]
    assert "\n".join(one.text for one in later).split("\n") == ["Variety Days Remarks", *expected]


def test_a_register_gives_each_product_the_first_header():
    def table(*rows, **options):
        return Table(list(rows), colWidths=100, **options)

    story = [text(PROSE), text("Alphacide 20% SP", bold=True)]
    story += [table(["Crop", "Pest", "Dose", "Days"], ["Rice", "Hopper", "50", "7"], style=BOLD_HEADER)]
    story += [text("Betacide 5% EC", bold=True), table(["Okra", "Aphid", "75", "3"], ["", "Mite", "90", "5"])]
    last = sections("a.pdf", flowing_pdf(story))[-1]
    assert (last.headings, last.columns) == (["Betacide 5% EC"], "Crop Pest Dose Days")
    assert last.text == "Okra Aphid 75 3\nMite 90 5"


def test_unreadable_pages_are_named_and_the_rest_is_kept():
    pages = written("Weed the crop twice."), scan, scan, written(KRUTI_DEV), written()
    document, found = read_document("a.pdf", drawn_pdf(*pages))
    assert [one.text for one in found] == ["Weed the crop twice."]
    assert [warning.split(" (")[0] for warning in document.warnings] == [
        "Left out pages 2-3: scanned, with no text layer.",
        "Left out page 4: in a legacy font",
    ]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: drawn_pdf(scan), "scanned, with no text layer. Run OCR"),
        (lambda: drawn_pdf(written(KRUTI_DEV)), "legacy font .* Convert it to Unicode"),
        (lambda: drawn_pdf(written()), "holds no text"),
        (lambda: flowing_pdf([text(PROSE)], encrypt="synthetic"), "is encrypted"),
        (lambda: flowing_pdf([text(PROSE)])[:700], "damaged or incomplete"),
    ],
)
def test_refusals(make, cause):
    with pytest.raises(InputRefused, match=f"^a.pdf .*{cause}"):
        read_document("a.pdf", make())
