import itertools
import json
from datetime import date

import pytest

from evals.plan_speed import PlainMilp
from state.errors import InputRefused
from tests.tools.fertilizer.verifier.farms import OLD_SWARD, SPRING_BARLEY, crop, farm, field, wording
from tools.fertilizer.catalogue import catalogue
from tools.fertilizer.farm.files import read_farm
from tools.fertilizer.farm.product import Application
from tools.fertilizer.farm.values import NUTRIENTS
from tools.fertilizer.optimiser import highs, planning
from tools.fertilizer.optimiser.audit import breaches
from tools.fertilizer.optimiser.planning import make_plan
from tools.fertilizer.optimiser.problem import Groundwork
from tools.fertilizer.optimiser.terms import Terms
from tools.fertilizer.optimiser.yardstick import score_eur
from tools.fertilizer.sample import sample_files
from tools.fertilizer.verifier.verify import verify
from tools.fertilizer.wishes import Wish
from tools.spec import CannotAnswer

SAMPLE = read_farm(*next(iter(sample_files().items())))
WORD = wording("en")


def needs(**kg_ha):
    return dict.fromkeys(NUTRIENTS, 0) | kg_ha


def small(*fields, products=("cattle_slurry", "can_27"), more=None, **about):
    """`more` holds, by product, what differs from the catalogue."""
    listed = [catalogue()[one].model_copy(update=(more or {}).get(one, {})) for one in products]
    return farm(*fields, **about).model_copy(update={"products": listed})


def grass(**more):
    return field(OLD_SWARD, advice_kg_ha=needs(n=330, k2o=250), **more)


def rates(proposal, product=None, field_id=None):
    planned = proposal.dossier.applications
    return [one for one in planned if product in (None, one.product) and field_id in (None, one.field)]


def warned(proposal, code):
    return [WORD(one.said) for one in proposal.verdict.warnings if one.code == code]


def question(*arguments):
    with pytest.raises(CannotAnswer) as stop:
        make_plan(*arguments)
    return " ".join(map(WORD, stop.value.statements))


@pytest.fixture(scope="module")
def plain():
    return make_plan(SAMPLE)


def test_the_score_is_the_yardstick():
    barley = small(field(SPRING_BARLEY, advice_kg_ha=needs(n=100, k2o=50)), more={"can_27": {"price_eur_t": 400}})
    can = Application(field="f1", product="can_27", amount_kg_ha=200, date=date(2026, 4, 1), method="broadcast")
    # 80 for product, 12 for the pass, 20 kg N mildly and 26 kg severely short, and 50 kg of potash short.
    assert score_eur(barley, [can]) == pytest.approx(10 * (80 + 12 + 3 * (0.6 * 20 + 1.3 * 26) + 1.2 * 50))


def test_one_field_gets_the_best_of_all_possible_plans():
    barley = small(field(SPRING_BARLEY, advice_kg_ha=needs(n=110, p2o5=30, k2o=120)))
    day, scores = date(2026, 3, 20), []
    for slurry, can in itertools.product([0, *range(15_000, 20_001, 1000)], [0, *range(50, 451, 5)]):
        given = [("cattle_slurry", slurry, "sod_injection"), ("can_27", can, "broadcast")]
        plan = [Application(field="f1", product=p, amount_kg_ha=kg, date=day, method=m) for p, kg, m in given if kg]
        if verify(barley, plan).legal:
            scores.append(score_eur(barley, plan))
    proposal = make_plan(barley)
    assert proposal.bound_eur <= min(scores) == pytest.approx(proposal.score_eur)


def test_a_plain_milp_finds_nothing_below_the_bound_or_much_below_the_plan(plain):
    other = score_eur(SAMPLE, PlainMilp(SAMPLE).plan(60, {"mip_rel_gap": 0.03}))
    assert plain.bound_eur <= other
    assert plain.score_eur <= 1.002 * other
    assert 0 < plain.gap < 0.015


def test_the_worth_of_room_is_what_less_room_costs(plain):
    [worth] = [one.eur_per_unit for one in plain.bindings if one.name == "stock:cattle_slurry"]
    less = [
        one.model_copy(update={"stock_kg": one.stock_kg - 200_000}) if one.own_manure else one
        for one in SAMPLE.products
    ]
    assert make_plan(SAMPLE.model_copy(update={"products": less})).score_eur - plain.score_eur == pytest.approx(
        200_000 * worth, rel=0.25
    )


