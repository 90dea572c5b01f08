"""Parts a question that asks several things."""

from collections.abc import Iterable

import regex

from state.research import MOST_PARTS, Search, Split
from tools.glossary.lookup import Mention
from tools.knowledge.clauses import Clause
from tools.knowledge.extractive.lists import one_for_each
from tools.knowledge.search import roles
from tools.labels.bans import bans_of
from tools.labels.rulebook import rulebook
from tools.language.detect import detect_language
from tools.language.sentences import sentence_spans
from tools.spec import Request

_SUBJECTS = ("crop", "scheme")
_ABOUT_A_BAN = ("ban", "approval")


def split_question(question: str, request: Request) -> Split:
    whole = Clause(question, detect_language(question, request.language), request.reference)
    if _lacks_its_crop(whole):
        return Split(reasoning="It asks what depends on the crop, and names none.", needs_crop=True)
    clauses = [each for one in _with_context(_clauses(whole)) for each in one_for_each(one)]
    parts = list(dict.fromkeys(text for clause in clauses for text in _with_ban_list(clause)))
    # The last few are never searched, so together they are reported as still open.
    parts[MOST_PARTS - 1 :] = [" ".join(parts[MOST_PARTS - 1 :])] if parts[MOST_PARTS - 1 :] else []
    searches = [Search(question=part[:1000]) for part in parts]
    return Split(reasoning="Parted at its sentences and conjunctions.", parts=searches)


def _lacks_its_crop(question: Clause) -> bool:
    telling = {one.id for one in question.mentions if one.kind not in ("filler", "cue", "region")}
    asks_of_a_crop = telling & (roles.OF_ONE_CROP | {"dose"}) and telling <= roles.OF_ONE_CROP | roles.LIGHT
    return bool(asks_of_a_crop) and not question.unknown_words and not question.pesticides


def _clauses(whole: Clause) -> list[Clause]:
    """Cut where what stands before and what stands after each ask something, or each have their own subject."""
    text = whole.text
    cuts = [(start, start) for start, _ in sentence_spans(text)[1:]]
    cuts += [(one.start, one.end) for one in whole.mentions if one.id == "and" and not _inside_a_list(whole, one)]
    cuts += [match.span() for match in regex.finditer(";", text)]
    cuts += [(match.end(), match.end()) for match in regex.finditer(r",(?![^\[]*\])", text)]
    clauses, start = [], 0
    for cut, resume in sorted(cuts):
        before, after = whole.reworded(text[start:cut]), whole.reworded(text[resume:])
        if after.mentions and after.mentions[0].id == "and" and not after.mentions[0].start:
            continue
        subjects = [{one.id for one in side.of_kind(_SUBJECTS)} for side in (before, after)]
        apart = cut < resume and all(subjects) and subjects[0] != subjects[1]
        closed = before.asks or before.text.endswith("?")
        if before.says_something and (
            (after.says_something and closed and after.asks) or (apart and _stands_alone(after))
        ):
            clauses.append(before)
            start = resume
    return [*clauses, whole.reworded(text[start:])]


def _stands_alone(clause: Clause) -> bool:
    """More than the last item of a list, with the words that all its items share."""
    first = clause.mentions[0]
    return first.kind == "cue" or bool(clause.of_kind(("topic", "pest"))) or (clause.says_something and clause.asks)


def _inside_a_list(clause: Clause, joiner: Mention) -> bool:
    """As in "lentil and pea"."""
    before = {one.kind for one in clause.mentions if one.end == joiner.start - 1}
    after = {one.kind for one in clause.mentions if one.start == joiner.end + 1}
    return bool(before & after & {"crop", "scheme", "region", "pest", "topic"})


def _with_context(clauses: list[Clause]) -> list[Clause]:
    """A clause without a crop or scheme is about that of its neighbour. What it takes over follows in brackets."""
    whole = []
    for number, clause in enumerate(clauses):
        others = [*clauses[:number][::-1], *clauses[number + 1 :]]
        carried = [] if clause.of_kind(["region"]) else _first(one.written(["region"]) for one in others)
        if not clause.of_kind(_SUBJECTS):
            carried += _first(one.written(_SUBJECTS) for one in others)
            if number and not clause.of_kind(["pest"]) and not clause.pesticides:
                last = others[0]
                named = [last.text[one.start : one.end] for one in last.pesticides] + last.written(["pest"])
                carried += named or ([] if carried else last.written(["term"]))
        elif number and not clause.of_kind(["topic"]):
            # "... and when for barley?" asks the same of another crop.
            clause = clause.reworded(" ".join([*others[0].written(["topic"]), clause.text]))
        whole.append(clause.reworded(f"{clause.text} [{', '.join(dict.fromkeys(carried))}]") if carried else clause)
    return whole


def _first(lists: Iterable[list[str]]) -> list[str]:
    return next((names for names in lists if names), [])


def _with_ban_list(clause: Clause) -> list[str]:
    """Whether a product may be used is one search, and what a guide says of it on a crop another."""
    book, ban_words = rulebook(clause.reference), [one for one in clause.mentions if one.id in _ABOUT_A_BAN]
    doubted = [one.ingredient for one in clause.pesticides if bans_of(book, one.ingredient) or ban_words]
    if not doubted:
        return [clause.text]
    guide = clause.without([(one.start, one.end) for one in ban_words])
    lists = [f"{ingredient} banned" for ingredient in doubted[-1:]]
    return [guide.text, *lists] if guide.of_kind(("crop", "pest")) else lists
