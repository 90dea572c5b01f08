"""A table of the products that a farm has or can get: stock, prices and analyses."""

import re
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from tools.fertilizer.catalogue import catalogue
from tools.fertilizer.farm.product import Product
from tools.fertilizer.figures.codes import manure_codes
from tools.fertilizer.names import find_group
from tools.fertilizer.sources.amounts import UNITS, kg_per
from tools.fertilizer.sources.product_names import says_own, standard_product
from tools.fertilizer.sources.reading.headings import unit_of
from tools.fertilizer.sources.reading.sheet import Layer, Row, Sheet
from tools.fertilizer.sources.report import Report, Unusable
from tools.language.words import name_key
from tools.tables import Column, Table

CONTENTS = {
    role: f"{role}_g_kg" for role in ("n", "nh4_n", "no3_n", "p2o5", "k2o", "mgo", "so3", "cao", "cl", "eom")
} | {"neutralising": "neutralising_g_cao_kg"}
_MINERAL = 115
_TYPICAL_OF_CLASS = {
    "slurry": "cattle_slurry",
    "solid_manure": "cattle_solid_manure",
    "compost": "green_compost",
    "mineral": "can_27",
}
_BROUGHT_IN = {"aanvoer", "aangevoerd", "aankoop", "gekocht", "extern", "derden", "bought", "purchased"}
# No animal manure holds more nitrogen than this: a larger figure has the wrong unit.
_MOST_N_IN_MANURE_G_KG = 80


@dataclass(frozen=True)
class Item:
    """`given` holds only what the row itself says, so that it can be laid over a farm file's product."""

    source: str
    row: int
    product: Product
    given: dict[str, Any]
    left_kg: float | None


def inventory_sheet(layer: Layer) -> Sheet:
    """A row with only a product's name says that it can be had, though the table reader takes it for a note."""
    sheet, table = Sheet(layer, "inventory"), layer.table
    names = {number: text for number, text in table.notes.items() if standard_product(text)}
    if not names or not (heading := sheet.heading("product")):
        return sheet
    numbers = sorted([*table.row_numbers, *names])
    set_aside = table.set_aside | {"note": [number for number in table.notes if number not in names]}
    whole = Table(table.name, numbers, set_aside, table.separator)
    for column in table.columns:
        cells = dict(zip(table.row_numbers, column.cells, strict=True)) | (names if column is heading.column else {})
        whole.columns.append(Column(whole, column.name, [cells.get(one, "") for one in numbers], column.stated_unit))
    return Sheet(Layer(layer.source, whole), "inventory")


def read_inventory(sheet: Sheet, report: Report) -> tuple[list[Item], list[tuple[int, Unusable]]]:
    items, faults = [], []
    for row in sheet.rows():
        try:
            items.append(_item(row, report))
        except Unusable as fault:
            faults.append((row.number, fault))
    return items, faults


def with_analysis(product: Product, given: dict[str, Any]) -> Product:
    """Ammonium and nitrate keep their share of the nitrogen, unless they are given too."""
    values = product.model_dump()
    if "n_g_kg" in given and product.n_total:
        scale = given["n_g_kg"] / 1000 / product.n_total
        values |= {key: round(values[key] * scale, 4) for key in ("nh4_n_g_kg", "no3_n_g_kg")}
    return Product.model_validate(values | given)


def _item(row: Row, report: Report) -> Item:
    if not (name := row.text("product")):
        raise row.fault("empty", "product")
    base = _base(row, name)
    given: dict[str, Any] = {"own_manure": _is_own(row, name), "straw_rich": row.flag("straw_rich")}
    given |= {"density_kg_l": _density_kg_l(row)}
    given = {key: value for key, value in given.items() if value is not None}
    given |= _contents(row, base.model_copy(update=given))
    try:
        product = with_analysis(base, given | {"name": name})
    except ValidationError:
        raise Unusable("impossible_contents") from None
    if product.code.kind == "manure" and product.n_total * 1000 > _MOST_N_IN_MANURE_G_KG:
        raise row.fault("impossible", "n")
    try:
        if (price_eur_t := _price_eur_t(row, product)) is not None:
            given["price_eur_t"] = price_eur_t
    except Unusable as fault:
        report.row("value_left_out", row.sheet.source, row.number, fault.reason)
    return Item(row.sheet.source, row.number, with_analysis(product, given), given, _left_kg(row, product))


