"""The shared library. It feeds everyone's answers, so only officers and administrators change it."""

from typing import Annotated

from fastapi import APIRouter, File, Form, Path, Query, UploadFile
from pydantic import BaseModel, Field

from headland.web.access import Officer, SignedIn, TheRunner, TheStore
from headland.web.paging import PAGE, Limit, Offset
from headland.web.uploads import read_upload
from state.errors import InputRefused, NotFound
from state.records import Origin
from state.store.documents import Document
from tools.knowledge.library import Outcome, add_uploads, all_documents
from tools.knowledge.reading.formats import MOST_BYTES
from tools.knowledge.search.finding import search_text
from tools.knowledge.search.shelves import operator_index
from tools.labels.unchecked import names_a_pesticide

MOST_FILES_AT_ONCE = 20

router = APIRouter(prefix="/library", tags=["library"])


class DocumentList(BaseModel):
    items: list[Document]
    total: int


class UploadOutcomes(BaseModel):
    files: list[Outcome]


class FoundPassage(BaseModel):
    file: str
    page: int | None
    origin: Origin
    match: float = Field(description="The chance that its best sentence answers the question.")
    withheld: bool = Field(default=False, description="A farmer gets no text of a passage that names a pesticide.")
    headings: list[str] = []
    columns: str = Field(default="", description="The header, if the lines are a table's rows.")
    text: str = ""


class PassageList(BaseModel):
    items: list[FoundPassage]
    total: int


@router.get("/documents")
def list_documents(
    _: SignedIn,
    runner: TheRunner,
    limit: Limit = PAGE,
    offset: Offset = 0,
) -> DocumentList:
    """The added documents by name, then the starter library, which is model-written."""
    documents = all_documents(runner.services.store, runner.services.settings)
    return DocumentList(items=documents[offset : offset + limit], total=len(documents))


@router.post("/documents")
def add_documents(
    account: Officer,
    store: TheStore,
    files: Annotated[list[UploadFile], File()],
    region: Annotated[str, Form(max_length=100, description="The state or country that they are about.")] = "",
) -> UploadOutcomes:
    """Add documents. Each is taken or refused on its own, and one with the same name is replaced."""
    if len(files) > MOST_FILES_AT_ONCE:
        raise InputRefused(f"At most {MOST_FILES_AT_ONCE} files can be added at once.")
    outcomes = []
    for outcome in add_uploads(store, [read_upload(file, MOST_BYTES) for file in files], region.strip()):
        if action := {"added": "document.add", "replaced": "document.replace"}.get(outcome.outcome):
            store.audit.add(account.id, action, outcome.name)
        outcomes.append(outcome)
    # Now, so that the next question does not wait for it.
    operator_index(store.documents, store.reference.get)
    return UploadOutcomes(files=outcomes)


@router.delete("/documents/{name}", status_code=204)
def remove_document(account: Officer, store: TheStore, name: Annotated[str, Path(max_length=300)]) -> None:
    """Remove an added document. Starter documents cannot be removed."""
    if not store.documents.remove(name):
        raise NotFound(f"{name} is not among the added documents.")
    store.audit.add(account.id, "document.remove", name)
    # The cache holds its text too.
    operator_index(store.documents, store.reference.get)


@router.get("/passages")
def search_passages(
    account: SignedIn, runner: TheRunner, text: Annotated[str, Query(min_length=1, max_length=1000)]
) -> PassageList:
    """The best few passages for a question, as they stand: no dose in them has been checked."""
    store, items = runner.services.store, []
    for passage in search_text(store, runner.services.settings, text):
        shown = {"file", "page", "origin", "match"}
        withheld = account.role == "farmer" and names_a_pesticide(passage, store.reference.get)
        shown |= set() if withheld else {"headings", "columns", "text"}
        items.append(FoundPassage(**passage.model_dump(include=shown), withheld=withheld))
    return PassageList(items=items, total=len(items))
