import re

import pytest

from tools.knowledge.library import starter_documents

STARTER = {document.name: (document, sections) for document, sections in starter_documents()}


@pytest.mark.parametrize("name", STARTER)
def test_each_document_says_what_it_is_and_holds_whole_sentences(name):
    document, (notice, *sections) = STARTER[name]
    assert (document.origin, document.warnings, notice.headings) == ("starter", [], [document.title])
    opening = {"en": "Model-written, and not reviewed by an agronomist.", "nl": "Door een taalmodel geschreven en niet"}
    assert notice.text.startswith(opening[document.language])
    assert all(len(one.headings) == 2 for one in sections)
    assert all(line.endswith(".") and len(line.split()) > 4 for one in sections for line in one.text.split("\n"))


def test_the_dutch_rules_give_the_same_figures_in_both_languages():
    def figures(name):
        lines = [line for section in STARTER[name][1][1:] for line in section.text.split("\n")]
        return [sorted(re.findall(r"\d+", line)) for line in lines]

    assert figures("starter-mestregels.md") == figures("starter-dutch-rules.md") != []
