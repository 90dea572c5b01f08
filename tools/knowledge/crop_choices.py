"""The crops to offer when a question needs one."""

from state.research import Search
from state.statements import Term
from tools.glossary.lookup import glossary
from tools.knowledge.search.finding import search_library
from tools.spec import Request

_MOST_CROPS = 6


def crops_to_offer(request: Request) -> list[Term]:
    """The farmer's own, then those of the passages that come nearest to the question."""
    words = glossary(request.reference)
    own = [field.crop for field in request.field_memory.fields]
    found = [crop for one in search_library(Search(question=request.text[:1000]), request) for crop in one.crops[:1]]
    return [words.name(crop) for crop in dict.fromkeys([*own, *found]) if crop in words.entries][:_MOST_CROPS]
