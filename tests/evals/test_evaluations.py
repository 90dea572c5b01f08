"""The evaluations run, and can tell a better method from a worse one."""

import argparse
import json

import pytest

from evals import long_conversation, understanding, yield_accuracy
from tests.synthetic import trial_csv
from tools.trials.model.response import Scenarios


@pytest.fixture
def task(tmp_path):
    (tmp_path / "t.csv").write_text(trial_csv(header="site,n,yield", noise=0.2))
    task = {"name": "synthetic", "file": "t.csv", "crop": None, "response": "yield", "driver": "n", "group": ["site"]}
    task |= {"from": 0, "step": None}
    (tmp_path / "tasks.json").write_text(json.dumps([task]))
    return task


@pytest.mark.usefixtures("task")
def test_curves_beat_the_line_on_a_curved_truth(tmp_path):
    assert yield_accuracy.evaluate(tmp_path)["change RMSE"] < 0.5


def test_the_interval_score_is_width_plus_ten_times_the_miss(tmp_path, task):
    rows = yield_accuracy.load(task, tmp_path)

    def far_too_high(rows, training, present, at):
        return [Scenarios(100, 101, 102)] * len(at)

    _, score, coverage = yield_accuracy.score(rows, far_too_high, change=False)
    assert (score, coverage) == (pytest.approx(2 + 10 * (100 - rows.y.mean())), 0)


def test_a_swapped_present_and_target_count_as_misread(converse):
    reply = converse().ask("wheat yield if nitrogen goes from 100 to 150")
    assert len(understanding.misreadings({"from": [150], "to": [100]}, reply)) == 2


@pytest.mark.parametrize("model", ["builtin", "gemini"])
def test_a_long_conversation_is_measured_with_any_model(model):
    *_, stored_mb = long_conversation.measure(argparse.Namespace(model=model, loopback=True, turns=8))
    assert 0 < stored_mb < long_conversation.MOST_MB
