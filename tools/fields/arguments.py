"""What the three tools take. Numbers stand as the user gave them; code converts."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from state.field_memory import Amount, Area, BighaKind
from state.statements import Record
from state.untrusted import clean_name
from tools.fields.days import Day

AS_WRITTEN = "as_written"
Name = Annotated[str, AfterValidator(clean_name)]


class ToldApplication(Record):
    """A pesticide or fertiliser that the user has applied."""

    product: Name = Field(
        default="", description="As the user wrote it, with its formulation. Leave out to correct the latest one."
    )
    amount: Amount | None = None
    applied: Day | None = None
    times: int = Field(default=1, ge=1, description="2 for “twice”. `applied` is then the last time.")
    again: bool = Field(default=False, description="True if the user says that this was one more application.")
    instead_of: Name = Field(default="", description="The remembered product that the user now says was wrong.")


class ToldField(Record):
    name: Name = Field(
        default="", description="Its name in field memory, or the user's name for a new one. Never make one up."
    )
    crop: Name = Field(default="", description="Its common English name, or as written if you do not know it.")
    another: bool = Field(default=False, description="True for a further field with a crop that one has already.")
    instead_of: Name = Field(default="", description="The remembered crop that the user now says was wrong.")
    area: Area | None = None
    sown: Day | None = Field(default=None, description="Sown, planted or transplanted.")
    applications: list[ToldApplication] = []


class Told(Record):
    region: Name = Field(default="", description="The state or province where the user farms, in English.")
    district: Name = ""
    pump_litres: float | None = Field(default=None, gt=0, description="What the sprayer's tank holds.")
    bigha_kind: BighaKind | None = Field(
        default=None, description="East or west Uttar Pradesh; the pucca or kachcha bigha of Rajasthan."
    )
    bighas_per_acre: float | None = Field(default=None, gt=0, description="If the user says how many make an acre.")
    language: str = Field(
        default="", description=f"The tag of the language that the user asks to be answered in, or `{AS_WRITTEN}`."
    )
    fields: list[ToldField] = []
    correction: bool = Field(default=False, description="True if this puts right what the user said before.")


class Shown(Record):
    field: Name = Field(default="", description="A field's name or crop. Leave out to show everything.")


class Forgotten(Record):
    what: Literal["application", "field", "everything"]
    field: Name = Field(default="", description="The field's name or crop.")
    product: Name = Field(default="", description="The application's product.")
    applied: Day | None = Field(default=None, description="The application's day.")
    latest: bool = Field(default=False, description="True for “the last spray”.")
