"""The statements about labels, bans and caps."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from state.records import Cost
from state.statements import Fact, Phrase, Source, Statement, Term, count, phrase, say
from tools.labels.amounts import ACRE_HA, Amount
from tools.labels.caps import Standing
from tools.labels.offers import Offer
from tools.labels.rows import ALL_CROPS, BASE_UNITS, BanRow
from tools.labels.rulebook import Label, Rulebook
from tools.labels.setting import Setting

RATE = "labels.rate"
MOST_OPTIONS = 3
_LARGER_UNIT = {"g": "kg", "ml": "L"}
_LARGER_FROM = 2000


def figure(value: float, unit: str, label: str, source: Source = "calculation") -> Fact:
    """Rounded down to three digits, so that no printed dose is above the one that was checked."""
    step = 10 ** min(math.floor(math.log10(value)) - 2, 0) if value > 0 else 1
    rounded = value if source != "calculation" else math.floor(value / step + 1e-6) * step
    return Fact(value=round(rounded, 6), unit=unit, label=label, source=source)


def span(low: float, high: float, unit: str, label: str, source: Source = "calculation") -> Phrase:
    if high >= _LARGER_FROM and unit in _LARGER_UNIT:
        low, high, unit = low / 1000, high / 1000, _LARGER_UNIT[unit]
    least, most = figure(low, unit, f"lowest {label}", source), figure(high, unit, label, source)
    if least.value == most.value:
        return phrase("labels.amount", high=most)
    return phrase("labels.range", low=least, high=most)


def named(name: str) -> Phrase:
    return phrase("labels.name", name=name)


def product_names(ingredients: Iterable[str]) -> list[Phrase]:
    return [named(name) if name else phrase("labels.unnamed") for name in dict.fromkeys(ingredients)]


def place_in(document: str, page: int | None) -> list[Phrase]:
    on_page = [phrase("labels.page", page=count(page, f"page of {document}", "document"))] if page else []
    return [named(document), *on_page]


def rate_statement(offer: Offer, setting: Setting) -> Statement:
    label, words, row = offer.label, setting.book.glossary, offer.label.row

    def dose(times: float, per: str, source: Source = "calculation") -> Phrase:
        return span(label.low * times, offer.high * times, label.unit, f"dose of {label.product} per {per}", source)

    doses = [
        phrase("labels.per_ha", dose=dose(1, "hectare", "table" if offer.high == label.high else "calculation")),
        phrase("labels.per_acre", dose=dose(ACRE_HA, "acre")),
    ]
    if label.least_water:
        own = setting.request.field_memory.pump_l
        pump = Fact(value=setting.pump_l, unit="L", label="pump size", source="user" if own else "table")
        water = figure(label.least_water * ACRE_HA, "L", "water per acre")
        doses.append(
            phrase("labels.per_pump", dose=dose(setting.pump_l / label.least_water, "pump"), pump=pump, water=water)
        )
    source = place_in(row.source, row.page) if row.source else []
    source[1:1] = [phrase("labels.edition", edition=row.edition)] if row.edition else []
    return say(
        RATE,
        "answer",
        product=label.product,
        crop=words.name(offer.crop),
        pests=[words.name(pest) for pest in label.pests],
        doses=doses,
        waiting=waiting_period(label),
        source=source or [phrase("labels.own_table")],
    )


def stated_dose_per_ha(rate: Statement) -> float:
    """The highest dose that a rate's statement gives, in g or ml."""
    high = rate.phrases["doses"][0].phrases["dose"][0].facts["high"]
    return high.value * BASE_UNITS[high.unit.lower()]


def cost_statement(product: str, cost: Cost) -> Statement:
    per_ha, per_acre = (
        Fact(
            value=round(cost.per_ha * size),
            unit=cost.currency,
            label=f"cost of {product} per {area}",
            source="calculation",
        )
        for area, size in (("hectare", 1), ("acre", ACRE_HA))
    )
    return say("labels.cost", "detail", product=product, per_ha=per_ha, per_acre=per_acre)


def waiting_period(label: Label) -> Phrase:
    if label.row.waiting_days is None:
        return phrase("labels.no_waiting")
    return phrase("labels.waiting", days=count(label.row.waiting_days, f"waiting period of {label.product} in days"))


def offer_statements(offers: Sequence[Offer], setting: Setting) -> list[Statement]:
    """Each rate, then the caps that cut one short or that had to be assumed."""
    told = [rate_statement(one, setting) for one in offers]
    standings = [
        one.standing for one in offers if one.standing and (one.standing.broken or not one.standing.region_known)
    ]
    return told + cap_statements("labels.cap_applies", standings, setting.book)


