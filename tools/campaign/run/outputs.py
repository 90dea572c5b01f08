"""The two results that wait for an officer: a campaign's review, and one costly advisory."""

from state.statements import Record
from tools.campaign.members import Member
from tools.irrigation.records import Advice
from tools.spec import ToolOutput

PREPARE = "prepare_campaign"


class RegionCount(Record):
    region: str
    rows: int = 0
    messages: int = 0
    irrigate_now: int = 0
    sensitive: int = 0
    no_action: int = 0
    skipped: int = 0
    mean_urgency: float = 0


class EdgeCase(Record):
    code: str
    # The first such row's reason, or what the caution means.
    reason: str
    rows: int = 0
    first_rows: list[int] = []


class Review(ToolOutput):
    campaign: str
    # The most urgent first.
    regions: list[RegionCount]
    set_aside: list[EdgeCase]
    cautions: list[EdgeCase]
    # Why a policy of `on_doubt` would not approve it.
    doubts: list[str]


class CostlyAdvisory(ToolOutput):
    member: Member
    advice: Advice
