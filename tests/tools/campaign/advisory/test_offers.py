import csv
import io
from types import SimpleNamespace

import pytest

from state.errors import InputRefused
from tests.tools.campaign.advisory.advised import compose, composer, farmer
from tools.campaign.advisory.composer import CAUTIONS
from tools.campaign.advisory.languages import LANGUAGES
from tools.labels.loading.in_force import rows_in_force
from tools.labels.loading.reader import read_reference

UREA = {"product": "urea", "crop": "गेहूं", "from_day": 40, "to_day": 45, "dose_per_ha": 65, "unit": "kg"}
UREA |= {"price": 270, "pack_size": 45}
SPRAY = UREA | {"product": "propiconazole", "formulation": "25% EC", "pest": "stripe rust", "to_day": 150}
SPRAY |= {"dose_per_ha": 500, "unit": "ml", "price": 250, "pack_size": 250}


def load(store, kind, *rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list({column: None for row in rows for column in row}))
    writer.writeheader()
    writer.writerows(rows)
    read = read_reference(kind, "own.csv", text.getvalue().encode(), store.reference.get)
    store.reference.put(kind, "own.csv", read.rows)
    return read.warnings


def outcome(store, *arguments, **keywords):
    advisory = compose(store, *arguments, **keywords)
    assert (advisory.findings, advisory.messages[0].purpose) == ([], "advice")
    assert set(advisory.cautions) <= set(CAUTIONS)
    return [*advisory.cautions, *(one.ingredient for one in advisory.doses)]


def test_an_offer_is_a_message_of_its_own_and_adds_to_the_cost(store):
    plain = compose(store).messages[0]
    load(store, "offers", UREA)
    advisory = compose(store)
    advice, offer = advisory.messages
    assert (advice, offer.purpose, offer.content.script) == (plain, "offer", "")
    assert "26.3 kilos per acre. It costs about 158 rupees per acre." in offer.content.text
    assert (advisory.cost_inr_per_ha, advisory.cost_inr, advisory.doses[0].kg_per_ha) == (1890, 945, 65)
    stopped = composer(store).compose(*farmer(), SimpleNamespace(marketing_stopped_at="2026-12-01"))
    assert (stopped.messages, stopped.cost_inr_per_ha) == ([plain], 1500)


def test_in_a_call_a_pesticide_follows_the_advice_with_its_waiting_period(store):
    load(store, "offers", SPRAY, UREA | {"product": "NPK 19:19:19", "crop": "rice"})
    (call,) = compose(store, channel="voice").messages
    told = call.content.script.partition("An offer")[2]
    assert all(one in told for one in ("propiconazole 25 percent EC", "202 millilitres per acre", "wait 30 days"))
    for language in LANGUAGES:
        for channel in ("voice", "whatsapp"):
            assert outcome(store, language=language, channel=channel) == ["propiconazole"]
            assert outcome(store, crop="rice", language=language, channel=channel) == ["NPK 19:19:19"]


def test_an_offer_is_for_its_days_stage_and_districts(store):
    staged = UREA | {"product": "DAP", "from_day": "", "to_day": "", "stage": "Jointing"}
    (warning,) = load(store, "offers", UREA | {"districts": "Punjab; Nowhere"}, staged)
    assert "Nowhere is not known" in warning
    assert [outcome(store, age=age) for age in (39, 40, 45, 46)] == [[], ["urea"], ["urea"], []]
    assert [outcome(store, district=one) for one in ("nowhere", "Nashik", "")] == [["urea"], [], []]
    assert (outcome(store, age=62, stage="jointing"), outcome(store, crop="barley")) == (["DAP"], [])
    exported = rows_in_force("offers", store.reference.get)
    load(store, "offers", *exported)
    assert rows_in_force("offers", store.reference.get) == exported


def test_rain_or_a_near_harvest_leaves_only_the_advice(store):
    load(store, "offers", SPRAY)
    assert outcome(store, "wait_for_rain") == ["offer_before_rain"]
    assert outcome(store, "not_needed", age=115, stage="grain_filling") == ["offer_near_harvest"]


def test_tables_loaded_later_still_hold(store):
    load(store, "offers", SPRAY, UREA)
    label = {"crop": "wheat", "pests": "stripe rust", "ingredient": "propiconazole", "formulation": "25% EC"}
    load(store, "labels", label | {"dose_max_per_ha": 400, "unit": "ml", "waiting_days": 30})
    assert outcome(store) == ["offer_off_label", "urea"]
    load(store, "bans", {"ingredient": "propiconazole", "standing": "banned"})
    assert outcome(store) == ["offer_banned", "urea"]


def test_a_cap_counts_the_dose_twice_and_the_other_offers_once(store):
    load(store, "caps", {"region": "Punjab", "ingredient": "N", "max_per_ha": 60, "unit": "kg"})
    load(store, "offers", UREA)
    assert outcome(store) == ["urea"]
    load(store, "offers", UREA, UREA | {"from_day": 20, "to_day": 25})
    found = [outcome(store, district=one) for one in ("Ludhiana", "Unheard of", "Nashik")]
    assert found == [["offer_above_cap"], ["offer_above_cap"], ["urea"]]
    load(store, "caps", {"ingredient": "N", "max_per_ha": 59, "unit": "kg"})
    with pytest.raises(InputRefused, match="cap on nitrogen"):
        load(store, "offers", UREA)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (SPRAY | {"product": "endosulfan"}, "product.*is banned"),
        (SPRAY | {"product": "Wonder Grow"}, "not one known product"),
        (SPRAY | {"dose_per_ha": 501}, "outside the label"),
        (SPRAY | {"dose_per_ha": 125}, "outside the label"),
        (SPRAY | {"pest": "aphid"}, "no label"),
        (SPRAY | {"pest": ""}, "must name one pest"),
        (SPRAY | {"formulation": ""}, "needed for a pesticide"),
        (SPRAY | {"from_day": 110}, "too late.*30 days"),
        (SPRAY | {"pack_size": ""}, "give pack_size"),
        (
            SPRAY | {"product": "cartap hydrochloride", "formulation": "50% SP", "crop": "rice", "pest": "stem borer"},
            "without a waiting period",
        ),
        (UREA | {"dose_per_ha": 6500}, "implausible"),
        (UREA | {"product": "borax", "dose_per_ha": 500}, "implausible"),
        (UREA | {"crop": "mango"}, "no crop that campaigns"),
        (UREA | {"stage": "tillering"}, "either from_day"),
        (UREA | {"from_day": "", "to_day": "", "stage": "silking"}, "no stage of wheat: crown_roots"),
    ],
)
def test_an_offer_that_no_farmer_could_get_is_refused(store, row, cause):
    with pytest.raises(InputRefused, match=f"own.csv, row 3.*{cause}"):
        load(store, "offers", UREA, row)
