import pytest

from headland.web.assets import console_words
from tools.labels.loading.reader import read_reference

WHEAT = {"file": "synthetic-trials.csv", "crop": "winter wheat", "factor": "nitrogen (kg/ha)"}
SCENARIOS = ("pessimistic", "realistic", "optimistic")


class Trial:
    def __init__(self, client, table=None):
        self.client, self.route = client, f"/conversations/{client.post('/conversations').json()['id']}"
        files = {"files": ("own.csv", table)}
        (
            client.post(f"{self.route}/files", files=files) if table else client.post(f"{self.route}/samples")
        ).raise_for_status()

    def ask(self, what, **question):
        return self.client.post(f"{self.route}/trials/{what}", json=WHEAT | question).json()

    def chat(self, question, language="en", **slots):
        """In the words that the page offers."""
        text = console_words(language)[f"yield.ask.{question}"].format(subject=WHEAT["crop"], **WHEAT, **slots)
        return self.client.post(f"{self.route}/turns", json={"text": text}).json()["reply"]


def prices(paid):
    form = {"input_price": {"amount": paid, "per": "kg"}, "crop_price": {"amount": 200, "per": "t"}}
    said = {"currency": "EUR", "paid": paid, "paid_per": " per kg", "earned": 200, "earned_per": " per t"}
    return {name: price | {"currency": "EUR"} for name, price in form.items()}, said


def texts(answer):
    return [note["text"] for note in answer["notes"]]


@pytest.fixture
def trial(site):
    return Trial(site.client("farmer"))


def test_figures_and_warnings_are_the_conversations(trial):
    grid = trial.ask("what-if", present=60)
    assert [one["at"] for one in grid["estimates"]] == list(range(0, 241, 5))
    assert trial.client.get(f"{trial.route}/turns").json()["total"] == 0
    (between,) = trial.ask("what-if", at=[133], language="hi")["estimates"]
    assert between["level"]["text"] == trial.chat("level", "hi", at=133)["answer"].splitlines()[0]

    stop, reply = grid["estimates"][28], trial.chat("change", present=60, at=140)
    lines = [line for line in reply["answer"].splitlines() if line and "baseline" not in line]
    assert [stop["change"]["text"], stop["level"]["text"], *texts(grid)] == lines
    told = {fact["label"]: fact["value"] for fact in reply["facts"]}
    assert [stop["level"][name]["value"] for name in SCENARIOS] == [told[f"{name} yield at 140"] for name in SCENARIOS]
    assert [*grid["chart"]["series"], stop["markers"]] == reply["charts"][0]["series"]

    form, said = prices(1.1)
    best, reply = trial.ask("best-rate", **form), trial.chat("prices", **said)
    assert texts(best) == list(filter(None, reply["answer"].splitlines()))
    assert f"the best estimate is {best['optimum']['best']['value']:g} kg/ha" in reply["answer"]


def test_what_a_conversation_holds_for_an_officer_is_withheld(site, trial):
    nothing = {"status": "withheld", "notes": [], "chart": None, "optimum": None}
    form, said = prices(3)
    assert trial.ask("best-rate", **form) == nothing | {"objections": ["cost"]}
    assert trial.chat("prices", **said)["status"] == "awaiting_approval"

    caps = read_reference(
        "caps", "caps.csv", b"ingredient,max_per_ha,unit\nnitrogen,200,kg\n", site.store.reference.get
    )
    site.store.reference.put("caps", "caps.csv", caps.rows)
    assert trial.ask("best-rate")["optimum"]["best"]["value"] == 180
    another = f"/conversations/{trial.client.post('/conversations').json()['id']}/turns"
    trial.client.post(another, json={"text": "I applied 2 bags of urea per acre on wheat yesterday"})
    assert trial.ask("best-rate") == nothing | {"objections": ["above_cap"]}
    assert trial.chat("plateau")["status"] == "awaiting_approval"


def test_a_table_offers_what_it_can_answer_and_says_why_not_the_rest(site):
    rows = [f"maize,{rate},7,{rate / 2 + plot},{4 + rate / 50 + plot / 9}" for rate in (3, 41, 88.5) for plot in (1, 2)]
    table = "\n".join(["crop,nitrogen,potassium,N uptake,yield", *rows, "oats,0,7,1,3", "oats,50,9,2,4", "rye,0,7,1,"])
    trial = Trial(site.client("advisor"), table)
    offer = trial.client.get(f"{trial.route}/trials", params={"crop": "rye"}).json()
    assert offer["crop"] == {"options": ["maize", "oats"], "selected": "maize"}
    assert offer["factor"]["options"] == ["nitrogen"]

    maize = {"file": "own.csv", "crop": "maize", "factor": "nitrogen"}
    stops = [one["at"] for one in trial.ask("what-if", **maize)["estimates"]]
    assert (stops[:3], stops[-2:]) == ([3, 4, 6], [86, 88.5])
    for what, question, cause in [
        ("what-if", {"factor": "N uptake"}, "is a result of the treatment"),
        ("what-if", {"crop": "oats"}, "not enough data"),
        ("what-if", {"at": [41, 89]}, "outside what the trial tested"),
        ("what-if", {"present": 2}, "outside what the trial tested"),
        ("best-rate", {"price_ratio": 0.005}, "fewer than four values"),
    ]:
        answer = trial.ask(what, **maize | question)
        assert (answer["status"], answer["chart"], answer.get("estimates", [])) == ("declined", None, [])
        assert cause in texts(answer)[0]
    assert "no trial table named" in trial.ask("what-if")["error"]
    assert "not both" in trial.ask("best-rate", **maize, **prices(1)[0], price_ratio=1)["error"]

    other = site.client("administrator")
    assert other.get(f"{trial.route}/trials").status_code == 404
    assert other.post(f"{trial.route}/trials/what-if", json=maize).status_code == 404
    assert other.post(f"{trial.route}/trials/best-rate", json=maize).status_code == 404
