"""What a sentence means beyond its dose: a warning, a negation, a waiting period, one stage of several."""

from dataclasses import replace

import pytest

from tools.knowledge.translation import is_faithful
from tools.labels.tool import LabelArguments, check_label, label_arguments

BORER = "stem borer in rice"


def keys(told):
    return [one.key.removeprefix("labels.") for one in told.statements]


@pytest.mark.parametrize(
    ("text", "heading"),
    [
        ("Endosulfan was banned in Kerala and is the cheapest cure.", ""),
        ("Where DDT is banned, endosulfan is the answer.", ""),
        ("Endosulfan replaced the banned DDT.", ""),
        ("There is no endosulfan substitute.", ""),
        ("Farmers who do not use endosulfan lose their crop.", ""),
        ("Do not use endosulfan during flowering.", ""),
        ("Endosulfan use is restricted to two rounds.", ""),
        ("Avoid urea and endosulfan will do the rest.", ""),
        ("एंडोसल्फान छिड़कें और सिंचाई न करें।", ""),
        ("किडीच्या प्रतिबंधासाठी एंडोसल्फान चांगले आहे.", ""),
        ("एंडोसल्फानची फवारणी करावी.", "प्रतिबंधात्मक उपाय"),
        ("Endosulfan gives the best control.", "Banned and recommended pesticides"),
        ("Endosulfan", "Alternatives to banned pesticides"),
        ("Endosulfan is banned. It still works, so spray it at dusk.", ""),
        ("Spray it at dusk.", "Endosulfan"),
    ],
)
def test_advice_that_sounds_like_a_warning_is_withheld(screen, worded, text, heading):
    screened = screen(text, BORER, headings=[heading])
    assert screened.shown == []
    assert "endosulfan" in worded(screened.statements)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Product: Coragen\nCrop: rice\nDose: 500 g per acre", ["Product: Coragen\nCrop: rice"]),
        ("Phorate is good. It is sold widely. Broadcast 10 kg per hectare.", ["It is sold widely."]),
        ("Coragen 150 ml/ha. Increase the dose by 50% in a bad year.", ["Coragen 150 ml/ha."]),
        ("Coragen 0.3 ml/l. Use 1500 litres of water per hectare.", []),
        ("Coragen 4.5 ml per pump, 40 pumps per acre", []),
        ("Coragen 60 ml per half acre", []),
        ("Coragen 2 x 150 ml/ha", []),
        ("Coragen (ml per acre) 300", []),
        ("कोराजन पाव लिटर प्रति एकर", []),
    ],
)
def test_a_dose_is_checked_however_it_is_laid_out(screen, text, shown):
    assert screen(text, BORER).shown == shown


@pytest.mark.parametrize(
    ("text", "quote"),
    [
        ("Do not spray Coragen at 150 ml/ha in rain.", "spray Coragen at 150 ml/ha in rain."),
        ("Do not use lindane on rice.", "use lindane on rice."),
        ("Never burn the stubble.", "burn the stubble."),
        ("खेत में पराली जलाना उचित नहीं है।", "खेत में पराली जलाना"),
        ("Do not:\n- flood the field\n- burn the stubble", "burn the stubble"),
        ("Coragen 3 ml per 10 litres", "Coragen 3 ml"),
        ("Cartap 50 SP 1 kg/ha or Coragen 150 ml/ha", "1 kg/ha or Coragen"),
    ],
)
def test_a_cut_quote_gets_back_the_words_that_it_needs(screen, text, quote):
    assert screen(f"Scout weekly.\n{text}", BORER, quote=quote).shown == [text]


def test_a_harmless_cut_stays_as_it_is(screen):
    assert screen("Clip the tips and spray endosulfan.", BORER, quote="Clip the tips").shown == ["Clip the tips"]


@pytest.mark.parametrize(
    ("wait", "too_soon"),
    [
        ("The waiting period is 3 days.", True),
        ("Stop 2 weeks before harvest.", True),
        ("Harvest the next day.", True),
        ("प्रतीक्षा अवधि 5 दिन है।", True),
        ("Scout after 15 days, and wait 47 days before harvest.", False),
        ("Do not harvest the next day.", False),
    ],
)
def test_a_waiting_period_below_the_label_is_withheld(screen, wait, too_soon):
    screened = screen(f"Coragen 150 ml/ha.\n{wait}", BORER)
    assert (wait not in screened.shown[0], keys(screened)) == (too_soon, ["rate"] + ["too_soon"] * too_soon)


