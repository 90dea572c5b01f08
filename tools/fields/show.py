"""`show_memory`: all that is kept of a farmer, or one field of it."""

from state.field_memory import FieldMemory
from state.statements import say
from tools.fields.arguments import Shown
from tools.fields.naming import Names
from tools.fields.telling import Telling, uses_bigha
from tools.glossary.lookup import glossary
from tools.spec import Request, ToolOutput


def show_memory(asked: Shown, request: Request) -> ToolOutput:
    memory = request.field_memory
    fields = Names(request.reference, request.language).fields(memory, asked.field) if asked.field else memory.fields
    telling = Telling(FieldMemory() if asked.field and fields else memory, glossary(request.reference))
    statements = [say("fields.not_found", "answer")] if asked.field and not fields else []
    fields = fields or memory.fields
    if not memory.outline():
        statements = [say("fields.nothing_kept", "answer")]
    if lines := telling.everything(fields):
        statements.append(say("fields.kept", "answer", lines=lines))
    if memory.bigha_kind or memory.bighas_per_acre or any(map(uses_bigha, fields)):
        statements.append(Telling(memory, telling.known).bigha())
    return ToolOutput(statements=statements)
