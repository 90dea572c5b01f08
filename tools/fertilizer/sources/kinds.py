"""The kinds of file that the fertilizer job reads."""

from functools import partial

from tools.fertilizer.sample import sample_files
from tools.fertilizer.sources.outlines import outline
from tools.fertilizer.sources.reading.contents import read_contents
from tools.fertilizer.sources.reading.recognition import APPLIED, FARM, INVENTORY, PARCELS, PLAN, SOIL, recognise
from tools.spec import FileKind

__all__ = ["APPLIED", "FARM", "FILE_KINDS", "INVENTORY", "PARCELS", "PLAN", "SOIL", "kind_of"]


def kind_of(name: str, content: bytes) -> str:
    """Raises InputRefused for a file of no kind, and for a faulty one."""
    return read_contents(name, content).kind


def _outline(kind: str, name: str, content: bytes) -> str | None:
    found = recognise(name, content)
    return outline(read_contents(name, content)) if found and found.kind == kind else None


FILE_KINDS = [
    FileKind(FARM, partial(_outline, FARM), sample_files),
    *(FileKind(kind, partial(_outline, kind)) for kind in (PLAN, APPLIED, PARCELS, SOIL, INVENTORY)),
]
