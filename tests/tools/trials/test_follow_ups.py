"""What an agronomist asks after a first answer."""

import pytest

from tests.synthetic import facts

# Exact plateaus: the rate at which each site stops responding, and its gain for each kg up to there.
SITES = {"Hill": (80, 0.01), "Vale": (160, 0.03), "Moor": (120, 0.02)}
OPTIMUM = "economic optimum at 1.10 per kg N and corn at 180 a tonne"


def table(header="site,nitrogen (kg/ha),yield (t/ha)", names=SITES):
    rows = [
        f"{name},{rate},{5 + gain * min(rate, top) + error:.2f}"
        for name, (top, gain) in zip(names, SITES.values(), strict=True)
        for rate in range(0, 241, 40)
        for error in (-0.05, 0.05)
    ]
    return "\n".join([header, *rows])


@pytest.fixture
def talk(converse):
    return converse().attach("corn.csv", table())


def by_label(reply, start):
    return {fact.label.removeprefix(start): fact.value for fact in reply.facts if fact.label.startswith(start)}


def test_a_price_moves_and_the_rate_is_not_taken_for_it(talk):
    talk.ask(OPTIMUM)
    for text, prices in [
        ("what if N doubles in price", [2.2, 180]),
        ("fertiliser gets 20% dearer", [1.32, 180]),
        ("and if corn drops to 150?", [1.32, 150]),
        ("the N price rises from 1.10 to 1.40", [1.4, 150]),
        ("en als de stikstofprijs halveert?", [0.7, 150]),
        ("en als de maisprijs met 10% zakt?", [0.7, 135]),
        ("agar khad 50% sasti ho jaye", [0.7, 135]),
    ]:
        reply = talk.ask(text)
        assert (facts(reply, "price of"), bool(facts(reply, "best optimum"))) == (prices, True), text
    reply = talk.ask("what if I cut N by 20% from 150 at a price of 1.30 per kg")
    assert (set(facts(reply, "asked")), facts(reply, "price of")) == ({120}, [1.3, 135])


@pytest.mark.parametrize(
    ("first", "then"),
    [
        (OPTIMUM, "I cut back from 170 to 130, how much do I lose?"),
        ("Wat is de economisch optimale N-gift?", "ik ga van 170 naar 130, hoeveel verlies ik?"),
    ],
)
def test_a_new_question_leaves_one_about_prices_behind(converse, first, then):
    talk = converse().attach("corn.csv", table("site,nitrogen,yield"))
    assert talk.ask(first).status == "needs_input"
    reply = talk.ask(then)
    assert (set(facts(reply, "present")), set(facts(reply, "asked"))) == ({170}, {130})


def test_sites_are_compared_each_on_its_own_curve(talk):
    for text in ("which site responds most to nitrogen?", "welke locatie reageert het sterkst op stikstof?"):
        gains = by_label(talk.ask(text), "change in yield of ")
        assert list(gains) == ["Vale", "Moor", "Hill"]
        assert list(gains.values()) == pytest.approx([4.8, 2.4, 0.8], rel=0.1)
    rates = facts(talk.ask("what is the best N rate for each site?"), "best optimum")
    # The mean of five shapes rounds a sharp corner off, and so levels off later.
    assert all(top <= rate < 1.35 * top for top, rate in zip((80, 120, 160), rates, strict=True))
    assert facts(talk.ask("just Moor"), "best optimum") == rates[1:2]
    assert "No row has “Woburn” for site" in talk.ask("and what about just Woburn?").answer
    assert "By site, the yield was lowest on average for Hill" in talk.ask("is Moor a bad site?").answer


def test_crops_are_compared_and_never_pooled(converse):
    talk = converse().attach("t.csv", table("crop,nitrogen,yield", ["oats", "wheat", "barley"]))
    talk.ask("barley at 100 kg N")
    shares = by_label(talk.ask("which crop is least sensitive to nitrogen?"), "share of the yield of ")
    assert list(shares) == ["oats", "barley", "wheat"]
    assert list(shares.values()) == pytest.approx([100 * gain / (5 + gain) for gain in (0.8, 2.4, 4.8)], rel=0.1)
    assert list(by_label(talk.ask("which crop tolerates low nitrogen best?"), "share of the yield of ")) == list(shares)
    talk.ask("from 40 to 80")
    assert "going from 40 to 80, the yield of wheat changes" in talk.ask("and wheat?").answer


def test_a_model_compares_too(with_model):
    reply = with_model().attach("corn.csv", table()).ask("which site responds most to nitrogen?")
    assert list(by_label(reply, "change in yield of ")) == ["Vale", "Moor", "Hill"]


def test_the_dearest_of_the_compared_optima_goes_to_an_officer(converse):
    talk = converse().attach("corn.csv", table())
    assert talk.ask("optimum per site at €3 per kg N and €900 per t").status == "awaiting_approval"


def test_a_doubt_gets_the_grounds_and_keeps_the_question(talk):
    first = talk.ask("N from 40 to 120")
    for text in ("how sure are you about that?", "hoe zeker is dat?", "यह कितना पक्का है?", "why?"):
        reply = talk.ask(text)
        assert [event["tool"] for event in talk.events("plan")[0]["steps"]][1] == "how_sure"
        assert facts(reply, "realistic change") == facts(first, "realistic change")
    assert "is larger than chance" in talk.ask("is that significant?").answer


def test_half_a_tonne_is_a_weight(converse):
    talk = converse().attach("t.csv", table("site,lime (kg/ha),yield (t/ha)"))
    assert "lime at 500 kg/ha lies outside" in talk.ask("yield with half a tonne of lime?").answer
