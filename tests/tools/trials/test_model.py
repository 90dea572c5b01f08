from copy import deepcopy

import numpy as np
import pytest

from tests.synthetic import RATES, quadratic
from tools.trials.model import curves
from tools.trials.model.optimum import find_optimum
from tools.trials.model.response import Response, response_to


def simulate(curve, sites=12, seed=0, noise=0.3, site_effect=1.0, response_spread=0.0):
    random = np.random.default_rng(seed)
    group = np.repeat(np.arange(sites), len(RATES))
    x = np.tile(np.array(RATES, dtype=float), sites)
    strength = random.normal(1, response_spread, sites)[group]
    y = curve(0) + strength * (curve(x) - curve(0)) + random.normal(0, site_effect, sites)[group]
    return x[:, None], y + random.normal(0, noise, len(x)), group


def at(value):
    return np.array([float(value)])


def plateau(rate):
    return 5 + 0.04 * np.minimum(rate, 100)


def test_it_finds_the_plateau_that_a_line_misses():
    response = Response(*simulate(plateau, noise=0.1))
    assert response.change(at(0), at(150)).realistic == pytest.approx(4, abs=0.25)
    assert response.change(at(150), at(250)).realistic == pytest.approx(0, abs=0.25)
    assert np.diff(response.straight_line(np.array([[150], [250]]))) > 1.3


def test_it_can_warn_of_an_overdose():
    response = Response(*simulate(lambda rate: 5 + 0.05 * rate - 0.0002 * rate**2, noise=0.1))
    assert response.change(at(125), at(250)).realistic < -1


def test_the_bands_cover_about_eight_new_site_years_in_ten():
    levels, changes = [], []
    for seed in range(15):
        response = Response(*simulate(quadratic, seed=seed, response_spread=0.25))
        _, y, _ = simulate(quadratic, sites=60, seed=1000 + seed, response_spread=0.25)
        y = y.reshape(60, len(RATES))
        level, change = response.level(at(150)), response.change(at(50), at(150))
        levels += [level.pessimistic <= new <= level.optimistic for new in y[:, 3]]
        changes += [change.pessimistic <= new <= change.optimistic for new in y[:, 3] - y[:, 1]]
    assert np.mean(levels) == pytest.approx(0.8, abs=0.07)
    assert np.mean(changes) == pytest.approx(0.8, abs=0.07)


def test_one_trials_band_for_a_change_holds_the_truth():
    x, covered = np.repeat([0.0, 50, 100, 150], 12), []
    for seed in range(40):
        y = quadratic(x) + np.random.default_rng(seed).normal(0, 1, len(x))
        change = Response(x[:, None], y, np.zeros(len(x), dtype=int)).change(at(50), at(150))
        covered.append(change.pessimistic <= quadratic(150) - quadratic(50) <= change.optimistic)
    assert np.mean(covered) >= 0.75


def test_no_move_is_no_change_and_the_way_back_mirrors_it():
    response = Response(*simulate(quadratic))
    assert response.change(at(80), at(80)) == (0, 0, 0)
    up, down = response.change(at(50), at(150)), response.change(at(150), at(50))
    assert [-value for value in reversed(down)] == pytest.approx(list(up))


def test_monte_carlo_draws_agree_with_the_bands():
    response = Response(*simulate(quadratic))
    draws = response.draw_changes(np.full((40_000, 1), 50.0), np.full((40_000, 1), 150.0), np.random.default_rng(0))
    assert np.quantile(draws, [0.1, 0.5, 0.9]) == pytest.approx(response.change(at(50), at(150)), abs=0.02)


def test_noise_is_rarely_taken_for_a_response():
    verdicts = [Response(*simulate(lambda rate: 6 + 0 * rate, seed=seed)).verdict for seed in range(40)]
    assert verdicts.count("none") >= 36
    assert Response(*simulate(quadratic)).verdict == "clear"


def test_the_trend_within_site_years_wins_over_the_pooled_one():
    group = np.repeat(np.arange(6), 4)
    x = 40.0 * group + np.tile([0, 20, 40, 60], 6)
    response = Response(x[:, None], 20 - 2.0 * group + 0.01 * x, group)
    assert response.reversed_by_pooling
    assert response.change(at(60), at(160)).realistic == pytest.approx(1, abs=0.15)


def test_two_factors_that_need_each_other():
    x = np.array([(n, p) for n in RATES for p in RATES], dtype=float)
    y = 2 + 8 * (1 - np.exp(-x[:, 0] / 80)) * (1 - np.exp(-x[:, 1] / 80))
    response = Response(x, y, np.zeros(len(y), dtype=int))
    assert response.change(np.array([0, 0]), np.array([200, 0])).realistic == pytest.approx(0, abs=0.3)
    assert response.change(np.array([0, 200]), np.array([200, 200])).realistic == pytest.approx(6.74, abs=0.3)


def test_a_yield_is_never_negative():
    response = Response(*simulate(lambda rate: 0.02 * rate, site_effect=0))
    assert response.level(at(0)).pessimistic == 0


@pytest.mark.parametrize(("ratio", "true_optimum"), [(0.01, 150), (0.02, 100)])
def test_the_optimum_range_holds_the_true_one(ratio, true_optimum):
    optimum = find_optimum(Response(*simulate(quadratic, noise=0.1)), np.array([ratio]))
    assert optimum.low <= true_optimum <= optimum.high
    assert optimum.best == pytest.approx(true_optimum, abs=25)
    assert optimum.high - optimum.low < 80


def test_an_input_that_never_pays_has_its_optimum_at_none():
    assert find_optimum(Response(*simulate(plateau)), np.array([0.5])).best == 0


@pytest.mark.parametrize(("factors", "rates"), [(1, 2), (1, 3), (1, 50), (2, 3), (2, 50)])
def test_screening_the_tries_in_batches_changes_no_curve(monkeypatch, factors, rates):
    """With three rates many tries tie, and only the same one gives the same curve between them."""
    random = np.random.default_rng(rates)
    u, group = random.integers(rates, size=(60, factors)) / (rates - 1), np.arange(60) % 4
    plots = curves.Plots(u, np.sqrt(u).sum(axis=1) + group + random.normal(0, 0.2, 60), group)
    between = random.random((20, factors))
    monkeypatch.setattr(curves, "_MOST_PLOTS_AT_ONCE", 500)
    screened = curves.fit_curves(plots).each(between)
    monkeypatch.setattr(curves, "_contenders", lambda _, tries, *__: tries)
    assert screened.tolist() == curves.fit_curves(plots).each(between).tolist()


def test_a_fit_is_shared_only_by_the_very_same_plots():
    x, group = np.arange(24.0)[:, None] % 6, np.arange(24) // 6
    given = [x, np.sqrt(x[:, 0]) + group, group, [np.arange(24.0)]]
    first = response_to(*given)
    assert response_to(*deepcopy(given)) is first
    for place, other in enumerate([x + 1, given[1] + 1, group // 2, []]):
        assert response_to(*given[:place], other, *given[place + 1 :]) is not first
    assert find_optimum(first, np.array([0.3])).best > find_optimum(first, np.array([0.6])).best
    given[1] += 1
    assert response_to(*given).mean(x) == pytest.approx(first.mean(x) + 1)
