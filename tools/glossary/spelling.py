"""A word's inflections, and keys under which its spellings in any script meet."""

import unicodedata
from functools import cache, lru_cache

import regex
import Stemmer

from tools.language.words import fold

TOKEN = regex.compile(r"(?i:p2o5|k2o)|[\p{L}\p{M}][\p{L}\p{M}\u200c\u200d]*|\d+(?:\.\d+)?")
_MOST_CACHED = 1 << 18
_HALF_NASAL = regex.compile(r"[ङञणन]्(?=[कखगघचछजझटठडढतथदधसश])|म्(?=[पफबभ])")
_VOWEL_SIGNS = str.maketrans({"ॉ": "ा", "ऑ": "आ", "ॅ": "े", "ी": "ि", "ू": "ु", "ई": "इ", "ऊ": "उ"})
_HINDI_ENDINGS = {"ा": ("े", "ों"), "ि": ("ियां", "ियों"), "इ": ("इयां", "इयों"), "ु": ("ुओं",)}
_HINDI_ENDING = regex.compile(r"(?<=..)(?:ियां|ियों|ाओं|ाएं|ुओं|ों|ें|[ाेि])$|(?<=..इ)(?:यां|यों)$")
_SOUND_RULES = [
    (regex.compile(pattern), sound)
    for pattern, sound in (
        ("ph", "f"),
        ("chh?", "C"),
        ("c(?=[eiy])", "s"),
        ("ck|[cq]", "k"),
        ("x", "ks"),
        ("z", "j"),
        ("w", "v"),
        ("(?<=[bdgjkstrl])h", ""),
        ("ee|ii|y$|(?<![aeiou]|^)y(?![aeiou])", "i"),
        ("oo", "u"),
        ("m(?=[pb])", "n"),
        (r"(.)\1+", r"\1"),
        ("(?<=[aeiou]{2}|[eou])n$", ""),
        # Romanised Hindi writes or drops the short a at will.
        ("(?<=.)a", ""),
    )
]


@lru_cache(maxsize=_MOST_CACHED)
def normal(word: str) -> str:
    """Folded, and with the choices that Devanagari writers make either way made one way."""
    word = word.lower() if word.isascii() else fold(word) or word
    return word if word.isascii() else _HALF_NASAL.sub("ं", word).translate(_VOWEL_SIGNS)


def tokens(text: str) -> list[str]:
    return [normal(word) for word in TOKEN.findall(text)]


@lru_cache(maxsize=_MOST_CACHED)
def stem(word: str, language: str = "en") -> str:
    if word.isascii():
        # A stemmer is cheap to make, and not safe to share between threads.
        return str(Stemmer.Stemmer("dutch" if language == "nl" else "english", 0).stemWord(word))
    return _HINDI_ENDING.sub("", word)


def inflections(word: str, language: str) -> list[str]:
    """Plural and oblique forms, where a few rules give them."""
    if language == "en" and len(word) > 2:
        return [word + "s", *([word + "es"] * (word[-1] in "hosxzi")), *([word[:-1] + "ies"] * (word[-1] in "yi"))]
    if language == "nl" and len(word) > 2:
        return [word + "s", word + "en"]
    if language == "hi" and (len(word) > 2 or (len(word) == 2 and word.isalpha())):
        endings = _HINDI_ENDINGS.get(word[-1])
        return [word[:-1] + ending for ending in endings] if endings else [word + "ों", word + "ें"]
    return []


@lru_cache(maxsize=_MOST_CACHED)
def romanised(word: str) -> str:
    """Any Indic script in plain Latin letters, as people type it."""
    if word.isascii():
        return word
    letters = "".join(map(_sound_of, word))
    return regex.sub(r"\?(?:\^|$)|\^", "", letters).replace("?", "a")


@lru_cache(maxsize=_MOST_CACHED)
def sound_key(word: str) -> str:
    """The same for "sinchai", "sinchaai" and "सिंचाई"."""
    key = romanised(word)
    for pattern, sound in _SOUND_RULES:
        key = pattern.sub(sound, key)
    return key


@lru_cache(maxsize=_MOST_CACHED)
def consonant_key(word: str) -> str:
    """The same for a long English word and its spelling in an Indic script, whose vowels are anyone's guess."""
    key = sound_key(regex.sub(r"[ts]ion", "shan", regex.sub(r"ch(?=[lr])", "k", romanised(word))) + "a")
    return regex.sub(r"(.)\1+", r"\1", regex.sub(r"[aeiouyhv]", "", key).replace("m", "n"))


@cache
def _sound_of(letter: str) -> str:
    """From the letter's Unicode name. ? is a consonant's own vowel, and ^ takes its place."""
    _, _, name = unicodedata.name(letter, "").partition(" ")
    sound = name.rpartition(" ")[2].lower()
    if name.startswith("SIGN"):
        return {"virama": "^", "anusvara": "n", "visarga": "h"}.get(sound, "")
    if "VOCALIC" in name:
        return "^ri"
    if name.startswith("VOWEL SIGN") or (name.startswith("LETTER") and not sound.strip("aeiou")):
        return "^" * name.startswith("VOWEL") + {"ee": "e", "oo": "o"}.get(sound, sound)
    if name.startswith("LETTER"):
        consonant = regex.sub(r"(.)\1+", r"\1", sound.removesuffix("a"))
        return {"c": "ch", "ch": "chh", "ng": "n", "ny": "n"}.get(consonant, consonant) + "?"
    return letter
