"""JSON records: a list of objects, such a list inside an object, or one object a line."""

import json
from collections.abc import Iterator
from typing import Any

from state.errors import InputRefused
from tools.tables.grid import Grid, require_shape, typed_cell


def is_json(name: str, text: str) -> bool:
    opening = "".join(text[:200].split())[:2]
    return opening.startswith("{") or opening in ("[{", "[[", "[]") or name.lower().endswith(".json")


def json_grid(name: str, text: str) -> Grid:
    try:
        records = [dict(flattened(record)) for record in _records(name, _values(name, text))]
    except RecursionError:
        raise InputRefused(f"{name} is nested too deeply to be a table.") from None
    header = list(dict.fromkeys(key for record in records for key in record))
    require_shape(name, len(records), len(header))
    rows = [header, *([record.get(key, "") for key in header] for record in records)]
    return Grid(rows, first_row_number=0, starts_with_header=True)


def _values(name: str, text: str) -> list[object]:
    def without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(record := dict(pairs)) < len(pairs):
            repeated = next(key for key in record if sum(other == key for other, _ in pairs) > 1)
            raise InputRefused(f"{name}: the key “{repeated}” stands twice in one record.")
        return record

    decoder = json.JSONDecoder(object_pairs_hook=without_repeats, parse_int=str)
    values, position = [], 0
    while position < len(text):
        if text[position].isspace():
            position += 1
            continue
        try:
            value, position = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise InputRefused(f"{name}, line {error.lineno}: not valid JSON ({error.msg}).") from None
        values.append(value)
    return values


def listed_records(name: str, values: list[object]) -> list[Any]:
    records = values[0] if len(values) == 1 else values
    if isinstance(records, dict):
        lists = dict(_record_lists(records))
        if len(lists) > 1:
            raise InputRefused(f"{name} holds several lists of records ({', '.join(lists)}). Keep one.")
        records = next(iter(lists.values()), None)
    if not isinstance(records, list) or not records:
        raise InputRefused(f"{name} holds no list of records.")
    return records


def _records(name: str, values: list[object]) -> list[dict[str, object]]:
    records = listed_records(name, values)
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict):
            raise InputRefused(f"{name}, record {number}: not an object with named fields.")
    return records


def _record_lists(holder: dict[str, object]) -> Iterator[tuple[str, list[object]]]:
    for key, value in holder.items():
        if isinstance(value, list) and value and isinstance(value[0], dict):
            yield key, value
        elif isinstance(value, dict):
            yield from ((f"{key}.{inner}", records) for inner, records in _record_lists(value))


def flattened(record: dict[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, typed_cell(value)
