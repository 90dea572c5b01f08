from pathlib import Path

import pytest

from tests.tools.fields.farmer import Farmer
from tools.fields.reading.wishes import wished_language
from tools.fields.vocabulary import vocabularies
from tools.language.lexicons import lexicons

LINES = Path(__file__).with_name("sentences.txt").read_text(encoding="utf-8").splitlines()
SENTENCES = [[part.strip() for part in line.split("==>")] for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize(("messages", "memory", "also"), SENTENCES, ids=range(len(SENTENCES)))
def test_a_message_is_read(messages, memory, also):
    *earlier, text = messages.split(" >> ")
    farmer = Farmer(*earlier)
    tools, rest = farmer.says(text)
    assert farmer.summary() == memory
    assert ["show"] * ("show_memory" in tools) + ["research"] * bool(rest) == also.split()


@pytest.mark.parametrize(
    "text",
    [
        "forget it",
        "forget all that",
        "forget everything, how do I treat rust?",
        "forget what I told you",
        "I forgot to irrigate",
        "I always forget my details",
        "don't delete my data",
        "how do I delete my data?",
        "if I move, delete all my data",
        "clear my field",
        "remove all the weeds from my field",
        "remove all water from my field",
        "delete everything in the trial",
        "laat maar, vergeet het",
        "wis mijn gegevens niet",
        "main sab bhool gaya",
        "मेरा डेटा कैसे मिटाएं?",
    ],
)
def test_loose_wording_erases_nothing(text):
    farmer = Farmer("I sowed 2 acres of wheat on 15 November")
    assert "forget_memory" not in farmer.says(text)[0]
    assert farmer.summary() == "wheat 2 acre 11-15"


@pytest.mark.parametrize(
    ("text", "rest"),
    [
        ("my wheat has aphids, what to do?", "my wheat has aphids, what to do?"),
        ("I sowed 2 acres of wheat on 15 November. When do I irrigate?", "wheat: When do I irrigate?"),
        ("I am from Bihar, when to sow wheat?", "when to sow wheat?"),
        ("Reply in Hindi: how to control aphids in mustard?", "how to control aphids in mustard?"),
        (
            "I sprayed 200 ml coragen on paddy, is that too much?",
            "I sprayed 200 ml coragen on paddy, is that too much?",
        ),
        ("I grow rice. I will spray 200 ml coragen, is it safe?", "rice: I will spray 200 ml coragen, is it safe?"),
    ],
)
def test_what_is_left_to_research_keeps_its_subject(text, rest):
    assert Farmer().says(text) == (["remember_farm"], rest)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("what happens to barley at pH 7? Answer in Hindi", "hi"),
        ("hinglish me jawab do", "hi-Latn"),
        ("मराठीत सांगा", "mr"),
        ("don't answer in Hindi", ""),
        ("answer in French", ""),
        ("what is the Hindi name of this weed?", ""),
    ],
)
def test_a_wish_for_a_language(text, language):
    assert wished_language(text) == language


def test_every_language_has_its_words():
    english = vocabularies()["en"]
    assert vocabularies().keys() == lexicons().keys()
    for own in vocabularies().values():
        assert own.units.keys() == english.units.keys()
        assert {"self", "own", "sowed", "sprayed", "negation", "plan", "question", "forget", "wish"} <= own.cues.keys()
