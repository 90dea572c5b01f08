import pytest

from tools.trials.units import conversion, unit_label


@pytest.mark.parametrize(
    ("header", "unit"),
    [
        ("rate_n_applied_kgha", "kg/ha"),
        ("N (kg N/ha)", "kg/ha"),
        ("yield t ha-1", "t/ha"),
        ("opbrengst (ton per hectare)", "t/ha"),
        ("उपज (क्विंटल प्रति एकड़)", "q/ac"),
        ("Olsen P mg/kg", "mg/kg"),
        ("yield", ""),
    ],
)
def test_the_unit_in_a_header(header, unit):
    assert unit_label(header) == unit


@pytest.mark.parametrize(
    ("given", "wanted", "crop", "factor"),
    [
        ("lb/ac", "kg/ha", "", 1.1209),
        ("bu/ac", "t/ha", "corn", 0.06277),
        ("bu/ac", "t/ha", "winter wheat", 0.06725),
        ("g/m2", "t/ha", "", 0.01),
        ("quintal per hectare", "t/ha", "", 0.1),
        ("kg", "kg/ha", "", 1),
    ],
)
def test_conversions(given, wanted, crop, factor):
    assert conversion(given, wanted, crop) == pytest.approx(factor, rel=1e-3)


@pytest.mark.parametrize(
    ("given", "wanted"),
    [("kg/bigha", "kg/ha"), ("bags/ha", "kg/ha"), ("bu/ac", "t/ha"), ("kg", "lb/ac"), ("kg", "mg/kg")],
)
def test_no_conversion_takes_a_guess(given, wanted):
    assert conversion(given, wanted, "potatoes") is None
