import re
import threading

import pytest
from playwright.sync_api import expect

from evals.loopback import wire
from evals.loopback.diligent import diligent
from evals.loopback.wire import Completion
from state.graph_state import Context
from state.records import Decision
from tests.headland.web.conftest import PHONE
from tests.synthetic import BARLEY, trial_csv

# Neither is a whole tag, so cleaning leaves them; a page that parsed markup would still make elements of them.
MARKUP = "&lt;b&gt; <img src=x onerror=alert(1) "
DROP = """(zone, [name, content]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([content], name));
  zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def say(page, text):
    """Returns the reply."""
    before = page.locator(".reply").count()
    page.locator("textarea").fill(text)
    expect(page.locator(".composer-box > button")).to_be_enabled()
    page.locator("textarea").press("Enter")
    expect(page.locator(".reply")).to_have_count(before + 1)
    return page.locator(".reply").nth(before)


def test_an_advisors_first_visit(visit, site):
    page = visit("chat")
    page.get_by_role("button", name="Yield what-if").click()
    reply = page.locator(".reply").first
    expect(reply.locator("figure.chart")).to_be_visible()
    conversation = page.url.rpartition("/")[2]
    turn = site.store.history.turns(conversation)[0]
    assert reply.locator(".answer-text").inner_text().split() == turn.reply.answer.split()
    expect(page.locator(".announcer [lang=en]")).to_have_text(turn.reply.answer)
    expect(reply.get_by_role("link", name="Explore the yield")).to_have_attribute("href", f"#/yield/{conversation}")

    reply.locator(".fact").first.focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("dialog mark")).to_have_text(re.compile(r"^\+1\.\d\d t/ha$"))
    expect(page.locator("dialog")).to_contain_text("synthetic-trials.csv")
    page.keyboard.press("Escape")
    expect(reply.locator(".fact").nth(2)).to_be_focused()
    reply.get_by_role("button", name="How this was made").click()
    expect(page.locator("dialog")).to_contain_text(re.compile(r"2 of 16.*scout_trial.*Passed"))
    page.keyboard.press("Escape")
    reply.get_by_role("button", name="This did not help").click()
    page.get_by_label("What was wrong").fill("Too long")
    page.keyboard.press("Enter")
    expect(reply).to_contain_text("Thank you.")
    assert site.store.feedback.by_turn([turn.id])[turn.id].comment == "Too long"

    box = page.locator("textarea")
    box.fill("गेहूं")
    box.press("Shift+Enter")
    box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(box).to_have_value("गेहूं\n")
    cited = say(page, "गेहूं में सिंचाई किन अवस्थाओं पर करनी चाहिए?")
    expect(page.locator(".said [lang=hi], .answer-text[lang=hi]")).to_have_count(2)
    cited.locator(".citation").first.click()
    expect(page.locator("dialog mark")).to_contain_text("crown root initiation")
    page.keyboard.press("Escape")

    link = say(page, "Make a fertilizer plan").get_by_role("link", name="Open the plan")
    expect(link).to_have_attribute("href", re.compile(rf"#/plan/p-\w+\?conversation={conversation}$"))
    say(page, "I accept this plan")
    (approval,) = site.store.approvals.pending()
    expect(page.get_by_role("link", name="Review and accept")).to_have_attribute("href", f"#/inbox/{approval.id}")
    site.runner.decide(Decision(approval_id=approval.id, action="approve"), "advisor")
    expect(page.locator(".is-decision a")).to_have_attribute("href", re.compile("&version=1$"))
    expect(page.locator(".waiting")).to_have_count(0)
    link = say(page, "Start an irrigation campaign for the roster").get_by_role("link")
    expect(link).to_have_attribute("href", f"#/campaigns/{site.store.campaigns.all()[0].name}")

    page.get_by_role("link", name="New conversation").click()
    page.get_by_role("button", name="Should I irrigate").click()
    expect(box).to_have_value(re.compile("^Should I irrigate"))
    site.runner.ask(conversation, BARLEY, Context(user="advisor", max_tool_calls=1))
    site.store.history.start_turn("cut-off", conversation, "message", "advisor", "and for oats?")
    page.get_by_role("link", name="What happens to spring barley").click()
    expect(page.locator(".reply")).to_have_count(7)
    expect(page.locator(".reply").last).to_contain_text("Partial answer")
    expect(page.locator(".turn .notice")).to_contain_text("cut off")
    expect(page.get_by_role("button", name="This did not help", pressed=True)).to_have_count(1)
    page.context.set_offline(True)
    page.get_by_role("button", name="Send again").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(box).to_have_value("and for oats?")


class TestWithAModel:
    @pytest.fixture
    def site(self, open_site, provider):
        return open_site(model="bedrock", model_url=provider.url, fallback=False, model_backoff_s=0)

    def test_a_farmer_on_a_phone(self, visit, site, misbehave):
        page = visit("chat?ask=hello", "farmer", viewport=PHONE)
        expect(page.locator("textarea")).to_have_value("hello")
        page.locator(".composer input").set_input_files({"name": "a.pdf", "mimeType": "", "buffer": b"%PDF-1.4"})
        expect(page.get_by_role("alert")).to_contain_text("a.pdf is a PDF")
        page.locator(".chat-open").evaluate(DROP, [f"{MARKUP}.csv", trial_csv()])
        expect(page.locator(".file-chip")).to_contain_text(MARKUP)

        go_on = threading.Event()

        def slow_and_odd(request):
            go_on.wait(60)
            draft = diligent(request).content
            return Completion(draft | {"text": f"&lt;b&gt; &amp; this is the answer.\n{draft['text']}"})

        misbehave("writer", slow_and_odd, times=1)
        question = f"What is the yield if nitrogen goes from 50 to 100? {MARKUP}"
        page.locator("textarea").fill(question)
        page.keyboard.press("Enter")
        for _ in ("as it streams", "after a reload"):
            expect(page.locator(".steps [aria-current]")).to_have_text("Writing the answer")
            expect(page.locator(".steps")).to_contain_text("Estimating the yield")
            expect(page.locator(".said p")).to_have_text([question])
            page.reload()
        go_on.set()
        expect(page.locator(".answer-text")).to_contain_text("&lt;b&gt; &amp; this is the answer.")
        expect(page.locator(".answer-text")).to_contain_text(MARKUP)
        expect(page.locator(".steps, main img, main b")).to_have_count(0)

        misbehave("planner", lambda request: wire.error(request, 403, MARKUP), times=1)
        failed = say(page, "How deep should saffron corms be planted?")
        expect(failed.locator(".badge").first).to_have_text("Failed")
        page.get_by_role("button", name="Send again").click()
        expect(page.locator(".reply").nth(2).locator(".badge")).to_have_text("Not answered")
        page.get_by_role("button", name="ask an officer").click()
        expect(page.locator(".waiting")).to_contain_text("Waiting for a field officer")
        expect(page.locator(".waiting a, .choice")).to_have_count(0)
        (approval,) = site.store.approvals.pending()
        site.runner.decide(Decision(approval_id=approval.id, action="edit", text="Plant them 12 cm deep."), "officer")
        page.locator(".is-decision .fact").click()
        expect(page.locator("dialog")).to_contain_text("Written by a field officer")
        expect(page.locator("main img, main b")).to_have_count(0)
        assert page.locator(".chat-scroll").evaluate("one => one.scrollWidth <= one.clientWidth")
