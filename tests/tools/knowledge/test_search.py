import pytest

from state.research import Search
from state.settings import Settings
from state.store import Store
from tools.knowledge.reading.reader import read_document
from tools.knowledge.search import shelves
from tools.knowledge.search.finding import search_library
from tools.language.sentences import sentence_spans
from tools.spec import Request

BOOK = (
    "# Onion\n## Spacing\nPlant 10 cm apart.\n# Garlic\n## Spacing\nPlant 8 cm apart.\n"
    "## Intercropping with pea\nKeep rows 30 cm apart."
)


@pytest.fixture
def search(home):
    store = Store(home)

    def run(question, **documents):
        for name, text in documents.items():
            store.documents.put(*read_document(f"{name}.md", text.encode()), text.encode())
        request = Request(
            question, "en", [], lambda _: b"", documents=store.documents, settings=Settings(starter_library=False)
        )
        return search_library(Search(question=question), request)

    yield run
    store.database.close()


def test_a_passage_has_the_crop_of_its_chapter_and_the_region_of_its_file(search):
    found = search("garlic spacing", kerala_guide=BOOK)
    assert (found[0].text, found[0].crops, found[0].regions) == ("Plant 8 cm apart.", ["garlic"], ["kerala"])
    assert all(one.crops == ["garlic"] for one in found)


def test_a_word_outside_the_glossary_is_found_in_another_script_or_misspelt(search):
    notes = "# Notes\n## Tools\nThe tensiometer stands in the root zone.\n## Other\nकुटला से निराई करें।"
    assert "tensiometer" in search("टेंसियोमीटर क्या है", notes=notes)[0].text
    assert "tensiometer" in search("tensiomter")[0].text
    assert "कुटला" in search("kutla kya hota hai")[0].text


def test_the_index_is_kept_between_processes_and_made_again_if_damaged(search, home, monkeypatch):
    expected = search("onion spacing", book=BOOK)
    [kept] = (home / "cache").glob("library-*.npz")
    with monkeypatch.context() as patch:
        patch.setattr(shelves, "_loaded", {})
        patch.setattr(shelves, "merged", None)
        assert search("onion spacing") == expected
    kept.write_bytes(kept.read_bytes()[:200])
    monkeypatch.setattr(shelves, "_loaded", {})
    assert search("onion spacing") == expected


@pytest.mark.parametrize("question", ["", "?", "the of and", "१२३", "\u200d", "x" * 900, "wheat"])
def test_a_question_without_substance_finds_nothing(search, question):
    assert search(question, book=BOOK) == []


def test_an_abbreviation_ends_no_sentence():
    text = "Pay Rs. 500 to the Govt. Office. Use 5 कि.ग्रा. बीज डालें। Then wait.\nNext item"
    assert [text[start:end] for start, end in sentence_spans(text)] == [
        "Pay Rs. 500 to the Govt. Office.",
        "Use 5 कि.ग्रा. बीज डालें।",
        "Then wait.",
        "Next item",
    ]


def test_a_new_document_costs_only_its_own_index(search, monkeypatch):
    search("onion spacing", book=BOOK)
    built, index_document = [], shelves.index_document
    monkeypatch.setattr(
        shelves, "index_document", lambda one, *rest: built.append(one.name) or index_document(one, *rest)
    )
    assert search("okra spacing", a_note="# Okra\n## Spacing\nSow 45 cm apart.")[0].text == "Sow 45 cm apart."
    assert (built, search("onion spacing")[0].text) == (["a_note.md"], "Plant 10 cm apart.")
