"""Finds the glossary's entries in a text."""

import hashlib
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import regex
from rapidfuzz import process
from rapidfuzz.distance import OSA

from state.statements import Term
from state.store.reference import ReadReference, ReferenceTable
from tools.glossary.entries import Entry, Kind, built_in_entries
from tools.glossary.spelling import TOKEN, inflections, normal, sound_key, stem, tokens
from tools.language.lexicons import lexicons
from tools.language.numbers import measures

REFERENCE_KIND = "glossary"
# Names are matched with their plurals only: "blasting" is no blast.
NAMES: tuple[Kind, ...] = ("crop", "pest", "region", "scheme")
_SHORTEST_STEM = 3
_FINAL_SIGN = regex.compile(r"(?:ம்|\p{M})$")
_STARRED = regex.compile(r"([\p{L}\p{M}]+)\*")
_BREAK = regex.compile(r"[,;:|\n()]")


@dataclass(frozen=True)
class Mention:
    """`start` and `end` index the text as it was given."""

    id: str
    kind: Kind
    start: int
    end: int


class Glossary:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries: dict[str, Entry] = {}
        for entry in entries:
            self.entries[entry.id] = _merged(self.entries[entry.id], entry) if entry.id in self.entries else entry
        self._matchers: dict[str, _Matcher] = {}

    @cached_property
    def fingerprint(self) -> str:
        return hashlib.sha256("".join(entry.model_dump_json() for entry in self.entries.values()).encode()).hexdigest()

    def name(self, entry_id: str) -> Term:
        forms = self.entries[entry_id].forms if entry_id in self.entries else {}
        names = {language: listed[0].replace("*", "") for language, listed in forms.items()}
        return Term(by_language={"en": entry_id.replace("_", " ")} | names)

    def broader(self, entry_id: str) -> set[str]:
        """All that it is a kind or part of, however far up."""
        found: set[str] = set()
        pending = [entry_id]
        while pending:
            above = set(entry.broader) - found if (entry := self.entries.get(pending.pop())) else set()
            found |= above
            pending += above
        return found

    def ids(self, text: str, kind: Kind, language: str = "en", *, forgiving: bool = False) -> list[str]:
        return list(dict.fromkeys(one.id for one in self.find(text, language, forgiving=forgiving) if one.kind == kind))

    def find(
        self, text: str, language: str = "en", *, forgiving: bool = False, correct: Container[str] = ()
    ) -> list[Mention]:
        """The longest match wins, so "green gram" is no chickpea. One form may stand for several entries.

        `forgiving` also reads misspellings, except of the words in `correct`.
        """
        matcher, found = self._matcher(language), list(TOKEN.finditer(text))
        words = [normal(token[0]) for token in found]
        keys = [matcher.keys(word) for word in words]
        if forgiving:
            keys = [
                known or (() if word in correct else matcher.nearest(word))
                for word, known in zip(words, keys, strict=True)
            ]
        mentions, index = [], 0
        while index < len(words):
            length, ids = 1, []
            for count, matched in matcher.phrases(keys, index):
                if count > 1 and _BREAK.search(text, found[index].end(), found[index + count - 1].start()):
                    break
                length, ids = count, matched
            # "4 gram" is an amount.
            amount = length == 1 and index and words[index - 1][0].isdigit() and words[index] in measures()
            for entry in (self.entries[one] for one in ids):
                if not (amount and entry.kind in NAMES):
                    mentions.append(
                        Mention(entry.id, entry.kind, found[index].start(), found[index + length - 1].end())
                    )
            index += length
        return mentions

    def _matcher(self, language: str) -> "_Matcher":
        if language not in self._matchers:
            self._matchers[language] = _Matcher(list(self.entries.values()), language)
        return self._matchers[language]


