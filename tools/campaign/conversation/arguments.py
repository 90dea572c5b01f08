"""What a role may ask of a campaign. Nothing here approves or sends."""

from pydantic import Field

from state.statements import Record
from tools.fields.days import Day

START, STATUS = "start_campaign", "campaign_status"


class StartArguments(Record):
    name: str = Field(default="", description="Only if the user names the campaign. Else it is named by its date.")
    roster: str = Field(default="", description="A file's name, only if the user chooses one. Else the newest serves.")
    crops: list[str] = Field(default=[], description="Only growers of these crops, in English. Empty for all.")
    districts: list[str] = Field(default=[], description="Only these districts, spelt as in the roster. Empty for all.")
    leave_out: list[str] = Field(default=[], description="Crops and districts that the user excepts.")
    only_sensitive_stages: bool = Field(
        default=False, description="True if only crops in a moisture-sensitive stage, such as flowering, are meant."
    )
    day: Day | None = Field(default=None, description="The day that the advice is for. Leave out for today.")


class StatusArguments(Record):
    name: str = Field(default="", description="The campaign's name. Leave out for the latest one.")
