"""The last weeks of a field's water balance as a chart spec."""

from datetime import timedelta

from state.charts import Chart, Series
from tools.irrigation.advice import advise, first_day_needed
from tools.irrigation.conversation.wording import Advised
from tools.irrigation.records import Advice, Weather

_DAYS_SHOWN = 14


def balance_chart(one: Advised, weather: Weather) -> list[Chart]:
    """Each morning as the advice of that day had it. None if that leaves no line to draw."""
    plot, today = one.plot, one.advice.day
    days = [today - timedelta(back) for back in range(min((today - first_day_needed(plot)).days, _DAYS_SHOWN), 0, -1)]
    mornings = [*(advise([plot], [weather], [one.reading], day)[0] for day in days), one.advice]
    lines = {"standing water": "ponded_mm", "water that the soil lacks": "depletion_mm", "stress begins": "raw_mm"}
    series = []
    for name, quantity in lines.items():
        known = [past for past in mornings if isinstance(past, Advice) and getattr(past, quantity) is not None]
        if len(known) > 1:
            days_ago = [float((past.day - today).days) for past in known]
            series.append(Series(kind="line", name=name, x=days_ago, y=[getattr(past, quantity) for past in known]))
    title = f"{plot.crop}, {weather.source}"
    return [Chart(title=title, x_label=f"days from {today}", y_label="mm", series=series)] if series else []
