"""When and how a product may be spread, and which products a farm may not use."""

from calendar import monthrange

import pytest

from tests.tools.fertilizer.verifier.farms import (
    ALL_METHODS,
    GRASS,
    MUSTARD,
    OLD_SWARD,
    SPRING_BARLEY,
    codes,
    crop,
    field,
    judge,
    product,
    spread,
)

MEADOW, ARABLE = field(OLD_SWARD), field(SPRING_BARLEY)
SAND, PEAT, STRAW = {"soil_region": "sand_south"}, {"soil_region": "peat"}, {"straw_rich": True}
INJECTED = {"sod_injection", "shallow_injection"}
WORKED_IN = {"incorporation_one_pass", "incorporation_two_pass"}
# Periods open and close around the middle and the turn of a month.
DAYS = [f"{month:02}-{day:02}" for month in range(1, 13) for day in (1, 2, 15, 16, monthrange(2026, month)[1])]


def after_barley(cultivation):
    return field(SPRING_BARLEY, cultivation)


@pytest.mark.parametrize(
    ("land", "product_id", "flags", "periods"),
    [
        (MEADOW, "slurry", {}, ["02-16/08-31"]),
        (ARABLE, "slurry", {}, ["03-16/07-31"]),
        (ARABLE | {"early_crop_notified": True}, "slurry", {}, ["02-16/07-31"]),
        (after_barley(crop(MUSTARD, "09-15", "11-10")), "slurry", {}, ["03-16/09-15"]),
        (after_barley(crop(MUSTARD, "09-15", "11-08")), "slurry", {}, ["03-16/07-31"]),
        (after_barley(crop(MUSTARD, "09-16")), "slurry", {}, ["03-16/07-31"]),
        (after_barley(crop(MUSTARD, "07-01")), "slurry", {}, ["03-16/09-15"]),
        (after_barley(crop(MUSTARD, "06-30")), "slurry", {}, ["03-16/07-31"]),
        (after_barley(crop(1922, "08-20")), "slurry", {}, ["03-16/09-15"]),
        (field(crop(GRASS, "2020-09-01", "03-01")), "slurry", {}, ["02-16/03-01", "03-16/07-31"]),
        (MEADOW | SAND, "solid", {}, ["02-01/08-31"]),
        (MEADOW | SAND, "solid", STRAW, ["01-01/08-31"]),
        (MEADOW | PEAT, "solid", {}, ["02-01/09-15"]),
        (MEADOW, "solid", STRAW, ["01-01/09-15", "12-01/12-31"]),
        (ARABLE | SAND, "solid", {}, ["02-01/08-31"]),
        (ARABLE | SAND, "solid", STRAW, ["01-01/08-31"]),
        (ARABLE, "solid", {}, ["01-01/12-31"]),
        (ARABLE | SAND, "compost", {}, ["01-01/12-31"]),
        (MEADOW, "can", {}, ["02-01/09-15"]),
        (MEADOW, "tsp", {}, ["01-01/12-31"]),
    ],
)
def test_the_open_days_of_a_year(land, product_id, flags, periods):
    method = "incorporation_one_pass" if product_id == "solid" and OLD_SWARD not in land["cultivations"] else None
    daily = (spread(product_id, 0.01, day, method) for day in DAYS)
    verdict = judge(land, *daily, products=[product(product_id, **flags)])
    closed = [day for day in DAYS if not any(period[:5] <= day <= period[6:] for period in periods)]
    assert [(one.code, one.actual[5:]) for one in verdict.violations] == [("spreading_period", day) for day in closed]


@pytest.mark.parametrize(
    ("land", "product_id", "flags", "on", "allowed"),
    [
        (MEADOW, "slurry", {}, "04-01", INJECTED),
        (MEADOW | PEAT, "slurry", {"diluted": True}, "04-01", INJECTED | {"trailing_shoe"}),
        (MEADOW | SAND, "slurry", {"diluted": True}, "04-01", INJECTED),
        (field(crop(236, "04-01")), "slurry", {}, "04-01", INJECTED | {"deep_injection"}),
        (field(crop(236, "04-02")), "slurry", {}, "04-01", INJECTED | {"deep_injection", "incorporation_one_pass"}),
        (MEADOW, "solid", {}, "04-01", {"broadcast"}),
        (ARABLE, "solid", {}, "03-01", WORKED_IN),
        (ARABLE, "compost", {}, "03-01", set(ALL_METHODS)),
        (ARABLE, "can", {"methods": ["broadcast"]}, "03-01", {"broadcast"}),
        (MEADOW, "slurry", {"methods": ["broadcast"]}, "04-01", set()),
        (MEADOW, "renure", {"manure_code": 132}, "07-01", INJECTED),
    ],
)
def test_the_allowed_methods(land, product_id, flags, on, allowed):
    each = (spread(product_id, 1, on, method) for method in ALL_METHODS)
    verdict = judge(land, *each, products=[product(product_id, **flags)])
    assert {(one.code, one.actual) for one in verdict.violations} == {
        ("spreading_method", method) for method in set(ALL_METHODS) - allowed
    }
    assert all(set(one.limit.split(", ")) == (allowed or {"none"}) for one in verdict.violations)


@pytest.mark.parametrize(("on", "days"), [("02-13", -3), ("09-02", 2)])
def test_a_closed_day_says_how_far_off_it_is(on, days):
    [found] = judge(MEADOW, spread("slurry", 20_000, on)).violations
    assert (found.field, found.product, found.source) == ("f1", "slurry", "spreading_period")
    assert (found.limit, found.actual, found.difference) == ("2026-02-16/2026-08-31", f"2026-{on}", days)


@pytest.mark.parametrize(
    ("farm", "product_id", "expected"),
    [
        ({"organic": True}, "can", {"organic_mineral"}),
        ({"organic": True}, "renure", {"organic_mineral"}),
        ({"organic": True}, "compost", set()),
        ({"year": 2025, "derogation": True}, "tsp", {"derogation_phosphate"}),
        ({"year": 2025, "derogation": True}, "can", set()),
        ({"year": 2025, "derogation": True}, "slurry", set()),
        ({"year": 2025, "derogation": True, "organic": True}, "tsp", {"derogation_phosphate", "organic_mineral"}),
        ({"year": 2025}, "tsp", set()),
        ({"derogation": True}, "tsp", set()),
    ],
)
def test_products_that_a_farm_may_not_use(farm, product_id, expected):
    verdict = judge(MEADOW, spread(product_id, 100, f"{farm.get('year', 2026)}-07-01"), **farm)
    assert codes(verdict.violations) == expected
    assert all(
        (one.limit, one.actual, one.difference, one.source) == (0, 100, 100, one.code) for one in verdict.violations
    )
