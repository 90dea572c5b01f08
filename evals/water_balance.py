"""The water balance: agreement with reference cases, and CPU time for a field-season beside pyfao56."""

import argparse
import json
import statistics
import sys
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from evals.peer_balance import peer_model
from evals.synthetic_fields import synthetic_field
from headland.commands.water import season_json
from tools.irrigation.balance.season import seasons
from tools.irrigation.case import read_case

_DAILY_TOLERANCES = {"et0_mm": 0.05, "kc": 0.005, "eta_mm": 0.1, "raw_mm": 0.5, "depletion_mm": 1.0}
_TOTALS = ("total_et0_mm", "total_eta_mm", "total_drainage_mm")
_SEASON_DAYS = 126
_REPEATS = 7


def compare(found: dict[str, Any], expected: dict[str, Any]) -> tuple[bool, dict[str, float]]:
    """Whether they agree, and the largest difference on any day."""
    pairs = list(zip(found["days"], expected["days"], strict=False))
    largest = {key: max(abs(ours[key] - theirs[key]) for ours, theirs in pairs) for key in _DAILY_TOLERANCES}
    due = [date.fromisoformat(one["first_due_date"] or str(date.max)) for one in (found, expected)]
    agrees = (
        [day["date"] for day in found["days"]] == [day["date"] for day in expected["days"]]
        and all(largest[key] <= tolerance for key, tolerance in _DAILY_TOLERANCES.items())
        and all(abs(found[key] - expected[key]) <= max(1, expected[key] / 100) for key in _TOTALS)
        and abs((due[0] - due[1]).days) <= 1
    )
    return agrees, largest


def _report_agreement(path: Path) -> bool:
    print("case  " + "".join(f"{key:>14}" for key in _DAILY_TOLERANCES) + "   (largest difference on any day)")
    verdicts = []
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        [season] = seasons([read_case(case["id"], json.dumps(case["input"]).encode())])
        agrees, largest = compare(season_json(season), case["expected"])
        print(f"{case['id']:6}" + "".join(f"{value:14.3f}" for value in largest.values()) + "   DIFFERS" * (not agrees))
        verdicts.append(agrees)
    print(f"{sum(verdicts)} of {len(verdicts)} cases agree.\n")
    return all(verdicts)


def _cpu_seconds(run: Callable[[], object]) -> float:
    started = time.process_time()
    run()
    return time.process_time() - started


def _report_speed(count: int) -> None:
    fields = [synthetic_field(seed, _SEASON_DAYS) for seed in range(count)]
    # In turns, so that both meet the same load on the machine.
    turns = [
        (_cpu_seconds(partial(seasons, fields)), _cpu_seconds(peer_model(*fields[turn % count]).run))
        for turn in range(_REPEATS)
    ]
    ours_s, peer_s = map(statistics.median, zip(*turns, strict=True))
    print(f"{count} synthetic fields of {_SEASON_DAYS} days, each with its own weather. CPU time, ET0 included.")
    print(f"Headland  {ours_s / count * 1000:9.3f} ms a field-season (median of {_REPEATS} runs of all the fields)")
    print(f"pyfao56   {peer_s * 1000:9.3f} ms a field-season (median of {_REPEATS} of the fields)")
    print(f"Headland is {peer_s * count / ours_s:,.0f} times as fast.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="a folder with cases.jsonl; without it only speed is measured")
    parser.add_argument("--fields", type=int, default=1200)
    options = parser.parse_args()
    if options.data and not (options.data / "cases.jsonl").is_file():
        parser.error("no cases.jsonl in that folder")
    if options.fields < 1:
        parser.error("--fields must be at least 1")
    agrees = not options.data or _report_agreement(options.data / "cases.jsonl")
    # pyfao56 warns about its canopy cover, which is not used here, whenever Kc ends below its start.
    with np.errstate(invalid="ignore"):
        _report_speed(options.fields)
    sys.exit(not agrees)


if __name__ == "__main__":
    main()
