"""Campaigns, their regions and their rows in pages, as far as one person may see them."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sqlalchemy import ColumnElement, RowMapping, Select, case, func, or_, select

from state.errors import NotFound
from state.statements import Record
from state.store.accounts import Account
from state.store.backlog import Backlog
from state.store.campaign_rows import ADVICE, ROW_STATUS, STATUSES, is_of_row
from state.store.campaigns import Campaign, Campaigns
from state.store.database import Database
from state.store.schema.campaigns import campaign_rows as rows
from state.store.schema.campaigns import campaigns
from state.store.schema.conversations import approvals
from state.store.schema.outreach import outbox

RowOrder = Literal["row", "urgency"]

_WITH_ADVICE = rows.outerjoin(ADVICE, is_of_row(ADVICE, "advice"))


class Listed(NamedTuple):
    campaign: Campaign
    rows: int
    in_doubt: int


class Region(Record):
    region: str
    rows: int
    # Of the rows with a message.
    mean_urgency: float | None
    counts: dict[str, int]


@dataclass(frozen=True)
class RowFilter:
    # The empty region holds the rows without a district.
    region: str | None = None
    status: str | None = None
    # Part of a farmer's id, name or phone.
    search: str = ""


@dataclass(frozen=True)
class CampaignDesk:
    database: Database
    viewer: Account

    def get(self, name: str) -> Campaign:
        """One that is not the viewer's looks like none at all."""
        campaign = Campaigns(self.database).find(name)
        if not campaign or not (self._sees_all or campaign.user_id == self.viewer.id):
            raise NotFound(f"There is no campaign named {name}.")
        return campaign

    def page(self, limit: int, offset: int) -> tuple[list[Listed], int]:
        """Newest first."""
        query = select(*(campaigns.c[name] for name in Campaign.model_fields))
        query = query.where(*([] if self._sees_all else [campaigns.c.user_id == self.viewer.id]))
        found, total = self._page(query.order_by(campaigns.c.requested_at.desc(), campaigns.c.name), limit, offset)
        names = [one["name"] for one in found]
        sizes = self._counted(rows.c.campaign, rows.c.campaign.in_(names))
        # Not narrowed to these names, so that the few in doubt are found by their state.
        doubts = self._counted(outbox.c.campaign, outbox.c.state == "in_doubt")
        return [Listed(Campaign(**one), sizes.get(one["name"], 0), doubts.get(one["name"], 0)) for one in found], total

    def outcomes(self, campaign: Campaign) -> dict[str, int]:
        return self._counted(rows.c.outcome, rows.c.campaign == campaign.name)

    def message_states(self, campaign: Campaign) -> dict[str, int]:
        return self._counted(outbox.c.state, outbox.c.campaign == campaign.name)

    def waiting_reasons(self, campaign: Campaign) -> dict[str, int]:
        """Why ready messages have not gone, for those that a sender has looked at."""
        with self.database.reading() as connection:
            return {reason: count for reason, count in Backlog(campaign.name).reasons(connection).items() if reason}

    def costly_waiting(self, campaign: Campaign) -> int:
        own = select(outbox.c.approval_id).where(outbox.c.campaign == campaign.name)
        waiting = self._counted(approvals.c.status, approvals.c.id.in_(own), approvals.c.status == "pending")
        return waiting.get("pending", 0)

    def regions(self, campaign: Campaign, limit: int, offset: int) -> tuple[list[Region], int]:
        """The most urgent first."""
        urgency = case((rows.c.outcome == "messaged", rows.c.urgency)).label("urgency")
        each = select(rows.c.region, ROW_STATUS.label("status"), urgency).select_from(_WITH_ADVICE)
        each_row = each.where(rows.c.campaign == campaign.name).subquery()
        mean = func.avg(each_row.c.urgency)
        counts = [func.count(case((each_row.c.status == status, 1))).label(status) for status in STATUSES]
        query = select(each_row.c.region, func.count().label("size"), mean.label("mean"), *counts)
        query = query.group_by(each_row.c.region).order_by(mean.desc().nulls_last(), each_row.c.region)
        all_regions = select(func.count(rows.c.region.distinct())).where(rows.c.campaign == campaign.name)
        with self.database.reading() as connection:
            found = connection.execute(query.limit(limit).offset(offset)).mappings()
            return list(map(_region, found)), connection.execute(all_regions).scalar_one()

    def row_numbers(
        self, campaign: Campaign, wanted: RowFilter, order: RowOrder, limit: int, offset: int
    ) -> tuple[list[int], int]:
        query = select(rows.c.row_number).select_from(_WITH_ADVICE if wanted.status else rows)
        query = query.where(rows.c.campaign == campaign.name)
        if wanted.region is not None:
            query = query.where(rows.c.region == wanted.region)
        if wanted.status:
            query = query.where(ROW_STATUS.in_([wanted.status]))
        if wanted.search:
            searched = (rows.c.farmer_id, rows.c.name, rows.c.phone)
            query = query.where(or_(*(column.icontains(wanted.search, autoescape=True) for column in searched)))
        first = [rows.c.urgency.desc()] if order == "urgency" else []
        found, total = self._page(query.order_by(*first, rows.c.row_number), limit, offset)
        return [one["row_number"] for one in found], total

    @property
    def _sees_all(self) -> bool:
        return self.viewer.is_officer

    def _counted(self, by: ColumnElement[Any], *conditions: ColumnElement[bool]) -> dict[str, int]:
        with self.database.reading() as connection:
            return dict(connection.execute(select(by, func.count()).where(*conditions).group_by(by)).all())

    def _page(self, query: Select[Any], limit: int, offset: int) -> tuple[list[RowMapping], int]:
        counting = query.with_only_columns(func.count(), maintain_column_froms=True).order_by(None)
        with self.database.reading() as connection:
            total = connection.execute(counting).scalar_one()
            return list(connection.execute(query.limit(limit).offset(offset)).mappings()), total


def _region(row: RowMapping) -> Region:
    counts = {status: row[status] for status in STATUSES if row[status]}
    return Region(region=row["region"], rows=row["size"], mean_urgency=row["mean"], counts=counts)
