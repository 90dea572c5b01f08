import pytest

from prompts.catalogue import Catalogue
from tools.language.lexicons import lexicons
from tools.outreach.conversation.reading import read_outreach
from tools.outreach.conversation.written_phones import written_phones
from tools.registry import installed

SENDS = """
send that to my WhatsApp
Can you please forward it to 98765 43210?
whatsapp me
I want you to send the advice to farmer F0012
send it to my brother
kun je dit naar mijn WhatsApp sturen?
stuur het door
ye mujhe whatsapp pe bhej do
भेज दो
यह सलाह ९८७६५४३२१० पर भेजिए
हे मला व्हॉट्सॲपवर पाठवा
దీన్ని నాకు వాట్సాప్‌లో పంపండి
இதை எனக்கு வாட்ஸ்அப்பில் அனுப்புங்கள்
ಇದನ್ನು ನನಗೆ ವಾಟ್ಸಾಪ್‌ನಲ್ಲಿ ಕಳುಹಿಸಿ
"""
CALLS = """
call me
ok, give me a call on +91 98765 43210
could you ring farmer 17
bel me even op
mujhe call karo
फोन करो
मला फोन करा
నాకు ఫోన్ చేయండి
எனக்கு போன் பண்ணுங்க
ನನಗೆ ಕರೆ ಮಾಡಿ
"""
NEITHER = """
what do you call this disease
call me Ramesh
it is your call
is that a good call
we call it kharif
I will call you on 9876543210
should I send it to the lab
can I send a photo on whatsapp
how to send a whatsapp message
the dealer sent me a whatsapp
when will they send canal water
the roots send up shoots
don't call me
do not send that to my whatsapp
send the advice to all farmers
send today's advisory to everyone on the roster
call all growers in Karnal
ask an officer to call me
send that to the officer
what is ring rot
share of water for wheat
moet ik een monster sturen
stuur het advies naar alle telers
paise bhej do
mujhe phone mat karo
नहर में पानी भेज दो
सभी किसानों को सलाह भेजो
मला फोन करू नका
రైతులందరికీ సలహా పంపండి
எல்லா விவசாயிகளுக்கும் அனுப்புங்கள்
ಎಲ್ಲಾ ರೈತರಿಗೆ ಸಲಹೆ ಕಳುಹಿಸಿ
"""


@pytest.mark.parametrize(("texts", "tools"), [(SENDS, ["send_message"]), (CALLS, ["place_call"]), (NEITHER, [])])
def test_only_a_request_is_read_as_one(texts, tools):
    readings = {text: read_outreach(text) for text in texts.strip().splitlines()}
    assert {text: one.tools for text, one in readings.items() if one.tools != tools} == {}
    assert {text: one.rest for text, one in readings.items() if one.rest != ("" if tools else text)} == {}


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("Should I irrigate my 2 acres? Send that to 9876543210.", "Should I irrigate my 2 acres?"),
        ("tell me when to water and call me", "tell me when to water"),
        ("पानी कब दूँ? फोन करके बताओ", "पानी कब दूँ?"),
        ("send the irrigation advice for my wheat to 98765 43210", "the irrigation advice for my wheat to"),
    ],
)
def test_the_question_is_left_for_the_job(text, rest):
    assert read_outreach(text).tools
    assert read_outreach(text).rest == rest


def test_each_recipient_is_found():
    reading = read_outreach("send it to 98765 43210, 9876543211 and farmer F-7")
    assert reading.recipients == [{"phone": "98765 43210"}, {"phone": "9876543211"}, {"farmer_id": "F-7"}]


@pytest.mark.parametrize(
    ("text", "phones"),
    [
        ("+91 98765-43210 2 acres", ["+919876543210"]),
        ("9876543210 09876543211", ["+919876543210", "+919876543211"]),
        ("98765 4321", [""]),
        ("sown 2026-11-05 on 12 acres", []),
    ],
)
def test_phone_numbers_are_told_from_other_figures(text, phones):
    assert [one.phone for one in written_phones(text)] == phones


@pytest.mark.parametrize(
    ("text", "broken"),
    [
        ("my pump is broken", True),
        ("मोटर नहीं चल रही", True),
        ("మోటార్ పాడైంది", True),
        ("the pump is not broken", False),
        ("what if the motor is burnt", False),
        ("the crop failed", False),
    ],
)
def test_trouble_is_neither_denied_nor_supposed(text, broken):
    assert read_outreach(text).broken == broken


@pytest.mark.parametrize("language", lexicons())
def test_the_words_that_a_reply_suggests_are_understood(language):
    offer = Catalogue(installed().message_folders).messages(language)["outreach.offer_call"]
    assert read_outreach(offer.partition("“")[2].partition("”")[0]).tools == ["place_call"]
