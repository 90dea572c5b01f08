from types import SimpleNamespace

import pytest

from tools.fertilizer.catalogue import catalogue
from tools.fertilizer.names import find_crops, find_fields, find_group, find_in_catalogue, find_method, find_products


@pytest.mark.parametrize(
    ("name", "product_id"),
    [("KAS", "can_27"), ("Kali 60", "potash_60"), ("runderdrijfmets", "cattle_slurry"), ("pig manure", "pig_slurry")],
)
def test_a_product_by_its_everyday_name(name, product_id):
    assert find_in_catalogue(name).id == product_id


@pytest.mark.parametrize("name", ["", "kat", "kali 40", "NPK 12-10-19", "eendenmest"])
def test_a_near_name_finds_no_product(name):
    assert find_in_catalogue(name) is None


def test_groups_methods_and_crops():
    assert (find_group("kunstmets"), find_method("zodebemester")) == ("mineral", "sod_injection")
    assert find_crops("Snijmaïs") == find_crops("259") == (259,)
    assert find_crops("") == find_crops("999999") == ()


def test_a_farms_products_by_group_or_by_what_they_are():
    own = catalogue()["cattle_slurry"].model_copy(update={"id": "p1", "name": "Put achter"})
    products = [own, catalogue()["pig_slurry"], catalogue()["can_27"]]
    assert find_products("drijfmest", products) == products[:2]
    assert find_products("put achter", products) == find_products("rundveemest", products) == [own]
    assert find_products("ureum", products) == []


@pytest.mark.parametrize(
    ("name", "ids"),
    [("perceel 7", ["f07"]), ("7a", ["f07a"]), ("dijk", ["f07a", "f08"]), ("huiskavel", ["f07"]), ("70", []), ("", [])],
)
def test_fields_by_number_or_name(name, ids):
    fields = [
        SimpleNamespace(id=id, name=name) for id, name in (("f07", "Huiskavel"), ("f07a", "Dijk"), ("f08", "Dijk"))
    ]
    assert [field.id for field in find_fields(name, fields)] == ids


@pytest.mark.parametrize(
    ("name", "code"), [("kunstweide", 266), ("grasland, tijdelijk", 266), ("Uien rode", 6664), ("asperges", 2710)]
)
def test_a_crop_by_its_everyday_or_its_registered_name(name, code):
    assert find_crops(name)[0] == code
