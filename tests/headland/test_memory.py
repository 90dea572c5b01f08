import json
import shlex
from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest
from typer.testing import CliRunner

from headland.commands.memory import app
from state.errors import InputRefused
from state.field_memory import Application
from state.memory_changes import PutApplication
from state.store import Store


@pytest.fixture
def memory(home):
    """The command without a process of its own, giving the JSON's memory."""

    def run(line):
        arguments = [*shlex.split(line), "--json"]
        done = CliRunner().invoke(app, arguments, env={"HEADLAND_HOME": str(home)}, catch_exceptions=False)
        return json.loads(done.stdout)["memory"]

    return run


def test_facts_are_set_corrected_and_erased(memory):
    memory("set --field north --crop gehu --sown 2025-11-15 --area '3 bighas' --district Patna --pump-litres 16")
    memory("set --crop mustard --language hi")
    kept = memory("set --field north --sown 2025-11-20")
    north, mustard = kept["fields"]
    assert (kept["region"], kept["pump_l"], kept["language"], kept["language_wished"]) == ("bihar", 16, "hi", True)
    assert (north["crop"], north["sown_on"], north["area_ha"]) == ("wheat", "2025-11-20", 0.758787)
    assert memory("show --user other")["fields"] == []
    assert memory("erase --field north")["fields"] == [mustard]
    assert memory("erase --all") == memory("show --user other")


def test_all_that_irrigation_advice_rests_on_can_be_set(memory):
    day = str(datetime.now(UTC).date() - timedelta(days=3))
    memory(f"set --latitude 26.91 --longitude -75.79 --pump-flow '36 m3/h' --rain-mm 0 --rain-day {day}")
    memory("set --crop wheat --area '2 bigha' --region Rajasthan --soil 'sandy loam' --method drip --unirrigated")
    probe = f"--moisture 18 --moisture-at-capacity 27 --moisture-taken {day}"
    kept = memory(f"set --field wheat --irrigated {day} --standing-water-mm 0 {probe}")
    (wheat,) = kept["fields"]
    assert (kept["latitude"], kept["longitude"], kept["pump_l_per_s"]) == (26.91, -75.79, 10)
    assert [(rain["day"], rain["rain_mm"]) for rain in kept["rains"]] == [(day, 0)]
    assert (wheat["soil"], wheat["irrigation_method"]) == ("sandy_loam", "drip")
    assert (wheat["irrigated_on"], wheat["unirrigated"], wheat["area_ha"]) == (day, False, None)
    assert wheat["standing_water"]["depth_mm"] == 0
    assert wheat["moisture"] == {"taken_on": day, "percent": 18, "percent_at_capacity": 27}
    assert memory("set --bigha-kind pucca")["fields"][0]["area_ha"] == pytest.approx(0.506, abs=0.001)
    assert memory("set --area '2 bigha 10 biswa'")["fields"][0]["area_ha"] == pytest.approx(0.632, abs=0.001)


def test_one_application_is_erased_by_its_id(memory, home):
    applied = [Application(id=f"a-{name}", product=name, told_on=date(2025, 12, 1)) for name in ("urea", "DAP")]
    store = Store(home)
    with closing(store.database):
        store.field_memory.change("local", [PutApplication(field="north", application=one) for one in applied])
    urea, dap = memory("show")["fields"][0]["applications"]
    assert memory(f"erase --application {urea['id']}")["fields"][0]["applications"] == [dap]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("set", "What shall I note"),
        ("set --crop rice --area 3", "--area needs a number and one of acre"),
        ("set --crop rice --area '3 kg'", "--area needs a number and one of acre"),
        ("set --crop rice --area '3 bigha 5 katha'", "--area needs a number and one of acre"),
        ("set --crop rice --area '0 acre'", "--area: Input should be greater than"),
        ("set --pump-litres nan", "--pump-litres: Input should be a finite number"),
        ("set --pump-litres 16 --crop rice --sown 2999-01-01", "still to come"),
        ("set --area '2 acre'", "Which field"),
        ("set --language fr", "cannot answer in that language"),
        ("set --crop wheat --soil cheese", "--soil: Input should be 'sand'"),
        ("set --crop wheat --irrigated 2025-11-01 --unirrigated", "--unirrigated: a field with a last irrigation"),
        ("set --crop wheat --method drip --moisture 80", "not kept that sensor reading"),
        ("set --latitude 26.9", "--longitude: Field required"),
        ("set --pump-litres 16 --latitude 126.9 --longitude 75", "not kept those coordinates"),
        ("set --pump-flow '5 hp'", "--pump-flow needs a number and one of L/s"),
        ("set --pump-litres 16 --pump-flow '900 L/s'", "no likely flow"),
        ("set --rain-mm 12", "--rain-day: Field required"),
        ("set --rain-mm 12 --rain-day 2001-01-01", "not kept that rain"),
        ("erase", "exactly one"),
        ("erase --all --field wheat", "exactly one"),
        ("erase --field cotton", "no such field"),
        ("erase --application a-0", "no such field or application"),
        ("erase --all --user nobody", "Nothing is kept of the user nobody"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(memory, line, cause):
    memory("set --crop wheat")
    before = memory("set --crop maize")
    with pytest.raises(InputRefused, match=cause):
        memory(line)
    assert memory("show") == before


def test_the_command_prints_what_it_kept(cli):
    done = cli("memory", "set", "--crop", "wheat", "--area", "2 एकड़")
    assert (done.returncode, done.stdout.splitlines()[1:]) == (0, ["- Wheat: 2 acres (0.81 ha)"])
