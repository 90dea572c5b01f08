"""A user's own conversations and their files."""

import uuid
from typing import Annotated

from fastapi import APIRouter, File, Query, Request, UploadFile
from pydantic import BaseModel, Field

from headland.shapefiles import with_parts_zipped
from headland.web.access import OwnThread, SignedIn, TheRunner, TheStore
from headland.web.paging import PAGE, Limit, Offset
from headland.web.turns.pool import Running, pool_of
from headland.web.uploads import read_upload
from state.errors import InputRefused
from state.store import Store
from state.store.accounts import Account
from state.store.approvals import Approval
from state.store.conversations import Listed

MOST_FILES_AT_ONCE = 20

router = APIRouter(prefix="/conversations", tags=["conversations"])


class AttachedFile(BaseModel):
    name: str
    kind: str
    sample: bool = Field(description="True for Headland's own synthetic sample data.")


class Conversation(BaseModel):
    id: str
    title: str = Field(description="The start of the first message. Empty until there is one.")
    updated_at: str
    files: list[AttachedFile]


class ConversationList(BaseModel):
    items: list[Conversation]
    total: int


class WaitingRequest(BaseModel):
    id: str
    reason: str
    created_at: str
    may_decide: bool


class ConversationState(Conversation):
    busy: bool = Field(description="A turn or an officer's decision is under way, here or in another process.")
    running: Running | None
    waiting: list[WaitingRequest]


@router.post("", status_code=201)
def start_conversation(account: SignedIn, store: TheStore) -> Conversation:
    """Start a conversation. It is listed once it has a message or a file."""
    store.threads.open(thread_id := f"c-{uuid.uuid4().hex[:16]}", account.id)
    return _with_files(store, store.conversations.get(thread_id))


@router.get("")
def list_conversations(
    account: SignedIn,
    store: TheStore,
    file_kind: Annotated[str | None, Query(max_length=64)] = None,
    limit: Limit = PAGE,
    offset: Offset = 0,
) -> ConversationList:
    """The caller's own conversations, newest first. With `file_kind`, only those that hold such a file."""
    listed, total = store.conversations.of_user(account.id, file_kind, limit, offset)
    return ConversationList(items=[_with_files(store, one) for one in listed], total=total)


@router.get("/{conversation_id}")
def get_conversation(request: Request, thread_id: OwnThread, account: SignedIn, store: TheStore) -> ConversationState:
    """A conversation's files, the turn that runs now, and the requests that wait for an officer."""
    running = pool_of(request.app).running(thread_id)
    busy = bool(running) or store.threads.is_leased(thread_id)
    waiting = [
        WaitingRequest(id=one.id, reason=one.reason, created_at=one.created_at, may_decide=_may_decide(account, one))
        for one in store.approvals.pending(thread_id)
    ]
    conversation = _with_files(store, store.conversations.get(thread_id))
    return ConversationState(**dict(conversation), busy=busy, running=running, waiting=waiting)


@router.post("/{conversation_id}/files")
def attach_files(
    thread_id: OwnThread, account: SignedIn, runner: TheRunner, files: Annotated[list[UploadFile], File()]
) -> Conversation:
    """Attach files, a shapefile's parts together. If one is refused, none is attached. The same name replaces."""
    if len(files) > MOST_FILES_AT_ONCE:
        raise InputRefused(f"At most {MOST_FILES_AT_ONCE} files can be attached at once.")
    store = runner.services.store
    listed = store.conversations.get(thread_id)
    runner.attach(thread_id, account.id, with_parts_zipped([read_upload(file) for file in files]))
    return _with_files(store, listed)


@router.post("/{conversation_id}/samples")
def attach_samples(thread_id: OwnThread, runner: TheRunner) -> Conversation:
    """Attach the synthetic sample data."""
    store = runner.services.store
    listed = store.conversations.get(thread_id)
    runner.services.registry.attach_samples(store.files, thread_id)
    return _with_files(store, listed)


def _may_decide(account: Account, approval: Approval) -> bool:
    return account.is_officer or (account.role, approval.reason) == ("advisor", "acceptance")


def _with_files(store: Store, listed: Listed) -> Conversation:
    files = [AttachedFile(name=one.name, kind=one.kind, sample=one.sample) for one in store.files.attached(listed.id)]
    return Conversation(**dict(listed), files=files)
