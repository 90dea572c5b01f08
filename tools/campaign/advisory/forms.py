"""The three forms of a message: template, free text and voice script. All are made of the same worded statements."""

import hashlib
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from state.campaigns import Framing
from state.outreach import Content, FilledTemplate
from state.statements import Statement
from tools.campaign.advisory.languages import in_own_script
from tools.campaign.advisory.statements import statements_for, variant_for
from tools.campaign.advisory.typesetter import Line, Typesetter, typesetter
from tools.irrigation.records import Advice, Plot
from tools.spec import Words

UNFRAMED = Framing()
_PAUSES = re.compile(r"\s*[()\[\]/+;|&=–—]+\s*")
_SILENT = re.compile(r"[*_#@<>~^`\"“”\\\u2600-\u27bf\ufe0f\U0001f000-\U0001faff]|(?<=\d):(?=\d)")
_SYMBOLS = re.compile(r"[%()\[\]/+;|&=–—*_#@<>~^`\"“”\\\u2600-\u27bf\ufe0f\U0001f000-\U0001faff:](?<!\D:)")


class Template(NamedTuple):
    name: str
    # WhatsApp's code.
    language: str
    body: str


class Message:
    """Statements in one language."""

    def __init__(self, words: Words, language: str, variant: str, statements: Sequence[Statement]) -> None:
        self.language, self.variant, self.statements = language, variant, statements
        self._setter = typesetter(words)
        self._lines = [self._setter.line(one, language) for one in statements]
        self._stop = self._setter.plain("advisory.stop", language).text
        self.parameters = [filling for line in self._lines for filling in line.fillings]

    def text(self, framing: Framing = UNFRAMED) -> str:
        return _laid_out([line.text for line in self._lines], framing.opening, framing.closing, self._stop)

    def template(self, framing: Framing = UNFRAMED) -> Template:
        fixed = tuple(line.fixed for line in self._lines)
        return _template(self.language, self.variant, fixed, framing.opening, framing.closing, self._stop)

    def filled(self, framing: Framing = UNFRAMED) -> FilledTemplate:
        name, code, _ = self.template(framing)
        return FilledTemplate(name=name, language=code, parameters=self.parameters, text=self.text(framing))

    def script(self, framing: Framing = UNFRAMED, offer: "Message | None" = None) -> str:
        """A listener cannot look back, so the verdict and the amount come twice."""
        voice, lines = in_own_script(self.language), self._spoken_lines()
        key = [line.text for line, one in zip(lines, self.statements, strict=True) if one.kind == "answer"]
        parts = [
            framing.opening.strip() or self._setter.plain("advisory.call_opening", voice).text,
            *(line.text for line in lines),
            *([self._setter.plain("advisory.again", voice).text, *key] if key else []),
            *(line.text for line in (offer._spoken_lines() if offer else ())),
            framing.closing.strip(),
        ]
        return speakable(" ".join(parts).strip().replace("\n", " "), self._setter, voice)

    def content(self) -> Content:
        return Content(language=self.language, text=self.text(), templates=[self.filled()], script=self.script())

    def _spoken_lines(self) -> list[Line]:
        voice = in_own_script(self.language)
        return self._lines if voice == self.language else [self._setter.line(one, voice) for one in self.statements]


def advice_content(words: Words, language: str, plot: Plot, advice: Advice) -> Content:
    """For any advice, also one that a campaign would not send. Raises ValueError for a language without advisories."""
    return Message(words, language, variant_for(plot, advice), statements_for(plot, advice)).content()


def speakable(text: str, setter: Typesetter, language: str) -> str:
    """Without the symbols that a voice would spell out or skip."""
    if not _SYMBOLS.search(text):
        return text
    text = text.replace("%", f" {setter.plain('advisory.percent', language).text} ")
    text = " ".join(_PAUSES.sub(", ", _SILENT.sub(" ", text)).split())
    return re.sub(r", ?(?=[.,:।]|$)| (?=[.,।])", "", text)


def _laid_out(lines: Sequence[str], opening: str, closing: str, stop: str) -> str:
    return "\n\n".join(filter(None, (opening.strip(), "\n".join(lines), closing.strip(), stop)))


@lru_cache(maxsize=2048)
def _template(
    language: str, variant: str, fixed: tuple[tuple[str, ...], ...], opening: str, closing: str, stop: str
) -> Template:
    """The name holds a hash of the body, so that changed words are never sent under an old registration."""
    numbers = iter(range(1, sum(map(len, fixed))))
    lines = [runs[0] + "".join(f"{{{{{next(numbers)}}}}}{run}" for run in runs[1:]) for runs in fixed]
    body = _laid_out(lines, opening, closing, stop)
    digest = hashlib.sha256(body.encode()).hexdigest()[:8]
    return Template(f"headland_{variant}_{language.lower().replace('-', '_')}_{digest}", in_own_script(language), body)
