"""`doctor`: checks this installation, with one small real call to each configured model."""

import time
from typing import TYPE_CHECKING, NamedTuple

import typer

from headland.commands.output import AsJson, print_json, print_text
from state.errors import DatabaseUnavailable, InputRefused

if TYPE_CHECKING:
    from state.settings import ModelName, Settings

_CREDENTIALS = {
    "bedrock": "Set AWS_REGION and AWS credentials, and check that the account may use this model in that region.",
    "gemini": "Set GOOGLE_API_KEY, and check the model's id.",
    "openai": "Set HEADLAND_MODEL_URL (usually ending in /v1), and OPENAI_API_KEY if the server wants one.",
}
_ADVICE = {
    "throttled": "The provider is limiting requests; check your quota.",
    "timeout": "Raise HEADLAND_MODEL_TIMEOUT_S for a slow model.",
    "unavailable": "Check the network, and HEADLAND_MODEL_URL if you set it.",
    "truncated": "Raise HEADLAND_MODEL_REPLY_TOKENS.",
    "malformed": "This model did not keep to a JSON schema; choose another.",
    "blocked": "A content filter stopped a harmless request; check the provider's guardrails.",
}


class Checked(NamedTuple):
    name: str
    ok: bool
    detail: str


def doctor(as_json: AsJson = False) -> None:
    """Check the settings, the store, and each role's model with one small real call."""
    from state.settings import load_settings

    try:
        settings = load_settings()
    except InputRefused as refusal:
        checks = [Checked("settings", False, str(refusal))]
    else:
        limits = ", ".join(f"{limit:g} {currency}".strip(" *") for currency, limit in settings.cost_threshold.items())
        about = f"an officer checks inputs above {limits} per ha; fallback is {'on' if settings.fallback else 'off'}"
        checks = [Checked("settings", True, about), _check_store(settings), *_check_roles(settings)]
    healthy = all(check.ok for check in checks)
    if as_json:
        print_json({"ok": healthy, "checks": [check._asdict() for check in checks]})
    else:
        print_text("\n".join(f"{'ok  ' if check.ok else 'FAIL'} {check.name}: {check.detail}" for check in checks))
    raise typer.Exit(int(not healthy))


def _check_store(settings: "Settings") -> Checked:
    from sqlalchemy.exc import SQLAlchemyError

    from state.store import Store

    try:
        database = Store.open(settings).database
        integrity = database.integrity()
    except (InputRefused, DatabaseUnavailable, SQLAlchemyError) as error:
        return Checked("store", False, str(error).splitlines()[0])
    about = f"{database.location}, version {database.version()}, integrity {integrity}"
    return Checked("store", integrity == "ok", about)


def _check_roles(settings: "Settings") -> list[Checked]:
    from state.settings import ROLES

    names = {role: settings.model_for(role) for role in ROLES}
    probed = {name: _probe(name, settings) for name in set(names.values()) if name}
    checks = [Checked(role, *probed[name]) if name else Checked(role, True, "built in") for role, name in names.items()]
    if names["writer"] and names["judge"] in (None, names["writer"]):
        weakness = "The writer judges its own prose" if names["judge"] else "The built-in judge cannot follow prose"
        checks.append(Checked("advice", True, f"{weakness}; set HEADLAND_JUDGE_MODEL to another model."))
    return checks


def _probe(name: "ModelName", settings: "Settings") -> tuple[bool, str]:
    from nodes.roles.gateway import Consultation, Gateway, ModelFailure
    from nodes.roles.judge import Judgement
    from prompts.render import render_prompt
    from state.records import Budget

    greeting = {"message": "Hello", "history": [], "statements": [], "reply": "Hello. What would you like to know?"}
    asked = Consultation(render_prompt("judge", language="English", status="needs_input", **greeting), Judgement)
    budget = Budget(max_tool_calls=0, max_tokens=10 * settings.model_reply_tokens + 10_000)
    started_s = time.perf_counter()
    try:
        Gateway(settings.model_copy(update={"model_attempts": 1})).ask(name, asked, budget, lambda *_, **__: None)
    except ModelFailure as failure:
        return False, f"{name}: {failure}. {_ADVICE.get(failure.fault, _CREDENTIALS[name.provider])}"
    return True, f"{name} answered in {time.perf_counter() - started_s:.1f} s, using {budget.tokens} tokens"
