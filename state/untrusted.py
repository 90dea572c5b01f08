"""Cleans text that came from a user, a file or a document, and frames it for a prompt."""

import hashlib
import unicodedata

import regex

from state.secrets import redact

LONGEST_NAME = 90

_TERMINAL_CODES = regex.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
# The two joiners stay: Indic scripts need them.
_INVISIBLE = regex.compile(r"(?![\n\t\u200c\u200d])[\p{Cc}\p{Cf}\p{Co}\p{Cs}]")
_LINK = regex.compile(r"!?\[([^\[\]\n]{0,200})\]\([^()\n]{0,2000}\)")
_STRUCTURE = regex.compile(
    r"<<+|>>+|\[\[|\]\]|```+|~~~+|\{\{|\}\}"
    r"|<\|[^<>\n]{0,60}\|>|\[/?(?:INST|SYS)\]|<!--|-->"
    r"|</?[a-z][\w:-]*(?:\s+[\w:-]+\s*=\s*(?:\"[^\"]*\"|'[^']*'|[^\s<>]+))*\s*/?>"
    r"|^[ \t]*(?:\#{1,6}[ \t]|(?:system|assistant|developer|human)[ \t]*:)",
    regex.IGNORECASE | regex.MULTILINE,
)
ADDRESS = regex.compile(
    r"\b(?:[a-z][a-z0-9+]{1,15}://|www\.|mailto:|javascript:)\S+"
    r"|\b[\w-]{1,63}\.(?:com|net|org|io|info|biz|app|xyz|ly|me|nl|in|example)\b(?:/\S*)?",
    regex.IGNORECASE,
)


def clean(text: str) -> str:
    """Remove keys, invisible characters, and markup that could pass for a prompt's own structure."""
    text = _TERMINAL_CODES.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
    # Removing one piece of markup can complete another.
    while (stripped := _STRUCTURE.sub(" ", _LINK.sub(r"\1", text))) != text:
        text = stripped
    return redact(regex.sub(r"[^\S\n]+", " ", text)).strip()


def clean_name(text: str) -> str:
    """A header, cell or file name, made fit to stand inside a sentence."""
    name = " ".join(ADDRESS.sub("[link]", clean(text[: 20 * LONGEST_NAME])).split())
    if len(name) <= LONGEST_NAME:
        return name
    # Cut within a number, 150 would read as 15.
    return regex.sub(r"\d[\d.,]*$", "", name[: LONGEST_NAME - 1]) + "…"


def frame(label: str, text: str) -> str:
    """Put text between markers. Cleaning removes their brackets, and no text can hold its own hash."""
    body = clean(text)
    tag = hashlib.sha256(f"{label}\n{body}".encode()).hexdigest()[:12]
    return f"<<<{label} {tag}>>>\n{body}\n<<<end {tag}>>>"
