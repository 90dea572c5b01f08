"""Who needs a message, and what it states."""

from state.statements import Fact, Phrase, Statement, say
from tools.campaign.members import Member
from tools.irrigation.figures import crops
from tools.irrigation.names import crop_name, stage_name
from tools.irrigation.records import Advice, Plot

GISTS = {
    "water": "The crop is short of water, or soon will be: irrigate on the day named, with the amount named.",
    "rain": "The crop is due for water, but rain is forecast: wait, and check the field again on the day named.",
    "stage": "The crop is in a moisture-sensitive stage and must get no water for now: either it has enough, or "
    "water would harm it. Check the field again on the day named.",
}
_SOON_DAYS = 2


def gist_of(advice: Advice) -> str | None:
    """None if no message is needed."""
    if advice.action == "wait_for_rain":
        return "rain"
    if advice.action in ("irrigate", "soon"):
        return "water" if advice.stage or (advice.act_on - advice.day).days <= _SOON_DAYS else None
    return "stage" if advice.stage else None


def segment_id(member: Member, advice: Advice) -> str:
    return f"{member.language}:{gist_of(advice)}"


def variant_of(member: Member, advice: Advice) -> str:
    return variant_for(member.plot, advice)


def variant_for(plot: Plot, advice: Advice) -> str:
    """Each variant has its own statements, and so its own template."""
    ponded = crops()[plot.crop].is_ponded_by(plot.method)
    if advice.action in ("irrigate", "soon"):
        return ("paddy" if ponded else "water") + ("_stage" if advice.stage else "")
    if advice.action == "wait_for_rain":
        return "rain"
    if not advice.stage:
        return "no_water"
    return "hold" if advice.action == "hold" else "paddy_watch" if ponded else "watch"


def advisory_statements(member: Member, advice: Advice) -> list[Statement]:
    return statements_for(member.plot, advice)


def statements_for(plot: Plot, advice: Advice) -> list[Statement]:
    """The verdict is first. A call repeats those of the kind `answer`."""
    variant, crop, day = variant_for(plot, advice), {"crop": [crop_name(plot.crop)]}, {"day": advice.act_on}
    waters = advice.action in ("irrigate", "soon")
    if waters:
        said = [
            Statement(key="advisory.water", kind="answer", terms=crop, dates=day),
            Statement(key="advisory.how_much", kind="answer", phrases={"amount": [_amount(advice)]}),
        ]
    else:
        verdict = {"rain": "advisory.wait", "hold": "advisory.hold"}.get(variant, "advisory.no_water")
        said = [Statement(key=verdict, kind="answer", terms=crop)]
    if variant == "rain":
        said.append(_rain(advice))
    elif advice.stage:
        key = "advisory.harm" if variant == "hold" else "advisory.stage"
        said.append(Statement(key=key, kind="warning", terms={"stage": [stage_name(advice.stage)]}))
    if variant.startswith("paddy"):
        said.append(Statement(key="advisory.paddy_low" if waters else "advisory.paddy_keep", kind="warning"))
    if not waters:
        said.append(Statement(key="advisory.look_again", kind="warning", dates=day))
    said.append(Statement(key="advisory.plot", kind="warning", dates={"sown": plot.sown_on}))
    return [*said, _last_watering(plot)] if waters else said


def _last_watering(plot: Plot) -> Statement:
    """A roster's cell may be blank or out of date, and only the farmer can tell."""
    day = plot.irrigated_on
    last = Phrase(key="advisory.watered.on", dates={"day": day}) if day else Phrase(key="advisory.watered.never")
    return Statement(key="advisory.watered", kind="warning", phrases={"last": [last]})


def _amount(advice: Advice) -> Phrase:
    """One slot of the template holds all of it, which keeps the templates to a third."""
    if advice.depth_mm is None:
        raise ValueError("The advice is to irrigate, but has no depth.")
    depth = {"depth": Fact(value=advice.depth_mm, unit="mm", label="water to give", source="calculation")}
    if advice.pump_hours:
        hours = Fact(value=advice.pump_hours, unit="h", label="pump time", source="calculation")
        key = "advisory.amount.one_hour" if advice.pump_hours == 1 else "advisory.amount.hours"
        key = "advisory.amount.in_parts" if "long_pumping" in advice.cautions else key
        return Phrase(key=key, facts=depth | {"hours": hours})
    if advice.volume_m3:
        volume = Fact(value=advice.volume_m3, unit="m3", label="water for the plot", source="calculation")
        return Phrase(key="advisory.amount.volume", facts=depth | {"volume": volume})
    return Phrase(key="advisory.amount.depth", facts=depth)


def _rain(advice: Advice) -> Statement:
    if advice.rain_mm is None or advice.rain_by is None:
        raise ValueError("The advice is to wait for rain, but does not say how much or by when.")
    rain = Fact(value=round(advice.rain_mm), unit="mm", label="forecast rain", source="calculation")
    return Statement(key="advisory.rain", kind="answer", facts={"rain": rain}, dates={"by": advice.rain_by})


def officer_statement(plot: Plot, text: str, officer: str) -> Statement:
    return say("advisory.officer", "warning", officer=officer, crop=crop_name(plot.crop), sown=plot.sown_on, text=text)
