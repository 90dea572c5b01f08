from playwright.sync_api import expect

from headland.worker import Worker
from tests.campaigns import farmer
from tests.headland.web.desks import cut_off, files


def test_a_roster_goes_from_its_upload_to_a_settled_send(site, visit):
    worker, page = Worker(site.runner, print, sends_unasked=False), visit("campaigns", "officer")
    page.get_by_role("link", name="New campaign").click()
    given = files(farmer(1), farmer(2), farmer(3, district="Nashik"), farmer(4, phone="12"))
    for part, (name, content) in given.items():
        page.locator(f"[name={part}]").set_input_files({"name": name, "mimeType": "text/csv", "buffer": content})
    page.get_by_role("button", name="Check the roster").click()
    page.get_by_text("Unusable phone number").click()
    expect(page.get_by_text("Row 5 · F0004")).to_be_visible()
    page.get_by_label("Name").fill("rabi 1")
    page.get_by_role("button", name="Prepare advice for 3 rows").click()
    expect(page.get_by_role("heading", name="Queued")).to_be_visible()
    expect(page.get_by_text("No worker is running")).to_be_visible()

    worker.run_once()
    page.get_by_role("button", name="Nashik", exact=True).click()
    expect(page.locator(".campaigns-rows > li")).to_have_count(1)
    expect(page.locator(".campaigns-rows .review-message")).to_contain_text("पानी दें")
    page.get_by_role("link", name="Open the review").click()
    expect(page.locator(".inbox-bar button")).to_have_text(["Reject", "Approve"])
    page.get_by_role("button", name="Approve").click()
    page.get_by_role("dialog").get_by_role("button", name="Approve").click()
    expect(page.get_by_text("Approved by officer")).to_be_visible()

    [in_doubt] = cut_off(site, "rabi 1", 1)
    page.get_by_role("link", name="Open the campaign").click()
    page.get_by_role("button", name="Send 2 messages").click()
    expect(page.get_by_role("dialog")).to_contain_text("Messages to send: 2. The outbox is local")
    page.get_by_role("dialog").get_by_role("button", name="Send 2 messages").click()
    expect(page.get_by_text("officer released it for sending")).to_be_visible()
    worker.run_once()

    page.locator(".campaigns-doubts").get_by_role("checkbox").check()
    page.get_by_role("button", name="Settle the chosen ones").click()
    expect(page.get_by_role("dialog")).to_contain_text("the farmer gets it twice")
    page.get_by_label("Give it up").check()
    page.get_by_role("button", name="Settle", exact=True).click()
    expect(page.locator(".review-tiles").last.locator("div")).to_have_text(["Sent2", "Failed1"])
    assert [one.id for one in site.store.outbox.all("failed")] == [in_doubt]
    with page.expect_download() as download:
        page.get_by_role("link", name="Report (Excel)").click()
    assert download.value.suggested_filename == "rabi 1.xlsx"
