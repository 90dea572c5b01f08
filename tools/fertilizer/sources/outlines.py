"""What the models are told of a farm's file: enough to name its fields and products, never all of its rows."""

import json
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence

from state.untrusted import clean_name
from tools.fertilizer.catalogue import handling
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Product
from tools.fertilizer.figures.codes import Crop, crops
from tools.fertilizer.sources.merging.stores import used_kg
from tools.fertilizer.sources.reading.contents import Contents
from tools.fertilizer.sources.reading.parcels import ParcelList, ParcelRow
from tools.fertilizer.verifier.main_crop import main_crop

_LISTED = 40


def outline(contents: Contents) -> str:
    return "\n".join(_lines(contents))


def _lines(contents: Contents) -> Iterator[str]:
    if contents.farm:
        yield from _farm(contents.farm)
    for listed in contents.parcels:
        yield from _parcels(listed)
    if contents.samples:
        names = list(dict.fromkeys(_quoted(one.names[0]) for one in contents.samples if one.names))
        yield f"soil samples: {len(contents.samples)}" + (f", of {_some(names)}" if names else "")
    if contents.inventory:
        yield f"products: {_some([_product(one.product, one.left_kg) for one in contents.inventory])}"
    if contents.passes:
        statuses = Counter(row.status for row in contents.passes)
        yield "applications: " + ", ".join(f"{times} {status}" for status, times in statuses.items())
        yield f"on fields: {_some(list(dict.fromkeys(_quoted(row.field) for row in contents.passes)))}"
        yield f"of products: {_some(list(dict.fromkeys(_quoted(row.product) for row in contents.passes)))}"
    elif not (contents.farm or contents.parcels or contents.samples or contents.inventory):
        yield "applications: none"


def _farm(farm: Farm) -> Iterator[str]:
    flags = [flag for flag in ("grazing", "organic", "derogation", "synthetic") if getattr(farm, flag)]
    area_ha = sum(field.area_ha for field in farm.fields)
    yield "; ".join(
        [f"farm {_quoted(farm.name)}", f"year {farm.year}", f"{len(farm.fields)} fields, {area_ha:.1f} ha", *flags]
    )
    grown = [main_crop(field, farm.year).crop for field in farm.fields]
    described = [
        _field(field.id, field.name, "buffer strip" if field.buffer_strip else _crop(crop))
        for field, crop in zip(farm.fields, grown, strict=True)
    ]
    yield from _fields(described, grown)
    products = [
        _product(one, None if one.stock_kg is None else max(0, one.stock_kg - used_kg(farm, one.id, farm.applied)))
        for one in farm.products
    ]
    yield f"products: {_some(products) or 'none'}"
    if farm.applied:
        yield f"already spread: {len(farm.applied)} applications"


def _parcels(listed: ParcelList) -> Iterator[str]:
    rows: dict[str, ParcelRow] = {}
    for row in listed.rows:
        rows.setdefault(row.id, row)
    years = ", ".join(map(str, sorted(listed.years))) or "not stated"
    has_regions = all("soil_region" in row.values for row in listed.rows)
    yield f"parcels: {len(rows)}; year {years}; soil region {'given' if has_regions else 'not given for all'}"
    grown: dict[str, dict[Crop, None]] = {key: {} for key in rows}
    for row in listed.rows:
        grown[row.id] |= {crops()[one.code]: None for one in row.plantings if one.code and one.role == "main"}
    described = [
        _field(key, row.name, " / ".join(map(_crop, grown[key])) or "crop unknown") for key, row in rows.items()
    ]
    yield from _fields(described, [crop for found in grown.values() for crop in found])


def _fields(described: Sequence[str], grown: Sequence[Crop]) -> Iterator[str]:
    yield f"fields: {_some(described)}"
    if len(described) > _LISTED:
        yield f"crops: {_some([f'{_crop(crop)} ({times})' for crop, times in Counter(grown).most_common()])}"


def _field(field_id: str, name: str, crop: str) -> str:
    return f"{_quoted(field_id)}{f' {_quoted(name)}' if name else ''} {crop}"


def _crop(crop: Crop) -> str:
    return textwrap.shorten(crop.name_en or crop.name_nl, 30, placeholder="…")


def _product(product: Product, left_kg: float | None) -> str:
    spread = handling(product)
    unit = spread.unit.removesuffix("/ha")
    stock = f"in {unit}" if left_kg is None else f"{left_kg / spread.kg_per_unit:.6g} {unit} left"
    name = f" {_quoted(product.name)}" if product.name else ""
    return f"{_quoted(product.id)}{name} ({stock}{', own manure' if product.own_manure else ''})"


def _quoted(text: str) -> str:
    return json.dumps(clean_name(text), ensure_ascii=False)


def _some(parts: Sequence[str]) -> str:
    return "; ".join(parts[:_LISTED]) + (f"; and {len(parts) - _LISTED} more" if len(parts) > _LISTED else "")
