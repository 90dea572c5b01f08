"""The outreach tools, for a job to list. Each is an aside: a follow-up still builds on the question before it."""

from functools import partial
from typing import Any

from tools.outreach.conversation.arguments import CALL, HAND_OVER, SEND, Handover, Reaching
from tools.outreach.conversation.handover import hand_to_officer
from tools.outreach.conversation.queueing import check_release, queue_for_phone
from tools.spec import Tool, ToolOutput

_WHAT_AND_WHOM = (
    "the irrigation advice of an earlier step, or else the conversation's last answer on any subject; never other "
    "words. One step for each recipient: the speaker, a number that the user wrote, or one farmer's roster id."
)
TOOLS: list[Tool[Any, Any]] = [
    Tool(
        SEND,
        f"Queues a WhatsApp message, only when the user asks for one. It holds {_WHAT_AND_WHOM} “Send that” needs no "
        "other step. Not for many farmers at once, which is a campaign.",
        Reaching,
        ToolOutput,
        partial(queue_for_phone, "whatsapp"),
        remembered=False,
        stands_alone=True,
    ),
    Tool(
        CALL,
        f"Queues an automatic phone call, only when the user asks for one. A voice reads out {_WHAT_AND_WHOM} "
        "Not for a user who wants to talk to a person.",
        Reaching,
        ToolOutput,
        partial(queue_for_phone, "voice"),
        remembered=False,
        stands_alone=True,
    ),
    Tool(
        HAND_OVER,
        "Hands the case to a field officer, with the farm's facts and the advice so far. For what no tool can settle: "
        "a crop that wilts although the advice was not to irrigate, a broken pump, a dry well. The farmer gets the "
        "advice of an earlier step at once, and the officer's reply later. It is no way to ask for a missing fact.",
        Handover,
        ToolOutput,
        hand_to_officer,
        remembered=False,
        stands_alone=True,
    ),
]
# For the job's `release_checks`.
RELEASE_CHECKS = [check_release]
