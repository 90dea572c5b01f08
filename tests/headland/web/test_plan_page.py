"""The fertilizer plan's page in Chromium."""

import json
import re

from playwright.sync_api import expect

from tests.tools.fertilizer.documents.dossiers import square

NAME = "<b>De Es</b>"


def parcels():
    fields = [("Huiskavel", "blijvend grasland"), (NAME, "snijmais")]
    features = [
        {"type": "Feature", "geometry": square(place), "properties": {"Nr": place + 1, "Naam": name, "Gewas": crop}}
        for place, (name, crop) in enumerate(fields)
    ]
    content = json.dumps({"type": "FeatureCollection", "features": features}).encode()
    return {"name": "percelen.geojson", "mimeType": "application/json", "buffer": content}


def test_from_a_parcel_file_to_an_edited_plan_that_waits_for_approval(visit):
    page = visit("plan", language="nl")
    page.locator("input[type=file]").set_input_files(parcels())
    page.get_by_role("button", name="Maak het plan").click()
    page.get_by_role("button", name="klei", exact=True).click()
    expect(page.get_by_text("U: klei")).to_be_visible()
    page.get_by_label("Uw antwoord").fill("2027")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Dit plan voldoet")).to_be_visible()
    expect(page.get_by_text("Voorlopige regels")).to_be_visible()

    page.get_by_label("Een wens").fill("geen ureum, en houd de buren blij")
    page.keyboard.press("Enter")
    expect(page.locator("fieldset .notice")).to_contain_text("houd de buren blij")
    page.get_by_role("button", name="Laat de wens vervallen").click()
    expect(page.get_by_text("Er gelden geen wensen.")).to_be_visible()
    page.get_by_role("switch", name="Geen Renure").press("Space")
    expect(page.get_by_label("Te tonen concept")).to_have_value("4")
    expect(page.get_by_role("switch", name="Geen Renure", checked=True)).to_be_focused()

    page.get_by_role("tab", name="Kalender").click()
    page.locator(".days button").first.click()
    expect(page.locator(".job[open]").first).to_contain_text("kg/ha")
    page.get_by_role("tab", name="Kalender").press("End")
    expect(page.get_by_role("cell", name="Totaal")).to_be_visible()
    page.keyboard.press("ArrowLeft")
    page.get_by_role("button", name="1 (Huiskavel)").last.click()
    page.get_by_role("listbox", name="Kaart").press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name=NAME, expanded=True)).to_be_focused()

    rate, keep = page.locator(".selected").get_by_label("KAS").first, page.get_by_role("button", name="Bewaar")
    rate.fill("9000")
    expect(page.locator(".trial")).to_contain_text("boven de gebruiksnorm")
    expect(keep).to_be_disabled()
    rate.fill("87,5")
    keep.click()
    expect(page.get_by_label("Te tonen concept")).to_have_value("5")
    expect(page.locator(".changes .in")).to_contain_text("87,5 kg/ha KAS")

    with page.expect_download() as download:
        page.get_by_role("link", name="Downloaden: Spreadsheet").click()
    assert re.fullmatch(r"bemestingsplan-2027-p-\w+\.xlsx", download.value.suggested_filename)
    page.get_by_role("button", name="Accepteren").click()
    expect(page.get_by_role("link", name="Beslis")).to_have_attribute("href", re.compile("#/inbox/ap-"))
    page.get_by_label("Te tonen concept").select_option("2")
    expect(page.get_by_role("switch", name="Geen Renure", checked=False)).to_be_disabled()
    expect(page.locator("input.rate")).to_have_count(0)
