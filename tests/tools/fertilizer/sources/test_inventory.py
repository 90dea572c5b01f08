import pytest

from tests.tools.fertilizer.sources.uploads import FIELDS, ON_CLAY, made, sample, upload


def stocked(content, *facts):
    farm, report = made([upload(content, "stock.csv"), upload(FIELDS)], ON_CLAY, *facts)
    return farm.products_by_id, report


def test_stock_and_prices_in_their_own_units():
    products, _ = stocked(
        "Meststof;Voorraad;Eenheid;Prijs;Eenheid\n"
        "Eigen rundveedrijfmest silo 1;800;m³;€ 2,01;m3\n"
        "Rundveedrijfmest (eigen) put 2;400;kuub;2,01;€/m3\n"
        "KAS 27%;4.500;kg;36;100 kg\n"
        "VDM;2 ton;;-€ 12,-;per ton\n"
    )
    found = {key: (one.stock_kg, one.price_eur_t, one.own_manure) for key, one in products.items() if one.stock_kg}
    assert found == {
        "cattle_slurry": (1_206_000, 2, True),
        "can_27": (4500, 360, False),
        "pig_slurry": (2000, -12, False),
    }
    assert products["potash_60"].stock_kg is None


def test_an_analysis_replaces_the_averages():
    products, _ = stocked("Product;N (kg/m3);P2O5 (kg/m3);Voorraad (ton)\nvarkensdrijfmest;3,12;2,08;10\nRDM;;;10\n")
    own, standard = products["pig_slurry"], products["cattle_slurry"]
    assert (own.n_g_kg, own.nh4_n_g_kg, own.p2o5_g_kg, own.standard_contents) == (3, 1.8, 2, False)
    assert standard.standard_contents


def test_products_that_the_catalogue_lacks():
    products, _ = stocked(
        "Meststof;Mestcode;N (%);P2O5 (%)\nDunne fractie;41;0,6;0,05\nSchapenmest;56;;\nNPK 15-15-15;;;\nMix;115;20;0\n"
    )
    assert (products["dunne_fractie"].n_g_kg, products["dunne_fractie"].methods[0]) == (6, "sod_injection")
    assert (products["schapenmest"].n_g_kg, products["schapenmest"].standard_contents) == (8.5, True)
    assert products["npk_15_15_15"].k2o_g_kg == 150
    assert (products["mix"].n_g_kg, products["mix"].nh4_n_g_kg) == (200, 100)


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("RDM;500;;", "Voorraad has no unit"),
        ("RDM;500;zakken;", "the unit of “zakken”"),
        ("RDM;500;m3;4,1", "N has no unit"),
        ("RDM;500;m3;41%", "“41%” under N is not a possible value"),
        ("Groencompost;50;m3;", "Voorraad is by volume"),
        ("Digestaat;500;m3;", "“Digestaat” is not in the catalogue"),
        ("Dunne fractie rundveedrijfmest;500;m3;", "“Dunne fractie rundveedrijfmest” is not in the catalogue"),
    ],
)
def test_nothing_is_guessed(row, reason):
    products, report = stocked(f"Meststof;Voorraad;Eenheid;N\nKAS;1;ton;\n{row}\n")
    assert f"row 3: {reason}" in report
    assert all(product.code.kind == "mineral" for product in products.values())


def test_a_price_without_its_unit_is_left_out():
    products, report = stocked("Meststof;Voorraad;Eenheid;Prijs\nKAS;500;kg;360\n")
    assert (products["can_27"].stock_kg, products["can_27"].price_eur_t) == (500, None)
    assert "Prijs does not say per what" in report


def test_without_an_inventory_only_minerals_are_for_sale_and_none_to_an_organic_farm():
    farm, report = made([upload(FIELDS)], ON_CLAY)
    assert {product.manure_code for product in farm.products} == {115}
    assert "taken to be for sale" in report
    assert made([upload(FIELDS)], ON_CLAY | {"organic": True})[0].products == []


def test_a_farm_files_products_are_updated_and_not_padded():
    before, _ = made([sample()])
    after, _ = made([upload("Meststof;Voorraad (m3)\nrundveedrijfmest;200\n"), sample()])
    assert after.products == [before.products[0].model_copy(update={"stock_kg": 201_000}), *before.products[1:]]


def test_a_newer_inventory_replaces_the_older_stock():
    lists = [upload(f"Meststof;Voorraad (ton)\nRDM;{tonnes}\n", f"{tonnes}.csv") for tonnes in (50, 80)]
    assert made([*lists, upload(FIELDS)], ON_CLAY)[0].products_by_id["cattle_slurry"].stock_kg == 50_000
