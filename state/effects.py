"""What a result sets in motion. It is written in the transaction that stores the reply, so it happens once.

No two have the same required keys, which is how their JSON is told apart.
"""

from state.campaigns import CampaignRequest
from state.outreach import Content, Outgoing
from state.statements import Record


class QueueMessage(Record):
    message: Outgoing


class RequestCampaign(Record):
    request: CampaignRequest


class SettleCampaign(Record):
    campaign: str
    review_id: str
    approved: bool


class SettleAdvisory(Record):
    """With `content`, an officer's words take the place of the advice, and its offer is withdrawn."""

    approval_id: str
    approved: bool
    content: Content | None = None


Effect = QueueMessage | RequestCampaign | SettleCampaign | SettleAdvisory
