import json
import shlex
from contextlib import closing
from datetime import date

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
        ("set --crop rice --area '0 acre'", "--area needs a number above 0"),
        ("set --pump-litres nan", "--pump-litres needs a number above 0"),
        ("set --pump-litres 16 --crop rice --sown 2999-01-01", "still to come"),
        ("set --area '2 acre'", "Which field"),
        ("set --language fr", "cannot answer in that language"),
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
