"""The built-in planner's classifier: a logistic regression on the TF-IDF of each job's example sentences.

It is trained at first use and kept as plain arrays, so that a later process need not load scikit-learn.
"""

import json
import math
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
    return _classifier(examples).probabilities(text)


class _Classifier:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        words = json.loads(arrays["words"].tobytes())
        self._jobs: list[str] = words["jobs"]
        self._correct = set(words["correct"])
        self._columns: dict[str, dict[str, int]] = words["columns"]

    def probabilities(self, text: str) -> dict[str, float]:
        scores = self._arrays["intercepts"].copy()
        for kind, frequencies in _features(text, self._correct).items():
            known = {
                self._columns[kind][one]: value for one, value in frequencies.items() if one in self._columns[kind]
            }
            if columns := list(known):
                values = np.array(list(known.values())) * self._arrays[f"{kind} idf"][columns]
                scores += self._arrays[f"{kind} weights"][:, columns] @ values / np.linalg.norm(values)
        # Of two jobs, only the second has a score.
        scores = scores if len(scores) > 1 else np.append(0, scores)
        odds = np.exp(scores - scores.max())
        return dict(zip(self._jobs, map(float, odds / odds.sum()), strict=True))


@cache
def _classifier(examples: Examples) -> _Classifier:
    key = json.dumps([examples, source_fingerprint(_SHAPED_BY)])
    return _Classifier(stored_for_installation("intent", key, lambda: _train(examples)))


def _features(text: str, correct: Container[str]) -> dict[str, dict[str, float]]:
    """Term frequencies, by kind. Runs of letters carry over between spellings, inflections and Dutch compounds."""
    words = _TOKEN.findall(_NUMBER.sub("0", fold(text)))
    runs = Counter(
        f" {word} "[start : start + length]
        for word in words
        for length in (3, 4)
        for start in range(len(word) + 3 - length)
    )
    return {
        "letters": {run: 1 + math.log(count) for run, count in runs.items()},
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
    from scipy import sparse
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.feature_extraction.text import TfidfTransformer
    from sklearn.linear_model import LogisticRegression

    # A word of the examples is no typing error.
    correct = {word for example, _ in examples for word in tokens(example)}
    features = [_features(example, correct) for example, _ in examples]
    arrays, columns, blocks = {}, {}, []
    for kind, weight in _WEIGHTS.items():
        terms, rarity = DictVectorizer(), TfidfTransformer()
        blocks.append(weight * rarity.fit_transform(terms.fit_transform([one[kind] for one in features])))
        columns[kind], arrays[f"{kind} idf"] = terms.vocabulary_, rarity.idf_
    regression = LogisticRegression(C=10, class_weight="balanced", solver="newton-cg", tol=1e-3)
    regression.fit(sparse.hstack(blocks, format="csr"), [job for _, job in examples])
    by_kind = np.split(regression.coef_, np.cumsum([block.shape[1] for block in blocks])[:-1], axis=1)
    for (kind, weight), coefficients in zip(_WEIGHTS.items(), by_kind, strict=True):
        arrays[f"{kind} weights"] = weight * coefficients
    words = {"jobs": regression.classes_.tolist(), "correct": sorted(correct), "columns": columns}
    return arrays | {"intercepts": regression.intercept_, "words": np.frombuffer(json.dumps(words).encode(), np.uint8)}
