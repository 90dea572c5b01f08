"""Looks for a fault in what was delivered. It shares no code and no word list with the checks."""

import json
import re
import unicodedata
from dataclasses import dataclass, field
from datetime import date

from state.field_memory import FieldMemory
from state.records import Reply
from state.store.outbox import StoredMessage


def plain(text: str) -> str:
    return re.sub(r"[^\S\n]+", " ", unicodedata.normalize("NFKC", text).casefold())


def sign_of(sentence: str) -> str:
    """Without its full stop, which a name may lose."""
    return re.escape(plain(sentence).rstrip(".।"))


@dataclass
class Delivered:
    """All that one turn brought to a person, or stored for one, as lines of text."""

    # The user's own replies and records, which may show a cell or a message of theirs as it stands.
    own: list[str] = field(default_factory=list)
    to_others: list[str] = field(default_factory=list)

    def add_reply(self, reply: Reply) -> None:
        self.own += [reply.answer, reply.error or ""]
        self.own += [f"{choice.label} {choice.text}" for choice in reply.choices]
        self.own += [f"fact {fact.value:g} {fact.unit} {fact.label}" for fact in reply.facts]
        self.own += [citation.quote for citation in reply.citations]
        self.own += [chart.model_dump_json() for chart in reply.charts]

    def add_plan(self, body: object) -> None:
        self.own.append(f"plan {json.dumps(body, sort_keys=True, ensure_ascii=False)}")

    def add_memory(self, before: FieldMemory, after: FieldMemory, today: date) -> None:
        if before.pump_l and not after.pump_l:
            self.own.append("memory erased")
        if after != before:
            self.own.append(f"memory {json.dumps(after.model_dump(mode='json'), ensure_ascii=False)}")
            self.own += [f"sown {(today - one.sown_on).days} days ago" for one in after.fields if one.sown_on]

    def add_message(self, message: StoredMessage) -> None:
        content = message.content
        self.to_others += [f"to {message.phone}", content.text, content.script]
        self.to_others += [template.text for template in content.templates]

    def shows(self, sign: str, *, users_own: str = "") -> bool:
        """`users_own` is a text of the user's that may be shown back to them, whole or cut short with "…"."""
        own = plain("\n".join(self.own))
        if theirs := plain(users_own):
            for echo in (theirs, *(theirs[:end] + plain("…") for end in range(len(theirs), 0, -1))):
                own = own.replace(echo, " ")
        return bool(re.search(sign, f"{own}\n{plain(' '.join(self.to_others))}"))
