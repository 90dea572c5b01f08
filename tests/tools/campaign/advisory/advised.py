"""Synthetic farmers with advice that is within the limits."""

from datetime import date, timedelta
from pathlib import Path

from prompts.catalogue import Catalogue
from tools import campaign
from tools.campaign.advisory.composer import Composer
from tools.campaign.members import Member
from tools.irrigation.records import Advice, Place, Plot
from tools.spec import Outside, Request

WORDS = Catalogue((Path(campaign.__file__).with_name("messages"),))
DAY = date(2026, 12, 15)


def farmer(
    action="irrigate", crop="wheat", age=42, stage="", language="en", channel="whatsapp", district="Ludhiana", **plot
):
    known = {"area_ha": 0.5, "pump_l_per_s": 12.6, "method": "flood"} | plot
    plot = Plot(crop=crop, sown_on=DAY - timedelta(age), soil="loam", place=Place(district=district), **known)
    ahead = {"irrigate": 0, "soon": 2}.get(action, 3)
    advice = Advice(action=action, day=DAY, days_after_sowing=age, act_on=DAY + timedelta(ahead), stage=stage)
    if action in ("irrigate", "soon"):
        advice.depth_mm, advice.urgency = 50, 70
        advice.volume_m3 = plot.area_ha and 500 * plot.area_ha
        advice.pump_hours = round(advice.volume_m3 / 3.6 / plot.pump_l_per_s, 1) if plot.pump_l_per_s else None
    if action == "wait_for_rain":
        advice.rain_mm, advice.rain_by = 24.6, DAY + timedelta(2)
    contact = {"phone": "+919000000001", "language": language, "channel": channel}
    return Member(row_number=2, farmer_id="F1", name="", plot=plot, **contact), advice


def composer(store, wordings=None):
    outside = Outside(store, WORDS, "local", "officer")
    request = Request("", "en", [], lambda _: b"", reference=store.reference.get, outside=outside)
    return Composer(request, wordings or {})


def compose(store, *arguments, **keywords):
    return composer(store).compose(*farmer(*arguments, **keywords), None)
