"""How fast the sender drains a synthetic campaign, beside the same messages sent with no outbox and no limits.

Run it as `python -m evals.delivery_speed`.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from evals.loopback.whatsapp import LoopbackWhatsApp
from state.outreach import Content, FilledTemplate, Outgoing
from state.settings import Settings
from state.store import Store
from state.store.outbox import outbox_row, write_messages
from tools.outreach.clients.carrier import Accepted, Form, Parcel
from tools.outreach.clients.whatsapp import WhatsAppCarrier
from tools.outreach.sending.sender import send_ready

TEXT = "आज खेत में 40 मिलीमीटर पानी दें। " * 6
TEMPLATE = FilledTemplate(name="advice", language="hi", parameters=["40"], text=TEXT)
CONTENT = Content(language="hi", text=TEXT, templates=[TEMPLATE], script=TEXT)


def drain(home: Path, messages: int, **account: Any) -> float:
    """Messages a second. Without an account, every fourth is the offer of the advice before it."""
    store = Store(home)
    with closing(store.database):
        with store.database.writing() as connection:
            write_messages(connection, [_row(number, not account and number % 4 == 3) for number in range(messages)])
        start_s = time.perf_counter()
        report = send_ready(store, Settings(home=home, **account), campaign="speed")
        if report.counts != {"sent": messages}:
            raise SystemExit(f"Not everything was sent: {report}")
        return messages / (time.perf_counter() - start_s)


def local_speeds(home: Path, messages: int) -> tuple[float, float]:
    with (home / "bare.jsonl").open("wb", buffering=0) as file:

        def append(_: int) -> None:
            file.write(TEXT.encode() + b"\n")
            os.fsync(file.fileno())

        return drain(home, messages), _per_second(append, 1000)


def whatsapp_speeds(home: Path, messages: int) -> tuple[float, float]:
    with LoopbackWhatsApp(per_day=messages) as server:
        speed = drain(home, messages, **server.settings())
        if server.refusals:
            raise SystemExit(f"The stand-in refused requests: {server.refusals}")
    with (
        LoopbackWhatsApp(per_second=messages, per_day=messages) as server,
        closing(WhatsAppCarrier(Settings(**server.settings()))) as carrier,
    ):

        def post(number: int) -> None:
            answer = carrier.send(Parcel("bare", _phone(number), "hi", Form("", TEXT, TEMPLATE), marketing=False))
            if not isinstance(answer, Accepted):
                raise SystemExit(answer.reason)

        return speed, _per_second(post, messages)


def _row(number: int, is_offer: bool) -> dict[str, Any]:
    row = number - is_offer
    purpose: Any = "offer" if is_offer else "advice"
    message = Outgoing(purpose=purpose, phone=_phone(row), channel="whatsapp", content=CONTENT, urgency=row * 37 % 101)
    return outbox_row(f"speed.{row}.{purpose}", message, "ready", "2026-01-01", campaign="speed", row_number=row)


def _phone(number: int) -> str:
    return f"+9198{number:08}"


def _per_second(act: Callable[[int], None], times: int) -> float:
    start_s = time.perf_counter()
    for number in range(times):
        act(number)
    return times / (time.perf_counter() - start_s)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--local", type=int, nargs="*", default=[1200, 12_000, 120_000], metavar="MESSAGES")
    parser.add_argument("--whatsapp", type=int, nargs="*", default=[2400], metavar="MESSAGES")
    sizes = parser.parse_args()
    print("| Into | Messages | A second | Baseline, a second |\n|---|---|---|---|")
    for name, measure, counts in (("local", local_speeds, sizes.local), ("WhatsApp", whatsapp_speeds, sizes.whatsapp)):
        for messages in counts:
            with tempfile.TemporaryDirectory() as home:
                speed, baseline = measure(Path(home), messages)
            print(f"| {name} | {messages:,} | {speed:,.0f} | {baseline:,.0f} |", flush=True)


if __name__ == "__main__":
    main()
