import re
from datetime import timedelta

import pytest

from state.campaigns import Framing, SegmentWording
from state.outreach import stale_at_s
from tests.tools.campaign.advisory.advised import DAY, WORDS, compose, composer, farmer
from tools.campaign.advisory.checks import content_findings, expected_of, length_findings
from tools.campaign.advisory.composer import officer_content
from tools.campaign.advisory.forms import advice_content
from tools.campaign.advisory.languages import LANGUAGES
from tools.campaign.advisory.statements import gist_of, variant_of
from tools.campaign.advisory.templates import built_in
from tools.irrigation.figures import stages
from tools.outreach.clients.twiml import call_twiml
from tools.outreach.stop_words import read_command

CASES = {
    "water": {"action": "soon", "pump_l_per_s": None},
    "water_stage": {"stage": "tillering", "pump_l_per_s": None, "area_ha": None},
    "paddy": {"crop": "rice", "area_ha": 24},
    "paddy_stage": {"crop": "rice", "stage": "flowering", "pump_l_per_s": 69},
    "rain": {"action": "wait_for_rain", "stage": "tillering"},
    "hold": {"action": "hold", "crop": "chickpea", "age": 65, "stage": "flowering"},
    "watch": {"action": "not_needed", "stage": "tillering"},
    "paddy_watch": {"action": "not_needed", "crop": "rice", "stage": "flowering"},
    "no_water": {"action": "not_needed"},
}


def test_only_a_thirsty_or_sensitive_crop_gets_a_message():
    gists = {variant: gist_of(farmer(**case)[1]) for variant, case in CASES.items()}
    assert list(gists.values()) == ["water"] * 4 + ["rain"] + ["stage"] * 3 + [None]
    assert [variant_of(*farmer(**case)) for case in CASES.values()] == list(CASES)
    later = farmer("soon")[1].model_copy(update={"act_on": DAY + timedelta(3)})
    assert (gist_of(later), gist_of(farmer("hold")[1])) == (None, None)
    assert variant_of(*farmer(crop="rice", method="drip")) == "water"


def test_a_message_has_the_verdict_first_and_a_call_repeats_it(store):
    advisory = compose(store)
    (message,) = advisory.messages
    key = "Water your wheat on 15 December.\nHow much water: 50 millimetres, so run your pump for about 5.5 hours."
    rest = (
        "\nThis advice is for the field sown on 3 November.\nLast watering known to us: none since sowing. If you have "
        "watered since, check the soil before you follow this advice.\n\nTo stop these messages, reply STOP."
    )
    assert message.content.text == key + rest
    assert (message.content.script.count(key.replace("\n", " ")), "STOP" in message.content.script) == (2, False)
    assert (message.purpose, message.urgency, message.stale_at_s) == ("advice", 70, stale_at_s(DAY, 36))
    assert (advisory.cost_inr_per_ha, advisory.cost_inr) == (1500, 750)
    unmeasured = compose(store, area_ha=None, pump_l_per_s=None)
    assert "How much water: 50 millimetres.\n" in unmeasured.messages[0].content.text
    assert unmeasured.cost_inr is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_variant_is_a_registered_template_in_the_catalogues_words(store, language):
    bodies, making = {one.name: one.body for one in built_in(WORDS, language)}, composer(store)
    for case in CASES.values():
        advisory = making.compose(*farmer(language=language, **case), None)
        assert advisory.findings == []
        content = advisory.messages[0].content
        (template,) = content.templates
        filled = re.sub(r"\{\{\d+\}\}", "{}", bodies[template.name]).format(*template.parameters)
        assert filled == template.text == content.text
        assert filled.startswith("\n".join(WORDS.render(one, language) for one in advisory.statements))
    named = {word for word in content.text.splitlines()[-1].rstrip(".").split() if read_command(word) == "stop"}
    assert "STOP" in named
    assert language in ("en", "nl") or len(named) > 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_crop_and_stage_can_be_told(language):
    for crop, own in stages().items():
        for stage in own:
            member, advice = farmer("not_needed", crop, stage=stage.key)
            content = advice_content(WORDS, language, member.plot, advice)
            assert content_findings(content, expected_of(member.plot, advice)) == []
    assert {key for key in WORDS.messages("en") if key.startswith("advisory.")} <= set(WORDS.messages(language))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_form_tells_the_last_watering_and_to_split_a_long_run(store, language):
    making, names = composer(store), set()
    for irrigated_on, cautions in ((None, []), (DAY - timedelta(20), ["long_pumping"])):
        member, advice = farmer(language=language, irrigated_on=irrigated_on, pump_l_per_s=2 if cautions else 12.6)
        advice.cautions = cautions
        advisory = making.compose(member, advice, None)
        content = advisory.messages[0].content
        assert advisory.findings == []
        (amount,), (last,) = advisory.statements[1].phrases["amount"], advisory.statements[-1].phrases["last"]
        assert (amount.key.endswith("in_parts"), last.dates.get("day")) == (bool(cautions), irrigated_on)
        for told in (amount, last):
            assert WORDS.render(told, language) in content.templates[0].parameters
            assert WORDS.render(told, language) in content.text
            assert WORDS.render(told, language.removesuffix("-Latn")) in content.script
        names.add(content.templates[0].name)
    assert len(names) == 1


