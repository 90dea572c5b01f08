import re
from datetime import date
from pathlib import Path

import pytest

from prompts.catalogue import Catalogue
from state.statements import Fact, Phrase, say
from tools.language.detect import other_language
from tools.language.lexicons import lexicons
from tools.registry import installed

CATALOGUE = Catalogue(installed().message_folders)
ROOT = Path(__file__).parents[2]


def slots(language):
    return {key: set(re.findall(r"\{(\w+)", text)) for key, text in CATALOGUE.messages(language).items()}


@pytest.mark.parametrize("language", [one for one in lexicons() if one != "en"])
def test_each_language_has_the_same_messages_and_slots(language):
    untranslated = ("review.", "core.held.campaign", *([] if language == "nl" else ["fertilizer."]))
    assert slots(language) == {key: one for key, one in slots("en").items() if not key.startswith(untranslated)}
    assert other_language(re.sub(r"\{.*?\}", "", " ".join(CATALOGUE.messages(language).values())), language) is None


def test_every_key_in_the_source_has_a_message():
    source = "".join(path.read_text("utf-8") for folder in ("nodes", "tools") for path in (ROOT / folder).rglob("*.py"))
    prefixes = "|".join({key.partition(".")[0] for key in CATALOGUE.messages("en")})
    used = set(re.findall(rf'(?<!f)"((?:{prefixes})\.[a-z0-9_.]+)"', source))
    assert len(used) > 80
    assert used <= set(CATALOGUE.messages("en"))


@pytest.mark.parametrize(("language", "text"), [("en", "123,456.5"), ("nl", "123.456,5"), ("hi", "1,23,456.5")])
def test_a_number_is_written_as_its_reader_would(language, text):
    value = Fact(value=123456.5, unit="kg", label="", source="calculation")
    assert f"{text} kg" in CATALOGUE.render(say("trials.baseline_level", "detail", value=value), language)


@pytest.mark.parametrize("language", lexicons())
def test_numbers_and_dates_keep_latin_digits(language, tmp_path):
    (tmp_path / f"{language}.yaml").write_text('shown: "{value} | {day}"')
    value = Fact(value=250, label="", source="calculation")
    phrase = Phrase(key="shown", facts={"value": value}, dates={"day": date(2026, 3, 15)})
    assert re.fullmatch(r"250 \| 15 \D+ 2026", Catalogue((tmp_path,)).render(phrase, language))


@pytest.mark.parametrize("language", [one for one in lexicons() if one != "en"])
def test_translations_say_that_they_are_unreviewed(language):
    paths = [*ROOT.glob(f"prompts/messages/{language}.yaml"), *ROOT.glob(f"tools/*/messages/{language}.yaml")]
    assert len(paths) > 1
    assert [path for path in paths if not path.read_text("utf-8").startswith("# Model-written")] == []


def test_half_a_statement_is_never_rendered():
    with pytest.raises(KeyError, match="value"):
        CATALOGUE.render(say("trials.baseline_level", "detail"), "en")
