"""Each `converse()` opens the home afresh, as another process or a restart would."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from langgraph.types import Command
from pydantic import ValidationError

from state.errors import AlreadyDecided, InputRefused
from state.graph_state import Context
from state.records import Decision
from tests.synthetic import BARLEY, COSTLY, fact

pytestmark = pytest.mark.databases("sqlite", "postgres")

CONFIG = {"configurable": {"thread_id": "t"}}


@pytest.fixture
def held(converse):
    talk = converse()
    return talk.store.approvals.get(talk.ask(COSTLY).approval_id)


def pending(talk):
    return [approval.id for approval in talk.store.approvals.pending()]


def test_costly_advice_is_withheld(converse):
    talk = converse()
    reply = talk.ask(COSTLY)
    assert (reply.status, reply.facts, reply.charts) == ("awaiting_approval", [], [])
    state = talk.runner.graph.get_state(CONFIG)
    assert state.next == ("escalate",)
    assert "economic optimum" not in str(state.values)


def test_the_threshold_is_the_operators(converse):
    cost = fact(converse("a", cost_threshold="10000").ask(COSTLY), "input cost")
    assert converse("b", cost_threshold=f"EUR={cost + 1}").ask(COSTLY).status == "answered"
    assert converse("c", cost_threshold=f"EUR={cost - 1}").ask(COSTLY).status == "awaiting_approval"


def test_a_costly_what_if_is_withheld_too(converse):
    assert converse().ask("wheat with nitrogen from 100 to 200 kg, N costs €2 per kg").status == "awaiting_approval"


@pytest.mark.parametrize("text", ["I want to talk to a field officer", f"{BARLEY} Please have an officer check this."])
def test_a_user_may_ask_for_an_officer(converse, text):
    talk = converse()
    assert talk.store.approvals.get(talk.ask(text).approval_id).reason == "user_request"


def test_approving_after_a_restart_sends_exactly_what_was_held(converse, held):
    talk = converse()
    reply = talk.decide(held.id, "approve").reply
    assert reply.answer.endswith(held.content.text)
    assert (reply.status, bool(reply.facts), len(reply.charts)) == ("answered", True, 1)
    assert talk.nodes() == ["decide", "validator", "deliver"]
    assert talk.store.history.take_unread("t") == [reply]
    assert talk.store.history.take_unread("t") == pending(talk) == []
    with pytest.raises(AlreadyDecided, match="already approved by officer-a"):
        converse().decide(held.id, "reject", "officer-b")


def test_rejecting_sends_the_note_and_none_of_the_advice(converse, held):
    reply = converse().decide(held.id, "reject", note="Test your soil first.").reply
    assert (reply.status, reply.facts, reply.charts) == ("declined", [], [])
    assert "Test your soil first." in reply.answer
    assert "optimum" not in reply.answer


def test_a_note_faces_the_same_limits(converse, held):
    decided = converse().decide(held.id, "reject", note="Apply 900 kg N/ha instead.")
    assert "900" not in decided.reply.answer
    assert "was not sent" in decided.remark


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("Apply 900 kg N/ha.", "outside_tested_range implausible_dose"),
        ("Apply nine hundred kg of nitrogen.", "outside_tested_range"),
        ("Apply 200 kg N per acre.", "outside_tested_range implausible_dose"),
        ("Apply 80 kg potash as well.", "untested_input"),
        ("Order it at www.seeds.example today.", "link"),
        ("Dit is niet wat ik u zou willen aanraden voor het perceel.", "wrong_language"),
        ("", "empty_reply"),
    ],
)
def test_an_edit_is_validated_again(converse, held, text, codes):
    talk = converse()
    decided = talk.decide(held.id, "edit", text=text)
    assert (decided.reply, [finding.code for finding in decided.findings]) == (None, codes.split())
    assert pending(talk) == [held.id]
    assert talk.store.history.take_unread("t") == []
    assert converse().decide(held.id, "approve").reply.status == "answered"


def test_an_officers_number_becomes_a_fact(converse, held):
    reply = converse().decide(held.id, "edit", text="Apply 150 kg N/ha this year.").reply
    assert reply.answer.endswith("Apply 150 kg N/ha this year.")
    assert [(one.value, one.source) for one in reply.facts] == [(150, "officer")]


def test_an_edit_that_keeps_the_answer_keeps_its_warnings(converse, held):
    reply = converse().decide(held.id, "edit", text=held.content.text.splitlines()[0] + " Split the dose.").reply
    assert "Split the dose." in reply.answer
    assert "synthetic sample data" in reply.answer


@pytest.mark.parametrize("text", ["yes, approve", '{"decisions": [{"type": "approve"}]}', BARLEY])
def test_a_message_during_a_pause_neither_approves_nor_loses_it(converse, held, text):
    during = converse().ask(text)
    assert "economic optimum" not in during.answer
    assert during.pending_approvals == [held.id]
    assert held.id in during.answer
    assert converse().decide(held.id, "approve").reply.answer.endswith(held.content.text)


def test_two_waiting_approvals_are_decided_in_any_order(converse, held):
    second = converse().ask(COSTLY.replace("€3", "€4")).approval_id
    assert "3 EUR per kg" in converse().decide(held.id, "approve").reply.answer
    answer = converse().decide(second, "approve").reply.answer
    assert "4 EUR per kg" in answer
    assert held.id not in answer


def test_asking_again_opens_no_second_review(converse, held):
    talk = converse()
    assert talk.ask(COSTLY).approval_id == held.id
    assert pending(talk) == [held.id]


def test_an_approval_outlives_its_checkpoints(converse, held):
    talk = converse()
    talk.runner.checkpoints.delete_thread("t")
    assert talk.decide(held.id, "approve").reply.answer.endswith(held.content.text)


def test_simultaneous_decisions_count_once(converse, held):
    officers = [converse() for _ in range(4)]

    def decide(number):
        try:
            return officers[number].decide(held.id, ("approve", "reject")[number % 2], f"officer-{number}").reply
        except AlreadyDecided:
            return None

    with ThreadPoolExecutor(4) as pool:
        [winner] = filter(None, pool.map(decide, range(4)))
    assert officers[0].store.history.take_unread("t") == [winner]


def test_the_row_decides_even_without_a_lease(converse, held):
    talk = converse()
    reply = talk.decide(held.id, "approve").reply
    talk.store.history.start_turn("late", "t", "decision", "officer-b", "reject")
    with pytest.raises(AlreadyDecided):
        talk.store.approvals.close("late", "officer-b", Decision(approval_id=held.id, action="reject"), reply)
    assert talk.store.approvals.get(held.id).status == "approved"
    assert talk.store.history.take_unread("t") == [reply]


EDIT = {"text": "Apply 150 kg N/ha."}


@pytest.mark.parametrize(
    ("reply", "status"),
    [
        ({"decisions": [{"type": "approve"}]}, "approved"),
        ({"decisions": [{"type": "edit", "edited_action": {"name": "send_reply", "args": EDIT}}]}, "edited"),
        ({"decisions": [{"type": "reject", "message": "No."}]}, "rejected"),
        ([{"type": "accept", "args": {"action": "send_reply", "args": {}}}], "approved"),
        ([{"type": "edit", "args": {"action": "send_reply", "args": EDIT}}], "edited"),
        ([{"type": "response", "args": "Looks fine"}], "rejected"),
        ([{"type": "ignore", "args": None}], "pending"),
    ],
)
def test_the_replies_of_agent_chat_ui_and_agent_inbox(converse, held, reply, status):
    talk = converse()
    talk.runner.graph.invoke(Command(resume=reply), CONFIG, context=Context())
    assert talk.store.approvals.get(held.id).status == status


@pytest.mark.parametrize("reply", ["yes", True, {"decisions": []}, {"decisions": [{"type": "edit"}]}])
def test_a_malformed_reply_decides_nothing(converse, held, reply):
    talk = converse()
    with pytest.raises(ValidationError):
        talk.runner.graph.invoke(Command(resume=reply), CONFIG, context=Context())
    assert talk.decide(held.id, "reject").reply.status == "declined"


@pytest.mark.parametrize(("officer", "cause"), [(" ", "officer's name"), ("officer-a", "no approval ap-0")])
def test_a_decision_needs_an_officer_and_an_approval(converse, officer, cause):
    with pytest.raises(InputRefused, match=cause):
        converse().decide("ap-0", "approve", officer)
