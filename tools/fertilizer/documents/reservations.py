"""What to watch and what was not checked, for the PDF and the console."""

from collections import defaultdict
from collections.abc import Sequence

from pydantic import BaseModel

from tools.fertilizer.documents.words import Words, capital
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.notices import grouped
from tools.fertilizer.verifier.verdict import Notice, Verdict

_UNCHECKED_CODE = "field_conditions"
_TOPIC_OF_SOURCE = {"default": "data"} | dict.fromkeys(("advice", "practice", "balance", "farm", "planner"), "farming")


class Sourced(BaseModel):
    sentences: list[str]
    source: str


def warnings_by_topic(farm: Farm, warnings: Sequence[Notice], words: Words) -> dict[str, list[Sourced]]:
    """Those of the topics law, data and farming that have any."""
    topics: dict[str, list[Notice]] = {topic: [] for topic in ("law", "data", "farming")}
    for one in warnings:
        if one.code != _UNCHECKED_CODE:
            topics[_TOPIC_OF_SOURCE.get(one.source, "law")].append(one)
    return {topic: by_source(farm, notices, words) for topic, notices in topics.items() if notices}


def by_source(farm: Farm, notices: Sequence[Notice], words: Words) -> list[Sourced]:
    found = defaultdict(list)
    for one in notices:
        found[one.source].append(one)
    return [
        Sourced(
            sentences=[capital(words.said(said)) for said in grouped(farm, alike)],
            source=words("source_note", source=alike[0].source_named),
        )
        for alike in found.values()
    ]


def not_checked(verdict: Verdict, words: Words) -> list[str]:
    conditions = [words.said(one.said) for one in verdict.warnings if one.code == _UNCHECKED_CODE]
    return [*conditions, *(words(f"unchecked.{topic}") for topic in ("rules", "data", "duty"))]
