"""Scores each sentence by how much of a question it holds, together with its neighbours and headings."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tools.glossary.lookup import Glossary
from tools.knowledge.search.index import Index, Place
from tools.knowledge.search.question import Question, Want
from tools.knowledge.search.terms import AMOUNT, TIME, entry_term, within_term

Scores = NDArray[np.float32]
P = dict(heading=1.0, outer=0.8, columns=0.85, title=0.8, subject=1.0, before=0.65, after=0.55, passage=0.45, doc=0.1,
 pest=1.5, product=1.5, scheme=1.0, topic=1.3, term=1.0, word=1.0, number=0.4, foreign=0.5, background=0.6, absent=1.2, floor=1.5,
 missing_name=0.5, kind_of=0.9, group=0.7, general_mention=0.85, general=0.6, other_mention=0.55, no_crop=0.95, other_region=0.9, same_region=0.05,
 no_form=0.8, in_heading=0.08, in_sentence=0.06, spread=0.05, other_scheme=0.9)
_ASKS_AN_AMOUNT = {"how_much", "dose", "seed_rate", "spacing", "depth", "premium", "economic_threshold", "price"}
_ASKS_A_TIME = {"when", "sowing_time", "waiting_period"}


def score_sentences(question: Question, index: Index, glossary: Glossary, home: Sequence[str]) -> Scores:
    """About 1 where all that was asked stands together, in a passage on the right crop. `home` is the asker's region."""
    held = np.zeros(len(index.passage_of), np.float32)
    fit = _crop_fit(question, index, glossary) * _region_fit(question.regions or home, index, glossary)[index.passage_of]
    weights = [weight(want, question, index) for want in question.wants]
    for want, share in zip(question.wants, weights, strict=True):
        strength, emphasis = _strength(want, index)
        held += share * (strength + emphasis)
        if want.kind in ("pest", "product", "scheme") and not want.background:
            fit *= np.where(strength >= P["passage"], np.float32(1), np.float32(P["missing_name"]))
    asked = question.cues | question.ids
    for term, cues in ((AMOUNT, _ASKS_AN_AMOUNT), (TIME, _ASKS_A_TIME)):
        if asked & cues:
            form, _ = _strength(Want("", "", {term: 1}), index, ())
            fit *= P["no_form"] + (1 - P["no_form"]) * form
    return (held * fit / max(sum(weights), 1e-9)).astype(np.float32)


def weight(want: Want, question: Question, index: Index) -> float:
    """Rare words weigh most. One that the library lacks weighs against every passage, if we would know it there."""
    best = [term for term, fit in want.terms.items() if fit > 0.5]
    found = np.zeros(index.passage_count, bool)
    for term in best:
        found[index.passage_of[index.holding("sentence", term)]] = True
        found[index.holding("heading", term)] = True
    share = max(int(found.sum()), 1) / (index.passage_count + 200)
    rarity = P["floor"] + min(-math.log(share), 6)
    kind = P["foreign"] if want.kind == "word" and question.language != "en" else P[want.kind]
    return rarity * kind * (P["background"] if want.background else 1) * (1 if found.any() else P["absent"])


def _strength(want: Want, index: Index, places: Sequence[Place] = ("heading", "outer", "columns", "title", "subject")) -> tuple[Scores, Scores]:
    """For each sentence: how near to it the want is met, and a little extra where it is the very subject."""
    passage_of = index.passage_of
    own, around = np.zeros(len(passage_of), np.float32), np.zeros(index.passage_count, np.float32)
    headed = np.zeros(index.passage_count, np.float32)
    for term, fit in sorted(want.terms.items(), key=lambda pair: pair[1]):
        sentences = index.holding("sentence", term)
        own[sentences] = fit
        _raise_to(around, passage_of[sentences], fit * P["passage"])
        headed[index.holding("heading", term)] = fit
        for place in places:
            _raise_to(around, index.holding(place, term), fit * P[place])
    strength = np.maximum(own, around[passage_of])
    together = passage_of[1:] == passage_of[:-1]
    np.maximum(strength[1:], own[:-1] * together * np.float32(P["before"]), out=strength[1:])
    np.maximum(strength[:-1], own[1:] * together * np.float32(P["after"]), out=strength[:-1])
    return strength, own * np.float32(P["in_sentence"]) + headed[passage_of] * np.float32(P["in_heading"])


def _raise_to(values: Scores, where: NDArray[np.int32], least: float) -> None:
    values[where] = np.maximum(values[where], least)


def _crop_fit(question: Question, index: Index, glossary: Glossary) -> Scores:
    passage_of, with_crop = index.passage_of, index.holding("subject", "crop")
    if not question.crops:
        by_passage = np.ones(index.passage_count, np.float32)
        by_passage[with_crop] = P["no_crop"]
        return by_passage[passage_of]
    about, named = np.zeros(index.passage_count, np.float32), np.zeros(len(passage_of), np.float32)
    for crop in question.crops:
        for above in glossary.broader(crop):
            _raise_to(about, index.holding("subject", entry_term(above)), P["group"])
        _raise_to(about, index.holding("subject", within_term(crop)), P["kind_of"])
        _raise_to(about, index.holding("subject", entry_term(crop)), 1)
        want = Want("", "", {entry_term(crop): 1, within_term(crop): P["kind_of"]})
        named = np.maximum(named, _strength(want, index, ("heading", "outer", "columns"))[0])
    mention = np.full(index.passage_count, P["general_mention"], np.float32)
    mention[with_crop] = P["other_mention"]
    general = np.full(index.passage_count, P["general"], np.float32)
    general[with_crop] = 0
    # A scheme's rules hold whatever the crop.
    general[index.holding("subject", "scheme")] = P["general_mention"]
    return np.maximum(np.maximum(about, general)[passage_of], named * mention[passage_of])


def _region_fit(regions: Sequence[str], index: Index, glossary: Glossary) -> Scores:
    fit = np.ones(index.passage_count, np.float32)
    if regions:
        fit[index.holding("subject", "region")] = P["other_region"]
    for region in regions:
        for each in {region} | glossary.broader(region):
            fit[index.holding("subject", entry_term(each))] = 1 + P["same_region"]
        fit[index.holding("subject", within_term(region))] = 1
    return fit
