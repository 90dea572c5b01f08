"""The soil region of the manure law, from the words that a table of fields has for it."""

from typing import Any

from tools.fertilizer.farm.values import SoilRegion
from tools.fertilizer.sources.reading.sheet import Row
from tools.language.words import name_key

_WHOLE_NAMES: dict[SoilRegion, str] = {
    "clay": "klei, kleigrond, zeeklei, rivierklei, maasklei, zavel, lichte zavel, zware zavel, lichte klei, "
    "zware klei, jonge zeeklei, oude zeeklei, clay, marine clay, river clay, meuse clay",
    "peat": "veen, veengrond, peat",
    "loess": "loss, lossgrond, loess",
}
_REGIONS = {name.strip(): region for region, names in _WHOLE_NAMES.items() for name in names.split(",")}
_SAND = {"zand", "zandgrond", "zandgronden", "zandgebied", "dekzand", "duinzand", "dalgrond", "sand"}
_SOUTH = {"zuid", "zuidelijk", "zuidelijke", "south", "southern"}
_NORTH = {
    *("noord", "noordelijk", "noordelijke", "west", "westelijk", "centraal", "midden", "oost", "oostelijk", "nwc"),
    *("overig", "north", "northern", "western", "central"),
}
_SOUTHERN_PROVINCES = {"noord brabant", "brabant", "limburg", "nb", "li"}
_OTHER_PROVINCES = {
    *("groningen", "friesland", "fryslan", "drenthe", "overijssel", "flevoland", "gelderland", "utrecht"),
    *("noord holland", "zuid holland", "zeeland"),
}


def read_region(row: Row) -> dict[str, Any]:
    """The region, or else `soil_text` to ask about: "zand" alone is two regions with different norms."""
    texts = [text for role in ("region", "regulatory_soil", "soil_type") if (text := row.text(role))]
    if region := next((_REGIONS[key] for text in texts if (key := name_key(text)) in _REGIONS), None):
        return {"soil_region": region}
    keys = [name_key(text) for text in (*texts, row.text("province"))]
    provinces = [key for key in keys if key in _SOUTHERN_PROVINCES | _OTHER_PROVINCES]
    words = {word for key in keys if key not in provinces for word in key.split()}
    south = bool(words & _SOUTH or _SOUTHERN_PROVINCES.intersection(provinces) or words & {"brabant", "limburg"})
    north = bool(words & _NORTH or _OTHER_PROVINCES.intersection(provinces))
    if words & _SAND and south != north:
        return {"soil_region": "sand_south" if south else "sand_north"}
    return {"soil_text": texts[0]} if texts else {}
