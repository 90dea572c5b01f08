"""Logs: one JSON object a line on standard error, with no secret and no phone number."""

import json
import logging
import os
import re
from datetime import UTC, datetime

from state.secrets import redact

# Also in groups, as people write them, or escaped in an address. A date or a time has fewer digits in a row.
_PHONE = re.compile(r"(?:\+|%2B)?(?<!\d)(?!\d{4}-\d\d-\d\d\b)\d(?:[ -]?\d){8,}|\d{10,}")


class JsonFormatter(logging.Formatter):
    """A record's `fields`, given as `extra`, become keys. It also covers tracebacks and what libraries log."""

    def format(self, record: logging.LogRecord) -> str:
        line = {"level": record.levelname.lower(), "logger": record.name, "message": record.getMessage()}
        line |= getattr(record, "fields", {})
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        safe = {key: _safe(value) if isinstance(value, str) else value for key, value in line.items()}
        made_at = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        return json.dumps({"time": made_at, **safe})


def _safe(text: str) -> str:
    return _PHONE.sub("[number]", redact(text))


def start_logs() -> None:
    """Silent, unless HEADLAND_DEBUG is set or a command that keeps running asks for them."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    level = logging.INFO if os.environ.get("HEADLAND_DEBUG") else logging.CRITICAL
    logging.basicConfig(level=level, handlers=[handler])
    logging.captureWarnings(True)


def log_own_work() -> None:
    for name, level in {"headland": logging.INFO, "graph": logging.WARNING, "uvicorn.error": logging.ERROR}.items():
        logging.getLogger(name).setLevel(level)
