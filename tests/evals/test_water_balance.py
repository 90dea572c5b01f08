import copy

import pytest

from evals.synthetic_fields import synthetic_field
from evals.water_balance import compare
from headland.commands.water import season_json
from tools.irrigation.balance.season import seasons


@pytest.mark.parametrize(
    "spoil",
    [
        lambda season: season["days"][5].update(et0_mm=season["days"][5]["et0_mm"] + 0.06),
        lambda season: season["days"].pop(),
        lambda season: season.update(first_due_date="2030-01-01"),
        lambda season: season.update(total_eta_mm=season["total_eta_mm"] * 1.02),
    ],
)
def test_the_comparison_notices_each_kind_of_difference(spoil):
    expected = season_json(seasons([synthetic_field(1, 90)])[0])
    found = copy.deepcopy(expected)
    assert compare(found, expected)[0]
    spoil(found)
    assert not compare(found, expected)[0]
