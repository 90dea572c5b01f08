"""What a farmer has written back, where it is newer than the roster."""

from datetime import date

from state.field_memory import FieldMemory
from tools.campaign.members import Member
from tools.irrigation.names import crop_key


def with_told_irrigation(member: Member, memory: FieldMemory, day: date) -> Member:
    """Or else someone who answered "I watered today" would be told to water again every morning."""
    plot = member.plot
    told = [
        field.irrigated_on
        for field in memory.fields
        if (crop_key(field.crop), field.sown_on) == (plot.crop, plot.sown_on)
        if field.irrigated_on and (plot.irrigated_on or plot.sown_on) < field.irrigated_on <= day
    ]
    if not told:
        return member
    cautions = [code for code in member.cautions if code not in ("last_irrigation_blank", "pre_sowing_irrigation")]
    plot = plot.model_copy(update={"irrigated_on": max(told)})
    return member.model_copy(update={"plot": plot, "cautions": [*cautions, "irrigation_from_farmer"]})
