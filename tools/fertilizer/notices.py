"""Violations and warnings as sentences, with one sentence for what many fields share."""

from collections import defaultdict
from collections.abc import Sequence

from state.statements import Phrase, phrase
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.quantities import field_names
from tools.fertilizer.verifier.verdict import Notice


def sentence(farm: Farm, notice: Notice) -> Phrase:
    return grouped(farm, [notice])[0]


def with_source(farm: Farm, notice: Notice) -> Phrase:
    return phrase("fertilizer.notice.with_source", said=sentence(farm, notice), source=notice.source_named)


def grouped(farm: Farm, notices: Sequence[Notice]) -> list[Phrase]:
    """Where the figures differ between fields, the field that is furthest off speaks for the rest."""
    fields, groups = farm.fields_by_id, defaultdict(list)
    for place, notice in enumerate(notices):
        kind = notice.said.model_dump_json() if notice.difference is None else notice.said.key
        groups[(kind, notice.nutrient, notice.product) if notice.field else place].append(notice)
    sentences = []
    for group in groups.values():
        worst = max(group, key=lambda one: abs(one.difference or 0))
        if not worst.field:
            sentences.append(worst.said)
            continue
        alike = dict.fromkeys(str(one.field) for one in group if (one.limit, one.actual) == (worst.limit, worst.actual))
        others = dict.fromkeys(str(one.field) for one in group if one.field not in alike)
        slots = {"fields": field_names([fields[one] for one in alike]), "said": worst.said}
        if others:
            slots["others"] = field_names([fields[one] for one in others])
        sentences.append(phrase("fertilizer.notice.and_others" if others else "fertilizer.notice.on_fields", **slots))
    return sentences
