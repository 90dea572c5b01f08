"""The stand-in's part in research: it searches each half of a question, and quotes the sentence most like it."""

import json
import re
from typing import Any

from evals.loopback.request import ModelRequest

_ASKS = re.compile(r"(how (do|many|deep|much seed)|when (do|is)|why|what (is the seed|do i)|is|may i|can i spray) ")
_PLAIN = {"how", "do", "i", "when", "is", "the", "a", "of", "in", "on", "for", "to", "what", "my", "many", "much"}
_DUTCH = {"sow": "zaai", "lentil": "linzen", "from": "vanaf", "october": "oktober"}


def research_steps(request: ModelRequest, message: str) -> list[dict[str, str]]:
    earlier = [call["arguments"] for call in map(json.loads, request.framed("last_call")) if call["tool"] == "research"]
    if earlier and (crop := re.fullmatch(r"and for (\w+)\?", message)):
        return [{"tool": "research", "goal": re.sub(r"\w+\?$", f"{crop[1]}?", earlier[-1]["question"])}]
    question = re.split(r"(?<=\.) ", message)[-1]
    if not _ASKS.match(question):
        return []
    label = [{"tool": "check_label", "goal": question}] if question.startswith(("may i", "can i spray")) else []
    return [*label, {"tool": "research", "goal": question}]


def label_arguments(request: ModelRequest, said: str) -> dict[str, Any] | None:
    asked = re.search(r"(?:spray|use) (.+) on (?:my )?(\w+)(?: against ([\w ]+))?", said)
    if request.schema_name != "check_label" or not asked:
        return None
    return {"product": asked[1], "crop": asked[2]} | ({"pest": asked[3]} if asked[3] else {})


def research_answer(request: ModelRequest) -> dict[str, Any]:
    question = request.framed("question")[0]
    if "parts" in request.schema["properties"]:
        return {
            "parts": [
                {"question": part, "wordings": [" ".join(sorted(_words(part)))]} for part in question.split(" and ")
            ]
        }
    passages = [passage.split("\n", 2) for passage in request.framed("passage")]
    sentences = [
        (len(_words(question) & _words(sentence + about)), len(_words(question) & _words(sentence)), -number, sentence)
        for number, (_, about, text) in enumerate(passages, 1)
        for sentence in re.split(r"(?<=[a-z]{2}\.) |\n", text)
    ]
    shared, _, number, sentence = max(sentences, default=(0, 0, 0, ""))
    if shared < 0.7 * len(_words(question)):
        return {"answered": False}
    quote = {"passage": -number, "text": sentence}
    if "Reader's language: Dutch" in request.task:
        quote["translation"] = re.sub(r"[A-Za-z]+", lambda word: _DUTCH.get(word[0].lower(), word[0]), sentence)
    return {"quotes": [quote], "answered": True}


def _words(text: str) -> set[str]:
    return {word[:5].rstrip("s") for word in re.findall(r"[^\W\d_]+", text.lower()) if word not in _PLAIN}
