import pytest

from state.field_memory import FarmField, FieldMemory
from tools.labels.amounts import find_amounts
from tools.labels.tool import CHECK_LABEL, label_arguments
from tools.language.lexicons import lexicons
from tools.spec import BadArguments, CannotAnswer

LABELS = "crop,pests,ingredient,formulation,dose,unit,waiting_days\n"


def check(request, **arguments):
    return CHECK_LABEL.run(CHECK_LABEL.arguments(**arguments), request)


def keys(answer):
    return [one.key.removeprefix("labels.") for one in answer.statements]


def test_a_banned_brand_needs_no_crop(asking, worded):
    answer = check(asking(), product="Thiodan")
    assert answer.barred == ["endosulfan"]
    assert "Banned (Supreme Court 2011), and must not be used: endosulfan" in worded(answer.statements)


def test_a_restriction_depends_on_the_crop(asking):
    assert keys(check(asking(), product="mancozeb", crop="jowar")) == ["bans_in_force"]
    assert keys(check(asking(), product="mancozeb", crop="potato")) == ["bans_in_force", "rate"]


@pytest.mark.parametrize(
    ("arguments", "asks_for"),
    [
        ({"product": "Coragen"}, "crop"),
        ({"crop": "rice"}, "pest"),
        ({"product": "Zorbexin", "crop": "rice"}, "product"),
    ],
)
def test_what_is_missing_is_asked_for(asking, arguments, asks_for):
    with pytest.raises(CannotAnswer) as stop:
        check(asking(), **arguments)
    assert (stop.value.asks_for, stop.value.statements[-1].kind) == (asks_for, "question")


@pytest.mark.parametrize(
    ("amount", "unit", "per", "verdict"),
    [
        (60, "ml", "acre", "own_within"),
        (300, "ml", "acre", "own_above"),
        (180, "ml", "3 acres", "own_within"),
        (3, "मिली", "10 litres", "own_within"),
        (10, "ml", "pump", "own_above"),
        (60, "ml", "ha", "own_below"),
        (60, "ml", "bigha", "own_unchecked"),
        (60, "", "", "own_unchecked"),
    ],
)
def test_the_users_own_dose_gets_a_verdict(asking, worded, amount, unit, per, verdict):
    answer = check(asking(), product="Coragen", crop="paddy", pest="stem borer", amount=amount, unit=unit, per=per)
    assert keys(answer) == ["brand", "not_banned", verdict, "rate"]
    assert all("150 ml" in worded(answer.statements, language) for language in lexicons())


def test_a_dose_is_not_confirmed_by_another_pests_label(asking):
    answer = check(asking(), product="Coragen", crop="rice", pest="blast", amount=150, unit="ml", per="ha")
    assert keys(answer)[2:] == ["own_unchecked", "no_label_for_pest"]


def test_a_verdict_without_a_formulation_says_which_it_takes(asking):
    answer = check(asking(), product="imidacloprid", crop="cotton", amount=50, unit="ml", per="acre")
    assert keys(answer) == ["not_banned", "own_within", "if_formulation", "rate"]


def test_options_are_listed_with_their_cost(asking, worded):
    answer = check(asking(prices="product,price,unit\nfipronil,20,g"), crop="onion", pest="thrips")
    assert answer.ingredients == ["deltamethrin", "fipronil", "lambda-cyhalothrin"]
    assert answer.cost.per_ha == 1500
    assert "1500 INR per hectare, or 607 INR per acre" in worded(answer.statements)
    with pytest.raises(CannotAnswer, match="no_options"):
        check(asking(), crop="banana", pest="thrips")


def test_one_crop_and_one_dosed_product_a_step(asking):
    with pytest.raises(BadArguments):
        check(asking(), product="Coragen", crop="rice and cotton")
    with pytest.raises(BadArguments):
        check(asking(), product="Coragen or Actara", crop="rice", amount=60, unit="ml", per="acre")


def test_a_cap_overrules_a_dose_within_the_label(asking):
    request = asking(caps="ingredient,max_per_ha,unit\nchlorantraniliprole,100,ml")
    assert keys(check(request, product="Coragen", crop="rice", amount=60, unit="ml", per="acre"))[2:] == [
        "own_capped",
        "capped",
    ]


def test_the_operators_label_replaces_only_its_own_pest_and_lifts_no_ban(asking, worded):
    rows = "rice,stem borer,chlorantraniliprole,18.5 SC,120,ml,30\nrice,stem borer,endosulphan,35 EC,1,l,21"
    request = asking(labels=LABELS + rows)
    told = {
        pest: worded(check(request, product="Coragen", crop="rice", pest=pest).statements)
        for pest in ("stem borer", "leaf folder")
    }
    assert "120 ml per hectare" in told["stem borer"]
    assert "150 ml" not in told["stem borer"]
    assert "150 ml per hectare" in told["leaf folder"]
    assert "endosulfan" not in check(request, crop="rice", pest="stem borer").ingredients


def test_the_operators_bans_and_brands_hold(asking):
    request = asking(bans="ingredient,standing\nzorbexin,banned", brands="brand,ingredient\nSamplex,zorbexin")
    assert check(request, product="samplex").barred == ["zorbexin"]


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ("How much urea for wheat?", None),
        ("Is endosulfan allowed?", {"product": "endosulfan", "crop": "cotton"}),
        (
            "Can I spray Coragen 300 ml per acre on paddy for stem borer?",
            {"product": "Coragen", "crop": "rice", "pest": "stem borer", "amount": 300, "unit": "ml", "per": "acre"},
        ),
        (
            "आलू में मैंकोजेब ३० ग्राम प्रति 15 लीटर पानी ठीक है?",
            {"product": "मैंकोजेब", "crop": "potato", "amount": 30, "unit": "g", "per": "15 litre"},
        ),
    ],
)
def test_the_built_in_parser_fills_the_tool(asking, text, arguments):
    request = asking(memory=FieldMemory(fields=[FarmField(name="f", crop="cotton")]))
    assert label_arguments(text, request) == arguments


@pytest.mark.parametrize("dose", ["1 litre 200 ml", "1 l. 200ml", "1 litre and 200 ml", "१ लीटर २०० मिली"])
@pytest.mark.parametrize("copied", [None, {"amount": 1, "unit": "l"}, {"amount": 200, "unit": "ml"}])
def test_a_mixed_measure_is_judged_as_its_sum(asking, worded, dose, copied):
    text = f"Can I spray profenofos 50 EC {dose} per hectare on cotton against jassid?"
    request = asking(text)
    answer = check(request, **label_arguments(text, request), **({"per": "ha", **copied} if copied else {}))
    assert keys(answer) == ["not_banned", "own_above", "rate"]
    assert "1200 ml per hectare" in worded(answer.statements)


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("2 kg 500 g per acre", [2500]),
        ("15 litres 60 ml", [15000, 60]),
        ("1 kg 3 g", [1000, 3]),
        ("profenofos 1 l and 200 ml fipronil per acre", [1000, 200]),
        ("profenofos 1 l and 200 ml per acre fipronil", [1000, 200]),
        ("1 l per acre 200 ml per pump", [1000, 200]),
    ],
)
def test_only_the_parts_of_one_measure_are_added(text, amounts):
    assert [one.high for one in find_amounts(text)] == amounts
