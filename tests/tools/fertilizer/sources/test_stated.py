import pytest

from tests.tools.fertilizer.sources.uploads import (
    FIELDS,
    ON_CLAY,
    asked,
    made,
    main_crops,
    norms,
    sample,
    upload,
    worded,
)
from tools.fertilizer.facts import FarmFacts
from tools.fertilizer.sources.stated import one_product, read_back, select_fields
from tools.fertilizer.verifier.verify import verify
from tools.fertilizer.wishes import Where
from tools.spec import CannotAnswer

FARM, _ = made([sample()])
SPREAD = {"applied": [{"fields": ["1"], "product": "drijfmest", "amount": 10, "unit": "t", "date": "03-02"}]}
LEFT = {"products": [{"product": "drijfmest", "stock": 500, "stock_unit": "t"}]}


def test_fields_by_name_and_by_crop():
    def ids(**where):
        return "".join(field.id for field in select_fields(Where(**where), FARM))

    assert ids() == "123456789"
    assert ids(fields=["perceel 07", "huiskavel", "6 (Molenkamp)"], crops=["maïs"]) == "14567"
    for where, choice in (({"fields": ["12"]}, "Huiskavel"), ({"crops": ["uien"]}, "maize")):
        with pytest.raises(CannotAnswer) as raised:
            ids(**where)
        assert choice in worded(raised.value.statements)


def test_a_group_word_means_the_only_or_the_own_product():
    farm, _ = made([sample()], {"products": [{"product": "varkensdrijfmest"}]})
    assert one_product("drijfmest", farm).id == one_product("eigen mest", farm).id == "cattle_slurry"
    assert one_product("rundveedrijfmest", farm).n_g_kg == 4.2
    assert one_product("DAP", farm).standard_contents
    for name in ("kunstmest", "vaste mest"):
        with pytest.raises(CannotAnswer, match="product_ambiguous"):
            one_product(name, farm)


@pytest.mark.parametrize(
    ("facts", "stock_kg", "passes"),
    [
        ([SPREAD, LEFT], 594_000, 1),
        ([SPREAD | LEFT], 594_000, 1),
        ([LEFT, SPREAD], 500_000, 1),
        ([SPREAD, SPREAD, LEFT], 594_000, 1),
        ([SPREAD, LEFT, {"not_applied": [{"fields": ["1"]}]}], 500_000, 0),
    ],
)
def test_a_stated_stock_is_what_is_left_at_that_moment(facts, stock_kg, passes):
    farm, _ = made([sample()], *facts)
    assert (farm.products[0].stock_kg, len(farm.applied)) == (stock_kg, passes)


def test_a_pass_said_again_with_its_method_corrects_it():
    farm, _ = made([sample()], SPREAD, {"applied": [SPREAD["applied"][0] | {"method": "sleepvoet"}]})
    assert [one.method for one in farm.applied] == ["trailing_shoe"]


def test_a_pass_stays_on_its_fields_when_a_crop_changes_later():
    on_maize = {"applied": [SPREAD["applied"][0] | {"fields": [], "crops": ["mais"]}]}
    farm, _ = made([sample()], on_maize, {"fields": [{"fields": ["4"], "main_crop": "suikerbieten"}]})
    assert [one.field for one in farm.applied] == ["4", "5"]


def test_another_crop_keeps_the_history_and_drops_the_old_advice():
    advised = {"fields": [{"fields": ["3"], "advice": [{"nutrient": "n", "kg_ha": 300}]}]}
    farm, report = made([sample()], advised, {"fields": [{"fields": ["3"], "main_crop": "mais"}]})
    assert (main_crops(farm)["3"], norms(farm)["3"], farm.fields[2].advice_kg_ha) == (259, 75, {})
    assert "no longer holds" in report
    assert made([sample()], {"fields": [{"fields": ["3"], "main_crop": "gras"}]})[0] == FARM


def test_later_facts_win_and_a_class_needs_both_phosphate_values():
    one, other = ({"fields": [{"fields": ["2"], key: 1}]} for key in ("p_cacl2_mg_kg", "p_al_mg_100g"))
    assert norms(made([upload(FIELDS)], ON_CLAY, one)[0], "phosphate")["2"] == 40
    assert norms(made([upload(FIELDS)], ON_CLAY, one, other)[0], "phosphate")["2"] == 120
    assert not made([sample()], {"grazing": True}, {"grazing": False})[0].grazing


