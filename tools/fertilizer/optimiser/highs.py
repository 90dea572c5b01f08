"""HiGHS, silent and on one thread, so that the same program gives the same answer."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import highspy
import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float64]
Matrix = NDArray[np.float64]

# On a program of a few dozen variables these take far longer than the search that they would shorten.
SMALL = {
    "presolve": "off",
    "mip_allow_restart": False,
    "mip_detect_symmetry": False,
    "mip_heuristic_effort": 0.0,
    "mip_heuristic_run_feasibility_jump": False,
    "mip_heuristic_run_rens": False,
    "mip_heuristic_run_rins": False,
    "mip_heuristic_run_root_reduced_cost": False,
    "mip_allow_cut_separation_at_nodes": False,
    "mip_pscost_minreliable": 0,
    "mip_rel_gap": 0.0,
}


class OutOfTime(Exception):
    """The time limit has passed."""


@dataclass(frozen=True)
class Deadline:
    at_s: float

    @classmethod
    def after(cls, seconds: float) -> "Deadline":
        return cls(time.monotonic() + seconds)

    def earlier(self, seconds: float) -> "Deadline":
        return Deadline(self.at_s - seconds)

    @property
    def left_s(self) -> float:
        return self.at_s - time.monotonic()

    def require_time(self) -> None:
        if self.left_s <= 0:
            raise OutOfTime


@dataclass(frozen=True)
class Program:
    """Minimise `cost` x over 0 <= x <= `upper`, with `rows` x <= `limits`. The first `equalities` rows hold exactly."""

    cost: Vector
    upper: Vector
    # Dense, or a SciPy sparse array.
    rows: Any
    limits: Vector
    # Which variables are whole numbers.
    integers: np.ndarray | None = None
    equalities: int = 0

    def whole(self, count: int) -> "Program":
        """With its first variables as whole numbers."""
        return replace(self, integers=np.arange(len(self.cost)) < count)

    @property
    def has_integers(self) -> bool:
        return self.integers is not None and bool(self.integers.any())


@dataclass(frozen=True)
class Answer:
    """`prices` say what one more unit of each limit would save. They mean something only without integers."""

    x: Vector
    cost: float
    bound: float
    prices: Vector


def solve(
    program: Program, deadline: Deadline, options: Mapping[str, Any] = SMALL, start: Vector | None = None
) -> Answer | None:
    """None if nothing feasible is found. Cut short, an integer program gives the best that it has."""
    deadline.require_time()
    if not len(program.cost):
        holds = (program.limits >= -1e-9).all()
        return Answer(program.cost, 0, 0, np.zeros(len(program.limits))) if holds else None
    solver = _loaded(program, {**options, "time_limit": max(deadline.left_s, 1e-3)})
    if start is not None:
        solver.setSolution(len(start), np.arange(len(start), dtype=np.int32), start)
    solver.run()
    status, info, solution = solver.getModelStatus(), solver.getInfo(), solver.getSolution()
    if status == highspy.HighsModelStatus.kInfeasible:
        return None
    found = program.has_integers and info.primal_solution_status == highspy.kSolutionStatusFeasible
    if status != highspy.HighsModelStatus.kOptimal and not found:
        deadline.require_time()
        if status == highspy.HighsModelStatus.kSolutionLimit:
            return None
        raise RuntimeError(f"HiGHS stopped with: {solver.modelStatusToString(status)}")
    cost = info.objective_function_value
    bound = info.mip_dual_bound if program.has_integers else cost
    return Answer(np.array(solution.col_value), cost, bound, -np.array(solution.row_dual))


def _loaded(program: Program, options: Mapping[str, Any]) -> Any:
    solver: Any = highspy.Highs()  # type: ignore[no-untyped-call]
    for name, value in {"output_flag": False, "threads": 1, **options}.items():
        solver.setOptionValue(name, value)
    if isinstance(program.rows, np.ndarray):
        in_row, columns = np.nonzero(program.rows)
        starts, values = np.searchsorted(in_row, np.arange(len(program.limits))), program.rows[in_row, columns]
    else:
        packed = program.rows.tocsr()
        starts, columns, values = packed.indptr[:-1], packed.indices, packed.data
    size, lower = len(program.cost), np.full(len(program.limits), -np.inf)
    lower[: program.equalities] = program.limits[: program.equalities]
    shape = (size, len(lower), len(values), int(highspy.MatrixFormat.kRowwise), int(highspy.ObjSense.kMinimize), 0.0)
    bounds = (np.zeros(size), program.upper, lower, program.limits)
    integrality = (np.zeros(size) if program.integers is None else program.integers).astype(np.int32)
    solver.passModel(
        *shape, program.cost, *bounds, starts.astype(np.int32), columns.astype(np.int32), values, integrality
    )
    return solver
