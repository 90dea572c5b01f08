"""A stand-in for a model that does as it is told, knowing only the request that it gets.

It shares no code with the built-in roles, so a conversation works only if the prompts carry all that it takes. It
reads plain English of a few forms, which is enough to exercise the model path and says nothing of a real model's skill.
"""

import json
import re
from typing import Any

from evals.loopback.diligent_campaigns import campaign_arguments, campaign_steps
from evals.loopback.diligent_fields import field_arguments, field_steps
from evals.loopback.diligent_irrigation import irrigation_arguments, irrigation_steps
from evals.loopback.diligent_outreach import outreach_arguments, outreach_steps
from evals.loopback.diligent_plans import plan_arguments, plan_steps
from evals.loopback.diligent_research import label_arguments, research_answer, research_steps
from evals.loopback.request import ModelRequest
from evals.loopback.wire import Completion

_NUMBER = r"(\d+(?:\.\d+)?)"
_SMALL_TALK = {"help": "what can you do", "thanks": "^thank", "greeting": "^(hi|hello)$"}
_OPENINGS = {
    "English": "This is what the data shows for your question.",
    "Dutch": "Dit is wat de gegevens over uw vraag laten zien.",
    "Hindi, in Devanagari": "आपके सवाल पर आँकड़े यह बताते हैं।",
    "Hindi, in Latin": "Aapke sawal par data yeh batata hai.",
    "Marathi": "तुमच्या प्रश्नाबद्दल माहिती अशी आहे.",
    "Telugu": "మీ ప్రశ్న గురించి సమాచారం ఇది.",
    "Tamil": "உங்கள் கேள்வி பற்றிய தகவல் இது.",
    "Kannada": "ನಿಮ್ಮ ಪ್ರಶ್ನೆಯ ಬಗ್ಗೆ ಮಾಹಿತಿ ಇದು.",
}


def diligent(request: ModelRequest) -> Completion:
    roles = {"planner": _plan, "executor": _fill, "researcher": research_answer, "writer": _write, "judge": _judge}
    return Completion({"reasoning": f"As the {request.role}, I followed the request."} | roles[request.role](request))


def _said(request: ModelRequest) -> str:
    """The message first, then those that it answers."""
    return " ".join([*request.framed("message"), *reversed(request.framed("open_message"))]).lower()


def _last_calls(request: ModelRequest) -> dict[str, dict[str, Any]]:
    return {call["tool"]: call["arguments"] for call in map(json.loads, request.framed("last_call"))}


def _plan(request: ModelRequest) -> dict[str, Any]:
    said, message = _said(request), request.framed("message")[0].lower()
    wants_officer = "officer" in message
    if steps := campaign_steps(request, said):
        return {"job": "campaign", "steps": steps}
    if steps := irrigation_steps(request, said) + outreach_steps(request, said):
        return {"job": "irrigation", "steps": steps}
    if steps := plan_steps(request, said):
        return {"job": "fertilizer_plan", "steps": steps, "wants_officer": wants_officer}
    if steps := field_steps(request, said) + research_steps(request, message):
        return {"job": "research", "steps": steps, "wants_officer": wants_officer}
    cues = {
        "compare_responses": "responds most",
        "best_rate": "optimum|profitable",
        "summarise_yield": "which site|which year",
        "yield_what_if": "yield",
    }
    tool = next((tool for tool, cue in cues.items() if re.search(cue, said)), None)
    if not tool and re.match(r"(and|en|aur|और) ", message):
        tool = next(reversed(_last_calls(request)), None)
    if not tool or f"`{tool}`" not in request.system:
        talk = next((kind for kind, cue in _SMALL_TALK.items() if re.search(cue, message)), "none")
        return {"job": "out_of_scope", "wants_officer": wants_officer, "small_talk": talk}
    steps = [{"tool": "scout_trial", "goal": "Find the crop and the columns."}, {"tool": tool, "goal": "Answer."}]
    return {"job": "yield_what_if", "steps": steps, "wants_officer": wants_officer}


def _fill(request: ModelRequest) -> dict[str, Any]:
    said, tool = _said(request), request.schema_name
    of_water = (campaign_arguments, irrigation_arguments, outreach_arguments)
    for read in (*of_water, plan_arguments, label_arguments, field_arguments):
        if (arguments := read(request, said)) is not None:
            return {"arguments": arguments}
    follows_up = re.match(r"(and|en|aur|और) ", said)
    arguments = _last_calls(request).get(tool, {}) if follows_up else {}
    outline = "\n".join(request.framed("file"))
    if tool == "scout_trial":
        crops = re.findall(r'"([^"]+)"', "".join(re.findall(r": crop; values (.*)", outline)))
        named = sorted((said.index(crop.split()[-1]), crop) for crop in crops if crop.split()[-1] in said)
        factors = re.findall(r'- "([^"]+)": factor', outline)
        asked = [
            name
            for name in factors
            if {"ph", "nitrogen"} & set(re.findall("[a-z]+", name.lower())) & set(re.findall("[a-z]+", said))
        ]
        return {
            "arguments": arguments
            | ({"crop": named[0][1]} if named else {})
            | ({"factors": [{"name": name} for name in asked]} if asked else {})
        }
    arguments["dataset"] = json.loads(request.framed("result")[-1])["id"]
    if tool == "summarise_yield":
        arguments["by"] = re.findall(r"which (site|year)", said) or arguments["by"]
    elif tool == "compare_responses":
        arguments["by"] = re.findall(r"which (\w+)", said)[0]
    elif tool == "best_rate":
        arguments["goal"] = "profit"
        for name, per in (("input_price", "kg"), ("crop_price", "t")):
            if price := re.search(rf"€{_NUMBER} per {per}", said):
                arguments[name] = {"amount": float(price[1]), "per": per, "currency": "EUR"}
    else:
        move = arguments.setdefault("moves", [{}])[0]
        if present := re.search(rf"from {_NUMBER}", said):
            move["present"] = float(present[1])
        if target := re.search(rf"(?:to|at) {_NUMBER}", said):
            move["to"] = [float(target[1])]
    return {"arguments": arguments}


def _write(request: ModelRequest) -> dict[str, Any]:
    language = re.findall(r"^Language: (.*)", request.task, re.MULTILINE)[0]
    opening = next(text for name, text in _OPENINGS.items() if language.startswith(name))
    if request.schema_name == "SegmentDraft":
        forms = re.findall(r"^Forms: (.*)", request.task, re.MULTILINE)[0].split(", ")
        return {"wordings": [{"form": form, "opening": opening} for form in forms]}
    required = re.findall(r"^(s\d+) \(\w+, required\)", request.task, re.MULTILINE)
    return {"text": "\n".join([opening, *(f"[[{statement}]]" for statement in required)])}


def _judge(request: ModelRequest) -> dict[str, Any]:
    text = request.framed("reply")[0]
    for statement in request.framed("statement"):
        text = text.replace(statement, "")
    fault = {"check": "agrees_with_statements", "blame": "wording", "detail": "promises what the range does not"}
    return {"faults": [fault] if re.search(r"\b(sure|certain)", text) else []}
