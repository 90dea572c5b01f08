"""The SQL store: everything that must outlast a checkpoint."""

from pathlib import Path
from typing import TYPE_CHECKING, Self

from state.store.accounts import Accounts
from state.store.approvals import Approvals
from state.store.audit import Audit
from state.store.campaign_rows import CampaignRows
from state.store.campaigns import Campaigns
from state.store.contacts import Contacts
from state.store.conversations import Conversations
from state.store.database import Clock, system_clock
from state.store.documents import Documents
from state.store.engines import open_database
from state.store.feedback import Feedbacks
from state.store.field_memory import FieldMemories
from state.store.files import Files
from state.store.history import History
from state.store.inbox import Inbox
from state.store.outbox import Outbox
from state.store.paces import Paces
from state.store.records import Records
from state.store.reference import Reference
from state.store.schedules import Schedules
from state.store.templates import Templates
from state.store.threads import Threads
from state.store.workers import Workers

if TYPE_CHECKING:
    from state.settings import Settings


class Store:
    @classmethod
    def open(cls, settings: "Settings", clock: Clock = system_clock) -> Self:
        return cls(settings.home, clock, settings.database_url)

    def __init__(self, home: Path, clock: Clock = system_clock, database_url: str | None = None) -> None:
        self.database = open_database(home, clock, database_url)
        self.threads = Threads(self.database)
        self.conversations = Conversations(self.database)
        self.feedback = Feedbacks(self.database)
        self.files = Files(self.database)
        self.history = History(self.database)
        self.approvals = Approvals(self.database)
        self.records = Records(self.database)
        self.documents = Documents(self.database)
        self.field_memory = FieldMemories(self.database)
        self.reference = Reference(self.database)
        self.campaigns = Campaigns(self.database)
        self.campaign_rows = CampaignRows(self.database)
        self.schedules = Schedules(self.database)
        self.workers = Workers(self.database)
        self.contacts = Contacts(self.database)
        self.outbox = Outbox(self.database)
        self.inbox = Inbox(self.database)
        self.templates = Templates(self.database)
        self.paces = Paces(self.database)
        self.accounts = Accounts(self.database)
        self.audit = Audit(self.database)
