"""The PDF, read back as a reader's program shows it."""

import re

import pypdfium2
import pytest

from tests.tools.fertilizer.documents.dossiers import ACCEPTED, DRAFT, FIELDS, MEADOW, dossier, sample, square
from tests.tools.fertilizer.verifier.farms import crop, field, product, spread, wording
from tools.fertilizer.documents.pdf import plan_pdf
from tools.fertilizer.figures.codes import crops

MARGIN = 17 * 72 / 25.4


def pages(made, standing=DRAFT, language="nl"):
    """Each page's text on one line. No page may have text in its margins."""
    texts = []
    with pypdfium2.PdfDocument(plan_pdf(made, standing, wording(language))) as document:
        for page in document:
            text = page.get_textpage()
            for left, _, right, _ in map(text.get_rect, range(text.count_rects())):
                assert MARGIN < left < right < page.get_width() - MARGIN
            texts.append(" ".join(text.get_text_range().split()))
    return texts


@pytest.fixture(scope="module")
def printed():
    return " ".join(pages(sample(), ACCEPTED))


@pytest.mark.parametrize(
    "expected",
    [
        "Bemestingsplan 2026 Proef KvK-nummer 00123456 Datum 20 januari 2026 Status Vastgesteld, versie 3",
        "Vastgesteld door advisor-a",
        "Dit plan voldoet aan de getoetste regels",
        # 351 t of slurry at 4 kg N and 50 t of solid manure at 6.4, against 15 ha at 170.
        "Stikstof uit dierlijke mest (kg N) 1724 2550 826 67,6%",
        "Grasland, blijvend 265 1 10,00 63% Aardappelen, consumptie 2014 1 5,00 32%",
        "Eigen mest 200 m³ 149 m³ 400 m³ – € 2,00 € 300",
        "solid – 50 t – 50 t € 6,00* € 300",
        "Korrel – 3000 kg 1000 kg 2000 kg € 400,00 € 1200",
        "Uitrijden (aangenomen tarief) € 555 Totaal € 2355",
        "* Een richtprijs is niet nagekeken",
        "solid 10 6,40 3,20 – standaardgehalten",
        "21 mei · Korrel · breedwerpig Gift ha Totaal f1 (Huiskavel), 0101 200 kg/ha 15,00 3000 kg",
        "Beginvoorraad ……… ……… ……… ……… ……… ………",
        "voorraad 320 160 0 0 500 0 + Productie ……… ……… – – – –",
        "Uit te rijden en uitgereden 1724 687 0 0 750 0",
        "Gekozen strategie • Geen Renure.",
        "begrepen perceel wishes_read_back Wat het plan bepaalt • perceel explanation",
        "gehaald • perceel shortfalls",
        "Perceel 0101: er is geen geldige fosfaatanalyse.",
        "op bevroren, besneeuwde",
        "strip bufferstrook grasland, blijvend 0,25 ditch landschapselement sloot 0,50",
        "Stikstof (N) 300 134 -166 eigen",
        "Stikstof (N) 252 114 -138 aanname Fosfaat (P₂O₅) 85 32 -53 geheugen",
        "Kalk (CaO) – 0 onbekend",
        "fosfaatklasse neutraal · NV-gebied",
        "Bodemwaarden: organische stof 3% · N-totaal 2000 mg/kg Aangenomen: fosfaatklasse",
        "Bodemwaarden: P-CaCl₂ 2 mg P/kg · P-Al 50 mg P₂O₅/100 g",
        "2000 kg 50 0 0 perceel why-short Perceel 0101",
        "Al uitgevoerd 1 maart Eigen mest zodenbemester / sleufkouter 20 m³/ha 200 m³ 48 30 0 Gepland 20 mei",
    ],
)
def test_the_plan_holds(printed, expected):
    assert expected in printed


def test_what_was_applied_is_no_work_for_the_calendar(printed):
    assert re.findall(r"(\d+ \w+) · \w[\w ]* · [\w /]+ Gift", printed) == ["25 maart", "20 mei", "21 mei"]


def test_a_sound_plan_carries_no_mark(printed):
    assert not re.search("VOLDOET NIET|VOORLOPIG|Synthetisch|Overtreding|\ufffd", printed)


