"""Carries out a reply's effects, inside the transaction that stores it."""

from collections.abc import Sequence

from sqlalchemy import Connection, select, update

from state.effects import Effect, QueueMessage, RequestCampaign, SettleAdvisory, SettleCampaign
from state.store.campaigns import write_request
from state.store.outbox import outbox_row, write_messages
from state.store.schema.campaigns import campaigns
from state.store.schema.conversations import approvals, threads, turns
from state.store.schema.outreach import outbox


def write_effects(connection: Connection, turn_id: str, effects: Sequence[Effect], now: str, officer: str = "") -> None:
    """Call it before the reply is written: a stored reply shows that they have been carried out."""
    of_turn = select(threads.c.id, threads.c.user_id, turns.c.reply).join(turns).where(turns.c.id == turn_id)
    thread_id, user, stored_reply = connection.execute(of_turn).one()
    for number, effect in enumerate(effects if stored_reply is None else ()):
        match effect:
            case QueueMessage():
                links = {"thread_id": thread_id, "approved_by": officer or None}
                write_messages(connection, [outbox_row(f"{turn_id}.{number}", effect.message, "ready", now, **links)])
            case RequestCampaign():
                write_request(connection, effect.request, user, now)
            case SettleCampaign():
                _settle_campaign(connection, effect, officer, now)
            case SettleAdvisory():
                _settle_advisory(connection, effect, officer)


def _settle_campaign(connection: Connection, effect: SettleCampaign, officer: str, now: str) -> None:
    decided = {"stage": "approved" if effect.approved else "rejected", "decided_by": officer}
    named = update(campaigns).where(campaigns.c.name == effect.campaign)
    connection.execute(named.values(**decided, review_id=effect.review_id))
    held = (outbox.c.campaign == effect.campaign) & (outbox.c.state == "held")
    if effect.approved:
        connection.execute(update(outbox).where(held, outbox.c.approval_id.is_(None)).values(approved_by=officer))
        connection.execute(update(outbox).where(held, outbox.c.approved_by.is_not(None)).values(state="ready"))
        return
    moot = approvals.c.id.in_(select(outbox.c.approval_id).where(held)) & (approvals.c.status == "pending")
    connection.execute(update(approvals).where(moot).values(status="rejected", decided_by=officer, decided_at=now))
    connection.execute(update(outbox).where(held).values(state="rejected", reason=f"{officer} rejected the campaign."))


def _settle_advisory(connection: Connection, effect: SettleAdvisory, officer: str) -> None:
    """It becomes ready once both it and its campaign are approved, in whichever order."""
    held = update(outbox).where(outbox.c.approval_id == effect.approval_id, outbox.c.state == "held")
    if not effect.approved:
        connection.execute(held.values(state="rejected", reason=f"{officer} rejected this advice."))
        return
    if effect.content:
        withdrawn = {"state": "rejected", "reason": f"{officer} wrote other advice."}
        connection.execute(held.where(outbox.c.purpose == "offer").values(**withdrawn))
        connection.execute(held.values(content=effect.content.model_dump_json(exclude_defaults=True)))
    connection.execute(held.values(approved_by=officer))
    released = select(campaigns.c.name).where(campaigns.c.stage == "approved")
    connection.execute(held.where(outbox.c.campaign.in_(released)).values(state="ready"))
