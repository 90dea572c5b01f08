"""Plays a conversation to the parser alone, on the sample farm."""

from dataclasses import replace

from evals.fertilizer_understanding import sample_farm
from state.records import Memory, OpenMessage
from tools.fertilizer.parser.planning import FertilizerParser
from tools.fertilizer.parser.scene import Scene
from tools.fertilizer.wishes import Wish
from tools.language.detect import detect_language
from tools.spec import Request

FARM = Scene(sample_farm().fields, sample_farm().products, has_farm_files=True)


def request(text, memory=None, language="en"):
    return Request(text, detect_language(text, language), [], bytes, memory or Memory())


def calls_for(text, scene=FARM, memory=None, language="en"):
    parser, asked = FertilizerParser(lambda _: scene), request(text, memory, language)
    return {step.tool: parser.arguments(step.tool, asked) for step in parser.steps(asked)}


def play(say, asked=None, scene=FARM):
    """The last message, with the scene, memory and language that it meets. `asked` follows the one before it."""
    *earlier, last = say.split(" >> ")
    memory, language = Memory(latest=bool(earlier)), "en"
    for text in earlier:
        language = detect_language(text, language)
        if asked and text == earlier[-1]:
            memory.open_messages.append(OpenMessage(text=text, asked_for=asked))
        elif (plan := calls_for(text, scene, language=language).get("make_plan")) is not None:
            wishes = [*scene.wishes, *map(Wish.model_validate, plan.get("wishes", []))]
            scene = replace(
                scene, has_plan=True, wishes=wishes, strategies=[*scene.strategies, *plan.get("strategies", [])]
            )
    return last, scene, memory, language
