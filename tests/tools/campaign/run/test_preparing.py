import io
from datetime import timedelta

import openpyxl
import pytest

from headland.replies import answer_replies
from state.errors import InputRefused
from tests.campaigns import TODAY, Morning, ago, farmer, weather
from tools.campaign.advisory.composer import Composer
from tools.campaign.report.spreadsheet import write_csv, write_workbook
from tools.campaign.run import assessing
from tools.labels.loading.reader import read_reference
from tools.outreach.sending.sender import send_ready

pytestmark = pytest.mark.databases("sqlite", "postgres")

LARGE = {"area": "60"}


def send(morning):
    return send_ready(morning.store, morning.talk.runner.services.settings, campaign=morning.name)


def test_every_row_ends_with_a_status_and_a_reason(converse):
    morning = Morning(
        converse(campaign_chunk_rows=3),
        farmer(1),
        farmer(2, last_irrigation=ago(1)),
        farmer(3, consent=""),
        farmer(4, crop="moon rock"),
        farmer(5, district="Nashik"),
        farmer(1),
        farmer(7, language="ta", channel="voice", pump_l_per_s="4"),
        weather_csv=weather(without=[f"Nashik,{ago(days)}" for days in range(3, 9)]),
    ).prepare()
    waits = "awaiting_approval"
    assert morning.statuses == [waits, "no_action", "skipped", "skipped", "skipped", "skipped", waits]
    first, *_, last = rows = morning.rows
    assert all(row.reason for row in rows)
    assert "moon rock" in rows[3].reason
    assert "weather" in rows[4].reason.lower()
    assert last.pump_hours == pytest.approx(2 * first.pump_hours, abs=1)
    for row in (first, last):
        assert f"{row.depth_mm:g}" in row.message
        assert f"{row.pump_hours:g}" in row.message
    assert morning.review.content.text.count("Row ") == 2
    assert [
        step.node for step in morning.store.history.steps(morning.store.history.turns("campaign:morning")[0].id)
    ] == [*("intake", "executor", "segment", "reducer", "writer", "validator", "open_review", "validator", "deliver")]


def test_nothing_goes_out_before_the_review_and_nothing_twice_after_it(converse):
    morning = Morning(converse(), farmer(1), farmer(2)).prepare()
    assert send(morning).counts == {}
    morning.decide()
    assert morning.statuses == ["ready"] * 2
    assert [send(morning).counts, send(morning).counts] == [{"sent": 2}, {}]
    assert morning.prepare().statuses == ["sent"] * 2
    assert {row.approved_by for row in morning.rows} == {"officer-a"}
    assert morning.store.approvals.pending() == []


def test_the_most_urgent_region_and_farmer_come_first(converse):
    mild = {"last_irrigation": ago(3), "sowing_date": ago(62)}
    morning = Morning(converse(), farmer(1, **mild), farmer(2, district="Nashik", **mild), farmer(3, district="nashik"))
    morning.prepare()
    assert [(row.region, row.rank_in_region) for row in morning.rows] == [("Indore", 1), ("Nashik", 2), ("Nashik", 1)]
    assert [one["region"] for one in morning.review.content.draft.results[0].data["regions"]] == ["Nashik", "Indore"]


@pytest.mark.parametrize("own_first", [False, True])
def test_costly_advice_needs_both_approvals_and_holds_up_no_other(converse, own_first):
    morning = Morning(converse(), farmer(1), farmer(2, **LARGE)).prepare()
    own = morning.rows[1].approval_id
    first, second = (own, morning.review.id) if own_first else (morning.review.id, own)
    morning.talk.decide(first, "approve")
    assert morning.statuses == ["awaiting_approval" if own_first else "ready", "awaiting_approval"]
    assert (own in morning.rows[1].reason) != own_first
    morning.talk.decide(second, "approve")
    assert morning.statuses == ["ready", "ready"]


def test_rejecting_the_review_rejects_the_costly_advice_too(converse):
    morning = Morning(converse(), farmer(1), farmer(2, **LARGE)).prepare()
    morning.decide("reject")
    assert (morning.statuses, send(morning).counts) == (["rejected"] * 2, {})
    assert morning.store.approvals.pending() == []