def ban_rules(bans: Iterable[BanRow], book: Rulebook) -> list[Phrase]:
    outright: dict[tuple[str, str], list[str]] = defaultdict(list)
    rules = []
    for ban in {one.model_dump_json(): one for one in bans}.values():
        order = [named(ban.order or ban.source)] if ban.order or ban.source else [phrase("labels.own_table")]
        if ban.standing == "restricted":
            rules += [phrase("labels.restricted", product=ban.ingredient, limits=_limits(ban, book), order=order)]
        else:
            outright[ban.standing, ban.order or ban.source].append(ban.ingredient)
    keys = {"banned": "labels.banned", "withdrawn": "labels.withdrawn", "refused": "labels.refused"}
    return [
        phrase(keys[standing], products=products, order=[named(order) if order else phrase("labels.own_table")])
        for (standing, order), products in outright.items()
    ] + rules


def _limits(ban: BanRow, book: Rulebook) -> list[Phrase]:
    def crops(ids: list[str]) -> list[Term]:
        return [book.glossary.name(one) for one in ids]

    if ALL_CROPS in ban.not_allowed_on:
        return [phrase("labels.on_no_crop")]
    groups = {one for entry in book.glossary.entries for one in book.glossary.broader(entry) if one != entry}
    not_on = "labels.not_on_group" if groups.issuperset(ban.not_allowed_on) else "labels.not_on"
    limits = [
        (ban.not_allowed_on, phrase(not_on, crops=crops(ban.not_allowed_on))),
        (ban.only_on, phrase("labels.only_on", crops=crops(ban.only_on))),
        (ban.only_formulations, phrase("labels.only_as", forms=ban.only_formulations)),
        (ban.barred_formulations, phrase("labels.not_as", forms=ban.barred_formulations)),
        (ban.only_for == "seed_dressing", phrase("labels.only_on_seed")),
        (ban.only_for == "supervised", phrase("labels.only_supervised")),
    ]
    return [limit for holds, limit in limits if holds]


def ban_statement(bans: Iterable[BanRow], book: Rulebook) -> Statement:
    return say("labels.bans_in_force", "warning", rules=ban_rules(bans, book))


def cap_statements(key: str, standings: Iterable[Standing], book: Rulebook) -> list[Statement]:
    caps = cap_phrases(standings, book)
    return [say(key, "warning", caps=caps)] if caps else []


def cap_phrases(standings: Iterable[Standing], book: Rulebook) -> list[Phrase]:
    return [_cap(one, book) for one in {one.cap.model_dump_json(): one for one in standings}.values()]


def _cap(standing: Standing, book: Rulebook) -> Phrase:
    cap, figures = standing.cap, []
    if cap.max_per_ha is not None and cap.unit:
        unit, size = "L" if cap.unit == "l" else cap.unit, BASE_UNITS[cap.unit]
        most = figure(cap.max_per_ha, unit, f"seasonal cap on {cap.ingredient} per hectare", "table")
        used = figure(standing.used / size, unit, f"{cap.ingredient} applied per hectare")
        figures.append(
            phrase("labels.cap_active" if cap.measured_as == "active" else "labels.cap_amount", most=most, used=used)
        )
    if cap.max_applications is not None:
        made = count(standing.applications, "applications made", "calculation")
        figures.append(phrase("labels.cap_count", most=count(cap.max_applications, "most applications"), used=made))
    if not standing.region_known:
        figures.append(phrase("labels.region_unknown"))
    scope = [book.glossary.name(one) for one in (cap.crop, cap.region) if one]
    if not scope:
        return phrase("labels.cap_everywhere", product=cap.ingredient, figures=figures)
    return phrase("labels.cap", product=cap.ingredient, scope=scope, figures=figures)


def per_acre(product: str, amount: Amount) -> Phrase:
    """Beside the dose per hectare that it is of, since a quote may give several of one fertiliser."""
    low, high = ((one or 0) / BASE_UNITS[amount.unit] for one in (amount.low, amount.high))
    stated = span(low, high, amount.unit, f"{product} per hectare", "document")
    dose = span(round(low * ACRE_HA, 1), round(high * ACRE_HA, 1), amount.unit, f"{product} per acre")
    return phrase("labels.dose_of", product=product, dose=dose, stated=phrase("labels.per_ha", dose=stated))
