"""What the three tools take. Numbers stand as the user gave them; code converts."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from state.field_memory import Amount, Area, BighaKind, IrrigationMethod
from state.statements import Record
from state.untrusted import clean_name
from tools.fields.days import Day

AS_WRITTEN = "as_written"
Name = Annotated[str, AfterValidator(clean_name)]

FlowUnit = Literal["litres_per_second", "litres_per_minute", "litres_per_hour", "cubic_metres_per_hour"]
Soil = Literal[
    "sand",
    "loamy_sand",
    "sandy_loam",
    "loam",
    "silt_loam",
    "silt",
    "silty_clay_loam",
    "silty_clay",
    "clay",
    "sandy_clay_loam",
    "clay_loam",
    "black_soil",
    "red_soil",
    "laterite",
    "alluvial",
]


class Flow(Record):
    """What an irrigation pump delivers."""

    value: float = Field(gt=0)
    unit: FlowUnit
    per_value: float = Field(default=1, gt=0, description="25 for “200 litres in 25 seconds”.")


class Depth(Record):
    """Of water, in the user's own unit."""

    mm: float | None = Field(default=None, ge=0, description="0 for “none”. Leave out if the user gives no amount.")
    cm: float | None = Field(default=None, ge=0)
    inches: float | None = Field(default=None, ge=0)


class ToldRain(Depth):
    day: Day | None = None
    expected: bool = Field(default=False, description="True for a forecast, and false for rain that has fallen.")


class ToldMoisture(Record):
    """What a soil moisture probe shows, in percent by volume."""

    percent: float | None = Field(default=None, ge=0)
    percent_at_capacity: float | None = Field(
        default=None, gt=0, description="What the same probe shows a day or two after a full watering."
    )
    taken: Day | None = Field(default=None, description="Leave out for now.")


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
    soil: Soil | None = Field(default=None, description="The nearest to what the user says.")
    irrigation_method: IrrigationMethod | None = None
    irrigated: Day | None = Field(default=None, description="The last irrigation. “No water for 9 days” is 9 days ago.")
    irrigated_days_after_sowing: int | None = Field(
        default=None, ge=0, le=1000, description="If that is how the user dates the last irrigation."
    )
    unirrigated: bool = Field(default=False, description="True if it has had no irrigation since sowing.")
    moisture: ToldMoisture | None = None
    standing_water: Depth | None = Field(default=None, description="Water that stands on the field today.")


class Told(Record):
    region: Name = Field(default="", description="The state or province where the user farms, in English.")
    district: Name = ""
    pump_litres: float | None = Field(default=None, gt=0, description="What the sprayer's tank holds.")
    pump_flow: Flow | None = None
    pump_horsepower: float | None = Field(default=None, gt=0, description="Never turn it into a flow.")
    latitude: float | None = Field(default=None, description="Decimal degrees, negative in the south.")
    longitude: float | None = Field(default=None, description="Decimal degrees, negative in the west.")
    rains: list[ToldRain] = []
    as_of: Day | None = Field(
        default=None, description="Only if the user asks about a past date. Their other days then count back from it."
    )
    bigha_kind: BighaKind | None = Field(
        default=None, description="East or west Uttar Pradesh; the pucca or kachcha bigha of Rajasthan."
    )
    bighas_per_acre: float | None = Field(default=None, gt=0, description="If the user says how many make an acre.")
    language: str = Field(
        default="", description=f"The tag of the language that the user asks to be answered in, or `{AS_WRITTEN}`."
    )
    fields: list[ToldField] = []
    not_counted: list[Name] = Field(
        default=[], description="Each measure in a unit that is not listed, such as “5 katha”, exactly as written."
    )
    correction: bool = Field(default=False, description="True if this puts right what the user said before.")


class Shown(Record):
    field: Name = Field(default="", description="A field's name or crop. Leave out to show everything.")


class Forgotten(Record):
    what: Literal["application", "field", "everything"]
    field: Name = Field(default="", description="The field's name or crop.")
    product: Name = Field(default="", description="The application's product.")
    applied: Day | None = Field(default=None, description="The application's day.")
    latest: bool = Field(default=False, description="True for “the last spray”.")
