"""The words that rosters use, from words.yaml."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import get_args

import yaml

from state.field_memory import LandUnit
from tools.language.words import name_key


@cache
def meanings(topic: str) -> dict[str, str]:
    """Each written form, as `key_of` gives it, with what it means. In the file's order."""
    return {key_of(form): meaning for meaning, forms in _topics()[topic].items() for form in forms.split(",")}


@cache
def land_units() -> dict[str, str]:
    """The same words as in a conversation."""
    from tools.fields.vocabulary import vocabularies

    listed = ((unit, own.units.get(unit, "")) for own in vocabularies().values() for unit in get_args(LandUnit))
    return {key_of(form): unit for unit, forms in listed for form in forms.split(",") if form}


@lru_cache(maxsize=2000)
def without_water_source(written: str) -> str | None:
    """What a cell such as "Borewell + drip" says besides. None if it names no source."""
    sources = sorted((form for form, meaning in meanings("irrigation").items() if meaning == "source"), key=len)
    rest, times = re.subn(
        rf"(?<!\S)(?:{'|'.join(sources[::-1])})(?: irrigation| irrigated)?(?!\S)", "", key_of(written)
    )
    return " ".join(word for word in rest.split() if word not in ("and", "by", "from", "with")) if times else None


def key_of(written: str) -> str:
    return name_key(re.sub(r"(?<=[a-z])(?=[A-Z][a-z]|ID\b)", " ", written)).replace("whats app", "whatsapp")


@cache
def _topics() -> dict[str, dict[str, str]]:
    text = Path(__file__).with_name("words.yaml").read_text(encoding="utf-8")
    topics: dict[str, dict[str, str]] = yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return topics