class _Matcher:
    """The forms that may turn up in a text of one language. Each word has keys, the surest first."""

    def __init__(self, entries: Sequence[Entry], language: str) -> None:
        self._language = language
        self._forms: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self._inflected: dict[str, list[str]] = defaultdict(list)
        self._by_stem: dict[str, list[str]] = defaultdict(list)
        self._by_start: dict[str, list[str]] = defaultdict(list)
        self._sounded: list[str] = []
        # What a misspelling may be mended to: the words of the text's own language, and English ones.
        self._spelt: set[str] = set()
        self._keys: dict[str, tuple[str, ...]] = {}
        # People mix English and Hindi into every language, and a text's own language has the first say.
        order = [language, "en", "hi", "hi-Latn", *(tag for tag, one in lexicons().items() if one.script != "Latin")]
        for tag in dict.fromkeys(order):
            taken = set(self._forms)
            for entry in entries:
                for form in entry.forms.get(tag, []):
                    self._add(entry, form, tag, taken)
        self._words = {word for form in self._forms for word in form}
        names = {entry.id for entry in entries if entry.kind in NAMES}
        self._names = {form[0] for form, ids in self._forms.items() if len(form) == 1 and names.intersection(ids)}
        self._starts = {form[:length] for form in self._forms for length in range(1, len(form))}

    def _add(self, entry: Entry, form: str, tag: str, taken: set[tuple[str, ...]]) -> None:
        words = _words_of(form)
        if not words or words in taken:
            return
        if entry.id not in self._forms[words]:
            self._forms[words].append(entry.id)
        if len(words) == 2 and min(map(len, words)) > 2 and tag == "en" and entry.kind in NAMES:
            self._add(entry, "".join(words), tag, taken)
        self._spelt.update(words if tag in (self._language, "en") or not words[0].isascii() or len(form) > 5 else ())
        lexicon = lexicons().get(tag)
        # A language that shares its script with the text's own is matched letter for letter only.
        own = lexicons().get(self._language)
        foreign = tag not in (self._language, "en", "hi") and bool(lexicon and own and lexicon.script == own.script)
        agglutinates = bool(lexicon and lexicon.agglutinates) and not foreign
        starred = {normal(word) for word in _STARRED.findall(form)} if "*" in form and not foreign else set()
        for word in words:
            for inflected in inflections(word, tag):
                self._inflected[inflected].append(word)
            if word in starred:
                self._by_start[word].append(word)
            elif agglutinates and entry.kind != "filler" and len(start := _FINAL_SIGN.sub("", word)) >= _SHORTEST_STEM:
                self._by_start[start].append(word)
            if tag in ("en", "nl") and entry.kind in ("topic", "term", "filler"):
                self._by_stem[stem(word, tag)].append(word)
            if tag in ("hi", "hi-Latn"):
                self._sounded.append(word)

    def keys(self, word: str) -> tuple[str, ...]:
        if word not in self._keys:
            found = [word] * (word in self._words) + self._inflected.get(word, [])
            if word.isascii():
                found += [one for one in self._by_stem.get(stem(word, self._language), []) if one not in self._names]
            starts = (word[:length] for length in range(len(word), 1, -1))
            found += [one for start in starts for one in self._by_start.get(start, [])]
            if self._language == "hi-Latn" and not found and len(word) > 2:
                found += self._by_sound.get(sound_key(word), [])
            self._keys[word] = tuple(dict.fromkeys(found))
        return self._keys[word]

    @cached_property
    def _by_sound(self) -> dict[str, list[str]]:
        by_sound = defaultdict(list)
        for word in dict.fromkeys(self._sounded):
            if len(key := sound_key(word)) > 2:
                by_sound[key].append(word)
        return by_sound

    def nearest(self, word: str) -> tuple[str, ...]:
        # "Inwheat" has lost its space.
        if (word[:2],) in self._forms and word[2:] in self._names and len(word) > 5:
            return (word[2:],)
        if len(word) == 4:
            # So short a word is mended only where two letters have changed places, or one of a name's is lost.
            near = [one for one in self._spelt if len(one) in (4, 5) and OSA.distance(one, word, score_cutoff=1) == 1]
            return tuple(
                sorted(one for one in near if sorted(one) == sorted(word) or (len(one) == 5 and one in self._names))
            )
        # In a short name, one changed letter mostly makes another name: carob is no carom.
        near = [
            one
            for one in respelt(word, self._spelt)
            if len(word) > 5 or len(one) != 5 or one not in self._names or sorted(one) == sorted(word)
        ]
        sounding = self._by_sound.get(sound_key(word), []) if len(word) > 4 else []
        return tuple(sorted(near or sounding, key=lambda one: one not in self._names))

    def phrases(self, keys: Sequence[tuple[str, ...]], first: int) -> Iterator[tuple[int, list[str]]]:
        """The entries whose forms start at a word, by length."""
        open_forms: list[tuple[str, ...]] = [()]
        for index in range(first, len(keys)):
            longer = [(*form, key) for form in open_forms for key in keys[index]]
            if ids := next((self._forms[form] for form in longer if self._forms.get(form)), None):
                yield index - first + 1, ids
            if not (open_forms := [form for form in longer if form in self._starts]):
                return


@lru_cache(maxsize=1 << 16)
def _words_of(form: str) -> tuple[str, ...]:
    """The matcher of each language reads nearly the same forms."""
    return tuple(tokens(form))


def respelt(word: str, known: Iterable[str]) -> list[str]:
    """The known words that a slip of the finger could have turned into this one, the nearest first."""
    slips = (len(word) >= 5) + (len(word) >= 7)
    if not slips or word[0].isdigit():
        return []
    alike = sorted(one for one in known if one[0] == word[0])
    near = process.extract(word, alike, scorer=OSA.distance, score_cutoff=slips, limit=4)
    return [one for one, distance, _ in near if distance == near[0][1]]


def _merged(first: Entry, second: Entry) -> Entry:
    """A second row with the same id adds to the first."""
    languages = first.forms | second.forms
    forms = {tag: list(dict.fromkeys(first.forms.get(tag, []) + second.forms.get(tag, []))) for tag in languages}
    return Entry(id=first.id, kind=first.kind, broader=list(dict.fromkeys(first.broader + second.broader)), forms=forms)


def glossary(reference: ReadReference = lambda _: None) -> Glossary:
    """The built-in entries, with the operator's."""
    return _with_table(reference(REFERENCE_KIND))


@lru_cache(maxsize=4)
def _with_table(table: ReferenceTable | None) -> Glossary:
    return Glossary([*built_in_entries(), *(Entry.from_row(dict(row)) for row in (table.rows if table else ()))])
