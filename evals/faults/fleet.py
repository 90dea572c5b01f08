"""Real `headland worker` processes that share only a database. Each that is killed is replaced by a new one."""

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from evals.loopback.carriers import Received

HEADLAND = (sys.executable, "-m", "headland")


class _Worker(NamedTuple):
    process: subprocess.Popen[bytes]
    number: int


class Fleet:
    def __init__(self, folder: Path, environment: Mapping[str, str]) -> None:
        self._folder, self._environment = folder, environment
        self._workers: dict[int, _Worker] = {}
        self._started = 0

    @property
    def pids(self) -> list[int]:
        return list(self._workers)

    def start_one(self) -> None:
        """Each asks WhatsApp for an API version of its own, by which the stand-in's log tells them apart."""
        number = self._started = self._started + 1
        own = {
            "HEADLAND_HOME": str(self._folder / f"home-{number}"),
            "HEADLAND_WHATSAPP_URL": f"{self._environment['HEADLAND_WHATSAPP_URL']}/v{number}.0",
        }
        with self._log(number).open("wb") as log:
            process = subprocess.Popen([*HEADLAND, "worker"], env={**self._environment, **own}, stdout=log, stderr=log)
        self._workers[process.pid] = _Worker(process, number)

    def sender_of(self, request: Received) -> int | None:
        """Its process id, if it is alive."""
        workers = list(self._workers.items())
        return next((pid for pid, one in workers if request.path.startswith(f"/v{one.number}.0/")), None)

    def kill(self, pid: int) -> None:
        process = self._workers.pop(pid).process
        process.kill()
        process.wait()

    def require_alive(self) -> None:
        for process, number in list(self._workers.values()):
            if process.poll() is not None:
                raise SystemExit(f"Worker {number} ended by itself:\n{self._log(number).read_text()[-2000:]}")

    def last_words(self) -> str:
        return "\n".join(self._log(number).read_text()[-2000:] for _, number in self._workers.values())

    def close(self) -> None:
        for pid in self.pids:
            self.kill(pid)

    def _log(self, number: int) -> Path:
        return self._folder / f"worker-{number}.log"
