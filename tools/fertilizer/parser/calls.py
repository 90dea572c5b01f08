"""Gathers a reading's parts into one call for each tool."""

from tools.fertilizer.conversation.arguments import (
    ACCEPT_PLAN,
    CHECK_PLAN,
    DESCRIBE_FARM,
    MAKE_PLAN,
    SHOW_PLAN,
    UPDATE_FARM,
)
from tools.fertilizer.parser.clause import Arguments, Clause, Part, Setting
from tools.fertilizer.parser.message import Reading
from tools.fertilizer.parser.reading import SCHEMAS
from tools.fertilizer.parser.scene import Scene

_OPPOSITES = {"strategies": "drop_strategies", "drop_strategies": "strategies"}
_FACTUAL = {"sand", "soil", "soil_test", "field_flag", "farm_flag", "area", "done"}


def gather_calls(reading: Reading, scene: Scene) -> dict[str, Arguments]:
    """In the order that they run. Whatever no call can hold is in exactly one call's `not_understood`."""
    calls: dict[str, Arguments] = {}
    unread = list(reading.unread)
    for part in reading.parts:
        if not _merge(calls, part):
            unread.append(part.words)
    if not calls and (place := _bare_place(reading, scene)):
        return {SHOW_PLAN if scene.has_plan else DESCRIBE_FARM: place}
    if MAKE_PLAN in calls and calls.get(CHECK_PLAN) == {} and not scene.has_plan_file:
        # Every plan that is made is checked.
        del calls[CHECK_PLAN]
    if UPDATE_FARM in calls and scene.has_plan and CHECK_PLAN not in calls:
        calls.setdefault(MAKE_PLAN, {})
    if MAKE_PLAN in calls and (organic := calls.get(UPDATE_FARM, {}).get("organic")) is not None:
        _merge(calls, Part(MAKE_PLAN, {"strategies" if organic else "drop_strategies": ["organic"]}))
    if ACCEPT_PLAN in calls and (unread or calls.keys() & {UPDATE_FARM, MAKE_PLAN, CHECK_PLAN}):
        # Nobody accepts a plan that they have not seen.
        del calls[ACCEPT_PLAN]
        unread += [part.words for part in reading.parts if part.tool == ACCEPT_PLAN]
    if unread:
        calls.setdefault(_bearer(calls, reading, scene), {})["not_understood"] = list(dict.fromkeys(unread))
    if not calls:
        calls[SHOW_PLAN if scene.has_plan else CHECK_PLAN if scene.has_plan_file else DESCRIBE_FARM] = {}
    # An update that only hands words back ends the turn, so the questions beside it go first.
    hands_back = calls.get(UPDATE_FARM, {}).keys() == {"not_understood"}
    return {
        tool: SCHEMAS[tool].model_validate(calls[tool]).model_dump(mode="json", exclude_defaults=True)
        for tool in sorted(SCHEMAS, key=lambda tool: hands_back and tool == UPDATE_FARM)
        if tool in calls
    }


def _merge(calls: dict[str, Arguments], part: Part) -> bool:
    """Lists add up, and of two facts the later holds. A tool that shows one thing cannot take a second."""
    call = calls.setdefault(part.tool, {})
    given = {key: value for key, value in part.arguments.items() if value is not None}
    if any(key in call and call[key] != given[key] for key in ("topic", "nutrient") if key in given):
        return False
    for key, value in given.items():
        if key in _OPPOSITES:
            call[_OPPOSITES[key]] = [name for name in call.get(_OPPOSITES[key], []) if name not in value]
        held = call.get(key, [])
        call[key] = held + [one for one in value if one not in held] if isinstance(value, list) else value
    return True


def _bare_place(reading: Reading, scene: Scene) -> Arguments:
    """A message such as "en perceel 4?"."""
    clause = Clause(reading.tokens, Setting(scene))
    where = clause.take_where()
    clause.take_all("and", "stop", "question_mark")
    return {} if clause.left or clause.has("also", "use", "modal") else where


def _bearer(calls: dict[str, Arguments], reading: Reading, scene: Scene) -> str:
    """With only questions beside it, an update that changes nothing carries what was not understood."""
    taken = next((tool for tool in (MAKE_PLAN, CHECK_PLAN, UPDATE_FARM) if tool in calls), None)
    states_fact = any(token.kind in _FACTUAL for token in reading.tokens)
    asks = any(token.kind in ("question", "why", "show") for token in reading.tokens[:1])
    return taken or (UPDATE_FARM if calls or states_fact or (asks and not scene.has_plan) else MAKE_PLAN)
