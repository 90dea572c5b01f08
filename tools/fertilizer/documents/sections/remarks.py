"""The plan in sentences: why it is as it is, what to watch, and what was not checked."""

from collections.abc import Iterator

from reportlab.platypus import Flowable

from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.contents import Contents
from tools.fertilizer.documents.reservations import not_checked, warnings_by_topic
from tools.fertilizer.documents.typesetting import paragraph
from tools.fertilizer.documents.words import Words


def reasons(contents: Contents, words: Words) -> Iterator[Flowable]:
    parts = contents.reasons(words)
    if parts:
        yield from look.section(words("reasons"), 3)
    for title, sentences in parts.items():
        yield from look.subsection(title)
        # Wishes come with their numbers.
        yield from (paragraph(one, look.BODY if title == words("wishes") else look.BULLET) for one in sentences)


def warnings(contents: Contents, words: Words) -> Iterator[Flowable]:
    if not (topics := warnings_by_topic(contents.farm, contents.verdict.warnings, words)):
        return
    yield from look.section(words("warnings"), 5)
    yield paragraph(words("warnings.text"))
    for topic, groups in topics.items():
        yield from look.subsection(words(f"warnings.{topic}"))
        for group in groups:
            yield from (paragraph(one, look.BULLET) for one in group.sentences)
            yield paragraph(group.source, look.SOURCE)


def unchecked(contents: Contents, words: Words) -> Iterator[Flowable]:
    yield from look.section(words("unchecked"), 6)
    yield from (paragraph(text, look.BULLET) for text in not_checked(contents.verdict, words))
