"""The kinds of value in a farm file. They are strict: "25.000" in quotes is no number, and "no" is no flag."""

import re
from collections.abc import Callable, Mapping
from datetime import date
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StrictBool, model_validator

from tools.fertilizer.figures import codes

Nutrient = Literal["n", "p2o5", "k2o", "cao", "mgo", "so3", "cu", "zn", "b", "mn", "mo", "co"]
NUTRIENTS: tuple[Nutrient, ...] = get_args(Nutrient)
TRACE_ELEMENTS: tuple[Nutrient, ...] = NUTRIENTS[6:]
SoilRegion = Literal["clay", "sand_north", "sand_south", "loess", "peat"]
SAND_AND_LOESS: tuple[SoilRegion, ...] = ("sand_north", "sand_south", "loess")
_LISTED_CHOICES = 35


class Part(BaseModel):
    """An unknown key is refused, because a mistyped flag would silently widen a norm. A null is an absent key."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


def _one_of(what: str, known: Callable[[], Mapping[Any, object]]) -> AfterValidator:
    def check(value: object) -> object:
        if value not in known():
            choices = f" Known: {', '.join(map(str, known()))}" if len(known()) <= _LISTED_CHOICES else ""
            raise ValueError(f"{what} {value!r}.{choices}")
        return value

    return AfterValidator(check)


def _as_id(given: object) -> object:
    return str(given) if type(given) is int else given


def _as_code(given: object) -> object:
    if isinstance(given, bool):
        raise ValueError("must be a whole number")
    return given


def _as_day(given: object) -> object:
    if not (isinstance(given, date) or (isinstance(given, str) and re.match(r"\d{4}-\d\d-\d\d", given))):
        raise ValueError(f"{given!r} is not a date written as YYYY-MM-DD")
    return given


Flag = StrictBool
Number = Annotated[float, Field(strict=True, ge=-1e12, le=1e12)]
Amount = Annotated[float, Field(strict=True, ge=0, le=1e12)]
Positive = Annotated[float, Field(strict=True, gt=0, le=1e12)]
Share = Annotated[float, Field(strict=True, ge=0, le=1)]
Percent = Annotated[float, Field(strict=True, ge=0, le=100)]
GramsPerKg = Annotated[float, Field(strict=True, ge=0, le=1000)]
MilligramsPerKg = Annotated[float, Field(strict=True, ge=0, le=1_000_000)]
Id = Annotated[str, BeforeValidator(_as_id), Field(min_length=1, max_length=200)]
Day = Annotated[date, BeforeValidator(_as_day), Field(ge=date(1800, 1, 1))]
_Code = Annotated[int, BeforeValidator(_as_code)]
RuleYear = Annotated[_Code, _one_of("there are no rules for the year", codes.years)]
CropCode = Annotated[_Code, _one_of("unknown crop code", codes.crops)]
ManureCodeNumber = Annotated[_Code, _one_of("unknown manure code", codes.manure_codes)]
MethodName = Annotated[str, _one_of("unknown method", codes.methods)]
SoilTypeName = Annotated[str, _one_of("unknown soil type", codes.soil_types)]
GroundwaterName = Annotated[str, _one_of("unknown groundwater class", codes.groundwater_classes)]
