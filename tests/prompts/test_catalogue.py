import re
from pathlib import Path

import pytest

from prompts.catalogue import Catalogue
from state.statements import Fact, say
from tools.language.detect import other_language
from tools.language.lexicons import lexicons
from tools.registry import installed

CATALOGUE = Catalogue(installed().message_folders)
ROOT = Path(__file__).parents[2]


def slots(language):
    return {key: set(re.findall(r"\{(\w+)", text)) for key, text in CATALOGUE.messages(language).items()}


@pytest.mark.parametrize("language", [one for one in lexicons() if one != "en"])
def test_each_language_has_the_same_messages_and_slots(language):
    english_and_dutch_only = () if language == "nl" else "fertilizer."
    assert slots(language) == {
        key: one for key, one in slots("en").items() if not key.startswith(english_and_dutch_only)
    }
    assert other_language(re.sub(r"\{.*?\}", "", " ".join(CATALOGUE.messages(language).values())), language) is None


def test_every_key_in_the_source_has_a_message():
    source = "".join(path.read_text("utf-8") for folder in ("nodes", "tools") for path in (ROOT / folder).rglob("*.py"))
    used = set(re.findall(r'(?<!f)"((?:core|trials|fertilizer)\.[a-z0-9_.]+)"', source))
    assert len(used) > 80
    assert used <= set(CATALOGUE.messages("en"))


@pytest.mark.parametrize(("language", "text"), [("en", "123,456.5"), ("nl", "123.456,5"), ("hi", "1,23,456.5")])
def test_a_number_is_written_as_its_reader_would(language, text):
    value = Fact(value=123456.5, unit="kg", label="", source="calculation")
    assert f"{text} kg" in CATALOGUE.render(say("trials.baseline_level", "detail", value=value), language)


def test_half_a_statement_is_never_rendered():
    with pytest.raises(KeyError, match="value"):
        CATALOGUE.render(say("trials.baseline_level", "detail"), "en")
