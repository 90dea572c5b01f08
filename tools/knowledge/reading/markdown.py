"""Markdown, read by way of HTML."""

import html

import regex
from markdown_it import MarkdownIt
from markdown_it.token import Token

from tools.knowledge.reading.blocks import Reading
from tools.knowledge.reading.flow import Part, Table, read_flow
from tools.knowledge.reading.html import html_parts, parse_html
from tools.knowledge.reading.text_tables import split_tables

# Converted documents indent freely, and hold no program code.
_PARSER = MarkdownIt("commonmark", {"maxNesting": 200}).disable("code")
_FRONT_MATTER = regex.compile(r"\A---\n((?:[\w-]+:.*\n|[ -].*\n){1,60}?)---\n")
_TIMES_SIGN = regex.compile(r"(?<=[\p{L}\d])\*(?=\d)")
# Markdown does not take "**Soil : **Loam" as bold, though its author did.
_LOOSE_BOLD = regex.compile(r"(?m)^([ \t]*)\*\*([^*\n]{1,120}:) ?\*\*(?=\w)")


def read_markdown(text: str) -> Reading:
    title = ""
    if front := _FRONT_MATTER.match(text):
        named = regex.search(r"(?m)^title:(.*)", front[1])
        text, title = text[front.end() :], named[1].strip(" \"'") if named else ""
    parts: list[Part] = []
    for piece in split_tables(_LOOSE_BOLD.sub(r"\1**\2** ", _TIMES_SIGN.sub(r"\\*", text))):
        if isinstance(piece, Table):
            parts.append(Table([[_plain(cell) for cell in row] for row in piece.rows]))
        elif piece.strip():
            parts += html_parts(parse_html(_as_html(piece)))
    return read_flow(parts, title)


def _as_html(text: str) -> str:
    links: dict[str, object] = {}
    tokens = _PARSER.parse(text, links)
    number = ""
    for token in tokens:
        if token.type == "list_item_open" and token.info:
            number += f"{token.info}{token.markup} "
        elif token.type == "inline" and number:
            token.children, number = [Token("text", "", 0, content=number), *(token.children or [])], ""
        elif token.type == "list_item_close" and number:
            # "120." alone on a line is a figure, though it reads as an empty item.
            token.type, token.content, number = "html_block", f"{number}</li>", ""
    return str(_PARSER.renderer.render(tokens, _PARSER.options, links))


def _plain(cell: str) -> str:
    if not regex.search(r"[*_\\<\[&`]", cell):
        return cell
    rendered = regex.sub(r"<br\s*/?>", " ", _PARSER.renderInline(cell.strip()))
    return html.unescape(regex.sub(r"<[^<>]*>", "", rendered))
