"""Checks a message's final texts against the advice itself. Nothing here trusts the statements or the catalogue."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from html import escape

from babel.dates import format_date

from state.campaigns import Form
from state.outreach import Content, FilledTemplate
from state.records import Finding
from state.untrusted import ADDRESS
from tools.campaign.advisory.languages import LETTERS, in_own_script
from tools.irrigation.names import crop_name
from tools.irrigation.records import Advice, Plot

# Twilio takes 4,000 characters with the markup. Its Indian voices say 5,000 bytes, and its Dutch one 3,000.
LONGEST: dict[Form, int] = {"template": 1024, "text": 4096, "voice": 2800}
LONGEST_SCRIPT_BYTES = 4500
_MOST_IN_OTHER_SCRIPTS = 0.2
_MAY_BE_A_LINK = re.compile(r"[.:](?:[^\s\d]|(?<=www\.))")
_UNFILLED = ("{", "}", "None")
_BAD_IN_A_PARAMETER = re.compile(r"[\n\r\t]| {5}")
_UNSPEAKABLE = re.compile(r"[%₹/*_#@<>&+=()]")


@dataclass(frozen=True, slots=True)
class Expected:
    """What a message must hold, and beyond which it may hold no number."""

    crop: str
    # Both in the order in which they are told, so that hours cannot pass for millimetres, nor one day for another.
    days: Sequence[date]
    figures: Sequence[float]
    # A product's and a pest's name as written and as spoken, which may have digits and Latin letters.
    names: Sequence[str] = ()


def expected_of(plot: Plot, advice: Advice) -> Expected:
    days = [advice.act_on, plot.sown_on]
    if advice.action in ("irrigate", "soon"):
        figures = [advice.depth_mm, advice.pump_hours or advice.volume_m3]
        days += [plot.irrigated_on] if plot.irrigated_on else []
        return Expected(plot.crop, days, [one for one in figures if one])
    if advice.action == "wait_for_rain":
        return Expected(plot.crop, [advice.rain_by or advice.act_on, *days], [round(advice.rain_mm or 0)])
    return Expected(plot.crop, days, [])


def content_findings(content: Content, expected: Expected, offered_in_call: Expected | None = None) -> list[Finding]:
    language = content.language
    findings = [*_text_findings("text", content.text, language, expected)]
    for template in content.templates:
        findings += parameter_findings(template)
        # Only the parameters are sent, so they are checked as well as the text that they are said to make.
        findings += _figure_findings("template", " | ".join(template.parameters), language, expected)
        if template.text == content.text:
            findings += length_findings("template", template.text)
        else:
            findings += _text_findings("template", template.text, language, expected)
    if content.script:
        told = [*expected.figures] * 2
        offer = offered_in_call or Expected("", (), ())
        in_call = Expected(expected.crop, expected.days, [*told, *offer.figures], [*expected.names, *offer.names])
        findings += _text_findings("voice", content.script, in_own_script(language), in_call)
        if symbol := _UNSPEAKABLE.search(content.script):
            findings.append(Finding(code="unspeakable", subject="voice", limit="words only", actual=symbol[0]))
    return findings


def length_findings(form: Form, text: str, room: int = 0) -> Iterator[Finding]:
    """`room` is kept for what may be added later, in characters."""
    sent = escape(text) if form == "voice" else text
    if (length := len(sent) + room) > LONGEST[form]:
        yield Finding(code="too_long", subject=form, limit=f"{LONGEST[form]} characters", actual=str(length))
    elif form == "voice" and (size := len(sent.encode()) + 3 * room) > LONGEST_SCRIPT_BYTES:
        yield Finding(code="too_long", subject=form, limit=f"{LONGEST_SCRIPT_BYTES} bytes", actual=str(size))


def parameter_findings(template: FilledTemplate) -> Iterator[Finding]:
    for number, parameter in enumerate(template.parameters, 1):
        if not parameter.strip() or _BAD_IN_A_PARAMETER.search(parameter) or parameter not in template.text:
            limit = "words of the text, without a line break, a tab or five spaces in a row"
            yield Finding(code="bad_parameter", subject=f"slot {number}", limit=limit, actual=repr(parameter))


def link_in(text: str) -> str | None:
    found = ADDRESS.search(text) if _MAY_BE_A_LINK.search(text) else None
    return found[0] if found else None


def is_in_script(text: str, languages: tuple[str, ...]) -> bool:
    own, others = _letter_runs(languages)
    foreign = sum(map(len, others.findall(text)))
    return not foreign or foreign <= _MOST_IN_OTHER_SCRIPTS * (foreign + sum(map(len, own.findall(text))))


def _text_findings(form: Form, text: str, language: str, expected: Expected) -> Iterator[Finding]:
    yield from length_findings(form, text)
    yield from _figure_findings(form, text, language, expected)
    if not is_in_script(_without(text, (*expected.names, "STOP")), (language,)):
        yield Finding(code="wrong_script", subject=form, limit=f"the script of {language}", actual=text[:60])
    if link := link_in(text):
        yield Finding(code="link", subject=form, limit="no link", actual=link)
    if mark := next((one for one in _UNFILLED if one in text), None):
        yield Finding(code="unfilled_slot", subject=form, actual=text[text.index(mark) :][:20])


def _figure_findings(form: Form, text: str, language: str, expected: Expected) -> Iterator[Finding]:
    if (crop := crop_name(expected.crop).text(language)) not in text:
        yield Finding(code="wrong_crop", subject=form, limit=crop)
    text = _without(text, expected.names)
    told = _told(language).findall(text)
    days = list(dict.fromkeys(_written(day, language) for day in expected.days))
    if (named := list(dict.fromkeys(number + month for number, month in told if month))) != days:
        yield Finding(code="wrong_date", subject=form, limit=", ".join(days), actual=", ".join(named) or "none")
    found = [number for number, month in told if not month]
    if [_value(number, language) for number in found] != list(expected.figures):
        limit = ", ".join(f"{one:g}" for one in expected.figures) or "no number but dates"
        yield Finding(code="wrong_figures", subject=form, limit=limit, actual=", ".join(found) or "none")


def _without(text: str, names: Sequence[str]) -> str:
    for name in names:
        text = text.replace(name, " ")
    return text


def _value(number: str, language: str) -> float | None:
    plain = number.replace(".", "").replace(",", ".") if language == "nl" else number.replace(",", "")
    return float(plain) if plain.isascii() and plain.count(".") < 2 else None


@lru_cache(maxsize=8192)
def _written(day: date, language: str) -> str:
    return format_date(day, "d MMMM", language.replace("-", "_"))


@cache
def _told(language: str) -> re.Pattern[str]:
    """A number, with its month if it is a day."""
    months = (_written(date(2000, month, 1), language).removeprefix("1") for month in range(1, 13))
    return re.compile(rf"(\d[\d.,]*(?<=\d))({'|'.join(map(re.escape, months))})?")


@cache
def _letter_runs(languages: tuple[str, ...]) -> tuple[re.Pattern[str], re.Pattern[str]]:
    own = "".join(LETTERS[one] for one in languages)
    # Digits, punctuation, joiners and emoji belong to no script.
    neutral = r"\x00-@\[-`{-\xbf\u0964\u0965\u2000-\u2bff\ufe0f\U0001f000-\U0001faff"
    return re.compile(f"[{own}]+"), re.compile(f"[^{own}{neutral}]+")
