"""The campaigns that a caller may see."""

from typing import Annotated

from fastapi import Depends, Path

from headland.web.access import Staff, TheStore
from state.store.campaign_desk import CampaignDesk
from state.store.campaigns import LONGEST_NAME, Campaign


async def _desk(account: Staff, store: TheStore) -> CampaignDesk:
    return CampaignDesk(store.database, account)


Desk = Annotated[CampaignDesk, Depends(_desk)]


def _seen_campaign(name: Annotated[str, Path(max_length=LONGEST_NAME)], desk: Desk) -> Campaign:
    return desk.get(name)


# For a path with {name}.
SeenCampaign = Annotated[Campaign, Depends(_seen_campaign)]
