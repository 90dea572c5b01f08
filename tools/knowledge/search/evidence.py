"""What speaks for and against a sentence as the answer to a question. relevance.py weighs it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from tools.glossary.lookup import Glossary
from tools.knowledge.search import roles
from tools.knowledge.search.fit import crop_fit, region_fit, scheme_fit
from tools.knowledge.search.index import Index
from tools.knowledge.search.nearness import OVER_IT, SAME_PASSAGE, Nearness, Scores, nearness
from tools.knowledge.search.question import Question, Want
from tools.knowledge.search.terms import AMOUNT, FULL_DOSE, MONTH, PHONE, REMEDY, TIME, TOPIC, entry_term

Sentences = NDArray[np.intp]
_BY_KIND = {"pest": 1.5, "product": 1.5, "topic": 1.3, "scheme": 1, "term": 1, "word": 0.7, "number": 0.4}
_LIGHT, _BACKGROUND = 0.3, 0.5
# A word outside the glossary can be met only in its own language.
_UNTRANSLATED = 0.5
# Keeps the weights of a small library near those of a large one.
_PASSAGES_ASSUMED = 200
_NAMES = ("pest", "product", "scheme")
_NOWHERE_NEAR = 0.8 * SAME_PASSAGE


@dataclass(frozen=True, eq=False)
class _Weighed:
    want: Want
    near: Nearness
    weight: float
    in_library: bool


@dataclass(frozen=True)
class Evidence:
    """`home` is the asker's region, which counts where the question names none."""

    question: Question
    index: Index
    glossary: Glossary
    home: Sequence[str] = ()

    @cached_property
    def rough_scores(self) -> Scores:
        """For every sentence, and good enough to pick candidates: the share of the question that stands near it."""
        total = sum(one.weight for one in self._essential) or 1
        held = np.zeros(len(self.index.passage_of), np.float32)
        for one in self._essential + self._others * bool(self._essential):
            share = one.weight / total if one in self._essential else 0.015 * one.weight
            held += np.float32(share) * (one.near.strength + np.float32(0.1) * one.near.own)
            held += np.float32(0.1 * share) * one.near.aboutness[self.index.passage_of]
        by_passage = self._region_fit * self._scheme_fit
        return (
            held * self._crop_fit * by_passage[self.index.passage_of] * (np.float32(0.8) + np.float32(0.2) * self._form)
        )

    def features(self, sentences: Sentences) -> dict[str, Scores]:
        passages, essential = self.index.passage_of[sentences], self._essential
        total = sum(one.weight for one in essential) or 1
        strength = {id(one): one.near.strength[sentences] for one in essential + self._others}
        zeros = np.zeros(len(sentences), np.float32)

        def summed(values: Callable[[_Weighed], Scores], among: Sequence[_Weighed] = essential) -> Scores:
            return sum((np.float32(one.weight) * values(one) for one in among), zeros)

        def missing(test: Callable[[_Weighed], object]) -> Scores:
            lacks = summed(
                lambda one: zeros + (strength[id(one)] < _NOWHERE_NEAR), [one for one in essential if test(one)]
            )
            return np.log1p(lacks)

        held = summed(lambda one: strength[id(one)])
        about = np.max([zeros, *(one.near.aboutness[passages] for one in essential)], axis=0)
        headed = summed(lambda one: one.near.headed[passages]) / total
        other_topic = np.isin(passages, self.index.holding("heading", TOPIC)) & (headed == 0)
        rough = self.rough_scores
        return {
            "share_near": held / total,
            "share_in_sentence": summed(lambda one: one.near.own[sentences]) / total,
            "share_in_heading": headed,
            "weight_near": np.log1p(held),
            "weight_in_passing": np.log1p(summed(lambda one: strength[id(one)], self._others)),
            "rarest_near": np.max([zeros, *(one.weight * strength[id(one)] for one in essential)], axis=0) / 5,
            "passage_is_about_it": about,
            "slight_question_in_passing": (1 - about) * np.float32(max(0, 1 - total / 10)),
            "missing_name": missing(lambda one: one.want.kind in _NAMES),
            "library_lacks_term": missing(lambda one: one.want.ids and not one.in_library),
            "library_lacks_word": missing(lambda one: not one.want.ids and not one.in_library),
            "wrong_form": 1 - self._form[sentences],
            "no_phone_number": (1 - self._form[sentences]) * ("helpline" in self.question.ids),
            "has_figure": zeros + np.isin(sentences, self.index.holding("sentence", AMOUNT)),
            "under_another_topic": zeros + other_topic * any(one.want.kind == "topic" for one in essential),
            "special_case": self._special_cases[sentences],
            "crop_fit": self._crop_fit[sentences],
            "about_the_named_crop": zeros + (self._crop_fit[sentences] > 0.88) * bool(self.question.crops),
            "region_fit": 10 * (self._region_fit[passages] - 1),
            "scheme_fit": self._scheme_fit[passages],
            "behind_the_best": 1 - rough[sentences] / (rough.max() or 1),
            "long_document": np.log10(self.index.document_sizes[passages] + np.float32(20)).astype(np.float32),
        }

    def about_something_else(self, sentences: Sentences) -> NDArray[np.bool_]:
        """Another pest's remedy, or another crop's figures, must never pass for the answer."""

        def none_near(kinds: tuple[str, ...]) -> NDArray[np.bool_]:
            near = [one.near.strength[sentences] for one in self._essential if one.want.kind in kinds]
            return np.asarray(np.max(near, axis=0) < _NOWHERE_NEAR) if near else np.zeros(len(sentences), bool)

        # Where the answer depends on the crop and none is known, a word that we do not know may be its name.
        unnamed = self.question.depends_on_the_crop and not self.question.crops
        of_a_crop = np.isin(self.index.passage_of[sentences], self.index.holding("subject", "crop"))
        return none_near(("pest", "product")) | (none_near(("word",)) & of_a_crop & unnamed)

    @cached_property
    def _essential(self) -> list[_Weighed]:
        return [self._weighed(want) for want in self.question.essential]

    @cached_property
    def _others(self) -> list[_Weighed]:
        return [self._weighed(want) for want in self.question.wants if want not in self.question.essential]

    def _weighed(self, want: Want) -> _Weighed:
        """Rare words weigh most."""
        index = self.index
        found = np.zeros(index.passage_count, bool)
        for term in (term for term, fit in want.terms.items() if fit >= 0.8):
            found[index.passage_of[index.holding("sentence", term)]] = found[index.holding("heading", term)] = True
        share = max(int(found.sum()), 1) / (index.passage_count + _PASSAGES_ASSUMED)
        factor = _LIGHT if want.is_light else _BY_KIND[want.kind]
        factor = _UNTRANSLATED if want.kind == "word" and self.question.language != "en" else factor
        factor *= _BACKGROUND if want.background else 1
        # A whole book is about control, so only the nearest heading tells that a sentence is.
        near = nearness(want.terms, index, ("heading",) if "control" in want.ids else OVER_IT)
        return _Weighed(want, near, (0.5 + min(-math.log(share), 6)) * factor, bool(found.any()))

    @cached_property
    def _form(self) -> Scores:
        """Whether a sentence gives the kind of answer that was asked for: a figure, a time or a remedy."""
        asked = self.question.cues | self.question.ids
        kinds = ((AMOUNT, roles.ASKS_AN_AMOUNT), (TIME, roles.ASKS_A_TIME))
        forms = {term: 1.0 for term, cues in kinds if asked & cues}
        if "helpline" in asked:
            forms = {PHONE: 1}
        elif "sowing_time" in asked or (TIME in forms and self.question.ids - roles.LIGHT == {"sowing"}):
            forms = {MONTH: 1}
        elif "fertiliser" in asked and TIME not in forms:
            forms = {AMOUNT: 0.6, FULL_DOSE: 1}
        elif "control" in asked and not forms:
            forms = {REMEDY: 1}
        return nearness(forms, self.index, ()).strength if forms else np.ones(len(self.index.passage_of), np.float32)

    @cached_property
    def _special_cases(self) -> Scores:
        unasked = {entry_term(one): 1 for one in roles.SPECIAL_CASES - self.question.ids}
        return nearness(unasked, self.index, ("heading", "title")).strength

    @cached_property
    def _crop_fit(self) -> Scores:
        return crop_fit(self.question, self.index, self.glossary)

    @cached_property
    def _region_fit(self) -> Scores:
        return region_fit(self.question.regions or self.home, self.index, self.glossary)

    @cached_property
    def _scheme_fit(self) -> Scores:
        return scheme_fit(self.question, self.index)
