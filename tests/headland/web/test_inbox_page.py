from playwright.sync_api import expect

from state.records import Decision
from tests.headland.web.conftest import PHONE
from tests.headland.web.desks import failed_draft, held


def test_an_officer_edits_one_request_and_approves_others_on_a_phone(site, visit):
    asked = "I want to talk to a field officer about <b>my</b> wheat"
    costly, first, second = held(site, "a"), held(site, "b", asked), held(site, "c", asked, user="neighbour")
    failed = failed_draft(site, first)
    page = visit("inbox", "officer", viewport=PHONE)
    expect(page.locator(".count")).to_have_text("4")
    page.get_by_role("link").filter(has_text="300 EUR per ha").click()
    expect(page.locator(".inbox-draft")).to_have_text(site.store.approvals.get(costly).content.text)

    page.get_by_role("button", name="Edit").click()
    page.get_by_label("Your reply").fill("Apply 900 kg N/ha.")
    page.get_by_role("button", name="Check and send").click()
    expect(page.get_by_role("alert")).to_contain_text("A rate outside the tested range")
    expect(page.get_by_label("Your reply")).to_have_value("Apply 900 kg N/ha.")
    assert site.store.approvals.get(costly).status == "pending"
    page.get_by_label("Your reply").fill("Apply 150 kg N/ha.")
    page.get_by_role("button", name="Check and send").click()
    expect(page.get_by_text("Edited by officer")).to_be_visible()
    expect(page.locator(".count")).to_have_text("3")

    page.get_by_role("link", name="Back to what waits").click()
    page.get_by_label("Choose all on this page").check()
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("dialog")).to_contain_text("One failed its checks")
    site.runner.decide(Decision(approval_id=first, action="reject"), "colleague")
    page.get_by_role("dialog").get_by_role("button", name="Approve").click()
    expect(page.get_by_role("alert")).to_contain_text("already rejected by colleague")
    expect(page.locator(".inbox-list > li")).to_have_count(1)
    assert [site.store.approvals.get(one).status for one in (second, failed)] == ["approved", "pending"]

    page.locator(".inbox-list a").click()
    expect(page.get_by_role("heading", name="The draft that failed")).to_be_visible()
    expect(page.locator(".inbox-bar button")).to_have_text(["Reject", "Edit"])
    page.goto("/#/inbox?log")
    expect(page.locator(".inbox-log .badge")).to_have_text(["Approved", "Rejected", "Edited", "Edit refused"])
