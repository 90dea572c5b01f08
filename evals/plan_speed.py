"""`headland plan` beside one plain MILP of the same problem: score, gap, time and memory.

The plain MILP has a rate and an on/off choice for each field, window and product. Its rates are rounded down to whole
steps. HiGHS gets as long for it as Headland's target allows for a farm of that size.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse

from tools.fertilizer.costs import pass_cost_eur_ha
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.files import read_farm
from tools.fertilizer.farm.product import Application
from tools.fertilizer.optimiser import yardstick
from tools.fertilizer.optimiser.highs import Deadline, Program, solve
from tools.fertilizer.optimiser.limits import farm_limits
from tools.fertilizer.optimiser.passes import Pass, PassFinder, Site
from tools.fertilizer.optimiser.problem import Groundwork
from tools.fertilizer.optimiser.terms import Terms
from tools.fertilizer.verifier.verify import verify

# Lower bounds from a separate trial with HiGHS on the reference farms, by their names.
_REFERENCE_BOUNDS_EUR = {"dairy-sand-12": 17_560, "arable-clay-60": 59_414, "mixed-300": 220_718}


class PlainMilp:
    """The variables are every pass's on or off, then its rate in steps, then the penalties."""

    def __init__(self, farm: Farm) -> None:
        groundwork, finder = Groundwork(farm), PassFinder(farm, Terms())
        self.passes = [(site, one) for site in groundwork.sites for one in finder.passes([site])]
        self.costs = [site.field.area_ha * pass_cost_eur_ha(one.product) for site, one in self.passes]
        self.costs += [self._kg(site, one) * one.handling.price_eur_t / 1000 for site, one in self.passes]
        self.rows: list[tuple[dict[int, float], float]] = []
        rates = list(enumerate(self.passes, len(self.passes)))
        for limit in farm_limits(farm, Terms(), groundwork.unplanned):
            self.rows.append(
                ({at: self._kg(*pair) * limit.per_kg(pair[0].field, pair[1]) for at, pair in rates}, limit.room)
            )
        for site in groundwork.sites:
            self._add_field(site, {at: one for at, (own, one) in rates if own is site})

    @staticmethod
    def _kg(site: Site, one: Pass) -> float:
        return site.field.area_ha * one.handling.step_kg_ha

    def _penalty(self, site: Site, row: dict[int, float], knee: float, eur_kg: float) -> None:
        self.rows.append((row | {len(self.costs): -1}, knee))
        self.costs.append(eur_kg * site.field.area_ha)

    def _add_field(self, site: Site, passes: dict[int, Pass]) -> None:
        advice = site.advice
        slots: dict[tuple[int, str], dict[int, float]] = defaultdict(dict)
        for at, one in passes.items():
            on = at - len(self.passes)
            self.rows += [({at: 1, on: -one.handling.max_steps}, 0), ({at: -1, on: one.handling.min_steps}, 0)]
            slots[one.slot][on] = 1
        self.rows += [(slot, 1) for slot in slots.values()]
        slurry = {
            at: one.handling.step_kg_ha for at, one in passes.items() if one.product.code.spreading_class == "slurry"
        }
        self.rows.append((slurry, advice.max_slurry_kg_ha))
        for nutrient in yardstick.SCORED:
            given = {at: one.handling.step_kg_ha * one.product.towards_advice(nutrient) for at, one in passes.items()}
            missing, needed = {at: -kg for at, kg in given.items()}, advice.kg_ha[nutrient]
            short_eur = advice.priority * yardstick.SHORTFALL_EUR_KG[nutrient]
            self._penalty(site, given, needed, yardstick.EXCESS_EUR_KG[nutrient])
            self._penalty(site, missing, -needed, short_eur * (yardstick.MILD_N_FACTOR if nutrient == "n" else 1))
            if nutrient == "n":
                steeper = yardstick.SEVERE_N_FACTOR - yardstick.MILD_N_FACTOR
                self._penalty(site, missing, -(1 - yardstick.MILD_N_SHARE) * needed, short_eur * steeper)
                for window, due in enumerate(yardstick.nitrogen_due_kg_ha(advice)):
                    early = {at: kg for at, kg in given.items() if passes[at].slot[0] <= window}
                    self._penalty(site, early, due + yardstick.TIMING_SLACK_SHARE * needed, yardstick.EARLY_N_EUR_KG)

    def plan(self, seconds: float, options: dict[str, float] | None = None) -> list[Application]:
        count = len(self.passes)
        entries = [(value, row, at) for row, (terms, _) in enumerate(self.rows) for at, value in terms.items() if value]
        values, in_row, columns = zip(*entries, strict=True)
        matrix = sparse.csr_array((values, (in_row, columns)), (len(self.rows), len(self.costs)))
        upper = np.r_[np.ones(count), np.full(len(self.costs) - count, np.inf)]
        program = Program(np.array(self.costs), upper, matrix, np.array([limit for _, limit in self.rows], float))
        answer = solve(program.whole(count), Deadline.after(seconds), options or {})
        steps = np.floor(answer.x[count : 2 * count] + 1e-6) if answer else np.zeros(count)
        return [
            Application(
                field=site.field.id,
                product=one.product.id,
                amount_kg_ha=float(whole * one.handling.step_kg_ha),
                date=one.day,
                method=one.method,
            )
            for (site, one), whole in zip(self.passes, steps, strict=True)
            if whole > 0
        ]


def _run_command(path: Path) -> tuple[dict[str, Any], float, float]:
    """The output, the seconds from start to exit, and the peak memory in MB."""
    started = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "headland", "plan", str(path), "--json"], stdout=subprocess.PIPE
    ) as run:
        output = json.load(run.stdout) if run.stdout else {}
        usage = os.wait4(run.pid, 0)[2]
    return output, time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def _line(farm: Farm, method: str, planned: list[Application], seconds: float, more: str = "") -> str:
    score, reference = yardstick.score_eur(farm, planned), _REFERENCE_BOUNDS_EUR.get(farm.name, math.nan)
    legal = "legal" if verify(farm, planned).legal else "ILLEGAL"
    return f"{farm.name:16} {method:10} {score:9.0f} {score / reference - 1:8.2%} {seconds:6.1f} s  {legal}  {more}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/cases/nl"), help="a folder with farm-*.json")
    paths = sorted(parser.parse_args().data.glob("farm-*.json"), key=lambda path: path.stat().st_size)
    if not paths:
        parser.error("no farm-*.json in that folder")
    # First, because a child process inherits this one's peak memory.
    runs = [_run_command(path) for path in paths]
    print(f"{'farm':16} {'method':10} {'score':>9} {'over ref':>8} {'time':>8}")
    for path, (output, seconds, memory_mb) in zip(paths, runs, strict=True):
        farm = read_farm(path.name, path.read_bytes())
        planned = [Application.model_validate(one) for one in output["applications"]]
        print(_line(farm, "Headland", planned, seconds, f"proven gap {output['gap']:.2%}, {memory_mb:.0f} MB"))
        started = time.perf_counter()
        planned = PlainMilp(farm).plan(5 if len(farm.fields) <= 60 else 30)
        print(_line(farm, "plain MILP", planned, time.perf_counter() - started))


if __name__ == "__main__":
    main()
