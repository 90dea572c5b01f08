"""The stretch of a passage that is quoted: its best sentence, and the neighbours that keep to the question."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from state.records import Passage
from state.untrusted import ADDRESS
from tools.glossary.lookup import glossary
from tools.knowledge.clauses import Clause
from tools.knowledge.search import roles
from tools.knowledge.search.terms import PHONE_NUMBER
from tools.language.detect import detect_language
from tools.language.sentences import sentence_spans

# In characters: under a heading that is about the question, and elsewhere.
_LONGEST, _USUAL = 700, 450
_FEWEST_WORDS = 4
_LEAD_IN_ENDS = (":", ":-", "-", "ः", "below", "following", "follows")


@dataclass(frozen=True)
class Excerpt:
    passage: Passage
    question: Clause

    @cached_property
    def _spans(self) -> list[tuple[int, int]]:
        return sentence_spans(self.passage.text, table=bool(self.passage.columns))

    @cached_property
    def _best(self) -> int:
        return next((number for number, (_, end) in enumerate(self._spans) if end > self.passage.focus), 0)

    @cached_property
    def _sentences(self) -> list[Clause]:
        return [self._clause(self.passage.text[start:end]) for start, end in self._spans]

    @cached_property
    def _language(self) -> str:
        return detect_language(self.passage.text)

    def _clause(self, text: str) -> Clause:
        return Clause(text, self._language, self.question.reference, forgiving=False)

    @property
    def best_sentence(self) -> Clause:
        return self._sentences[self._best]

    @property
    def is_a_scrap(self) -> bool:
        """A name from a list, or a table's header."""
        words = self.text.lstrip("0123456789.) ").split()
        few = len(words) < _FEWEST_WORDS and not any(word[0].isdigit() for word in words)
        answers_by_heading = any(one.kind != "pest" and one.id in self._asked for one in self._heading.mentions)
        return self.text == self.passage.columns or (few and not answers_by_heading and not self.question.pesticides)

    def speaks_of(self, entry_id: str) -> bool:
        named = self._with_broader(self._clause("\n".join([*self.passage.headings, self.text])).ids)
        return not named.isdisjoint({entry_id, *roles.STANDS_IN.get(entry_id, ())})

    @property
    def names_a_remedy(self) -> bool:
        quoted = self._clause(self.text)
        return bool(quoted.pesticides or (quoted.ids | self._heading.ids) & {"control", "remove", *roles.REMEDIES})

    @cached_property
    def text(self) -> str:
        return self._own_option or self._with_neighbours()

    @property
    def _own_option(self) -> str:
        """From a sentence that lists several products, the one that was asked about, up to the next."""
        best, asked = self.best_sentence, {one.ingredient for one in self.question.pesticides}
        ends = [*(one.start for one in best.pesticides[1:]), len(best.text)]
        for product, end in zip(best.pesticides, ends, strict=False):
            if product.ingredient in asked and not asked.issuperset(one.ingredient for one in best.pesticides):
                joiner = next((one for one in best.mentions if one.id == "or" and product.end <= one.start < end), None)
                return best.text[product.start : joiner.start if joiner else end].strip(" ,;+(")
        return ""

    def _with_neighbours(self) -> str:
        first = last = self._best
        limit = _LONGEST if self._under_its_heading or self.passage.columns else _USUAL

        def fits(start: int, end: int, most: int) -> bool:
            return start >= 0 and end < len(self._spans) and self._spans[end][1] - self._spans[start][0] <= most

        if fits(0, last, limit) and (self.passage.columns or self._under_its_heading):
            first = first if any(map(self._strays, self._sentences[bool(self.passage.columns) : first])) else 0
        # What follows a sentence mostly completes it, and a list must follow its lead-in.
        listing = self._leads_in(last)
        while fits(first, last + 1, _LONGEST if listing else limit) and self._belongs(last + 1, last, listing=listing):
            last += 1
            listing |= self._leads_in(last)
        while fits(first - 1, last, limit) and self._belongs(first - 1, first, listing=self._leads_in(first - 1)):
            first -= 1
        while last > self._best and self._leads_in(last):
            last -= 1
        return self.passage.text[self._spans[first][0] : self._spans[last][1]].strip()

    @cached_property
    def _asked(self) -> set[str]:
        return {one.id for one in self.question.mentions if one.kind in ("topic", "term", "pest")} - roles.LIGHT

    def _speaks_of_it(self, clause: Clause) -> bool:
        stand_ins = {other for one in self._asked for other in roles.STANDS_IN.get(one, ())}
        return not (self._asked | stand_ins).isdisjoint(self._with_broader(clause.ids))

    @cached_property
    def _under_its_heading(self) -> bool:
        """Under "Pests", one pest's paragraph is no more about the question than the next."""
        pests = self.question.of_kind(["pest"])
        return self._speaks_of_it(self._heading) and (not pests or any(one.id in self._heading.ids for one in pests))

    @cached_property
    def _heading(self) -> Clause:
        return self._clause("".join(self.passage.headings[-1:]))

    def _with_broader(self, ids: Iterable[str]) -> set[str]:
        words = glossary(self.question.reference)
        return {each for one in ids for each in {one} | words.broader(one)}

    def _leads_in(self, number: int) -> bool:
        text = self._sentences[number].text.rstrip()
        return text.endswith(_LEAD_IN_ENDS) or not any(map(str.isalpha, text))

    def _belongs(self, number: int, beside: int, *, listing: bool) -> bool:
        sentence = self._sentences[number]
        one, other = sorted((number, beside))
        same_line = "\n" not in self.passage.text[self._spans[one][1] : self._spans[other][0]]
        # A list of products goes on as long as it names products.
        more_options = bool(sentence.pesticides and self.question.of_kind(["pest"]))
        near = same_line or listing or more_options or self._under_its_heading or bool(self.passage.columns)
        # An address or number to contact is quoted only if it is itself the answer.
        contact = ADDRESS.search(sentence.text) or PHONE_NUMBER.search(sentence.text)
        return (near or self._speaks_of_it(sentence)) and not contact and not self._strays(sentence)

    def _strays(self, sentence: Clause) -> bool:
        """It turns to another pest, crop or product than the one that was asked about."""
        for kind in ("pest",) if self.passage.crops else ("pest", "crop"):
            asked, named = ({one.id for one in clause.of_kind([kind])} for clause in (self.question, sentence))
            named -= self._with_broader(asked) - asked
            if asked and named and asked.isdisjoint(self._with_broader(named)):
                return True
        asked, named = ({one.ingredient for one in clause.pesticides} for clause in (self.question, sentence))
        # Nobody asked for a pesticide, so none is dragged in beside the answer.
        unasked = not asked and not self.question.of_kind(["pest"]) and not self.best_sentence.pesticides
        return bool(named) and (asked.isdisjoint(named) if asked else unasked)
