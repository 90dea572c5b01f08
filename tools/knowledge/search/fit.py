"""How well what a passage is about suits a question: a factor on its score, 1 for the right crop, region and scheme."""

from collections.abc import Sequence

import numpy as np

from tools.glossary.lookup import Glossary
from tools.knowledge.search import roles
from tools.knowledge.search.index import Index
from tools.knowledge.search.nearness import Scores, nearness, raise_to
from tools.knowledge.search.question import Question
from tools.knowledge.search.subjects import SHORT_NOTE
from tools.knowledge.search.terms import entry_term, within_term

# The passage is about a kind of the crop, about what it is a kind of, or about all vegetables or all fruit.
_KIND_OF_CROP, _GROUP_OF_CROP, _WIDEST_GROUP = 0.9, 0.75, 0.55
# The sentence names the crop, in a passage about no crop or about another.
_NAMED_IN_GENERAL, _NAMED_UNDER_ANOTHER = 0.85, 0.65
# It is about no crop and does not name this one, where the answer does or does not depend on the crop.
_GENERAL_FOR_ONE_CROP, _GENERAL = 0.3, 0.6
_SLIGHTLY_OFF, _OF_AN_UNASKED_CROP = 0.95, 0.8
_SAME_REGION, _OTHER_REGION = 1.05, 0.9
_OTHER_SCHEME, _UNASKED_SCHEME = 0.5, 0.7


def crop_fit(question: Question, index: Index, glossary: Glossary) -> Scores:
    passage_of, with_crop = index.passage_of, index.holding("subject", "crop")
    if not question.crops:
        by_passage = np.ones(index.passage_count, np.float32)
        # A pest or product leads to its crop by itself. Anything else was asked in general.
        leads = any(want.kind in ("pest", "product") for want in question.wants)
        by_passage[with_crop] = _SLIGHTLY_OFF if leads else _OF_AN_UNASKED_CROP
        return by_passage[passage_of]
    about, named = np.zeros(index.passage_count, np.float32), np.zeros(len(passage_of), np.float32)
    for crop in question.crops:
        for above in glossary.broader(crop):
            group = _GROUP_OF_CROP if glossary.broader(above) else _WIDEST_GROUP
            raise_to(about, index.holding("subject", entry_term(above)), group)
        raise_to(about, index.holding("subject", within_term(crop)), _KIND_OF_CROP)
        raise_to(about, index.holding("subject", entry_term(crop)), 1)
        terms = {entry_term(crop): 1, within_term(crop): _KIND_OF_CROP}
        named = np.maximum(named, nearness(terms, index, ("heading", "outer", "columns")).strength)
    if_named = np.full(index.passage_count, _NAMED_IN_GENERAL, np.float32)
    # A short note has no headings to tell its crop by.
    if_named[index.document_sizes <= SHORT_NOTE] = _SLIGHTLY_OFF
    if_named[with_crop] = _NAMED_UNDER_ANOTHER
    if_named[about > 0] = 1
    plain = (
        _GENERAL_FOR_ONE_CROP if question.depends_on_the_crop else _SLIGHTLY_OFF if question.crop_assumed else _GENERAL
    )
    general = np.full(index.passage_count, plain, np.float32)
    if _is_about_a_scheme(question):
        # Its rules hold whatever the crop.
        general[index.holding("subject", "scheme")] = _SLIGHTLY_OFF
    general[with_crop] = 0
    return np.asarray(np.maximum(np.maximum(about, general)[passage_of], named * if_named[passage_of]))


def _is_about_a_scheme(question: Question) -> bool:
    return any(want.kind == "scheme" or roles.OF_A_SCHEME.intersection(want.ids) for want in question.wants)


def scheme_fit(question: Question, index: Index) -> Scores:
    fit = np.ones(index.passage_count, np.float32)
    asked = [one for want in question.wants if want.kind == "scheme" for one in want.ids]
    if asked or not _is_about_a_scheme(question):
        fit[index.holding("subject", "scheme")] = _OTHER_SCHEME if asked else _UNASKED_SCHEME
    for scheme in asked:
        fit[index.holding("subject", entry_term(scheme))] = 1
    return fit


def region_fit(regions: Sequence[str], index: Index, glossary: Glossary) -> Scores:
    fit = np.ones(index.passage_count, np.float32)
    if regions:
        fit[index.holding("subject", "region")] = _OTHER_REGION
    for region in regions:
        for each in {region} | glossary.broader(region):
            fit[index.holding("subject", entry_term(each))] = _SAME_REGION
        fit[index.holding("subject", within_term(region))] = 1
    return fit