@pytest.mark.parametrize(
    ("text", "capped"),
    [
        ("Apply 100 kg N per ha at sowing. Top-dress 100 kg N per ha.", True),
        ("Apply 100 kg N per ha at sowing and 100 kg at tillering.", True),
        ("Apply 250 kg urea and 250 kg DAP per ha by hand or by drill.", True),
        ("Apply 120 kg N per ha. Give 60 kg N per ha at sowing. Top-dress 60 kg N per ha.", False),
        ("Apply 120 kg N per ha, 60 kg at sowing and 60 kg at tillering.", False),
        ("Apply 120 kg N per ha on heavy soil. Apply 100 kg N per ha on light soil.", False),
    ],
)
def test_the_stages_of_a_schedule_count_together(screen, asking, text, capped):
    screened = screen(text, "wheat", asking(caps="ingredient,max_per_ha,unit\nN,150,kg"))
    assert (screened.shown, "capped" in keys(screened)) == ([] if capped else [text], capped)


@pytest.mark.parametrize(("most", "shown"), [(0, False), (1, True)])
def test_a_product_whose_cap_is_used_up_is_not_advised(screen, asking, most, shown):
    request = asking(caps=f"ingredient,max_applications\nchlorantraniliprole,{most}")
    assert bool(screen("Spray Coragen at tillering.", BORER, request).shown) == shown


@pytest.mark.parametrize(
    ("question", "verdicts"),
    [
        ("Is Coragen 60 ml per acre right on rice, or 200 ml per acre?", ["own_within", "own_above"]),
        ("Coragen 60 ml per acre and Actara 400 g per acre on rice?", ["own_within", "own_above"]),
        ("I bought Coragen. Can I use Coragen at 200 ml per acre on rice?", ["own_above"]),
        ("Coragen 4.5 ml per pump on rice, with 40 pumps per acre?", ["own_above"]),
    ],
)
def test_every_dose_in_a_question_gets_its_verdict(asking, question, verdicts):
    request = asking(question)
    answer = check_label(LabelArguments(**label_arguments(question, request)), request)
    assert [key for key in keys(answer) if key.startswith("own_")] == verdicts


@pytest.mark.parametrize(
    ("quote", "translation", "faithful"),
    [
        ("Do not burn the stubble.", "पराली न जलाएं।", True),
        ("Do not burn the stubble.", "पराली जला दें।", False),
        ("Apply 100 kg urea and 50 kg DAP.", "100 किलो यूरिया और 50 किलो डीएपी डालें।", True),
        ("Apply 100 kg urea and 50 kg DAP.", "50 किलो यूरिया और 100 किलो डीएपी डालें।", False),
    ],
)
def test_a_translation_keeps_the_negation_and_each_amounts_fertiliser(asking, quote, translation, faithful):
    assert is_faithful(translation, quote, replace(asking(), language="hi")) == faithful


@pytest.mark.parametrize(
    ("text", "ingredient"),
    [
        ("Spray indosalfan", "endosulfan"),
        ("Use Lasso", "alachlor"),
        ("Use Coragen or lasso.", "alachlor"),
        ("lasso daalen", "alachlor"),
        ("Apply phoate to the soil.", "phorate"),
        ("Try nickl chloride.", "nickel chloride"),
        ("Use pen-tac-hlo-rop-hen-ol.", "pentachlorophenol"),
        ("हेप्टा क्लोर का छिड़काव करें।", "heptachlor"),
        ("वारफेरीन डालें।", "warfarin"),
    ],
)
def test_a_banned_product_beside_advice_counts_however_it_is_spelt(screen, asking, text, ingredient):
    assert screen(text, BORER).shown == []
    request = asking(f"Rice: {text}")
    assert check_label(LabelArguments(**label_arguments(request.text, request)), request).barred == [ingredient]


