"""Notes an application once, however often it is told."""

import hashlib
from datetime import date
from itertools import count as counting

from state.field_memory import Application, FarmField
from state.memory_changes import PutApplication
from state.statements import count, say
from tools.fields.arguments import ToldApplication
from tools.fields.days import resolve
from tools.fields.notebook import Notebook
from tools.spec import CannotAnswer

MOST_APPLICATIONS = 40


def note_application(book: Notebook, name: str, crop: str, told: ToldApplication, *, correction: bool) -> None:
    """`name` is empty if the field is not known."""
    corrects = correction or bool(told.instead_of)
    place, earlier = _earlier(book, name, told, corrects) or (book.field(name), None)
    corrected = earlier.applied_on if earlier and corrects else None
    if not (told.product or (earlier and corrects)):
        book.remarks.append(say("fields.needs_product", "question"))
        return
    if book.is_plan(told.applied, corrected):
        return
    name, day = name or place.name, book.day(told.applied, corrected)
    crop = book.field(name).crop or crop
    noted = earlier or Application(id=_new_id(book, name, told.product, day), product=told.product, told_on=book.today)
    said = {"product": told.product, "crop": crop, "applied_on": day, "amount_as_said": told.amount}
    noted = noted.model_copy(update={key: value for key, value in said.items() if value})
    key = book.names.product_key(noted.product)
    others = [one for one in book.field(name).applications if one.id != noted.id]
    untold = max(told.times - 1 - sum(book.names.product_key(one.product) == key for one in others), 0)
    if len(others) + 1 + untold > MOST_APPLICATIONS:
        limit = count(MOST_APPLICATIONS, "most applications on a field", "calculation")
        raise CannotAnswer(say("fields.too_many_applications", "answer", limit=limit))
    book.write(PutApplication(field=name, application=noted))
    for _ in range(untold):
        undated = noted.model_copy(update={"id": _new_id(book, name, noted.product, None), "applied_on": None})
        book.write(PutApplication(field=name, application=undated))


def latest_first(fields: list[FarmField]) -> list[tuple[FarmField, Application]]:
    pairs = [(field, one) for field in fields for one in field.applications]
    return sorted(pairs, key=lambda pair: pair[1].applied_on or pair[1].told_on)[::-1]


def _earlier(book: Notebook, name: str, told: ToldApplication, corrects: bool) -> tuple[FarmField, Application] | None:
    """The remembered application that this one repeats, completes or corrects."""
    fields = [one for one in book.memory.fields if one.name in (name, "") or (corrects and not name)]
    product = told.instead_of or told.product
    key = book.names.product_key(product)
    alike = [
        (field, one)
        for field in fields
        for one in reversed(field.applications)
        if not product or book.names.product_key(one.product) == key
        if field.name or not name or one.crop in ("", book.field(name).crop)
    ]
    # What was told last is what a correction is most likely about.
    alike.sort(key=lambda pair: pair[1].id != book.memory.last_application)
    day = told.applied and resolve(told.applied, book.today)
    on_that_day = [pair for pair in alike if day and pair[1].applied_on == day]
    if on_that_day or told.again:
        return next(iter(on_that_day), None)
    if day and not corrects:
        return next((pair for pair in alike if not pair[1].applied_on and day <= pair[1].told_on), None)
    if told.amount and not corrects:
        # Another amount with no day is another application: counting one too few could let a cap be passed.
        alike = [pair for pair in alike if pair[1].amount_as_said in (None, told.amount)]
    return next(iter(alike), None)


def _new_id(book: Notebook, name: str, product: str, day: date | None) -> str:
    """Two conversations that tell the same thing at once arrive at the same id, and so at one application."""
    taken = {one.id for field in book.memory.fields for one in field.applications}
    seeds = (f"{name}|{book.names.product_key(product)}|{day}|{number}" for number in counting())
    ids = ("a-" + hashlib.sha256(seed.encode()).hexdigest()[:8] for seed in seeds)
    return next(one for one in ids if one not in taken)
