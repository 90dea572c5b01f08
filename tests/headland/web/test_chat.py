import json
import threading

import pytest

from evals.loopback import wire
from evals.loopback.diligent import diligent
from evals.loopback.posthog import KEY, LoopbackPostHog
from evals.loopback.wire import Completion
from headland.web.assets import FOLDER, console_words
from tests.synthetic import BARLEY, COSTLY, trial_csv
from tools.knowledge.library import add_uploads

UNCHECKED = "Qwertyuiop"


class Chat:
    def __init__(self, site, role="advisor", name=None, samples=True):
        self.client = site.client(role, name)
        self.id = self.client.post("conversations").json()["id"]
        self.path = f"conversations/{self.id}"
        if samples:
            self.client.post(f"{self.path}/samples").raise_for_status()

    def get(self, rest=""):
        return self.client.get(self.path + rest).raise_for_status().json()

    def lines(self, text):
        response = self.client.post(f"{self.path}/streamed-turns", json={"text": text}).raise_for_status()
        return [json.loads(line) for line in response.iter_lines()]

    def say(self, text):
        return self.client.post(f"{self.path}/turns", json={"text": text}).raise_for_status().json()


@pytest.fixture
def model_site(open_site, provider):
    return lambda model="bedrock", **more: open_site(
        **{"model": model, "model_url": provider.url, "fallback": False, "model_backoff_s": 0} | more
    )


def test_the_first_visits_questions_are_answered_in_each_language(site):
    for language in ("en", "nl", "hi"):
        words = console_words(language)
        for job in ("yield_what_if", "fertilizer_plan", "irrigation", "research"):
            chat = Chat(site, "farmer", f"{language}-{job}", samples=job != "research")
            turn = chat.say(words[f"chat.example.{job}"])
            reply, spoken = turn["reply"], words.get(f"chat.example.{job}.lang", language)
            assert (reply["job"], reply["status"], reply["language"]) == (job, "answered", spoken)
            assert turn["language"] == spoken
            assert "".join(span["text"] for span in reply["spans"]) == reply["answer"]
            assert reply[{"research": "citations", "fertilizer_plan": "records"}.get(job, "charts")]
            assert not reply["partial"]


def test_the_page_has_words_for_every_tool_job_and_kind_of_file(site):
    registry = site.runner.services.registry
    kinds = {f"chat.kind.{kind.name}" for job in registry.all_jobs for kind in job.file_kinds}
    needed = kinds | {f"chat.tool.{one}" for one in registry.tools} | {f"chat.job.{one}" for one in registry.jobs}
    for path in FOLDER.glob("chat/words/*.yaml"):
        assert needed - set(console_words(path.stem)) == set()


@pytest.mark.parametrize("model", ["bedrock", "gemini"])
def test_a_streamed_conversation_with_a_model(model_site, provider, model):
    chat = Chat(model_site(model))
    *steps, last = chat.lines("What happens to yield if soil pH goes from 5.2 to 6.5?")
    assert [step["node"] for step in steps] == ["planner", "executor", "writer", "validator"]
    *steps, last = chat.lines(last["turn"]["reply"]["choices"][1]["text"])
    assert [step["tool"] for step in steps if step["tool"]] == ["scout_trial", "yield_what_if"]
    barley, potatoes = last["turn"], chat.lines("and for potatoes?")[-1]["turn"]
    assert "yield of potatoes" in potatoes["reply"]["answer"]
    assert "builtin" not in potatoes["reply"]["served_by"].values()
    assert {request.provider for request in provider.requests} == {model}

    # An earlier turn's numbers still open.
    reply = barley["reply"]
    assert "".join(span["text"] for span in reply["spans"]) == reply["answer"]
    for span in filter(lambda span: span["fact"], reply["spans"]):
        source = chat.get(f"/turns/{barley['id']}/facts/{span['fact']}")
        assert span["text"] in source["statement"]
        assert abs(source["fact"]["value"] - float(span["text"].split()[0])) < 0.01
        assert source["files"] == [{"name": "synthetic-trials.csv", "sample": True}]
        assert source["calls"][0]["arguments"]["crop"] == "spring barley"
    page = chat.get("/turns?limit=2")
    assert ([turn["id"] for turn in page["items"]], page["total"]) == ([potatoes["id"], barley["id"]], 3)


