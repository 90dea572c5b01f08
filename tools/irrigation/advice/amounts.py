"""Amounts as a farmer uses them. Volume and hours follow from the rounded depth."""

from tools.irrigation.figures import Method
from tools.irrigation.records import Plot

_M3_PER_MM_HA = 10
_M3_PER_HOUR_AT_1_L_PER_S = 3.6
_HALF_HOURS_FROM = 10


def gross_depth_mm(net_mm: float, method: Method) -> float:
    stepped_mm = round(net_mm / method.efficiency / method.step_mm) * method.step_mm
    return min(max(stepped_mm, method.min_depth_mm), method.max_depth_mm)


def volume_m3(depth_mm: float, plot: Plot) -> float | None:
    if plot.area_ha is None:
        return None
    exact_m3 = depth_mm * plot.area_ha * _M3_PER_MM_HA
    return float(round(exact_m3)) if exact_m3 >= 100 else float(f"{exact_m3:.3g}")


def pump_hours(depth_mm: float, plot: Plot) -> float | None:
    if plot.area_ha is None or plot.pump_l_per_s is None:
        return None
    hours = depth_mm * plot.area_ha * _M3_PER_MM_HA / (plot.pump_l_per_s * _M3_PER_HOUR_AT_1_L_PER_S)
    return round(hours * 2) / 2 if hours >= _HALF_HOURS_FROM else max(round(hours, 1), 0.1)
