"""What a model's arguments have led to. A tool writes nothing, so a result that fails here leaves no trace."""

import json

import regex

from nodes.checks.amounts import amounts_in, stray_days
from nodes.checks.arguments import filled_by_model, leaves, users_words
from nodes.checks.own_words import Backing, claim_findings
from nodes.visit import Visit
from state.memory_changes import ForgetAll, ForgetField
from state.records import Finding, Result
from state.untrusted import ADDRESS
from tools.glossary.lookup import glossary
from tools.labels.products import find_products
from tools.language.lexicons import lexicons
from tools.language.prose_words import prose_words
from tools.language.units import find_units
from tools.language.words import fold, has_phrase, name_key, words
from tools.spec import Request

_KEY_OR_DATE = regex.compile(r"[a-z][a-z0-9_-]*|[A-Z]{3}|[\d-]+")
_DOSE = regex.compile(r"\d[_-]?(?:kg|g|ml|l|t|mm)(?![a-z0-9])")
_MOST_WORDS_IN_A_NAME = 3
# A long name is cut short before it is shown.
_WORDS_TO_RECOGNISE = 4


def check_outcome(visit: Visit, result: Result, request: Request) -> list[Finding]:
    if result.outcome == "failed" or not filled_by_model(visit):
        return []
    return _check_echoes(visit, result, request) + _check_erasure(result, request)


def _check_echoes(visit: Visit, result: Result, request: Request) -> list[Finding]:
    """A statement repeats a name that it was given. That must not be a way around the checks on prose."""
    kept = [result.memory_changes, result.effects, [keep.outline for keep in result.keeps]]
    shown = " ".join([*(name for one in result.statements for name in one.all_names()), str(kept)])
    memory = json.dumps(request.field_memory.outline(), ensure_ascii=False, default=str)
    outlines = [f"{file.name}\n{file.outline}" for file in request.files]
    outlines += [record.outline for record in visit.latest_records()]
    earlier = [leaf for call in request.memory.calls for leaf in leaves(call.arguments) if isinstance(leaf, str)]
    known = "\n".join([request.text, *users_words(visit, request), *outlines, memory, *earlier])
    limit = "a name as the user or a file wrote it"
    return [
        Finding(code="own_words_in_argument", subject=result.call.tool, limit=limit, actual=leaf[:80], about="result")
        for leaf in leaves(result.call.arguments)
        if isinstance(leaf, str)
        and has_phrase(shown, " ".join(name_key(leaf).split()[:_WORDS_TO_RECOGNISE]))
        and not has_phrase(known, leaf)
        and not _is_plain_name(leaf, known, request)
    ]


def _is_plain_name(text: str, known: str, request: Request) -> bool:
    """A model may put a name into English, or choose from a schema's own values."""
    if ADDRESS.search(text):
        return False
    if _KEY_OR_DATE.fullmatch(text) and not _DOSE.search(text):
        return True
    language, folded = request.language, fold(text)
    # A district that the user wrote in another script.
    if lexicons()[language].script != "Latin" and text.isascii() and text.isalpha():
        return True
    units = find_units(folded, language)
    if stray_days(text, language, known) or (units and len(set(words(folded)) - {"per", "n"}) - len(units) > 1):
        return False
    products = find_products(text, request.reference, all_names=True)
    users_products = {one.ingredient for one in find_products(known, request.reference, all_names=True)}
    if len(words(text)) > 1 and any(one.is_chemical and one.ingredient not in users_products for one in products):
        return False
    listed = [one for one in glossary(request.reference).find(text) if one.kind in ("crop", "pest", "region")]
    for start, end in [(one.start, one.end) for one in listed] + [(one.start, one.end) for one in products]:
        text = f"{text[:start]}{' ' * (end - start)}{text[end:]}"
    # The lead keeps a capital from passing as the start of a sentence.
    rest = f"name {text}"
    if len(words(text)) > _MOST_WORDS_IN_A_NAME or claim_findings(rest, language, Backing(request, known)):
        return False
    return all(has_phrase(known, one) for one in amounts_in(rest, language))


def _check_erasure(result: Result, request: Request) -> list[Finding]:
    """It cannot be undone, so a line in a file must not be enough to ask for it."""
    if not any(isinstance(change, ForgetAll | ForgetField) for change in result.memory_changes):
        return []
    said = fold(" ".join([request.text, *(earlier.text for earlier in request.memory.open_messages)]))
    if any(prose_words(language).erasing.search(said) for language in lexicons()):
        return []
    limit = "only when the user's own message asks for it"
    return [Finding(code="unasked_erasure", subject=result.call.tool, limit=limit, about="result")]
