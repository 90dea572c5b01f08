"""One plan against another."""

from pydantic import BaseModel, Field

from state.statements import Fact
from tools.fertilizer.documents.contents import Contents
from tools.fertilizer.documents.words import Words, capital, field_title
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.telling.changes import differences, field_changes
from tools.fertilizer.telling.plan import pass_named
from tools.fertilizer.verifier.verdict import Verdict


class ChangedTotal(BaseModel):
    name: str
    unit: str
    was: str
    now: str
    change: str = Field(description="Empty if there is none.")


class ChangedField(BaseModel):
    id: str
    title: str
    removed: list[str]
    added: list[str]


class Changes(BaseModel):
    terms_removed: list[str] = Field(description="Strategies and wishes.")
    terms_added: list[str]
    totals: list[ChangedTotal]
    fields: list[ChangedField]
    fields_unchanged: int
    fields_gone: list[str] = Field(description="Those that are no longer part of the farm.")


def changes(before: Dossier, earlier: Verdict, after: Contents, words: Words) -> Changes:
    old, new = _terms(before, words), _terms(after.dossier, words)
    fields = [
        ChangedField(
            id=field.id,
            title=field_title(field),
            removed=[words.said(pass_named(before.farm, one)) for one in gone],
            added=[words.said(pass_named(after.farm, one)) for one in come],
        )
        for field, gone, come in field_changes(before, after.dossier)
    ]
    remaining = after.farm.fields_by_id
    return Changes(
        terms_removed=[one for one in old if one not in new],
        terms_added=[one for one in new if one not in old],
        totals=[
            ChangedTotal(
                name=capital(words.said(what)),
                unit=now.unit,
                was=_bare(was, words),
                now=_bare(now, words),
                change=_bare(change, words) if change.value else "",
            )
            for what, was, now, change in differences(before, earlier, after.dossier, after.verdict)
        ],
        fields=fields,
        fields_unchanged=len(after.farm.fields) - len(fields),
        fields_gone=[field_title(one) for one in before.farm.fields if one.id not in remaining],
    )


def _bare(fact: Fact, words: Words) -> str:
    return words.value(fact.model_copy(update={"unit": ""}))


def wishes(dossier: Dossier, words: Words) -> list[str]:
    """Without their numbers."""
    return [capital(words.said(one.phrases["wish"][0])) for one in dossier.wishes_read_back]


def _terms(dossier: Dossier, words: Words) -> list[str]:
    return [*(capital(words.name_of("strategy", one)) for one in dossier.strategies), *wishes(dossier, words)]
