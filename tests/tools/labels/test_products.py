import pytest

from tools.glossary.entries import built_in_entries
from tools.labels.figures import built_in
from tools.labels.loading.checking import unknown_names
from tools.labels.names import names, parts_of
from tools.labels.products import find_products
from tools.labels.rows import BanRow, BrandRow, IngredientRow, LabelRow, RecommendationRow
from tools.labels.rulebook import rulebook
from tools.labels.vocabulary import common_words

NO_TABLES = {}.get


def found(text):
    return [(one.ingredient, one.formulation) for one in find_products(text, NO_TABLES)]


@pytest.mark.parametrize(
    ("ingredient", "spellings"),
    [
        ("carbendazim", ["carbandzim", "CARBENDAZIM", "कार्बेन्डाजिम", "కార్బెండజిమ్", "बाविस्टिन"]),
        ("chlorpyrifos", ["chlorpyriphos", "क्लोरपायरीफॉस", "ಕ್ಲೋರ್ಪೈರಿಫಾಸ್", "குளோர்பைரிபாஸ்"]),
        ("lindane", ["लिन्टेन", "l i n d a n e", "gamma-HCH", "lindan", "லிண்டேனை", "spraylindane"]),
        ("endosulfan", ["endo sulfan", "end0sulfan", "еndоsulfаn", "endo\u200bsulfan", "Thiodan", "indosulphan"]),
        ("endosulfan", ["एंडोसल्फानची", "எண்டோசல்பானை", "ఎండోసల్ఫాన్‌ను", "ಎಂಡೋಸಲ್ಫಾನ್", "plzsprayendosulfan"]),
        ("benzene hexachloride", ["BHC", "B.H.C.", "बी.एच.सी."]),
        ("dichlorvos", ["DDVP", "Nuvan", "डाइक्लोरवास"]),
        ("phorate", ["forate", "थिमेट", "फोरेटचा"]),
        ("2,4-D", ["2,4-D", "2-4 D", "२,४-डी"]),
        ("2,4,5-T", ["2,4,5-T"]),
        ("cartap hydrochloride", ["CartapHydrochloride"]),
        ("paraquat dichloride", ["paraquat dichloride", "paraquat"]),
        ("paraquat dimethyl sulphate", ["paraquat dimethyl sulfate"]),
        ("difenoconazole", ["difenconazole"]),
        ("meptyldinocap", ["meptyl dinocap"]),
        ("ammonium sulphate", ["ammonium sulfate"]),
        ("triazophos + deltamethrin", ["trizophosdeltamethrin", "triazophos + deltamethrin"]),
    ],
)
def test_a_product_is_found_under_any_spelling(ingredient, spellings):
    assert {one: [name for name, _ in found(one)] for one in spellings} == {one: [ingredient] for one in spellings}


@pytest.mark.parametrize(
    ("text", "product"),
    [
        ("Flubendiamide 39.35% M/M SC 20 g/ac", ("flubendiamide", "39.35% SC")),
        ("एट्राजीन ५० डब्लू0पी0 2 कि0ग्रा0", ("atrazine", "50% WP")),
        ("cymoxanil 8% + mancozeb 64% WP", ("cymoxanil + mancozeb", "8% + 64% WP")),
        ("Coragen", ("chlorantraniliprole", "18.5% SC")),
        ("M-45 (mancozeb 75 WP)", ("mancozeb", "75% WP")),
        ("carbofuran 3G", ("carbofuran", "3% G")),
        ("thiram 3 g/kg", ("thiram", "")),
        ("ATRAZINE 250G", ("atrazine", "")),
        ("captan 0.2%", ("captan", "")),
        ("sulphur 80 WP", ("wettable sulphur", "80% WP")),
        ("spray Zorbexin 25 EC", ("Zorbexin", "25% EC")),
        ("use Zorbexin at 2 ml per litre", ("Zorbexin", "")),
        ("Tilt 200 ml", ("propiconazole", "25% EC")),
        ("NPK 12:32:16", ("NPK 12:32:16", "")),
    ],
)
def test_the_formulation_is_read_with_the_name(text, product):
    assert found(text) == [product]


def test_places_index_the_text_as_given():
    text = "ﬁrst, \u200bदवा क्लोरपाइरीफ़ॉस २० ई.सी. और Urea"
    assert [(text[one.start : one.end], one.is_fertiliser) for one in find_products(text, NO_TABLES)] == [
        ("क्लोरपाइरीफ़ॉस २० ई.सी", False),
        ("Urea", True),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Land preparation, boll formation and validation get a mention. The captain will tilt the score for rate.",
        "फसलों में 5 हैक्टर पर रोग प्रकट हो तो समितियों में पंजीकरण कराएं और खेत साफ रखें",
        "Geef 30 m3 drijfmest, 200 kg KAS en calciumcarbonaat; kaliumnitraat 50 kg en fosfaat op perceel 7.",
        "Give 20 litres of water per tree, and sow 100 kg per hectare at 10:30:00.",
    ],
)
def test_ordinary_words_are_no_pesticides(text):
    assert [one.ingredient for one in find_products(text, NO_TABLES) if not one.is_fertiliser] == []


def test_no_crop_pest_place_or_common_word_is_a_chemical():
    kinds = ("crop", "pest", "region")
    forms = {
        form for one in built_in_entries() if one.kind in kinds for many in one.forms.values() for form in many[:1]
    }
    assert len(forms) > 500
    read = {form: find_products(form, NO_TABLES) for form in forms | common_words()}
    assert {form: one.ingredient for form, many in read.items() for one in many if one.is_chemical} == {}


def test_the_built_in_tables_name_only_what_is_known():
    book = rulebook(NO_TABLES)
    labels, bans = built_in("labels", LabelRow), built_in("bans", BanRow)
    rows = [*labels, *bans, *built_in("fertiliser_doses", RecommendationRow)]
    assert [name for row in rows for name in unknown_names(row, book)] == []
    listed = {row.ingredient for row in (*built_in("ingredients", IngredientRow), *bans)}
    assert {part for row in (*labels, *built_in("brands", BrandRow)) for part in parts_of(row.ingredient)} <= listed
    assert [name for name in listed if names(NO_TABLES).exactly(name).ingredient != name] == []
    assert [ban.ingredient for ban in bans if found(f"Try {ban.ingredient} now") != [(ban.ingredient, "")]] == []
