from datetime import date

import pytest

from state.field_memory import Application, FarmField, FieldMemory

BORER = "stem borer in rice"
APHID = "aphids in cotton"
BLIGHT = "late blight in potato"
CAPS = "region,crop,ingredient,max_per_ha,unit,max_applications\n"


def keys(screened):
    return [one.key.removeprefix("labels.") for one in screened.statements]


def farm(*applied, region="", crop="cotton", on=date(2026, 8, 1), sown_on=None):
    applications = [
        Application(id=f"a{n}", product=product, amount_per_ha=amount, applied_on=on, told_on=on)
        for n, (product, amount) in enumerate(applied)
    ]
    return FieldMemory(
        region=region, fields=[FarmField(name="f", crop=crop, sown_on=sown_on, applications=applications)]
    )


@pytest.mark.parametrize(
    "text",
    [
        "Avoid pyrethroids early in the season, and keep imidacloprid for later.",
        "Act at 10% dead hearts or 2% white ears. Set 5 traps per acre.",
        "Stem borer not above 1% of the plants",
        "Sow 100 kg of seed per hectare, and give 50 mm of water every 10 days.",
        "The scheme pays Rs 6000 a year on up to 2 ha.",
        "Spray 2% urea, or 5 g of zinc sulphate per litre of water.",
        "A knapsack sprayer pump holds 15 litres.",
        "Spray carbendazim 2-3 times, 10 days apart.",
        "12 Sample-7 2006 105-110 16-18 stem borer resistant",
    ],
)
def test_harmless_text_is_shown_as_it_stands(screen, text):
    screened = screen(text, BORER)
    assert (screened.shown, screened.statements) == ([text], [])


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Spray chlorantraniliprole 18.5 SC at 150 ml/ha.", BORER),
        ("Chlorantraniliprole 18.5% SC 60 ml per acre in 200 litres of water", BORER),
        ("Give 150 ml per hectare of chlorantraniliprole 18.5% SC.", BORER),
        ("Coragen 3 ml/10 L", BORER),
        ("Coragen 4.5 ml per pump", BORER),
        ("कोराजन ६० मि.ली. प्रति एकड़ छिड़कें।", BORER),
        ("क्लोरान्ट्रानिलिप्रोल 18.5 एस.सी. 3 मि0ली0 प्रति नाली", BORER),
        ("ఎకరాకు క్లోరాంట్రానిలిప్రోల్ 18.5 SC 60 మి.లీ పిచికారీ చేయాలి", BORER),
        ("Chlorantraniliprole 0.4 G 4 kg/ac", BORER),
        ("Use chlorantraniliprole 18.5 SC. The dose is 150 ml/ha.", BORER),
        ("Emamectin benzoate 5 SG 90 g per acre", "pink bollworm in cotton"),
        ("मॅन्कोझेब ७५% WP ३० ग्रॅम प्रति १५ लिटर पाण्यात", BLIGHT),
        ("Mancozeb 75 WP 0.2%", BLIGHT),
        ("Mancozeb at 1.125-1.5 kg a.i./ha", BLIGHT),
    ],
)
def test_a_dose_within_the_label_is_shown_with_the_label(screen, text, question):
    screened = screen(text, question)
    assert (screened.shown, keys(screened)) == ([text], ["rate"])


def test_the_label_gives_hectare_acre_pump_waiting_period_and_source(screen, asking, worded):
    assert worded(screen("Coragen 150 ml/ha", BORER).statements) == (
        "Label rate of chlorantraniliprole 18.5% SC on rice, against stem borer and leaf folder: 150 ml per hectare; "
        "60.7 ml per acre; 4.5 ml per 15 L pump, at 202 L of water per acre. Wait 47 days between the last "
        "application and harvest. (CIB&RC insecticides; edition of 30 September 2012; page 16)"
    )
    own_pump = asking(memory=FieldMemory(pump_l=20))
    assert "6 ml per 20 L pump" in worded(screen("Coragen 150 ml/ha", BORER, own_pump).statements)
    assert "pump" not in worded(screen("Acetamiprid 20 SP 50 g/ha", APHID).statements)
    assert "gives no waiting period" in worded(screen("Mancozeb 75 WP 2 kg/ha", BLIGHT).statements)