def test_a_farm_from_words_alone():
    first = {"year": 2026, "fields": [{"soil_region": "peat"}, {"area_ha": 10, "main_crop": "gras"}]}
    farm, _ = made([], first, {"fields": [{"fields": ["Kamp"], "area_ha": 2, "main_crop": "mais"}]})
    assert [(one.id, one.area_ha, one.soil_region) for one in farm.fields] == [("1", 10, "peat"), ("Kamp", 2, "peat")]


def test_a_farm_file_for_the_next_year():
    applied = [{"field": "1", "product": "can_27", "amount_kg_ha": 100, "date": "2026-03-02", "method": "broadcast"}]
    farm, report = made([sample(applied=applied)], {"year": 2027})
    assert (farm.year, farm.applied, main_crops(farm)) == (2027, [], main_crops(FARM))
    assert "taken over for 2027" in report


@pytest.mark.parametrize(
    ("facts", "asks_for"),
    [
        ({"products": [{"product": "KAS", "stock": 5}]}, "unit"),
        ({"products": [{"product": "KAS", "price_eur": 36}]}, "unit"),
        ({"fields": [{"fields": ["77"], "area_ha": 3}]}, "field"),
        ({"fields": [{"fields": ["1", "2"], "area_ha": 3}]}, "field"),
        ({"fields": [{"fields": ["1"], "main_crop": "bananen"}]}, "crop"),
        ({"fields": [{"fields": ["10"], "area_ha": 3, "main_crop": "mais"}]}, "soil_region"),
    ],
)
def test_an_incomplete_fact_is_a_question(facts, asks_for):
    assert asked([sample()], facts)[0] == asks_for


def test_an_earlier_fact_that_no_longer_fits_is_set_aside_aloud():
    farm, report = made([sample()], {"fields": [{"fields": ["77"], "nv_area": True}]}, {"grazing": True})
    assert farm.grazing
    assert "no longer fits this farm, and is not used. There is no field 77" in report


def test_facts_are_read_back_as_understood():
    facts = {
        "grazing": True,
        "pasture_manure_n_kg": 1500,
        "fields": [{"crops": ["tarwe"], "main_crop": "aardappelen", "nv_area": True, "p_al_mg_100g": 30}],
        "products": [{"product": "vdm", "stock": 300, "stock_unit": "m3", "price_eur": -12, "price_per": "m3"}],
        "applied": [{"fields": ["1"], "product": "kas", "amount": 54, "unit": "kg", "nutrient": "n", "date": "03-02"}],
    }
    statements = read_back(FarmFacts(**facts), made([sample()], facts)[0])
    assert {statement.kind for statement in statements} == {"answer"}
    farm, fields, product, spread = worded(statements, "nl").splitlines()
    assert farm == "Genoteerd voor het bedrijf: er wordt beweid; 1500 kg N in weidemest."
    assert "hoofdteelt “aardappelen, consumptie”; in een NV-gebied; P-AL 30" in fields
    assert fields.startswith("Genoteerd voor de percelen waar tarwe stond:")
    assert product.endswith("nog 300 m³ op voorraad; het bedrijf krijgt € 12,00 per 1 m³ toe.")
    assert "200 kg/ha KAS op 2 maart, voor 54 kg/ha stikstof (N)" in spread


def test_a_crop_planted_in_july_still_becomes_the_main_crop():
    farm, _ = made([upload("Perceel;Ha;Gewas\nA;2;3805\n")], ON_CLAY, {"fields": [{"main_crop": "2799"}]})
    assert main_crops(farm) == {"A": 2799}


def test_grass_has_the_lower_norm_until_grazing_is_known():
    grass = {"year": 2026, "fields": [{"fields": ["1"], "area_ha": 2, "main_crop": "265", "soil_region": "clay"}]}
    farms = [made([], grass, *more)[0] for more in ([], [{"grazing": False}])]
    assert [verify(farm, []).fields["1"].norms_kg_ha["workable_n"] for farm in farms] == [276, 308]
    assert [("grazing" in farm.fields[0].assumed, farm.grazing) for farm in farms] == [(True, False), (False, False)]
