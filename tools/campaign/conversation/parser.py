"""How the built-in roles read a message about a campaign."""

import re
from functools import cache
from pathlib import Path
from typing import Any

import regex
import yaml

from state.records import Step
from tools.campaign.conversation.arguments import START, STATUS
from tools.campaign.roster.outline import ROSTER_KIND
from tools.fields.days import MONTHS, WEEKDAYS
from tools.glossary.lookup import glossary
from tools.irrigation.weather.districts import locate
from tools.language.phrases import any_of
from tools.language.words import fold, has_phrase, words
from tools.spec import Request

_QUOTED = r"[\"“'‘]([^\"”'’]+)[\"”'’]"
_NAMED = re.compile(
    rf"(?:\bnamed|\bcalled|\b(?:call|name) it|\bgenaamd|\bde naam|\bnaam|नाम|नाव)\s+(?:{_QUOTED}|(\S*[^\s.,;?!।]))"
    rf"|\bcampa(?:ig|g)ne?\s+(?:{_QUOTED}|(\w+[-_]\S*\w))",
    re.IGNORECASE,
)
_ISO_DATE = re.compile(r"(?<![\w-])(\d{4})-(\d\d)-(\d\d)\b")
_SPOKEN_DATE = re.compile(rf"\b(\d\d?)(?:st|nd|rd|th)? ({'|'.join(MONTHS)})(?: (\d{{4}}))?")
_LONGEST_BARE_ANSWER_WORDS = 6
_EXCEPTED_WORDS = 3


class CampaignParser:
    def affinity(self, request: Request) -> float:
        own = [file for file in request.files if not file.sample]
        has_roster = any(file.kind == ROSTER_KIND for file in own)
        is_short = len(request.text.split()) <= _LONGEST_BARE_ANSWER_WORDS
        if request.memory.latest and request.memory.asked_for and is_short and "?" not in request.text:
            return 0.9 if has_roster or request.memory.asked_for != "roster" else 0.3
        if request.memory.latest and _has("status", request.text):
            return 0.7 if is_short else 0.3
        return 0.15 * has_roster + 0.1 * request.memory.latest

    def steps(self, request: Request) -> list[Step]:
        text = _NAMED.sub(" ", _messages(request)[-1])
        if _has("halt", request.text) or (_has("status", text) and not _has("start", text)):
            return [Step(tool=STATUS, goal="Tell how far the campaign has come.")]
        return [Step(tool=START, goal="Queue irrigation advice for the roster.")]

    def arguments(self, tool: str, request: Request) -> dict[str, Any]:
        found: dict[str, Any] = {}
        # A later message corrects an earlier one, part by part.
        for text in reversed(_messages(request)):
            said = _name(text) | (_choices(_NAMED.sub(" ", text), request) if tool == START else {})
            if text == request.text and request.memory.asked_for == "selection":
                found = {part: found[part] for part in found if part not in ("crops", "districts", "leave_out")}
            found |= said
        if request.memory.asked_for == "name" and len(request.text.split()) == 1:
            found["name"] = request.text.strip("\"“”'.")
        return found


def _messages(request: Request) -> list[str]:
    """This one, then those that it answers, unless it is a new request."""
    is_new = _has("start", request.text) or _has("status", _NAMED.sub(" ", request.text))
    answers = request.memory.asked_for and not is_new
    return [request.text, *(one.text for one in reversed(request.memory.open_messages) if answers)]


def _name(text: str) -> dict[str, Any]:
    found = list(_NAMED.finditer(text))
    return {"name": next(filter(None, found[-1].groups()))} if found else {}


def _choices(text: str, request: Request) -> dict[str, Any]:
    rosters = [file for file in request.files if file.kind == ROSTER_KIND]
    chosen = next((file.name for file in rosters if file.name in text), "")
    for file in request.files:
        text = text.replace(file.name, " ")
    kept, excepted = _split_exceptions(fold(text))
    crops, districts = _crops_and_districts(kept, request)
    found = {
        "roster": chosen,
        "crops": crops,
        "districts": districts,
        "leave_out": [name for names in _crops_and_districts(excepted, request) for name in names],
        "only_sensitive_stages": _has("sensitive", kept),
        "day": _day(fold(text)),
    }
    return {part: value for part, value in found.items() if value}


def _split_exceptions(text: str) -> tuple[str, str]:
    if cue := _cue("except_before").search(text):
        return text[: cue.start()], text[cue.end() :]
    if cue := _cue("except_after").search(text):
        before = text[: cue.start()].split()
        return " ".join([*before[:-_EXCEPTED_WORDS], text[cue.end() :]]), " ".join(before[-_EXCEPTED_WORDS:])
    return text, ""


def _crops_and_districts(text: str, request: Request) -> tuple[list[str], list[str]]:
    """Also those that the roster lacks, so that the tool can say so."""
    mentions = glossary(request.reference).find(text)
    outlines = "\n".join(file.outline for file in request.files if file.kind == ROSTER_KIND)
    listed = re.findall(r"([^,]+?) \d+(?:, |\.$)", "".join(re.findall(r"Rows by district: (.*)", outlines)[:1]))
    districts = [name for name in listed if has_phrase(text, name)]
    districts += [one.id.replace("_", " ") for one in mentions if one.kind == "region" and one.id != "india"]
    districts += [word for word in words(text) if len(word) > 3 and locate(word)]
    crops = [one.id.replace("_", " ") for one in mentions if one.kind == "crop"]
    return list(dict.fromkeys(crops)), list({fold(name): name for name in reversed(districts)}.values())


def _day(text: str) -> dict[str, Any]:
    if iso := _ISO_DATE.search(text):
        return {"year": int(iso[1]), "month": iso[2], "day": int(iso[3])}
    if spoken := _SPOKEN_DATE.search(text):
        return {"day": int(spoken[1]), "month": spoken[2], "year": int(spoken[3]) if spoken[3] else None}
    weekday = next((one for one in WEEKDAYS if has_phrase(text, f"for {one}")), None)
    return {"named": "tomorrow"} if _has("tomorrow", text) else {"named": weekday} if weekday else {}


def _has(cue: str, text: str) -> bool:
    return bool(_cue(cue).search(fold(text)))


@cache
def _cue(name: str) -> regex.Pattern[str]:
    text = Path(__file__).with_name("cues.yaml").read_text(encoding="utf-8")
    return any_of(yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))[name])
