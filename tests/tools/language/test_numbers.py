import pytest

from tools.language.numbers import find_numbers, values_in
from tools.language.words import fold


@pytest.mark.parametrize(
    ("text", "language", "values"),
    [
        ("from 5.5 to 7.", "en", [5.5, 7]),
        ("1,200 kg", "en", [1200]),
        ("1.200 kg bij pH 5,5", "nl", [1200, 5.5]),
        ("1,20,000 rupaye", "hi-Latn", [120_000]),
        ("50,100,150,20", "en", [50, 100, 150, 20]),
        ("१८० किलो", "hi", [180]),
        ("one hundred and twenty-five kg", "en", [125]),
        ("six and a half", "en", [6.5]),
        ("six point five", "en", [6.5]),
        ("honderdvijfentwintig kilo", "nl", [125]),
        ("dedh sau kilo", "hi-Latn", [150]),
        ("साढ़े छह", "hi", [6.5]),
        ("which one do the bees like", "en", []),
        ("een hogere gift", "nl", []),
        ("दीडशे किलो", "mr", [150]),
        ("पेरणीच्या आधी", "mr", []),
        ("आधी बोरी", "hi", [0.5]),
        ("तेरा खेत", "hi", []),
        ("రెండు వందల యాభై కిలోలు", "te", [250]),
        ("ஒரு வயலில் இருபத்தி ஐந்து கிலோ", "ta", [25]),
        ("೧೨೦ ಕೆಜಿ, ಎರಡು ಚೀಲ", "kn", [120, 2]),
        ("one tonne", "en", [1]),
    ],
)
def test_numbers_in_digits_and_words(text, language, values):
    assert [number.value for number in find_numbers(fold(text), language)] == values


def test_a_doubtful_spelling_keeps_both_readings():
    assert values_in("1.200", "en") == {1.2, 1200}
