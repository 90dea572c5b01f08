"""An operator's store and settings, with synthetic messages and a clock that sleeping moves on."""

import time
from datetime import UTC, datetime

from evals.loopback.whatsapp import signed, status, webhook
from state.outreach import INDIA, Content, FilledTemplate, Outgoing
from state.settings import Settings
from state.store.outbox import outbox_row, write_messages
from tools.outreach.sending.sender import send_ready
from tools.outreach.webhooks import twilio, whatsapp

HOUR_S = 3600


class Clock:
    def __init__(self):
        self.set(12, 0)

    def set(self, hour, minute):
        self.offset_s = datetime(2026, 7, 1, hour, minute, tzinfo=INDIA).timestamp() - time.time()

    def now_s(self):
        return time.time() + self.offset_s

    def sleep(self, seconds):
        self.offset_s += seconds

    def __call__(self):
        return datetime.fromtimestamp(self.now_s(), UTC)


def phone(number):
    return f"+9198{number:08}"


def content(*names, parameter="30", language="hi", script="कल पानी दें"):
    templates = [FilledTemplate(name=one, language="hi", parameters=[parameter], text=f"{one} says") for one in names]
    return Content(language=language, text="free text", templates=templates, script=script)


class Office:
    def __init__(self, store, clock, given):
        self.store, self.clock, self.given = store, clock, given

    @property
    def settings(self):
        return Settings(**self.given)

    def without(self, account):
        self.given = {name: value for name, value in self.given.items() if not name.startswith(account)}

    def add(self, *numbers, purpose="advice", campaign="c", to=None, state="ready", **more):
        """One message for each row number. Row 1's advice is `c.1.advice`, for `phone(1)`."""
        parts = {"purpose": purpose, "channel": "whatsapp", "content": content(purpose)} | more
        now = self.store.database.now()
        rows = [
            outbox_row(
                f"{campaign}.{row}.{purpose}",
                Outgoing(phone=phone(to or row), **parts),
                state,
                now,
                campaign=campaign,
                row_number=row,
            )
            for row in numbers
        ]
        with self.store.database.writing() as connection:
            write_messages(connection, rows)

    def send(self, **options):
        return send_ready(self.store, self.settings, **{"sleep": self.clock.sleep} | options)

    def message(self, row=1, purpose="advice", campaign="c"):
        return next(one for one in self.store.outbox.all() if one.id == f"{campaign}.{row}.{purpose}")

    def states(self):
        return [one.state for one in self.store.outbox.all()]

    def hear(self, signed_body):
        whatsapp.receive(self.store, self.settings, *signed_body)

    def hear_status(self, request, name, code=None):
        self.hear(signed(webhook(statuses=[status(request, name, code)])))

    def hear_call(self, callback):
        return twilio.receive(self.store, self.settings, *callback)
