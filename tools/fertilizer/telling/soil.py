"""A field's soil analysis, for replies and documents alike."""

from state.statements import Phrase, phrase
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.field import Field
from tools.fertilizer.quantities import short_figure
from tools.fertilizer.telling.farm import field_named
from tools.fertilizer.verifier.norms import phosphate_row

_SOIL_UNITS = {
    "p_cacl2_mg_kg": "mg P/kg",
    "p_al_mg_100g": "mg P₂O₅/100 g",
    "pw": "",
    "k_cacl2_mg_kg": "mg/kg",
    "k_number": "",
    "mg_cacl2_mg_kg": "mg/kg",
    "ph_cacl2": "",
    "organic_matter_pct": "%",
    "clay_pct": "%",
    "n_total_mg_kg": "mg/kg",
    "n_min_kg_ha": "kg/ha",
    "b_water_mg_kg": "mg/kg",
    "cu_hno3_mg_kg": "mg/kg",
    "co_acetic_mg_kg": "mg/kg",
}


def soil_values(field: Field) -> list[tuple[str, float, str]]:
    """Each with its key and unit."""
    # Where the class is assumed, these two were chosen to give it. They are no measurements.
    stand_ins = ("p_cacl2_mg_kg", "p_al_mg_100g") if "phosphate_class" in field.assumed else ()
    values = ((key, getattr(field.soil, key), unit) for key, unit in _SOIL_UNITS.items() if key not in stand_ins)
    return [(key, value, unit) for key, value, unit in values if value is not None]


def soil_line(farm: Farm, field: Field) -> Phrase:
    parts = [phrase(f"fertilizer.documents.phosphate_class.{phosphate_row(field, farm.year)['phosphate_class']}")]
    parts += [
        phrase(
            "fertilizer.talk.norm_part",
            norm=phrase(f"fertilizer.documents.soil.{key}"),
            amount=short_figure(value, unit, f"{key} of {field.id}", 3, "table"),
        )
        for key, value, unit in soil_values(field)
    ]
    parts += [phrase("fertilizer.talk.no_ph")] * (field.soil.ph_cacl2 is None)
    if assumed := [one for one in field.assumed if one in ("phosphate_class", "soil_profile")]:
        named = [phrase(f"fertilizer.documents.assumed.{one}") for one in assumed]
        parts.append(phrase("fertilizer.talk.assumed", what=named))
    return phrase("fertilizer.talk.line", field=field_named(farm, field), parts=parts)
