"""Hands a case to a field officer, with what they need to take it up."""

from state.field_memory import FarmField, FieldMemory
from state.records import HANDED_OVER, Finding
from state.statements import say
from state.untrusted import clean
from tools.irrigation.conversation.output import ADVISE
from tools.outreach.conversation.arguments import Handover
from tools.outreach.conversation.contents import last_answer
from tools.spec import Request, ToolOutput


def hand_to_officer(arguments: Handover, request: Request) -> ToolOutput:
    """The findings are for the officer alone. The statement is what an approval without words of their own sends."""
    case = {
        "reason": " ".join(clean(arguments.reason).split()),
        "farm": _farm(request.field_memory),
        "advice so far": _advice_so_far(request),
    }
    findings = [Finding(code=HANDED_OVER, subject=f"{part}: {text}", about="review") for part, text in case.items()]
    return ToolOutput(statements=[say("core.officer_has_read", "answer")], findings=findings)


def _farm(memory: FieldMemory) -> str:
    facts = [memory.district or memory.region, memory.pump_l_per_s and f"pump {memory.pump_l_per_s:g} l/s"]
    return "; ".join(filter(None, [*map(_field, memory.fields), *(str(one) for one in facts if one)])) or "nothing told"


def _field(field: FarmField) -> str:
    facts = [
        *dict.fromkeys((field.name, field.crop)),
        field.area_ha and f"{field.area_ha:.2f} ha",
        field.sown_on and f"sown {field.sown_on}",
        field.soil,
        field.irrigation_method,
        field.irrigated_on and f"last irrigated {field.irrigated_on}",
    ]
    return ", ".join(str(one) for one in facts if one)


def _advice_so_far(request: Request) -> str:
    if any((one.call.tool, one.outcome) == (ADVISE, "done") for one in request.results):
        return "as in the held reply, and given to the farmer unless this request has another reason too"
    turn = last_answer(request)
    return f"{turn.day}, “{' '.join(turn.reply.answer.split())[:600]}”" if turn else "none"
