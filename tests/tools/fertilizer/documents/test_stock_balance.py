"""The balance of nitrogen and phosphate holds only what follows from the farm's file."""

import pytest

from tests.tools.fertilizer.documents.dossiers import DRAFT, MEADOW, dossier
from tests.tools.fertilizer.verifier.farms import product, spread
from tools.fertilizer.documents.contents import Contents
from tools.fertilizer.documents.stock_balance import stock_balance


@pytest.mark.parametrize(
    ("flags", "supply_n_kg", "to_buy_t"),
    [
        ({}, 1200, 200),
        ({"own_manure": True}, 0, 0),
        ({"stock_kg": 250_000, "own_manure": True}, 200, 50),
        ({"stock_kg": 50_000}, 1000, 200),
        ({"stock_kg": 400_000}, 0, 0),
    ],
)
def test_only_what_the_stock_lacks_is_supplied(flags, supply_n_kg, to_buy_t):
    more = {"applied": [spread("slurry", 10_000)], "products": [product("slurry", **flags)]}
    contents = Contents(dossier([MEADOW], [spread("slurry", 20_000)], **more), DRAFT)
    lines = stock_balance(contents)
    assert (lines["supply"]["animal"].n_kg, contents.products[0].to_buy_kg) == (supply_n_kg, 1000 * to_buy_t)
    assert lines["use"]["animal"] == (1200, 450)
    open_lines = ("opening_stock", "production", "removal", "closing_stock")
    assert {kg for line in open_lines for minerals in lines[line].values() for kg in minerals} == {None}


def test_products_count_by_origin_and_in_full():
    given = [spread("solid", 10_000), spread("compost", 10_000), spread("renure", 100), spread("tsp", 10)]
    lines = stock_balance(Contents(dossier([MEADOW], given, grazing=True, pasture_manure_n_kg=300), DRAFT))
    assert lines["use"] == {"animal": (600, 400), "other_organic": (800, 400), "mineral": (100, 50)}
    assert lines["pasture"] == {"animal": (300, None)}


def test_unused_stock_and_products_that_were_only_applied_are_kept():
    more = {"applied": [spread("can", 100)], "products": [product("solid", stock_kg=10_000)]}
    contents = Contents(dossier([MEADOW], **more), DRAFT)
    lines = stock_balance(contents)
    assert ([one.product.id for one in contents.products], contents.cost_eur) == (["can", "solid"], 0)
    assert (lines["use"]["mineral"], lines["stated_stock"]["animal"]) == ((250, 0), (60, 40))
