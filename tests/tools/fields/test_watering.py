import pytest

from evals.irrigation_understanding import summary
from tests.tools.fields.farmer import Farmer

WHEAT = "I sowed wheat on 15 November"


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("watered yesterday", "wheat 11-15 12-24"),
        ("I watered on 3 December and again on 15 December", "wheat 11-15 12-15"),
        ("9 din se pani nahi diya", "wheat 11-15 12-16"),
        ("I have not watered since 10 December", "wheat 11-15 12-10"),
        ("I have not irrigated it yet", "wheat 11-15 none"),
        ("my soil is sandy loam and I use drip", "wheat 11-15 sandy_loam drip"),
        ("my pump gives 10 l/s", "wheat 11-15 | pump 10"),
        ("mera pump 300 litre prati minute deta hai", "wheat 11-15 | pump 5"),
        ("my pump gives 7200 lph", "wheat 11-15 | pump 2"),
        ("mijn pomp geeft 36 m³/h", "wheat 11-15 | pump 10"),
        ("it rained 2 inches yesterday", "wheat 11-15 | rain 50.8 12-24"),
        ("my sensor shows 18%", "wheat 11-15 18%"),
        ("my neighbour watered yesterday", "wheat 11-15"),
        ("I will water tomorrow", "wheat 11-15"),
        ("my drippers give 4 litres per hour", "wheat 11-15"),
        ("my wheat has black spots", "wheat 11-15"),
    ],
)
def test_talk_of_watering_is_kept(text, kept):
    farmer = Farmer(WHEAT, text)
    assert summary(farmer.memory) == kept
    assert farmer.memory.pump_l is None


@pytest.mark.parametrize(
    ("told", "cause"),
    [
        ({"pump_horsepower": 5}, "fill a drum"),
        ({"pump_flow": {"value": 9000, "unit": "litres_per_second"}}, "no likely flow"),
        ({"latitude": 126.9, "longitude": 75.8}, "both latitude and longitude"),
        ({"latitude": 26.9}, "both latitude and longitude"),
        ({"rains": [{"day": {"named": "yesterday"}}]}, "its millimetres and its day"),
        ({"rains": [{"mm": 3000, "day": {"named": "yesterday"}}]}, "too large"),
        ({"fields": [{"moisture": {"percent": 90}}]}, "percentage of the soil's volume"),
        ({"fields": [{"irrigated": {"named": "tomorrow"}}]}, "still to come"),
    ],
)
def test_what_cannot_be_kept_says_why(told, cause):
    farmer = Farmer(WHEAT)
    before = farmer.memory.model_copy(deep=True)
    assert cause in farmer.call("remember_farm", **told)
    assert farmer.memory == before


def test_a_new_season_clears_the_last_irrigation_and_a_correction_does_not():
    farmer = Farmer(WHEAT, "I watered it on 5 December", "my soil is loam")
    farmer.tells({"crop": "wheat", "sown": {"day": 16}}, correction=True)
    assert summary(farmer.memory) == "wheat 11-16 12-05 loam"
    farmer.tells({"name": "wheat", "crop": "maize", "sown": {"named": "yesterday"}})
    assert summary(farmer.memory) == "maize 12-24 loam"


def test_the_day_of_a_watering_is_no_further_application():
    field = Farmer(WHEAT, "I gave urea yesterday and watered it today").memory.fields[0]
    assert ([one.applied_on.day for one in field.applications], field.irrigated_on.day) == ([24], 25)


def test_another_district_clears_the_coordinates():
    farmer = Farmer("my farm is at 26.91 N, 75.79 E")
    farmer.tells(district="Jaipur")
    assert "latitude 26.91, longitude 75.79" in farmer.call("show_memory")
    assert "no longer keep the coordinates" in farmer.tells(district="Patna")
    assert farmer.memory.latitude is None
