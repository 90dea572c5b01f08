import json

import pytest

from headland.plot import save_charts
from state.charts import Chart, Series
from tests.synthetic import BARLEY


@pytest.mark.parametrize(("suffix", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF"), ("svg", b"<?xml")])
def test_a_picture_in_the_form_of_its_name(converse, tmp_path, suffix, start):
    path = tmp_path / f"chart.{suffix}"
    save_charts(converse().ask(BARLEY).charts, path)
    assert path.read_bytes().startswith(start)


def test_labels_stay_text(tmp_path):
    bars = Series(kind="bars", name="mean", x=["<script>", "$\\frac$"], y=[1, 2])
    chart = Chart(title="a & b", x_label="site", y_label="yield", series=[bars])
    for name in ("chart.html", "chart.json"):
        save_charts([chart], tmp_path / name)
    page = (tmp_path / "chart.html").read_text(encoding="utf-8")
    assert "&lt;script&gt;" in page
    assert "<script>" not in page
    assert Chart(**json.loads((tmp_path / "chart.json").read_text())["charts"][0]) == chart
