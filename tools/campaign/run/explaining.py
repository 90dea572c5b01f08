"""Why a row got its advice, in English, for the report."""

from tools.irrigation.records import Advice

_DECISIONS = {
    "irrigate": "Irrigate on {act_on}",
    "soon": "Irrigate on {act_on}",
    "wait_for_rain": "Wait for rain, and look again on {act_on}",
    "hold": "Give no water at this stage",
    "not_needed": "No water is needed before {act_on}",
}


def explain(advice: Advice) -> str:
    grounds = []
    if advice.ponded_mm is not None:
        grounds.append(f"{advice.ponded_mm:.0f} mm of water stands in the field")
    elif advice.depletion_mm is not None and advice.raw_mm is not None:
        grounds.append(f"the root zone is {advice.depletion_mm:.0f} mm short, and stress starts at {advice.raw_mm:.0f}")
    if advice.rain_mm:
        grounds.append(f"{advice.rain_mm:.0f} mm of rain is forecast by {advice.rain_by}")
    if advice.stage:
        grounds.append(f"the crop is at {advice.stage.replace('_', ' ')}")
    decision = _DECISIONS[advice.action].format(act_on=advice.act_on)
    return f"{decision}: {'; '.join(grounds)}." if grounds else f"{decision}."