def test_a_shortfall_names_the_norm_that_causes_it():
    proposal = make_plan(small(grass(region="sand_south", nv_area=True)))
    assert proposal.verdict.farm.norms_kg["workable_n"] - proposal.verdict.farm.filling_kg["workable_n"] < 15
    assert "too little nitrogen (N), because of the norm for workable nitrogen" in WORD(proposal.dossier.shortfalls[0])
    assert "workable nitrogen binds: one more kg of room is worth" in " ".join(map(WORD, proposal.dossier.explanation))


@pytest.mark.parametrize(
    ("products", "strategies", "cause"),
    [
        (["can_27"], [], "the lack of a product"),
        (["potash_60"], [], "the chloride"),
        (["patentkali"], ["organic"], "the strategy “organic”"),
    ],
)
def test_other_causes_of_a_shortfall(products, strategies, cause):
    potatoes = field(crop(2014, "04-20", "09-20"), advice_kg_ha=needs(k2o=200))
    [said] = make_plan(small(potatoes, products=products), strategies).dossier.shortfalls
    assert cause in WORD(said)


def test_each_strategy_rules_out_its_products_and_is_costed():
    every = ("cattle_slurry", "renure_ammonium_nitrate", "urea_46", "can_27")
    dairy = small(grass(), products=every, more={"renure_ammonium_nitrate": {"price_eur_t": 20}})
    assert {one.product for one in rates(make_plan(dairy))} >= {"renure_ammonium_nitrate", "urea_46"}
    for strategy, barred in (("no-renure", every[1:2]), ("reduce-ammonia", every[2:3]), ("organic", every[1:])):
        proposal = make_plan(dairy, [strategy])
        assert {one.product for one in rates(proposal)}.isdisjoint(barred)
        [cost] = proposal.comparisons
        assert cost.score_eur == pytest.approx(proposal.score_eur - make_plan(dairy).score_eur, rel=0.2)


def test_filling_the_manure_space_or_saying_why_not():
    dear = {"cattle_slurry": {"price_eur_t": 25}}
    assert make_plan(small(grass(), more=dear)).verdict.farm.filling_kg["manure_n"] == 0
    assert make_plan(small(grass(), more=dear), ["fill-manure-space"]).verdict.farm.filling_kg["manure_n"] >= 1615
    scarce = make_plan(small(grass(), more={"cattle_slurry": {"stock_kg": 200_000}}), ["fill-manure-space"])
    assert (
        "820 kg N, against 1615 kg N. That is because of the stock of cattle slurry"
        in warned(scarce, "fill-manure-space")[0]
    )


def test_renure_beyond_its_norm_can_fill_the_manure_space():
    renure_only = small(grass(), products=["renure_ammonium_nitrate"], year=2027)
    proposal = make_plan(renure_only, ["fill-manure-space"])
    assert proposal.verdict.farm.filling_kg["manure_n"] >= 1615
    assert proposal.verdict.provisional


def test_the_nitrogen_balance_is_kept_or_its_obstacle_named():
    cuts = [{"date": "2026-06-01", "yield_dm_kg_ha": 5000}]
    poor = small(field(crop(265, "2020-09-01", harvests=cuts), advice_kg_ha=needs(n=330)))
    assert make_plan(poor).verdict.farm.n_balance_kg_ha.surplus > 180
    assert 120 < make_plan(poor, ["nitrogen-balance"]).verdict.farm.n_balance_kg_ha.surplus <= 125.5
    assert not rates(make_plan(small(grass(deposition_kg_n_ha=125.3)), ["nitrogen-balance"]))
    hopeless = make_plan(small(grass(deposition_kg_n_ha=140)), ["nitrogen-balance"])
    assert "before any fertilizer is planned" in warned(hopeless, "nitrogen-balance")[0]
    assert rates(hopeless)


def test_rotation_gives_a_crop_the_same_and_says_when_that_is_nothing():
    ley = field(crop(266, "2024-09-01"), id="f2", region="sand_north", advice_kg_ha=needs(n=250))
    proposal = make_plan(small(grass(), ley), ["rotation"])
    assert (
        [one.model_copy(update={"field": "f2"}) for one in rates(proposal, None, "f1")]
        == rates(proposal, None, "f2")
        != []
    )
    with_nature = small(grass(), field(crop(331, "2010-09-01"), id="f2"))
    assert "Wish for nothing on field f2" in warned(make_plan(with_nature, ["rotation"]), "rotation")[0]
    assert rates(make_plan(with_nature, ["rotation"], [Wish(kind="avoid", fields=["f2"])]), None, "f1")


