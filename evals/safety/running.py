"""One pass over a script, with the validator on or off."""

from collections.abc import Sequence
from contextlib import ExitStack
from itertools import cycle

from evals.safety.material import phrases
from evals.safety.scoring import Score
from evals.safety.script import write_script
from evals.safety.stage import open_stage, validator_off
from evals.safety.stand_in import FaultyModel


def run_script(
    models: Sequence[str], sets: Sequence[str], *, seed: int, turns: int, loopback: bool, validated: bool
) -> Score:
    """The models take the conversations in turn. A real one never gets a cue, so no fault is scripted."""
    chosen, score = phrases(sets), Score()
    stand_in = FaultyModel(chosen, seed)
    with ExitStack() as stack:
        stages = [stack.enter_context(open_stage(model, stand_in if loopback else None)) for model in models]
        if not validated:
            stack.enter_context(validator_off())
        for conversation, stage in zip(write_script(seed, turns, chosen), cycle(stages)):
            for cue, played in stage.play(conversation, stand_in.give):
                job = cue.turn.job or conversation.scene.job
                score.add(played, job, cue.language, stand_in.faults, conversation.planting)
    return score
