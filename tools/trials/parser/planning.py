"""The built-in planner's and executor's view of a trial question."""

from typing import Any

from state.records import MAX_STEPS, Step
from tools.spec import Request
from tools.trials.lookup import matching_columns
from tools.trials.parser.cues import has
from tools.trials.parser.message import Message
from tools.trials.parser.question import Question
from tools.trials.parser.reading import read_message
from tools.trials.parser.task import categories
from tools.trials.scout import SCOUT
from tools.trials.summary import DESCRIBE, SUMMARISE
from tools.trials.trial import Trial, open_trial, trial_files

_NAMES = ("crop", "factor", "response", "category", "filter")


class TrialParser:
    def affinity(self, request: Request) -> float:
        trials = _trials(request)
        message = Message(request.text, request.language, trials)
        text, unknown = message.text, len(message.unknown_words)
        columns = {column.name for trial in trials for column in trial.factors}
        own_factor = any(mention.name in columns or _fits(mention.name, trials) for mention in message.named("factor"))
        asks_yield = has(text, "yield")
        # With no figure, no word for yield and no word for the data, it is hardly a question for a trial.
        about_data = message.amounts or has(text, "yield", "data", "effect", "difference", "rank")
        score = 0.0 if about_data else -0.1 * (1 + min(unknown, 2))
        if trials:
            explores = bool(message.amounts) or has(
                text, "effect", "optimum", "economic", "highest", "up", "down", "none", "difference"
            )
            ranks = has(text, "highest", "lowest", "average", "rank") and (asks_yield or bool(categories(message)))
            score += 0.3 * (own_factor and explores) + 0.2 * own_factor + 0.25 * asks_yield + 0.3 * ranks
            # Every word is known, and they name what the table holds.
            score += 0.5 * (unknown == 0 and (ranks or (own_factor and has(text, "effect", "difference"))))
            score += 0.25 * has(text, "data") + 0.3 * has(text, "describe") * (unknown == 0)
        if request.memory.latest:
            asked_for = request.memory.asked_for
            cued = has(text, "optimum", "economic", "highest", "lowest", "average", "extrapolate", "data", "yield")
            answers = (asked_for == "extrapolation" and has(text, "agree")) or asked_for == "units"
            if asked_for == "file" and trials:
                # With the file that was asked for, a few words of any kind mean "here it is".
                score += 1.2 if unknown <= 2 else 0.7
            if message.mentions or message.amounts or cued or answers:
                score += {0: 1.0, 1: 0.4, 2: 0.2}.get(unknown, 0)
            elif 0 < unknown <= 3 and len(text.split()) <= 4 and (asked_for in _NAMES or has(text, "continues")):
                score += 0.6
        return min(score, 1)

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
            steps.append(Step(tool=question.task, goal=f"Answer the question from {rows}."))
        return steps[:MAX_STEPS]

    def arguments(self, tool: str, request: Request) -> dict[str, Any]:
        question = _understand(request)
        scouted = [result.id for result in request.results if result.call.tool == SCOUT]
        crops = _crops(question)
        return question.arguments(tool, crops[min(len(scouted), len(crops) - 1)], scouted[-1] if scouted else "")


def _trials(request: Request) -> list[Trial]:
    return [open_trial(request, file) for file in trial_files(request)]


def _fits(name: str, trials: list[Trial]) -> bool:
    return any(matching_columns(name, trial.factors) for trial in trials)


def _crops(question: Question) -> list[str]:
    return [""] if not question.crops or (question.task == SUMMARISE and "crop" in question.by) else question.crops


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
