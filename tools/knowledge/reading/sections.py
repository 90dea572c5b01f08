"""Cuts a document's lines into sections of a size that can be searched and quoted."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from state.store.documents import Section
from tools.knowledge.reading.blocks import Block
from tools.knowledge.reading.outline import with_headings

_MOST_WORDS = 220


def sections_of(blocks: Sequence[Block]) -> list[Section]:
    runs = groupby(with_headings(blocks), key=lambda placed: (placed[0], placed[1].page, placed[1].columns))
    return [
        Section(page=page, headings=headings, columns=columns, text="\n".join(part))
        for (headings, page, columns), placed in runs
        for part in _parts([line.text for _, line in placed])
    ]


def _parts(lines: Sequence[str]) -> Iterator[list[str]]:
    """Of about equal size, so that the last is no scrap. A line is never cut."""
    sizes = [len(line.split()) - line.count(" | ") for line in lines]
    even = sum(sizes) / max(1, math.ceil(sum(sizes) / _MOST_WORDS))
    part: list[str] = []
    words = 0
    for line, size in zip(lines, sizes, strict=True):
        # "Spray one of these:" stays with what it announces.
        announces = bool(part) and part[-1].endswith(":") and words < _MOST_WORDS
        if part and not announces and (words >= even or words + size > _MOST_WORDS):
            yield part
            part, words = [], 0
        part.append(line)
        words += size
    yield part
