"""Where a plot's balance starts: at a sensor's reading, the last irrigation, or sowing."""

from dataclasses import dataclass, replace
from datetime import date

from tools.irrigation.figures import Crop, Method, Soil, crops, methods, paddy_rules, soils
from tools.irrigation.records import NoAdvice, Plot, Reading, Weather

# Varieties differ by this much. Beyond it the record is more likely to be last season's.
_DAYS_PAST_SEASON = 30


@dataclass(frozen=True, slots=True)
class Start:
    """One run of the balance, from the morning of `since`."""

    plot: Plot
    crop: Crop
    soil: Soil
    method: Method
    weather: Weather
    since: date
    # The volume fraction that the soil then lacked to field capacity.
    theta_short: float = 0
    from_sensor: bool = False
    # The standing water that was seen then. Without it, a paddy was filled to its usual depth.
    ponded_mm: float | None = None
    # Missing weather is run at both extremes: as dry as it can have been, and with this as wet.
    wettest: bool = False

    @property
    def ponded(self) -> bool:
        return self.method.key == "ponded"

    @property
    def level_mm(self) -> float:
        usual_mm = paddy_rules().target_mm((self.since - self.plot.sown_on).days)
        return usual_mm if self.ponded_mm is None else self.ponded_mm


def first_day_needed(plot: Plot) -> date:
    """An irrigation before sowing counts as none."""
    return max(plot.sown_on, plot.irrigated_on or plot.sown_on)


def refusal(plot: Plot, day: date) -> NoAdvice | None:
    if plot.crop not in crops():
        return NoAdvice("unknown_crop", f"There are no water figures for the crop “{plot.crop}”.")
    if plot.soil not in soils():
        return NoAdvice("unknown_soil", f"There are no water figures for the soil “{plot.soil}”.")
    if plot.sown_on > day:
        return NoAdvice("not_sown_yet", f"The sowing date, {plot.sown_on}, is after {day}.", plot.sown_on)
    age_days, season_days = (day - plot.sown_on).days, crops()[plot.crop].season_days
    if age_days > season_days + _DAYS_PAST_SEASON:
        reason = f"The crop was sown on {plot.sown_on}, {age_days} days ago, and its season is {season_days} days."
        return NoAdvice("season_over", reason, plot.sown_on)
    if plot.irrigated_on and plot.irrigated_on > day:
        reason = f"The last irrigation, {plot.irrigated_on}, is after {day}."
        return NoAdvice("irrigated_in_future", reason, plot.irrigated_on)
    return None


def from_records(plot: Plot, weather: Weather) -> Start:
    crop = crops()[plot.crop]
    method = methods()["ponded" if crop.is_ponded_by(plot.method) else plot.method]
    return Start(plot, crop, soils()[plot.soil], method, weather, first_day_needed(plot))


def from_sensor(start: Start, reading: Reading | None, day: date) -> tuple[Start | None, list[str]]:
    """The start that a reading gives, if it gives one, and the cautions."""
    if reading is None:
        return None, []
    if reading.verdict != "fresh":
        return None, [f"sensor_{reading.verdict}"]
    if reading.ponded_mm is not None and reading.taken_on:
        in_time = start.since <= reading.taken_on <= day
        return replace(start, since=reading.taken_on, ponded_mm=reading.ponded_mm) if in_time else None, []
    if reading.theta is None or reading.taken_on is None or reading.taken_on > day or not 0 <= reading.theta < 1:
        return None, ["sensor_implausible"]
    # A reading on the day of an irrigation may be from before it.
    if start.ponded or reading.taken_on < start.since or reading.taken_on == start.plot.irrigated_on:
        return None, ["sensor_not_used"]
    theta_short = max((reading.theta_fc or start.soil.theta_fc) - reading.theta, 0)
    sensed = replace(start, since=reading.taken_on, theta_short=theta_short, from_sensor=True)
    return sensed, [] if reading.theta_fc else ["sensor_uncalibrated"]
