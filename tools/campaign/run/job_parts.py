"""What the campaign job adds to a conversation's tools: its batch tool, and what an officer's decision does."""

from typing import Any

from tools.campaign.run.decisions import check_officer_words, settle
from tools.campaign.run.preparing import PrepareCampaign

JOB_PARTS: dict[str, Any] = {
    "batch_tool": PrepareCampaign(),
    "decided": settle,
    "officer_checks": [check_officer_words],
}
