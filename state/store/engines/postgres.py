"""The store on a PostgreSQL server, which processes on many machines can share."""

import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from sqlalchemy import Connection, Engine, create_engine, exc, text
from tenacity import Retrying, retry_if_exception_type, stop_after_delay, wait_random

from state.errors import DatabaseUnavailable, DatabaseUnreachable, InputRefused
from state.secrets import redact
from state.store.database import Clock, Database, system_clock
from state.store.engines import dialect

CONNECTIONS = 10
# How long a restart of the server, or a wait for a connection or the write lock, only delays the work.
PATIENCE_S = 60
# The URL may say otherwise. Without these, a machine that has vanished would be waited for for hours.
_CONNECTING = {
    "application_name": "headland",
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "4",
    "tcp_user_timeout": "30000",
}
# A claim that a crash can take back would send its message twice, so commits wait for the disk whatever the default.
_SESSION = f"""
    SET jit = off;
    SET lock_timeout = '{PATIENCE_S}s';
    SET default_transaction_isolation = 'read committed';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
# The server ends a holder that has frozen or vanished, which would otherwise keep the lock.
_LOCK = text(
    "SELECT date_part('epoch', clock_timestamp()), set_config('idle_in_transaction_session_timeout', :idle, true)"
    " FROM pg_advisory_xact_lock(hashtext(:name))"
)
_WRITE_LOCK = {"name": "headland store", "idle": "20s"}
_PASSING = re.compile("the database system is|terminating connection|too many|connection slots")
_GONE = (psycopg.OperationalError, psycopg.errors.IdleInTransactionSessionTimeout, exc.TimeoutError)


class PostgresDatabase(Database):
    def __init__(self, home: Path, clock: Clock, url: str) -> None:
        self.conninfo, self._clock_ahead_s = _conninfo(url), 0.0
        try:
            location = self._probe()
            engine = self.new_engine(CONNECTIONS, dialect.URL)
            super().__init__(engine, home, self._server_clock if clock is system_clock else clock, location)
        except (psycopg.Error, exc.DBAPIError, DatabaseUnavailable) as error:
            cause = _cause(error)
            # The driver gives a failure to connect no code. A FATAL is the server's own word, such as on a password.
            is_final = isinstance(error, exc.DBAPIError) or ("FATAL:" in cause and not _PASSING.search(cause))
            raise (InputRefused if is_final else DatabaseUnreachable)(f"HEADLAND_DATABASE_URL: {cause}") from None

    def new_engine(self, connections: int, url: str) -> Engine:
        """`url` names only the dialect."""
        pool: dict[str, Any] = {"size": connections, "timeout": PATIENCE_S, "pre_ping": True, "use_lifo": True}
        options = {f"pool_{name}": value for name, value in pool.items()}
        return create_engine(
            url, creator=self._connect, max_overflow=0, hide_parameters=True, use_native_hstore=False, **options
        )

    def time_s(self) -> float:
        """The server's, so that the machines' own clocks need not agree."""
        return time.time() + self._clock_ahead_s

    @contextmanager
    def borrowed(self) -> Iterator[psycopg.Connection[Any]]:
        """One transaction on the driver's own connection, for a library that does not speak SQLAlchemy."""
        with self.reading() as connection:
            driver: Any = connection.connection.driver_connection
            try:
                yield driver
                driver.commit()
            finally:
                if driver.broken:
                    connection.invalidate()

    @contextmanager
    def exclusive(self, name: str, longest_s: int) -> Iterator[Connection]:
        """A transaction under a lock of its own, for slow work that must not hold up the store's writers."""
        with self.reading() as connection, connection.begin():
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{longest_s}s'")
            connection.execute(_LOCK, {"name": f"headland {name}", "idle": f"{longest_s}s"})
            yield connection

    @contextmanager
    def _locked(self) -> Iterator[Connection]:
        with self.reading() as connection, connection.begin():
            self._set_clock(lambda: connection.execute(_LOCK, _WRITE_LOCK).scalar_one())
            yield connection

    def integrity(self) -> str:
        with self.writing() as connection:
            is_synced = connection.exec_driver_sql("SHOW fsync").scalar() == "on"
        return "ok" if is_synced else "at risk: the server runs with fsync off, so a power cut can damage it"

    def wipe_log(self) -> None:
        """Only the server's operator can."""

    def _outage_behind(self, error: Exception) -> str | None:
        original = getattr(error, "orig", error)
        # The driver files a value that is too large for an index (class 54) with the outages.
        if isinstance(original, _GONE) and not str(getattr(original, "sqlstate", "")).startswith("54"):
            return f"{self.location} is not available: {_cause(error)}"
        return None

    def _server_clock(self) -> datetime:
        return datetime.fromtimestamp(self.time_s(), UTC)

    def _set_clock(self, ask_server: Callable[[], float]) -> None:
        """The server read its clock between the question and the answer. Ours moves no more than that proves."""
        asked_s, server_s, answered_s = time.time(), ask_server(), time.time()
        self._clock_ahead_s = min(max(self._clock_ahead_s, server_s - answered_s), server_s - asked_s)

    def _probe(self) -> str:
        """Without patience, so that a wrong URL is told at once. Returns where the database is."""
        with psycopg.connect(self.conninfo) as connection:
            info, clock = connection.info, "SELECT date_part('epoch', clock_timestamp())"
            if (encoding := info.parameter_status("server_encoding")) != "UTF8":
                raise InputRefused(f"HEADLAND_DATABASE_URL: the database's encoding is {encoding}. It must be UTF8.")
            self._set_clock(lambda: connection.execute(clock).fetchall()[0][0])
            return f"PostgreSQL database {info.dbname} at {info.host}:{info.port}"

    def _connect(self) -> psycopg.Connection[Any]:
        refused = retry_if_exception_type(psycopg.OperationalError)
        patient = Retrying(retry=refused, stop=stop_after_delay(PATIENCE_S), wait=wait_random(0.1, 0.5), reraise=True)
        return patient(self._connect_once)

    def _connect_once(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(self.conninfo)
        connection.execute(_SESSION)
        connection.commit()
        return connection


def _conninfo(url: str) -> str:
    try:
        given: dict[str, Any] = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):
        # The driver's own message quotes the faulty part, which may be the password.
        hint = "Check its parameters, and percent-encode any %, @, / or space in the password."
        raise InputRefused(f"HEADLAND_DATABASE_URL cannot be read. {hint}") from None
    return make_conninfo(**_CONNECTING | given | {"client_encoding": "UTF8"})


def _cause(error: Exception) -> str:
    return redact(str(getattr(error, "orig", error)).strip().partition("\n")[0])
