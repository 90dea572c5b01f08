"""Which of a search's passages answer it, and what to search next."""

from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from state.records import Passage
from state.research import Assessment, Part, Quote, Search
from tools.glossary.lookup import glossary
from tools.knowledge.extractive.clauses import Clause
from tools.knowledge.extractive.disagreement import disagree
from tools.knowledge.extractive.excerpts import Excerpt
from tools.knowledge.search import roles
from tools.knowledge.telling import RATE
from tools.labels.screen import screen_quote
from tools.language.detect import detect_language
from tools.spec import Request

# A passage's match: from which it is quoted, counts as a whole answer, and is quoted for a follow-up.
_RELEVANT, _COMPLETE, _SURE = 0.25, 0.35, 0.45
# Another passage is quoted too if it has this share of the best one's chance.
_NEARLY = 0.55
_MOST_QUOTES = 3
_SAME_TEXT_PCT = 88


@dataclass(frozen=True)
class _Candidate:
    number: int
    excerpt: Excerpt
    # After the label checks: what answers the question is left, and a label's rate comes with it.
    tells: bool
    has_rate: bool

    @property
    def passage(self) -> Passage:
        return self.excerpt.passage


def judge_passages(part: Part, passages: Sequence[Passage], request: Request) -> Assessment:
    question = Clause(part.question, detect_language(part.question, request.language), request.reference)
    if question.ids & roles.NOW and question.ids & roles.NEWS:
        return Assessment(reasoning="It asks for news, which no stored document has.", answered=False)
    least = _SURE if part.quotes else _RELEVANT
    relevant = [
        _candidate(number, Excerpt(one, question), request)
        for number, one in enumerate(passages, 1)
        if one.match >= least
    ]
    if not (chosen := _choose(relevant, question)[: 1 if part.quotes else None]):
        return Assessment(reasoning="No passage is likely to answer it.", answered=False)
    best = chosen[0]
    answered = best.passage.match >= _COMPLETE
    shown = [one.excerpt for one in chosen if one.tells and one.passage.match >= _COMPLETE]
    return Assessment(
        reasoning=f"The best passage answers it with a chance of {best.passage.match:.0%}.",
        quotes=[Quote(passage=one.number, text=one.excerpt.text) for one in chosen],
        disagree=disagree(question, shown),
        answered=answered,
        follow_ups=[] if answered or part.quotes else _follow_up(question, best),
    )


def _candidate(number: int, excerpt: Excerpt, request: Request) -> _Candidate:
    screened = screen_quote(excerpt.text, excerpt.passage, request)
    has_rate = any(statement.key == RATE for statement in screened.statements)
    best = excerpt.best_sentence
    kept = any(best.text.strip()[:40] in piece for piece in screened.shown)
    # Where the best sentence's product is withheld, another remedy beside it still answers.
    other_remedy = best.pesticides and any(best.reworded(piece).pesticides for piece in screened.shown)
    return _Candidate(number, excerpt, has_rate or kept or bool(other_remedy), has_rate)


def _choose(relevant: list[_Candidate], question: Clause) -> list[_Candidate]:
    """The starter library speaks only where the operator's documents do not, or give no dose that can be confirmed."""
    own = [one for one in relevant if one.passage.origin != "starter"]
    chosen: list[_Candidate] = []
    for one in own or relevant:
        repeats = any(fuzz.token_sort_ratio(one.excerpt.text, other.excerpt.text) >= _SAME_TEXT_PCT for other in chosen)
        # One notice of what was withheld is enough.
        if not chosen or (one.tells and not repeats and one.passage.match >= _NEARLY * chosen[0].passage.match):
            chosen.append(one)
    chosen = chosen[:_MOST_QUOTES]
    wants_a_remedy = question.of_kind(["pest"]) and {one.id for one in question.of_kind(["topic"])} <= {
        "control",
        "dose",
    }
    if wants_a_remedy and not any(one.has_rate for one in chosen):
        with_rate = [one for one in relevant if one.has_rate and one.passage.match >= _SURE]
        chosen = chosen[: _MOST_QUOTES - len(with_rate[:1])] + with_rate[:1]
    if not any(one.tells for one in chosen):
        chosen += [one for one in relevant if one.tells and one.passage.match >= _COMPLETE][:1]
    return sorted(chosen, key=lambda one: not one.tells)


def _follow_up(question: Clause, best: _Candidate) -> list[Search]:
    """What the quote leaves open, together with what its best sentence has newly named."""
    words, sentence = glossary(question.reference), best.excerpt.best_sentence
    met = sentence.ids | {above for one in sentence.ids for above in words.broader(one)}
    open_ = [one for one in question.of_kind(("topic", "term")) if one.id not in met]
    learnt = [one for one in sentence.of_kind(("term", "pest")) if one.id not in question.ids | roles.LIGHT]
    if len([one for one in open_ if one.id not in roles.LIGHT]) < 2 or not learnt:
        return []
    kept = sorted([*open_, *question.of_kind(("crop", "pest", "scheme", "region", "cue"))], key=lambda one: one.start)
    figures = [word for word in question.unknown_words if word[0].isdigit()]
    named = [sentence.text[one.start : one.end] for one in learnt[:2]]
    return [Search(question=" ".join([*(question.text[one.start : one.end] for one in kept), *figures, *named]))]
