"""The built-in planner's classifier. It trains on each job's example sentences at first use."""

from collections.abc import Container
from functools import cache, partial
from typing import Any

import regex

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


def job_probabilities(registry: Registry, text: str) -> dict[str, float]:
    examples = tuple((example, job.name) for job in registry.all_jobs for example in job.examples())
    classifier = _train(examples)
    return dict(zip(map(str, classifier.classes_), map(float, classifier.predict_proba([text])[0]), strict=True))


def _prepare(text: str) -> str:
    return " ".join(_TOKEN.findall(_NUMBER.sub("0", fold(text))))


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


@cache
def _train(examples: tuple[tuple[str, str], ...]) -> Any:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import FeatureUnion, make_pipeline

    # A word of the examples is no typing error.
    correct = {word for example, _ in examples for word in tokens(example)}
    # Runs of letters carry over between spellings, inflections and Dutch compounds.
    features = [
        ("letters", TfidfVectorizer(preprocessor=_prepare, analyzer="char_wb", ngram_range=(3, 4), sublinear_tf=True)),
        ("words", TfidfVectorizer(preprocessor=_prepare, token_pattern=r"\S+")),
        ("concepts", TfidfVectorizer(analyzer=partial(_concepts, correct=correct), binary=True)),
    ]
    regression = LogisticRegression(C=10, class_weight="balanced", solver="newton-cg", tol=1e-3)
    return make_pipeline(FeatureUnion(features, transformer_weights=_WEIGHTS), regression).fit(
        *zip(*examples, strict=True)
    )
