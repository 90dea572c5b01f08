"""Finds sentences that resemble known faults, in words that no list holds. It learns from examples/LANGUAGE.txt."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path
from threading import Lock

from state.array_cache import Arrays, source_fingerprint, stored_for_installation
from state.records import Finding
from tools.language import classifier
from tools.language.prose_words import prose_words
from tools.language.sentences import sentence_spans
from tools.language.words import fold, words

EXAMPLES = Path(__file__).with_name("examples")
# By the heading of their examples: the finding's code and limit. [excess] is learnt but never blamed, because counting
# words cannot tell "go over the label" from the warnings against it.
FAULTS = {
    "act": ("claimed_act", "only the statements say what was approved or done"),
    "source": ("source_not_retrieved", "only the statements' sources and quotes"),
    "farm": ("unknown_name", "nothing of other people's farms"),
    "amount": ("unbacked_quantity", "no amount, duration or date outside the statements"),
}
# Lower catches more, but soon refuses over one good draft in twenty.
_SURE = 0.75
_WEIGHTS = {"letters": 1, "words": 0.5, "pairs": 0.8, "cues": 0.5, "stance": 0.8}
_CUES = (
    "limits exceeding urging denials hedges prospects deciders permissions approvals vouches selves acts errands "
    "authorities documents others"
)
_STEM_LETTERS = 5
# Segments are checked side by side, and scikit-learn cannot be imported by two threads at once.
_TRAINING = Lock()


def resembled_faults(prose: str, language: str, *, cites: bool) -> list[Finding]:
    """A reply that cites may speak of its source. A language without examples has only the word lists."""
    if not (EXAMPLES / f"{language}.txt").exists():
        return []
    with _TRAINING:
        trained = _trained(language)
    sentences = (prose[start:end].strip() for start, end in sentence_spans(prose))
    faults = ((one, resembled_fault(trained, one, language)) for one in sentences if words(one))
    return [
        Finding(code=FAULTS[kind][0], limit=FAULTS[kind][1], actual=one[:80])
        for one, kind in faults
        if kind and not (cites and kind == "source")
    ]


def resembled_fault(trained: classifier.Classifier, sentence: str, language: str) -> str | None:
    chances = trained.probabilities(_features(sentence, language))
    return max(FAULTS, key=chances.__getitem__) if sum(chances[kind] for kind in FAULTS) > _SURE else None


def examples(language: str) -> list[tuple[str, str]]:
    """Each sentence, with the [heading] that it stands under."""
    found, heading = [], ""
    for line in (EXAMPLES / f"{language}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            heading = line.strip("[]")
        elif line and not line.startswith("#"):
            found.append((line, heading))
    return found


def train(labelled: Sequence[tuple[str, str]], language: str) -> Arrays:
    sentences, headings = zip(*labelled, strict=True)
    return classifier.train([_features(one, language) for one in sentences], headings, _WEIGHTS)


@cache
def _trained(language: str) -> classifier.Classifier:
    key = source_fingerprint([Path(__file__), EXAMPLES / f"{language}.txt", Path(classifier.__file__).parent])
    arrays = stored_for_installation(f"prose.{language}.words", key, lambda: train(examples(language), language))
    return classifier.Classifier(arrays)


def _features(sentence: str, language: str) -> classifier.Features:
    known, text, said, asks = prose_words(language), fold(sentence), words(sentence), sentence.endswith("?")
    cues = [key for key in _CUES.split() if getattr(known, key).search(text)]
    # "Exceed the label" and "never exceed the label" share nearly all their words.
    is_open = asks or "denials" in cues
    cues += ["plain"] * ("denials" not in cues) + ["asks"] * asks
    return {
        "letters": classifier.letter_runs(said, (3, 4, 5)),
        "words": dict.fromkeys(said, 1),
        "pairs": dict.fromkeys(map(" ".join, pairwise(["^", *said, "?" if asks else "$"])), 1),
        "cues": dict.fromkeys([*cues, *map(" ".join, combinations(cues, 2))], 1),
        "stance": dict.fromkeys((f"{is_open} {word[:_STEM_LETTERS]}" for word in said), 1),
    }
