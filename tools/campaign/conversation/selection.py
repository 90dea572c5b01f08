"""Which of a roster's rows a request means. A name that matches none is never dropped in silence."""

from collections.abc import Sequence
from dataclasses import dataclass

from state.statements import say
from state.untrusted import clean_name
from tools.campaign.conversation.arguments import StartArguments
from tools.campaign.roster.outline import Census
from tools.irrigation.names import crop_key, crop_name
from tools.irrigation.weather.districts import district_key
from tools.spec import CannotAnswer


@dataclass(frozen=True)
class Selection:
    # Empty means all.
    crops: list[str]
    districts: list[str]
    rows: int


def select(arguments: StartArguments, census: Census) -> Selection:
    grown = {crop for crop, _ in census.plots if crop}
    spelling = {district_key(district): district for _, district in reversed(census.plots) if district}
    unknown = [one for one in arguments.crops if crop_key(one) not in grown]
    unknown += [one for one in arguments.districts if district_key(one) not in spelling]
    unknown += [one for one in arguments.leave_out if crop_key(one) not in grown and district_key(one) not in spelling]
    if unknown:
        raise _nothing_matches(unknown, census)
    crops = _narrowed(grown, [crop_key(one) for one in arguments.crops], [crop_key(one) for one in arguments.leave_out])
    keys = ([district_key(one) for one in named] for named in (arguments.districts, arguments.leave_out))
    districts = _narrowed(set(spelling), *keys)
    if crops is None and districts is None:
        return Selection([], [], census.rows)
    rows = sum(
        number
        for (crop, district), number in census.plots.items()
        if (crops is None or crop in crops) and (districts is None or district_key(district) in districts)
    )
    if not rows:
        raise _nothing_matches([*arguments.crops, *arguments.districts, *arguments.leave_out], census)
    return Selection(sorted(crops or ()), sorted(spelling[key] for key in districts or ()), rows)


def _narrowed(present: set[str], wanted: Sequence[str | None], left_out: Sequence[str | None]) -> set[str] | None:
    """None if the request says nothing of these."""
    if not wanted and present.isdisjoint(left_out):
        return None
    return {one for one in present if (not wanted or one in wanted) and one not in left_out}


def _nothing_matches(named: list[str], census: Census) -> CannotAnswer:
    crops, districts = [crop_name(crop) for crop, _ in census.crops()], [name for name, _ in census.districts()]
    return CannotAnswer(
        say("campaign.nothing_matches", "answer", named=[clean_name(one) for one in named]),
        *([say("campaign.roster_crops", "answer", crops=crops)] if crops else []),
        *([say("campaign.roster_districts", "answer", districts=districts)] if districts else []),
        say("campaign.which_selection", "question"),
        asks_for="selection",
    )
