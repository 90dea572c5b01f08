import shutil

import pytest
import yaml

from prompts import catalogue
from tools.language import lexicons, numbers
from tools.language.detect import other_language

GUJARATI = {
    "name": "Gujarati",
    "script": "Gujarati",
    "common": "છે અને શું હું તમે",
    "numbers": {"પચાસ": 50},
    "multiples": {},
    "measures": "કિલો",
    "officer_requests": ["અધિકારી.{0,20}વાત"],
    "officer_refusals": [],
} | {key: [] for key in ("vague_amounts", "ambiguous", "decimal_point", "promises", "directives")}
PASSED_ON = "મેં આ અધિકારીને મોકલ્યું છે ({id})."


@pytest.fixture
def with_gujarati(tmp_path, monkeypatch):
    for module, content in ((lexicons, GUJARATI), (catalogue, {"core.held.user_request": PASSED_ON})):
        folder = shutil.copytree(module.FOLDER, tmp_path / module.FOLDER.name)
        (folder / "gu.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")
        monkeypatch.setattr(module, "FOLDER", folder)
    caches = (lexicons.lexicons, numbers.measures, numbers._number_words)
    for cached in caches:
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


def test_two_data_files_add_a_language(with_gujarati, converse):
    reply = converse().ask("મારે અધિકારી સાથે વાત કરવી છે", sample_data=False)
    assert reply.language == "gu"
    assert PASSED_ON.partition("{")[0] in reply.answer
    assert numbers.values_in("પચાસ કિલો, ૧૨ દિવસ", "gu") == {50, 12}
    assert other_language("यह जवाब हिंदी में है", "gu") == "another script"
