import pytest

from tools.irrigation import names
from tools.irrigation.figures import crops, soils, stages
from tools.irrigation.figures.tables import rows_of

EIGHT = {"en", "nl", "hi", "hi-Latn", "mr", "te", "ta", "kn"}


@pytest.mark.parametrize(
    ("read", "key", "written"),
    [
        (names.crop_key, "rice", [" PADDY ", "dhan", "Paddy/धान", "basmati", "boro_rice", "நெல்", "ਝੋਨਾ"]),
        (names.crop_key, "wheat", ["Wheat (HD-2967)", "गेहूँ", "rabi wheat", "गेहूं की फसल", "tarwe"]),
        (names.crop_key, "chickpea", ["Bengal gram", "gram", "Chick-pea", "chickpeas"]),
        (names.crop_key, "green_gram", ["green_gram", "Greengram", "Moong (green gram)"]),
        (names.crop_key, None, ["", "crop", "mango", "millet", "gobhi", "wheat + mustard", "wheat (gram)"]),
        (names.crop_key, None, ["sweet corn", "horse gram", "spring onion", "rice bean", "maize (baby corn)"]),
        (names.soil_key, "black_soil", ["black cotton soil", "काली मिट्टी", "Black", "black_soil", "నల్లరేగడి"]),
        (names.soil_key, "sandy_loam", ["Sandy-Loam", "sandy_loam", "बलुई दोमट मिट्टी", "light soil"]),
        (names.soil_key, "loam", ["दोमट", "loamy soil", "domat mitti"]),
        (names.soil_key, None, ["soil", "sandy clay", "shallow black", "red/black", "not clay"]),
        (names.method_key, "flood", ["Flood", "basin", "border irrigation", "surface"]),
        (names.method_key, "drip", ["टपक", "Drip irrigation", "ठिबक सिंचन"]),
        (names.method_key, None, ["canal", "rainfed", "micro irrigation", "drip/sprinkler", "irrigation"]),
    ],
)
def test_names_as_people_write_them(read, key, written):
    assert {one: read(one) for one in written} == dict.fromkeys(written, key)


def test_every_name_is_in_every_language_and_reads_back():
    for key in crops():
        assert set(names.crop_name(key).by_language) >= {"en", "nl", "hi", "pa", "gu", "bn", "ml"}
        assert {names.crop_key(one) for one in names.crop_name(key).by_language.values()} == {key}
    for keys, name, read in (
        (soils(), names.soil_name, names.soil_key),
        (("flood", "furrow", "sprinkler", "drip"), names.method_name, names.method_key),
    ):
        for key in keys:
            assert {language: read(one) for language, one in name(key).by_language.items()} == dict.fromkeys(EIGHT, key)
    assert all(len(names.stage_name(row["key"]).by_language) == 12 for row in rows_of("stages"))
    assert names.forms("crop")["bengal gram"] == "chickpea"


def test_every_stage_belongs_to_a_crop_and_starts_while_it_may_be_watered():
    assert sum(map(len, stages().values())) == len(rows_of("stages"))
    for key, own in stages().items():
        assert all(stage.from_day <= min(stage.to_day, crops()[key].last_water_day) for stage in own), key


def test_sourced_coefficients_are_those_of_fao56():
    from pyfao56.tools.tables import FAO56Tables

    table = FAO56Tables().table12.set_index("Crop")
    for crop in crops().values():
        printed = [float(table.loc[crop.fao56_entry, column]) for column in ("Kcmini", "Kcmmid", "Kcmend")]
        assert [crop.kc_ini, crop.kc_mid, crop.kc_end] == pytest.approx(printed, abs=0.011), crop.key
