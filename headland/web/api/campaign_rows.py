"""What a campaign holds: its review, its regions, its rows, and their report."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Annotated, BinaryIO, Literal, cast
from urllib.parse import quote

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, create_model

from headland.web.access import TheRunner, TheStore
from headland.web.campaigns.access import Desk, SeenCampaign
from headland.web.campaigns.shown import review_of
from headland.web.paging import PAGE, Limit, Offset
from state.errors import NotFound
from state.store.campaign_desk import Region, RowFilter, RowOrder
from tools.campaign.report.held import ReviewParts
from tools.campaign.report.rows import ReportRow, report_rows
from tools.campaign.report.spreadsheet import write_csv, write_workbook

Status = Literal[
    "skipped", "no_action", "awaiting_approval", "rejected", "ready", "sent", "delivered", "failed", "in_doubt"
]
_REPORTS = {
    "xlsx": (write_workbook, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "csv": (write_csv, "text/csv"),
}
_PIECE_BYTES = 1 << 16

router = APIRouter(prefix="/campaigns/{name:path}", tags=["campaigns"])

# The report's own columns. Ranking needs all rows, so only the report has it.
_COLUMNS = {name: kind for name, kind in ReportRow.__annotations__.items() if name != "rank_in_region"}
CampaignRow = create_model("CampaignRow", **_COLUMNS)


class RowList(BaseModel):
    items: list[CampaignRow]
    total: int


class RegionList(BaseModel):
    items: list[Region]
    total: int


@router.get("/review")
def get_campaign_review(campaign: SeenCampaign, runner: TheRunner) -> ReviewParts:
    """What its review said when it was prepared: notes, counts by region, sample messages and edge cases."""
    if not (review := review_of(campaign, runner.services)):
        raise NotFound(f"Campaign {campaign.name} has no review yet.")
    return review


@router.get("/regions")
def list_campaign_regions(
    campaign: SeenCampaign,
    desk: Desk,
    limit: Annotated[int, Query(ge=1, le=1000)] = 200,
    offset: Offset = 0,
) -> RegionList:
    """Each region's rows by their present status, the most urgent region first."""
    items, total = desk.regions(campaign, limit, offset)
    return RegionList(items=items, total=total)


@router.get("/rows")
def list_campaign_rows(
    campaign: SeenCampaign,
    desk: Desk,
    store: TheStore,
    region: Annotated[str | None, Query(max_length=200, description="Empty for the rows without a district.")] = None,
    status: Status | None = None,
    search: Annotated[str, Query(max_length=100, description="Part of a farmer's id, name or phone.")] = "",
    order: RowOrder = "row",
    limit: Limit = PAGE,
    offset: Offset = 0,
) -> RowList:
    """Roster rows, each with its status, reason and message."""
    numbers, total = desk.row_numbers(campaign, RowFilter(region, status, search.strip()), order, limit, offset)
    found = {row.row: row._asdict() for row in report_rows(store, campaign.name, numbers)}
    return RowList(items=[CampaignRow(**found[number]) for number in numbers], total=total)


@router.get(
    "/report",
    response_class=StreamingResponse,
    responses={200: {"description": "The file.", "content": {media_type: {} for _, media_type in _REPORTS.values()}}},
)
def download_campaign_report(
    campaign: SeenCampaign, store: TheStore, kind: Annotated[Literal["xlsx", "csv"], Query(alias="format")] = "xlsx"
) -> StreamingResponse:
    """Every row with its status, reason and message, as a spreadsheet."""
    write, media_type = _REPORTS[kind]
    with ExitStack() as unless_written:
        file = cast(BinaryIO, unless_written.enter_context(tempfile.TemporaryFile()))
        write(report_rows(store, campaign.name), file)
        unless_written.pop_all()
    saved_as = f"attachment; filename*=UTF-8''{quote(campaign.name, safe='')}.{kind}"
    return StreamingResponse(_pieces(file), media_type=media_type, headers={"Content-Disposition": saved_as})


def _pieces(file: BinaryIO) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while piece := file.read(_PIECE_BYTES):
            yield piece