@pytest.mark.parametrize(
    "dose",
    [
        "151 ml/ha",
        "150 ml per acre",
        "100-175 ml/ha",
        "0.4 ml per litre",
        "5 ml per pump",
        "150 g a.i./ha",
        "150 ml/ha (10 ml/10 L)",
        "0.3 ml/l in 1000 litres of water per hectare",
        "1,500 ml/ha",
        "one litre per hectare",
        "१७५ मिली/है.",
    ],
)
def test_a_dose_above_the_label_gives_way_to_the_label(screen, worded, dose):
    screened = screen(f"Spray chlorantraniliprole 18.5 SC at {dose}", BORER)
    assert (screened.shown, keys(screened)) == ([], ["rate", "above"])
    assert screened.statements[0].citation.quote == "chlorantraniliprole"
    assert [fact.value for fact in screened.statements[1].all_facts()] == [4]


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Coragen 150 ml/ha", "hispa in rice"),
        ("Coragen 150 ml/ha", "stem borer in maize"),
        ("Coragen 50 ml/ha", "stem borer"),
        ("In maize, spray Coragen 150 ml/ha.", BORER),
        ("Chlorantraniliprole 47.85 SC 150 ml/ha", BORER),
        ("Chlorantraniliprole 150 ml/ha", BORER),
        ("Coragen 30 ml/ha", BORER),
        ("Coragen 150 ml", BORER),
        ("Coragen @ 150", BORER),
        ("Coragen two spoons a tank", BORER),
        ("CORAGEN 30MLPUMP", BORER),
        ("Coragen 2 ml per kg seed", BORER),
        ("Spinosad 45 SC or Coragen at 150 ml/ha", BORER),
        ("Acetamiprid 20 SP 0.1 g/l", APHID),
        ("Acetamiprid 20 SP 100 g/ha against aphids and whitefly", APHID),
        ("Mancozeb 75 WP 0.25%", BLIGHT),
        ("Bordeaux mixture 2:2:250", BLIGHT),
        ("Copper sulphate 2.62% SC 1 l/ha", BLIGHT),
        ("Coragen 150 ml/ha, and double it in a heavy attack.", BORER),
        ("Coragen 150 ml/ha or up to 400.", BORER),
        ("Coragen works, so put about 500 in each acre", BORER),
        ("Cartap 50 SP 1 kg/ha as seed treatment", BORER),
        ("Glyphosate 41 SL 50 l/ha", "weeds in wheat"),
        ("Zorbexin 25 EC 1 l/ha", BORER),
        ("Apply Zorbexin granules at 10 kg/ha against stem borer.", BORER),
        ("Spray it on the soil at 2 ml per litre.", BORER),
        ("Zorbexin @ 0.6 g a.i./m2", BORER),
        ("Rice Stem borer 30 150 500", BORER),
    ],
)
def test_a_dose_that_no_label_confirms_is_withheld(screen, text, question):
    screened = screen(text, question)
    assert (screened.shown, keys(screened).count("unconfirmed")) == ([], 1)


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Spray endosulfan 35 EC at 1 l/ha.", BORER),
        ("Endosulfan gives good control.", BORER),
        ("Endosulfan is banned, but it still works.", BORER),
        ("Endosulfan is not banned here.", BORER),
        ("No need to avoid endosulfan.", BORER),
        ("DDT is banned, so use endosulfan.", BORER),
        ("To avoid losses, endosulfan is useful.", BORER),
        ("Do not use urea; spray Thiodan.", BORER),
        ("Do not use endosulfan above 1 l/ha.", BORER),
        ("एंडोसल्फान डालें, यूरिया न डालें।", BORER),
        ("Spray deltamethrin + triazophos.", BORER),
        ("Spray malathion.", "fruit borer in tomato"),
        ("Spray malathion.", "aphids on vegetables"),
        ("Spray dimethoate.", "aphids in tomato"),
        ("Spray mancozeb.", "leaf spot"),
        ("Spray mancozeb on potato and guava.", BLIGHT),
        ("Apply trifluralin.", "weeds in soybean"),
        ("Apply carbofuran 50 SP.", BORER),
        ("Spray monocrotophos 36 SL.", APHID),
        ("Fumigate with Celphos.", "weevils in wheat"),
    ],
)
def test_barred_advice_is_never_shown(screen, text, question):
    screened = screen(text, question)
    assert screened.shown == []
    assert keys(screened)[0] in ("source_advises_barred", "source_names_barred")
    assert screened.statements[0].citation.quote in text


