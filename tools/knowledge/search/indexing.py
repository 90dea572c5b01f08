"""Builds the index of one document."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import accumulate, chain
from pathlib import PurePath

import regex

from state.records import Passage
from state.store.documents import Document, Section
from state.untrusted import clean, clean_name
from tools.glossary.entries import Kind
from tools.glossary.lookup import Glossary, Mention
from tools.knowledge.search.index import Index, Place, packed, sound_keys
from tools.knowledge.search.subjects import document_subjects, ids_of, section_subjects
from tools.knowledge.search.terms import Analyser, entry_term, within_term
from tools.language.sentences import sentence_spans

_SUBJECTS: tuple[Kind, ...] = ("crop", "region", "scheme")


@dataclass
class _Postings:
    items: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    spans: list[tuple[int, int]] = field(default_factory=list)
    passage_of: list[int] = field(default_factory=list)

    def post(self, place: Place, terms: set[str], item: int) -> None:
        for term in terms:
            self.items[f"{place} {term}"].append(item)


def index_document(document: Document, sections: list[Section], analyser: Analyser) -> Index:
    analyser.stems = {}
    glossary, postings = analyser.glossary, _Postings()
    sections = [one.model_copy(update={"text": clean(one.text)}) for one in sections if one.text not in one.headings]
    # "In" lets a file name open with a state's initials.
    name = "in " + regex.sub(r"[\W_]+|(?<=\p{Ll})(?=\p{Lu})", " ", PurePath(document.name).stem)
    title_terms, in_name = analyser.analyse(f"{name}\n{document.title}", document.language)
    labels = {text for section in sections for text in (*section.headings, section.columns)}
    analysed = {text: analyser.analyse(text, document.language) for text in labels}
    by_section = []
    for number, section in enumerate(sections):
        in_headings = [one for heading in section.headings for one in analysed[heading][1]]
        by_section.append(in_headings + _post_sentences(postings, number, section, document.language, analyser))
        postings.post("title", title_terms, number)
        postings.post("columns", analysed[section.columns][0], number)
        postings.post("heading", {term for one in section.headings[-1:] for term in analysed[one][0]}, number)
        postings.post("outer", {term for one in section.headings[:-1] for term in analysed[one][0]}, number)

    about = _subjects(document, glossary, in_name, by_section)
    file, cleaned, passages = clean_name(document.name), {text: clean(text) for text in labels}, []
    for number, section in enumerate(sections):
        by_heading = [analysed[heading][1] for heading in section.headings]
        own = {kind: section_subjects(glossary, kind, about[kind], by_heading) for kind in _SUBJECTS}
        subjects = list(chain.from_iterable(own.values()))
        above = {within_term(each) for one in subjects for each in glossary.broader(one)}
        postings.post("subject", {*map(entry_term, subjects), *above, *(kind for kind in own if own[kind])}, number)
        passage = Passage(
            file=file,
            page=section.page,
            text=section.text,
            headings=[cleaned[heading][:300] for heading in section.headings],
            columns=cleaned[section.columns],
            crops=own["crop"],
            regions=own["region"],
            origin=document.origin,
        )
        passages.append(passage.model_dump_json(exclude_defaults=True).encode())
    return _packed(postings, passages, analyser.stems)


def _post_sentences(
    postings: _Postings, number: int, section: Section, language: str, analyser: Analyser
) -> list[Mention]:
    mentions = []
    for start, end in sentence_spans(section.text, table=bool(section.columns)):
        terms, found = analyser.analyse(section.text[start:end], language)
        postings.post("sentence", terms, len(postings.spans))
        postings.spans.append((start, end))
        postings.passage_of.append(number)
        mentions += found
    return mentions


def _subjects(
    document: Document, glossary: Glossary, in_name: list[Mention], by_section: list[list[Mention]]
) -> dict[Kind, list[str]]:
    about = {kind: document_subjects(glossary, kind, in_name, by_section) for kind in _SUBJECTS}
    # A crop's guide names the state that it is for. Other documents name states in their examples and addresses.
    guide = about["crop"] and not about["scheme"] and document.origin != "starter"
    if not guide and not ids_of(in_name, "region"):
        about["region"] = []
    return about | {"region": [document.region]} if document.region else about


def _packed(postings: _Postings, passages: list[bytes], stems: dict[str, str]) -> Index:
    sounds = defaultdict(list)
    for word, stem in stems.items():
        for key in sound_keys(word):
            sounds[key].append(stem)
    return packed(
        {"terms": {term: number for number, term in enumerate(postings.items)}, "stems": stems, "sounds": sounds},
        b"".join(passages),
        items=list(chain.from_iterable(postings.items.values())),
        starts=[0, *accumulate(map(len, postings.items.values()))],
        passage_starts=[0, *accumulate(map(len, passages))],
        document_of=[0] * len(passages),
        passage_of=postings.passage_of,
        spans=postings.spans,
    )
