"""The job as a user meets it, on trials whose truth is known."""

import numpy as np
import pytest

from tests.synthetic import RATES, fact, facts, quadratic, trial_csv

RAISE = "What happens to the yield if nitrogen goes from 50 to 150?"


@pytest.fixture
def trial(converse):
    return converse().attach("trial.csv", trial_csv())


def test_three_scenarios_the_baseline_and_the_basis(trial):
    reply = trial.ask(RAISE)
    assert (reply.status, reply.job) == ("answered", "yield_what_if")
    assert fact(reply, "realistic change") == pytest.approx(quadratic(150) - quadratic(50), rel=0.1)
    assert fact(reply, "pessimistic change") < quadratic(150) - quadratic(50) < fact(reply, "optimistic change")
    assert fact(reply, "realistic yield") == pytest.approx(quadratic(150), abs=0.15)
    assert fact(reply, "straight-line change") == pytest.approx(1.5, abs=0.05)
    assert (fact(reply, "site-years"), fact(reply, "rows used")) == (8, 96)
    assert "synthetic" not in reply.answer


def test_the_chart_holds_the_raw_points(trial):
    [chart] = trial.ask(RAISE).charts
    series = {one.kind: one for one in chart.series}
    plots = [[float(cell) for cell in line.split(",")[1:]] for line in trial_csv().splitlines()[1:]]
    assert [list(pair) for pair in zip(series["points"].x, series["points"].y, strict=True)] == plots
    assert series["markers"].x == [50, 150]


def test_the_scout_never_sees_the_value_asked(trial):
    assert trial.ask("yield at 137.5 kg nitrogen").status == "answered"
    scout, what_if = trial.events("tool_call")
    assert "137.5" not in str(scout["arguments"])
    assert "137.5" in str(what_if["arguments"])


def test_the_growers_own_yield_anchors_the_level(trial):
    general = trial.ask(RAISE)
    own = trial.ask("my own yield is 3 t/ha")
    assert fact(own, "realistic yield") == pytest.approx(3 + fact(general, "realistic change"), abs=0.011)
    assert trial.ask("my own yield is 3000").status == "needs_input"


def test_other_units_are_converted_and_the_reader_is_told(trial):
    reply = trial.ask("yield at 50 kg nitrogen per acre")
    assert "50 kg/ac is 123.6 kg/ha" in reply.answer
    assert fact(reply, "realistic yield") == pytest.approx(quadratic(123.6), abs=0.15)
    assert "without guessing" in trial.ask("yield at 20 kg nitrogen per bigha").answer


def test_a_products_weight_is_not_taken_for_its_nutrient(trial):
    reply = trial.ask("What is the yield with 200 kg urea?")
    assert reply.status == "needs_input"
    assert "a product's weight is not its nutrient's" in reply.answer


def test_it_extrapolates_only_when_asked_and_only_that_once(trial):
    refused = trial.ask("yield at 400 kg nitrogen")
    assert refused.status == "declined"
    assert "from 0 to 250 kg/ha" in refused.answer
    assert not facts(refused, "realistic")
    assert "This is an extrapolation" in trial.ask("extrapolate anyway").answer
    assert trial.ask("and at 500?").status == "declined"


def test_an_absurd_value_is_refused_like_any_other(trial):
    assert "at 1E29 kg/ha lies outside" in trial.ask(f"yield at {10**29} kg nitrogen").answer


def test_no_response_is_said_first_and_gives_no_optimum(converse):
    flat = converse().attach("flat.csv", trial_csv(lambda _: 6))
    assert flat.ask(RAISE).answer.startswith("These data show no response")
    reply = flat.ask("optimum nitrogen at €1 per kg and €200 per t")
    assert "no best value" in reply.answer
    assert not facts(reply, "best optimum")


def test_the_economic_optimum_is_a_range_around_the_truth(trial):
    assert "What do you pay" in trial.ask("What is the most profitable nitrogen rate?").answer
    reply = trial.ask("N is €1.50 per kg and the grain sells at €150 per tonne")
    assert fact(reply, "low optimum") <= 150 <= fact(reply, "high optimum")
    assert fact(reply, "input cost") == pytest.approx(1.5 * fact(reply, "best optimum"), abs=2)


def test_uncertain_prices_widen_the_margin(converse):
    def margins(thread, crop_price):
        asked = f"nitrogen from 50 to 150 kg, N costs €1 per kg, the crop sells for {crop_price} per t"
        reply = converse(thread).attach("trial.csv", trial_csv()).ask(asked)
        assert "Monte Carlo" in reply.answer
        return [fact(reply, f"{name} change in margin") for name in ("pessimistic", "realistic", "optimistic")]

    fixed, uncertain = margins("a", "€200"), margins("b", "€100-300")
    assert fixed[1] == pytest.approx(2 * 200 - 100, abs=0.1 * 2 * 200)
    assert uncertain[0] < fixed[0] < fixed[2] < uncertain[2]