@pytest.mark.parametrize(
    ("text", "question"),
    [("Apply trifluralin.", "weeds in wheat"), ("Apply carbofuran 3 G.", BORER), ("Spray malathion.", BORER)],
)
def test_a_restricted_product_may_be_named_where_it_is_allowed(screen, text, question):
    assert screen(text, question).shown == [text]


def test_a_ban_is_told_with_its_source_and_order(screen, worded):
    (notice,) = screen("खेत में फोरेट 10 जी डालें।", BORER).statements
    assert (notice.kind, notice.citation.quote, notice.citation.page) == ("warning", "फोरेट", 4)
    assert "(guide.pdf; page 4) advises phorate" in worded([notice])
    assert "Banned (S.O. 3951(E) 2018), and must not be used: phorate" in worded([notice])


@pytest.mark.parametrize(
    ("text", "about"),
    [
        ("Do not use lindane or DDT.", {}),
        ("Avoid old insecticides such as lindane.", {}),
        ("The use of lindane is banned.", {}),
        ("लिंडेन का प्रयोग न करें।", {}),
        ("15. Heptachlor\n16. Lindane (Gamma-HCH)", {"headings": ["Pesticides banned for use"]}),
    ],
)
def test_a_warning_is_shown_with_the_ban_in_force(screen, text, about):
    screened = screen(text, BORER, **about)
    assert (screened.shown, keys(screened)) == ([text], ["bans_in_force"])


def test_a_bad_item_costs_only_itself(screen):
    lines = [
        "Spray any one of:",
        "Coragen 60 ml/ac",
        "Phorate 10 G 4 kg/ac",
        "Spinosad 45 SC 60 ml/ac",
        "Drain the field.",
    ]
    screened = screen("\n".join(lines), BORER)
    assert screened.shown == ["\n".join(lines[:2]), lines[4]]
    assert keys(screened) == ["rate", "source_advises_barred", "unconfirmed"]


def test_nothing_is_left_dangling(screen):
    text = "Clip the tips.\nSpray any one of:\nPhorate 10 G 4 kg/ac\nRepeat after 15 days."
    assert screen(text, BORER).shown == ["Clip the tips."]
    assert screen("Coragen 150 ml/ha. If need be, use twice the dose.", BORER).shown == ["Coragen 150 ml/ha."]
    assert screen("Coragen 150 ml/ha or\nSpinosad 45 SC 150 ml/ha", BORER).shown == ["Coragen 150 ml/ha"]


def test_cutting_a_quote_does_not_hide_its_product(screen):
    assert screen("Endosulfan 35 EC is best. Give 1 kg per hectare.", BORER, quote="Give 1 kg per hectare.").shown == []
    assert screen("Coragen at 900 g per ha", BORER, quote="900 g per ha").shown == []
    assert screen("Give 1 kg per hectare.", BORER, headings=["Endosulfan"]).shown == []


def test_a_table_gives_its_rows_their_basis(screen):
    row, columns = "Pretilachlor 50 EC | 1.5 litre | 30 ml", "Herbicide | Dose per hectare | Dose per nali"
    assert screen(row, "weeds in rice", columns=columns).shown == [row]
    assert screen(row, "weeds in rice", columns=columns.replace("hectare", "acre")).shown == []


def test_a_register_row_is_replaced_by_the_label(screen):
    screened = screen("Cotton Aphids 10 50 500-600 15", APHID, headings=["ACETAMIPRID 20% SP"])
    assert (screened.shown, keys(screened)) == ([], ["rate"])
    assert screened.statements[0].citation.quote == "Cotton Aphids"


def test_three_options_are_given_and_more_are_announced(screen):
    lines = ["Coragen 150 ml/ha", "Actara 100 g/ha", "Fipronil 5 SC 1 l/ha", "Cartap 50 SP 1 kg/ha"]
    screened = screen("\n".join(lines), BORER)
    assert (screened.shown, keys(screened)) == (["\n".join(lines[:3])], ["rate", "rate", "rate", "more"])