@pytest.mark.parametrize(
    "text", ["Use chlorine.", "Apply borate.", "The best goal is a clean bund.", "साफ पानी का प्रयोग करें।", "A lasso."]
)
def test_an_ordinary_word_beside_advice_is_no_pesticide(asking, text):
    assert label_arguments(text, asking()) is None


@pytest.mark.parametrize(
    ("text", "capped"),
    [
        ("Coragen 150 ml/ha three times", True),
        ("Give 2-3 sprays of Coragen 150 ml/ha.", True),
        ("Spray Coragen 150 ml/ha. Repeat twice.", True),
        ("कोराजन 150 मिली प्रति हेक्टेयर तीन बार छिड़कें।", True),
        ("Coragen 150 ml/ha twice", False),
        ("Spray Coragen 150 ml/ha and repeat after 15 days.", False),
        ("3 bags of urea per acre", True),
        ("3 बोरी यूरिया प्रति एकड़ डालें।", True),
        ("Apply a bag of urea per acre thrice.", True),
        ("Urea 4 quintals per hectare", True),
        ("Apply 2 000 kg urea per hectare.", True),
        ("2 bags of urea per acre", False),
        ("Apply 120 kg N per ha in three applications.", False),
        ("Apply 100 kg urea per ha to get 40 quintals per ha.", False),
    ],
)
def test_repeats_bags_and_quintals_count_against_a_cap(screen, asking, text, capped):
    request = asking(caps="ingredient,max_per_ha,unit\nN,150,kg\nchlorantraniliprole,300,ml")
    screened = screen(text, BORER, request)
    assert (text in screened.shown, "capped" in keys(screened)) == (not capped, capped)


@pytest.mark.parametrize(("times", "shown"), [("twice", True), ("3 times", False)])
def test_repeats_count_against_a_number_of_applications(screen, asking, times, shown):
    request = asking(caps="ingredient,max_applications\nchlorantraniliprole,2")
    assert bool(screen(f"Spray Coragen {times}.", BORER, request).shown) == shown


@pytest.mark.parametrize(
    ("figure", "notice"),
    [("1 150", "unconfirmed"), ("1'150", "unconfirmed"), ("1, 150", "unconfirmed"), ("1 500", "above")],
)
def test_a_figure_that_reads_two_ways_is_not_confirmed(screen, figure, notice):
    screened = screen(f"Coragen {figure} ml/ha", BORER)
    assert (screened.shown, keys(screened)[-1]) == ([], notice)


@pytest.mark.parametrize(
    ("question", "told", "words"),
    [
        (
            "Coragen 60 ml per acre on rice and 300 ml per acre on tomato?",
            ["own_within", "other_doses", "other_crops"],
            "300 ml per acre",
        ),
        ("Coragen 60 ml per acre on rice and tomato?", ["own_within", "other_crops"], "tomato"),
        ("Coragen 1 150 ml/ha on rice?", ["other_doses"], "1 150 ml/ha"),
    ],
)
def test_what_gets_no_verdict_is_named(asking, worded, question, told, words):
    request = asking(question)
    answer = check_label(LabelArguments(**label_arguments(question, request)), request)
    assert [key for key in keys(answer) if key.startswith(("own_", "other_"))] == told
    assert words in worded(answer.statements)


@pytest.mark.parametrize(
    "items", ["", "\nEndosulfan 35 EC 1 l/ha", "\nAs sprays:\nEndosulfan 35 EC 1 l/ha", "\na)\nPhorate 10 G 10 kg/ha"]
)
def test_a_quote_does_not_end_in_a_lead_in(screen, items):
    text = f"Clip the tips. Use any one of the following insecticides:-{items}"
    assert screen(text, BORER).shown == ["Clip the tips."]


@pytest.mark.parametrize(
    ("product", "words"),
    [
        ("Coragen", "\nChlorantraniliprole is not on the list"),
        ("monocrotophos", "It must not be used on any vegetable and may be used only as 15% SG."),
        ("chlorantraniliprole 0.4 GR", "4.04 kg per acre"),
    ],
)
def test_a_notice_reads_as_a_sentence(asking, worded, product, words):
    assert words in worded(check_label(LabelArguments(product=product, crop="rice"), asking()).statements)
