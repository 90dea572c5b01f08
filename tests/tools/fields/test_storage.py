from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import get_args

import pytest

from state.field_memory import Application, Area, Rain
from state.memory_changes import (
    ForgetAll,
    ForgetApplication,
    ForgetField,
    MemoryChange,
    NoteLanguage,
    NoteSubject,
    PutApplication,
    PutRain,
    RenameField,
    SetArea,
    SetBigha,
    SetCrop,
    SetIrrigated,
    SetLanguage,
    SetMethod,
    SetMoisture,
    SetPlace,
    SetPosition,
    SetPump,
    SetPumpFlow,
    SetSoil,
    SetSowing,
    SetStandingWater,
)
from state.records import Budget, Call, Reply, Result
from state.store import Store
from tests.tools.fields.farmer import TODAY

BUDGET = Budget(max_tool_calls=1, max_tokens=1)
REPLY = Reply(thread="t", language="en", job="research", status="answered", answer="Noted.", budget=BUDGET)


@pytest.fixture
def store(home):
    opened = Store(home)
    with closing(opened.database):
        yield opened


def start_turn(store, name):
    store.threads.open(name, "asha")
    store.history.start_turn(name, name, "message", "asha", "")
    return name


def test_each_change_comes_back_from_json_as_itself():
    changes = [
        NoteLanguage(written_in="hi"),
        SetLanguage(language="hi", wished=False),
        SetPlace(region="", district=""),
        SetBigha(bigha_kind=None, bighas_per_acre=None),
        SetPump(pump_l=15),
        SetPumpFlow(pump_l_per_s=8),
        SetPosition(latitude=None, longitude=None),
        SetSoil(field="", soil=""),
        SetMethod(field="", irrigation_method="drip"),
        SetIrrigated(field="", irrigated_on=None),
        SetMoisture(field="", moisture=None),
        SetStandingWater(field="", standing_water=None),
        PutRain(rain=Rain(day=TODAY, rain_mm=0, told_on=TODAY)),
        NoteSubject(subject=""),
        RenameField(field="", new_name=""),
        SetCrop(field="", crop=""),
        SetSowing(field="", sown_on=None),
        SetArea(field="", area_as_said=Area(unit="bigha"), area_ha=None),
        PutApplication(field="", application=Application(id="a", product="urea", told_on=TODAY)),
        ForgetApplication(application_id="a"),
        ForgetField(field=""),
        ForgetAll(forget="all"),
    ]
    assert set(map(type, changes)) == set(get_args(MemoryChange))
    result = Result(id="r1", call=Call(tool="any"), outcome="done", memory_changes=changes)
    assert Result.model_validate(result.model_dump(mode="json", exclude_defaults=True)).memory_changes == changes


def test_conversations_that_end_at_once_lose_nothing(store):
    turns = [start_turn(store, f"t{number}") for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda turn: store.history.finish_turn(turn, REPLY, [], [SetCrop(field=turn, crop="x")]), turns))
    assert sorted(field.name for field in store.field_memory.get("asha").fields) == turns


def test_a_turn_that_is_finished_again_changes_nothing(store):
    turn = start_turn(store, "t")
    store.history.finish_turn(turn, REPLY, [], [ForgetAll(forget="all")])
    store.field_memory.change("asha", [SetPump(pump_l=16)])
    store.history.finish_turn(turn, REPLY, [], [ForgetAll(forget="all")])
    assert store.field_memory.get("asha").pump_l == 16


@pytest.mark.databases("sqlite")
@pytest.mark.parametrize("erasure", [ForgetAll(forget="all"), ForgetField(field="Zorapur plot")])
def test_erasing_leaves_no_trace_in_the_files(store, home, erasure):
    def on_disk():
        return b"".join(path.read_bytes() for path in home.iterdir())

    with store.database.reading() as connection:
        # Some builds of SQLite have it on from the start.
        connection.exec_driver_sql("PRAGMA secure_delete=OFF")
    store.field_memory.change("asha", [SetCrop(field=f"plot {number}", crop="wheat" * 50) for number in range(29)])
    store.field_memory.change("asha", [SetCrop(field="Zorapur plot", crop="rice")])
    store.field_memory.change("asha", [SetPump(pump_l=16)])
    assert b"Zorapur" in on_disk()
    store.field_memory.change("asha", [erasure])
    assert b"Zorapur" not in on_disk()
