import pytest

from tools.glossary.lookup import glossary


@pytest.mark.parametrize(
    ("text", "language", "crops"),
    [
        ("green gram after sweet potatoes", "en", ["green_gram", "sweet_potato"]),
        ("4 gram per litre on gram", "en", ["chickpea"]),
        ("redgram", "en", ["pigeon_pea"]),
        ("गन्ने और गेहूँ", "hi", ["sugarcane", "wheat"]),
        ("मकान", "hi", []),
        ("gehoon aur sarso", "hi-Latn", ["wheat", "mustard"]),
        ("कापसात", "mr", ["cotton"]),
        ("நெல்லுக்கு", "ta", ["rice"]),
    ],
)
def test_crops_are_found_whole_and_inflected(text, language, crops):
    found = [one.id for one in glossary().find(text, language) if one.kind == "crop"]
    assert found == crops


@pytest.mark.parametrize(("text", "crop"), [("soyabeen", "soybean"), ("whet", "wheat"), ("incotton", "cotton")])
def test_a_misspelling_is_read_only_when_asked_for_and_not_a_known_word(text, crop):
    assert glossary().ids(text, "crop") == []
    assert glossary().ids(text, "crop", forgiving=True) == [crop]
    assert glossary().find(text, forgiving=True, correct={text}) == []
