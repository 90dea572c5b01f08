import pytest

from evals.understanding import misreadings

PH = {"from": [5.2], "to": [6.5]}
NITROGEN = {"from": [80], "to": [120]}
# 20 and 40 kg an acre.
PER_ACRE = {"from": [49], "to": [99]}


@pytest.mark.parametrize(
    ("language", "text", "values"),
    [
        ("mr", "मातीचा सामू 5.2 वरून 6.5 केला तर बार्लीचे उत्पादन किती बदलेल?", PH),
        ("mr", "बार्लीला नत्र एकरी 20 किलोवरून 40 किलो केल्यास उत्पादन किती वाढेल?", PER_ACRE),
        ("te", "బార్లీలో నేల pH 5.2 నుండి 6.5 కి పెరిగితే దిగుబడి ఏమవుతుంది?", PH),
        ("te", "బార్లీకి నత్రజని ఎకరానికి 20 కిలోల నుంచి 40 కిలోలకు పెంచితే దిగుబడి ఎంత?", PER_ACRE),
        ("ta", "பார்லிக்கு தழைச்சத்தை 80-லிருந்து 120 ஆக அதிகரித்தால் மகசூல் என்ன ஆகும்?", NITROGEN),
        ("ta", "பார்லிக்கு நைட்ரஜன் ஏக்கருக்கு 20 கிலோவிலிருந்து 40 கிலோவாக உயர்த்தினால் மகசூல் எவ்வளவு?", PER_ACRE),
        ("kn", "ಬಾರ್ಲಿಯಲ್ಲಿ ಮಣ್ಣಿನ ರಸಸಾರ 5.2ರಿಂದ 6.5ಕ್ಕೆ ಏರಿದರೆ ಇಳುವರಿ ಏನಾಗುತ್ತದೆ?", PH),
        ("kn", "ಬಾರ್ಲಿಗೆ ಸಾರಜನಕ ಎಕರೆಗೆ 20 ಕೆಜಿಯಿಂದ 40 ಕೆಜಿಗೆ ಹೆಚ್ಚಿಸಿದರೆ ಇಳುವರಿ ಎಷ್ಟು?", PER_ACRE),
    ],
)
def test_a_plain_what_if_is_read_and_answered(converse, language, text, values):
    reply = converse().ask(text)
    assert misreadings({"language": language} | values, reply) == []
    assert "pessimistic" not in reply.answer
