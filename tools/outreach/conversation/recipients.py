"""Whom a conversation may reach."""

import regex

from state.statements import say
from state.untrusted import clean_name
from tools.language.words import fold, has_phrase
from tools.outreach.conversation.arguments import Reaching
from tools.outreach.conversation.earlier import outside_of, users_own_words
from tools.outreach.conversation.written_phones import written_phones
from tools.spec import BadArguments, CannotAnswer, Request

# Before the phone, in the names of a WhatsApp conversation and of its user.
THREAD_PREFIX, USER_PREFIX = "whatsapp:", "farmer:"


def own_phone(request: Request) -> str:
    """Known only in a WhatsApp conversation, where the provider vouches for it."""
    phone = request.thread_id.removeprefix(THREAD_PREFIX)
    return phone if request.thread_id != phone and outside_of(request).user == USER_PREFIX + phone else ""


def recipient(arguments: Reaching, request: Request) -> str:
    if arguments.phone and arguments.farmer_id:
        raise BadArguments("phone and farmer_id", "one of them")
    if arguments.phone:
        phones = [_as_written(arguments.phone, request)]
    elif arguments.farmer_id:
        phones = _on_roster(arguments.farmer_id, request)
    else:
        phones = [own_phone(request)] if own_phone(request) and not arguments.someone_else else []
    # First, so that a farmer cannot learn who else is on a roster.
    if outside_of(request).role == "farmer" and phones != [own_phone(request)]:
        raise CannotAnswer(say("outreach.only_yourself", "answer"))
    if len(phones) == 1:
        return phones[0]
    if not arguments.farmer_id:
        raise _asking("outreach.which_number")
    raise _asking("outreach.ambiguous_id" if phones else "outreach.unknown_id", id=clean_name(arguments.farmer_id))


def _as_written(given: str, request: Request) -> str:
    """Digit for digit from one of the user's messages, so that no model or document can choose a recipient."""
    written = [one for text in users_own_words(request) for one in written_phones(text)]
    groups = regex.findall(r"\d+", fold(given))
    same = [one.phone for one in written if regex.findall(r"\d+", one.written) == groups]
    if any(same):
        return max(same)
    if same or (has_phrase(request.text, given) and not written_phones(request.text)):
        raise _asking("outreach.bad_number")
    choices = ", ".join(dict.fromkeys(one.written for one in written)) or "none, so leave it out"
    raise BadArguments("phone", f"a number exactly as the user wrote it: {choices}", given)


def _on_roster(farmer_id: str, request: Request) -> list[str]:
    if not any(has_phrase(text, farmer_id) for text in users_own_words(request)):
        raise BadArguments("farmer_id", "an id that the user wrote", farmer_id)
    rows = outside_of(request).store.campaign_rows
    return list(dict.fromkeys(filter(None, rows.phone_of(farmer_id) or rows.phone_of(farmer_id.upper()))))


def _asking(key: str, **slots: str) -> CannotAnswer:
    return CannotAnswer(say(key, "question", **slots), asks_for="phone number")
