import json
from datetime import date

import numpy as np
import pytest

from state.errors import InputRefused
from tests.campaigns import farmer, roster
from tests.synthetic import trial_csv
from tools.irrigation.records import NoAdvice, Place
from tools.irrigation.weather.districts import district_key, locate
from tools.irrigation.weather.files import outline_weather, read_weather

JAIPUR = Place(district="Jaipur")
OWN = "date,tmin_c,tmax_c,rain_mm"


def weather(*lines, place=JAIPUR, encoding="utf-8"):
    return read_weather("w.csv", "\n".join(lines).encode(encoding)).at(place)


def same(found, expected):
    np.testing.assert_allclose(found, expected, atol=0.02)


@pytest.mark.parametrize(
    "lines",
    [
        (OWN, "2024-05-13,25.5,40,2.5", "2024-05-14,26,41,0"),
        ("Weather log", "", "Datum;Min temp;Max temp;Neerslag (mm)", "14-05-2024;26;41;0", "13-05-2024;25,5;40;2,5"),
        ("Date\tTmin (°F)\tTmax (°F)\tRainfall (cm)", "13 May 2024\t77.9\t104\t0.25", "14 May 2024\t78.8\t105.8\tNIL"),
        (
            "@DATE  SRAD  TMAX  TMIN  RAIN",
            "! a remark",
            "24134  20.1  40.0  25.5   2.5",
            "24135   -99  41.0  26.0   0.0",
        ),
        (
            "-BEGIN HEADER-",
            "Location: Latitude  26.9   Longitude 75.8",
            "PRECTOTCORR     MERRA-2 Precipitation Corrected (mm/day)",
            "-END HEADER-",
            "YEAR,DOY,T2M_MIN,T2M_MAX,PRECTOTCORR",
            "2024,134,25.5,40,2.5",
            "2024,135,26,41,0",
        ),
        (
            "latitude,longitude,elevation,utc_offset_seconds,timezone",
            "26.9,75.8,431,19800,Asia/Kolkata",
            "",
            "time,temperature_2m_max (°C),temperature_2m_min (°C),precipitation_sum (mm)",
            "2024-05-13,40,25.5,2.5",
            "2024-05-14,41,26,0",
        ),
        (
            json.dumps(
                {
                    "daily": {
                        "time": ["2024-05-13", "2024-05-14"],
                        "temperature_2m_min": [25.5, 26],
                        "temperature_2m_max": [40, 41],
                        "precipitation_sum": [2.5, 0],
                    }
                }
            ),
        ),
    ],
    ids=["own", "dutch", "other units", "dssat", "nasa power", "open-meteo", "open-meteo json"],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_each_format_gives_the_same_two_days(lines, encoding):
    found = weather(*lines, encoding=encoding)
    assert found.first_day == date(2024, 5, 13)
    same([found.tmin_c, found.tmax_c, found.rain_mm], [[25.5, 26], [40, 41], [2.5, 0]])


@pytest.mark.parametrize("cell", ["", "NA", "-999", "-4", "heavy"])
def test_missing_rain_is_never_zero(cell):
    days = [f"2024-05-{day},25,40,{cell if day == 12 else 0}" for day in (11, 12, 14, 15)]
    same(weather(OWN, *days).rain_mm, [0, np.nan, np.nan, 0, 0])


def test_maximum_wind_is_no_mean_and_a_mean_is_brought_to_two_metres():
    same(weather(f"{OWN},windspeed_10m_max", "2024-05-13,25,40,0,30").wind_ms, [np.nan])
    same(weather(f"{OWN},wind_speed_10m_mean (km/h)", "2024-05-13,25,40,0,18").wind_ms, [5 * 0.748])


def test_a_day_that_lacks_an_hour_has_no_sum():
    hours = [(day, hour) for day in (13, 14) for hour in range(24)]
    rows = [f"2024,5,{d},{h},{20 + h / 2},0.5,{-999 if (d, h) == (14, 9) else 250}" for d, h in hours]
    found = weather("YEAR,MO,DY,HR,T2M,PRECTOTCORR (mm/hour),ALLSKY_SFC_SW_DWN", *rows)
    same([found.tmax_c, found.rain_mm, found.solar_mj], [[31.5, 31.5], [12, 12], [21.6, np.nan]])
    with pytest.raises(InputRefused, match="mm/hour or in mm/day"):
        weather("YEAR,MO,DY,HR,T2M,PRECTOTCORR,ALLSKY_SFC_SW_DWN", *rows)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (("date,tmin_c,tmax_c", "2024-05-13,25,40"), "no column for rain"),
        ((OWN, *(f"2024-05-1{day},77,104,0" for day in range(4))), "row 2, column tmin_c.*Fahrenheit"),
        ((OWN, *(f"2024-05-1{day},40,25,0" for day in range(4))), "40 is above the 25"),
        ((OWN, "someday,25,40,0"), "no date"),
        ((OWN,), "no data rows"),
    ],
)
def test_a_file_that_is_wrong_as_a_whole_is_refused(lines, cause):
    with pytest.raises(InputRefused, match=cause):
        weather(*lines)


def test_each_district_gets_its_own_rows_and_a_contradiction_is_missing():
    rows = ["Bangalore,2024-05-13,20,33,4", "Jaipur,2024-05-13,25,40,0", "Jaipur,2024-05-13,25,40,9"]
    file = read_weather("w.csv", "\n".join([f"district,{OWN}", *rows]).encode())
    same([file.at(Place(district=name)).rain_mm for name in ("Bengaluru", "जयपुर")], [[4], [np.nan]])
    assert "another value for the same day" in file.notes[0]
    assert file.at(Place(latitude=13.1, longitude=77.6)).tmax_c[0] == 33
    with pytest.raises(NoAdvice, match="no weather for Indore"):
        file.at(Place(district="Indore"))


def test_a_name_that_two_states_share_needs_its_state():
    assert locate("Aurangabad") is locate("Lakhimpur") is None
    assert district_key("Lakhimpur, UP, India") == district_key("Kheri")
    assert locate("Aurangabad, Bihar").longitude > 80 > locate("Aurangabad (MH)").longitude
    assert district_key("INDORE district") == district_key("इंदौर")


def test_a_trial_and_a_roster_are_no_weather():
    assert [outline_weather("a.csv", one) for one in (trial_csv().encode(), roster(farmer(1)))] == [None, None]


def test_prose_about_rain_is_no_weather():
    assert outline_weather("guide.txt", b"Sow in time when rain falls\nUse 20 kg of seed\nWeed twice") is None


def test_the_only_cell_of_a_column_cannot_refuse_the_file():
    rows = ["Jaipur,2024-05-13,25,40,0,calm", "Pune,2024-05-13,22,36,3,"]
    file = read_weather("w.csv", "\n".join([f"district,{OWN},wind_ms", *rows]).encode())
    assert file.at(Place(district="Pune")).rain_mm[0] == 3
    assert "Row 2, column wind_ms" in file.notes[0]


def test_a_day_beyond_its_year_is_left_out():
    days = [f"2023,{day},9,20,0" for day in (364, 365, 366)]
    assert len(weather("YEAR,DOY,T2M_MIN,T2M_MAX,PRECTOTCORR", *days).rain_mm) == 2


@pytest.mark.parametrize(("unit", "elevation_m"), [("m", 1400), ("ft", 400)])
def test_feet_are_not_read_as_metres(unit, elevation_m):
    assert weather(f"{OWN},elevation ({unit})", "2024-05-13,25,40,0,1400").elevation_m == elevation_m
