"""A PDF's title and cover."""

from collections.abc import Sequence

import regex

from tools.knowledge.reading.blocks import FRONT_MATTER, NUMBERING, Block, Heading, Line

_FEWEST_PAGES_WITH_A_COVER = 5
_MOST_WORDS_ON_A_COVER = 150


def title_of(blocks: Sequence[Block], body_size: float, stated: str) -> str:
    """The largest type near the start. Metadata counts only if the text bears it out: tools fill in their own."""
    opening = [
        one
        for one in blocks[:10]
        if isinstance(one, Heading) and one.page == blocks[0].page and not one.minor
        if not NUMBERING.match(one.text) and not FRONT_MATTER.match(one.text)
    ]
    largest = max((one.rank for one in opening), default=0)
    # A size that the chapters' headings have too is no title's.
    if largest > body_size and sum(isinstance(one, Heading) and one.rank >= largest for one in blocks[10:]) < 2:
        return " ".join([one.text for one in opening if one.rank > max(body_size, 0.8 * largest)][:3])[:200]
    if opening and opening[0] is blocks[0] and len(blocks) > 1 and isinstance(blocks[1], Heading):
        return opening[0].text
    words = regex.findall(r"[\p{L}\p{M}]{3,}", stated.casefold())
    text = " ".join(block.text for block in blocks[:60]).casefold()
    return stated if words and sum(word in text for word in words) > 0.7 * len(words) else ""


def with_cover_as_text(blocks: Sequence[Block], pages: int) -> list[Block]:
    """The large type of a cover would otherwise stand over every page."""
    first = [block for block in blocks if block.page == 1]
    headings = sum(isinstance(block, Heading) for block in first)
    is_short = sum(len(block.text.split()) for block in first) <= _MOST_WORDS_ON_A_COVER
    if pages < _FEWEST_PAGES_WITH_A_COVER or not is_short or headings < max(2, 0.6 * len(first)):
        return list(blocks)
    return [*(Line(block.text, 1) for block in first), *blocks[len(first) :]]
