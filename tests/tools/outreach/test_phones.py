import pytest

from tools.outreach.phones import is_landline, masked, phones_in, read_phone

ONE_PHONE = (
    "+91 98765 43210|09876543210|919876543210|9876543210.0|९८७६५४३२१०|0091-98765-43210|(+91) 98765–43210|'9876543210|"
    "+91 (0) 98765 43210|9.876543210E+09|9,876,543,210|whatsapp:+919876543210|\u202a+91 98765 43210\u202c|987.654.3210"
)


@pytest.mark.parametrize("written", ONE_PHONE.split("|"))
def test_one_phone_in_any_form(written):
    assert read_phone(written) == "+919876543210"


@pytest.mark.parametrize("national", ["6000000001", "7000012345", "8000000000", "9198765432", "9100000000"])
def test_every_mobile_series_passes(national):
    assert read_phone(national) == f"+91{national}"
    assert not is_landline(f"+91{national}")


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("9.19E+11", "damaged by a spreadsheet"),
        ("9,19877E+11", "damaged by a spreadsheet"),
        ("98765 4321", "has 9 digits"),
        ("+91 98765432", "has 8 digits"),
        ("98765432101", "has 11 digits"),
        ("1234567890", "no Indian"),
        ("9876543210 / 9123456789", "more than one"),
        ("+31 6 123", "no number of the country"),
        ("ask his son", "no phone number"),
        ("", "empty"),
    ],
)
def test_a_refusal_names_its_cause(written, cause):
    with pytest.raises(ValueError, match=cause):
        read_phone(written)


def test_landlines_and_other_countries():
    assert is_landline(read_phone("011-2345 6789"))
    assert read_phone("0031 6 12345678") == "+31612345678"


def test_all_numbers_of_a_cell_are_found_and_one_is_masked():
    assert phones_in("98765 43210 or 09123456789 (son)") == {"+919876543210", "+919123456789"}
    assert masked("+919876543210") == "+91••••••3210"
