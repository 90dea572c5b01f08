"""The built-in glossary's files are well formed, and read farmers' questions in every language."""

import csv
from collections import Counter
from pathlib import Path

import pytest
import regex

from tools.glossary import entries
from tools.glossary.lookup import glossary
from tools.glossary.spelling import TOKEN

FILES = sorted(Path(entries.__file__).with_name("words").glob("*.csv"))
SCRIPTS = {
    "en": "Latin",
    "nl": "Latin",
    "hi": "Devanagari",
    "hi-Latn": "Latin",
    "mr": "Devanagari",
    "te": "Telugu",
    "ta": "Tamil",
    "kn": "Kannada",
}
# Label terms may add forms to an id that another file has.
WORD_FILES = [path for path in FILES if path.name != "label_terms.csv"]


def rows(path: Path) -> list[list[str]]:
    return list(csv.reader(line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")))


def read(text: str, language: str) -> list[str]:
    return [one.id for one in glossary().find(text, language) if one.kind != "filler"]


@pytest.mark.parametrize("path", WORD_FILES, ids=lambda path: path.name)
def test_a_file_says_who_wrote_it_and_has_every_column(path: Path) -> None:
    header, *body = rows(path)
    assert path.read_text(encoding="utf-8").startswith("# Model-written")
    assert header == ["id", "kind", "broader", *SCRIPTS]
    assert [row[0] for row in body if len(row) != len(header)] == []


def test_ids_are_unique() -> None:
    counts = Counter(row[0] for path in WORD_FILES for row in rows(path)[1:])
    assert [entry_id for entry_id, count in counts.items() if count > 1] == []


def test_broader_ids_exist_and_make_no_cycle() -> None:
    words = glossary()
    assert {above for entry in words.entries.values() for above in entry.broader} <= set(words.entries)
    assert [entry_id for entry_id in words.entries if entry_id in words.broader(entry_id)] == []


@pytest.mark.parametrize(("language", "script"), SCRIPTS.items())
def test_each_form_is_in_its_languages_script(language: str, script: str) -> None:
    foreign = regex.compile(rf"(?V1)[[\p{{L}}\p{{M}}]--\p{{{script}}}]")
    forms = [form for entry in glossary().entries.values() for form in entry.forms.get(language, [])]
    assert forms
    assert [form for form in forms if foreign.search(form)] == []


def test_no_form_is_listed_both_with_and_without_a_star() -> None:
    cells = [forms for entry in glossary().entries.values() for forms in entry.forms.values()]
    assert [form for forms in cells for form in forms if f"{form}*" in forms] == []


def test_every_topic_and_cue_has_every_language() -> None:
    asked = [entry for entry in glossary().entries.values() if entry.kind in ("topic", "cue")]
    assert [entry.id for entry in asked if set(SCRIPTS) - {"hi-Latn"} - set(entry.forms)] == []


@pytest.mark.parametrize(
    ("language", "question", "expected"),
    [
        ("en", "Within how many hours must hail damage be reported?", "how_much hour hail damage report"),
        ("en", "Which wheat can be sown late in UP?", "which wheat sowing late uttar_pradesh"),
        ("nl", "Hoe herken ik valse meeldauw in uien?", "how symptom downy_mildew onion"),
        ("nl", "Hoeveel stikstof heeft consumptieaardappel nodig?", "how_much nitrogen potato"),
        ("hi", "गेहूं में पहली सिंचाई कितने दिन बाद करनी चाहिए?", "wheat first irrigation how_much day after"),
        ("hi", "धान की पत्तियां पीली पड़ रही हैं क्या डालूं?", "rice leaf yellow what"),
        ("hi-Latn", "kapas me gulabi sundi ka ilaj", "cotton pink_bollworm control"),
        ("hi-Latn", "sarso me chepa lag gaya hai dawai batao", "mustard aphid control"),
        ("mr", "उसाच्या दोन ओळींमध्ये किती अंतर ठेवावे?", "sugarcane two row how_much spacing"),
        ("mr", "मक्यावर लष्करी अळीसाठी कोणते औषध?", "maize armyworm which control"),
        ("te", "వరిలో కాండం తొలిచే పురుగు నివారణ ఎలా?", "rice stem_borer control how"),
        ("te", "పీఎం కిసాన్ డబ్బులు సంవత్సరానికి ఎంత వస్తాయి?", "pm_kisan money year how_much"),
        ("ta", "நெற்பயிரில் இலைகள் மஞ்சளாக மாறுகின்றன", "rice leaf yellow"),
        ("ta", "சொட்டு நீர் பாசனத்திற்கு மானியம் எவ்வளவு கிடைக்கும்?", "drip subsidy how_much"),
        ("kn", "ಕಬ್ಬಿನ ಸಾಲುಗಳ ನಡುವೆ ಎಷ್ಟು ಅಂತರ ಇರಬೇಕು?", "sugarcane row how_much spacing"),
        ("kn", "ಟೊಮೆಟೊ ಸಸಿಗಳನ್ನು ಎಷ್ಟು ದಿನಕ್ಕೆ ನಾಟಿ ಮಾಡಬೇಕು?", "tomato seedling how_much day transplanting"),
    ],
)
def test_every_word_of_a_question_is_read(language: str, question: str, expected: str) -> None:
    mentions = glossary().find(question, language)
    unread = [
        word[0] for word in TOKEN.finditer(question) if not any(m.start <= word.start() < m.end for m in mentions)
    ]
    assert unread == []
    assert read(question, language) == expected.split()


@pytest.mark.parametrize(
    ("language", "text", "wrong"),
    [
        ("en", "premium rates", "rodent"),
        ("en", "dig up the roots", "uttar_pradesh"),
        ("en", "green gram", "chickpea"),
        ("en", "carrot grass", "carrot"),
        ("nl", "de kans op regen", "kans"),
        ("hi", "उस खेत में", "sugarcane"),
        ("hi", "मकान के पास", "maize"),
        ("hi", "चारों ओर", "fodder"),
        ("hi", "बीज कितना गहरा", "seed_rate"),
    ],
)
def test_false_friends_are_not_read(language: str, text: str, wrong: str) -> None:
    assert wrong in glossary().entries
    assert wrong not in read(text, language)


@pytest.mark.parametrize(
    ("narrow", "broad"),
    [
        ("fall_armyworm", "armyworm"),
        ("pink_bollworm", "pest"),
        ("brown_planthopper", "planthopper"),
        ("stripe_rust", "disease"),
        ("basmati", "cereal"),
        ("lemon", "eaten_raw"),
        ("yavatmal", "india"),
        ("urea", "fertiliser"),
    ],
)
def test_broader_runs_one_way(narrow: str, broad: str) -> None:
    assert broad in glossary().broader(narrow)
    assert narrow not in glossary().broader(broad)
