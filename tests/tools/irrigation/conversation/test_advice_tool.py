from dataclasses import replace
from datetime import date, timedelta
from typing import get_args

import pytest

from prompts.catalogue import Catalogue
from state.field_memory import Area, FarmField, FieldMemory, Moisture, Rain
from state.records import Call
from state.settings import Settings
from state.store.files import Attachment
from tools.fields.arguments import Soil
from tools.irrigation import advice
from tools.irrigation.conversation.checks import check_crop, check_limits, check_officer_words
from tools.irrigation.conversation.conditions import WEATHER_FILES
from tools.irrigation.conversation.output import ADVISE, WateringQuestion
from tools.irrigation.conversation.tool import irrigation_advice
from tools.irrigation.figures import soils
from tools.irrigation.weather import source
from tools.language.lexicons import lexicons
from tools.registry import installed
from tools.spec import CannotAnswer, Request

TODAY = date(2026, 4, 20)
CATALOGUE = Catalogue(installed().message_folders)
MAIZE = FarmField(name="maize", crop="maize", sown_on=date(2026, 3, 1), soil="loam", irrigated_on=date(2026, 3, 28))
COTTON = MAIZE.model_copy(update={"name": "cotton", "crop": "cotton", "irrigated_on": TODAY - timedelta(1)})


def dry_weather(last=TODAY + timedelta(7)):
    days = (date(2026, 3, 1) + timedelta(n) for n in range((last - date(2026, 3, 1)).days + 1))
    return ("date,tmin_c,tmax_c,rain_mm\n" + "".join(f"{day},20,36,0\n" for day in days)).encode()


def farm(*fields, files=None, text="", settings=None, **memory):
    files = {"weather": dry_weather()} if files is None else files
    sample = next(iter(WEATHER_FILES.samples().values()))
    attached = [
        Attachment(name=f"{kind}.csv", sha256="", kind=kind, outline="", sample=content == sample)
        for kind, content in files.items()
    ]
    kept = FieldMemory(fields=list(fields), **{"district": "jaipur"} | memory)
    request = Request(text, "en", attached, lambda file: files[file.kind], today=TODAY, field_memory=kept)
    return replace(request, settings=settings) if settings else request


def ask(request, **arguments):
    return irrigation_advice(WateringQuestion(**arguments), request)


def worded(said, language="en"):
    return "\n".join(CATALOGUE.render(one, language) for one in said.statements)


def stopped(request, **arguments):
    with pytest.raises(CannotAnswer) as stop:
        ask(request, **arguments)
    return stop.value


def maize(**changes):
    return MAIZE.model_copy(update=changes)


def test_a_dry_field_gets_yes_first_with_hours_and_a_cost():
    output = ask(farm(maize(area_ha=0.5), pump_l_per_s=10))
    depth_mm, lines = output.advice[0].depth_mm, worded(output).splitlines()
    assert lines[0] == "Yes. Maize: irrigate today (20 April)."
    assert output.advice[0].pump_hours == pytest.approx(depth_mm * 5000 / 10 / 3600, abs=0.25)
    assert lines[1].startswith(f"Give {depth_mm:g} mm: run your pump for {output.advice[0].pump_hours:g} hours")
    assert "Weather: weather.csv." in lines
    assert "flood irrigation (my assumption)" in lines[-1]
    assert (output.cost.per_ha, output.cost.currency) == (depth_mm * 30, "INR")
    assert output.charts[0].series[0].y[-1] == output.advice[0].depletion_mm
    for language in lexicons():
        assert f"{depth_mm:g}" in worded(output, language)


def test_a_bigha_of_unknown_size_gets_millimetres_and_no_hours():
    output = ask(farm(maize(area_as_said=Area(value=3, unit="bigha")), pump_l_per_s=10, region="uttar_pradesh"))
    assert output.advice[0].depth_mm
    assert output.advice[0].pump_hours is None
    assert "litres an acre" in worded(output)
    assert "more than one bigha" in worded(output)


def test_only_what_is_missing_is_asked_in_one_question():
    stop = stopped(farm(maize(soil="", irrigated_on=None)))
    assert (stop.asks_for, len(stop.statements)) == ("irrigated, soil", 1)
    assert ask(farm(maize(irrigated_on=None, unirrigated=True))).plots[0].irrigated_on is None
    service = Settings.model_construct(weather="open-meteo")
    assert stopped(farm(MAIZE, files={}, settings=service, district="")).asks_for == "place"


def test_each_field_is_answered_the_driest_first_or_only_the_one_named():
    request = farm(COTTON, MAIZE, FarmField(name="wheat", crop="wheat"))
    output = ask(request)
    assert [(plot.crop, one.action) for plot, one in zip(output.plots, output.advice, strict=True)] == [
        ("maize", "irrigate"),
        ("cotton", "not_needed"),
    ]
    assert "Wheat: to tell whether" in worded(output)
    assert [plot.crop for plot in ask(request, fields=["kapas"]).plots] == ["cotton"]


