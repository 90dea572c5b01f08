import pytest

from evals.irrigation_understanding import DEVELOPMENT, NOW, misreadings, summary
from evals.understanding import load_cases
from tools.irrigation.conversation.output import advised_crops

FACTS = "sown 15 November, loam, watered 20 days ago, 2 acres, pump gives 10 litres per second"


def on_the_day(talk):
    talk.store.database.clock = lambda: NOW
    return talk


def test_every_fourth_development_conversation_is_understood(converse):
    runner, cases = converse().runner, load_cases(DEVELOPMENT)[3::4]
    assert [misreadings(runner, f"user-{number}", case) for number, case in enumerate(cases)] == [[]] * len(cases)


def test_what_was_told_before_a_question_serves_a_later_conversation(converse):
    first = on_the_day(converse("one"))
    assert first.ask("Should I irrigate my wheat? It was sown on 15 November, never watered").status == "needs_input"
    later = on_the_day(converse("two"))
    asked = later.ask("Should I irrigate today?").answer
    assert "which soil" in asked
    assert "sown" not in asked
    reply = later.ask("loam")
    assert reply.answer.startswith(("Yes. Wheat", "No. Wheat"))
    assert reply.answer.count("I have noted") == 1


def test_a_crop_that_is_only_described_is_the_one_asked_about(converse):
    talk = on_the_day(converse())
    talk.ask("I sowed wheat on 15 November")
    talk.ask("The maize is setting cobs, I last watered 9 days ago. Should I irrigate?")
    watered = {one.crop: bool(one.irrigated_on) for one in talk.store.field_memory.get("local").fields}
    assert watered == {"wheat": False, "maize": True}


def test_costly_water_waits_for_an_officer(converse):
    talk = on_the_day(converse(water_cost_inr_per_m3=100))
    reply = talk.ask("Should I irrigate my wheat? Sown 1 November, sandy soil, never watered, sensor shows 5%")
    assert (reply.status, talk.finding_codes()) == ("awaiting_approval", ["cost"])
    assert " mm" not in reply.answer
    assert talk.decide(reply.approval_id, "approve").reply.answer.count("Yes. Wheat") == 1


@pytest.mark.parametrize("model", ["bedrock", "gemini"])
def test_a_model_is_asked_answers_corrects_and_follows_up(with_model, model):
    talk = on_the_day(with_model(model))
    replies = [talk.ask(text) for text in ("Should I irrigate my wheat?", FACTS, "no, 3 acres", "and the cotton?")]
    assert [reply.status for reply in replies] == ["needs_input", "answered", "answered", "needs_input"]
    assert advised_crops(replies[2].facts) == {"wheat"}
    last = talk.ask("sown 1 August, clay, watered yesterday, 15 mm of rain forecast tomorrow")
    assert advised_crops(last.facts) == {"cotton"}
    kept = "wheat 11-15 12-05 loam 3acre | cotton 08-01 12-24 clay | pump 10 | rain 15 12-26"
    assert summary(talk.store.field_memory.get("local")) == kept
    assert all("builtin" not in reply.served_by.values() for reply in (*replies, last))


SOWN = "My wheat was sown 8 Nov, loam, "
HARD_TO_READ = [
    (SOWN + "watered twice, on 1 Dec and 20 Dec. Need water?", "12-20 loam"),
    (SOWN + "I irrigated 21 days after sowing. Should I again?", "11-29 loam"),
    ("gehu 8 nov ko boya, domat, buvai ke 21 din baad pani diya, agla pani kab", "11-29 loam"),
    (SOWN + "I gave 50 mm on 5 Dec. No rain since. Water today?", "12-05 loam"),
    (SOWN + "watered 1 Dec, sprayed with 150 litres water 3 days ago. Irrigate?", "12-01 loam"),
    (SOWN + "watered 1 Dec. As forecast it rained 2 cm yesterday. Irrigate?", "12-01 loam | rain 20 12-24"),
    (SOWN + "watered 1 Dec. 20 mm rain expected day after tomorrow. Irrigate?", "12-01 loam | rain 20 12-27"),
    (SOWN + "watered 1 Dec. It poured. Irrigate? >> 30 mm last night", "12-01 loam | rain 30 12-24"),
    ("mere bete ne 5 dec ko pani lagaya, gehu 8 nov ko boya, domat, pani du ya ruk jau", "12-05 loam"),
    (SOWN + "watered a fortnight ago. Diesel is dear, and my son is away. Can we hold off?", "12-11 loam"),
    (SOWN + "when do I give the first irrigation? >> why? >> and tomorrow?", "none loam"),
    ("wheat. 8 nov. loam. watered 28 nov. irrigate y/n >> I just finished watering", "12-25 loam"),
    ("sinchai kab kare >> gehu >> 8 november >> sirf palewa >> domat >> Chennai", "none loam"),
]


def test_dates_and_depths_go_to_the_right_event(converse):
    runner, cases = converse().runner, [{"say": said, "keeps": f"wheat 11-08 {kept}"} for said, kept in HARD_TO_READ]
    assert [misreadings(runner, f"user-{number}", case) for number, case in enumerate(cases)] == [[]] * len(cases)


def test_water_that_the_farmer_sees_standing_goes_before_the_balance(converse):
    talk = on_the_day(converse())
    assert talk.ask("धान 10 नवंबर को रोपा, चिकनी मिट्टी, 10 दिसंबर को पानी दिया। पानी दूं?").answer.startswith("हाँ")
    assert talk.ask("खेत में अभी पानी खड़ा है").status == "needs_input"
    reply = talk.ask("दो इंच")
    assert reply.answer.startswith("नहीं")
    assert [fact.value for fact in reply.facts if fact.label == "standing water"] == [51]
    wheat = "Should I irrigate my wheat? Sown 10 Oct, sand, watered 1 Dec. The field is waterlogged"
    assert talk.ask(wheat).answer.startswith("No.")
