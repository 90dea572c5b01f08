"""Reads the roster into the store, a chunk at a time."""

from collections.abc import Iterator, Sequence
from itertools import islice

from state.campaigns import CampaignRequest
from state.errors import InputRefused
from state.store.campaign_rows import Row
from state.store.campaigns import Campaign
from state.store.contacts import Listed
from tools.batch import Batch
from tools.campaign.members import OPTED_OUT, Member, SetAside
from tools.campaign.roster.reader import read_roster
from tools.campaign.run.inputs import sensor_file, weather_file
from tools.irrigation.weather.districts import district_key

NOT_SELECTED = "not_selected"


def enrol(batch: Batch, campaign: Campaign) -> None:
    store, request = batch.store, campaign.request
    batch.show_progress("Reading the roster")
    try:
        items = _usable_roster(batch, request)
        # A run that was cut off goes on after the last row that it stored.
        done = store.campaign_rows.last_row_number(batch.id)
        left = (item for item in items if item.row_number > done)
        chunk = list(islice(left, batch.request.settings.campaign_chunk_rows))
    except InputRefused as refusal:
        if not store.campaign_rows.last_row_number(batch.id):
            store.campaigns.advance(batch.id, "requested", "stopped", error=str(refusal))
        raise
    regions: dict[str, str] = {}
    while chunk:
        rows = [_row(item, request, regions) for item in chunk]
        store.campaign_rows.add_chunk(batch.id, rows, _listed(chunk), f"{request.roster.name} of {batch.id}")
        batch.show_progress(f"Reading the roster, row {chunk[-1].row_number:,}")
        chunk = list(islice(left, batch.request.settings.campaign_chunk_rows))
    store.campaigns.advance(batch.id, "requested", "enrolled", error=None)


def _usable_roster(batch: Batch, request: CampaignRequest) -> Iterator[Member | SetAside]:
    if not weather_file(batch, request) and batch.request.settings.weather == "files":
        raise InputRefused("There is no weather: give a weather file, or set HEADLAND_WEATHER to open-meteo or imd.")
    sensor_file(batch, request)
    return read_roster(request.roster.name, batch.store.files.content(request.roster), request.day)


def _row(item: Member | SetAside, request: CampaignRequest, regions: dict[str, str]) -> Row:
    """`regions` keeps each district's first spelling, so that the review counts it once."""
    district = item.plot.place.district if isinstance(item, Member) else item.district
    key = district_key(district)
    row = Row(item.row_number, item.farmer_id, item.name, item.phone, regions.setdefault(key, district))
    if isinstance(item, SetAside):
        return row._replace(outcome="skipped", code=item.code, reason=item.reason)
    row = row._replace(member=item.model_dump_json(exclude_defaults=True))
    other_crop = request.crops and item.plot.crop not in request.crops
    if other_crop or (request.districts and key not in map(district_key, request.districts)):
        reason = f"Its {'crop' if other_crop else 'district'} is not among those of this campaign."
        return row._replace(outcome="skipped", code=NOT_SELECTED, reason=reason)
    return row


def _listed(chunk: Sequence[Member | SetAside]) -> list[Listed]:
    listed = {}
    for item in chunk:
        if isinstance(item, Member):
            listed[item.phone] = Listed(item.phone, item.name, item.language, consents=True)
        elif item.code == OPTED_OUT and item.phone:
            listed[item.phone] = Listed(item.phone, "", "", consents=False)
    return list(listed.values())
