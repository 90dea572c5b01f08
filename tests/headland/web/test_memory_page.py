import json

from playwright.sync_api import expect


def test_a_field_is_added_corrected_exported_and_erased(visit, site):
    page = visit("memory", "farmer", viewport={"width": 390, "height": 800})

    def click(name):
        page.get_by_role("button", name=name, exact=True).click()

    click("Add a field")
    page.get_by_label("Crop").fill("sarson")
    page.get_by_label("Area").fill("3")
    page.get_by_label("Unit").select_option("bigha")
    page.get_by_label("Method").select_option("drip")
    page.get_by_label("Reading").fill("90")
    click("Save")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was saved. I have not kept that sensor reading.")
    page.get_by_label("Reading").fill("")
    click("Save")
    expect(page.get_by_text("A bigha differs from place to place")).to_be_visible()

    click("Change farm details")
    page.get_by_label("District").fill("Patna")
    page.get_by_label("Irrigation pump's flow").fill("36")
    page.get_by_label("Unit of the flow").select_option("cubic_metres_per_hour")
    click("Save")
    expect(page.get_by_text("Irrigation pump: 10 litres a second")).to_be_visible()
    click("Change mustard")
    page.get_by_label("Method").select_option("")
    page.get_by_label("None since sowing").check()
    click("Save")
    expect(page.locator(".memory-fields li")).to_have_text(["3 bigha (0.76 ha)", "not irrigated since sowing"])
    click("Note rain")
    page.get_by_label("Rain (mm)").fill("12")
    click("Save")
    expect(page.get_by_text("Rain: 12 mm")).to_be_visible()

    with page.expect_download() as download:
        page.get_by_role("link", name="Export").click()
    assert json.loads(download.value.path().read_text())["memory"]["district"] == "patna"
    click("Erase everything")
    click("Cancel")
    click("Erase mustard")
    click("Erase")
    expect(page.locator(".memory-fields")).to_have_count(0)
    assert site.store.field_memory.get("farmer").district == "patna"
    click("Erase everything")
    click("Erase")
    expect(page.get_by_text("Nothing is kept yet")).to_be_visible()
