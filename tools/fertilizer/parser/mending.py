"""Puts a short answer into the place that the tool asked about."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from tools.fertilizer.catalogue import handling
from tools.fertilizer.conversation.arguments import UPDATE_FARM
from tools.fertilizer.names import find_fields, find_products
from tools.fertilizer.parser.clause import Arguments, Clause, Part, Setting
from tools.fertilizer.parser.dates import month_day
from tools.fertilizer.parser.message import Reading
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.parser.standing import meant_products
from tools.fertilizer.parser.tokens import SOFT

AROUND_AN_ANSWER = SOFT | {"mean", "mistake", "stop", "and", "field_word", "done", "becomes", "date_word", "make_it"}


def records(parts: Sequence[Part]) -> Iterator[Arguments]:
    """Each wish, pass, fact or question, as a dictionary that can be changed in place."""
    for part in parts:
        inner = [
            one
            for value in part.arguments.values()
            if isinstance(value, list)
            for one in value
            if isinstance(one, dict)
        ]
        yield from inner or [part.arguments]


def _unclear_fields(record: Arguments, scene: Scene) -> list[str]:
    names = [] if "area_ha" in record else record.get("fields", [])
    return [name for name in names if len(find_fields(name, scene.fields)) != 1]


def _unclear_products(record: Arguments, scene: Scene) -> list[str]:
    """A wish may be about several products. A pass, a stock or a price is of one."""
    if "product" in record:
        return [record["product"]] if len(find_products(record["product"], scene.products)) != 1 else []
    return [name for name in record.get("products", []) if not find_products(name, scene.products)]


def _has_odd_unit(record: Arguments, scene: Scene) -> bool:
    names = [record["product"]] if "product" in record else record.get("products", [])
    meant = meant_products(names, scene)
    unit = record.get("unit") or record.get("stock_unit")
    return bool(unit and meant) and all(handling(one).unit != f"{unit}/ha" for one in meant)


def _lacks_amount(record: Arguments) -> bool:
    return record.get("kind") == "use_first" and "amount" not in record


def fault_test(parts: Sequence[Part], scene: Scene, asked_for: str) -> Callable[[Arguments], bool]:
    """Tells which records the tool's question can have been about."""
    crops = {name for record in records(parts) for name in record.get("crops", [])}
    doses = [record for record in records(parts) if "amount" in record]
    tests: dict[str, Callable[[Arguments], bool]] = {
        "field": lambda record: bool(_unclear_fields(record, scene)),
        "product": lambda record: bool(_unclear_products(record, scene)),
        "crop": lambda record: len(crops) == 1 and bool(record.get("crops")),
        "date": lambda record: "product" in record and "amount" in record and not record.get("date"),
        "unit": lambda record: _has_odd_unit(record, scene) or _lacks_amount(record) or doses == [record],
    }
    return tests.get(asked_for, lambda _: False)


def mend(parts: list[Part], answer: Reading, text: str, scene: Scene, asked_for: str) -> bool:
    said = [token for token in answer.tokens if token.kind not in AROUND_AN_ANSWER]
    typed = text[said[0].start : said[-1].end]
    if asked_for == "soil_region":
        parts.append(Part(UPDATE_FARM, {"fields": [{"soil_region": said[0].value}]}, typed))
        return True
    faulty = list(filter(fault_test(parts, scene, asked_for), records(parts)))
    if asked_for == "crop" and (unsown := [one for one in records(parts) if "area_ha" in one or "main_crop" in one]):
        unsown[0]["main_crop"] = said[0].value if said[0].kind == "crop" else typed
        return said[0].kind != "field"
    if not faulty:
        return False
    if asked_for in ("field", "crop"):
        numbers = [
            replace(one, kind="field", value=(one.text,)) if one.kind == "number" else one for one in answer.tokens
        ]
        key = f"{asked_for}s"
        where = Clause(numbers, Setting(scene)).take_where() or {key: [typed]}
        wrong = (_unclear_fields(faulty[0], scene) if asked_for == "field" else faulty[0]["crops"])[0]
        for record in (record for record in faulty if wrong in record[key]):
            record[key] = [name for name in record[key] if name != wrong]
            record.update({kind: [*record.get(kind, []), *names] for kind, names in where.items()})
        return True
    if asked_for == "product":
        return _mend_product(faulty, [token.value for token in said if token.kind == "product"] or [typed], scene)
    if asked_for == "date":
        faulty[0]["date"] = (
            month_day(said[0].value.first) if len(said) == 1 and said[0].value.first == said[0].value.last else ""
        )
        return bool(faulty[0]["date"])
    record, stocked = faulty[0], "stock" in faulty[0]
    if _lacks_amount(record) and said[0].kind != "amount":
        return False
    for token in said:
        if token.kind == "amount":
            record.update({"stock" if stocked else "amount": token.value.value})
        if token.kind in ("unit", "amount"):
            record["stock_unit" if stocked else "unit"] = token.value if token.kind == "unit" else token.value.unit
        if not stocked and (
            token.kind in ("per_hectare", "total") or (token.kind == "amount" and token.value.per_hectare)
        ):
            record["per_hectare"] = token.kind != "total"
    return True


def _mend_product(faulty: list[Arguments], names: list[str], scene: Scene) -> bool:
    wrong = _unclear_products(faulty[0], scene)[0]
    if "product" in faulty[0] and len(names) > 1:
        return False
    for record in faulty:
        if record.get("product") == wrong:
            record["product"] = names[0]
        elif wrong in record.get("products", []):
            record["products"] = [name for name in record["products"] if name != wrong] + names
    return True