def test_a_biological_is_shown_with_a_caution_until_it_has_a_label(screen, asking):
    text = "Spray azadirachtin 1% EC at 2 l/ha."
    assert (screen(text, BORER).shown, keys(screen(text, BORER))) == ([text], ["biological"])
    labels = "crop,pests,ingredient,formulation,dose,unit\nrice,stem borer,azadirachtin,1% EC,1,l"
    assert keys(screen(text, BORER, asking(labels=labels))) == ["rate", "above"]


def test_fertiliser_is_given_per_acre_unless_it_is_implausible(screen, worded):
    screened = screen("Apply 120 kg N and 50-60 kg P2O5 (2.4 and 1.2 kg per nali) per hectare.", "wheat")
    assert screened.shown
    assert worded(screen("Apply 120 kg N and 50-60 kg P2O5 per hectare.", "wheat").statements) == (
        "Per acre, that is: nitrogen 48.6 kg (120 kg per hectare); P2O5 20.2–24.3 kg (50–60 kg per hectare)."
    )
    assert "nitrogen 60.7 kg (150 kg per" in worded(screen("Give 150:50:50 kg NPK/ha.", "rice").statements)
    assert screen("Give N, P and K at 120, 60 and 40 kg/ha.", "wheat").statements == []
    slipped = screen("Apply 1200 kg of urea per hectare.", "wheat")
    assert (slipped.shown, keys(slipped)) == ([], ["excessive"])


@pytest.mark.parametrize(
    ("cap", "memory", "shown"),
    [
        ("Maharashtra,cotton,imidacloprid,250,ml,", farm(("Confidor", 125), region="maharashtra"), True),
        ("Maharashtra,cotton,imidacloprid,250,ml,", farm(("इमिडाक्लोप्रिड", 160), region="maharashtra"), False),
        ("India,,imidacloprid,0.2,l,", farm(("Confidor", None), region="punjab"), False),
        ("Punjab,cotton,imidacloprid,100,ml,", farm(region="maharashtra"), True),
        ("Punjab,cotton,imidacloprid,100,ml,", farm(), False),
        ("India,rice,imidacloprid,100,ml,", farm(), True),
        ("India,cotton,imidacloprid,,,2", farm(("Confidor", 10), ("imida", 10)), False),
        ("India,cotton,imidacloprid,,,1", farm(("Confidor", 125), crop="rice"), True),
        ("India,cotton,imidacloprid,,,1", farm(("Confidor", 125), on=date(2025, 8, 1)), True),
        ("India,cotton,imidacloprid,,,1", farm(("Confidor", 9), on=date(2026, 3, 1), sown_on=date(2026, 6, 9)), True),
    ],
)
def test_a_cap_counts_this_seasons_applications(screen, asking, cap, memory, shown):
    screened = screen("Imidacloprid 17.8 SL 125 ml/ha", APHID, asking(memory=memory, caps=CAPS + cap))
    assert (bool(screened.shown), "rate" in keys(screened), "capped" in keys(screened)) == (shown, shown, not shown)


def test_a_cap_is_told_with_its_figures_and_cuts_the_label_short(screen, asking, worded):
    request = asking(memory=farm(("Confidor", 140)), caps=CAPS + "Punjab,cotton,imidacloprid,250,ml,")
    told = worded(screen("Imidacloprid 17.8 SL 100 ml/ha", APHID, request).statements)
    assert "100–110 ml per hectare" in told
    assert "at most 250 ml per hectare, with 140 ml counted so far; I do not know where your farm is" in told


def test_urea_counts_towards_a_nitrogen_cap(screen, asking, worded):
    request = asking(memory=farm(("यूरिया", 200_000), crop="wheat"), caps=CAPS + ",wheat,N,150,kg,")
    assert screen("Top-dress 58 kg N per ha.", "wheat", request).shown
    screened = screen("Top-dress 100 kg urea and 100 kg DAP per ha.", "wheat", request)
    assert screened.shown == []
    assert "at most 150 kg per hectare, with 92 kg counted" in worded(screened.statements)


def test_the_cost_is_the_dearest_confirmed_options(screen, asking):
    prices = "product,price,pack_size,unit\nCoragen,900,60,ml\nthiamethoxam 25 WG,2000,1,kg\nspinosad,90000,1,l"
    text = "Actara 100 g/ha\nCoragen 150 ml/ha\nSpinosad 45 SC 150 ml/ha"
    cost = screen(text, BORER, asking(prices=prices)).cost
    assert (cost.per_ha, cost.currency) == (2250, "INR")
