"""What must hold for every page of the console."""

import re

import pytest
import yaml

from headland.web.assets import FOLDER, console_words

SCRIPTS = sorted(FOLDER.rglob("*.js"))
PARSES_TEXT = re.compile(
    r"\b(?:innerHTML|outerHTML|insertAdjacentHTML|setHTML\w*|parseHTML\w*|DOMParser|createContextualFragment|srcdoc)\b"
    r"|\bdocument\.write|\beval\(|\bFunction\(|javascript:"
)


def slots_by_key(path):
    pairs = yaml.compose(path.read_text(encoding="utf-8"), yaml.BaseLoader).value
    slots = {key.value: set(re.findall(r"\{(\w+)\}", words.value)) for key, words in pairs if words.value.strip()}
    assert len(slots) == len(pairs), f"{path} has a key twice, or one without words"
    return slots


def test_the_languages_have_the_same_keys_and_slots():
    folders = sorted(FOLDER.glob("*/words"))
    assert {"shell", "sign-in", "chat"} <= {folder.parent.name for folder in folders}
    for folder in folders:
        english = slots_by_key(folder / "en.yaml")
        assert [key for key in english if not key.startswith(f"{folder.parent.name}.")] == []
        for language in ("nl", "hi"):
            assert slots_by_key(folder / f"{language}.yaml") == english, f"{folder.parent.name} in {language}"


def test_every_key_that_a_script_names_has_words():
    named = {key for script in SCRIPTS for key in re.findall(r'\bt\("([^"]+)"', script.read_text(encoding="utf-8"))}
    assert "shell.loading" in named
    assert named - set(console_words("en")) == set()


def test_no_script_parses_text_as_markup_or_code():
    assert FOLDER / "shell" / "dom.js" in SCRIPTS
    found = {str(one.relative_to(FOLDER)): PARSES_TEXT.findall(one.read_text(encoding="utf-8")) for one in SCRIPTS}
    assert {name: uses for name, uses in found.items() if uses} == {}


@pytest.mark.parametrize("pattern", ["*.js", "*.css", "*.html"])
def test_nothing_comes_from_the_internet(pattern):
    texts = [one.read_text(encoding="utf-8") for one in FOLDER.rglob(pattern)]
    assert texts
    assert {url for text in texts for url in re.findall(r"https?://[\w.-]+", text)} <= {"http://www.w3.org"}
