"""The fertiliser doses that a text gives one after another, which count together against a cap."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from tools.labels.amounts import BULK
from tools.labels.caps import Portion
from tools.labels.formulations import Formulation
from tools.labels.nutrients import NUTRIENTS
from tools.labels.reading.repeats import times_given
from tools.labels.reading.uses import Sentence, Use
from tools.labels.vocabulary import finder, says


def weights_per_ha(use: Use) -> list[float]:
    """A figure that can be read in two ways counts as the higher."""
    weights = (replace(one, high=one.or_else or one.high) for one in use.amounts if one.unit in ("kg", "g", *BULK))
    return [one.per_ha for one in weights if one.per_ha]


def given_with(use: Use, sentence: Sentence, sentences: Sequence[Sentence]) -> list[Portion]:
    """This dose, those beside it, and those for other stages in the sentences around it."""
    place, others = [one.start for one in sentences].index(sentence.start), []
    if _is_a_stage(sentence):
        others = [*takewhile(_is_a_stage, reversed(sentences[:place])), *takewhile(_is_a_stage, sentences[place + 1 :])]
    return [
        replace(portion, times=times_given(use, one, sentences))
        for one in (sentence, *others)
        for portion in _portions(one, use)
    ]


def _dosed(sentence: Sentence) -> list[Use]:
    return [use for use in sentence.uses if use.product.is_fertiliser and weights_per_ha(use)]


def _is_a_stage(sentence: Sentence) -> bool:
    return bool(_dosed(sentence)) and says(sentence.text, "stage") and not says(sentence.text, "share")


def _portions(sentence: Sentence, like: Use) -> list[Portion]:
    # "120 kg N (260 kg urea)" is one dose said twice, and "urea or DAP" a choice.
    is_nutrient = like.product.ingredient in NUTRIENTS
    uses = [use for use in _dosed(sentence) if (use.product.ingredient in NUTRIENTS) == is_nutrient]
    places = [one.start - sentence.start for use in uses for one in use.amounts]
    if places and says(sentence.text[min(places) : max(places)], "alternative"):
        chosen = like if like in uses else uses[0]
        return [Portion(chosen.product.ingredient, Formulation(), max(weights_per_ha(chosen)))]
    in_stages = _is_a_stage(sentence) and len(finder("stage").findall(sentence.text)) > 1
    return [Portion(use.product.ingredient, Formulation(), _total(use, in_stages=in_stages)) for use in uses]


def _total(use: Use, *, in_stages: bool) -> float:
    first, *rest = weights = weights_per_ha(use)
    # The same dose may be given per hectare and per acre, or as a whole and then in its parts.
    said_twice = len({one.basis for one in use.amounts}) > 1 or (len(rest) > 1 and first >= sum(rest))
    return sum(weights) if in_stages and not said_twice else max(weights)
