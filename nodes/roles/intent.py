"""The built-in planner's classifier. It trains on each job's example sentences at first use."""

from functools import cache
from typing import Any

import regex

from tools.language.words import fold
from tools.registry import Registry


def job_probabilities(registry: Registry, text: str) -> dict[str, float]:
    examples = tuple((example, job.name) for job in registry.all_jobs for example in job.examples())
    classifier = _train(examples)
    return dict(zip(map(str, classifier.classes_), map(float, classifier.predict_proba([text])[0]), strict=True))


def _prepare(text: str) -> str:
    return " ".join(regex.findall(r"[\p{L}\p{M}]+|0", regex.sub(r"[\d.,]*\d", "0", fold(text))))


@cache
def _train(examples: tuple[tuple[str, str], ...]) -> Any:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline, make_union

    # Runs of letters carry over between spellings, inflections and Dutch compounds.
    features = make_union(
        TfidfVectorizer(preprocessor=_prepare, analyzer="char_wb", ngram_range=(3, 5), sublinear_tf=True),
        TfidfVectorizer(preprocessor=_prepare, token_pattern=r"\S+"),
    )
    model = make_pipeline(features, LogisticRegression(C=10, class_weight="balanced", tol=1e-3))
    return model.fit(*zip(*examples, strict=True))
