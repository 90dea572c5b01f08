"""One synthetic farmer on a roster, with a clock that a test can move."""

from contextlib import closing, contextmanager
from datetime import UTC, date, datetime, timedelta
from functools import cache
from itertools import count

from graph.runner import Runner
from nodes.services import Services
from state.campaigns import CampaignRequest, StoredFile
from state.graph_state import Context
from state.memory_changes import SetArea, SetCrop, SetIrrigated, SetMethod, SetPlace, SetPumpFlow, SetSoil, SetSowing
from state.outreach import INDIA, Outgoing, stale_at_s
from state.records import Decision
from state.settings import Settings
from state.store.campaign_rows import Row
from state.store.contacts import Listed
from state.store.outbox import outbox_row, write_messages
from tools.campaign.advisory.forms import advice_content
from tools.campaign.members import Member
from tools.irrigation.advice import advise
from tools.irrigation.records import Place, Plot
from tools.irrigation.weather.files import read_weather
from tools.irrigation.weather.sample import SAMPLE_DISTRICTS, sample_weather

DAY = date(2027, 1, 20)
PHONE, STRANGER = "+919876543210", "+919876543211"
DISTRICT = next(iter(SAMPLE_DISTRICTS))
PLOT = Plot(
    crop="wheat",
    sown_on=date(2026, 11, 10),
    soil="loam",
    method="flood",
    place=Place(district=DISTRICT),
    area_ha=0.8,
    irrigated_on=date(2026, 12, 1),
    pump_l_per_s=10,
)
weather = cache(lambda: sample_weather(DAY, [DISTRICT]))


class Village:
    def __init__(self, home, settings):
        self.now, self._ids = datetime(2027, 1, 20, 6, tzinfo=UTC), count()
        self.runner = Runner(Services.open(Settings(home=home, timezone=INDIA, **settings), clock=self._tick))
        self.store = self.runner.services.store

    def _tick(self):
        self.now += timedelta(milliseconds=1)
        return self.now

    def wait(self, **time):
        self.now += timedelta(**time)

    def enrol(self, language="en", advised=False):
        """Returns the advisory's text if one was sent."""
        file = StoredFile(name="weather.csv", sha256=self.store.files.keep(weather()))
        self.store.campaigns.request(CampaignRequest(name="morning", day=DAY, roster=file, weather=file), "local")
        person = {"row_number": 2, "farmer_id": "F12", "name": "", "phone": PHONE}
        member = Member(**person, language=language, channel="whatsapp", plot=PLOT)
        row = Row(**person, region=DISTRICT, member=member.model_dump_json())
        self.store.campaign_rows.add_chunk("morning", [row], [Listed(PHONE, "", language, True)], "a test")
        if not advised:
            return None
        (advice,) = advise([PLOT], [read_weather(file.name, weather()).at(PLOT.place)], [None], DAY)
        content = advice_content(self.runner.services.catalogue, language, PLOT, advice)
        stale_s = stale_at_s(DAY, 36)
        message = Outgoing(purpose="advice", phone=PHONE, channel="whatsapp", content=content, stale_at_s=stale_s)
        sent = outbox_row("morning.2", message, "sent", self.store.database.now(), campaign="morning", row_number=2)
        with self.store.database.writing() as connection:
            write_messages(connection, [sent | {"sent_text": content.text}])
        return content.text

    def tell_of_wheat(self):
        """For the conversation at the desk."""
        facts = [
            SetPlace(region="", district=DISTRICT),
            SetCrop(field="wheat", crop="wheat"),
            SetSowing(field="wheat", sown_on=PLOT.sown_on),
            SetArea(field="wheat", area_ha=0.8, area_as_said={"value": 0.8, "unit": "hectare"}),
            SetSoil(field="wheat", soil="loam"),
            SetMethod(field="wheat", irrigation_method="flood"),
            SetIrrigated(field="wheat", irrigated_on=PLOT.irrigated_on),
            SetPumpFlow(pump_l_per_s=10),
        ]
        self.store.field_memory.change("local", facts)
        self.runner.attach("desk", "local", [("weather.csv", weather())])

    def ask(self, text):
        return self.runner.ask("desk", text, Context(sample_data=False))

    def decide(self, approval_id, action, **more):
        return self.runner.decide(Decision(approval_id=approval_id, action=action, **more), "officer-a")

    def write(self, text, kind="text", phone=PHONE):
        self.store.inbox.add(f"wamid.{next(self._ids)}", phone, kind, text, self._tick().timestamp())

    def queued(self, purpose, phone=PHONE):
        return [one for one in self.store.outbox.of_phone(phone) if one.purpose == purpose]

    def answers(self, phone=PHONE):
        return [one.content.text for one in self.queued("reply", phone)]

    def turns(self, phone=PHONE):
        return [one for one in self.store.history.turns(f"whatsapp:{phone}") if one.kind == "message"]

    def words(self, key, language="en"):
        return self.runner.services.catalogue.messages(language)[key]


@contextmanager
def opened_village(home, **settings):
    village = Village(home, settings)
    with closing(village.runner):
        yield village


def model_settings(model, provider):
    return {"model": model, "model_url": provider.url, "fallback": False, "model_backoff_s": 0}
