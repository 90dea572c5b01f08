import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from evals.loopback.diligent import diligent
from state.evidence import EVIDENCE_ID
from state.graph_state import KEPT_MESSAGES
from state.store.schema.conversations import workings
from tests.synthetic import BARLEY

CONFIG = {"configurable": {"thread_id": "t"}}


def test_only_the_validator_leads_to_deliver(converse):
    edges = converse().runner.graph.get_graph().edges
    assert {edge.source for edge in edges if edge.target == "deliver"} == {"validator"}


@pytest.mark.databases("sqlite", "postgres")
def test_each_step_is_checkpointed_and_older_turns_are_pruned(converse):
    talk = converse()
    kept = []
    for _ in range(KEPT_MESSAGES):
        talk.ask(BARLEY)
        kept.append([state.next for state in talk.runner.graph.get_state_history(CONFIG)])
    assert kept[-1] == kept[1]
    assert [after[0] for after in reversed(kept[-1]) if after] == ["__start__", *talk.nodes()]
    values = talk.runner.graph.get_state(CONFIG).values
    assert len(values.pop("messages")) == KEPT_MESSAGES
    assert json.loads(json.dumps(values)) == values
    assert len(talk.store.history.turns("t")) == KEPT_MESSAGES
    assert talk.nodes(0) == talk.nodes()
    drafts = workings.select().where(workings.c.id != EVIDENCE_ID)
    with talk.store.database.reading() as connection:
        assert {row.turn_id for row in connection.execute(drafts)} == {values["turn"]["id"]}


def test_conversations_do_not_share_what_was_said(converse):
    converse("a").ask(BARLEY)
    assert converse("b").ask("and the yield of potatoes?").status == "needs_input"


def test_simultaneous_messages_are_all_answered(converse):
    talks = [converse() for _ in range(3)]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda talk, ph: talk.ask(f"barley yield at pH {ph}"), talks, (5, 6, 7)))
    messages = [message.text for message in talks[0].runner.graph.get_state(CONFIG).values["messages"]]
    pairs = sorted(
        (asked[-1], answer.split(",")[0][-1]) for asked, answer in zip(messages[::2], messages[1::2], strict=True)
    )
    assert pairs == [("5", "5"), ("6", "6"), ("7", "7")]


def test_a_killed_turn_goes_on_from_its_last_step(cli, provider, misbehave):
    writing, killed = threading.Event(), threading.Event()
    misbehave("writer", lambda request: writing.set() or (killed.wait(60) and diligent(request)), times=1)
    settings = {"HEADLAND_MODEL": "bedrock", "HEADLAND_MODEL_URL": provider.url, "HEADLAND_FALLBACK": "false"}
    command = ("ask", BARLEY, "--sample", "--thread", "t", "--json")
    with cli(*command, wait=False, **settings) as process:
        assert writing.wait(120)
        process.kill()
    killed.set()
    assert json.loads(cli(*command, **settings).stdout)["status"] == "answered"
    assert [request.role for request in provider.requests] == [
        *("planner", "executor", "executor", "writer"),
        *("writer", "judge"),
    ]
    assert len(json.loads(cli("history", "t", "--json").stdout)) == 1
