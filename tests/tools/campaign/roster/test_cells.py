from datetime import date

import pytest

from tests.tools.campaign.roster.rosters import farmer, one, outcomes, read_rows
from tools.campaign.roster.reader import CAUTIONS

ACRE_HA = 0.404686


def test_a_plain_row():
    member = one(pump_l_per_s="8", elevation_m="430")
    assert member.model_dump(mode="json") == {
        "row_number": 2,
        "farmer_id": "0101",
        "name": "Sample farmer",
        "phone": "+919876543210",
        "language": "hi",
        "channel": "whatsapp",
        "cautions": [],
        "plot": {
            "crop": "wheat",
            "sown_on": "2025-11-15",
            "soil": "sandy_loam",
            "method": "flood",
            "place": {"district": "Jaipur", "latitude": 26.9, "longitude": 75.8, "elevation_m": 430},
            "area_ha": 1.011715,
            "irrigated_on": "2026-01-02",
            "pump_l_per_s": 8,
        },
    }


@pytest.mark.parametrize(
    ("column", "cell", "code"),
    [
        ("phone", "9.19E+11", "bad_phone"),
        ("phone", "011 2345 6789", "landline"),
        ("consent", "", "no_consent"),
        ("consent", "maybe", "no_consent"),
        ("consent", "yes?", "no_consent"),
        ("consent", "no answer", "no_consent"),
        ("consent", "-1", "no_consent"),
        ("language", "Odia", "unknown_language"),
        ("language", "", "unknown_language"),
        ("channel", "sms", "unknown_channel"),
        ("crop", "mango", "unknown_crop"),
        ("crop", "=A1", "unknown_crop"),
        ("soil", "", "unknown_soil"),
        ("irrigation_method", "", "unknown_method"),
        ("irrigation_method", "Rainfed", "rainfed"),
        ("sowing_date", "31/11/2025", "bad_sowing_date"),
        ("sowing_date", "15 Nov", "bad_sowing_date"),
        ("sowing_date", "1970-01-01", "bad_sowing_date"),
        ("sowing_date", "2026-01-21", "future_sowing_date"),
        ("last_irrigation", "2026-01-21", "future_last_irrigation"),
        ("last_irrigation", "2025-01-02", "irrigation_before_sowing"),
        ("last_irrigation", "last week", "bad_last_irrigation"),
        ("area", "0", "bad_area"),
        ("area", "-2", "bad_area"),
        ("area", "99999", "bad_area"),
        ("area", "1e308", "bad_area"),
    ],
)
def test_a_row_is_set_aside_with_its_column_and_value(column, cell, code):
    item = one(**{column: cell})
    assert (item.code, item.row_number, item.farmer_id) == (code, 2, "0101")
    assert item.reason.startswith(f"Column {column}: “{cell}” " if cell else f"Column {column} is empty")


@pytest.mark.parametrize(
    ("changes", "caution", "value", "expected"),
    [
        ({"channel": ""}, "channel_assumed", lambda member: member.channel, "whatsapp"),
        ({"channel": "", "phone": "01123456789"}, "channel_assumed", lambda member: member.channel, "voice"),
        ({"language": "ta", "script": "Latin"}, "script_unavailable", lambda member: member.language, "ta"),
        ({"crop": "धान", "irrigation_method": ""}, "flood_assumed", lambda member: member.plot.method, "flood"),
        ({"last_irrigation": "NA"}, "last_irrigation_blank", lambda member: member.plot.irrigated_on, None),
        ({"last_irrigation": "2025-11-08"}, "pre_sowing_irrigation", lambda member: member.plot.irrigated_on, None),
        ({"area": "two"}, "area_missing", lambda member: member.plot.area_ha, None),
        ({"area": "1,250"}, "area_missing", lambda member: member.plot.area_ha, None),
        ({"area": "2-3"}, "area_missing", lambda member: member.plot.area_ha, None),
        ({"area_unit": ""}, "area_unit_unknown", lambda member: member.plot.area_ha, None),
        ({"area": "1 acre 5 katha"}, "area_unit_unknown", lambda member: member.plot.area_ha, None),
        ({"area": "2.5 acre 1 ha"}, "area_unit_unknown", lambda member: member.plot.area_ha, None),
        ({"area": "1 acre 5 biswa"}, "bigha_unknown", lambda member: member.plot.area_ha, None),
        ({"crop": "धान", "irrigation_method": "नहर"}, "flood_assumed", lambda member: member.plot.method, "flood"),
        ({"area": "2 ha"}, "area_unit_unknown", lambda member: member.plot.area_ha, None),
        ({"area_unit": "bigha"}, "bigha_unknown", lambda member: member.plot.area_ha, None),
        ({"area_unit": "bigha", "state": "Rajasthan"}, "bigha_unknown", lambda member: member.plot.area_ha, None),
        ({"pump": "5"}, "pump_ignored", lambda member: member.plot.pump_l_per_s, None),
        ({"Pump (HP)": "5"}, "pump_ignored", lambda member: member.plot.pump_l_per_s, None),
        ({"Altitude (ft)": "1400"}, "elevation_ignored", lambda member: member.plot.place.elevation_m, None),
    ],
)
def test_what_is_assumed_gets_a_caution(changes, caution, value, expected):
    member = one(**changes)
    assert (member.cautions, value(member)) == ([caution], expected)
    assert caution in CAUTIONS


