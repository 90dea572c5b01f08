"""A field memory while one tool works on it: the changes so far, and what the farmer must be told of them."""

from dataclasses import dataclass, field
from datetime import date

from state.field_memory import FarmField, FieldMemory
from state.memory_changes import MemoryChange, changed
from state.statements import Statement, say
from tools.fields.days import Day, resolve
from tools.fields.naming import Names
from tools.fields.telling import Telling
from tools.glossary.lookup import glossary


@dataclass
class Notebook:
    memory: FieldMemory
    names: Names
    today: date
    changes: list[MemoryChange] = field(default_factory=list)
    remarks: list[Statement] = field(default_factory=list)

    def write(self, *changes: MemoryChange) -> None:
        self.changes += changes
        self.memory = changed(self.memory, changes)

    def field(self, name: str) -> FarmField:
        return self.memory.field(name) or FarmField(name=name)

    @property
    def telling(self) -> Telling:
        return Telling(self.memory, glossary(self.names.reference))

    def is_plan(self, said: Day | None, corrected: date | None = None) -> bool:
        """Also tells the farmer so."""
        day = said and resolve(said, self.today, corrected)
        if day and day > self.today:
            self.remarks.append(say("fields.plan_not_kept", "warning", day=day))
        return bool(day and day > self.today)

    def day(self, said: Day | None, corrected: date | None = None) -> date | None:
        day = resolve(said, self.today, corrected) if said else None
        if said and not day:
            self.remarks.append(say("fields.no_such_day" if said.is_exact else "fields.needs_day", "warning"))
        return day