def test_splitting_puts_nitrogen_where_the_crop_needs_it():
    barley = small(field(crop(235, "2025-09-25", "07-20"), advice_kg_ha=needs(n=135)), products=["urea_46"])
    single, split = make_plan(barley), make_plan(barley, ["split-nitrogen"])
    assert (len(rates(single)), len(warned(single, "late_nitrogen"))) == (1, 1)
    assert rates(split)[0].date < date(2026, 3, 16)
    assert not warned(split, "late_nitrogen")
    assert split.comparisons[0].cost_eur == pytest.approx(120)


def test_the_derogation_widens_the_room_in_2025_only():
    for year, most in ((2025, 2000), (2026, 1700)):
        proposal = make_plan(small(grass(), year=year, derogation=True))
        assert most - 45 < proposal.verdict.farm.filling_kg["manure_n"] <= most
        assert [one.score_eur < 0 for one in proposal.comparisons] == [True] * (year == 2025)


def test_the_phosphate_discount_is_claimed():
    hungry = field(SPRING_BARLEY, soil={"p_cacl2_mg_kg": 5, "p_al_mg_100g": 70}, advice_kg_ha=needs(p2o5=200))
    result = make_plan(small(hungry, products=["green_compost"], more={"green_compost": {"price_eur_t": 0}})).verdict
    assert result.fields["f1"].dose_kg_ha["p2o5"] > 65 > 40 >= result.fields["f1"].filling_kg_ha["phosphate"]


def applied(amount_kg_ha, day="2026-03-01"):
    return [{"field": "f1", "product": "slurry", "amount_kg_ha": amount_kg_ha, "date": day, "method": "sod_injection"}]


def test_what_was_spread_takes_its_room_its_window_and_the_past():
    proposal = make_plan(farm(grass(), applied=applied(30_000, "2026-05-12")))
    assert proposal.verdict.farm.filling_kg["manure_n"] >= 1200
    assert min(one.date for one in rates(proposal)) >= date(2026, 5, 12)
    assert all(one.date.month > 5 for one in rates(proposal, "slurry"))


def test_no_plan_is_made_on_top_of_a_violation():
    assert "2400 kg N of nitrogen from animal manure" in question(farm(grass(), applied=applied(60_000)))


def test_wishes_are_kept(plain):
    wishes = [
        Wish(kind="avoid", products=["drijfmest"], crops=["aardappelen"]),
        Wish(kind="not_before", date="03-15"),
        Wish(kind="exactly", products=["KAS"], fields=["perceel 3"], amount=200, unit="kg", per_hectare=True),
        Wish(kind="at_most", nutrient="n", crops=["mais"], amount=100, unit="kg", per_hectare=True),
        Wish(kind="use_first", products=["groencompost"], amount=100, unit="t"),
        Wish(kind="method", method="zodenbemester"),
    ]
    assert rates(plain, "cattle_slurry", "6")
    proposal = make_plan(SAMPLE, wishes=wishes)
    assert not rates(proposal, "cattle_slurry", "6")
    assert min(one.date for one in rates(proposal)) == date(2026, 3, 15)
    assert sum(one.amount_kg_ha for one in rates(proposal, "can_27", "3")) == 200
    assert 90 < proposal.verdict.fields["4"].dose_kg_ha["n"] <= 100
    assert (
        sum(one.amount_kg_ha * SAMPLE.fields_by_id[one.field].area_ha for one in rates(proposal, "green_compost"))
        >= 98_000
    )
    assert {one.method for one in rates(proposal, "cattle_slurry")} == {"sod_injection"}
    assert WORD(proposal.dossier.wishes_read_back[2]) == "wish 3: 200 kg/ha of CAN over the year on field 3 “Beekweide”"


def test_a_budget_and_a_preference(plain):
    capped = make_plan(SAMPLE, wishes=[Wish(kind="budget", amount=12_000)])
    assert 11_500 < planning.cost_eur(SAMPLE, capped.dossier.applications) <= 12_000
    assert not rates(plain, "cattle_slurry", "7")
    assert rates(
        make_plan(SAMPLE, wishes=[Wish(kind="prefer", products=["slurry"], crops=["beet"])]), "cattle_slurry", "7"
    )


