"""Reads one message for a request to send or call, or for trouble that takes an officer."""

from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path

import regex
import yaml

from tools.language.lexicons import asks_for_officer
from tools.language.phrases import any_of
from tools.language.words import WORD, fold
from tools.outreach.conversation.arguments import CALL, SEND
from tools.outreach.conversation.written_phones import written_phones

_LETTERED_ID = regex.compile(r"(?<![\w-])[A-Za-z]{1,8}[-_]?\d[\w-]*(?<![-_])", regex.ASCII)
_KNOWN = ("telling", "speaker", "other_person", "farmer", "fillers")


@dataclass
class Reading:
    tools: list[str] = field(default_factory=list)
    # Each is the arguments that name one recipient.
    recipients: list[dict[str, str]] = field(default_factory=list)
    to_speaker: bool = False
    to_someone_else: bool = False
    # It says not to send or call.
    refuses: bool = False
    broken: bool = False
    wilting: bool = False
    # The message without those requests.
    rest: str = ""


@cache
def _cues() -> dict[str, regex.Pattern[str]]:
    text = Path(__file__).with_name("cues.yaml").read_text(encoding="utf-8")
    listed = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return {cue: any_of(",".join(by_language.values())) for cue, by_language in listed.items()}


def _has(cue: str, folded: str) -> bool:
    return bool(_cues()[cue].search(folded))


@lru_cache(maxsize=32)
def read_outreach(text: str) -> Reading:
    reading, rest, follows_request = Reading(), [], False
    for clause in _clauses(text):
        folded, recipients = fold(clause), recipients_in(clause)
        tool = _tool_asked_for(folded, recipients)
        if tool or (follows_request and recipients and not _unknown_words(folded, recipients)):
            reading.tools += [tool] * bool(tool and tool not in reading.tools)
            reading.recipients += [one for one in recipients if one not in reading.recipients]
            reading.to_someone_else |= _is_for_someone_else(folded, recipients)
            reading.to_speaker |= _has("speaker", folded)
            rest += [_without_request(folded, recipients)] * _has("watering", folded)
            follows_request = True
        elif _has("equipment", folded) and _is_so("broken", folded):
            reading.broken = True
        elif _is_so("wilting", folded):
            reading.wilting = True
            rest.append(clause)
        else:
            reading.refuses |= _has("refusals", folded) and (_has("send", folded) or _has("call", folded))
            rest.append(clause)
    if not (reading.tools or reading.broken):
        reading.rest = text
    elif any(_unknown_words(fold(clause), []) or regex.search(r"\d", clause) for clause in rest):
        reading.rest = " ".join(rest).strip(" ,;")
    return reading


def recipients_in(text: str) -> list[dict[str, str]]:
    phones = [one.written for one in written_phones(text)]
    numbered = regex.findall(rf"(?:{_cues()['farmer'].pattern})[ :#]+(\d{{1,8}})(?![\d -]*\d)", fold(text))
    ids = [one for one in _LETTERED_ID.findall(text) if not any(phone in one for phone in phones)] + numbered
    return [{"phone": one} for one in phones] + [{"farmer_id": one} for one in ids]


def only_names_recipients(text: str) -> bool:
    """As an answer to "which number?" does."""
    return bool(recipients := recipients_in(text)) and not _unknown_words(fold(text), recipients)


def only_asks_why(text: str) -> bool:
    rest, times = _cues()["why"].subn(" ", fold(text))
    return bool(times) and not _unknown_words(rest, [])


def _clauses(text: str) -> list[str]:
    """A joining word stays with the clause that it opens."""
    return [one for one in regex.split(rf"(?i)(?<=[.?!।,;])\s+|\n+|\s+(?={_cues()['joiners'].pattern})", text) if one]


def _tool_asked_for(folded: str, recipients: list[dict[str, str]]) -> str:
    if _has("refusals", folded) or _has("other_business", folded) or asks_for_officer(folded):
        return ""
    for tool, cue in ((CALL, "call"), (SEND, "send")):
        if not (verb := _cues()[cue].search(folded)):
            continue
        before = folded[: verb.start()].rstrip()
        if any(one.end() == len(before) for one in _cues()["not_asking"].finditer(before)):
            continue
        is_plain = _has("telling", folded) or any("phone" in one for one in recipients)
        if is_plain or not _unknown_words(folded, recipients):
            return tool
    return ""


def _is_for_someone_else(folded: str, recipients: list[dict[str, str]]) -> bool:
    """A word that is not understood may be a name, and a figure a mistyped number. Neither may default to anyone."""
    unread = _unknown_words(folded, recipients) or regex.search(r"\d", _without_request(folded, recipients))
    return _has("other_person", folded) or bool(unread and not _has("speaker", folded) and not _has("watering", folded))


def _without_request(folded: str, recipients: list[dict[str, str]]) -> str:
    for written in (fold(value) for one in recipients for value in one.values()):
        folded = folded.replace(written, " ")
    for cue in ("call", "send", "joiners"):
        folded = _cues()[cue].sub(" ", folded)
    return " ".join(folded.split())


def _unknown_words(folded: str, recipients: list[dict[str, str]]) -> list[str]:
    folded = _without_request(folded, recipients)
    for cue in _KNOWN:
        folded = _cues()[cue].sub(" ", folded)
    return WORD.findall(folded)


def _is_so(trouble: str, folded: str) -> bool:
    """Neither denied nor supposed."""
    rest, times = _cues()[trouble].subn(" ", folded)
    return bool(times) and not _has("refusals", rest) and not _has("supposing", rest)
