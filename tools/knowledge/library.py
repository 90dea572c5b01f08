"""What joins the library: the operator's files, officers' answers, and the starter documents."""

import hashlib
import os
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Literal, NamedTuple

import regex

from state.errors import InputRefused
from state.settings import Settings
from state.statements import Record
from state.store import Store
from state.store.documents import Document, Section
from state.untrusted import clean
from tools.glossary.lookup import glossary
from tools.knowledge.reading.blocks import Heading, Line, tidy
from tools.knowledge.reading.formats import MOST_BYTES
from tools.knowledge.reading.reader import read_document
from tools.knowledge.reading.sections import sections_of
from tools.language.detect import detect_language

_STARTER_FOLDER = Path(__file__).with_name("starter")
_SYSTEM_FILE = regex.compile(r"(?i)\..*|~\$.*|thumbs\.db|desktop\.ini|__MACOSX")
# Phone, Aadhaar, account and citizen numbers have nine digits or more. Then PAN and IBAN, and e-mail addresses.
_PERSONAL = regex.compile(
    r"(?i)\b[a-z]{2}\d\d ?[a-z]{4}(?: ?\d){10}\b|\b[a-z]{5}\d{4}[a-z]\b|[\w.+-]+@[\w-]+\.\p{L}[\w.]*"
    r"|(?<![\d:])[+(]*\d(?:[ ()-]{0,2}\d){8,}(?![\d:])|\b[a-z]{2,4}[/-]?\d{7,}\b"
)
# "120-60-40 120-60-60" has as many digits as a phone number.
_NUTRIENT_DOSES = regex.compile(r"(?:\(?\d{1,3}-\d{1,3}-\d{1,3}\b[) ]*)+")


class Outcome(Record):
    """What became of one file."""

    path: str
    name: str
    outcome: Literal["added", "replaced", "unchanged", "refused", "skipped"]
    cause: str = ""
    warnings: list[str] = []

    @property
    def in_library(self) -> bool:
        return self.outcome not in ("refused", "skipped")


class _File(NamedTuple):
    path: Path
    # It takes the name that a refusal gives.
    read: Callable[[str], bytes]
    why_skipped: str = ""


@cache
def starter_documents() -> list[tuple[Document, list[Section]]]:
    read = (read_document(path.name, path.read_bytes()) for path in sorted(_STARTER_FOLDER.glob("starter-*.md")))
    return [(document.model_copy(update={"origin": "starter"}), sections) for document, sections in read]


def all_documents(store: Store, settings: Settings) -> list[Document]:
    """Those that were added, then the starter library if it is switched on."""
    return store.documents.listed() + [
        document for document, _ in (starter_documents() if settings.starter_library else [])
    ]


def region_id(store: Store, text: str) -> str:
    """Of "Punjab, India" the narrower."""
    known = glossary(store.reference.get)
    found = [text] if text in known.entries and known.entries[text].kind == "region" else known.ids(text, "region")
    narrowest = [one for one in found if not any(one in known.broader(other) for other in found)]
    if not narrowest:
        raise InputRefused(f"The glossary has no region “{text}”. Name a state or country, or add it to the glossary.")
    if len(narrowest) > 1:
        raise InputRefused(f"“{text}” names several regions: {', '.join(narrowest)}. Give one.")
    return narrowest[0]


def add_files(
    store: Store, paths: Sequence[Path], region: str = "", progress: Callable[[str], None] = lambda _: None
) -> Iterator[Outcome]:
    """An outcome for each file, as soon as it is stored. Without `region`, a document keeps the one it had."""
    if missing := [str(path) for path in paths if not os.path.lexists(path)]:
        raise InputRefused(f"No such file or folder: {', '.join(missing)}. Nothing was added.")
    found = [one for path in paths for one in _walk(path)]
    return _add_each(
        store, [_File(path, partial(_content, path), why_not) for path, why_not in found], region, progress
    )


def add_uploads(store: Store, uploads: Sequence[tuple[str, bytes]], region: str = "") -> Iterator[Outcome]:
    """As `add_files`, for names and their contents. No name is opened."""

    def file(name: str, content: bytes) -> _File:
        return _File(Path(name), lambda _: content)

    return _add_each(store, [file(*one) for one in uploads], region, lambda _: None)


def _add_each(store: Store, found: Sequence[_File], region: str, progress: Callable[[str], None]) -> Iterator[Outcome]:
    region = region_id(store, region) if region else ""
    stored = {document.name: document for document in store.documents.listed()}
    taken: dict[str, tuple[Path, bytes]] = {}
    for number, (path, read, why_not) in enumerate(found, 1):
        name = library_name(path.name)
        about = {"path": _printable(str(path)), "name": name}
        if why_not:
            yield Outcome(**about, outcome="skipped", cause=f"{name} {why_not}.")
            continue
        progress(f"{number}/{len(found)} {name}")
        try:
            content = read(name)
            digest = hashlib.sha256(content).digest()
            if name in taken and taken[name][1] == digest:
                yield Outcome(
                    **about, outcome="skipped", cause=f"{name} is a copy of {_printable(str(taken[name][0]))}."
                )
                continue
            if name in taken:
                first = _printable(str(taken[name][0]))
                raise InputRefused(f"{about['path']} has the same name as {first}, and other content. Rename one.")
            outcome = _add(store, about["path"], name, content, region, stored.get(name))
            taken[name] = path, digest
            yield outcome
        except InputRefused as refusal:
            kept = " The earlier version stays." if name in stored and name not in taken else ""
            yield Outcome(**about, outcome="refused", cause=f"{refusal}{kept}")


