import pytest

from tools.knowledge.extractive.splitting import split_question
from tools.language.detect import detect_language
from tools.spec import Request


@pytest.mark.parametrize(
    ("question", "parts"),
    [
        ("How does alternate wetting and drying work in rice?", None),
        ("My paddy is yellow. What should I spray?", None),
        ("Can I grow wheat after rice?", None),
        ("spacing of onion, garlic and chilli", ["spacing of onion", "spacing of garlic", "spacing of chilli"]),
        ("seed rate and spacing for onion", ["seed rate for onion", "spacing for onion"]),
        ("जौ और चने में कितना बीज लगता है?", ["जौ में कितना बीज लगता है?", "चने में कितना बीज लगता है?"]),
        ("When is okra sown, and how is it irrigated?", ["When is okra sown", "how is it irrigated? [okra]"]),
        ("Can I use phorate on maize?", ["Can I use phorate on maize?", "phorate banned"]),
        ("Is carbaryl banned?", ["carbaryl banned"]),
    ],
)
def test_a_question_is_parted_where_it_asks_several_things(question, parts):
    request = Request(question, detect_language(question), [], lambda _: b"")
    assert [part.question for part in split_question(question, request).parts] == (parts or [question])


def test_no_part_is_dropped_beyond_the_limit():
    question = "spacing of onion, garlic, chilli, okra, tomato, wheat, rice, maize and potato"
    parts = split_question(question, Request(question, "en", [], lambda _: b"")).parts
    assert (len(parts), "potato" in parts[-1].question) == (8, True)
