"""What the verifier gives."""

from collections.abc import Callable
from typing import Any, Literal, get_args

from pydantic import BaseModel

from state.statements import Phrase, phrase
from tools.fertilizer.farm.values import Nutrient

Norm = Literal["manure_n", "workable_n", "phosphate", "renure_n"]
NORMS: tuple[Norm, ...] = get_args(Norm)
# Words a phrase in the reader's language.
Wording = Callable[[Phrase], str]


class Notice(BaseModel):
    """A violation or a warning. `said` is a whole sentence about the farm, or about `field` without naming it."""

    code: str
    said: Phrase
    source: str
    field: str | None = None
    product: str | None = None
    nutrient: Nutrient | None = None
    limit: float | str | None = None
    actual: float | str | None = None
    difference: float | None = None
    unit: str | None = None

    @property
    def source_named(self) -> Phrase:
        return phrase(f"fertilizer.source.{self.source}")

    def as_json(self, word: Wording) -> dict[str, Any]:
        subject = self.model_dump(include={"field", "product", "nutrient"}, exclude_none=True)
        figures = self.model_dump(include={"limit", "actual", "difference", "unit"})
        return {"code": self.code, "message": word(self.said), **subject, **figures, "source": word(self.source_named)}


def measured(limit: float, actual: float, unit: str) -> dict[str, Any]:
    """A notice's figures. The difference is the actual value less the limit."""
    return {"limit": round(limit, 4), "actual": round(actual, 4), "difference": round(actual - limit, 4), "unit": unit}


class NitrogenBalance(BaseModel):
    """Nitrate is a part of the surplus, and is not subtracted from it."""

    supply: float = 0
    removal: float = 0
    ammonia: float = 0
    surplus: float = 0
    nitrate: float = 0
    target: float = 0


class FieldVerdict(BaseModel):
    """Lime advice is met by `neutralising_kg_cao_ha`, not by the `cao` dose. Without advice, its keys are None."""

    main_crop: int
    norms_kg_ha: dict[Norm, float]
    filling_kg_ha: dict[Norm, float]
    dose_kg_ha: dict[str, float]
    neutralising_kg_cao_ha: float
    advice_kg_ha: dict[Nutrient, float] | None
    advice_status: dict[Nutrient, str] | None
    n_balance_kg_ha: NitrogenBalance
    om_balance_kg_ha: float

    def towards_advice(self, nutrient: Nutrient) -> float:
        return self.neutralising_kg_cao_ha if nutrient == "cao" else self.dose_kg_ha[nutrient]


class FarmVerdict(BaseModel):
    norms_kg: dict[Norm, int]
    filling_kg: dict[Norm, int]
    n_balance_kg_ha: NitrogenBalance
    om_balance_kg_ha: float


class Verdict(BaseModel):
    provisional: bool
    violations: list[Notice]
    warnings: list[Notice]
    farm: FarmVerdict
    fields: dict[str, FieldVerdict]

    @property
    def legal(self) -> bool:
        return not self.violations

    def as_json(self, word: Wording) -> dict[str, Any]:
        return {
            "legal": self.legal,
            "provisional": self.provisional,
            "violations": sorted({one.code for one in self.violations}),
            "violation_details": [one.as_json(word) for one in self.violations],
            "warnings": [one.as_json(word) for one in self.warnings],
            **_tidied(self.model_dump(include={"farm", "fields"})),
        }


def _tidied(value: Any) -> Any:
    """Without the binary noise in the last digits."""
    if isinstance(value, dict):
        return {key: _tidied(inner) for key, inner in value.items()}
    return round(value, 6) + 0.0 if isinstance(value, float) else value
