"""One row's cells, read by themselves."""

from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from state.field_memory import IrrigationMethod
from state.outreach import Channel
from state.untrusted import clean_name
from tools.campaign.advisory.languages import LANGUAGES
from tools.campaign.roster import measures
from tools.campaign.roster.consent import answer
from tools.campaign.roster.dates import date_order, read_date
from tools.campaign.roster.faults import RowFault, cell_fault
from tools.campaign.roster.people import language_named, language_of, safe_id, safe_name
from tools.campaign.roster.sheet import Sheet
from tools.campaign.roster.words import key_of, meanings, without_water_source
from tools.irrigation.figures import crops
from tools.irrigation.names import crop_key, method_key, soil_key
from tools.outreach.phones import INDIA, is_landline, read_phone

Cells = dict[str, str]

_PRE_SOWING_DAYS = 30
_OLDEST_SOWING_DAYS = 3 * 365
# 3 mm a day from a pump that never rests. Less is a slip of the unit, and would give hours by the thousand.
_LEAST_L_PER_S_PER_HA = 0.35
_LATIN_ANYWAY = ("en", "nl", "hi-Latn")
_ONLY_A_SOURCE = (
    "is a source of water, not a method. "
    "Write flood if the water runs over the field, or else furrow, sprinkler or drip"
)

safe_district = lru_cache(maxsize=5000)(clean_name)
_key = lru_cache(maxsize=5000)(key_of)


@dataclass(slots=True)
class Entry:
    """Lighter than a Member, because a whole roster is held until its duplicates are known."""

    row_number: int
    farmer_id: str
    name: str
    phone: str
    language: str
    channel: Channel
    district: str
    position: tuple[float, float] | None
    elevation_m: float | None
    crop: str
    sown_on: date
    soil: str
    method: IrrigationMethod
    irrigated_on: date | None
    area_ha: float | None
    pump_l_per_s: float | None
    cautions: list[str] = field(default_factory=list)


