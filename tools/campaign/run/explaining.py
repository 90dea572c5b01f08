"""Why a row got its advice, in English, for the report."""

from tools.irrigation.names import stage_name
from tools.irrigation.records import Advice

_DECISIONS = {
    "irrigate": "Irrigate on {act_on}",
    "soon": "Irrigate on {act_on}",
    "wait_for_rain": "Wait for rain, and look again on {act_on}",
    "hold": "Give no water",
    "not_needed": "No water is needed before {act_on}",
}


def explain(advice: Advice) -> str:
    grounds = []
    if advice.ponded_mm is not None:
        grounds.append(f"{advice.ponded_mm:.0f} mm of water stands in the field")
    elif advice.depletion_mm is not None and advice.raw_mm is not None:
        by = "by its sensor, " * advice.from_sensor
        short = f"{advice.depletion_mm:.0f} mm short this morning, where the crop can bear {advice.raw_mm:.0f} mm"
        grounds.append(f"{by}the root zone is {short}")
    if advice.rain_mm:
        grounds.append(f"{advice.rain_mm:.0f} mm of rain is forecast by {advice.rain_by}")
    if advice.stage:
        grounds.append(f"a sensitive stage, {stage_name(advice.stage).text('en')}")
    elif advice.action == "hold":
        grounds.append("harvest is near")
    decision = _DECISIONS[advice.action].format(act_on=advice.act_on)
    return f"{decision}: {'; '.join(grounds)}." if grounds else f"{decision}."
