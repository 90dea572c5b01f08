from datetime import date

import pytest

from state.errors import InputRefused
from tools.irrigation.sensors.files import outline_sensors, read_sensors

DAY = date(2024, 5, 14)
OWN = "farmer_id,timestamp,soil_moisture"


def sensors(*lines):
    return read_sensors("s.csv", "\n".join(lines).encode())


def series(values, last_day=14, farmer="F1"):
    return [f"{farmer},2024-05-{last_day - back:02} 06:00,{value}" for back, value in enumerate(reversed(values))]


@pytest.mark.parametrize(
    ("rows", "verdict", "theta"),
    [
        (series([23, 22.1, 21.4]), "fresh", 0.214),
        (series([0.23, 0.221, 0.214]), "fresh", 0.214),
        (series([23, 21.4, 35], last_day=15), "fresh", 0.214),
        (series([23, 22, 21], last_day=10), "stale", None),
        (series([21.4, 21.4, 21.4]), "flat", None),
        (series([0.004, 0.002, 0.003]), "implausible", None),
        (series([2310, 2290, 2260]), "implausible", None),
    ],
)
def test_a_reading_is_used_only_if_it_can_be_trusted(rows, verdict, theta):
    reading = sensors(OWN, *rows).reading(DAY, "F1", "wheat")
    assert (reading.verdict, reading.theta) == (verdict, theta)


def test_a_bad_row_is_noted_and_spoils_no_other_farmer():
    file = sensors(OWN, *series([23, 22]), "F2,yesterday,20", 'F3,"2024-05-14,20', *series([31, 30], farmer="0101"))
    assert [file.reading(DAY, one).theta for one in ("f1", "0101")] == [0.22, 0.3]
    assert [file.reading(DAY, one) for one in ("F2", "101", None)] == [None] * 3
    assert len(file.notes) == 2


def test_a_meter_export_gives_water_content_and_not_suction():
    file = sensors(
        "z6-00001,Port1,Port2,Port3",
        "# Records: 2,TEROS 12,TEROS 21,Unrecognized Sensor",
        "Timestamps, m3/m3 Water Content, kPa Matric Potential, m3/m3 Water Content",
        "05/13/2024 06:00:00 AM,0.251,-30,0.5",
        "05/14/2024 06:00:00 AM,0.244,-34,0.6",
    )
    assert file.reading(DAY).theta == 0.244
    with pytest.raises(InputRefused, match="no column of water content"):
        sensors("farmer_id,timestamp,matric potential (kPa)", "F1,2024-05-14 06:00,-30")


def test_an_ismn_file_gives_its_last_good_value():
    header = "NET NET Station-1 26.90000 75.80000 431.00 0.20 0.20 Probe-A"
    file = sensors(
        header, "2024/05/13 06:00 0.2200 G M", "2024/05/14 06:00 0.2140 G M", "2024/05/14 07:00 0.6000 D06 M"
    )
    assert file.reading(DAY).theta == 0.214


def test_a_dead_probe_among_probes_in_percent_is_no_fraction():
    file = sensors(OWN, *series([0.4, 0.3]), *series([31, 30], farmer="F2"), *series([0.23, 0.214], farmer="F3"))
    assert [file.reading(DAY, one).theta for one in ("F1", "F2", "F3")] == [None, 0.3, 0.214]


@pytest.mark.parametrize(
    "text",
    ["बुवाई के समय नमी रहे\nबीज 100 किलो लें\nखाद 50 किलो और पानी दें", "Note the date, soil moisture, and time.\nSow 20 kg."],
)
def test_prose_about_moisture_is_no_sensor_file(text):
    assert outline_sensors("guide.txt", text.encode()) is None
