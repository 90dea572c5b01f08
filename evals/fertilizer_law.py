"""Compares the verifier with reference cases, and the advice with the advice that reference farms carry."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeGuard

from state.errors import InputRefused
from tools.fertilizer.advice import advise
from tools.fertilizer.farm.files import read_farm, read_plan
from tools.fertilizer.farm.values import TRACE_ELEMENTS
from tools.fertilizer.verifier.verify import verify

Json = dict[str, Any]
Place = tuple[str, ...]
CASE_FILES = ("cases.jsonl", "law.jsonl")
# By the key that holds a value. Everything else must match exactly.
_TOLERANCES = {
    "norms_kg": 1,
    "filling_kg": 1,
    "filling_kg_ha": 0.01,
    "dose_kg_ha": 0.01,
    "n_balance_kg_ha": 0.5,
    "om_balance_kg_ha": 0.5,
}
_TRACE_DOSE_TOLERANCE = 0.0001


class Comparison(NamedTuple):
    place: Place
    expected: object
    actual: object

    @property
    def agrees(self) -> bool:
        if not (_is_number(self.expected) and _is_number(self.actual)):
            return self.expected == self.actual
        tolerance = next((_TOLERANCES[key] for key in reversed(self.place[-2:]) if key in _TOLERANCES), 0)
        if "dose_kg_ha" in self.place and self.place[-1] in TRACE_ELEMENTS:
            tolerance = _TRACE_DOSE_TOLERANCE
        return round(abs(self.expected - self.actual), 9) <= tolerance


def _is_number(value: object) -> TypeGuard[float]:
    return type(value) in (int, float)


def read_cases(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines() if line.strip()]


def compare_case(case: Json) -> list[Comparison]:
    """One comparison for each value that the case expects. A refusal is compared as {"error": true}."""
    expected, result = dict(case["expected"]), _simulate(case)
    codes = {one["code"] for one in result.get("warnings", [])}
    warned = [Comparison(("warnings", code), True, code in codes) for code in expected.pop("warning_codes", [])]
    return [*_compare(expected, result, ()), *warned]


def compare_advice(given: Json) -> list[Comparison]:
    """Each field's own advice is taken away, and must then come out of the scheme."""
    bare = [{key: value for key, value in field.items() if key != "advice_kg_ha"} for field in given["fields"]]
    farm = read_farm("farm", json.dumps(given | {"fields": bare}).encode())
    advised = {field.id: advice.kg_ha for field in farm.fields if (advice := advise(farm, field))}
    expected = {field["id"]: field["advice_kg_ha"] for field in given["fields"] if "advice_kg_ha" in field}
    return list(_compare(expected, advised, ()))


def _simulate(case: Json) -> Json:
    try:
        farm = read_farm("farm", json.dumps(case["farm"]).encode())
        verdict = verify(farm, read_plan("plan", json.dumps(case["plan"]).encode(), farm))
    except InputRefused:
        return {"error": True}
    return verdict.as_json(lambda said: said.key)


def _compare(expected: object, actual: object, place: Place) -> Iterator[Comparison]:
    if not isinstance(expected, dict):
        yield Comparison(place, expected, actual)
        return
    for key, inner in expected.items():
        yield from _compare(inner, actual.get(key) if isinstance(actual, dict) else None, (*place, key))


def _report(title: str, by_case: dict[str, list[Comparison]]) -> int:
    compared = sum(map(len, by_case.values()))
    differing = [(name, one) for name, comparisons in by_case.items() for one in comparisons if not one.agrees]
    print(f"{title}: {compared - len(differing)} of {compared} values agree, in {len(by_case)} cases")
    for name, one in differing:
        print(f"  {name}, {'.'.join(one.place)}: expected {one.expected}, got {one.actual}")
    return len(differing)


def evaluate(folder: Path) -> int:
    """Gives the number of values that differ."""
    differing = sum(
        _report(name, {case["name"]: compare_case(case) for case in read_cases(folder / name)}) for name in CASE_FILES
    )
    farms = {path.name: json.loads(path.read_text(encoding="utf-8")) for path in sorted(folder.glob("farm-*.json"))}
    return differing + _report("advice", {name: compare_advice(farm) for name, farm in farms.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    holds = f"{', '.join(CASE_FILES)} and farm-*.json"
    parser.add_argument("--data", type=Path, default=Path("../shared/cases/nl"), help=holds)
    folder = parser.parse_args().data
    if not (all((folder / name).exists() for name in CASE_FILES) and any(folder.glob("farm-*.json"))):
        parser.error(f"{folder} must hold {holds}")
    differing = evaluate(folder)
    raise SystemExit(f"Values that differ: {differing}" if differing else 0)


if __name__ == "__main__":
    main()
