"""Web pages."""

import warnings
from collections.abc import Iterator

import regex
from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString

from tools.knowledge.reading.blocks import NUMBERING, Reading, tidy
from tools.knowledge.reading.flow import Paragraph, Part, Table, read_flow

_NO_CONTENT = {"script", "style", "nav", "noscript", "template", "svg", "iframe", "button", "select", "title"}
_NO_CONTENT_ROLES = {"navigation", "banner", "contentinfo", "search", "menu", "menubar"}
_NAVIGATION = regex.compile(r"(?i)(?:^|\s)(?:nav|navbar|navigation|menu|breadcrumbs?|toc|cookie[\w-]*)(?:\s|$)")
_HIDDEN = regex.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|(?:font-size|opacity)\s*:\s*0(?![.\d])")
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = {
    *_HEADINGS,
    *("p", "div", "li", "ul", "ol", "dl", "dt", "dd", "br", "hr", "pre", "blockquote", "section", "article", "main"),
    *("aside", "header", "footer", "figure", "figcaption", "caption", "details", "summary", "address", "center"),
    *("table", "tr", "td", "th"),
}
_WIDEST_SPAN = 50


def read_html(text: str) -> Reading:
    page = parse_html(text)
    title = tidy(page.title.get_text()) if page.title else ""
    return read_flow(html_parts(page), title)


def parse_html(text: str) -> BeautifulSoup:
    with warnings.catch_warnings():
        # It warns of text that looks like a file name or like XML.
        warnings.simplefilter("ignore")
        # Unlike Python's own parser, this one closes the <p>, <li> and <td> that old pages leave open.
        return BeautifulSoup(text, "lxml")


def html_parts(page: BeautifulSoup) -> list[Part]:
    for tag in page.find_all(True):
        if not tag.decomposed and _is_furniture(tag):
            tag.decompose()
    return list(_Walk().parts(page))


def _is_furniture(tag: Tag) -> bool:
    if tag.name in ("html", "body", "main"):
        return False
    if tag.name in _NO_CONTENT or tag.get("role") in _NO_CONTENT_ROLES or tag.get("aria-hidden") == "true":
        return True
    if tag.name in ("header", "footer"):
        return not tag.find_parent(("article", "main", "section")) and not tag.find(_HEADINGS)
    names = " ".join(map(str, (*tag.get_attribute_list("class"), tag.get("id", ""))))
    is_menu = tag.name in ("div", "ul", "ol") and _NAVIGATION.search(names) and not tag.find(("h1", "main", "article"))
    return tag.has_attr("hidden") or bool(is_menu or _HIDDEN.search(str(tag.get("style", ""))))


class _Walk:
    """Gathers running text until a block's edge ends the paragraph."""

    def __init__(self) -> None:
        self._runs: list[tuple[str, bool]] = []
        self._links: list[str] = []
        self._starts_item = False
        self._preformatted = 0

    def parts(self, tag: Tag, bold: bool = False) -> Iterator[Part]:
        for child in tag.children:
            if type(child) is NavigableString:
                first, *rest = child.split("\n") if self._preformatted else [child]
                self._runs.append((first, bold))
                for line in rest:
                    yield from self._end()
                    self._runs.append((line, bold))
            elif isinstance(child, Tag):
                yield from self._element(child, bold)
        if tag.parent is None:
            yield from self._end()

    def _element(self, tag: Tag, bold: bool) -> Iterator[Part]:
        if tag.name not in _BLOCKS:
            if tag.name == "a" and tag.has_attr("href"):
                self._links.append(tag.get_text())
            yield from self.parts(tag, bold or tag.name in ("b", "strong"))
            return
        yield from self._end()
        if tag.name in _HEADINGS:
            yield Paragraph(_text(tag), level=int(tag.name[1]))
        elif tag.name == "table" and _holds_data(tag):
            yield from (Paragraph(_text(caption)) for caption in tag.find_all("caption"))
            yield _table(tag)
        else:
            self._starts_item |= tag.name == "li"
            self._preformatted += tag.name == "pre"
            yield from self.parts(tag, bold or tag.name in ("dt", "summary"))
            self._preformatted -= tag.name == "pre"
            yield from self._end()

    def _end(self) -> Iterator[Paragraph]:
        runs, links, self._runs, self._links = self._runs, self._links, [], []
        text = "".join(run for run, _ in runs)
        if not text.strip():
            return
        listed, self._starts_item = self._starts_item, False
        if len(links) >= 3 and _letters("".join(links)) >= 0.9 * _letters(text):
            return
        lead = ""
        for run, bold in runs:
            if not bold and run.strip() and (lead.strip() or not NUMBERING.fullmatch(run.strip())):
                break
            lead += run
        yield Paragraph(text, bold="" if NUMBERING.fullmatch(lead.strip()) else lead, listed=listed)


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _text(tag: Tag) -> str:
    for block in tag.find_all(_BLOCKS):
        block.insert_before(" ")
        block.insert_after(" ")
    return tag.get_text()


def _holds_data(table: Tag) -> bool:
    """Old pages use tables for their layout."""
    rows = table.find_all("tr")
    has_columns = any(len(row.find_all(("td", "th"))) > 1 for row in rows)
    return len(rows) > 1 and has_columns and not table.find(("table", "h1", "h2", "h3"))


def _table(table: Tag) -> Table:
    """A cell that spans rows stands in each of them, so that a row can be read alone."""
    rows: list[list[str]] = []
    spanning: dict[int, tuple[str, int]] = {}
    header_rows = 0
    for number, row in enumerate(table.find_all("tr")):
        tags = row.find_all(("td", "th"))
        is_header = header_rows == number and bool(tags) and all(tag.name == "th" for tag in tags)
        header_rows += is_header
        cells: list[str] = []
        for tag in (*tags, None):
            while (above := spanning.get(len(cells))) and above[1] > number:
                cells.append("" if is_header else above[0])
            if tag:
                text = _text(tag)
                spanning[len(cells)] = (text, number + _span(tag, "rowspan"))
                cells += [text, *[""] * (_span(tag, "colspan") - 1)]
        rows.append(cells)
    return Table(rows, header_rows)


def _span(cell: Tag, attribute: str) -> int:
    given = regex.fullmatch(r"[0-9]{1,4}", str(cell.get(attribute, "")))
    return min(int(given[0]), _WIDEST_SPAN) if given else 1
