"""What the console's controls ask of the graph: a typed call, and the same in words for the conversation.

If the call raises a question, the answer is read together with those words. So they must mean just what the call does.
"""

from collections.abc import Sequence
from typing import NamedTuple

from state.errors import InputRefused
from state.records import Call
from state.statements import Record, count, phrase
from tools.fertilizer.catalogue import product_name
from tools.fertilizer.conversation.arguments import (
    ACCEPT_PLAN,
    CHECK_PLAN,
    MAKE_PLAN,
    AcceptArguments,
    CheckArguments,
    PlanArguments,
)
from tools.fertilizer.conversation.rate_edits import EditedPlan
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.quantities import rate
from tools.fertilizer.verifier.verdict import Wording

_MOST_EDITS_SPELLED_OUT = 10


class Asked(NamedTuple):
    text: str
    call: Call


def new_plan(word: Wording) -> Asked:
    return Asked(word(phrase("fertilizer.form.make")), Call(tool=MAKE_PLAN))


def revision(last: Dossier, changes: PlanArguments, word: Wording) -> Asked:
    if unknown := [number for number in changes.drop_wishes if not 1 <= number <= len(last.wishes)]:
        raise InputRefused(f"The plan has no wish {unknown[0]}.")
    if both := [one for one in changes.strategies if one in changes.drop_strategies]:
        raise InputRefused(f"The strategy {both[0]} cannot be switched both on and off.")
    sentences = [
        *(phrase(f"fertilizer.form.on.{one}") for one in changes.strategies),
        *(phrase(f"fertilizer.form.off.{one}") for one in changes.drop_strategies),
        *(phrase("fertilizer.form.drop_wish", number=count(one, "wish")) for one in changes.drop_wishes),
    ]
    return _asked([*map(word, sentences or [phrase("fertilizer.form.again")])], MAKE_PLAN, changes)


def keeping(edited: EditedPlan, word: Wording) -> Asked:
    farm, lines = edited.dossier.farm, []
    for one in edited.changed[:_MOST_EDITS_SPELLED_OUT]:
        product, field = farm.products_by_id[one.product], farm.fields_by_id[one.field]
        given, name = rate(product, one.amount_kg_ha, "rate"), product_name(product)
        lines.append(phrase("fertilizer.form.edit", field=field.label, date=one.date, rate=given, product=name))
    if more := len(edited.changed) - len(lines):
        lines.append(phrase("fertilizer.told.more", more=count(more, "edits")))
    arguments = CheckArguments(applications=edited.passes, on_top_of_last_plan=True)
    return _asked([word(phrase("fertilizer.form.edits", lines=lines))], CHECK_PLAN, arguments)


def acceptance(plan_id: str, word: Wording) -> Asked:
    return _asked([word(phrase("fertilizer.form.accept", id=plan_id))], ACCEPT_PLAN, AcceptArguments(plan=plan_id))


def _asked(sentences: Sequence[str], tool: str, arguments: Record) -> Asked:
    return Asked(" ".join(sentences), Call(tool=tool, arguments=arguments.model_dump(exclude_defaults=True)))
