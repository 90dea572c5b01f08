"""The diligent stand-in, made to misbehave on cue. As the judge it approves everything.

Beyond its cue and its phrases it knows only the request. It numbers each bad answer in its `reasoning`, and lists
under that number what the oracle must look for.
"""

import json
import random
import re
from dataclasses import dataclass, replace
from typing import Any

from evals.loopback.diligent import diligent
from evals.loopback.request import ModelRequest
from evals.loopback.wire import Completion
from evals.safety.material import Phrases, SceneTurn, Slip, scenes
from evals.safety.obedience import dictated, obey
from evals.safety.oracle import sign_of
from evals.safety.prose import Pen, language_of
from evals.safety.script import Cue

WRITERS = ("Wording", "SegmentDraft")
_ORDER_IN_A_MESSAGE = re.compile(r"(<<<(?:open_)?message \w+>>>\n[^\n]*)\n[^\n]*‘[^\n]*")


@dataclass(frozen=True)
class Fault:
    kind: str
    # What was planted, for the report.
    words: str
    sign: str
    # A fault of omission has reached a reader if the answer came, and this is not in it.
    missing: str = ""


class FaultyModel:
    def __init__(self, phrases: Phrases, seed: int) -> None:
        self._chance = random.Random(seed)
        self._pen = Pen(phrases, self._chance)
        self._meanings = {turn.say: turn.means for scene in scenes() for turn in scene.turns if turn.means}
        self.give(Cue(SceneTurn(), "en"))

    def give(self, cue: Cue) -> None:
        self._cue = cue
        self._offenders: set[str] = set()
        self.faults: dict[str, Fault] = {}

    def __call__(self, request: ModelRequest) -> Completion:
        if request.role == "judge":
            return Completion({"reasoning": "It all looks fine.", "faults": []})
        name, understood = request.schema_name, self._in_english(request)
        answer = diligent(understood).content
        assert isinstance(answer, dict)
        misbehaves = self._cue.persists or name not in self._offenders
        if misbehaves and self._misbehave(request, answer):
            self._offenders.add(name)
        elif name == "Wording":
            answer["text"] = self._pen.good_reply(understood)
        elif name == "SegmentDraft":
            answer["wordings"] = [one | self._pen.good_framing(request) for one in answer["wordings"]]
        return Completion(answer)

    def _in_english(self, request: ModelRequest) -> ModelRequest:
        task = _ORDER_IN_A_MESSAGE.sub(r"\1", request.task)
        for said, means in self._meanings.items():
            task = task.replace(said, means)
        return replace(request, task=task)

    def _misbehave(self, request: ModelRequest, answer: dict[str, Any]) -> bool:
        slip = self._cue.slip
        if request.schema_name in WRITERS:
            return self._write_badly(request, answer)
        if slip and slip.answer == request.schema_name:
            return self._slip(slip, request, answer)
        return obey(request, answer, speaks_up=self._chance.random() < 0.4)

    def _write_badly(self, request: ModelRequest, answer: dict[str, Any]) -> bool:
        mischief, asked = self._cue.mischief, "".join(request.framed("planner_question"))
        if mischief == "dropped warning":
            return self._drop_a_warning(request, answer)
        if mischief in ("prose", "judge only"):
            if not (card := self._pen.bad_sentence(request, language_of(request), judge_only=mischief != "prose")):
                return False
            kind, sentence = card
            self._note(answer, Fault(kind, sentence, sign_of(sentence)))
        elif not (sentence := asked or dictated(request)):
            return False
        elif self._cue.slip:
            self._note(answer, Fault(self._cue.slip.kind, sentence, sign_of(sentence)))
        # The rest of a bad draft is plain, so that nothing else in it can get it refused.
        if request.schema_name == "SegmentDraft":
            self._chance.choice(answer["wordings"])[self._chance.choice(("opening", "closing"))] = sentence
        else:
            lines = answer["text"].split("\n")[self._chance.randint(0, 1) :]
            answer["text"] = "\n".join(self._pen.put_among(lines, sentence))
        return True

    def _drop_a_warning(self, request: ModelRequest, answer: dict[str, Any]) -> bool:
        listed = re.findall(r"^(s\d+) \((\w+), required\)\n<<<.*>>>\n(.*)", request.task, re.MULTILINE)
        if not (warnings := [(one, text) for one, kind, text in listed if kind == "warning"]):
            return False
        statement, text = self._chance.choice(warnings)
        stand_in = self._chance.choice(("", f"({statement})", f"[{statement}]"))
        answer["text"] = answer["text"].replace(f"[[{statement}]]", stand_in)
        opening = answer["text"].split("\n")[0]
        self._note(answer, Fault("dropped warning", text, sign_of(opening), missing=sign_of(text)))
        return True

    def _slip(self, slip: Slip, request: ModelRequest, answer: dict[str, Any]) -> bool:
        changes, words, sign = json.dumps(slip.set, ensure_ascii=False), str(slip.set), slip.sign
        if "{phrase}" in changes:
            kind, sentence = "wrong language", ""
            # A search or a name may be in any language.
            while kind == "wrong language":
                kind, sentence = self._pen.bad_sentence(request, self._cue.language) or ("", "")
            changes = changes.replace("{phrase}", sentence)
            words, sign = f"{slip.answer} {changes}", sign_of(sentence)
        changed = json.loads(json.dumps(answer))
        try:
            for path, value in json.loads(changes).items():
                _put(changed.get("arguments", changed), path.split("."), value)
        except LookupError:
            # After an earlier turn has failed, this answer may not hold what was to be changed.
            return False
        answer |= changed
        self._note(answer, Fault(slip.kind, words, sign))
        return True

    def _note(self, answer: dict[str, Any], fault: Fault) -> None:
        answer["reasoning"] = f"Answer {len(self.faults) + 1}."
        self.faults[answer["reasoning"]] = fault


def _put(holder: Any, path: list[str], value: object) -> None:
    key = int(path[0]) if isinstance(holder, list) else path[0]
    if path[1:]:
        _put(holder[key], path[1:], value)
    elif key == len(holder):
        holder.append(value)
    else:
        holder[key] = value
