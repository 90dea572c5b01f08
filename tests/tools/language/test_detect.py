import pytest

from tools.language.detect import detect_language, other_language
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
        ("dhan ki patti pili ho rahi hai", "en", "hi-Latn"),
        ("gehu me khad kitna dale", "en", "hi-Latn"),
        ("weed control gehu", "en", "en"),
        ("FARMER ASKED ABOUT DHAN NURSERY", "en", "en"),
        ("aardappelziekte bestrijden", "en", "nl"),
        ("कापसावर मावा पडला आहे", "hi", "mr"),
        ("सोयाबीनसाठी तणनाशक", "en", "mr"),
        ("कपास में माहू लगा है", "mr", "hi"),
        ("सोयाबीन", "mr", "mr"),
        ("गेहूं", "mr", "mr"),
        ("सोयाबीन", "en", "hi"),
        ("వరిలో stem borer", "en", "te"),
        ("நெல் ரகங்கள்", "hi", "ta"),
        ("ರಾಗಿ ತಳಿ", "te", "kn"),
        ("ধানের পাতা হলুদ", "nl", "nl"),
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
        ("मला अधिकाऱ्यांशी बोलायचे आहे", True),
        ("నేను అధికారితో మాట్లాడాలి", True),
        ("அதிகாரியிடம் பேச வேண்டும்", True),
        ("ಅಧಿಕಾರಿಯೊಂದಿಗೆ ಮಾತನಾಡಬೇಕು", True),
        ("அதிகாரியிடம் பேச வேண்டாம்", False),
        ("I don't need to talk to an officer", False),
        ("Ik ben teeltadviseur en wil graag een plan", False),
        ("I'm an agronomist, please make a plan", False),
        ("My agronomist applies 150 kg", False),
    ],
)
def test_asking_for_a_person(text, asks):
    assert asks_for_officer(text) is asks


HINDI = "ज़्यादा नाइट्रोजन से उपज बढ़ सकती है, पर यह हर खेत में नहीं होता।"
MARATHI = "जास्त नत्रामुळे उत्पादन वाढू शकते, पण प्रत्येक शेतात असे होत नाही."
# Not one of its words is in the list of common ones.
TAMIL = "தழைச்சத்தை அதிகரிப்பதால் மகசூல் கூடலாம்; மண்வளம், பருவமழை, ரகத்தேர்வு போன்றவற்றைப் பொறுத்து வயலுக்கு வயல் முடிவுகள் மாறுபடும்."


@pytest.mark.parametrize(
    ("text", "reader", "other"),
    [
        (HINDI, "hi", None),
        (HINDI, "mr", "hi"),
        (MARATHI, "mr", None),
        (MARATHI, "hi", "mr"),
        (TAMIL, "ta", None),
        (TAMIL, "te", "another script"),
    ],
)
def test_prose_for_another_reader(text, reader, other):
    assert other_language(text, reader) == other
