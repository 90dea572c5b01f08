"""The campaign job: irrigation advice for a whole roster."""

from pathlib import Path

from tools.campaign.conversation.arguments import START, STATUS, StartArguments, StatusArguments
from tools.campaign.conversation.parser import CampaignParser
from tools.campaign.conversation.start import start_campaign
from tools.campaign.conversation.status import campaign_status
from tools.campaign.roster.outline import ROSTER_KIND, outline_roster
from tools.campaign.run.job_parts import JOB_PARTS
from tools.spec import FileKind, Job, Tool, ToolOutput

JOBS = [
    Job(
        name="campaign",
        summary="Advice or messages for a whole roster of farmers, and how far such a campaign has come.",
        folder=Path(__file__).parent,
        tools=[
            Tool(
                START,
                "Queues irrigation advice for the attached roster, or for some of its crops or districts. "
                "It approves and sends nothing, and asks for a file that is missing.",
                StartArguments,
                ToolOutput,
                start_campaign,
                stands_alone=True,
            ),
            Tool(
                STATUS,
                "A campaign's stage, its rows by status, and the review that waits for an officer.",
                StatusArguments,
                ToolOutput,
                campaign_status,
                stands_alone=True,
            ),
        ],
        file_kinds=[FileKind(ROSTER_KIND, outline_roster)],
        parser=CampaignParser(),
        takes_orders=True,
        **JOB_PARTS,
    )
]
