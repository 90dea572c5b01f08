"""What a role fills in. None of it is a message's text: a phone gets only what has passed the validator."""

from pydantic import Field

from state.statements import Record
from tools.irrigation.conversation.output import ADVISE

SEND, CALL, HAND_OVER = "send_message", "place_call", "hand_to_officer"


class Reaching(Record):
    """With neither `phone` nor `farmer_id`, it goes to the speaker's own number."""

    phone: str = Field(default="", max_length=40, description="Exactly as the user wrote it, spaces and all.")
    farmer_id: str = Field(default="", max_length=80, description="A roster's id, exactly as the user wrote it.")
    someone_else: bool = Field(default=False, description="True for another person, with no number or id given.")
    advice: str = Field(default="", description=f"The id of this turn's {ADVISE} result. Leave out if there is none.")


class Handover(Record):
    reason: str = Field(min_length=1, max_length=300, description="What the officer must settle, in one sentence.")
