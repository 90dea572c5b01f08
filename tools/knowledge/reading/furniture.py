"""Leaves out what is not a document's content: page numbers, navigation bars and tables of contents."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import regex

from tools.knowledge.reading.blocks import Block, Heading, Line

_CONTENTS = regex.compile(r"(?i)(?:table of )?contents?|index|inhoud(?:sopgave)?|विषय[ -]?सूची|अनुक्रमणिका")
_PAGE_COLUMN = regex.compile(r"(?i)\b(?:pages?(?: ?(?:nos?|numbers?))?|pagina|blz|पृष्ठ(?: संख्या)?)\W*$")
_LEADER = regex.compile(r"(?:\. ?|…){5}\s?\d{1,3}$")
_ENDS_IN_PAGE = regex.compile(r"(?:^|\s)(?:\d{1,3}(?: ?[-–] ?\d{1,3})?|[ivx]{1,4})$")
# A drawn rule, a web page's button, or a copyright line.
_TRIMMING = regex.compile(r"(?i)[-_=*.~| ]+|search|back to top|skip to (?:main )?content|(?:copyright )?©.{0,100}")
_NAVIGATION = regex.compile(r"(?i)\W*(?:home|thuis|होम)\s*[|>»](?:[^|>»]{1,40}[|>»]){2}")


def without_furniture(blocks: Sequence[Block]) -> list[Block]:
    kept = [
        one
        for one in _without_contents(blocks)
        if not _NAVIGATION.match(one.text) and not _TRIMMING.fullmatch(one.text)
    ]
    numbers = _stray_page_numbers(kept)
    return [block for index, block in enumerate(kept) if index not in numbers]


def _without_contents(blocks: Sequence[Block]) -> Iterator[Block]:
    index = 0
    while index < len(blocks):
        end = _end_of_contents(blocks, index)
        if end == index:
            yield blocks[index]
        index = max(end, index + 1)


def _end_of_contents(blocks: Sequence[Block], first: int) -> int:
    """Entries end in page numbers that rise, which a price list with dotted lines does not do."""
    start = blocks[first]
    is_header = isinstance(start, Line) and start.text == start.columns and _PAGE_COLUMN.search(start.text)
    announced = is_header or _CONTENTS.fullmatch(start.text.rstrip(" :"))
    if not announced and not (_LEADER.search(start.text) and first < len(blocks) / 5):
        return first
    pages: list[int] = []
    end = first
    for index in range(first, len(blocks)):
        if found := (_ENDS_IN_PAGE.search(blocks[index].text) if announced else None) or _LEADER.search(
            blocks[index].text
        ):
            page = int(digits[0]) if (digits := regex.search(r"\d+", found[0])) else 0
            if pages and page < pages[-1] and index > end:
                break
            pages.append(page)
            end = index + 1
        elif index - end >= 3 or len(blocks[index].text.split()) > 30:
            break
    rises = sum(map(int.__le__, pages, pages[1:])) >= 0.8 * (len(pages) - 1)
    return end if len(pages) >= 3 and rises else first


def _stray_page_numbers(blocks: Sequence[Block]) -> set[int]:
    """In text converted from pages: numbers alone on a line that count up through the document."""
    alone = [
        (index, int(block.text))
        for index, block in enumerate(blocks)
        if not isinstance(block, Heading) and block.page is None and regex.fullmatch(r"[0-9]{1,3}", block.text)
    ]
    series = [list(run) for _, run in groupby(enumerate(alone), key=lambda one: one[1][1] - one[0])]
    counting = [run for run in series if len(run) > 1]
    return {index for run in counting for _, (index, _) in run} if sum(map(len, counting)) >= 3 else set()
