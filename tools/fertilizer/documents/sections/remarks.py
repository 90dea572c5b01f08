"""The plan in sentences: why it is as it is, what to watch, and what was not checked."""

from collections import defaultdict
from collections.abc import Iterator

from reportlab.platypus import Flowable

from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.contents import Contents
from tools.fertilizer.documents.typesetting import paragraph
from tools.fertilizer.documents.words import Words, capital
from tools.fertilizer.notices import grouped
from tools.fertilizer.verifier.verdict import Notice

_UNCHECKED_CODE = "field_conditions"
_TOPIC_OF_SOURCE = {"default": "data"} | dict.fromkeys(("advice", "practice", "balance", "farm", "planner"), "farming")


def reasons(contents: Contents, words: Words) -> Iterator[Flowable]:
    parts = contents.reasons(words)
    if parts:
        yield from look.section(words("reasons"), 3)
    for title, sentences in parts.items():
        yield from look.subsection(title)
        # Wishes come with their numbers.
        yield from (paragraph(one, look.BODY if title == words("wishes") else look.BULLET) for one in sentences)


def warnings(contents: Contents, words: Words) -> Iterator[Flowable]:
    topics: dict[str, dict[str, list[Notice]]] = {topic: defaultdict(list) for topic in ("law", "data", "farming")}
    for one in contents.verdict.warnings:
        if one.code != _UNCHECKED_CODE:
            topics[_TOPIC_OF_SOURCE.get(one.source, "law")][one.source].append(one)
    if not any(topics.values()):
        return
    yield from look.section(words("warnings"), 5)
    yield paragraph(words("warnings.text"))
    for topic, by_source in topics.items():
        if by_source:
            yield from look.subsection(words(f"warnings.{topic}"))
        for notices in by_source.values():
            for said in grouped(contents.farm, notices):
                yield paragraph(capital(words.said(said)), look.BULLET)
            yield paragraph(words("source_note", source=notices[0].source_named), look.SOURCE)


def unchecked(contents: Contents, words: Words) -> Iterator[Flowable]:
    yield from look.section(words("unchecked"), 6)
    conditions = [words.said(one.said) for one in contents.verdict.warnings if one.code == _UNCHECKED_CODE]
    for text in (*conditions, *(words(f"unchecked.{topic}") for topic in ("rules", "data", "duty"))):
        yield paragraph(text, look.BULLET)
