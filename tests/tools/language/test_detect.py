import pytest

from tools.language.detect import detect_language
from tools.language.lexicons import asks_for_officer


@pytest.mark.parametrize(
    ("text", "previous", "language"),
    [
        ("What is the yield at 100 kg?", "nl", "en"),
        ("Wat is de opbrengst bij 100 kg?", "en", "nl"),
        ("100 kg par upaj kitni hogi", "en", "hi-Latn"),
        ("soil pH 6 पर उपज", "en", "hi"),
        ("6.5", "nl", "nl"),
        ("spring barley", "hi", "hi"),
    ],
)
def test_language_and_script(text, previous, language):
    assert detect_language(text, previous) == language


@pytest.mark.parametrize(
    ("text", "asks"),
    [
        ("Let me talk to a human", True),
        ("could an agronomist check this?", True),
        ("Ik wil een adviseur spreken", True),
        ("mujhe adhikari se baat karni hai", True),
        ("मुझे अधिकारी से बात करनी है", True),
        ("I don't need to talk to an officer", False),
        ("Ik ben teeltadviseur en wil graag een plan", False),
        ("I'm an agronomist, please make a plan", False),
        ("My agronomist applies 150 kg", False),
    ],
)
def test_asking_for_a_person(text, asks):
    assert asks_for_officer(text) is asks
