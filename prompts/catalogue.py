"""Words a statement in the reader's language. This is the only place where a number becomes text."""

from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import yaml
from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal

from state.statements import Fact, Phrase

FOLDER = Path(__file__).with_name("messages")
_FALLBACK_LANGUAGE = "en"
_LONGEST_BARE_NAME_WORDS = 3
_LARGEST_IN_FULL = 1e15


class _Filling(str):
    """A slot's text. `{slot:bare}` drops unit, quotes or year; `:lines` lists; `:capital` opens a sentence."""

    forms: dict[str, str]

    def __new__(cls, text: str, **forms: str) -> "_Filling":
        filling = super().__new__(cls, text)
        filling.forms = forms
        return filling

    def __format__(self, form: str) -> str:
        return self[:1].upper() + self[1:] if form == "capital" else self.forms.get(form, str(self))


class Run(NamedTuple):
    """A stretch of a worded phrase: fixed words, or the filling of one slot that holds no phrases."""

    text: str
    slot: str | None = None
    fact: Fact | None = None


class Catalogue:
    def __init__(self, job_folders: tuple[Path, ...]) -> None:
        self._folders = (FOLDER, *job_folders)

    def messages(self, language: str) -> dict[str, str]:
        return _load(self._folders, language)

    def can_word(self, phrase: Phrase, language: str) -> bool:
        """A job need not speak every language. What it cannot say in one, it says in English."""
        return phrase.key in self.messages(language)

    def render(self, phrase: Phrase, language: str) -> str:
        """Raises KeyError for a missing message or slot: half a statement must never go out."""
        return "".join(fixed + (filling or "") for fixed, filling in self.pieces(phrase, language))

    def pieces(self, phrase: Phrase, language: str) -> list[tuple[str, str | None]]:
        """The message's fixed words, each run with the filling of the slot after it."""
        if not self.can_word(phrase, language):
            language = _FALLBACK_LANGUAGE
        locale = language.replace("-", "_")
        slots = {slot: _number(fact, locale) for slot, fact in phrase.facts.items()}
        for slot, day in phrase.dates.items():
            slots[slot] = _Filling(format_date(day, "d MMMM y", locale), bare=format_date(day, "d MMMM", locale))
        for slot, terms in phrase.terms.items():
            texts = [term.text(language) for term in terms]
            slots[slot] = _Filling(format_list(texts, locale=locale), bare=", ".join(texts))
        for slot, names in phrase.names.items():
            quoted, unquoted = (format_list(one, locale=locale) for one in (list(map(_name, names)), names))
            slots[slot] = _Filling(quoted, bare=", ".join(names), unquoted=unquoted)
        for slot, inner in phrase.phrases.items():
            parts = [self.render(part, language) for part in inner]
            slots[slot] = _listed(parts, locale)
        parsed = Formatter().parse(self.messages(language)[phrase.key])
        return [(fixed, slot and format(slots[slot], form or "")) for fixed, slot, form, _ in parsed]

    def runs(self, phrase: Phrase, language: str) -> list[Run]:
        """The text of `render`, cut so that each fact is a run of its own, however deep its phrase lies."""
        if not self.can_word(phrase, language):
            language = _FALLBACK_LANGUAGE
        runs, parsed = [], Formatter().parse(self.messages(language)[phrase.key])
        for (fixed, filling), (_, slot, form, _) in zip(self.pieces(phrase, language), parsed, strict=True):
            runs.append(Run(fixed))
            if slot in phrase.phrases:
                runs += self._inner_runs(phrase.phrases[slot], form or "", language)
            elif slot:
                runs.append(Run(filling or "", slot, phrase.facts.get(slot)))
        return [run for run in runs if run.text]

    def _inner_runs(self, inner: list[Phrase], form: str, language: str) -> list[Run]:
        # A list of marks shows what the language puts between its items.
        first, *after = format(_listed(["\0"] * len(inner), language.replace("-", "_")), form).split("\0")
        runs = [Run(first)] if first else []
        for part, joint in zip(inner, after, strict=True):
            runs += self.runs(part, language) + ([Run(joint)] if joint else [])
        if form == "capital" and runs:
            runs[0] = runs[0]._replace(text=format(_Filling(runs[0].text), form))
        return runs


def _listed(parts: list[str], locale: str) -> _Filling:
    lines = "".join(f"\n- {part}" for part in parts)
    return _Filling(format_list(parts, locale=locale), lines=lines, semicolons="; ".join(parts))


@cache
def _load(folders: tuple[Path, ...], language: str) -> dict[str, str]:
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    texts = (path.read_text(encoding="utf-8") for folder in folders for path in folder.rglob(f"{language}.yaml"))
    return {key: message for text in texts for key, message in yaml.load(text, loader).items()}


def _number(fact: Fact, locale: str) -> _Filling:
    digits = "." + "#" * 12 if fact.decimals is None else "." + "0" * fact.decimals if fact.decimals else ""
    whole = Locale.parse(locale).decimal_formats[None].pattern.partition(".")[0]
    pattern = whole + digits if abs(fact.value) < _LARGEST_IN_FULL else "0.###E0"
    # Four digits stay ungrouped: they may be a year.
    text = format_decimal(abs(fact.value), pattern, locale, group_separator=abs(fact.value) >= 10_000)
    text = ("-" if fact.value < 0 else "+" if fact.signed and fact.value else "") + text
    return _Filling(text + fact.unit if fact.unit == "%" else f"{text} {fact.unit}".strip(), bare=text)


def _name(name: str) -> str:
    """A long name from a file is quoted, so that a reader cannot take it for Headland's own words."""
    words = name.split()
    suspect = len(words) > _LONGEST_BARE_NAME_WORDS or (len(words) > 2 and any(word[0].isdigit() for word in words))
    return "“" + name.replace("“", "'").replace("”", "'") + "”" if suspect else name
