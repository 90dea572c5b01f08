import pytest

from tests.tools.irrigation.plots import TODAY, day, plot
from tools.irrigation.limits import check_advice, check_officer_amounts
from tools.irrigation.records import Advice

SOUND = Advice(
    action="irrigate", day=TODAY, days_after_sowing=70, act_on=TODAY, depth_mm=60, volume_m3=300, pump_hours=8.3
)
NOTHING = {"depth_mm": None, "volume_m3": None, "pump_hours": None, "act_on": day(2)}


@pytest.mark.parametrize(
    ("field", "changes", "codes"),
    [
        ({}, {}, ""),
        ({}, {"depth_mm": 600, "volume_m3": 3000, "pump_hours": 83.5}, "depth"),
        ({}, {"depth_mm": 6, "volume_m3": 30, "pump_hours": 0.8}, "depth"),
        ({"method": "drip"}, {}, "depth"),
        ({"crop": "garlic", "soil": "sand"}, {}, "depth"),
        ({}, {"volume_m3": 310}, "volume"),
        ({}, {"pump_hours": 9}, "hours"),
        ({}, {"pump_hours": None}, "hours"),
        ({"area_ha": None}, {}, "volume hours"),
        ({}, {"depth_mm": None}, "amount"),
        ({}, {"action": "not_needed", "act_on": day(2)}, "amount"),
        ({}, {"action": "soon"}, "date"),
        ({}, {"action": "soon", "act_on": day(20)}, "date"),
        ({}, {"act_on": day(-1)}, "date"),
        ({"age": 50}, {}, "date"),
        ({}, {"action": "wait_for_rain", **NOTHING}, "rain"),
        ({"watered": 1}, {}, "repeated"),
        ({"crop": "chickpea"}, {}, "stage"),
        ({"age": 130}, {"days_after_sowing": 130}, "stage"),
        ({"crop": "mango"}, {}, "unchecked"),
    ],
)
def test_each_limit_holds(field, changes, codes):
    findings = check_advice(plot(**field), SOUND.model_copy(update=changes))
    assert [finding.code for finding in findings] == [f"irrigation_{code}" for code in codes.split()]
    assert all(finding.hard for finding in findings)


@pytest.mark.parametrize(
    ("text", "language", "too_much"),
    [
        ("Give 70 mm, about 3 inches, or run the pump for 10 hours within 48 hours.", "en", []),
        ("Give 600mm today, and 50 kg of urea.", "en", ["600 mm"]),
        ("Give 60 cm, or twelve inches, or 2 feet.", "en", ["60 cm", "12 inch", "2 foot"]),
        ("Pump 3000 m³ in 80 hrs", "en", ["3000 m3", "80 hours"]),
        ("Give 60-600 mm", "en", ["600 mm"]),
        ("Geef 1.500 mm", "nl", ["1500 mm"]),
        ("आज ६०० मिलीमीटर पानी दें", "hi", ["600 mm"]),
        ("आज ६० मिमी पानी दें, पंप आठ घंटे चलाएँ। 48 घंटे बाद फिर देखें।", "hi", []),
        ("pump 90 ghante chalayen", "hi-Latn", ["90 hours"]),
        ("२० इंच पाणी द्या", "mr", ["20 inch"]),
        ("600 మిల్లీమీటర్ల నీరు", "te", ["600 mm"]),
        ("90 மணி நேரம்", "ta", ["90 hours"]),
        ("60 ಸೆಂ.ಮೀ", "kn", ["60 cm"]),
        ("੬੦੦ ਮਿਲੀਮੀਟਰ", "pa", ["600 mm"]),
    ],
)
def test_an_officers_amounts(text, language, too_much):
    assert [finding.actual for finding in check_officer_amounts(text, language, plot(), SOUND)] == too_much


def test_an_officer_may_repeat_the_forecast_but_not_advise_it():
    advice = SOUND.model_copy(update={"rain_mm": 180})
    assert check_officer_amounts("Wait: 180 mm of rain is coming.", "en", plot(), advice) == []
    assert check_officer_amounts("Give 190 mm.", "en", plot(), advice)
