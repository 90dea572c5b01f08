"""A roster's rows, once read: a plot to advise, or a reason why not."""

from typing import NamedTuple

from state.outreach import Channel
from state.statements import Record
from tools.irrigation.records import Plot


class Member(Record):
    # As a spreadsheet shows it.
    row_number: int
    farmer_id: str
    name: str
    # In E.164, with its plus sign.
    phone: str
    language: str
    channel: Channel
    plot: Plot
    # Codes of what had to be assumed.
    cautions: list[str] = []


class SetAside(NamedTuple):
    row_number: int
    farmer_id: str
    name: str
    # Empty if it is no valid number.
    phone: str
    district: str
    code: str
    reason: str


# The code of every row whose phone has an opt-out on any row.
OPTED_OUT = "opted_out"
