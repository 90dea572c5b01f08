"""Tries each reader on a clause."""

from collections.abc import Callable, Sequence

from pydantic import ValidationError

from state.statements import Record
from tools.fertilizer.conversation import arguments as tools
from tools.fertilizer.parser.clause import Clause, Part, Setting, Unreadable
from tools.fertilizer.parser.readers import (
    bans,
    drops,
    facts,
    passes,
    products,
    quantities,
    questions,
    requests,
    revisions,
    strategies,
    when,
    wishes,
)
from tools.fertilizer.parser.tokens import SOFT, Token
from tools.fertilizer.wishes import Where

# In the order that the steps of one turn run.
SCHEMAS: dict[str, type[Record]] = {
    tools.UPDATE_FARM: tools.UpdateArguments,
    tools.DESCRIBE_FARM: Where,
    tools.NUTRIENT_ADVICE: tools.AdviceArguments,
    tools.FIND_FERTILIZER: tools.SearchArguments,
    tools.CHECK_PLAN: tools.CheckArguments,
    tools.MAKE_PLAN: tools.PlanArguments,
    tools.LEGAL_NORMS: tools.NormsArguments,
    tools.ACCEPT_PLAN: tools.AcceptArguments,
    tools.SHOW_PLAN: tools.ShowArguments,
}
_READERS: tuple[Callable[[Clause], list[Part]], ...] = (
    requests.read_acceptance,
    when.read_when,
    requests.read_check_request,
    drops.read_start_over,
    strategies.read_strategy,
    facts.read_year,
    facts.read_farm_name,
    facts.read_farm_flag,
    facts.read_not_applied,
    facts.read_own_advice,
    facts.read_field_facts,
    revisions.read_new_value,
    revisions.read_other_place,
    drops.read_drop,
    quantities.read_budget,
    products.read_product_facts,
    wishes.read_preference,
    quantities.read_use_first,
    passes.read_pass,
    quantities.read_dose,
    bans.read_exception,
    wishes.read_timing,
    wishes.read_method,
    wishes.read_only,
    bans.read_avoid,
    drops.read_allowance,
    requests.read_plan_request,
    questions.read_question,
)
_OF_QUESTIONS = (when.read_when, requests.read_check_request, passes.read_pass, questions.read_question)
_SMALL_TALK = SOFT | {"looks_good", "unchanged", "file", "mistake", "and", "but"}
_INTRODUCTIONS = frozenset({"wish_word", "plan", "new", "field_word"})


def read_clause(tokens: Sequence[Token], setting: Setting) -> list[Part] | None:
    """None if no reader accounts for all of it. Pleasantries give no parts."""
    kinds = {token.kind for token in tokens}
    if kinds <= _SMALL_TALK:
        return []
    for reader in _OF_QUESTIONS if Clause(tokens, setting).is_yes_or_no else _READERS:
        clause = Clause(tokens, setting)
        try:
            parts = reader(clause)
        except Unreadable:
            if clause.has("question", "why"):
                continue
            return None
        if parts and all(part.arguments.get("wishes") for part in parts):
            # A wish asks for a plan in any case.
            clause.take_all("plan")
        if parts and not clause.left and all(map(_is_valid, parts)):
            return parts
    return [] if kinds <= _SMALL_TALK | _INTRODUCTIONS and not any(token.kind == "on" for token in tokens) else None


def _is_valid(part: Part) -> bool:
    try:
        SCHEMAS[part.tool].model_validate(part.arguments)
    except ValidationError:
        return False
    return True