def test_romanised_hindi_is_spoken_and_registered_as_hindi(store):
    roman, hindi = (compose(store, language=one).messages[0].content for one in ("hi-Latn", "hi"))
    assert (roman.script, roman.templates[0].language, roman.text.isascii()) == (hindi.script, "hi", True)
    assert roman.templates[0].name != hindi.templates[0].name


def test_a_framing_goes_round_its_own_form(store):
    framings = {
        "text": Framing(opening="Good morning.", closing="Ask if in doubt."),
        "voice": Framing(opening="Namaste (from *us*).", closing="Go well."),
        "template": Framing(opening="Not registered."),
    }
    advisory = composer(store, {"en:water": SegmentWording(framings=framings)}).compose(*farmer(), None)
    content = advisory.messages[0].content
    assert re.fullmatch(r"Good morning\.\n\nWater .*\n\nAsk if in doubt\.\n\nTo stop .*", content.text, re.DOTALL)
    assert re.fullmatch(r"Namaste, from us\. Water .* Go well\.", content.script)
    assert ([one.text[:5] for one in content.templates], advisory.findings) == (["Water"], [])


@pytest.mark.parametrize(
    ("form", "old", "new", "code"),
    [
        ("text", "50 mill", "500 mill", "wrong_figures"),
        ("text", "50 mill", "५० mill", "wrong_figures"),
        ("text", "50 millimetres, so run your pump for about 5.5", "5.5 millimetres for 50", "wrong_figures"),
        ("text", "STOP", "STOP or ring 1800", "wrong_figures"),
        ("script", ", so run your pump for about 5.5 hours", "", "wrong_figures"),
        ("text", "15 December", "5 December", "wrong_date"),
        ("text", "15 December", "3 November, not 15 December", "wrong_date"),
        ("script", "wheat", "barley", "wrong_crop"),
        ("text", "STOP", "खेत में पानी भरा रखें " * 5, "wrong_script"),
        ("text", "STOP", "at farm.example", "link"),
        ("text", "STOP", "{word}", "unfilled_slot"),
        ("text", "STOP", "word " * 820, "too_long"),
        ("script", "Hello", "word " * 700, "too_long"),
        ("script", "Hello", "mm/ha", "unspeakable"),
        ("template", "STOP", "word " * 200, "too_long"),
        ("parameters", "5.5", "55", "bad_parameter wrong_figures"),
        ("parameters", ", so", ",\nso", "bad_parameter"),
    ],
    ids=lambda value: value[:14],
)
def test_each_check_can_fail(form, old, new, code):
    member, advice = farmer()
    content = advice_content(WORDS, "en", member.plot, advice)
    template = content.templates[0]
    if form == "parameters":
        template.parameters = [one.replace(old, new) for one in template.parameters]
    elif form == "template":
        template.text = template.text.replace(old, new)
    else:
        setattr(content, form, getattr(content, form).replace(old, new))
    assert " ".join(one.code for one in content_findings(content, expected_of(member.plot, advice))) == code


def test_a_script_is_also_measured_in_bytes(store):
    wordings = {"ta:water": SegmentWording(framings={"voice": Framing(opening="வணக்கம் " * 200)})}
    (finding,) = composer(store, wordings).compose(*farmer(language="ta"), None).findings
    assert (finding.code, finding.limit) == ("too_long", "4500 bytes")


@pytest.mark.parametrize(("language", "word"), [("nl", "één keer water geven aan het gewas "), ("ta", "வணக்கம் ")])
def test_the_longest_script_that_passes_fits_a_call(language, word):
    script = max((word * times for times in range(300) if not any(length_findings("voice", word * times))), key=len)
    assert script in call_twiml(script, language, "https://127.0.0.1/webhooks/twilio?message=m-0123456789abcdef")


def test_advice_beyond_the_limits_gets_no_message(store):
    member, advice = farmer()
    advisory = composer(store).compose(member, advice.model_copy(update={"depth_mm": 500}), None)
    assert ("irrigation_depth" in [one.code for one in advisory.findings], advisory.messages) == (True, [])


def test_an_officers_words_go_in_their_own_template():
    member, _ = farmer()
    content = officer_content(WORDS, member, "Give 40 mm.\n\tCheck the {{1}} bund.", "officer-a")
    (registered,) = [one for one in built_in(WORDS, "en") if one.variant == "officer"]
    assert content.templates[0].name == registered.name
    assert content.templates[0].parameters == ["officer-a", "wheat", "3 November", "Give 40 mm. Check the 1 bund."]
    for text, cause in {" ": "empty", "See www.farm.example": "link", "வணக்கம்": "script", "go " * 400: "long"}.items():
        with pytest.raises(ValueError, match=cause):
            officer_content(WORDS, member, text, "officer-a")
