"""The built-in planner's and executor's view of a trial question."""

from typing import Any

from state.records import MAX_STEPS, Step
from tools.spec import Request
from tools.trials.best_rate import BEST_RATE
from tools.trials.certainty import HOW_SURE
from tools.trials.parser.affinity import affinity
from tools.trials.parser.message import Message
from tools.trials.parser.question import Question
from tools.trials.parser.reading import read_message
from tools.trials.scout import SCOUT
from tools.trials.summary import DESCRIBE
from tools.trials.trial import Trial, open_trial, trial_files
from tools.trials.what_if import WHAT_IF


class TrialParser:
    def affinity(self, request: Request) -> float:
        return affinity(Message(request.text, request.language, _trials(request)), request.memory)

    def steps(self, request: Request) -> list[Step]:
        question = _understand(request)
        if question.task == DESCRIBE:
            return [Step(tool=DESCRIBE, goal="Say what the table holds.")]
        factors = " and ".join(filter(None, question.moves))
        steps = []
        for crop in _crops(question):
            rows = f"the rows for {crop}" if crop else "the rows"
            steps.append(
                Step(tool=SCOUT, goal=f"Find {rows} and the columns for yield{f' and {factors}' * bool(factors)}.")
            )
            if question.doubts and question.tool in (WHAT_IF, BEST_RATE) and len(question.crops) <= MAX_STEPS // 3:
                steps.append(Step(tool=HOW_SURE, goal="Say how far the response can be trusted."))
            steps.append(Step(tool=question.tool, goal=f"Answer the question from {rows}."))
        return steps[:MAX_STEPS]

    def arguments(self, tool: str, request: Request) -> dict[str, Any]:
        question = _understand(request)
        scouted = [result.id for result in request.results if result.call.tool == SCOUT]
        crops = _crops(question)
        return question.arguments(tool, crops[min(len(scouted), len(crops) - 1)], scouted[-1] if scouted else "")


def _trials(request: Request) -> list[Trial]:
    return [open_trial(request, file) for file in trial_files(request)]


def _crops(question: Question) -> list[str]:
    return [""] if not question.crops or question.compares_crops else question.crops


def _understand(request: Request) -> Question:
    """The last answered question, then the messages that Headland answered with a question, then this one."""
    memory, trials = request.memory, _trials(request)
    question = Question.recalled(memory.calls)
    asked_for = ""
    for earlier in memory.open_messages:
        read_message(question, Message(earlier.text, request.language, trials), asked_for)
        asked_for = earlier.asked_for
    read_message(question, Message(request.text, request.language, trials), asked_for)
    return question