def test_a_crop_without_figures_is_declined_by_name():
    stop = stopped(farm(MAIZE), fields=["pomegranate"])
    assert [one.kind for one in stop.statements] == ["answer"]
    assert "no water figures for pomegranate" in worded(stop)


@pytest.mark.parametrize(
    ("day", "expected", "told_on", "action"),
    [(1, True, 0, "wait_for_rain"), (-1, False, 0, "not_needed"), (-1, True, -2, "irrigate")],
)
def test_the_farmers_rain_overrides_the_file_but_an_old_forecast_does_not(day, expected, told_on, action):
    rain = Rain(day=TODAY + timedelta(day), rain_mm=150, expected=expected, told_on=TODAY + timedelta(told_on))
    output = ask(farm(MAIZE, files={"weather": dry_weather(TODAY)}, rains=[rain]))
    assert output.advice[0].action == action
    assert ("your own word" in worded(output)) == (action != "irrigate")
    assert ask(farm(MAIZE, files={"weather": dry_weather(TODAY)})).advice[0].action == "irrigate"


def test_a_reading_restarts_the_balance_while_it_is_fresh():
    fresh, old = (maize(moisture=Moisture(taken_on=TODAY - timedelta(days), percent=24)) for days in (0, 5))
    assert "reading of 24% on 20 April" in worded(output := ask(farm(fresh)))
    assert output.advice[0].action == "not_needed"
    assert "too old" in worded(output := ask(farm(old)))
    assert output.advice[0].action == "irrigate"


def test_a_sensor_file_is_used_unless_it_is_of_several_farms():
    def logged(*farmers):
        rows = (f"{one},2026-04-{17 + n} 05:00,{0.26 - n / 200}\n" for one in farmers for n in range(4))
        return {"weather": dry_weather(), "sensors": ("farmer_id,timestamp,soil_moisture\n" + "".join(rows)).encode()}

    assert ask(farm(MAIZE, files=logged("a"))).advice[0].from_sensor
    assert "did not use it" in worded(ask(farm(MAIZE, files=logged("a", "b"))))


def test_a_file_that_ends_early_names_the_missing_days_and_serves_an_earlier_date():
    request = farm(maize(irrigated_on=date(2026, 3, 10)), files={"weather": dry_weather(date(2026, 3, 31))})
    assert "lacks these days: 1 April 2026 to 20 April 2026" in worded(stopped(request))
    assert "on 30 March 2026" in worded(ask(request, as_of={"day": 30, "month": "march"}))
    assert "not for 22 April" in worded(ask(farm(MAIZE), as_of={"day": 22, "month": "april"}))
    assert stopped(request, as_of={"day": 31, "month": "february"}).asks_for == "as_of"


def test_without_weather_it_says_what_to_attach_and_a_sample_says_that_it_is_one():
    assert "HEADLAND_WEATHER" in worded(stopped(farm(MAIZE, files={})))
    sample = next(iter(WEATHER_FILES.samples().values()))
    assert "synthetic" in worded(ask(farm(MAIZE, files={"weather": sample}, district="")))


def test_the_checks_catch_a_wrong_amount_a_wrong_crop_and_an_officers_slip():
    request = farm(MAIZE, COTTON)
    result = ask(request, fields=["maize"]).as_result("r1", Call(tool=ADVISE))

    def codes(check, text):
        return [one.code for one in check(replace(request, text=text, results=[result]))]

    assert codes(check_crop, "water my cotton?") == ["wrong_crop"]
    assert codes(check_crop, "makka me pani du?") == codes(check_crop, "my neighbour watered his cotton, and I?") == []
    assert codes(check_officer_words, "Give 600 mm.") == ["irrigation_amount"]
    assert codes(check_officer_words, "Give 60 mm.") == codes(check_limits, "") == []
    result.data["advice"][0]["depth_mm"] = 600
    assert codes(check_limits, "") == ["irrigation_depth"]


def test_every_code_has_a_message_and_every_soil_can_be_told():
    keys = {f"irrigation.caution.{code}" for code in advice.CAUTIONS}
    keys |= {f"irrigation.refused.{code}" for code in (*advice.REFUSALS, *source.REFUSALS) if code != "unknown_soil"}
    assert keys <= CATALOGUE.messages("en").keys()
    assert set(get_args(Soil)) == set(soils())


def test_an_older_weather_file_gives_the_days_that_the_newest_does_not_reach():
    header, *days = dry_weather().splitlines(keepends=True)
    # Where they overlap, the older one tells of a flood.
    contents = {"april.csv": days[35:], "march.csv": [*days[:35], days[45].replace(b",0\n", b",200\n")]}
    files = [Attachment(name=name, sha256="", kind="weather", outline="", sample=False) for name in contents]
    request = replace(farm(MAIZE), files=files, read=lambda file: b"".join([header, *contents[file.name]]))
    assert ask(request).advice == ask(farm(MAIZE)).advice
