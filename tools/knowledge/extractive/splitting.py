"""Parts a question that asks several things."""

from itertools import pairwise

import regex

from state.research import MOST_PARTS, Search, Split
from tools.glossary.lookup import Glossary, Mention, glossary
from tools.glossary.spelling import TOKEN
from tools.knowledge.search.sentences import sentence_spans
from tools.labels.products import find_products
from tools.language.detect import detect_language
from tools.spec import Request

# What these ask has no answer without a crop.
_NEED_A_CROP = {"variety", "seed_rate", "sowing", "sowing_time", "spacing", "fertiliser", "harvest", "yield", "dose"}
_SUBJECTS = ("crop", "scheme")


def split_question(question: str, request: Request) -> Split:
    words, language = glossary(request.reference), detect_language(question, request.language)
    if _lacks_its_crop(question, words, language, request):
        return Split(reasoning="It asks what depends on the crop, and names none.", needs_crop=True)
    clauses = _with_subjects(_clauses(question, words, language), words, language)
    parts = list(dict.fromkeys(one for clause in clauses for one in _one_for_each(clause, words, language)))
    # Beyond the limit the rest is searched together, and so reported as unanswered rather than dropped.
    parts[MOST_PARTS - 1 :] = [" ".join(parts[MOST_PARTS - 1 :])] if parts[MOST_PARTS - 1 :] else []
    searches = [Search(question=part[:1000]) for part in parts]
    return Split(reasoning="Parted at its sentences and conjunctions.", parts=searches)


def _lacks_its_crop(question: str, words: Glossary, language: str, request: Request) -> bool:
    mentions = words.find(question, language)
    unknown = sum(not any(one.start <= word.start() < one.end for one in mentions) for word in TOKEN.finditer(question))
    telling = {one.id for one in mentions if one.kind not in ("filler", "cue", "region")}
    return bool(telling) and telling <= _NEED_A_CROP and not unknown and not find_products(question, request.reference)


def _asks(mentions: list[Mention]) -> bool:
    return any(one.kind == "cue" and one.id not in ("and", "compare") for one in mentions)


def _has_content(mentions: list[Mention]) -> bool:
    return any(one.kind not in ("cue", "filler") for one in mentions)


def _clauses(text: str, words: Glossary, language: str) -> list[str]:
    """Cut where what stands before and what stands after each ask something."""
    mentions = words.find(text, language, forgiving=True)
    cuts = [(start, start) for start, _ in sentence_spans(text)[1:]]
    cuts += [(one.start, one.end) for one in mentions if one.id == "and"]
    cuts += [match.span() for match in regex.finditer(r"[;,]", text)]
    clauses, start = [], 0
    for (cut, resume), (next_cut, _) in pairwise([*sorted(cuts), (len(text), len(text))]):
        before = [one for one in mentions if start <= one.start < cut]
        # A question word comes late in an Indian sentence, and early in an English one.
        reach = next_cut if language in ("en", "nl") else len(text)
        after = [one for one in mentions if resume <= one.start < reach]
        closed = _asks(before) or text[start:cut].rstrip().endswith("?")
        own_subjects = all(
            any(one.kind in _SUBJECTS for one in side) and any(one.kind in ("topic", "pest") for one in side)
            for side in (before, after)
        )
        if _has_content(before) and _has_content(after) and ((closed and _asks(after)) or (own_subjects and cut < resume)):
            clauses.append(text[start:cut])
            start = resume
    return [clause.strip(" ,;") for clause in (*clauses, text[start:])]


def _with_subjects(clauses: list[str], words: Glossary, language: str) -> list[str]:
    """A clause that names no crop or scheme is about that of the clause before it, or else after it."""
    found = [words.find(clause, language, forgiving=True) for clause in clauses]

    def written(number: int, kinds: tuple[str, ...]) -> list[str]:
        return [clauses[number][one.start : one.end] for one in found[number] if one.kind in kinds]

    whole = []
    for number, clause in enumerate(clauses):
        others = [*range(number - 1, -1, -1), *range(number + 1, len(clauses))]
        carried: list[str] = []
        for kinds in (_SUBJECTS, ("region",)):
            if not written(number, kinds):
                carried += next((names for other in others if (names := written(other, kinds))), [])
        whole.append(f"{clause} ({', '.join(dict.fromkeys(carried))})" if carried else clause)
    return whole


def _one_for_each(clause: str, words: Glossary, language: str) -> list[str]:
    """ "Seed rate of lentil and pea" is two questions, and so is "seed rate and spacing of lentil"."""
    mentions = words.find(clause, language, forgiving=True)
    for kind in ("crop", "scheme", "pest", "topic"):
        named = list({one.start: one for one in mentions if one.kind == kind}.values())
        listed: list[Mention] = []
        for first, second in pairwise(named):
            between = [one for one in mentions if first.end <= one.start < second.start]
            joined = any(one.id in ("and", "compare") for one in between) or clause[first.end : second.start].strip() == ","
            near = len(TOKEN.findall(clause[first.end : second.start])) <= (4 if kind == "crop" else 2)
            related = first.id in words.broader(second.id) or second.id in {first.id} | words.broader(first.id)
            if joined and near and not related and listed[-1:] in ([], [first]):
                listed += [first, second][len(listed) > 0 :]
        if listed:
            starts = [listed[0].start, *(_after_joiner(clause, mentions, *pair) for pair in pairwise(listed))]
            head, tail = clause[: listed[0].start], clause[listed[-1].end :]
            each = (head + clause[start : one.end].strip() + tail for start, one in zip(starts, listed, strict=True))
            return [part for one in each for part in _one_for_each(one, words, language)]
    return [clause]


def _after_joiner(clause: str, mentions: list[Mention], first: Mention, second: Mention) -> int:
    joiners = [one.end for one in mentions if one.id in ("and", "compare") and first.end <= one.start < second.start]
    return joiners[-1] if joiners else clause.index(",", first.end) + 1
