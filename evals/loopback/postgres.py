"""A throwaway PostgreSQL server on 127.0.0.1. All that is known of it is in its folder, so processes can share it."""

import os
import random
import secrets
import shutil
import socket
import subprocess
from contextlib import suppress
from pathlib import Path
from typing import Any

import psycopg
from psycopg import sql

USER = "headland"
# PostgreSQL refuses to run as root.
_UNPRIVILEGED = "nobody"
# Below the range of outgoing connections, one of which could take the port during a restart.
_PORTS = range(20_000, 32_000)


class NoPostgres(Exception):
    pass


def programs_folder() -> Path:
    """Debian keeps the server's programs off the PATH."""
    on_path = shutil.which("initdb")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    if not on_path and not debian:
        raise NoPostgres("PostgreSQL's server is not installed: initdb is not on the PATH or in /usr/lib/postgresql")
    return (Path(on_path).resolve() if on_path else debian[-1]).parent


class LoopbackPostgres:
    """`folder` must be empty at first, and every user must be able to enter the folders above it."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._data = folder, folder / "data"

    @property
    def is_running(self) -> bool:
        return (self._data / "postmaster.pid").exists()

    def create(self, *, fsync: bool) -> None:
        programs_folder()
        password = self._folder / "password"
        password.write_text(secrets.token_hex(12))
        (self._folder / "port").write_text(str(port := _free_port()))
        if os.geteuid() == 0:
            for path in (self._folder, password):
                shutil.chown(path, _UNPRIVILEGED)
        login = ("--username", USER, "--pwfile", str(password), "--auth", "scram-sha-256")
        self._run("initdb", *login, "--encoding", "UTF8", "--locale", "C", "--no-sync")
        chosen = {"port": port, "listen_addresses": "'127.0.0.1'", "unix_socket_directories": "''", "fsync": fsync}
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.writelines(f"{name} = {value}\n" for name, value in chosen.items())
        self.start()

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--timeout", "600", "--log", str(self._folder / "log"))

    def crash(self) -> None:
        """Without a checkpoint, so the next start recovers from the write-ahead log."""
        if self.is_running:
            self._run("pg_ctl", "stop", "--wait", "--mode", "immediate")

    def url(self, database: str = "postgres") -> str:
        password, port = ((self._folder / name).read_text() for name in ("password", "port"))
        return f"postgresql://{USER}:{password}@127.0.0.1:{port}/{database}"

    def create_database(self, name: str, template: str = "template0", options: str = "") -> str:
        """Returns its URL."""
        create = sql.SQL("CREATE DATABASE {} TEMPLATE {} {}")
        self._execute(create.format(sql.Identifier(name), sql.Identifier(template), sql.SQL(options)))
        return self.url(name)

    def drop_database(self, name: str) -> None:
        self._execute(sql.SQL("DROP DATABASE IF EXISTS {} WITH (FORCE)").format(sql.Identifier(name)))

    def _execute(self, statement: sql.Composed) -> None:
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def _run(self, program: str, *arguments: str) -> None:
        user: dict[str, Any] = {}
        if os.geteuid() == 0:
            import pwd

            user = {"user": _UNPRIVILEGED, "group": pwd.getpwnam(_UNPRIVILEGED).pw_gid, "extra_groups": []}
        command = [str(programs_folder() / program), "--pgdata", str(self._data), *arguments]
        # Nothing else of the environment, where a PG* variable could point at another server.
        environment = {"PATH": os.environ.get("PATH", ""), "LC_ALL": "C"}
        ran = subprocess.run(command, cwd=self._folder, env=environment, capture_output=True, text=True, **user)
        if ran.returncode:
            log = self._folder / "log"
            raise RuntimeError(f"{program} failed: {ran.stderr}{log.read_text()[-2000:] if log.exists() else ''}")


def _free_port() -> int:
    for port in random.SystemRandom().sample(_PORTS, 100):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise RuntimeError("No port is free for PostgreSQL.")
