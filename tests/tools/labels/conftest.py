from datetime import date

import pytest

from prompts.catalogue import Catalogue
from state.field_memory import FieldMemory
from state.records import Passage
from state.store.reference import ReferenceTable
from tools.labels.loading.reader import read_reference
from tools.labels.screen import screen_quote
from tools.registry import installed
from tools.spec import Request


@pytest.fixture
def asking():
    """A request, with the operator's tables given as CSV text."""

    def make(text="", memory=None, **tables):
        loaded = {}
        for kind, content in tables.items():
            rows = read_reference(kind, f"{kind}.csv", content.encode(), loaded.get).rows
            loaded[kind] = ReferenceTable(kind, f"{kind}.csv", content, "", rows)
        known = {"today": date(2026, 8, 20), "field_memory": memory or FieldMemory(), "reference": loaded.get}
        return Request(text=text, language="en", files=[], read=None, **known)

    return make


@pytest.fixture
def worded():
    catalogue = Catalogue(installed().message_folders)
    return lambda statements, language="en": "\n".join(catalogue.render(one, language) for one in statements)


@pytest.fixture
def screen(asking):
    def run(text, question, request=None, quote=None, **about):
        passage = Passage(file="guide.pdf", page=4, text=text, found_for=question, **about)
        return screen_quote(quote or text, passage, request or asking(question))

    return run
