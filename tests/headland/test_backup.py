import json
import sqlite3
import stat
import threading
import zipfile
from contextlib import closing
from datetime import UTC, datetime

import pytest

from headland.backups.archive import MANIFEST, STORE
from headland.backups.making import make_backup
from headland.backups.restoring import restore_backup
from state.errors import InputRefused
from state.store import Store
from tests.campaigns import Morning, farmer

pytestmark = pytest.mark.databases("sqlite")
NOW = datetime(2030, 1, 2, 3, 4, 5, tzinfo=UTC)


def restore(backup, home, replace=False):
    return restore_backup(backup, home, NOW, replace=replace, nothing_sent_since=False)


def owner(home):
    store = Store(home)
    with closing(store.database):
        return store.threads.owner("t")


def small_home(home, user):
    store = Store(home)
    with closing(store.database):
        store.threads.open("t", user)
    return home


@pytest.fixture
def backup(tmp_path):
    return make_backup(small_home(tmp_path / "old", "then"), tmp_path, NOW)[0]


def test_a_home_in_use_moves_whole_and_its_conversation_goes_on(converse, cli, tmp_path):
    talk = converse()
    talk.ask("What happens to barley yield if soil pH goes from 5.2 to 6.5?")
    Morning(talk, farmer(1), farmer(2)).prepare().decide()
    assert cli("backup", tmp_path / "b.zip").returncode == 0
    assert stat.S_IMODE((tmp_path / "b.zip").stat().st_mode) == 0o600

    new = {"HEADLAND_HOME": str(tmp_path / "new")}
    assert cli("restore", tmp_path / "b.zip", "--nothing-sent-since", **new).returncode == 0
    assert cli("campaign", "report", "morning", "--json", **new).stdout.count('"status": "ready"') == 2
    follow_up = json.loads(cli("ask", "And for potatoes?", "--thread", "t", "--sample", "--json", **new).stdout)
    assert "from 5.2 to 6.5" in follow_up["answer"]


def test_what_may_have_gone_out_since_is_not_sent_again(converse, cli, home, tmp_path):
    talk = converse()
    Morning(talk, farmer(1), name="sent").prepare().decide()
    cli("campaign", "send", "sent")
    Morning(talk, farmer(2), name="ready").prepare().decide()
    Morning(talk, farmer(3), name="held").prepare()
    cli("backup", tmp_path / "b.zip")

    new = {"HEADLAND_HOME": str(tmp_path / "new")}
    told = json.loads(cli("restore", tmp_path / "b.zip", "--json", **new).stdout)
    assert (told["in_doubt"], told["held"]) == (1, 1)
    cli("outbox", "send", **new)
    states = {one["campaign"]: one["state"] for one in json.loads(cli("outbox", "list", "--json", **new).stdout)}
    assert states == {"sent": "sent", "ready": "in_doubt", "held": "held"}
    assert (tmp_path / "new/local-outbox.jsonl").read_bytes() == (home / "local-outbox.jsonl").read_bytes()


def test_both_databases_are_of_one_moment(home, tmp_path):
    names, stop = (STORE, "checkpoints.sqlite"), threading.Event()
    small_home(home, "a")
    connections = [sqlite3.connect(home / name, timeout=30, check_same_thread=False) for name in names]
    for connection in connections:
        connection.executescript("CREATE TABLE ticks (n); CREATE TABLE ballast AS SELECT zeroblob(4000000)")

    def tick_in_turn():
        while not stop.wait(0.001):
            for connection in connections:
                with connection:
                    connection.execute("INSERT INTO ticks VALUES (1)")

    (writer := threading.Thread(target=tick_in_turn)).start()
    try:
        restore(make_backup(home, tmp_path, NOW)[0], tmp_path / "new")
    finally:
        stop.set()
        writer.join()
    first, second = (
        len(sqlite3.connect(tmp_path / "new" / n).execute("SELECT * FROM ticks").fetchall()) for n in names
    )
    assert first - second in (0, 1)


def test_a_store_is_replaced_only_when_asked_and_idle_and_is_then_kept(backup, home):
    small_home(home, "now")
    with pytest.raises(InputRefused, match="--replace"):
        restore(backup, home)
    with closing(Store(home).database), pytest.raises(InputRefused, match="in use"):
        restore(backup, home, replace=True)
    assert owner(home) == "now"
    aside = restore(backup, home, replace=True).set_aside
    assert (owner(home), owner(aside)) == ("then", "now")


def test_a_damaged_store_can_be_replaced_but_not_backed_up(backup, home):
    home.mkdir()
    (home / STORE).write_bytes(b"no database " * 500)
    with pytest.raises(InputRefused, match="cannot be copied"):
        make_backup(home, backup, NOW)
    restore(backup, home, replace=True)
    assert owner(home) == "then"


def repacked(path, store=None, **manifest):
    with zipfile.ZipFile(path) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    members |= {MANIFEST: json.dumps(json.loads(members[MANIFEST]) | manifest), STORE: store or members[STORE]}
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:2000]), "damaged or incomplete"),
        (lambda path: path.write_bytes(path.read_bytes()[:900] + bytes(50) + path.read_bytes()[950:]), "damaged"),
        (lambda path: repacked(path, store=b"no database " * 500), "headland.sqlite is damaged"),
        (lambda path: repacked(path, store_version="9999"), "newer Headland"),
        (lambda path: repacked(path, files=[STORE, "../elsewhere"]), "not a Headland backup"),
        (lambda path: path.unlink(), "No such file"),
    ],
)
def test_a_bad_backup_leaves_the_home_as_it_was(backup, home, spoil, cause):
    spoil(backup)
    with pytest.raises(InputRefused, match=cause):
        restore(backup, small_home(home, "now"), replace=True)
    assert ([path.name for path in home.iterdir()], owner(home)) == ([STORE], "now")


def test_a_backup_overwrites_no_other_file_and_needs_a_store(home, tmp_path):
    with pytest.raises(InputRefused, match="nothing to back up"):
        make_backup(home, tmp_path, NOW)
    with pytest.raises(InputRefused, match="no Headland backup"):
        make_backup(small_home(home, "now"), home / STORE, NOW)
    assert owner(home) == "now"