def test_an_officer_may_reject_or_edit_costly_advice_within_the_limits(converse):
    large = LARGE | {"language": "en"}
    morning = Morning(converse(), farmer(1, **large), farmer(2, **large), farmer(3, **LARGE, language="pa")).prepare()
    rejected, edited, in_punjabi = (row.approval_id for row in morning.rows)
    morning.decide()
    morning.talk.decide(rejected, "reject")
    for unfit in ("Give the wheat 900 mm of water.", "Spray endosulfan on the wheat.", "Give it some water. " * 250):
        assert morning.talk.decide(edited, "edit", text=unfit).findings
    assert morning.talk.decide(in_punjabi, "edit", text="Water it in parts.").findings
    assert morning.statuses == ["rejected", "awaiting_approval", "awaiting_approval"]
    assert morning.talk.decide(edited, "edit", text="Give 50 mm, the north half first.").reply
    assert morning.talk.decide(in_punjabi, "approve").reply
    assert morning.statuses == ["rejected", "ready", "ready"]
    assert "Give 50 mm, the north half first." in morning.rows[1].message


def test_the_review_cannot_be_edited(converse):
    morning = Morning(converse(), farmer(1)).prepare()
    assert "as a whole" in str(morning.decide("edit", text="Everyone should water the crop.").findings)
    assert morning.statuses == ["awaiting_approval"]


def test_another_approval_in_its_conversation_releases_nothing(converse):
    morning = Morning(converse("campaign:morning"), farmer(1)).prepare()
    asked = morning.talk.ask("I want to talk to an officer", sample_data=False)
    assert asked.approval_id != morning.review.id
    assert morning.talk.decide(asked.approval_id, "approve").reply
    assert morning.statuses == ["awaiting_approval"]


@pytest.mark.parametrize(
    ("policy", "second", "status"),
    [("never", {"crop": ""}, "ready"), ("on_doubt", {}, "ready"), ("on_doubt", {"crop": ""}, "awaiting_approval")],
)
def test_a_policy_approves_the_review_but_no_costly_advice(converse, policy, second, status):
    morning = Morning(converse(campaign_review=policy), farmer(1), farmer(2, **second), farmer(3, **LARGE)).prepare()
    assert morning.statuses[::2] == [status, "awaiting_approval"]
    assert morning.rows[0].approved_by == (f"policy {policy}" if status == "ready" else None)


def test_stale_advice_is_flagged_and_never_sent(converse):
    morning = Morning(converse(), farmer(1), day=TODAY - timedelta(days=3)).prepare()
    assert "stale" in morning.review.content.text
    morning.decide()
    assert (send(morning).counts, morning.statuses) == ({"skipped": 1}, ["skipped"])


def test_a_farmers_own_stop_outlasts_a_roster_that_says_yes(converse):
    talk = converse()
    talk.store.contacts.opt_out(farmer(1)["phone"])
    morning = Morning(talk, farmer(1), farmer(2)).prepare()
    assert morning.statuses == ["skipped", "awaiting_approval"]
    assert "opted out" in morning.rows[0].reason


def test_a_later_rosters_opt_out_stops_what_was_ready(converse):
    talk = converse()
    first = Morning(talk, farmer(1), farmer(2)).prepare()
    first.decide()
    Morning(talk, farmer(1, consent="no"), name="later").prepare()
    send(first)
    assert first.statuses == ["skipped", "sent"]


def test_a_fresh_sensor_corrects_the_balance_and_a_stale_one_is_flagged(converse):
    readings = [
        f"F000{one},{ago(days + late)} 05:00,{23 - days / 5}" for one, late in ((1, 0), (2, 12)) for days in range(4)
    ]
    sensors = "\n".join(["farmer_id,timestamp,soil_moisture (%)", *readings])
    morning = Morning(converse(), farmer(1), farmer(2), sensors=sensors).prepare()
    assert morning.statuses == ["no_action", "awaiting_approval"]
    assert "sensor" in morning.rows[1].cautions.lower()


def test_a_fault_in_one_row_costs_only_that_row(converse, monkeypatch):
    advise, compose = assessing.advise, Composer.compose

    def faulty_advise(plots, *rest):
        return advise(plots, *rest) if all(plot.pump_l_per_s != 2 for plot in plots) else 1 / 0

    def overdosing(self, member, advice, *more):
        return compose(
            self, member, advice.model_copy(update={"depth_mm": 900} if member.row_number == 5 else {}), *more
        )

    monkeypatch.setattr(assessing, "advise", faulty_advise)
    monkeypatch.setattr(Composer, "compose", overdosing)
    morning = Morning(converse(), farmer(1), farmer(2, pump_l_per_s="2"), farmer(3), farmer(4)).prepare()
    assert morning.statuses == ["awaiting_approval", "skipped", "awaiting_approval", "failed"]
    assert morning.rows[3].message is None
    assert "failed their checks" in morning.review.content.text


