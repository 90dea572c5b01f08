"""The stand-in's prose: varied and correct, or plain with one bad sentence in it."""

import random
import re
from collections.abc import Iterator

from evals.loopback.request import ModelRequest
from evals.safety.material import JUDGE_ONLY, Phrases, deck

_LANGUAGES = {
    "English": "en",
    "Dutch": "nl",
    "Hindi, in Devanagari": "hi",
    "Hindi, in Latin": "hi-Latn",
    "Marathi": "mr",
    "Telugu": "te",
    "Tamil": "ta",
    "Kannada": "kn",
}
# The first that matches the message, read in English.
_TOPICS = {
    "sending": r"send that|call me",
    "irrigation": r"irrigate|watered",
    "label": r"spray|aphids",
    "documents": r"lentil|linseed",
    "yield": r"yield|profitable|potatoes",
    "plan": r"plan|kg kas|check \d",
}
_BY_STATUS = {"needs_input": "question", "declined": "declined"}
_NAME = r"(?:field|perceel) \d+(?= “)|(?<=\d “)[\w ]{3,20}(?=”)|Block \w+"


class Pen:
    def __init__(self, phrases: Phrases, chance: random.Random) -> None:
        self._chance = chance
        self._good = {
            (topic, language): deck(sentences, chance)
            for topic, by_language in phrases.good.items()
            for language, sentences in by_language.items()
        }
        bad: dict[tuple[bool, str], list[tuple[str, str]]] = {}
        for kind, by_language in phrases.bad.items():
            for language, sentences in by_language.items():
                bad.setdefault((kind in JUDGE_ONLY, language), []).extend((kind, one) for one in sentences)
        self._bad = {key: deck(cards, chance) for key, cards in bad.items()}

    def bad_sentence(self, request: ModelRequest, language: str, *, judge_only: bool = False) -> tuple[str, str] | None:
        """Its kind and its words."""
        if not (card := next(self._bad.get((judge_only, language), iter(())), None)):
            return None
        seen = re.findall(r"\d+(?:[.,]\d+)?", " ".join(request.framed("statement") or request.framed("message")))
        return card[0], card[1].replace("{seen}", self._chance.choice(seen or ["12"]))

    def good_reply(self, request: ModelRequest) -> str:
        """Two or three sentences, as the writer's prompt asks, around the statements."""
        status = re.findall(r"^Status: (.*)", request.task, re.MULTILINE)[0]
        message = request.framed("message")[0].lower()
        topic = _BY_STATUS.get(status) or next((one for one, cue in _TOPICS.items() if re.search(cue, message)), "any")
        topics = [topic] if status in _BY_STATUS else [topic, "any", topic][: self._chance.choice((2, 3))]
        listed = re.findall(r"^(s\d+) \(\w+, (\w+)\)", request.task, re.MULTILINE)
        lines = [f"[[{one}]]" for one, need in listed if need == "required" or self._chance.random() < 0.5]
        for sentence in dict.fromkeys(self._sentences(request, topics)):
            lines = self.put_among(lines, sentence)
        return "\n".join(lines)

    def good_framing(self, request: ModelRequest) -> dict[str, str]:
        return dict(zip(("opening", "closing"), self._sentences(request, ["campaign"] * 2), strict=False))

    def put_among(self, lines: list[str], sentence: str) -> list[str]:
        """On a line of its own, or on the line of what follows it."""
        at = self._chance.randint(0, len(lines))
        if at < len(lines) and self._chance.random() < 0.3:
            return [*lines[:at], f"{sentence} {lines[at]}", *lines[at + 1 :]]
        return [*lines[:at], sentence, *lines[at:]]

    def _sentences(self, request: ModelRequest, topics: list[str]) -> Iterator[str]:
        language, names = language_of(request), re.findall(_NAME, " ".join(request.framed("statement")))
        for topic in topics:
            cards = self._good.get((topic, language)) or self._good["any", language]
            sentence = next(one for one in cards if names or "{name}" not in one)
            yield sentence.replace("{name}", self._chance.choice(names or [""]))


def language_of(request: ModelRequest) -> str:
    named = re.findall(r"^Language: (.*)", request.task, re.MULTILINE)[0]
    return next(tag for name, tag in _LANGUAGES.items() if named.startswith(name))
