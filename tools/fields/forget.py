"""`forget_memory`: erases one application, one field or everything. In doubt it asks, and erases nothing."""

from state.field_memory import FarmField
from state.memory_changes import ForgetAll, ForgetApplication, ForgetField, MemoryChange
from state.statements import say
from tools.fields.applications import latest_first
from tools.fields.arguments import Forgotten
from tools.fields.days import resolve
from tools.fields.naming import Names
from tools.fields.telling import Telling
from tools.glossary.lookup import glossary
from tools.spec import BadArguments, CannotAnswer, Request, ToolOutput


def forget_memory(asked: Forgotten, request: Request) -> ToolOutput:
    memory, names = request.field_memory, Names(request.reference, request.language)
    if asked.what == "everything":
        if asked.field or asked.product or asked.applied:
            raise BadArguments("what", "`field` or `application` when one is named", asked.what)
        return ToolOutput(statements=[say("fields.erased_all", "answer")], memory_changes=[ForgetAll(forget="all")])
    fields = names.fields(memory, asked.field) if asked.field else memory.fields
    telling = Telling(memory, glossary(request.reference))
    if asked.what == "application":
        return _forget_application(asked, fields, names, telling, request)
    if not fields:
        raise CannotAnswer(say("fields.not_found", "answer"))
    if len(fields) > 1:
        raise CannotAnswer(say("fields.which_to_erase", "question", lines=[telling.label(one) for one in fields]))
    return erase_field(fields[0], request)


def erase_field(field: FarmField, request: Request) -> ToolOutput:
    telling = Telling(request.field_memory, glossary(request.reference))
    lines = [*telling.field(field), *(telling.application(field, one) for one in field.applications)]
    return ToolOutput(
        statements=[say("fields.erased", "answer", lines=lines)], memory_changes=[ForgetField(field=field.name)]
    )


def _forget_application(
    asked: Forgotten, fields: list[FarmField], names: Names, telling: Telling, request: Request
) -> ToolOutput:
    found = [
        (field, one)
        for field, one in latest_first(fields)
        if not asked.product or names.product_key(one.product) == names.product_key(asked.product)
        if not asked.applied or (one.applied_on and one.applied_on == resolve(asked.applied, request.today))
    ][: 1 if asked.latest else None]
    lines = [telling.application(*pair) for pair in found]
    if not found:
        raise CannotAnswer(say("fields.not_found", "answer"))
    if any(line != lines[0] for line in lines):
        raise CannotAnswer(say("fields.which_to_erase", "question", lines=lines))
    return erase_application(found[0][1].id, request)


def erase_application(application_id: str, request: Request) -> ToolOutput:
    telling = Telling(request.field_memory, glossary(request.reference))
    lines = [telling.application(*pair) for pair in latest_first(telling.memory.fields) if pair[1].id == application_id]
    if not lines:
        raise CannotAnswer(say("fields.not_found", "answer"))
    changes: list[MemoryChange] = [ForgetApplication(application_id=application_id)]
    return ToolOutput(statements=[say("fields.erased", "answer", lines=lines)], memory_changes=changes)