def test_an_illegal_plan_says_so_on_every_page_even_when_accepted():
    texts = pages(sample(spread("can", 50, field="strip"), spread("tsp", 200)), ACCEPTED)
    assert all("VOLDOET NIET AAN DE REGELS" in text for text in texts)
    assert "voldoet aan de" not in texts[0]
    assert re.search("kg P₂O₅ aan fosfaat: 397 kg P₂O₅ boven .* Meststoffenwet, fosfaatgebruiksnorm", texts[0])
    assert re.search("Perceel strip: 50 kg/ha Korrel op 1 april .* Bemestingsverbod op bufferstroken", texts[0])
    assert "Overtreding: 50 kg/ha Korrel" in " ".join(texts[1:])


@pytest.mark.parametrize(
    ("language", "marks", "page", "empty"),
    [
        ("nl", "VOORLOPIG · Synthetische voorbeeldgegevens", "Pagina {} van {}", "Er zijn geen giften gepland."),
        ("en", "PROVISIONAL · Synthetic sample data", "Page {} of {}", "No applications are planned."),
    ],
)
def test_every_page_of_an_empty_provisional_plan_is_marked_and_numbered(language, marks, page, empty):
    texts = pages(dossier([MEADOW], year=2027, synthetic=True), language=language)
    assert all(marks in text and page.format(number, len(texts)) in text for number, text in enumerate(texts, 1))
    assert empty in " ".join(texts)


def test_the_same_plan_gives_the_same_bytes():
    made = dossier([MEADOW | {"geometry": square(0)}], [spread("can", 100)])
    first = plan_pdf(made, DRAFT, wording("nl"))
    assert plan_pdf(made, ACCEPTED, wording("nl")) != first == plan_pdf(made, DRAFT, wording("nl"))


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("<b>A&B <img src='x'/> &amp;", "<b>A&B <img src='x'/> &amp;"),
        ("Łąka खेत שדה 🌾\x00", "Łąka \ufffd\ufffd\ufffd \ufffd\ufffd\ufffd \ufffd\ufffd"),
        ("Lo\u0308ss\n{x}", "Löss {x}"),
        ("W" * 200, "W" * 15 + "…"),
    ],
    ids=["markup", "glyphs", "accents", "long"],
)
def test_any_name_is_shown_as_written(name, shown):
    land = field(
        crop(2014, "04-01", variety=name), id=name, name=name * 50, geometry=square(0), soil={"laboratory": name}
    )
    products = [product("can", name=name)]
    made = dossier([land], [spread("can", 100, "12-01", field=name)], name=name, kvk_number=name, products=products)
    assert " ".join(pages(made, ACCEPTED.model_copy(update={"accepted_by": name}))).count(shown) >= 6


@pytest.mark.parametrize(
    "geometry",
    [
        None,
        {"type": "Point", "coordinates": [5, 52]},
        {"type": "Polygon", "coordinates": "none"},
        {"type": "Polygon", "coordinates": []},
        {"type": "Polygon", "coordinates": [[[155e3, 463e3], [156e3, 463e3], [156e3, 464e3], [155e3, 463e3]]]},
        {"kind": "field"},
    ],
)
def test_a_field_that_cannot_be_drawn_is_named_under_the_map(geometry):
    text = " ".join(pages(dossier([MEADOW | {"geometry": square(0)}, FIELDS[1] | {"geometry": geometry}])))
    assert re.search(r"f1 50 m ↑ N Niet op de kaart.*?: perceel 0101\.", text)


def test_a_large_farm_loses_no_field_and_no_application():
    codes = [code for code, one in crops().items() if one.norm_id not in ("", "landscape")][:45]
    fields = [field(crop(code, "04-01"), id=f"p{code}x", geometry=square(at)) for at, code in enumerate(codes)]
    applications = [spread("can", 100, field=one["id"]) for one in fields]
    applications += [spread("tsp", 1000 + number, field=fields[0]["id"]) for number in range(80)]
    text = " ".join(pages(dossier(fields, applications)))
    calendar = text[text.index("Werkkalender") : text.index("Beginvoorraad")]
    assert all(f"Perceel {one['id']} " in text and one["id"] in calendar for one in fields)
    assert all(text.count(f" {1000 + number} kg/ha") >= 2 for number in range(80))
