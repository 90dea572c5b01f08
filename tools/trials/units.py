"""Units of rates and yields. A missing one is never guessed."""

from dataclasses import dataclass
from pathlib import Path

import regex

from tools.language.word_lists import read_yaml
from tools.language.words import fold
from tools.tables import Column
from tools.trials.vocabulary import named_in, spaced, vocabulary

_POUND_KG = 0.45359237
UNIT_WORDS = read_yaml(Path(__file__).with_name("unit_words.yaml"), all_text=True)
_MASS_WORDS: dict[str, str] = UNIT_WORDS["mass"]
_AREA_WORDS: dict[str, str] = UNIT_WORDS["area"] | {
    area: f"{words}|{UNIT_WORDS['area'][area]}" for area, words in UNIT_WORDS["per_area"].items()
}
_MASS_KG = {"kg": 1, "t": 1000, "q": 100, "lb": _POUND_KG, "g": 0.001}
_AREA_HA = {"ha": 1, "ac": 0.40468564, "m2": 0.0001}
# Standard US test weights.
_BUSHEL_LB = {"maize": 56, "wheat": 60, "soybean": 60}

END = rf"(?=(?:{UNIT_WORDS['endings']})?(?![\p{{L}}\p{{M}}]))"
MASS = "|".join(_MASS_WORDS.values())
AREA = "|".join(_AREA_WORDS.values())
PER = rf"(?:/|an? |{UNIT_WORDS['per']})"
# "kg N/ha", "kg nitrogen per acre", "kg_ha", "kgha", "t ha-1"
RATE = rf"(?P<mass>{MASS})(?:(?: (?:of )?[\p{{L}}\p{{M}}25]+|[npk]|p2o5|k2o)? ?{PER} ?|[ .-]?)(?P<area>{AREA}){END}"
_RATE = regex.compile(rf"(?<![\p{{L}}\p{{M}}]){RATE}")
_LONE_MASS = regex.compile(rf"(?<![\p{{L}}\p{{M}}/])(?P<mass>{MASS}){END}")
_OTHER_UNIT = regex.compile(r"(?<!\p{L})(?:mg ?[/ ] ?kg|ppm|mm|cm|ds/m|m3/ha|l/ha|(?:plants|seeds)/(?:m2|ha))(?!\p{L})")


@dataclass(frozen=True)
class Unit:
    mass: str = ""
    area: str = ""

    def __str__(self) -> str:
        return f"{self.mass}/{self.area}" if self.area else self.mass

    @property
    def area_ha(self) -> float | None:
        return _AREA_HA.get(self.area)

    def mass_kg(self, crop: str) -> float | None:
        if self.mass == "bu":
            weights = [_BUSHEL_LB[name] for name in named_in(crop, vocabulary().crops) if name in _BUSHEL_LB]
            return weights[0] * _POUND_KG if weights else None
        # A ton on an acre is the short ton.
        return 2000 * _POUND_KG if (self.mass, self.area) == ("t", "ac") else _MASS_KG.get(self.mass)


def parse_unit(text: str) -> Unit:
    folded = spaced(text)
    match = _RATE.search(folded) or _LONE_MASS.search(folded)
    if not match:
        return Unit()
    parts = match.groupdict()
    mass = next(name for name, words in _MASS_WORDS.items() if regex.fullmatch(words, parts["mass"]))
    areas = (name for name, words in _AREA_WORDS.items() if regex.fullmatch(words, parts.get("area") or ""))
    return Unit(mass, next(areas, "ac" if parts.get("area") else ""))


def unit_label(text: str) -> str:
    """The usual spelling of the unit in a text, or nothing."""
    other = _OTHER_UNIT.search(spaced(text))
    return regex.sub(r" ?[/ ] ?", "/", other[0]) if other else str(parse_unit(text))


def column_unit(column: Column) -> str:
    return unit_label(column.unit) or column.unit or unit_label(column.name)


def mass_factor(given: Unit, wanted: Unit, crop: str) -> float | None:
    """How many of the wanted mass make one of the given."""
    if given.mass == wanted.mass:
        return 1.0
    given_kg, wanted_kg = given.mass_kg(crop), wanted.mass_kg(crop)
    return given_kg / wanted_kg if given_kg and wanted_kg else None


def conversion(given_text: str, wanted_text: str, crop: str) -> float | None:
    """What to multiply a value by, or None if that would take a guess."""
    if fold(unit_label(given_text) or given_text) == fold(wanted_text):
        return 1.0
    given, wanted = parse_unit(unit_label(given_text)), parse_unit(wanted_text)
    if not given.mass or not wanted.mass or "mg/kg" in (wanted_text, unit_label(given_text)):
        return None
    if not given.area:
        # "150 kg" means the table's kg/ha; against lb/ac nobody can tell the area.
        return mass_factor(given, wanted, crop) if given.mass == wanted.mass or wanted.area == "ha" else None
    mass = mass_factor(given, wanted, crop)
    if mass and given.area == wanted.area:
        return mass
    return mass * wanted.area_ha / given.area_ha if mass and given.area_ha and wanted.area_ha else None
