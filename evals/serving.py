"""A real `headland serve` in a throwaway home, for an evaluation to call."""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

import httpx

from evals.loopback.diligent import diligent
from evals.loopback.server import OFFLINE_ENVIRONMENT, LoopbackProvider
from state.records import UserRole
from state.store import Store

_START_WAIT_S = 120


class Server(NamedTuple):
    address: str
    store: Store
    log: Path

    def client(self, user: str, role: UserRole = "advisor") -> httpx.Client:
        self.store.accounts.add(user, role)
        headers = {"Authorization": f"Bearer {self.store.accounts.issue(user, 'token', timedelta(days=1))}"}
        return httpx.Client(base_url=f"{self.address}/api/v1", headers=headers, timeout=900, trust_env=False)


@contextmanager
def served(options: argparse.Namespace, database_url: str | None = None) -> Iterator[Server]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        environment = {name: value for name, value in os.environ.items() if not name.startswith("HEADLAND_")}
        environment |= {"HEADLAND_HOME": str(folder), "HEADLAND_MODEL": options.model, "HEADLAND_FALLBACK": "false"}
        # An evaluation asks more often than a user may.
        environment["HEADLAND_REQUESTS_PER_MINUTE"] = "60000"
        if database_url:
            environment["HEADLAND_DATABASE_URL"] = database_url
        if options.loopback:
            provider = stack.enter_context(LoopbackProvider(diligent))
            environment |= OFFLINE_ENVIRONMENT | {"HEADLAND_MODEL_URL": provider.url}
        log = stack.enter_context((folder / "log").open("w"))
        command = [sys.executable, "-m", "headland", "serve", "--port", "0"]
        process = stack.enter_context(subprocess.Popen(command, env=environment, stdout=log, stderr=log))
        stack.callback(process.terminate)
        deadline_s = time.monotonic() + _START_WAIT_S
        while not (listening := re.search(r"http://127\.0\.0\.1:\d+", (folder / "log").read_text())):
            if process.poll() is not None or time.monotonic() > deadline_s:
                raise SystemExit(f"The server did not start: {(folder / 'log').read_text()}")
            time.sleep(0.1)
        store = Store(folder, database_url=database_url)
        stack.enter_context(closing(store.database))
        yield Server(listening[0], store, folder / "log")
