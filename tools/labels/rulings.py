"""Judges each use of a product in a text. The screen, the validator and the officer's check all go by these."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import regex

from tools.labels.amounts import Amount
from tools.labels.bans import bans_of, barring, warns_against
from tools.labels.caps import Portion, Standing
from tools.labels.folding import folded
from tools.labels.formulations import Formulation, formulation_of
from tools.labels.nutrients import NUTRIENTS, plausible_kg_per_ha, share_of
from tools.labels.offers import Offer, offers_of
from tools.labels.rates import against, as_product_per_ha, labels_on, verdict_on
from tools.labels.reading.text import Reading
from tools.labels.reading.uses import Sentence, Use
from tools.labels.rows import BanRow
from tools.labels.rulebook import Label
from tools.labels.setting import Setting
from tools.labels.vocabulary import says

Outcome = Literal[
    "named",  # without a dose
    "warned",  # the text itself says that it is banned
    "biological", "fertiliser", "confirmed",
    "barred", "above", "unconfirmed", "capped", "excessive",
]  # fmt: skip
WITHHELD: tuple[Outcome, ...] = ("barred", "above", "unconfirmed", "capped", "excessive")
_LINES_OF_CONTEXT = 12


@dataclass(frozen=True)
class Ruling:
    use: Use
    outcome: Outcome
    bans: list[BanRow] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    # The cap that the dose as written would break.
    standing: Standing | None = None
    # A fertiliser's dose, where it can be read without doubt.
    portion: Portion | None = None

    @property
    def withheld(self) -> bool:
        return self.outcome in WITHHELD


@dataclass(frozen=True)
class Judge:
    reading: Reading
    setting: Setting
    headings: Sequence[str] = ()
    # Whether, with no pest named, every label of the product on the crop counts.
    any_pest: bool = False

    def rulings(self, sentence: Sentence) -> list[Ruling]:
        if not sentence.uses:
            return []
        words = _without_amounts(sentence)
        crops = self.setting.crops_for(words)
        chemicals = [
            self._pesticide(use, sentence, words, crops) for use in sentence.uses if not use.product.is_fertiliser
        ]
        return chemicals + self._fertilisers(sentence, crops)

    def _pesticide(self, use: Use, sentence: Sentence, words: str, crops: list[str]) -> Ruling:
        book, product = self.setting.book, use.product
        formulation = formulation_of(product.formulation)
        in_a_ban_list = any(says(folded(heading).text, "banned") for heading in self.headings)
        bans = bans_of(book, product.ingredient)
        if (bans or in_a_ban_list) and warns_against(sentence, use, in_a_ban_list=in_a_ban_list):
            return Ruling(use, "warned", bans)
        # A ban holds for every crop that the sentence names, asked for or not.
        named = [*crops, *self.setting.named_in(words, "crop")] if bans else crops
        on_seed = says(sentence.text, "seed_dressing") and not says(sentence.text, "spray")
        if barred := barring(book, product.ingredient, formulation, named, on_seed=on_seed):
            return Ruling(use, "barred", barred)
        if not use.amounts:
            return Ruling(use, "named")
        on_crops = {crop: labels_on(book, crop, product.ingredient) if product.ingredient else [] for crop in crops}
        if product.kind == "biological" and not any(on_crops.values()):
            return Ruling(use, "biological")
        earlier = [one.text for one in self.reading.sentences if one.end <= sentence.start][-_LINES_OF_CONTEXT:]
        pests = self.setting.pests_for(words, [*reversed(earlier), *reversed(self.headings)])
        labels = {crop: against(book, on_crops[crop], pests) for crop in crops}
        ruling = self._dose(use, formulation, on_crops if self.any_pest and not pests else labels, on_crops)
        # The labels are for the field.
        return replace(ruling, outcome="unconfirmed") if on_seed and ruling.outcome == "confirmed" else ruling

    def _dose(
        self, use: Use, formulation: Formulation, labels: dict[str, list[Label]], on_crops: dict[str, list[Label]]
    ) -> Ruling:
        setting, ingredient = self.setting, use.product.ingredient
        # Without a label for the pest, a dose can still be above every label that the product has on the crop.
        widest = [labels[crop] or on_crops[crop] for crop in labels]
        widest = widest or [[one for one in setting.book.labels if one.is_for(ingredient)]]
        verdicts = {verdict_on(use.amounts, formulation, one, setting.pump_l, use.water_l_per_ha) for one in widest}
        covered = bool(labels) and all(labels.values())
        offers, fitting = [], []
        for crop, own in labels.items() if covered else ():
            same = [one for one in own if formulation.fits(one.formulation)]
            fitting += same or (own if not formulation else [])
            offers += offers_of(same or own, crop, setting)
        per_ha = [_per_ha(amount, fitting, setting.pump_l) for amount in use.amounts]
        portion = Portion(ingredient, formulation, max(filter(None, per_ha), default=None))
        ruling = Ruling(use, "unconfirmed", offers=offers, standing=setting.season.broken([portion], list(labels)))
        if "above" in verdicts:
            return replace(ruling, outcome="above")
        if ruling.standing or (offers and not any(one.is_open for one in offers)):
            return replace(ruling, outcome="capped", standing=ruling.standing or offers[0].standing)
        return replace(ruling, outcome="confirmed") if offers and verdicts == {"within"} else ruling

    def _fertilisers(self, sentence: Sentence, crops: list[str]) -> list[Ruling]:
        uses = [use for use in sentence.uses if use.product.is_fertiliser]
        weighed = [[one for one in use.amounts if one.per_ha and one.unit in ("kg", "g")] for use in uses]
        dosed = [
            (use, Portion(use.product.ingredient, Formulation(), max(one.per_ha or 0 for one in amounts)))
            for use, amounts in zip(uses, weighed, strict=True)
            if amounts
        ]
        clear = all(len(use.amounts) == len(amounts) == 1 for use, amounts in zip(uses, weighed, strict=True))
        rulings = []
        for use, portion in dosed:
            # "120 kg N (260 kg urea)" is one dose said twice, and "urea or DAP" a choice.
            alike = [one for _, one in dosed if (one.ingredient in NUTRIENTS) == (portion.ingredient in NUTRIENTS)]
            together = [portion] if says(sentence.text, "alternative") else alike
            standing = self.setting.season.broken(together, crops)
            outcome: Outcome = (
                "capped" if standing else "excessive" if self._is_excessive(portion, crops) else "fertiliser"
            )
            rulings.append(
                Ruling(use, outcome, standing=standing, portion=portion if clear and not use.borrowed else None)
            )
        return rulings

    def _is_excessive(self, portion: Portion, crops: list[str]) -> bool:
        given = {one: share_of(one, portion.ingredient) * (portion.per_ha or 0) / 1000 for one in NUTRIENTS}
        return any(kg and kg > plausible_kg_per_ha(self.setting.book, one, crops) for one, kg in given.items())


def _per_ha(amount: Amount, labels: Sequence[Label], pump_l: float) -> float | None:
    converted = (as_product_per_ha(amount, label, pump_l) for label in labels)
    return max(filter(None, converted), default=amount.per_ha)


def _without_amounts(sentence: Sentence) -> str:
    """So that the gram of "20 gram" is no chickpea."""
    text = sentence.text
    for amount in (one for use in sentence.uses for one in use.amounts):
        start, end = amount.start - sentence.start, amount.end - sentence.start
        text = text[:start] + regex.sub(r".", ",", text[start:end], flags=regex.DOTALL) + text[end:]
    return text
