"""What is left of a message to research, once its talk of the farm is taken out."""

from tools.fields.reading.clauses import DEEDS, VALUES, Clause
from tools.fields.reading.fields import LAND
from tools.fields.reading.marks import Marked
from tools.fields.reading.parts import UNSIZED


def describes(clause: Clause) -> bool:
    """It tells of a problem, or of something else that memory has no place for."""
    if clause.deed in DEEDS or clause.has("plan", "verb", "over") or clause.of_others:
        return clause.has("trouble")
    if clause.has("pest", "trouble", "scheme", "water") or (clause.has("crop") and clause.has("product", "number")):
        return True
    states = any(mark.name in (*LAND, UNSIZED, "litre") for mark in clause.all("quantity")) or clause.has(
        "region", "district", "grows", "lives", "wish", "correction"
    )
    if states or (clause.has("negation") and clause.has("self")):
        return False
    return len(clause.all("unknown")) > (not clause.has("crop", "has"))


def remainder(marked: Marked, clauses: list[Clause], stating: list[Clause], left: list[Clause]) -> str:
    """`stating` are the clauses that told something, and `left` those that memory does not settle."""
    if not any(clause.asks or describes(clause) for clause in left):
        return ""
    kept = [clause for clause in left if clause.asks or clause.has(*VALUES) or describes(clause)]
    if any(clause.asks and clause.has("again", "refers_back") for clause in kept):
        named = any(clause.has("product") for clause in kept)
        kept += [clause for clause in stating if clause.deed == "applied" and not named]
    texts = [_text(marked, clause) for clause in clauses if clause in kept]
    # The question still needs its subject.
    missing = [
        marked.as_written(mark.start, mark.end)
        for kind in ("crop", "pest")
        if not any(clause.has(kind) for clause in kept)
        for clause in stating[::-1]
        for mark in clause.all(kind)
    ]
    subject = " ".join(dict.fromkeys(missing))
    return (f"{subject}: " * bool(subject) + " ".join(texts)).strip(" ,")


def _text(marked: Marked, clause: Clause) -> str:
    """With the mark that ends it, and without a wish for a language."""
    marks = clause.all()
    start = next(mark.start for mark in marks if mark.kind != "and")
    end = next((mark.start for mark in marked.marks if mark.start >= marks[-1].end), len(marked.folded))
    text = marked.as_written(start, end)
    for wish in clause.all("wish"):
        text = text.replace(marked.as_written(wish.start, wish.end), "")
    return " ".join(text.split())
