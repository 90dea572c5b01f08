from copy import deepcopy

import pytest

from tools.fertilizer.optimiser import planning

_SOLVED = {}


@pytest.fixture(autouse=True)
def _each_problem_is_solved_once(monkeypatch):
    """Most conversations start with the same plan for the sample farm, and the solver always gives the same answer."""
    solve = planning.make_plan

    def remembered(*arguments, **options):
        if (problem := repr((arguments, options))) not in _SOLVED:
            _SOLVED[problem] = solve(*arguments, **options)
        return deepcopy(_SOLVED[problem])

    monkeypatch.setattr(planning, "make_plan", remembered)
