from datetime import date

import pytest

from tests.tools.campaign.roster.rosters import USUAL, as_csv, farmer, outcomes, read, read_rows


def test_one_phone_written_four_ways_is_one_farmer():
    phones = ("+91 98765 43210", "09876543210", "919876543210", "9876543210.0")
    items = read_rows(*(USUAL | {"phone": phone} for phone in phones))
    assert outcomes(items) == ["member", "duplicate", "duplicate", "duplicate"]
    assert (items[0].cautions, items[3].phone) == ([], "+919876543210")
    assert "row 2" in items[3].reason


def test_the_best_duplicate_stays_with_the_latest_irrigation():
    first, second = read_rows(USUAL | {"area": "", "last_irrigation": "2026-01-15"}, USUAL)
    assert "row 3" in first.reason
    assert (second.plot.irrigated_on, second.cautions) == (date(2026, 1, 15), ["duplicates_differ_on_irrigation"])
    assert read_rows(USUAL, USUAL | {"soil": "clay"})[0].cautions == ["duplicates_differ"]


def test_another_crop_or_sowing_date_is_another_plot():
    items = read_rows(USUAL, USUAL | {"crop": "mustard"}, USUAL | {"sowing_date": "2025-11-20"})
    assert [item.cautions for item in items] == [[], [], []]
    shared = read_rows(USUAL, USUAL | {"crop": "mustard", "farmer_id": "0102"})
    assert [item.cautions for item in shared] == [["shared_phone"]] * 2


def test_one_id_with_two_phones_gets_a_caution():
    assert [item.cautions for item in read_rows(USUAL, USUAL | {"phone": "9123456789"})] == [["repeated_id"]] * 2


@pytest.mark.parametrize(
    "stop",
    [
        *(
            {"consent": word}
            for word in ("no", "FALSE", "0", "Stop", "opted out", "नहीं", "No - moved", "yes, then STOP")
        ),
        *({"DND": word} for word in ("yes", "1", "x", "2026-01-05")),
        {"remarks": "STOP"},
        {"consent": "no", "crop": "", "sowing_date": "?"},
        {"consent": "no", "phone": "9123456789 / 9876543210"},
    ],
)
def test_an_opt_out_holds_for_every_row_of_its_phone(stop):
    stopping = farmer(9, phone="+91 98765-43210") | stop
    items = read_rows(USUAL, farmer(2), stopping, USUAL | {"crop": "mustard"})
    assert outcomes(items) == ["opted_out", "member", "opted_out", "opted_out"]
    assert (items[0].phone, items[0].reason) == ("+919876543210", "This phone has opted out, on row 4.")


@pytest.mark.parametrize(
    "line",
    [
        "0109,Sample,farmer,9876543210,hi,voice,no" + ",x" * 10,
        "0109,9876543210,hi,voice,no",
        '0109,"Sample,9876543210,hi,voice,no' + ",x" * 10,
    ],
)
def test_an_opt_out_holds_from_a_broken_row(line):
    assert outcomes(read(as_csv(USUAL, farmer(2)) + line)) == ["opted_out", "member", "opted_out"]


def test_an_opt_out_with_a_damaged_phone_holds_for_its_farmer_id():
    assert outcomes(read_rows(USUAL, USUAL | {"phone": "9.19E+11", "consent": "no"})) == ["opted_out"] * 2


def test_a_blank_or_a_no_in_an_opt_out_column_is_none():
    rows = (farmer(1, opt_out="no"), farmer(2, opt_out=""), farmer(3, opt_out="0"), farmer(3, consent=""))
    assert outcomes(read_rows(*rows)) == ["member", "member", "member", "no_consent"]


@pytest.mark.parametrize(
    ("remark", "outcome"),
    [
        ("do not send messages - farmer asked to stop", "opted_out"),
        ("Opted out on 3 Jan", "opted_out"),
        ("किसान ने कहा मैसेज मत भेजो", "opted_out"),
        ("near the bus stop; pump stopped", "member"),
        ("non-DND number; do not call before noon", "member"),
        ("opted out of insurance", "member"),
    ],
)
def test_a_remark_opts_out_only_if_it_is_about_being_contacted(remark, outcome):
    assert outcomes(read_rows(USUAL | {"remarks": remark})) == [outcome]


def test_another_fields_irrigation_is_not_taken_for_this_ones():
    kept, other = read_rows(USUAL, USUAL | {"soil": "sand", "area": "9", "last_irrigation": "2026-01-15"})
    assert kept.plot == read_rows(USUAL)[0].plot
    assert "another field" in other.reason


def test_a_pump_that_could_never_water_the_plot_gives_no_hours():
    (member,) = read_rows(USUAL | {"pump_l_per_s": "10 l/min"})
    assert (member.plot.pump_l_per_s, member.cautions) == (None, ["pump_too_small"])


def test_whatsapp_in_a_title_is_one_word():
    titles = {"phone": "WhatsApp Number", "consent": "WhatsApp consent (Y/N)"}
    assert outcomes(read_rows({titles.get(title, title): cell for title, cell in USUAL.items()})) == ["member"]
