"""Turns a file into a document and its sections."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import regex

from state.errors import InputRefused
from state.store.documents import Document, Section
from tools.knowledge.reading.blocks import Block, Reading, tidy
from tools.knowledge.reading.formats import read_any
from tools.knowledge.reading.legibility import SCANNED, gibberish_cause
from tools.knowledge.reading.sections import sections_of
from tools.language.detect import detect_language

_LANGUAGE_SAMPLES = 12
_SAMPLE_CHARACTERS = 300
# If more than this is gibberish, the rest is too: only its lines were too short to tell.
_MOST_GIBBERISH_SHARE = 0.85
_NO_TITLE = regex.compile(r"(?i)untitled.*|(?:word )?document ?\d*|microsoft word.*|.*\.(?:docx?|pdf|html?|indd)")


def read_document(name: str, content: bytes) -> tuple[Document, list[Section]]:
    """Raises `InputRefused`, with the file and the cause, if nothing in it can be used."""
    reading = read_any(name, content)
    blocks, warnings = _legible(name, reading.blocks)
    if not any(regex.search(r"\p{L}", block.text) for block in blocks):
        raise _refusal(name, list(reading.left_out))
    sections = sections_of(blocks)
    title = tidy(reading.title)
    document = Document(
        name=name,
        sha256=hashlib.sha256(content).hexdigest(),
        title="" if _NO_TITLE.fullmatch(title) or gibberish_cause(title) else title,
        pages=reading.pages,
        words=sum(len(section.text.split()) - section.text.count(" | ") for section in sections),
        language=_language(sections),
        warnings=_page_warnings(reading) + warnings,
    )
    return document, sections


def _legible(name: str, blocks: Sequence[Block]) -> tuple[list[Block], list[str]]:
    """Leaves out gibberish passages among good ones, such as text pasted from a legacy font."""
    causes = [gibberish_cause(block.text) for block in blocks]
    # Lines too short to judge alone are judged with their neighbours.
    for is_short, run in groupby(range(len(blocks)), key=lambda index: len(blocks[index].text.split()) < 12):
        indexes = list(run)
        if is_short and (cause := gibberish_cause(" ".join(blocks[index].text for index in indexes))):
            causes[indexes[0] : indexes[-1] + 1] = [cause] * len(indexes)
    lost = [(block, cause) for block, cause in zip(blocks, causes, strict=True) if cause]
    if sum(len(block.text) for block, _ in lost) > _MOST_GIBBERISH_SHARE * sum(len(block.text) for block in blocks):
        raise _refusal(name, [cause for _, cause in lost])
    warnings = []
    for cause, count in Counter(cause for _, cause in lost).items():
        first = next(block for block, why in lost if why == cause)
        pages = sorted({block.page for block, why in lost if why == cause and block.page})
        where = f"on {_pages(pages)}" if pages else f"from “{first.text[:30]}” on"
        warnings.append(f"Left out {count} passage{'s' * (count > 1)} {where}: {cause}.")
    return [block for block, cause in zip(blocks, causes, strict=True) if not cause], warnings


def _refusal(name: str, causes: Sequence[str]) -> InputRefused:
    if not causes:
        return InputRefused(f"{name} holds no text.")
    advice = "Run OCR on it" if set(causes) == {SCANNED} else "Convert it to Unicode or run OCR on it"
    return InputRefused(f"{name} is {', and partly '.join(dict.fromkeys(causes))}. {advice}, and add the result.")


def _page_warnings(reading: Reading) -> list[str]:
    return [f"Left out {_pages(numbers)}: {cause}." for cause, numbers in reading.left_out.items()]


def _pages(numbers: Sequence[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), key=lambda one: one[1] - one[0])]
    listed = ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
    return f"page{'s' * (len(numbers) > 1)} {listed}"


def _language(sections: Sequence[Section]) -> str:
    """From the whole length of the document, since a cover or a summary may be in another language."""
    text = " ".join(section.text for section in sections)
    step = max(_SAMPLE_CHARACTERS, len(text) // _LANGUAGE_SAMPLES)
    return detect_language("".join(text[start : start + _SAMPLE_CHARACTERS] for start in range(0, len(text), step)))
