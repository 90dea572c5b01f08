"""What each released version offered and stored, against this version."""

import json
import sqlite3
import zipfile
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from graph.runner import Runner
from headland.backups.archive import STORE, read_manifest
from headland.backups.restoring import restore_backup
from headland.web.app import create_app
from nodes.services import Services
from state.settings import Settings
from tests.conftest import Conversation
from tests.released.record import PASSWORD, interface

pytestmark = [
    pytest.mark.databases("sqlite"),
    pytest.mark.parametrize("release", sorted(Path(__file__).parent.glob("*.*.*/")), ids=lambda folder: folder.name),
]


def made_at(release):
    return datetime.fromisoformat(read_manifest(release / "home.zip").made_at)


def row_counts(home):
    with closing(sqlite3.connect(home / STORE)) as connection:
        tables = [name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        return {name: connection.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for name in tables}


def test_every_name_is_still_there(release, converse):
    now = interface(create_app(converse().runner))
    assert set((release / "interface.txt").read_text().splitlines()) - now == set()
    # Two models of one name would be named after their modules, and be renamed by any move.
    assert [line for line in now if "__" in line] == []


def test_its_backup_is_restored_whole(release, home, tmp_path):
    zipfile.ZipFile(release / "home.zip").extractall(tmp_path / "as_made")
    restore_backup(release / "home.zip", home, made_at(release), replace=False, nothing_sent_since=True)
    assert row_counts(tmp_path / "as_made").items() <= row_counts(home).items()


def test_its_home_opens_and_its_work_goes_on(release, home):
    zipfile.ZipFile(release / "home.zip").extractall(home)
    kept = json.loads((release / "home.json").read_text())
    with closing(Runner(Services.open(Settings(home=home), clock=lambda: made_at(release)))) as runner:
        client = TestClient(create_app(runner), base_url="http://127.0.0.1/api/v1", headers={"X-Headland-Console": "1"})
        client.post("/sessions", json={"user": "local", "password": PASSWORD}).raise_for_status()
        client.headers["Authorization"] = f"Bearer {kept['token']}"

        def get(route):
            return client.get(route).raise_for_status().json()

        # The pause itself is resumed, and not only its row decided.
        assert runner.graph.get_state({"configurable": {"thread_id": "trial"}}).next == ("escalate",)
        draft = runner.services.store.approvals.get(kept["paused"]).content.text
        decided = client.post(f"/approvals/{kept['paused']}/decisions", json={"action": "approve"}).json()
        assert draft.splitlines()[0] in decided["answer"]
        assert "nitrogen" in Conversation(runner, "trial").ask("And the yield at 120 kg?").answer

        for conversation in ("farm", "plan", "trial"):
            for turn in get(f"/conversations/{conversation}/turns")["items"]:
                assert turn["reply"]["answer"]
                assert get(f"/conversations/{conversation}/turns/{turn['id']}/trace")["steps"]
        [plan] = get("/plans")["items"]
        assert get(f"/plans/{plan['id']}")["version"] == 1
        assert "2 acres" in Conversation(runner, "farm").ask("What do you remember about my farm?").answer
        assert get("/library/passages?text=how+deep+to+sow+okra")["items"][0]["file"] == "okra.md"

        [review] = get("/approvals")["items"]
        client.post(f"/approvals/{review['id']}/decisions", json={"action": "approve"}).raise_for_status()
        rows = [row for name in ("sent", "waiting") for row in get(f"/campaigns/{name}/rows")["items"]]
        assert [row["status"] for row in rows] == ["sent", "ready"]
