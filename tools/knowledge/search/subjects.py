"""Which crop, region or scheme a passage is about. Few passages say so themselves."""

from collections import Counter
from collections.abc import Sequence

from tools.glossary.entries import Kind
from tools.glossary.lookup import Glossary, Mention

# A document is about an entry that makes up this share of its kind's mentions.
_MAIN_SHARE = 0.6
_FEWEST_MENTIONS = 2
# In passages.
SHORT_NOTE = 3


def ids_of(mentions: Sequence[Mention], kind: Kind) -> list[str]:
    return [mention.id for mention in mentions if mention.kind == kind]


def document_subjects(
    glossary: Glossary, kind: Kind, in_name: Sequence[Mention], by_section: Sequence[Sequence[Mention]]
) -> list[str]:
    """What its file name and title say, or else what it keeps speaking of."""
    if named := [one for one in ids_of(in_name, kind) if kind != "region" or not _is_a_district(glossary, one)]:
        return narrowest(glossary, named)
    # Every state lies in its country, and a crop's group says little.
    mentioned = [one for mentions in by_section for one in set(ids_of(mentions, kind))]
    specific = [one for one in mentioned if kind == "scheme" or glossary.broader(one)]
    counts = Counter(each for one in specific for each in {one} | glossary.broader(one) if each in specific)
    # A crop or scheme that fills a document turns up all through it. Its state may be named only here and there.
    fewest = max(1, len(by_section) // 40) if kind == "region" else max(_FEWEST_MENTIONS, len(by_section) // 10)
    fewest = 1 if len(by_section) <= SHORT_NOTE else fewest
    main = [one for one, times in counts.items() if times >= max(fewest, _MAIN_SHARE * len(specific))]
    return narrowest(glossary, [one for one in main if kind != "region" or not _is_a_district(glossary, one)])


def _is_a_district(glossary: Glossary, region: str) -> bool:
    """One that a document names is mostly its publisher's address."""
    return len(glossary.broader(region)) > 1


def section_subjects(
    glossary: Glossary, kind: Kind, of_document: Sequence[str], by_heading: Sequence[Sequence[Mention]]
) -> list[str]:
    """The outermost heading that names one decides, since an inner one may name an intercrop. A kind of it refines."""
    found = list(of_document)
    for mentions in by_heading:
        named = [one for one in ids_of(mentions, kind) if kind != "region" or not _is_a_district(glossary, one)]
        kinds = [one for one in named if glossary.broader(one).intersection(found)]
        found = kinds or found or named
    return narrowest(glossary, found)


def narrowest(glossary: Glossary, ids: Sequence[str]) -> list[str]:
    above = {each for one in ids for each in glossary.broader(one)}
    return [one for one in dict.fromkeys(ids) if one not in above]
