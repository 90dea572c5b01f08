import json

import pytest

from headland.cli import main
from tests.synthetic import quadratic, trial_csv


@pytest.fixture
def predict(tmp_path, monkeypatch, capsys):
    def run(options, table=None):
        path = tmp_path / "trial.csv"
        path.write_text(table or trial_csv(header="site,n,yield"))
        arguments = ["predict", str(path), "--response", "yield", "--driver", "n", "--json", *options.split()]
        monkeypatch.setattr("sys.argv", ["headland", *arguments])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, json.loads(capsys.readouterr().out)

    return run


def test_points_in_the_order_asked(predict):
    status, printed = predict("--at 150 50 --at 150 --group site")
    assert (status, [point["at"] for point in printed["points"]]) == (0, [150, 50, 150])
    for point in printed["points"]:
        assert point["pessimistic"] < quadratic(point["at"]) < point["optimistic"]
        assert "change" not in point
    assert (printed["site_years"], printed["rows_used"]) == (8, 96)


def test_change_own_yield_and_optimum(predict):
    _, printed = predict("--at 50 150 --from 50 --yield-now 3 --price-ratio 0.01")
    same, more = printed["points"]
    assert same["change"] == {"pessimistic": 0, "realistic": 0, "optimistic": 0}
    assert more["realistic"] == pytest.approx(3 + more["change"]["realistic"])
    assert printed["optimum"]["low"] <= 150 <= printed["optimum"]["high"]


def test_extrapolation_is_labelled(predict):
    _, printed = predict("--at 300 --allow-extrapolation")
    assert printed["extrapolated"]
    assert any("extrapolation" in note for note in printed["notes"])


TWO_CROPS = "crop,n,yield\n" + "".join(
    f"{crop},{n},{n / 50 + 3}\n" for crop in ("oats", "rye") for n in range(0, 200, 20)
)


@pytest.mark.parametrize(
    ("options", "table", "cause"),
    [
        ("--at 300", None, "from 0 to 250).*--allow-extrapolation"),
        ("--at 100 --from 300", None, "--allow-extrapolation"),
        ("--at nan", None, "finite numbers"),
        ("--at 100 --yield-now 5", None, "needs --from"),
        ("--at 100 --group farm", None, "no single column named “farm”"),
        ("--at 100 --crop oats", None, "no column holds the crop"),
        ("--at 100", TWO_CROPS, "oats and rye.*--crop"),
        ("--at 100 --crop wheat", TWO_CROPS, "no rows for “wheat”"),
    ],
    ids=lambda value: str(value)[:25],
)
def test_a_refusal_exits_2_and_says_what_to_do(predict, options, table, cause):
    status, printed = predict(options, table)
    assert status == 2
    assert all(part in printed["error"] for part in cause.split(".*"))
    assert printed["error"].count("trial.csv") <= 1
