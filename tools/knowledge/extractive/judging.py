"""Which of a search's passages answer it."""

from collections.abc import Sequence

from state.records import Passage
from state.research import Assessment, Part, Quote
from tools.knowledge.extractive.excerpts import excerpt
from tools.spec import Request

# A passage's match, from which it is quoted, and from which it counts as the whole answer.
J = dict(relevant=0.6, complete=0.7, close=0.88)
_MOST_QUOTES = 3


def judge_passages(part: Part, passages: Sequence[Passage], request: Request) -> Assessment:
    numbered = [(number, one) for number, one in enumerate(passages, 1) if one.match >= J["relevant"]]
    # The starter library speaks only where the operator's documents are silent.
    numbered = [pair for pair in numbered if pair[1].origin != "starter"] or numbered
    if not numbered:
        return Assessment(reasoning="No passage holds enough of the question.", answered=False)
    best = numbered[0][1].match
    chosen = [(number, one) for number, one in numbered if one.match >= J["close"] * best][:_MOST_QUOTES]
    return Assessment(
        reasoning=f"The best passage holds {min(best, 1):.0%} of the question.",
        quotes=[Quote(passage=number, text=excerpt(one)) for number, one in chosen],
        answered=best >= J["complete"],
    )
