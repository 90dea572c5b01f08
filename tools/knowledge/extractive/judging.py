"""Which of a search's passages answer it, and what to search next."""

from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from state.records import Passage
from state.research import Assessment, Part, Quote, Search
from tools.glossary.lookup import glossary
from tools.knowledge.clauses import Clause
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
_NEARLY, _NEARLY_IN_THE_SAME_FILE = 0.55, 0.7
_MOST_QUOTES, _ENOUGH_CHARACTERS = 3, 1000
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

    @property
    def quote(self) -> str:
        """Where the answer itself is withheld, what stands around it could only mislead."""
        return self.excerpt.text if self.tells else self.excerpt.best_sentence.text.strip()


def judge_passages(part: Part, passages: Sequence[Passage], request: Request) -> Assessment:
    question = Clause(part.question, detect_language(part.question, request.language), request.reference)
    if question.ids & roles.NOW and question.ids & roles.NEWS:
        return Assessment(reasoning="It asks for news, which no stored document has.", answered=False)
    if _differs_by_crop(question, passages):
        return Assessment(
            reasoning="Several crops have an answer, and none was named.", answered=False, needs_crop=True
        )
    least = _SURE if part.quotes else _RELEVANT
    relevant = [
        _candidate(number, Excerpt(one, question), request)
        for number, one in enumerate(passages, 1)
        if one.match >= least
    ]
    relevant = [one for one in relevant if not one.excerpt.is_a_scrap]
    if not (chosen := _choose(relevant, question)[: 1 if part.quotes else None]):
        return Assessment(reasoning="No passage is likely to answer it.", answered=False)
    if any(one.has_rate for one in chosen) and not question.of_kind(["crop"]) and not question.pesticides:
        return Assessment(reasoning="A dose is for one crop, and none was named.", answered=False, needs_crop=True)
    best = chosen[0]
    sure = max(one.passage.match for one in chosen) >= _COMPLETE
    remedied = any(one.has_rate or (one.tells and one.excerpt.names_a_remedy) for one in chosen)
    unmet = [] if part.quotes else _unmet_topics(question, chosen)
    answered = sure and not unmet and (remedied or not _wants_a_remedy(question))
    shown = [one.excerpt for one in chosen if one.tells and one.passage.match >= _COMPLETE]
    return Assessment(
        reasoning=f"The best passage answers it with a chance of {best.passage.match:.0%}.",
        quotes=[Quote(passage=one.number, text=one.quote) for one in chosen],
        disagree=disagree(question, shown),
        answered=answered,
        follow_ups=unmet or ([] if sure or part.quotes else _follow_up(question, best)),
    )


def _differs_by_crop(question: Clause, passages: Sequence[Passage]) -> bool:
    crops = {tuple(one.crops) for one in passages if one.crops and one.match >= _NEARLY * passages[0].match}
    likely = bool(passages) and passages[0].match >= _RELEVANT / 2 and bool(passages[0].crops)
    return likely and len(crops) > 1 and _wants_a_remedy(question) and not question.of_kind(["crop"])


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
        # One notice of what was withheld is enough.
        if not chosen or (one.tells and _adds_to(chosen, one)):
            chosen.append(one)
    if _wants_a_remedy(question):
        with_rate = [one for one in relevant if one.has_rate and one.passage.match >= _SURE][:1]
        chosen += with_rate * (not any(one.has_rate for one in chosen))
        if any(one.has_rate for one in chosen):
            chosen = [one for one in chosen if one.has_rate or one.excerpt.names_a_remedy]
    if not any(one.tells for one in chosen):
        chosen += [one for one in relevant if one.tells and one.passage.match >= _COMPLETE][:1]
    return sorted(chosen, key=lambda one: (not one.has_rate and _wants_a_remedy(question), not one.tells))


def _adds_to(chosen: list[_Candidate], one: _Candidate) -> bool:
    same_file = any(other.passage.file == one.passage.file for other in chosen)
    close = one.passage.match >= (_NEARLY_IN_THE_SAME_FILE if same_file else _NEARLY) * chosen[0].passage.match
    repeats = any(_says_the_same(one.excerpt, other.excerpt) for other in chosen)
    has_room = len(chosen) < _MOST_QUOTES and sum(len(other.excerpt.text) for other in chosen) < _ENOUGH_CHARACTERS
    return close and has_room and not repeats


def _says_the_same(one: Excerpt, other: Excerpt) -> bool:
    """Two editions that differ in one figure or month do not."""
    ours, theirs = ({*each.best_sentence.unknown_words, *each.best_sentence.ids} for each in (one, other))
    return ours == theirs and fuzz.token_sort_ratio(one.text, other.text) >= _SAME_TEXT_PCT


def _wants_a_remedy(question: Clause) -> bool:
    asked = {one.id for one in question.of_kind(("topic", "term", "cue"))} - roles.LIGHT
    return bool(question.of_kind(["pest"])) and asked <= {"control", "spray", "pesticide", "how", "what", "which"}


def _unmet_topics(question: Clause, chosen: list[_Candidate]) -> list[Search]:
    """Of "fertiliser, irrigation, spacing of onion", what the quotes leave out."""
    topics = [one for one in question.of_kind(["topic"]) if one.id in roles.OF_ONE_CROP - roles.LIGHT]
    met = [topic for topic in topics if any(one.excerpt.speaks_of(topic.id) for one in chosen)]
    rest = question.without([(one.start, one.end) for one in met])
    return [Search(question=rest.text)] if 0 < len(met) < len(topics) else []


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
