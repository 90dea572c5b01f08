"""The built-in roles on ordinary wording."""

import pytest

from evals import understanding
from tests.synthetic import facts, trial_csv


@pytest.mark.parametrize("case", understanding.load_cases(understanding.DEVELOPMENT), ids=lambda case: case["say"][:50])
def test_conversations_on_the_sample(converse, case):
    assert understanding.misreadings(case, understanding.converse(converse().runner, "t", case)) == []


@pytest.mark.parametrize(
    ("text", "present", "asked"),
    [
        ("Wat als ik 50 kg minder stikstof strooi dan de 200 van nu?", [200], [150]),
        ("how much more yield at 150 kg N than at 100", [100], [150]),
        ("Wat doet de opbrengst van tarwe als ik van 150 naar 225 kg N ga?", [150], [225]),
        ("What is the yield of wheat going 100 to 150 kg N?", [100], [150]),
        ("gehu ki paidawar 80 se 120 kg N karne par", [80], [120]),
        ("Geef de opbrengst van tarwe voor 100, 150 en 200 kg N", [], [100, 150, 200]),
        ("yield with 120 kg nitrogin", [], [120]),
        ("N somewhere between 100 and 150, I use 60 now", [60], [100, 150]),
        ("नाइट्रोजन 100 की जगह 150 डालें तो उपज?", [100], [150]),
    ],
)
def test_present_and_target_on_a_users_own_table(converse, text, present, asked):
    reply = converse().attach("trial.csv", trial_csv()).ask(text)
    assert (sorted(set(facts(reply, "present"))), sorted(set(facts(reply, "asked")))) == (present, asked)


@pytest.mark.parametrize(
    "text",
    [
        "wheat: 200 kg N, pH 6.5. Currently on 120 and 5.5.",
        "wheat, N and pH from 120 and 5.5 to 200 and 6.5",
    ],
)
def test_a_pair_of_numbers_goes_to_a_pair_of_factors(converse, text):
    assert "nitrogen going from 120 kg/ha to 200 kg/ha and soil pH going from 5.5 to 6.5" in converse().ask(text).answer


def test_an_ordinary_word_is_no_misspelt_crop(converse):
    reply = converse().attach("trial.csv", trial_csv()).ask("Suppose we applied 90 kilos of nitrogen. What yield?")
    assert "a realistic figure for the yield is" in reply.answer


def test_a_site_that_is_only_pointed_at_is_asked_for(converse):
    talk = converse().attach("trial.csv", trial_csv())
    assert "Which site do you mean?" in talk.ask("yield with 150 kg N at that site?").answer
    assert facts(talk.ask("S5"), "rows used") == [12]


def test_a_ranking_ends_an_earlier_choice_of_one_site(converse):
    talk = converse().attach("trial.csv", trial_csv())
    talk.ask("yield with 150 kg N at S2")
    assert "highest on average for S8" in talk.ask("which site yields most?").answer


def test_columns_with_plain_names(converse):
    rows = [f"{15 + row % 7},{10 * row},{3 + row / 10}" for row in range(25)]
    talk = converse().attach("t.csv", "Temperature_C,Fertilizer_kg_per_ha,harvest_t_ha\n" + "\n".join(rows))
    talk.ask("yield at a temperature of 18")
    assert "With Fertilizer_kg_per_ha at 200 kg/ha" in talk.ask("with 200 kg fertiliser").answer
