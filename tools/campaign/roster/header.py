"""Which column holds what."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache

from state.errors import InputRefused
from state.untrusted import clean_name
from tools.campaign.roster.words import key_of, land_units, meanings

_NEEDED = ("phone", "consent", "language", "crop", "sowing_date", "soil", "irrigation_method")
_ABOUT_CONTACT = {"phone", "consent", "opt_out", "channel", "language"}
_FEWEST_FIELDS = 3
# Several columns may speak of consent, and a no in any of them holds.
_MAY_REPEAT = ("consent", "opt_out")
_REMARK = re.compile(r"[(\[](.*?)[)\]]")
_DATE_FORMAT = re.compile(r" ((?:dd|mm|yyyy) (?:dd|mm) (?:dd|yy|yyyy))$")


@dataclass(frozen=True)
class Heading:
    place: int
    title: str
    # What the title adds to the field's name: a unit, or the form of a date.
    remark: str


@dataclass(frozen=True)
class Header:
    titles: list[str]
    # Each field's columns, the one to read first.
    headings: dict[str, list[Heading]]

    def places(self, field: str) -> list[int]:
        return [heading.place for heading in self.headings.get(field, [])]

    def title(self, field: str) -> str:
        return self.headings[field][0].title if field in self.headings else field

    def remark(self, field: str) -> str:
        return self.headings[field][0].remark if field in self.headings else ""


def header_score(titles: list[str]) -> int:
    """Trial tables and parcel lists name crops and soils too, but nobody to write to."""
    fields = _fields(titles)
    return len(fields) if len(fields) >= _FEWEST_FIELDS and fields & _ABOUT_CONTACT else 0


def surely_roster(titles: list[str]) -> bool:
    """A survey of yields may list phones and consent too. It is a roster only if it has all that one needs."""
    fields = _fields(titles)
    has_yields = any("yield" in key_of(title).split() for title in titles)
    return fields.issuperset(_NEEDED) or (len(fields & _ABOUT_CONTACT) > 1 and not has_yields)


def read_header(name: str, titles: list[str]) -> Header:
    ranked = defaultdict(list)
    for place, title in enumerate(titles):
        if found := _field_of(title):
            field, rank, remark = found
            ranked[field].append((rank, place, Heading(place, clean_name(title), remark)))
    for field, columns in ranked.items():
        columns.sort()
        if field not in _MAY_REPEAT and len(columns) > 1 and columns[0][0] == columns[1][0]:
            first, second = (heading.title for _, _, heading in columns[:2])
            raise InputRefused(f"{name}: columns “{first}” and “{second}” both give the {field}. Keep one.")
    missing = [field for field in _NEEDED if field not in ranked]
    if "district" not in ranked and not {"latitude", "longitude"} <= set(ranked):
        missing.append("district (or latitude and longitude)")
    if missing:
        why = " Nobody may be written to without recorded consent." if "consent" in missing else ""
        raise InputRefused(f"{name} has no column for {', '.join(missing)}.{why} Add or rename the column.")
    return Header(titles, {field: [heading for _, _, heading in columns] for field, columns in ranked.items()})


def _fields(titles: list[str]) -> set[str]:
    return {found[0] for title in titles if (found := _field_of(title))}


@lru_cache(maxsize=2000)
def _field_of(title: str) -> tuple[str, int, str] | None:
    """The field, how far down its list of names this one is, and the title's remark."""
    names = meanings("columns")
    bare, remark = key_of(_REMARK.sub(" ", title)), key_of(" ".join(_REMARK.findall(title)))
    readings = [(key_of(title), ""), (bare, remark.removeprefix("in "))]
    if form := _DATE_FORMAT.search(bare):
        readings.append((bare[: form.start()], form[1]))
    # A title in two languages, or a key inside a JSON object.
    readings += [(key_of(part), remark) for part in reversed(re.split(r"/|(?<=\w)\.(?=\w)", title))]
    words = bare.split()
    for cut in range(1, min(len(words), 4)):
        start, unit = " ".join(words[:cut]), " ".join(words[cut:]).removeprefix("in ").removesuffix(" में")
        field = names.get(start)
        if (field == "area" and unit in land_units()) or (field == "pump_l_per_s" and unit in meanings("flow_units")):
            readings.insert(0, (start, unit))
    if bare in ("acres", "acre", "acreage", "hectares", "ha", "bigha", "bighas", "एकड", "हेक्टेयर", "बीघा"):
        readings.append(("size", "acre" if bare == "acreage" else bare))
    return next(((names[key], list(names).index(key), note) for key, note in readings if key in names), None)
