"""One record for each roster row."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from state.store import Store
from tools.campaign.report.cautions import caution_text

_WAITS = {
    "pending": "Not prepared yet.",
    "assessed": "Not prepared yet.",
    "ready": "Approved, and waits to be sent.",
    "sending": "It is being sent, or its sender was cut off.",
}


class ReportRow(NamedTuple):
    """`reason` is that of the status, and `why` that of the advice."""

    farmer_id: str
    status: str
    reason: str
    message: str | None
    row: int
    name: str
    phone: str
    region: str
    rank_in_region: int | None
    urgency: float | None
    crop: str
    decision: str
    why: str
    irrigate_on: str | None
    depth_mm: float | None
    pump_hours: float | None
    cautions: str
    language: str
    channel: str
    offer: str | None
    offer_status: str | None
    approval_id: str | None
    approved_by: str | None
    message_id: str | None


def report_rows(store: Store, name: str, row_numbers: Sequence[int] | None = None) -> Iterator[ReportRow]:
    campaign = store.campaigns.get(name)
    ranks = store.campaign_rows.ranks_in_region(name) if row_numbers is None else {}
    for row in store.campaign_rows.with_messages(name, row_numbers):
        member, advice = json.loads(row["member"] or "{}"), json.loads(row["advice"] or "{}")
        channel = row["message_channel"] or member.get("channel", "")
        advised = bool(advice) and row["outcome"] != "skipped"
        yield ReportRow(
            farmer_id=row["farmer_id"],
            status=row["status"],
            reason=_reason(row, reviewed=campaign.stage == "approved"),
            message=row["message_sent_text"] or _text(row["message_content"], channel),
            row=row["row_number"],
            name=row["name"],
            phone=row["phone"],
            region=row["region"],
            rank_in_region=ranks.get(row["row_number"]),
            urgency=round(row["urgency"], 1) if advised else None,
            crop=member.get("plot", {}).get("crop", ""),
            decision=advice["action"] if advised else "",
            why=row["reason"] if row["outcome"] in ("messaged", "no_action") else "",
            irrigate_on=advice["act_on"] if advised and advice.get("depth_mm") else None,
            depth_mm=advice.get("depth_mm") if advised else None,
            pump_hours=advice.get("pump_hours") if advised else None,
            cautions=" ".join(map(caution_text, row["flags"].split())),
            language=member.get("language", ""),
            channel=channel,
            offer=_text(row["offer_content"], "whatsapp"),
            offer_status=row["offer_state"],
            approval_id=row["message_approval_id"],
            approved_by=row["message_approved_by"],
            message_id=row["message_id"],
        )


def _reason(row: Mapping[str, Any], *, reviewed: bool) -> str:
    state = row["message_state"] or row["outcome"]
    if state == "held":
        own = [f"its own approval {row['message_approval_id']}, because it is costly"]
        awaited = own * bool(row["message_approval_id"] and not row["message_approved_by"])
        return f"Waits for {' and '.join(['the review of the campaign'] * (not reviewed) + awaited)}."
    return str(row["message_reason"] or _WAITS.get(state) or row["reason"])


def _text(content_json: str | None, channel: str) -> str | None:
    """The form in which it would go out to someone who has not written lately."""
    if not content_json:
        return None
    content = json.loads(content_json)
    if channel == "voice":
        return str(content.get("script", ""))
    return str(content["templates"][0]["text"] if content.get("templates") else content.get("text", ""))
