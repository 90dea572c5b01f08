"""Which of a factor's numbers is the present value, which the target, and which a step up or down."""

import regex

from tools.language.words import words
from tools.trials.moves import Move
from tools.trials.parser.amounts import Amount
from tools.trials.parser.cues import cues, ends_with, has, is_only, starts_with, without
from tools.trials.parser.message import Message

_SENTENCE_END = regex.compile(r"[?!।]|\.(?!\d)")
_ARROW = regex.compile(r"\s*(?:-+>|=>|→|>)\s*")


def read_move(message: Message, amounts: list[Amount], known: Move, asked_for: str) -> Move:
    move = Move(unit=max((amount.unit for amount in amounts), key=len))
    if len(amounts) > 1 and _is_span(message, *amounts[:2]) and has(message.text, "difference"):
        move.present, move.to = amounts[0].value, [amounts[1].value]
        return move
    rest: list[Amount] = []
    for index, amount in enumerate(amounts):
        following = amounts[index + 1] if index + 1 < len(amounts) else None
        if move.present is None and _is_present(message, amount, following, asked_for, after_target=bool(rest)):
            move.present = amount.value
        else:
            rest.append(amount)
    if len(rest) == 2 and _is_span(message, *rest):
        move.between = [amount.value for amount in rest]
        return move
    for amount in rest:
        _read_target(message, amount, move, has_present=move.present is not None or known.present is not None)
    if move.present is None and len(move.to) == len(rest) == 2:
        stated = [amount for amount in rest if not _is_wondered_about(message, amount)]
        if len(stated) != 1 and message.clause_start(rest[0].start) != message.clause_start(rest[1].start):
            # "Back to 130, it was 165", but not the list in "to 130, or 165".
            is_list = not words(without(message.before(rest[1]), "and", "or"))
            stated = [] if is_list else [amount for amount in rest if not ends_with(message.before(amount), "to")]
        if len(stated) == 1:
            move.present = stated[0].value
            move.to = [amount.value for amount in rest if amount is not stated[0]]
    elif move.present is None and len(move.to) == 1 and move.ways_given == 2:
        plain = next(amount for amount in rest if amount.value == move.to[0])
        if not ends_with(message.before(plain), "to"):
            # A step needs a start, and the one other value is it.
            move.present = move.to.pop()
    # "By 20%, to 180 kg" says one thing twice; the plainest form wins.
    plainest = next((way for way in ("to", "by", "by_percent", "times") if getattr(move, way) not in (None, [])), "to")
    return Move(**move.model_dump(include={"present", "unit", plainest}))


def _is_wondered_about(message: Message, amount: Amount) -> bool:
    """Of "It has fallen to 5. What would 6 do?", only the second."""
    lead, end = _SENTENCE_END.split(message.text[: amount.start])[-1], _SENTENCE_END.search(message.text, amount.end)
    return bool(end and end[0] == "?") or has(lead, "hypothetical")


def _is_span(message: Message, first: Amount, second: Amount) -> bool:
    """ "6-6.5", "between 6 and 6.5", "6 से 6.5 के बीच"."""
    link = message.plain[first.end : second.start]
    joined = any(is_only(link, cue) for cue in ("and", "to", "from_after"))
    return link.strip() == "-" or (joined and has(f"{message.before(first)} {message.after(second)}", "between"))


def _is_present(
    message: Message, amount: Amount, following: Amount | None, asked_for: str, *, after_target: bool
) -> bool:
    before, after = message.before(amount), message.after(amount)
    relative = amount.percent or amount.number.multiple or starts_with(after, "times")
    if relative or (following and _is_span(message, amount, following)):
        return False
    if not following and ends_with(before, "obtained_from"):
        return False
    clause = message.text[message.clause_start(amount.start) : amount.start]
    compared = ends_with(before, "than") and has(clause, "by_after", "highest")
    # In "150 किलो से कितनी उपज?" the से means "with".
    starts_from = starts_with(after, "from_after") and (
        following or not has(after, "how_much") or has(after, "up", "down")
    )
    if ends_with(before, "from") or starts_from or compared:
        return True
    if ends_with(before, "to") or _is_marked_as_step(before, after):
        return False
    if following:
        # With a move still to come, even "if my pH is 5.5 and I lime to 7" states the present.
        link = message.before(following)
        moves_on = (
            ends_with(link, "to") or bool(_ARROW.fullmatch(link)) or starts_with(message.after(following), "to_after")
        )
        steps = following.percent or following.number.multiple or _is_step(message, following, has_present=True)
        # "Van 100 op 145": whatever the link, it is no list.
        moves_on |= ends_with(before, "from_or_of") and is_only(link, "given")
        return moves_on or steps or has(before, "now") or starts_with(after, "now_after")
    # "En van 6?" gives a new start, but "bij een pH van 7" a target.
    if asked_for == "present" or (ends_with(before, "from_or_of") and not message.named("factor")):
        return True
    # "Now 6.5?" opens a follow-up, and says nothing of the present.
    opens = starts_with(clause, "continues") and len(clause.split()) <= 2 and not after_target
    stated = has(before, "now") or starts_with(after, "now_after")
    return stated and not opens and not has(clause, "hypothetical") and (asked_for != "value" or after_target)


def _is_marked_as_step(before: str, after: str) -> bool:
    leads = before.rstrip().endswith("+") or ends_with(before, "by") or ends_with(before, "remove")
    return leads or starts_with(after, "by_after")


def _is_step(message: Message, amount: Amount, *, has_present: bool) -> bool:
    before, after = message.before(amount), message.after(amount)
    if ends_with(before, "to") or starts_with(after, "to_after") or starts_with(before, "from_after"):
        return False
    if _is_marked_as_step(before, after) or amount.value < 0:
        return True
    # "Met 30 kg" is a step only beside a verb of change, and "add 30 kg" only on top of a known rate.
    changes = has(f"{before} {after}", "up", "down")
    return (
        (changes and ends_with(before, "with"))
        or (has_present and ends_with(before, "add"))
        or ends_with(before, "up_down")
    )


def goes_down(message: Message, amount: Amount) -> bool:
    """The word of direction that follows the number decides, or else the last one before it in the clause."""
    if amount.value < 0 or starts_with(message.after(amount), "by_after"):
        return amount.value < 0 or starts_with(message.after(amount), "down")
    lead = message.plain[message.clause_start(amount.start) : amount.start]
    earlier = [(match.end(), way) for way in ("up", "down") for match in cues()[way].finditer(lead)]
    # Dutch and Hindi put the verb last. What follows an "and" is another factor's.
    tail = cues()["and"].split(message.plain[amount.end : message.clause_end(amount.end)])[0]
    if earlier and (has(message.before(amount), "up", "down") or not has(tail, "up", "down")):
        return max(earlier)[1] == "down"
    return has(tail, "down") and not has(tail, "up")


def _read_target(message: Message, amount: Amount, move: Move, *, has_present: bool) -> None:
    before, after = message.before(amount), message.after(amount)
    step = -abs(amount.value) if goes_down(message, amount) else amount.value
    if amount.number.multiple and starts_with(after, "point"):
        move.by = step
    elif amount.number.multiple and amount.value < 1 and (ends_with(before, "by") or starts_with(after, "by_after")):
        move.by_percent = 100 * step
    elif amount.number.multiple or starts_with(after, "times"):
        move.times = amount.value
    elif amount.percent and not ends_with(before, "to"):
        move.by_percent = step
    elif _is_step(message, amount, has_present=has_present):
        move.by = step
    else:
        move.to.append(amount.value)