def test_no_route_shows_what_no_check_has_passed(model_site, misbehave):
    def planning(request):
        plan = diligent(request).content
        steps = [step | {"goal": f"{step['goal']} {UNCHECKED}"} for step in plan["steps"]]
        return Completion(plan | {"reasoning": UNCHECKED, "steps": steps})

    site = model_site()
    fault = {"check": "agrees_with_statements", "blame": "wording", "detail": UNCHECKED}
    misbehave("writer", lambda _: Completion({"reasoning": UNCHECKED, "text": f"{UNCHECKED}: give 999 kg."}), times=1)
    misbehave("judge", lambda _: Completion({"reasoning": UNCHECKED, "faults": [fault]}), times=1)
    advisor = Chat(site)
    lines = advisor.lines(BARLEY)
    turn = lines[-1]["turn"]
    trace = advisor.get(f"/turns/{turn['id']}/trace")
    events = [event for step in trace["steps"] for event in step["events"]]
    verdicts = [(event["outcome"], event["findings"]) for event in events if event["kind"] == "verdict"]
    assert [outcome for outcome, _ in verdicts] == ["rewrite", "rewrite", "passed"]
    assert "unbacked_quantity" in verdicts[0][1]
    assert [event["arguments"]["dataset"] for event in events if event.get("tool") == "yield_what_if"] == ["r1"]
    assert trace["budget"]["tool_calls"] == 2
    assert trace["tokens"] == trace["budget"]["tokens"] > 0
    assert UNCHECKED in str(site.store.history.steps(turn["id"]))
    assert UNCHECKED not in json.dumps([lines, trace, advisor.get(), advisor.get("/turns")])

    # A farmer sees no goal, argument or query either, nor an answer that waits.
    misbehave("planner", planning)
    farmer = Chat(site, "farmer")
    seen = []
    for question in (COSTLY, "How do I control stem borer in paddy?", BARLEY):
        turn = farmer.say(question)
        facts = [f"facts/{fact['id']}" for fact in turn["reply"]["facts"][:1]]
        seen += [turn, *(farmer.get(f"/turns/{turn['id']}/{rest}") for rest in ("trace", *facts))]
    assert [call["arguments"] for call in seen[-1]["calls"]] == [{}, {}]
    shown = json.dumps([*seen, farmer.get()], ensure_ascii=False)
    assert '"kind": "search"' in shown
    _opening, held_answer, *_ = site.store.approvals.pending(farmer.id)[0].content.text.splitlines()
    assert "potatoes" in held_answer
    assert [text for text in (UNCHECKED, held_answer) if text in shown] == []


def test_a_citation_opens_to_its_passage_but_a_farmer_gets_no_unchecked_dose(site):
    guide = b"# Okra\n\nOkra seed is soaked for 24 hours before sowing. Spray okra with 900 ml endosulfan per acre."
    list(add_uploads(site.store, [("okra.md", guide)]))
    opened = {}
    for role in ("advisor", "farmer"):
        chat = Chat(site, role, samples=False)
        turn = chat.say("How long is okra seed soaked before sowing?")
        opened[role] = chat.get(f"/turns/{turn['id']}/citations/0")
        assert (opened[role]["file"], opened[role]["quote"]) == ("okra.md", turn["reply"]["citations"][0]["quote"])
        assert chat.client.get(f"{chat.path}/turns/{turn['id']}/citations/9").status_code == 404
    assert (opened["advisor"]["extent"], opened["farmer"]["extent"]) == ("whole", "withheld")
    assert "endosulfan" in opened["advisor"]["after"]
    assert "endosulfan" not in json.dumps([opened["farmer"], turn])


