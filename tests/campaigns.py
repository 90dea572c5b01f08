"""A small synthetic morning: ten dry weeks, and farmers whose wheat needs water unless a test says otherwise."""

from datetime import date, timedelta

from headland.campaigns import prepare_campaign, request_campaign
from tools.campaign.report.rows import report_rows

TODAY = date.today()  # noqa: DTZ011


def ago(days):
    return str(TODAY - timedelta(days=days))


def farmer(number, **changes):
    return {
        "farmer_id": f"F{number:04}",
        "name": "Sample farmer",
        "phone": f"+999{number:09}",
        "language": "hi",
        "channel": "whatsapp",
        "consent": "yes",
        "district": "Indore",
        "crop": "wheat",
        "sowing_date": ago(55),
        "area": "2",
        "area_unit": "acre",
        "soil": "sandy loam",
        "irrigation_method": "flood",
        "last_irrigation": ago(30),
        "pump_l_per_s": "8",
    } | changes


def roster(*farmers):
    return "\n".join(",".join(row) for row in [farmers[0], *(one.values() for one in farmers)]).encode()


def weather(without=()):
    days = [f"{district},{ago(days)},16,33,0" for district in ("Indore", "Nashik") for days in range(70, -8, -1)]
    kept = [line for line in days if not line.startswith(tuple(without))]
    return "\n".join(["district,date,tmin_c,tmax_c,rain_mm", *kept]).encode()


class Morning:
    """One campaign on a conversation's runner."""

    def __init__(self, talk, *farmers, name="morning", day=TODAY, weather_csv=None, sensors=None):
        self.talk, self.store, self.name = talk, talk.store, name
        files = ("roster.csv", roster(*farmers)), ("weather.csv", weather_csv or weather())
        request_campaign(self.store, name, "local", day, *files, sensors and ("sensors.csv", sensors.encode()))

    def prepare(self):
        self.campaign = prepare_campaign(self.talk.runner, self.name, 0)
        self.review = self.store.approvals.get(self.campaign.review_id)
        return self

    def decide(self, action="approve", **more):
        return self.talk.decide(self.campaign.review_id, action, **more)

    @property
    def rows(self):
        return list(report_rows(self.store, self.name))

    @property
    def statuses(self):
        return [row.status for row in self.rows]
