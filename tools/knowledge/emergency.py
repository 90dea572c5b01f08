"""A poisoning needs a doctor, not a search."""

from state.statements import Statement, say
from tools.glossary.lookup import glossary
from tools.knowledge.clauses import Clause
from tools.spec import Request

_A_CHEMICAL = {"pesticide", "spray", "chemical", "control", "fertiliser", "fumigation"}


def emergency_notices(request: Request) -> list[Statement]:
    message, words = Clause(request.text, request.language, request.reference), glossary(request.reference)
    named = message.ids.union(*map(words.broader, message.ids))
    exposed = named & {"poisoning", "first_aid"} and (named & _A_CHEMICAL or message.pesticides)
    return [say("knowledge.poisoning", "warning")] if exposed else []
