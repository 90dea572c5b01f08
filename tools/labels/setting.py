"""Which crop, pest and region a piece of advice is for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from tools.glossary.entries import Kind
from tools.labels.caps import Season
from tools.labels.rates import USUAL_PUMP_L
from tools.labels.rulebook import Rulebook, rulebook
from tools.spec import Request


@dataclass(frozen=True)
class Setting:
    """`questions` say what was asked, the most telling first. `crops_in_view` are a passage's own."""

    request: Request
    questions: Sequence[str] = ()
    crops_in_view: Sequence[str] = ()

    @cached_property
    def book(self) -> Rulebook:
        return rulebook(self.request.reference)

    @property
    def pump_l(self) -> float:
        return self.request.field_memory.pump_l or USUAL_PUMP_L

    @cached_property
    def asked_crops(self) -> list[str]:
        return self._asked("crop")

    @cached_property
    def asked_pests(self) -> list[str]:
        return self._asked("pest")

    @cached_property
    def season(self) -> Season:
        memory = self.request.field_memory
        known = [one for one in (memory.region, memory.district) if one in self.book.glossary.entries]
        regions = known or (self._asked("region") if self.book.caps else [])
        return Season(self.book, memory, self.request.today, regions)

    @property
    def remembered_crop(self) -> list[str]:
        grown = {field.crop for field in self.request.field_memory.fields if field.crop}
        return list(grown) if len(grown) == 1 else []

    def named_in(self, text: str, kind: Kind) -> list[str]:
        return self._narrowest(self.book.glossary.ids(text, kind))

    def crops_for(self, sentence: str) -> list[str]:
        """A sentence about another crop than the farmer's must hold for both."""
        own, asked = self.named_in(sentence, "crop"), self.asked_crops
        for others in (own, self.crops_in_view):
            if shared := [one for one in asked if any(self.book.are_related(one, other) for other in others)]:
                return self._narrowest(
                    [*shared, *(one for one in own if any(self.book.is_within(one, crop) for crop in shared))]
                )
            if own:
                break
        if asked or own:
            return [*asked, *own]
        # The farmer will use it on their own crop, whatever the passage is about.
        return self._narrowest([*self.remembered_crop, *self.crops_in_view])

    def pests_for(self, sentence: str, earlier: Sequence[str]) -> list[str]:
        """The sentence's own, or the question's, or the nearest above it. A group gives way to one of its kinds."""
        above = next(filter(None, (self.named_in(text, "pest") for text in earlier)), [])
        tiers = [self.named_in(sentence, "pest"), self.asked_pests, above]
        for index, tier in enumerate(tiers):
            later = [pest for one in tiers[index + 1 :] for pest in one]
            kinds = [[one for one in later if self.book.is_within(one, pest)][:1] or [pest] for pest in tier]
            if kinds:
                return list(dict.fromkeys(pest for one in kinds for pest in one))
        return []

    def _asked(self, kind: Kind) -> list[str]:
        words, language = self.book.glossary, self.request.language
        for forgiving in (False, True):
            for text in (*self.questions, self.request.text):
                if found := words.ids(text, kind, language, forgiving=forgiving):
                    return self._narrowest(found)
        return []

    def _narrowest(self, ids: Sequence[str]) -> list[str]:
        broader = {one for entry in ids for one in self.book.glossary.broader(entry)}
        return [one for one in dict.fromkeys(ids) if one not in broader]
