"""A logistic regression on TF-IDF, kept as plain arrays so that a later process need not load scikit-learn."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from state.array_cache import Arrays

# Term frequencies, by kind of term.
Features = Mapping[str, Mapping[str, float]]


class Classifier:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        names = json.loads(arrays["names"].tobytes())
        self._labels: list[str] = names["labels"]
        self._columns: dict[str, dict[str, int]] = names["columns"]

    def probabilities(self, features: Features) -> dict[str, float]:
        scores = self._arrays["intercepts"].copy()
        for kind, frequencies in features.items():
            known = {
                self._columns[kind][one]: value for one, value in frequencies.items() if one in self._columns[kind]
            }
            if columns := list(known):
                values = np.array(list(known.values())) * self._arrays[f"{kind} idf"][columns]
                scores += self._arrays[f"{kind} weights"][:, columns] @ values / np.linalg.norm(values)
        # Of two labels, only the second has a score.
        scores = scores if len(scores) > 1 else np.append(0, scores)
        odds = np.exp(scores - scores.max())
        return dict(zip(self._labels, map(float, odds / odds.sum()), strict=True))


def letter_runs(words: Iterable[str], lengths: Sequence[int]) -> dict[str, float]:
    """These carry over between spellings, inflections and Dutch compounds."""
    runs = Counter(
        f" {word} "[start : start + length]
        for word in words
        for length in lengths
        for start in range(len(word) + 3 - length)
    )
    return {run: 1 + math.log(count) for run, count in runs.items()}


def train(examples: Sequence[Features], labels: Sequence[str], weights: Mapping[str, float]) -> Arrays:
    """`weights` says how much each kind of term counts."""
    from scipy import sparse
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.feature_extraction.text import TfidfTransformer
    from sklearn.linear_model import LogisticRegression

    arrays, columns, blocks = {}, {}, []
    for kind, weight in weights.items():
        terms, rarity = DictVectorizer(), TfidfTransformer()
        blocks.append(weight * rarity.fit_transform(terms.fit_transform([one[kind] for one in examples])))
        columns[kind], arrays[f"{kind} idf"] = terms.vocabulary_, rarity.idf_
    regression = LogisticRegression(C=10, class_weight="balanced", solver="newton-cg", tol=1e-3)
    regression.fit(sparse.hstack(blocks, format="csr"), labels)
    by_kind = np.split(regression.coef_, np.cumsum([block.shape[1] for block in blocks])[:-1], axis=1)
    for (kind, weight), coefficients in zip(weights.items(), by_kind, strict=True):
        arrays[f"{kind} weights"] = weight * coefficients
    names = json.dumps({"labels": regression.classes_.tolist(), "columns": columns})
    return arrays | {"intercepts": regression.intercept_, "names": np.frombuffer(names.encode(), np.uint8)}
