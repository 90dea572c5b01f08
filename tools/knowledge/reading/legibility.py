"""Tells text from what a legacy font or a broken character map makes of it."""

import regex

SCANNED = "scanned, with no text layer"
LEGACY_FONT = "in a legacy font (such as Kruti Dev) that extracts as gibberish"
UNMAPPED = "in a font whose characters extract as gibberish"
SCRAMBLED = "in a font whose vowel signs extract as gibberish"

_FEWEST_WORDS = 8
_UNMAPPED = regex.compile(r"[\p{Co}\ufffd\x01\x03-\x08\x0e-\x1b]")
_INDIC = regex.compile(r"[\u0900-\u0dff]")
_BROKEN_INDIC = regex.compile(
    r"^\p{M}|[\p{InSC=Vowel_Dependent}\p{InSC=Virama}]{2}(?<![\u0b80-\u0d7f])|[\u0900-\u0dff][\u0100-\u02ff]"
    r"|[\u0100-\u02ff][\u0900-\u0dff]"
)
# Legacy fonts put their glyphs on Latin keys, which gives words that no language in Latin letters has.
_NO_LATIN_WORD = regex.compile(
    r"\p{Ll}\p{Lu}(?!\p{Ll}{3})|\p{L}[;\[\]{}`~^|\\\"=<>+¡-¬®¯¶¸»¿÷]\p{L}|^[\[{;]\p{Ll}+$"
    r"|[a-z]kk?[sj]?[AZ]|[hjf]k[^aeiou]"
    r"|^[b-df-hj-np-tv-xz]{3,}$|^[fv][dkjlnmtx][b-df-hj-np-tv-z]|[À-ÖØ-Þ].*[À-ÖØ-ÿ]"
)
# "के की में है को से और का पर कि" and the like, as Kruti Dev and its kin spell them.
_KRUTI_DEV = regex.compile(r"ds|dh|esa|gS[Aa]?|dks|ls|vkSj|dk|ij|fd|,oa|rFkk|fy,|djsa|;k|Hkh|dj|rks|ugha|gh")
_CODE = regex.compile(r"\d|[/@_]|^\P{Ll}*$")


def gibberish_cause(text: str) -> str | None:
    words = text.split()
    letters = sum(map(len, words))
    # A lone private-use character is a bullet.
    if letters >= 20 and sum(len(_UNMAPPED.findall(word)) for word in words if len(word) > 1) > 0.15 * letters:
        return UNMAPPED
    if len(words) < _FEWEST_WORDS:
        return None
    indic = [word for word in words if _INDIC.search(word)]
    if len(indic) >= _FEWEST_WORDS and sum(bool(_BROKEN_INDIC.search(word)) for word in indic) > 0.25 * len(indic):
        return SCRAMBLED
    # Each word counts once, so that a column of "pH" or "ppm" decides nothing.
    latin = {word for word in set(words) if len(word) > 1 and not _CODE.search(word)}
    odd = sum(bool(_KRUTI_DEV.fullmatch(word) or _NO_LATIN_WORD.search(word)) for word in latin)
    share = 0.25 if sum(bool(_KRUTI_DEV.fullmatch(word)) for word in latin) >= 2 else 0.45
    return LEGACY_FONT if odd >= 5 and odd > share * (len(latin) + len(set(indic))) else None