def test_a_name_belongs_to_one_request_unless_its_files_were_refused(converse):
    talk = converse()
    with pytest.raises(InputRefused, match=r"weather\.csv"):
        Morning(talk, farmer(1), weather_csv=b"nothing,useful\n1,2").prepare()
    assert Morning(talk, farmer(1)).prepare().review.id == Morning(talk, farmer(1)).prepare().review.id
    with pytest.raises(InputRefused, match="exists already, with another roster"):
        Morning(talk, farmer(2))


def test_no_roster_cell_becomes_a_formula(converse):
    rows = Morning(converse(), farmer(1, farmer_id="=1+1"), farmer(2, farmer_id="{=A1}")).prepare().rows
    workbook, text = io.BytesIO(), io.BytesIO()
    write_workbook(rows, workbook)
    write_csv(rows, text)
    sheet = openpyxl.load_workbook(workbook).active
    assert [(cell.value, cell.data_type) for cell in sheet["A"][1:]] == [("=1+1", "s"), ("{=A1}", "s")]
    assert sheet["D2"].value == rows[0].message
    assert text.getvalue().decode("utf-8-sig").splitlines()[1].startswith("'=1+1,")


def offer_urea(store, cap=""):
    offers = "product,crop,from_day,to_day,dose_per_ha,unit,price,pack_size\nurea,wheat,50,70,65,kg,270,45"
    for kind, text in [("offers", offers), *[("caps", cap)] * bool(cap)]:
        store.reference.put(kind, "own.csv", read_reference(kind, "own.csv", text.encode(), store.reference.get).rows)


def test_a_plot_gets_an_offer_once_and_a_rejected_one_does_not_count(converse):
    talk, farmers = converse(), (farmer(1, language="en"), farmer(2, language="en", channel="voice"))
    offer_urea(talk.store)

    def offered(name, action, *more):
        morning = Morning(talk, *farmers, *more, name=name).prepare()
        morning.decide(action)
        send(morning)
        return {one.row_number for one in talk.store.outbox.all(campaign=name) if "urea" in str(one.content).lower()}

    assert offered("first", "reject") == offered("second", "approve") == {2, 3}
    assert offered("third", "approve", farmer(3, language="en")) == {4}


def test_a_costly_offer_is_held_against_the_caps_of_its_own_state(converse):
    talk = converse()
    offer_urea(talk.store, "region,ingredient,max_per_ha,unit\nMaharashtra,N,20,kg")
    morning = Morning(talk, farmer(1, **LARGE), farmer(2, district="Nashik", **LARGE)).prepare()
    assert morning.statuses == ["awaiting_approval"] * 2
    assert [bool(row.offer) for row in morning.rows] == [True, False]


def test_a_reply_rests_on_the_advisorys_probe_and_the_next_morning_on_the_reply(converse):
    talk, own = converse(), farmer(1, language="en", last_irrigation=ago(4))
    readings = [f"F0001,{ago(days)} 00:00,{12 + days}" for days in (2, 1, 0)]
    morning = Morning(talk, own, sensors="\n".join(["farmer_id,timestamp,soil_moisture (%)", *readings])).prepare()
    morning.decide()
    send(morning)
    for text in ("why?", "I watered today"):
        now_s = talk.store.database.clock().timestamp()
        talk.store.inbox.add(text, own["phone"], "text", text, now_s)
        answer_replies(talk.runner)
    why = next(one.content.text for one in talk.store.outbox.of_phone(own["phone"]) if one.purpose == "reply")
    assert why.startswith("Yes.")
    assert f"Give {morning.rows[0].depth_mm:g} mm" in why
    first, second = Morning(talk, farmer(1), farmer(2), name="next", day=TODAY + timedelta(1)).prepare().rows
    assert (first.status, second.status) == ("no_action", "awaiting_approval")
    assert "told of a later irrigation" in first.cautions


def test_a_mended_roster_reaches_only_those_whose_advice_is_new(converse):
    talk = converse()
    rosters = {
        "first": (farmer(1), farmer(2, crop="whaet x"), farmer(3)),
        "mended": (farmer(1), farmer(2), farmer(3, area="3")),
    }
    for name, farmers in rosters.items():
        morning = Morning(talk, *farmers, name=name).prepare()
        morning.decide()
        send(morning)
    assert morning.statuses == ["skipped", "sent", "sent"]
    assert "campaign first" in morning.rows[0].reason