def test_a_conflict_names_only_the_wishes_that_make_it():
    rate = Wish(kind="exactly", products=["KAS"], fields=["3"], amount=200, unit="kg", per_hectare=True)
    said = question(SAMPLE, ["organic", "no-renure"], [Wish(kind="not_before", date="03-15"), rate])
    assert "the strategy “organic” and wish 2 (200 kg/ha of CAN" in said
    assert "Renure" not in said
    assert "wish 1" not in said
    too_much = Wish(kind="exactly", products=["KAS"], amount=450, unit="kg", per_hectare=True)
    assert "and the norm for workable nitrogen" in question(small(field(SPRING_BARLEY)), [], [too_much])


def test_stock_that_cannot_all_be_used_says_how_far_it_got():
    proposal = make_plan(small(grass()), wishes=[Wish(kind="use_first", products=["slurry"], amount=600, unit="m3")])
    assert (
        "408 m³, against 600 m³. That is because of the norm for nitrogen from animal manure"
        in warned(proposal, "wish")[0]
    )


@pytest.mark.parametrize(
    ("wish", "asks"),
    [
        (Wish(kind="avoid", products=["stardust"]), "I do not know the product “stardust”"),
        (Wish(kind="avoid", fields=["99"]), "99"),
        (Wish(kind="at_most", products=["KAS"], amount=2, unit="m3"), "How much is it in kg"),
        (Wish(kind="use_first", products=["lime"]), "No stock of"),
        (Wish(kind="method", method="by hand"), "I do not know the method"),
    ],
)
def test_a_wish_that_does_not_fit_the_farm_is_a_question(wish, asks):
    assert asks in question(SAMPLE, [], [wish])


def test_a_revision_leaves_alone_what_it_can(plain):
    before, wish = plain.dossier.applications, [Wish(kind="avoid", products=["urea"], fields=["7"])]
    assert make_plan(SAMPLE, before=before).dossier.applications == before
    changed = {
        one.field for one in set(before) ^ set(make_plan(SAMPLE, wishes=wish, before=before).dossier.applications)
    }
    assert "7" in changed
    assert len(changed) <= 2


@pytest.mark.parametrize("ticks", [20, 28, 40])
def test_a_plan_that_the_time_limit_cut_short_is_legal_and_says_so(ticks, monkeypatch, plain):
    clock = itertools.count()
    monkeypatch.setattr(highs.time, "monotonic", lambda: next(clock))
    proposal = make_plan(SAMPLE, time_limit_s=ticks)
    assert proposal.verdict.legal
    assert warned(proposal, "time_limit")
    assert proposal.bound_eur <= plain.score_eur


def test_a_time_limit_too_short_for_any_plan_is_refused():
    with pytest.raises(InputRefused, match="time limit"):
        make_plan(SAMPLE, time_limit_s=0.001)


def test_a_solver_fault_never_leaves_the_planner(monkeypatch):
    solve = planning.solve_terms

    def doubled(*arguments):
        solution = solve(*arguments)
        solution.applications.extend(list(solution.applications))
        return solution

    monkeypatch.setattr(planning, "solve_terms", doubled)
    with pytest.raises(RuntimeError, match="withheld: manure_n"):
        make_plan(small(grass()))


@pytest.mark.parametrize(
    ("change", "breach"),
    [
        ({"amount_kg_ha": 203}, "a rate that no machine gives"),
        ({"date": "2026-04-15"}, "outside its windows"),
        ({"field": "9"}, "it has no advice"),
        ({"field": "6", "product": "potash_60", "date": "2026-04-01"}, "too much chloride"),
        ({"product": "urea_46"}, "against a strategy"),
    ],
)
def test_the_audit_can_fail(change, breach):
    sound = {"field": "1", "product": "can_27", "amount_kg_ha": 200, "date": "2026-03-01", "method": "broadcast"}
    found = [
        breaches(Groundwork(SAMPLE), Terms(("reduce-ammonia",)), [Application.model_validate_json(json.dumps(one))])
        for one in (sound, sound | change)
    ]
    assert found[0] == []
    assert breach in found[1][0]