class EntryReader:
    """Holds what whole columns settle: the order of dates, and the decimal mark."""

    def __init__(self, sheet: Sheet, day: date) -> None:
        self._header, self._day = sheet.header, day
        sowings, irrigations = sheet.column("sowing_date"), sheet.column("last_irrigation")
        self._orders = {
            "sowing_date": date_order(sowings, self._header.remark("sowing_date"), irrigations),
            "last_irrigation": date_order(irrigations, self._header.remark("last_irrigation"), sowings),
        }
        self._marks = {name: measures.decimal_mark(set(sheet.column(name))) for name in ("area", "pump_l_per_s")}

    def read(self, row_number: int, cells: Cells) -> Entry:
        """Raises RowFault for the first cell that rules the row out."""
        cautions: list[str] = []
        try:
            phone = read_phone(cells["phone"])
        except ValueError as error:
            raise self._fault("bad_phone", cells, "phone", str(error)) from None
        if answer(cells["consent"]) != "agrees":
            raise self._fault("no_consent", cells, "consent", "is no clear yes, so there is no consent")
        if not (crop := crop_key(cells["crop"])):
            raise self._fault("unknown_crop", cells, "crop", "is no crop for which Headland has water figures")
        if not (soil := soil_key(cells["soil"])):
            raise self._fault("unknown_soil", cells, "soil", "is no soil texture, such as sandy loam or clay")
        sown_on = self._sown_on(cells, cautions)
        if not (name := safe_name(cells["name"])) and cells["name"]:
            cautions.append("name_left_out")
        entry = Entry(
            row_number=row_number,
            farmer_id=safe_id(cells["farmer_id"]),
            name=name,
            phone=phone,
            language=self._language(cells, cautions),
            channel=self._channel(cells, phone, cautions),
            district=safe_district(cells["district"]),
            position=self._position(cells, phone, cautions),
            elevation_m=self._elevation_m(cells, cautions),
            crop=crop,
            sown_on=sown_on,
            soil=soil,
            method=self._method(cells, crop, cautions),
            irrigated_on=self._irrigated_on(cells, sown_on, cautions),
            area_ha=self._area_ha(cells, cautions),
            pump_l_per_s=self._pump_l_per_s(cells, cautions),
            cautions=cautions,
        )
        if entry.area_ha and entry.pump_l_per_s and entry.pump_l_per_s / entry.area_ha < _LEAST_L_PER_S_PER_HA:
            entry.pump_l_per_s = None
            cautions.append("pump_too_small")
        return entry

    def _fault(self, code: str, cells: Cells, name: str, cause: str) -> RowFault:
        return cell_fault(code, self._header.title(name), cells[name], cause)

    def _language(self, cells: Cells, cautions: list[str]) -> str:
        tag, latin = language_of(cells["language"], cells["script"])
        if not tag or tag not in LANGUAGES:
            named = language_named(cells["language"])
            cause = f"{f'({named}) ' if named else ''}is no language in which advisories are written"
            raise self._fault("unknown_language", cells, "language", cause)
        if latin and tag == "hi":
            return "hi-Latn"
        if latin and tag not in _LATIN_ANYWAY:
            cautions.append("script_unavailable")
        return tag

    def _channel(self, cells: Cells, phone: str, cautions: list[str]) -> Channel:
        if not cells["channel"]:
            cautions.append("channel_assumed")
            return "voice" if is_landline(phone) else "whatsapp"
        if not (channel := meanings("channels").get(_key(cells["channel"]))):
            raise self._fault("unknown_channel", cells, "channel", "is neither whatsapp nor voice")
        if channel == "voice":
            return "voice"
        if is_landline(phone):
            raise self._fault("landline", cells, "phone", "is a landline, which cannot take WhatsApp; choose voice")
        return "whatsapp"

    def _position(self, cells: Cells, phone: str, cautions: list[str]) -> tuple[float, float] | None:
        if not cells["latitude"] and not cells["longitude"]:
            if not cells["district"]:
                raise RowFault("no_place", f"Column {self._header.title('district')} is empty, as are the coordinates.")
            return None
        if found := measures.position(cells["latitude"], cells["longitude"], in_india=phone.startswith(INDIA)):
            return found
        if not cells["district"]:
            columns = f"{self._header.title('latitude')} and {self._header.title('longitude')}"
            cause = "is swapped, incomplete or impossible, and no district is given"
            raise cell_fault("no_place", columns, f"{cells['latitude']}, {cells['longitude']}", cause)
        cautions.append("coordinates_ignored")
        return None

    def _elevation_m(self, cells: Cells, cautions: list[str]) -> float | None:
        if not cells["elevation_m"]:
            return None
        if (found := measures.elevation_m(cells["elevation_m"], self._header.remark("elevation_m"))) is None:
            cautions.append("elevation_ignored")
        return found

    def _method(self, cells: Cells, crop: str, cautions: list[str]) -> IrrigationMethod:
        """The amount for flooding is about half again that for drip, so only a paddy's method goes without saying."""
        written = cells["irrigation_method"]
        if method := method_key(written) or method_key(without_water_source(written) or ""):
            return method
        only_source = without_water_source(written) == ""
        if (only_source or not written) and crops()[crop].ponded:
            cautions.append("flood_assumed")
            return "flood"
        if meanings("irrigation").get(_key(written)) == "rainfed":
            raise self._fault("rainfed", cells, "irrigation_method", "means that the plot cannot be irrigated")
        cause = _ONLY_A_SOURCE if only_source else "is not flood, furrow, sprinkler or drip"
        raise self._fault("unknown_method", cells, "irrigation_method", cause)

    def _date(self, cells: Cells, name: str, cautions: list[str]) -> date:
        try:
            found, sure = read_date(cells[name], self._orders[name], self._day)
        except ValueError as error:
            raise self._fault(f"bad_{name}", cells, name, str(error)) from None
        if found > self._day:
            raise self._fault(f"future_{name}", cells, name, f"is {found:%d %B %Y}, which is in the future")
        if not sure and "date_order_assumed" not in cautions:
            cautions.append("date_order_assumed")
        return found

    def _sown_on(self, cells: Cells, cautions: list[str]) -> date:
        found = self._date(cells, "sowing_date", cautions)
        if (self._day - found).days > _OLDEST_SOWING_DAYS:
            raise self._fault(
                "bad_sowing_date", cells, "sowing_date", f"is in {found.year}, too long ago for this crop"
            )
        return found

    def _irrigated_on(self, cells: Cells, sown_on: date, cautions: list[str]) -> date | None:
        if not cells["last_irrigation"]:
            cautions.append("last_irrigation_blank")
            return None
        if meanings("irrigation").get(_key(cells["last_irrigation"])) == "never":
            return None
        found = self._date(cells, "last_irrigation", cautions)
        if found >= sown_on:
            return found
        if (early := (sown_on - found).days) > _PRE_SOWING_DAYS:
            cause = f"is {early} days before sowing, so one of the two dates is wrong"
            raise self._fault("irrigation_before_sowing", cells, "last_irrigation", cause)
        cautions.append("pre_sowing_irrigation")
        return None

    def _area_ha(self, cells: Cells, cautions: list[str]) -> float | None:
        if not (parts := measures.area_parts(cells["area"], self._marks["area"])):
            cautions.append("area_missing")
            return None
        if not any(value for value, _ in parts) or parts[0][0] < 0:
            raise self._fault("bad_area", cells, "area", "is not above zero")
        unit = parts[0][1]
        # A row's own unit goes before the header's.
        units = (unit, cells["area_unit"]) if unit or cells["area_unit"] else (self._header.remark("area"),)
        area_ha = measures.area_ha(parts, units, cells["state"], cells["bighas_per_acre"])
        if isinstance(area_ha, str):
            cautions.append(area_ha)
            return None
        if not measures.SMALLEST_HA <= area_ha <= measures.LARGEST_HA:
            raise self._fault("bad_area", cells, "area", f"comes to {area_ha:.3g} ha, which no plot measures")
        return round(area_ha, 6)

    def _pump_l_per_s(self, cells: Cells, cautions: list[str]) -> float | None:
        if not (written := cells["pump_l_per_s"]):
            return None
        flow = measures.flow_l_per_s(written, self._header.remark("pump_l_per_s"), self._marks["pump_l_per_s"])
        if flow is None:
            cautions.append("pump_ignored")
        return flow
