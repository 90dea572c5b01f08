"""Whether a ban bars a use."""

from collections.abc import Sequence

from tools.labels.formulations import Formulation, formulation_of
from tools.labels.names import parts_of
from tools.labels.rows import ALL_CROPS, BanRow
from tools.labels.rulebook import Rulebook


def bans_of(book: Rulebook, ingredient: str) -> list[BanRow]:
    """A mixture falls under the ban of any part."""
    parts = set(parts_of(ingredient))
    return [ban for ban in book.bans if parts.issuperset(parts_of(ban.ingredient))]


def is_outright(ban: BanRow) -> bool:
    return ban.standing != "restricted" or ALL_CROPS in ban.not_allowed_on


def bars(book: Rulebook, ban: BanRow, formulation: Formulation, crops: Sequence[str], *, on_seed: bool = False) -> bool:
    """What is not known counts against the use: no crop, or no formulation where only some are allowed."""
    if is_outright(ban):
        return True
    if (ban.not_allowed_on or ban.only_on) and not crops:
        return True
    only, barred = map(formulation_of, ban.only_formulations), map(formulation_of, ban.barred_formulations)
    return (
        any(book.are_related(crop, other) for crop in crops for other in ban.not_allowed_on)
        or (bool(ban.only_on) and not all(any(book.is_within(crop, one) for one in ban.only_on) for crop in crops))
        or (bool(ban.only_formulations) and not any(map(formulation.fits, only)))
        or any(map(formulation.fits, barred))
        or ban.only_for == "supervised"
        or (ban.only_for == "seed_dressing" and not on_seed)
    )


def barring(
    book: Rulebook, ingredient: str, formulation: Formulation, crops: Sequence[str], *, on_seed: bool = False
) -> list[BanRow]:
    return [ban for ban in bans_of(book, ingredient) if bars(book, ban, formulation, crops, on_seed=on_seed)]
