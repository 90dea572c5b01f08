import pytest

from tools.language.small_talk import small_talk


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        ("greeting", ["Hi there!", "goedemorgen", "namaste ji", "नमस्कार", "నమస్కారం", "வணக்கம்", "ನಮಸ್ಕಾರ"]),
        ("thanks", ["ok, thanks for the help", "dank je wel", "बहुत धन्यवाद", "ధన్యవాదాలు", "நன்றி", "ಧನ್ಯವಾದಗಳು"]),
        ("help", ["hi, what can you do?", "wat kun je allemaal?", "आप क्या कर सकते हैं?", "मदत", "உதவி"]),
        ("none", ["hello, my wheat is yellow", "no thanks", "ok", "thanks, 150", "help me fix this code", ""]),
    ],
)
def test_only_a_message_that_says_nothing_else(kind, texts):
    assert {text: small_talk(text) for text in texts} == dict.fromkeys(texts, kind)


@pytest.mark.parametrize("model", [None, "bedrock"])
def test_each_kind_gets_its_own_reply(converse, with_model, model):
    talk = with_model(model) if model else converse()
    for text, words in {
        "hello": "Hello!",
        "thanks": "You are welcome",
        "hi, what can you do?": "I am Headland",
    }.items():
        reply = talk.ask(text)
        assert (reply.job, reply.status, words in reply.answer) == ("out_of_scope", "declined", True)
        assert "farming questions only" not in reply.answer
