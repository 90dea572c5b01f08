"""A real `serve` and a real `worker` that share nothing but PostgreSQL. Kills are in tests/evals/test_faults.py."""

import re
import time
from collections import Counter
from contextlib import ExitStack, closing

import httpx
import pytest

from evals.loopback.diligent import diligent
from evals.loopback.whatsapp import LoopbackWhatsApp
from state.store import Store
from state.store.schedules import Schedule
from tests.campaigns import farmer, roster, weather
from tests.databases import URL

pytestmark = pytest.mark.databases("postgres")

CALL_EVERY_S, MESSAGES_PER_SECOND, FARMERS = 0.5, 10, 15


def test_a_server_and_a_worker_share_schedules_limits_sending_and_replies(cli, databases, provider, tmp_path):
    url, called_at_s = databases.url_for(tmp_path / "empty", "template0"), []
    provider.behaviour = lambda request: called_at_s.append(time.time()) or diligent(request)
    (no_home := tmp_path / "not a folder").write_text("")
    with ExitStack() as stack:
        whatsapp = stack.enter_context(LoopbackWhatsApp(MESSAGES_PER_SECOND))
        shared = whatsapp.environment() | {
            URL: url,
            "HEADLAND_WRITER_MODEL": "bedrock",
            "HEADLAND_MODEL_URL": provider.url,
            "HEADLAND_FALLBACK": "false",
            "HEADLAND_CAMPAIGN_CALLS_PER_MINUTE": str(60 / CALL_EVERY_S),
            "HEADLAND_CAMPAIGN_CHUNK_ROWS": "5",
        }
        server = cli("serve", "--port", 0, wait=False, HEADLAND_HOME=str(no_home), **shared)
        worker = cli("worker", wait=False, HEADLAND_HOME=str(no_home / "other"), **shared)
        for process in (server, worker):
            stack.enter_context(process)
            stack.callback(process.kill)
        address = next(found[0] for line in server.stderr if (found := re.search(r"http://127\.0\.0\.1:\d+", line)))
        assert any("worker is running" in line for line in worker.stderr)
        store = Store(no_home, database_url=url)
        stack.enter_context(closing(store.database))

        def wait_until(condition):
            deadline_s = time.monotonic() + 240
            while not condition():
                assert (server.poll(), worker.poll(), time.monotonic() < deadline_s) == (None, None, True)
                time.sleep(0.05)

        # A third process holds the model's turn, and the others must queue behind it.
        free_at_s = time.time() + 5
        store.paces.wait_turn("model", 5)
        (tmp_path / "weather.csv").write_bytes(weather())
        for number, name in enumerate(("east", "west")):
            (path := tmp_path / f"{name}.csv").write_bytes(roster(*(farmer(100 * number + n) for n in range(FARMERS))))
            files = {"roster": str(path), "weather": str(tmp_path / "weather.csv")}
            store.schedules.put(Schedule(name=name, at="00:00", timezone="UTC", user="local", **files))
        wait_until(lambda: len(store.campaigns.all("in_review")) == 2)
        assert len(called_at_s) >= 2
        assert all(at_s >= free_at_s + place * CALL_EVERY_S - 0.01 for place, at_s in enumerate(sorted(called_at_s)))

        assert (len(store.campaigns.all()), len(store.approvals.pending())) == (2, 2)
        for campaign in store.campaigns.all():
            store.campaigns.ask_to_send(campaign.name, "local")
            assert cli("approvals", "approve", campaign.review_id, "--as", "officer-a", **{URL: url}).returncode == 0
        for phone in (writers := [f"+999{900 + number:09}" for number in range(4)]):
            webhook = whatsapp.farmer_writes(phone, "is endosulfan banned?")
            signed = {"content": webhook.body, "headers": {"X-Hub-Signature-256": webhook.signature}}
            assert httpx.post(f"{address}/webhooks/whatsapp", **signed, timeout=120, trust_env=False).is_success
        wait_until(lambda: len(list(store.outbox.all("sent"))) >= 2 * FARMERS + len(writers))
        assert [len(store.history.turns(store.outbox.of_phone(one)[0].thread_id)) for one in writers] == [1] * 4
    arrivals = Counter(one.to for one in whatsapp.accepted)
    assert (len(arrivals), set(arrivals.values()), whatsapp.refusals) == (2 * FARMERS + len(writers), {1}, [])
