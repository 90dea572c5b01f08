"""Requests and campaigns for the inbox and the campaign pages."""

from headland.campaigns import prepare_campaign
from state.graph_state import Context
from state.records import Finding
from state.store.outbox import change_message
from tests.campaigns import roster, weather
from tests.synthetic import COSTLY

ESTATE = {"area": "90", "pump_l_per_s": "150"}


def held(site, thread, text=COSTLY, user="farmer", role="farmer"):
    return site.runner.ask(thread, text, Context(user=user, role=role)).approval_id


def failed_draft(site, like):
    """A copy of a request, as if the validator had never passed it."""
    approval = site.store.approvals.get(like)
    approval.content.findings = [Finding(code="unbacked_quantity", actual="400 kg")]
    site.store.approvals.open(approval.model_copy(update={"id": "ap-failed", "reason": "out_of_tries"}))
    return "ap-failed"


def files(*farmers, weather_csv=None):
    return {"roster": ("roster.csv", roster(*farmers)), "weather": ("weather.csv", weather_csv or weather())}


def prepared(site, client, name, *farmers):
    """Returns the id of its review."""
    queued = client.post("/campaigns", data={"name": name}, files=files(*farmers))
    assert queued.status_code == 202, queued.text
    return prepare_campaign(site.runner, name, 0).review_id


def cut_off(site, name, count):
    """Leaves a campaign's first ready messages as a killed sender does."""
    message_ids = [one.id for one in site.store.outbox.all("ready", name)][:count]
    with site.store.database.writing() as connection:
        for message_id in message_ids:
            change_message(connection, message_id, state="sending", attempt=1, sent_text="Water your wheat.")
    return message_ids
