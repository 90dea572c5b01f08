import pytest


@pytest.fixture
def asha(site):
    return site.client("farmer", "asha")


def correct(client, field, /, **facts):
    return client.patch("/memory/fields", params={"name": field}, json=facts)


def test_a_bigha_has_a_size_only_while_that_is_known(asha):
    def area_ha(response):
        assert response.json()["bigha_unknown"] == (response.json()["memory"]["fields"][0]["area_ha"] is None)
        return response.json()["memory"]["fields"][0]["area_ha"]

    assert area_ha(asha.post("/memory/fields", json={"crop": "gehu", "area": {"value": 2, "unit": "bigha"}})) is None
    assert area_ha(in_jaipur := asha.patch("/memory/farm", json={"district": "Jaipur"})) is None
    assert set(in_jaipur.json()["options"]["bigha_kinds"]) == {"pucca", "kachcha"}
    assert area_ha(asha.patch("/memory/farm", json={"bigha": {"per_acre": 2}})) == pytest.approx(0.404686)
    assert area_ha(asha.patch("/memory/farm", json={"region": "Punjab"})) is None
    assert area_ha(asha.patch("/memory/farm", json={"region": "Bihar"})) == pytest.approx(0.505858)
    assert area_ha(asha.patch("/memory/farm", json={"region": None})) is None
    assert asha.get("/memory", params={"language": "hi"}).json()["fields"][0]["label"] == "गेहूं"


def test_each_of_two_fields_with_one_crop_is_corrected_and_erased_alone(site, asha):
    turns = f"/conversations/{asha.post('/conversations').json()['id']}/turns"
    asha.post(turns, json={"text": "I sowed 2 acres of wheat 20 days ago and applied 1 bag of urea per acre yesterday"})
    north = asha.post("/memory/fields", json={"name": "a/north", "crop": "wheat"}).json()["memory"]["fields"][1]
    facts = {"soil": "clay", "irrigation_method": "drip", "unirrigated": True, "moisture": {"percent": 20}}
    facts["standing_water_mm"] = 40
    shown = correct(asha, "wheat", name="Well", sown_on=None, **facts).json()
    well, untouched = shown["memory"]["fields"]
    assert untouched == north
    assert (well["name"], well["soil"], well["sown_on"], well["unirrigated"]) == ("Well", "clay", None, True)
    assert well["standing_water"]["depth_mm"] == 40
    (urea,) = shown["fields"][0]["applications"]
    assert urea["facts"][0] == "1 bag per acre (111 kg per ha)"
    forgotten = correct(asha, "Well", **dict.fromkeys([*facts, "area"]) | {"unirrigated": False})
    assert forgotten.json()["fields"][0]["facts"] == []

    officer = site.client("officer")
    assert officer.get("/memory/export").json()["memory"]["fields"] == []
    assert correct(officer, "Well", crop="rice").status_code == 404
    assert officer.delete(f"/memory/applications/{urea['id']}").status_code == 404
    assert officer.delete("/memory", params={"confirm": "all"}).status_code == 200
    assert asha.get("/memory/export").json()["memory"]["fields"] == forgotten.json()["memory"]["fields"]

    assert (
        "no longer keep these earlier applications: urea"
        in (correct(asha, "Well", crop="maize", new_season=True).json()["remarks"][0])
    )
    assert asha.delete("/memory/fields", params={"name": "a/north"}).json()["fields"][0]["label"] == "Well (maize)"
    assert asha.delete("/memory").status_code == 422
    asha.delete("/memory", params={"confirm": "all"})
    assert site.store.field_memory.get("asha").model_dump(exclude_defaults=True) == {}


def test_one_refused_fact_keeps_none(asha):
    asha.post("/memory/fields", json={"name": "north", "soil": "clay"})
    before = asha.post("/memory/fields", json={"name": "south"}).json()["memory"]
    for response, cause in [
        (correct(asha, "north", soil=None, sown_on="2999-01-01"), "still to come"),
        (correct(asha, "north", crop="rice", moisture={"percent": 80}), "not kept that sensor reading"),
        (correct(asha, "north", area={"value": 1e308, "unit": "acre"}), "area.value"),
        (correct(asha, "north", name="South field"), "a field named South field already"),
        (asha.post("/memory/fields", json={"name": "North", "crop": "rice"}), "already"),
        (asha.post("/memory/fields", json={"soil": "sand"}), "needs a name or a crop"),
        (asha.patch("/memory/farm", json={"pump_litres": 16, "language": "fr"}), "cannot answer in that language"),
    ]:
        assert response.status_code == 422
        assert cause in response.json()["error"]
    assert asha.get("/memory").json()["memory"] == before