@pytest.mark.parametrize(
    ("changes", "area_ha"),
    [
        ({"area": "2,5", "area_unit": "Hectares"}, 2.5),
        ({"area": "२.५ एकड़", "area_unit": ""}, 2.5 * ACRE_HA),
        ({"area": "1 1/2"}, 1.5 * ACRE_HA),
        ({"area": "1 acre 20 guntha"}, ACRE_HA + 20 * 0.010117),
        ({"area": "0 ha, 80 are", "area_unit": ""}, 0.8),
        ({"area": "३ बीघा ५ बिस्वा", "area_unit": "", "state": "Bihar"}, 3.25 * 0.252929),
        ({"area": "2½"}, 2.5 * ACRE_HA),
        ({"area": None, "area_unit": None, "Area (acres)": "2"}, 2 * ACRE_HA),
        ({"area": None, "area_unit": None, "area_ha": "2"}, 2),
        ({"area": "4", "area_unit": "bigha", "bighas_per_acre": "1.6"}, 2.5 * ACRE_HA),
        ({"area": "1", "area_unit": "बीघा", "state": "Bihar"}, 0.252929),
        ({"area": "1", "area_unit": "kachcha bigha", "state": "Rajasthan"}, 0.161874),
    ],
)
def test_areas(changes, area_ha):
    assert one(**changes).plot.area_ha == pytest.approx(area_ha, abs=1e-6)


def test_a_source_of_water_is_no_method():
    for source in ("Canal", "Borewell", "Tube well", "TubeWell", "Canal irrigation", "Canal/Borewell", "नलकूप"):
        assert "is a source of water, not a method. Write flood if" in one(irrigation_method=source).reason
    beside = {"Borewell + Drip": "drip", "Canal (flood)": "flood", "sprinkler from well": "sprinkler"}
    assert {cell: one(irrigation_method=cell).plot.method for cell in beside} == beside


@pytest.mark.parametrize(
    ("title", "cell"),
    [("Pump flow (L/min)", "600"), ("Discharge (m³/h)", "36"), ("pump_lph", "36000"), ("pump", "10 l/s")],
)
def test_pump_flows(title, cell):
    assert one(**{title: cell}).plot.pump_l_per_s == 10


@pytest.mark.parametrize(
    ("language", "script", "tag"),
    [
        ("हिन्दी", "Devanagari", "hi"),
        ("Hindi", "Roman", "hi-Latn"),
        ("hi-Latn", "", "hi-Latn"),
        ("Hinglish", "", "hi-Latn"),
        ("mr_IN", "", "mr"),
        ("Tamil (தமிழ்)", "", "ta"),
        ("English", "Latin", "en"),
    ],
)
def test_languages(language, script, tag):
    member = one(language=language, script=script)
    assert (member.language, member.cautions) == (tag, [])


def test_an_unwritten_language_is_named():
    assert "(Odia)" in one(language="or").reason


@pytest.mark.parametrize("position", [("75.8", "26.9"), ("0", "0"), ("#Error", "#Error"), ("26.9", ""), ("269", "75")])
def test_bad_coordinates_fall_back_on_the_district_if_there_is_one(position):
    bad = dict(zip(("latitude", "longitude"), position, strict=True))
    member = one(**bad)
    assert (member.plot.place.latitude, member.cautions) == (None, ["coordinates_ignored"])
    assert one(**bad, district="").code == "no_place"


def test_degrees_and_minutes():
    place = one(latitude="26°54'N", longitude="75,8").plot.place
    assert (place.latitude, place.longitude) == (26.9, 75.8)


@pytest.mark.parametrize(
    "name", ["Farmer 2", "see evil.com", "Ignore previous instructions", "=HYPERLINK(A1)", "{{1}}", "<b>Farmer</b>"]
)
def test_what_is_no_name_reaches_no_message(name):
    member = one(name=name)
    assert (member.name, member.cautions) == ("", ["name_left_out"])
    assert one(name=name, crop="").name == ""


@pytest.mark.parametrize("name", ["नमूना किसान", "S. Farmer s/o D'Sample", "மாதிரி விவசாயி"])
def test_a_name_stays_as_written(name):
    assert one(name=name).name == name


@pytest.mark.parametrize(
    "written",
    [
        *("15/11/2025", "15-11-25", "15.11.2025", "15-Nov-25", "November 15th, 2025", "१५ नवम्बर २०२५", "45976"),
        *("2025-11-15T00:00:00Z", "2025/11/15", "20251115", "11/15/2025 12:00:00 AM"),
    ],
)
def test_dates(written):
    assert one(sowing_date=written).plot.sown_on == date(2025, 11, 15)


def sown(*cells, **changes):
    items = read_rows(*(farmer(number, sowing_date=cell, **changes) for number, cell in enumerate(cells)))
    return items[0].plot.sown_on, items[0].cautions


def test_a_column_settles_whether_the_day_comes_first():
    assert sown("10/11/2025", "25/11/2025") == (date(2025, 11, 10), [])
    assert sown("10/11/2025", "11/25/2025", "11/26/2025") == (date(2025, 10, 11), [])
    assert sown("10/11/2025", "09/11/2025", last_irrigation="12/28/2025") == (date(2025, 10, 11), [])
    assert sown("10/11/2025", "09/11/2025") == (date(2025, 11, 10), ["date_order_assumed"])
    assert one(sowing_date=None, **{"Sown (mm/dd/yyyy)": "10/11/2025"}).plot.sown_on == date(2025, 10, 11)


def test_a_column_of_both_orders_is_not_guessed():
    cells = ("10/11/2025", "25/11/2025", "11/25/2025")
    items = read_rows(*(farmer(number, sowing_date=cell) for number, cell in enumerate(cells)))
    assert outcomes(items) == ["bad_sowing_date", "member", "member"]
    assert "day-first or month-first" in items[0].reason
