from importlib.resources import files

import pytest
import yaml

from tests.tools.outreach.delivery.test_voice import LANGUAGES
from tools.outreach.stop_words import read_command

# Model-written.
STOPS = """Stop.|STOP 🙏|please stop sending messages|Don't call me again|I do not want these messages any more
Can you stop texting me?|I sold my farm. Stop the messages|remove my number from your list|no more msgs pls
geen berichten meer aub|मैसेज भेजना बंद करो|मुझे ये संदेश नहीं चाहिए|फ़ोन मत करो|message mat bhejo|band karo
मला मेसेज पाठवू नका|నాకు మెసేజ్‌లు పంపవద్దు|செய்தி அனுப்ப வேண்டாம்|ನನಗೆ ಸಂದೇಶ ಕಳುಹಿಸಬೇಡಿ|ਮੈਸੇਜ ਨਾ ਭੇਜੋ
મેસેજ બંધ કરો|আর মেসেজ পাঠাবেন না|ഇനി മെസേജ് അയക്കരുത്|stop sending me irrigation advice
please stop sending these messages I have sold my land|stop sending messages, I am not a farmer
मैसेज बंद करो मैंने खेत बेच दिया|STOP STOP|stop stop sending messages"""
QUESTIONS = """पानी बंद करूँ?|should I stop watering?|when do I stop irrigation|pump band karu?|don't stop the messages
मैसेज बंद मत करो|message band mat karo|why did the messages stop?|your message says stop watering|बारिश बंद
I do not get any messages|I don't receive your messages anymore|పంపు ఆపండి|moet ik stoppen met beregenen?|thanks|👍
should I start the pump?|पानी चालू करो|बंद करूँ?|stop?|मैसेज क्यों बंद हो गए|please do not stop sending messages
ik krijg geen berichten meer|I never get calls|ਮੈਸੇਜ ਬੰਦ ਨਾ ਕਰੋ|મેસેજ બંધ ન કરો|don't start the messages again please why
the message said to stop|how do I stop the weeds? send message|don't send the officer|मेसेज बंद करू नका"""


def each(texts):
    return texts.replace("\n", "|").split("|")


def test_every_languages_own_words_work():
    listed = yaml.safe_load((files("tools.outreach") / "stop_words.yaml").read_text(encoding="utf-8"))
    for language in LANGUAGES:
        for command in ("stop", "start"):
            assert read_command(listed[language][command].split(", ")[0]) == command


@pytest.mark.parametrize(
    ("texts", "command"),
    [(STOPS, "stop"), (QUESTIONS, None), ("start again|please resume the messages|मैसेज फिर से शुरू करो", "start")],
    ids=["stop", "neither", "start"],
)
def test_requests_are_told_from_questions(texts, command):
    assert [text for text in each(texts) if read_command(text) != command] == []
