"""The use of the norms as a chart spec."""

from functools import cache
from pathlib import Path

from state.charts import Chart, Series
from tools.fertilizer.verifier.verdict import NORMS, Verdict
from tools.language.word_lists import read_yaml

_NAMES = Path(__file__).parents[1] / "messages" / "names"


def norms_chart(verdict: Verdict, language: str) -> Chart:
    names, totals = _names(language), verdict.farm
    norms = [norm for norm in NORMS if totals.norms_kg[norm]]
    shares = [round(100 * totals.filling_kg[norm] / totals.norms_kg[norm], 1) for norm in norms]
    # A series is named in English, and a front door translates that name.
    series = Series(kind="bars", name="used", x=[names[f"fertilizer.norm.{norm}"] for norm in norms], y=shares)
    return Chart(
        title=names["fertilizer.chart.provisional_title" if verdict.provisional else "fertilizer.chart.title"],
        x_label=names["fertilizer.chart.norm"],
        y_label=names["fertilizer.chart.share"],
        series=[series],
    )


@cache
def _names(language: str) -> dict[str, str]:
    """A chart holds finished text, where a statement holds keys. English stands in for a missing language."""
    files = {path.stem: path for path in _NAMES.glob("*.yaml")}
    names: dict[str, str] = read_yaml(files.get(language, files["en"]), all_text=True)
    return names
