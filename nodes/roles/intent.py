"""The built-in planner's classifier, trained at first use on each job's example sentences."""

import json
from collections import Counter
from collections.abc import Container
from functools import cache
from pathlib import Path

import numpy as np
import regex

from state.array_cache import Arrays, source_fingerprint, stored_for_installation
from tools.glossary.entries import built_in_entries
from tools.glossary.lookup import NAMES, Glossary
from tools.glossary.spelling import tokens
from tools.language.classifier import Classifier, Features, letter_runs, train
from tools.language.detect import DEFAULT_LANGUAGE
from tools.language.lexicons import lexicons
from tools.language.numbers import find_numbers
from tools.language.words import fold
from tools.registry import Registry

_NUMBER = regex.compile(r"[\d.,]*\d")
_TOKEN = regex.compile(r"[\p{L}\p{M}]+|0")
_WEIGHTS = {"letters": 1, "words": 0.6, "concepts": 0.8}
_SHAPED_BY = (Path(__file__), *(Path(__file__).parents[2] / "tools" / folder for folder in ("glossary", "language")))
# Each sentence, with its job.
Examples = tuple[tuple[str, str], ...]


def job_probabilities(registry: Registry, text: str) -> dict[str, float]:
    examples = tuple((example, job.name) for job in registry.all_jobs for example in job.examples())
    classifier, correct = _trained(examples)
    return classifier.probabilities(_features(text, correct))


@cache
def _trained(examples: Examples) -> tuple[Classifier, set[str]]:
    key = json.dumps([examples, source_fingerprint(_SHAPED_BY)])
    arrays = stored_for_installation("intent", key, lambda: _train(examples))
    return Classifier(arrays), set(arrays["correct"].tolist())


def _features(text: str, correct: Container[str]) -> Features:
    words = _TOKEN.findall(_NUMBER.sub("0", fold(text)))
    return {
        "letters": letter_runs(words, (3, 4)),
        "words": dict(Counter(words)),
        "concepts": dict.fromkeys(_concepts(text, correct), 1),
    }


def _concepts(text: str, correct: Container[str]) -> list[str]:
    """The same in every language, so that one language's examples serve all. Any pest is as good as another."""
    found = [one for one in _glossary().find(text, forgiving=True, correct=correct) if one.kind != "filler"]
    kinds = [f"<{mention.kind}>" for mention in found if mention.kind != "cue"]
    figures = f"<{min(len(find_numbers(fold(text), DEFAULT_LANGUAGE)), 2)} figures>"
    return [mention.id for mention in found if mention.kind not in NAMES] + (kinds or ["<no farming>"]) + [figures]


@cache
def _glossary() -> Glossary:
    """Reads every language at once, since preparing one for each would triple the time to train."""
    default = lexicons()[DEFAULT_LANGUAGE]
    alike = [tag for tag, lexicon in lexicons().items() if lexicon.script == default.script and lexicon is not default]
    merged = []
    for entry in built_in_entries():
        forms = {language: forms for language, forms in entry.forms.items() if language not in alike}
        # The Dutch "of" must not claim the English one.
        added = [form for language in alike for form in entry.forms.get(language, []) if form not in default.common]
        forms[DEFAULT_LANGUAGE] = entry.forms.get(DEFAULT_LANGUAGE, []) + added
        merged.append(entry.model_copy(update={"forms": forms}))
    return Glossary(merged)


def _train(examples: Examples) -> Arrays:
    # A word of the examples is no typing error.
    correct = {word for example, _ in examples for word in tokens(example)}
    features = [_features(example, correct) for example, _ in examples]
    return {**train(features, [job for _, job in examples], _WEIGHTS), "correct": np.array(sorted(correct))}
