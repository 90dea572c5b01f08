from contextlib import closing

import pytest

from state.errors import InputRefused
from state.records import Budget, Decision, Draft, Finding, Reply
from state.store import Store
from state.store.approvals import Approval, Held
from tools.knowledge.library import add_answer, add_files, remove_documents, without_personal_numbers


@pytest.fixture
def store(home):
    store = Store(home)
    with closing(store.database):
        yield store


@pytest.fixture
def write(tmp_path):
    def write(name, text="Sow in June."):
        path = tmp_path / "in" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


def add(store, *paths, region=""):
    return [(one.name, one.outcome) for one in add_files(store, paths, region)]


def texts(store):
    return {one.name: store.documents.sections(one.name)[0].text for one in store.documents.listed()}


def test_adding_again_replaces_and_a_refusal_keeps_the_earlier_version(store, write):
    assert add(store, write("a.txt")) == [("a.txt", "added")]
    assert add(store, write("a.txt")) == [("a.txt", "unchanged")]
    assert add(store, write("new/a.txt", "Sow in July.")) == [("a.txt", "replaced")]
    [refused] = add_files(store, [write("a.txt", "")])
    assert (refused.outcome, refused.cause) == ("refused", "a.txt is empty. The earlier version stays.")
    assert texts(store) == {"a.txt": "Sow in July."}


def test_every_file_in_a_folder_has_an_outcome(store, write):
    folder = write("a.txt").parent
    write(".hidden/b.txt"), write("copy/a.txt"), write("other/a.txt", "Sow in May."), write("starter-irrigation.md")
    (folder / "loop").symlink_to(folder)
    (folder / "lost.txt").symlink_to(folder / "gone")
    assert add(store, folder) == [
        (".hidden", "skipped"),
        ("a.txt", "added"),
        ("a.txt", "skipped"),
        ("loop", "skipped"),
        ("lost.txt", "refused"),
        ("a.txt", "refused"),
        ("starter-irrigation.md", "refused"),
    ]
    assert texts(store) == {"a.txt": "Sow in June."}


def test_a_missing_path_or_an_unknown_region_adds_nothing(store, write, tmp_path):
    with pytest.raises(InputRefused, match=r"No such file or folder: .*gone"):
        add(store, write("a.txt"), tmp_path / "gone")
    for region, cause in (("Atlantis", "no region “Atlantis”"), ("Punjab and Assam", "several regions")):
        with pytest.raises(InputRefused, match=cause):
            add(store, write("a.txt"), region=region)
    assert texts(store) == {}


def test_a_region_is_stored_by_its_id_and_outlasts_a_new_version(store, write):
    add(store, write("a.txt"))
    assert add(store, write("a.txt"), region="Tamil Nadu, India") == [("a.txt", "replaced")]
    add(store, write("a.txt", "Sow in July."))
    assert [one.region for one in store.documents.listed()] == ["tamil_nadu"]


def test_removing_is_all_or_nothing(store, write):
    add(store, write("a.txt"), write("b.txt"))
    with pytest.raises(InputRefused, match=r"c\.txt\. Nothing was removed"):
        remove_documents(store, ["a.txt", "c.txt"])
    assert remove_documents(store, ["in/a.txt"]) == ["a.txt"]
    assert list(texts(store)) == ["b.txt"]


def hold(store, question):
    store.threads.open("t", "local")
    draft = Draft(text="", author="code", status="answered", job="research")
    held = Held(question=question, language="en", draft=draft, text="", findings=[])
    about = {"reason": "user_request", "summary": "", "created_at": store.database.now()}
    store.approvals.open(Approval(id="a1", thread_id="t", content=held, **about))


def decide(store, action, text="", findings=()):
    turn = f"turn-{len(store.approvals.logged('a1'))}"
    decision = Decision(approval_id="a1", action=action, text=text)
    store.history.start_turn(turn, "t", "decision", "officer-a", "")
    store.approvals.log(turn, "officer-a", decision, list(findings))
    if not findings:
        spent = Budget(max_tool_calls=1, max_tokens=1)
        reply = Reply(thread="t", language="en", job="research", status="answered", answer=text, budget=spent)
        store.approvals.close(turn, "officer-a", decision, reply)


def test_an_officers_sent_answer_joins_without_the_farmers_numbers(store):
    hold(store, "Why is my okra yellow? Call +91 90000 00000")
    decide(store, "edit", "A text that was refused.", [Finding(code="link")])
    decide(store, "edit", "It is a virus.\n\nPull out the plants.")
    assert [add_answer(store, "a1").outcome for _ in range(2)] == ["added", "unchanged"]
    [document] = store.documents.listed()
    [section] = store.documents.sections(document.name)
    assert (document.name, document.origin) == ("answer-a1.md", "officer")
    assert document.title == f"Answer by officer-a, {store.database.now()[:10]}"
    assert (section.headings, section.text) == (["Why is my okra yellow? Call"], "It is a virus.\nPull out the plants.")
    assert add_answer(store, "a1", "Yellow okra leaves").outcome == "replaced"
    with pytest.raises(InputRefused, match="no words to find it by"):
        add_answer(store, "a1", "9000000000")


@pytest.mark.parametrize(("action", "status"), [(None, "pending"), ("approve", "approved"), ("reject", "rejected")])
def test_no_other_approval_joins(store, action, status):
    hold(store, "Why is my okra yellow?")
    if action:
        decide(store, action)
    with pytest.raises(InputRefused, match=f"a1 is {status}"):
        add_answer(store, "a1")


@pytest.mark.parametrize(
    "number",
    ["9000000000", "९००००००००० ", "0000 1111 2222", "06-00000000", "900 000 000 000", "AAAAA0000A", "a@example.org"],
)
def test_personal_numbers_go_and_doses_stay(number):
    doses = "Is 120-60-40 150-60-60 or 19:19:19 at 2500-5000 g right on 12-06-2026"
    assert without_personal_numbers(f"{doses}, ask {number} please") == f"{doses}, ask please"
