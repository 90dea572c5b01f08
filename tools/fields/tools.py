"""Field memory's tools, for a job to list. Each is an aside: a follow-up still builds on the question before it."""

from typing import Any

from tools.fields.arguments import Forgotten, Shown, Told
from tools.fields.forget import forget_memory
from tools.fields.remember import remember_farm
from tools.fields.show import show_memory
from tools.spec import Tool, ToolOutput

REMEMBER: Tool[Told, ToolOutput] = Tool(
    "remember_farm",
    "Keeps or corrects what the user states of their own farm, for this and later conversations: state or district, "
    "fields, crops, areas, sowing dates, what they have sprayed or applied, sprayer size, soil, irrigation method, "
    "last irrigation, pump flow, coordinates, rain, a probe's reading, and the language that they want answers in. "
    "It reads back what it kept. Not for questions, plans or other people's farms.",
    Told,
    ToolOutput,
    remember_farm,
    remembered=False,
)
SHOW: Tool[Shown, ToolOutput] = Tool(
    "show_memory",
    "Tells the user what field memory holds of them, or of one field: also for “when did I sow?” and "
    "“what have I sprayed?”.",
    Shown,
    ToolOutput,
    show_memory,
    remembered=False,
)
FORGET: Tool[Forgotten, ToolOutput] = Tool(
    "forget_memory",
    "Erases one application, one field or everything from field memory, for good. Only when the user plainly asks for "
    "that, or says that a remembered application never happened. “Forget it” is no such request.",
    Forgotten,
    ToolOutput,
    forget_memory,
    remembered=False,
)
TOOLS: list[Tool[Any, Any]] = [REMEMBER, SHOW, FORGET]