def test_a_conversation_is_its_owners_alone_and_bad_input_is_refused(site):
    chat = Chat(site, "farmer", samples=False)
    assert chat.client.get("conversations").json() == {"items": [], "total": 0}
    files = [("files", ("trial.csv", trial_csv())), ("files", ("notes.pdf", b"%PDF-1.4"))]
    assert "notes.pdf" in chat.client.post(f"{chat.path}/files", files=files).json()["error"]
    assert chat.get()["files"] == []
    chat.client.post(f"{chat.path}/files", files=files[:1])
    turn = chat.say("What happens to yield if nitrogen goes from 50 to 100?")
    assert [one["title"] for one in chat.client.get("conversations?file_kind=trial_table").json()["items"]] == [
        turn["text"]
    ]
    for text in ("", " \n", "\0", "a" * 8001, "\ud800"):
        sent = {"content": json.dumps({"text": text}), "headers": {"Content-Type": "application/json"}}
        assert chat.client.post(f"{chat.path}/streamed-turns", **sent).status_code == 422
    assert chat.get("/turns")["total"] == 1

    other = Chat(site, "administrator", samples=False)
    of_turn = [f"/turns/{turn['id']}{rest}" for rest in ("", "/trace", f"/facts/{turn['reply']['facts'][0]['id']}")]
    for rest in of_turn:
        assert chat.get(rest)
        assert other.client.get(other.path + rest).status_code == 404
    assert {other.client.get(chat.path + rest).status_code for rest in ("", "/turns", *of_turn)} == {404}
    assert other.client.post(f"{chat.path}/turns", json={"text": "hello"}).status_code == 404
    assert other.client.put(f"{chat.path}{of_turn[0]}/feedback", json={"helpful": True}).status_code == 404
    assert other.client.get("conversations").json()["total"] == 0


def test_a_busy_conversation_refuses_a_second_message_and_a_failure_is_a_reply(model_site, misbehave):
    asked, go_on = threading.Event(), threading.Event()

    def failing(request):
        asked.set()
        go_on.wait(60)
        return wire.error(request, 403, "denied")

    misbehave("planner", failing)
    chat = Chat(model_site(), samples=False)
    (first := threading.Thread(target=chat.say, args=(BARLEY,))).start()
    assert asked.wait(60)
    state, second = chat.get(), chat.client.post(f"{chat.path}/streamed-turns", json={"text": "hello"})
    go_on.set()
    first.join()
    assert (state["busy"], state["running"]["text"], second.status_code) == (True, BARLEY, 409)
    assert [turn["reply"]["status"] for turn in chat.get("/turns")["items"]] == ["failed"]
    assert not chat.get()["busy"]


def test_thumbs_are_stored_and_sent_to_analytics(open_site):
    with LoopbackPostHog() as posthog:
        site = open_site(posthog_key=KEY, posthog_url=posthog.url)
        chat = Chat(site, samples=False)
        turn = f"/turns/{chat.say('hello')['id']}"
        comment = "Too vague. Ring me on 98765 43210"
        for opinion in ({"helpful": True}, {"helpful": False, "comment": comment}):
            chat.client.put(f"{chat.path}{turn}/feedback", json=opinion).raise_for_status()
        assert chat.client.put(f"{chat.path}{turn}/feedback", json={"helpful": "maybe"}).status_code == 422
        site.runner.usage.close()
    stored = chat.get(turn)["feedback"]
    assert (stored["helpful"], stored["comment"]) == (False, comment)
    sent = [event["properties"] for event in posthog.events if event["event"] == "feedback"]
    assert [(one["helpful"], bool(one["comment"])) for one in sent] == [(True, False), (False, True)]
    assert "98765" not in json.dumps(posthog.events)
