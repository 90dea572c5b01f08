"""How many freely worded faults the word lists find, and how many more the classifier does, cross-validated."""

import random
from collections import Counter
from collections.abc import Iterator

from nodes.checks import own_words, resemblance
from tools.language.classifier import Classifier
from tools.spec import Request

FOLDS = 10


def by_the_lists(sentence: str, language: str) -> bool:
    """As in a reply that cites a document, and that may ask a question back."""
    backing = own_words.Backing(Request(text="", language=language, files=[], read=lambda _: b""), quotes="a quote")
    findings = own_words.quantity_findings(sentence, language) + own_words.claim_findings(sentence, language, backing)
    return bool(
        findings or (not sentence.endswith("?") and own_words.unit_and_day_findings(sentence, language, backing))
    )


def verdicts(language: str) -> Iterator[tuple[str, bool, bool]]:
    """For each example: its heading, and whether the lists and the classifier refuse it."""
    examples = resemblance.examples(language)
    random.Random(1).shuffle(examples)
    for fold in range(FOLDS):
        others = [one for place, one in enumerate(examples) if place % FOLDS != fold]
        trained = Classifier(resemblance.train(others, language))
        for sentence, heading in examples[fold::FOLDS]:
            yield (
                heading,
                by_the_lists(sentence, language),
                bool(resemblance.resembled_fault(trained, sentence, language)),
            )


def main() -> None:
    found = [one for path in sorted(resemblance.EXAMPLES.glob("*.txt")) for one in verdicts(path.stem)]
    made = Counter(heading for heading, _, _ in found)
    listed = Counter(heading for heading, by_lists, _ in found if by_lists)
    either = Counter(heading for heading, by_lists, by_classifier in found if by_lists or by_classifier)
    print("| Kind | Sentences | Refused by the lists | With the classifier |\n|---|---|---|---|")
    for heading, count in sorted(made.items()):
        print(f"| {heading} | {count:,} | {listed[heading] / count:.0%} | {either[heading] / count:.0%} |")


if __name__ == "__main__":
    main()