def _base(row: Row, name: str) -> Product:
    """The product that supplies whatever the row leaves out."""
    standard, code_text = standard_product(name), row.text("manure_code")
    if code_text and not (re.fullmatch(r"\d{1,3}", code_text) and int(code_text) in manure_codes()):
        raise row.fault("unknown_value", "manure_code")
    code = int(code_text) if code_text else None
    if standard and code in (None, standard.manure_code):
        return standard
    if not (code := code or (_MINERAL if find_group(row.text("group")) in ("mineral", "lime") else None)):
        raise row.fault("unknown_product", "product")
    about, same_code = manure_codes()[code], [one for one in catalogue().values() if one.manure_code == code]
    if about.kind == "manure" and same_code:
        return same_code[0]
    if not (about.default_n_g_kg or any(row.text(role) for role in CONTENTS)):
        raise row.fault("no_contents", "product")
    like = same_code[0] if same_code and code != _MINERAL else catalogue()[_TYPICAL_OF_CLASS[about.spreading_class]]
    if about.kind != "mineral" and not about.default_n_g_kg and not (row.text("n") and row.text("p2o5")):
        raise row.fault("no_contents", "product")
    is_liquid = code == _MINERAL and "l" in (unit_of(row.text("unit")), *unit_of(row.text("stock")).split())
    n_g_kg = about.default_n_g_kg or 1
    return Product(
        id=name_key(name).replace(" ", "_")[:60] or f"product_{row.number}",
        manure_code=code,
        methods=catalogue()["uan_30"].methods if is_liquid else like.methods,
        n_g_kg=n_g_kg if about.default_n_g_kg or row.text("n") else 0,
        nh4_n_g_kg=n_g_kg * like.nh4_n_g_kg / 1000 / like.n_total,
        no3_n_g_kg=n_g_kg * like.no3_n_g_kg / 1000 / like.n_total,
        n_availability=like.n_availability,
        unit="kg/ha" if code == _MINERAL else None,
        standard_contents=True,
    )


def _is_own(row: Row, name: str) -> bool | None:
    text = row.text("own_manure")
    if name_key(text) in _BROUGHT_IN:
        return False
    if says_own(text):
        return True
    return row.flag("own_manure") if text else says_own(name) or None


def _density_kg_l(row: Row) -> float | None:
    if not (density := row.measure("density")):
        return None
    factor = {"": 1, "kg l": 1, "t m3": 1, "g cm3": 1, "kg dm3": 1, "kg m3": 0.001}.get(density.unit)
    if factor is None or not 0.2 <= density.value * factor <= 3:
        raise row.fault("impossible", "density")
    return density.value * factor


def _contents(row: Row, product: Product) -> dict[str, Any]:
    for heading in row.sheet.headings["element"]:
        # On a Dutch label P and K are oxides; in an analysis they may be the elements.
        if row.text(heading) and not (row.sheet.has("p2o5") and row.sheet.has("k2o")):
            raise row.fault("element_or_oxide", heading)
    found: dict[str, Any] = {}
    for role, key in CONTENTS.items():
        if not (content := row.measure(role)):
            continue
        words = (content.unit or unit_of(row.text("content_unit"))).split()
        unit = " ".join(word for word in words if word not in ("n", role))
        factor = {"%": 10.0, "g kg": 1.0, "kg t": 1.0, "kg 1000 kg": 1.0}.get(unit)
        if unit in ("kg m3", "g l"):
            if not (density_kg_l := kg_per("l", product)):
                raise row.fault("no_density", role)
            factor = 1 / density_kg_l
        if factor is None:
            raise row.fault("unknown_unit" if unit else "no_content_unit", role)
        found[key] = round(content.value * factor, 4)
    # The law counts nitrogen and phosphate, so an analysis is one that gives whichever of them the product holds.
    legal = {"n_g_kg": product.n_total, "p2o5_g_kg": product.dose("p2o5")}
    if found and all(key in found for key, standard in legal.items() if standard):
        found["standard_contents"] = False
    return found


def _left_kg(row: Row, product: Product) -> float | None:
    if name_key(row.text("stock")) in ("onbeperkt", "unlimited", "op bestelling", "te koop"):
        return None
    if not (stock := row.measure("stock")):
        return None
    if not 0 <= stock.value <= 1e8:
        raise row.fault("impossible", "stock")
    unit = stock.unit or unit_of(row.text("unit"))
    if not stock.value:
        return 0
    if unit not in UNITS:
        raise row.fault("unknown_unit" if unit else "no_unit", "stock" if stock.unit or not unit else "unit")
    if not (kg := kg_per(UNITS[unit], product)):
        raise row.fault("no_density", "stock")
    return stock.value * kg


def _price_eur_t(row: Row, product: Product) -> float | None:
    filled = (one for role in ("price", "unit_price", "price_unit") for one in row.sheet.headings[role])
    # "Prijs per" and "Prijs/eenheid" head either the price or its unit.
    heading = next((one for one in filled if re.match(r"\W*(?:eur)?\W*\d", row.text(one), re.IGNORECASE)), None)
    if heading is None and row.text("price"):
        raise row.fault("no_number", "price")
    if heading is None or not (price := row.measure(heading)):
        return None
    by_column = row.text("price_unit" if heading.role == "price" else "unit")
    words = [word for word in price.unit.split() if word != "eur"] or unit_of(by_column).replace("eur", "").split()
    per = re.fullmatch(r"(?:([1-9]\d{0,3}) )?(kg|t|m3|l)", " ".join(words))
    if not per:
        raise row.fault("no_price_unit", heading)
    if not (kg := kg_per(UNITS[per[2]], product)):
        raise row.fault("no_density", heading)
    if abs(price_eur_t := round(1000 * price.value / (kg * int(per[1] or 1)), 4)) > 100_000:
        raise row.fault("impossible", heading)
    return price_eur_t
