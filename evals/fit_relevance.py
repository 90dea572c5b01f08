"""Fits the weights of the search's relevance model to labelled sentences, and reports how well they carry over."""

import argparse
import csv
import hashlib
import json
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.metrics import roc_auc_score

from evals.call_centre import as_asked, load_calls
from evals.corpus import add_data_option, fill_library
from state.store import Store
from tools.glossary.lookup import glossary
from tools.knowledge.extractive.splitting import split_question
from tools.knowledge.search.evidence import Evidence
from tools.knowledge.search.finding import shelves
from tools.knowledge.search.index import Index
from tools.knowledge.search.question import read_question
from tools.knowledge.search.relevance import WEIGHTS, candidates
from tools.language.detect import detect_language
from tools.spec import Request

_WORDING = Path(__file__).with_name("wording")
_FOLDS = 5
_SHRINKAGE = 0.3
# Each weight keeps the sign that its name promises, so that few labels cannot teach nonsense.
_AGAINST = ("slight", "missing", "library_lacks", "wrong", "no_", "under", "special", "behind", "long")
Values = NDArray[np.float64]


def sentence_key(index: Index, sentence: int) -> str:
    """Names a sentence of the corpus without copying it."""
    passage = index.passage(int(index.passage_of[sentence]))
    return hashlib.sha256(f"{passage.file} {passage.text[slice(*index.span(sentence))]}".encode()).hexdigest()[:8]


def questions(data: Path) -> dict[str, str]:
    cases = map(json.loads, (_WORDING / "research_development.jsonl").read_text(encoding="utf-8").splitlines())
    return {case["id"]: case["question"] for case in cases} | {one["id"]: as_asked(one) for one in load_calls(data)}


def labelled_rows(store: Store, data: Path) -> list[tuple[str, dict[str, float], bool, float]]:
    """For each labelled sentence that search still finds: its question, features, label and rough score."""
    lines = (_WORDING / "relevance.csv").read_text(encoding="utf-8").splitlines()
    labels: dict[tuple[str, int], dict[str, bool]] = defaultdict(dict)
    for row in csv.DictReader(line for line in lines if not line.startswith("#")):
        for column in ("answers", "does_not"):
            labels[row["question"], int(row["part"])] |= dict.fromkeys(row[column].split(), column == "answers")
    rows = []
    for name, text in questions(data).items():
        request = Request(text, detect_language(text), [], lambda _: b"", documents=store.documents)
        index = shelves(request)[0]
        for number, part in enumerate(split_question(text, request).parts):
            evidence = Evidence(read_question(part.question, index, request.reference), index, glossary())
            found = candidates(evidence)
            features = evidence.features(found)
            for place, sentence in enumerate(found):
                if (label := labels[name, number].pop(sentence_key(index, int(sentence)), None)) is not None:
                    own = {feature: float(values[place]) for feature, values in features.items()}
                    rows.append((name, own, label, float(evidence.rough_scores[sentence])))
    return rows


def fit(names: list[str], features: Values, labels: Values) -> Values:
    """Logistic regression. The last weight is the bias."""

    def loss(weights: Values) -> tuple[float, Values]:
        odds = features @ weights[:-1] + weights[-1]
        error = 1 / (1 + np.exp(-odds)) - labels
        value = np.sum(np.logaddexp(0, odds) - labels * odds) + _SHRINKAGE / 2 * np.sum(weights[:-1] ** 2)
        return value, np.append(features.T @ error + _SHRINKAGE * weights[:-1], error.sum())

    bounds = [(None, 0) if name.startswith(_AGAINST) else (0, None) for name in names]
    return np.asarray(minimize(loss, np.zeros(len(names) + 1), jac=True, bounds=[*bounds, (None, None)]).x)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_data_option(parser)
    parser.add_argument("--write", action="store_true", help=f"replace {WEIGHTS.name}")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, closing((store := Store(Path(home))).database):
        fill_library(store, options.data)
        asked, rows, marks, rough = zip(*labelled_rows(store, options.data), strict=True)
    names, labels = list(rows[0]), np.array(marks, float)
    features, folds = np.array([list(row.values()) for row in rows]), np.unique(asked, return_inverse=True)[1] % _FOLDS
    unseen = np.zeros(len(labels))
    for fold in range(_FOLDS):
        weights = fit(names, features[folds != fold], labels[folds != fold])
        unseen[folds == fold] = features[folds == fold] @ weights[:-1] + weights[-1]
    print(f"{len(labels)} sentences for {len(set(asked))} questions, of which {labels.sum():.0f} answer")
    print(f"AUC, cross-validated: {roc_auc_score(labels, unseen):.3f}; word share: {roc_auc_score(labels, rough):.3f}")
    if options.write:
        fitted = dict(zip([*names, "bias"], fit(names, features, labels).round(2).tolist(), strict=True))
        WEIGHTS.write_text(json.dumps(fitted, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