def library_name(file_name: str) -> str:
    """One spelling, whichever system the file came from."""
    return unicodedata.normalize("NFC", tidy(_printable(file_name)))


def add_answer(store: Store, approval_id: str, question: str | None = None) -> Outcome:
    approval = store.approvals.get(approval_id)
    sent = [one for one in store.approvals.logged(approval_id) if one.action == "edit" and not one.findings]
    if approval.status != "edited" or not sent:
        raise InputRefused(
            f"Approval {approval_id} is {approval.status}. Only an answer that an officer wrote and sent, "
            "with `headland approvals edit`, can join the library."
        )
    asked = approval.content.understood_as or approval.content.question
    heading = without_personal_numbers(tidy(clean(asked if question is None else question)))
    if not regex.search(r"\p{L}", heading):
        raise InputRefused(f"The question of approval {approval_id} has no words to find it by. Give --question TEXT.")
    decision, name = sent[-1], f"answer-{approval_id}.md"
    lines = [Line(tidy(line)) for line in clean(decision.text).splitlines() if line.strip()]
    sections = sections_of([Heading(heading, rank=1), *lines])
    title = f"Answer by {decision.officer}, {decision.made_at[:10]}"
    content = "\n\n".join([f"# {title}", f"## {heading}", *(line.text for line in lines)]).encode()
    document = Document(
        name=name,
        sha256=hashlib.sha256(content).hexdigest(),
        origin="officer",
        title=title,
        words=len(decision.text.split()),
        language=detect_language(decision.text, approval.content.language),
    )
    if any((one.name, one.sha256) == (name, document.sha256) for one in store.documents.listed()):
        return Outcome(path="", name=name, outcome="unchanged")
    return Outcome(
        path="", name=name, outcome="replaced" if store.documents.put(document, sections, content) else "added"
    )


def without_personal_numbers(text: str) -> str:
    return tidy(_PERSONAL.sub(lambda found: found[0] if _NUTRIENT_DOSES.fullmatch(found[0]) else " ", text))


def remove_documents(store: Store, given: Sequence[str]) -> list[str]:
    """All of them or none. A path stands for its file's name."""
    names = list(dict.fromkeys(library_name(Path(one).name) for one in given))
    stored = {document.name for document in store.documents.listed()}
    if unknown := [name for name in names if name not in stored]:
        is_starter = any((_STARTER_FOLDER / name).is_file() for name in unknown)
        hint = (
            "HEADLAND_STARTER_LIBRARY=0 turns the starter library off"
            if is_starter
            else "`headland kb list` shows them"
        )
        raise InputRefused(f"Not among the added documents: {', '.join(unknown)}. Nothing was removed. {hint}.")
    for name in names:
        store.documents.remove(name)
    return names


def _add(store: Store, path: str, name: str, content: bytes, region: str, earlier: Document | None) -> Outcome:
    if (_STARTER_FOLDER / name).is_file() or (earlier and earlier.origin != "operator"):
        raise InputRefused(f"{name} is the name of a starter document or an officer's answer. Rename the file.")
    region = region or (earlier.region if earlier else "")
    if earlier and (earlier.sha256, earlier.region) == (hashlib.sha256(content).hexdigest(), region):
        return Outcome(path=path, name=name, outcome="unchanged", warnings=earlier.warnings)
    document, sections = read_document(name, content)
    replaced = store.documents.put(document.model_copy(update={"region": region}), sections, content)
    return Outcome(path=path, name=name, outcome="replaced" if replaced else "added", warnings=document.warnings)


def _walk(path: Path, above: tuple[Path, ...] = ()) -> Iterator[tuple[Path, str]]:
    """Each file, with the reason if it is not to be read. What the operator names is always read."""
    if above and _SYSTEM_FILE.fullmatch(path.name):
        yield path, "is hidden, or belongs to the system"
        return
    try:
        if not path.is_dir():
            yield path, ""
        elif path.resolve() in above:
            yield path, "links back to a folder above it"
        else:
            for child in sorted(path.iterdir()):
                yield from _walk(child, (*above, path.resolve()))
    except OSError as error:
        yield path, f"cannot be opened: {error.strerror}"


def _content(path: Path, name: str) -> bytes:
    try:
        # Opening a pipe or a device could wait for ever.
        if not path.is_file():
            raise InputRefused(f"{name} is a broken link, or no ordinary file.")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputRefused(f"{name} cannot be opened: {error.strerror}.") from None


def _printable(name: str) -> str:
    """A file name need not be valid UTF-8."""
    return os.fsencode(name).decode(errors="replace")
