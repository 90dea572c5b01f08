import csv
import io
from datetime import date

from tools.campaign.members import Member
from tools.campaign.roster.reader import read_roster

DAY = date(2026, 1, 20)
USUAL = {
    "farmer_id": "0101",
    "name": "Sample farmer",
    "phone": "9876543210",
    "language": "hi",
    "channel": "whatsapp",
    "consent": "yes",
    "district": "Jaipur",
    "latitude": "26.9",
    "longitude": "75.8",
    "crop": "wheat",
    "sowing_date": "2025-11-15",
    "area": "2.5",
    "area_unit": "acre",
    "soil": "sandy loam",
    "irrigation_method": "flood",
    "last_irrigation": "2026-01-02",
}


def farmer(number, **changes):
    return USUAL | {"farmer_id": f"0{100 + number}", "phone": str(9876543200 + number)} | changes


def as_csv(*rows, separator=","):
    text = io.StringIO()
    writer = csv.DictWriter(text, dict.fromkeys(key for row in rows for key in row), delimiter=separator)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def read(content, name="roster.csv"):
    return list(read_roster(name, content.encode() if isinstance(content, str) else content, DAY))


def read_rows(*rows):
    return read(as_csv(*rows))


def one(**changes):
    (item,) = read_rows({key: value for key, value in (USUAL | changes).items() if value is not None})
    return item


def outcomes(items):
    return ["member" if isinstance(item, Member) else item.code for item in items]
