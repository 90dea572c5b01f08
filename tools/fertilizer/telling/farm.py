"""Fields and norms as statements."""

import hashlib
import json
from collections.abc import Sequence

from state.statements import Phrase, Statement, count, phrase, say, stated
from state.untrusted import clean_name
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.quantities import figure, short_figure
from tools.fertilizer.verifier.main_crop import main_crop
from tools.fertilizer.verifier.verdict import NORMS, Norm, Verdict
from tools.fertilizer.verifier.violations import NORM_UNITS
from tools.fertilizer.verifier.warnings import provisional_warning

MOST_LINES = 20


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:10]


def farm_name(farm: Farm) -> str | Phrase:
    return clean_name(farm.name) or phrase("fertilizer.unnamed_farm")


def filing_name(farm: Farm) -> str:
    """Versions are counted under it, so a farm without a name is known by its fields."""
    areas_ha = sorted((one.id, one.area_ha) for one in farm.fields)
    return clean_name(farm.name) or f"{sum(area for _, area in areas_ha):.0f} ha ({digest(areas_ha)[:6]})"


def listed(key: str, lines: Sequence[Phrase], out_of: int) -> Statement:
    """A list that says how many lines it leaves out."""
    more = [phrase("fertilizer.told.more", more=count(out_of - len(lines), "not shown"))] if out_of > len(lines) else []
    return say(key, "answer", lines=[*lines, *more])


def field_named(farm: Farm, field: Field) -> Phrase:
    area = short_figure(field.area_ha, "ha", f"area of {field.id}", 2 if field.area_ha >= 0.01 else 4, "table")
    return phrase("fertilizer.told.field", name=field.label, crop=main_crop(field, farm.year).crop.term, area=area)


def always_said(farm: Farm) -> list[Statement]:
    provisional = [stated(provisional_warning(farm).said, "warning")] if farm.rules.provisional else []
    return provisional + [say("fertilizer.told.synthetic", "warning")] * farm.synthetic


def norms_in_force(verdict: Verdict) -> list[Norm]:
    return [norm for norm in NORMS if norm != "renure_n" or verdict.farm.norms_kg[norm]]


def norm_lines(verdict: Verdict) -> list[Phrase]:
    lines = []
    for norm in norms_in_force(verdict):
        allowed, used, unit = verdict.farm.norms_kg[norm], verdict.farm.filling_kg[norm], NORM_UNITS[norm]
        lines.append(
            phrase(
                "fertilizer.told.norm_over" if used > allowed else "fertilizer.told.norm_line",
                norm=phrase(f"fertilizer.norm.{norm}"),
                used=figure(used, unit, f"{norm} filling"),
                allowed=figure(allowed, unit, f"{norm} norm"),
                left=figure(abs(allowed - used), unit, f"{norm} {'excess' if used > allowed else 'room left'}"),
            )
        )
    return lines