def test_two_factors_at_once(converse):
    rows = [f"{n},{p},{2 + n / 100 + p / 50}" for n in RATES for p in RATES if n + p <= 300]
    two = converse().attach("np.csv", "N,P,yield\n" + "\n".join(rows))
    reply = two.ask("yield if N goes from 50 to 150 and P from 50 to 100")
    assert fact(reply, "realistic change") == pytest.approx(2, abs=0.15)
    assert "tested no combination" in two.ask("N at 250 and P at 250").answer


def test_crops_are_never_mixed(converse):
    rows = [f"{crop},{rate},{top + rate / 100}" for crop, top in (("corn", 5), ("corn2", 50)) for rate in RATES]
    mixed = converse().attach("mixed.csv", "what,N,yield\n" + "\n".join(rows))
    assert "Which crop" in mixed.ask("yield at 100 kg N").answer
    reply = mixed.ask("corn")
    assert fact(reply, "realistic yield") == pytest.approx(6, abs=0.1)
    assert "6 of other crops" in reply.answer
    assert "no rows for “rice”" in mixed.ask("and for rice?").answer


def test_a_factor_that_moves_along_is_named(converse):
    random = np.random.default_rng(0)
    rows = [
        f"S{site},{rate},{rate / 5 + random.integers(10)},{potash},{quadratic(rate) + site:.2f}"
        for site in range(6)
        for rate in RATES
        for potash in (0, 90)
    ]
    reply = converse().attach("t.csv", "site,N,P,K,yield\n" + "\n".join(rows)).ask(RAISE)
    assert "Possible confounding: P changed along with N" in reply.answer
    assert "also differ in K" in reply.answer


def test_a_factor_that_differs_only_between_sites_is_an_association(converse):
    rows = [f"S{site},{25 * site},{4 + site / 2 + plot / 10}" for site in range(8) for plot in range(3)]
    assert "only between site-years" in converse().attach("t.csv", "site,N,yield\n" + "\n".join(rows)).ask(RAISE).answer


@pytest.mark.parametrize(("sites", "warning"), [(1, "this one trial"), (3, "So few site-years")])
def test_thin_evidence_is_said(converse, sites, warning):
    assert warning in converse().attach("t.csv", trial_csv(sites=sites)).ask(RAISE).answer


def test_too_few_rows_give_no_estimate(converse):
    reply = converse().attach("t.csv", "N,yield\n0,4\n100,5\n200,6\n").ask(RAISE)
    assert reply.status == "declined"
    assert "not enough data" in reply.answer


def test_every_row_is_used_or_accounted_for(converse):
    bad_rows = "S1,50,*\nS1,50,lodged\nS1,,5\nS1,50,-2\nS1,50,-9999\n,50,5\nMean,125,7\n"
    reply = converse().attach("t.csv", "Trial\n" + trial_csv() + bad_rows).ask(RAISE)
    assert fact(reply, "rows used") == 96
    assert sum(facts(reply, "rows not used")) == 8
    assert "not a number (row 100)" in reply.answer


def test_a_slipped_decimal_mark_is_pointed_out(converse):
    assert "Check row 98" in converse().attach("t.csv", trial_csv() + "S1,50,575\n").ask(RAISE).answer


def test_a_figure_that_no_step_used_is_reported(converse):
    reply = converse().attach("trial.csv", trial_csv()).ask("yield at 100 kg nitrogen on my 37 hectares")
    assert "I did not use these figures from your message: 37." in reply.answer


def test_ranking_and_description(trial):
    best = trial.ask("which site yielded most?")
    assert "highest on average for S8" in best.answer
    assert fact(best, "mean yield of S8") == pytest.approx(np.mean([quadratic(rate) for rate in RATES]) + 1, abs=0.1)
    assert "lowest on average for S1" in trial.ask("and least?").answer
    assert "96 rows of data in 3 columns" in trial.ask("what is in the table?").answer


def test_without_a_table_it_asks_for_one_and_then_answers(converse):
    talk = converse()
    asked = talk.ask(RAISE, sample_data=False)
    assert (asked.status, asked.job) == ("needs_input", "yield_what_if")
    reply = talk.attach("trial.csv", trial_csv()).ask("here it is")
    assert (fact(reply, "present"), fact(reply, "asked")) == (50, 150)


def test_the_sample_says_that_it_is_synthetic(converse):
    reply = converse().ask("wheat yield at 100 kg nitrogen")
    assert "synthetic sample data" in reply.answer
    assert "synthetic data" in reply.charts[0].title


@pytest.mark.parametrize("year", ["202{}", "2.02{}", "202{},0"])
def test_a_year_is_a_year_however_a_spreadsheet_wrote_it(converse, year):
    rows = [f"{year.format(last)};{rate};{last + rate // 50},5" for last in range(6) for rate in RATES]
    assert fact(converse().attach("t.csv", "jaar;N;opbrengst\n" + "\n".join(rows)).ask(RAISE), "site-years") == 6
