"""Judges each use of a product in a text. The screen, the validator and the officer's check all go by these."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

import regex

from tools.labels.amounts import Amount
from tools.labels.bans import bans_of, barring
from tools.labels.caps import Portion, Standing
from tools.labels.formulations import Formulation, formulation_of
from tools.labels.nutrients import NUTRIENTS, plausible_kg_per_ha, share_of
from tools.labels.offers import Offer, offers_of
from tools.labels.rates import against, as_product_per_ha, labels_on, verdict_on
from tools.labels.reading.repeats import times_given
from tools.labels.reading.stance import heads_a_ban_list, warns_against
from tools.labels.reading.text import Reading
from tools.labels.reading.uses import Sentence, Use
from tools.labels.reading.waiting import stated_wait
from tools.labels.rows import BanRow
from tools.labels.rulebook import Label
from tools.labels.schedule import given_with, weights_per_ha
from tools.labels.setting import Setting
from tools.labels.vocabulary import denies, says

Outcome = Literal[
    "named",  # without a dose
    "warned",  # the text itself says that it is banned
    "biological", "fertiliser", "confirmed",
    "barred", "above", "unconfirmed", "capped", "excessive",
    "too_soon",  # a waiting period below the label's
]  # fmt: skip
WITHHELD: tuple[Outcome, ...] = ("barred", "above", "unconfirmed", "capped", "excessive", "too_soon")
_LINES_OF_CONTEXT = 12
# Any amount at all, in g per hectare: it breaks only a cap that is used up.
_A_TRACE = 0.01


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
    # An officer need name no pest, and may give reasons with a warning.
    by_officer: bool = False

    def rulings(self, sentence: Sentence) -> list[Ruling]:
        if not sentence.uses:
            return self._too_soon(sentence)
        words = _without_amounts(sentence)
        crops = self.setting.crops_for(words)
        chemicals = [
            self._pesticide(use, sentence, words, crops) for use in sentence.uses if not use.product.is_fertiliser
        ]
        return chemicals + self._fertilisers(sentence, crops) + self._too_soon(sentence)

    def _too_soon(self, sentence: Sentence) -> list[Ruling]:
        if not (wait := stated_wait(sentence)):
            return []
        days, place = wait
        so_far = [one for one in self.reading.sentences if one.start <= sentence.start][-_LINES_OF_CONTEXT:]
        products = ([use.product for use in one.uses if use.product.is_chemical] for one in reversed(so_far))
        rulings = []
        for product in next(filter(None, products), self.reading.titles[-1:]):
            formulation = formulation_of(product.formulation)
            for crop in self.setting.crops_for(_without_amounts(sentence)) if product.ingredient else ():
                labels = labels_on(self.setting.book, crop, product.ingredient)
                labels = [one for one in labels if not formulation or formulation.fits(one.formulation)]
                if labels and all(days < (one.row.waiting_days or 0) for one in labels):
                    use = Use(product, [place], borrowed=all(one.product != product for one in sentence.uses))
                    rulings.append(Ruling(use, "too_soon", offers=offers_of(labels, crop, self.setting)))
        return rulings

    def _pesticide(self, use: Use, sentence: Sentence, words: str, crops: list[str]) -> Ruling:
        book, product = self.setting.book, use.product
        formulation = formulation_of(product.formulation)
        in_a_ban_list = any(map(heads_a_ban_list, self.headings))
        bans = bans_of(book, product.ingredient)
        if (bans or in_a_ban_list) and warns_against(
            sentence, use, in_a_ban_list=in_a_ban_list, with_reasons=self.by_officer
        ):
            return Ruling(use, "warned", bans)
        # A ban holds for every crop that the sentence names, asked for or not.
        named = [*crops, *self.setting.named_in(words, "crop")] if bans else crops
        on_seed = says(sentence.text, "seed_dressing") and not says(sentence.text, "spray")
        if barred := barring(book, product.ingredient, formulation, named, on_seed=on_seed):
            return Ruling(use, "barred", barred)
        times = times_given(use, sentence, self.reading.sentences)
        if not use.amounts:
            advised = says(sentence.text, "advice") and not denies(sentence.text)
            trace = [Portion(product.ingredient, formulation, _A_TRACE, times)]
            used_up = self.setting.season.broken(trace, crops) if advised else None
            return Ruling(use, "capped" if used_up else "named", standing=used_up)
        on_crops = {crop: labels_on(book, crop, product.ingredient) if product.ingredient else [] for crop in crops}
        if product.kind == "biological" and not any(on_crops.values()):
            return Ruling(use, "biological")
        earlier = [one.text for one in self.reading.sentences if one.end <= sentence.start][-_LINES_OF_CONTEXT:]
        pests = self.setting.pests_for(words, [*reversed(earlier), *reversed(self.headings)])
        labels = {crop: against(book, on_crops[crop], pests) for crop in crops}
        ruling = self._dose(use, formulation, on_crops if self.by_officer and not pests else labels, on_crops, times)
        # The labels are for the field.
        return replace(ruling, outcome="unconfirmed") if on_seed and ruling.outcome == "confirmed" else ruling

    def _dose(
        self,
        use: Use,
        formulation: Formulation,
        labels: dict[str, list[Label]],
        on_crops: dict[str, list[Label]],
        times: int,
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
        portion = Portion(ingredient, formulation, max(filter(None, per_ha), default=None), times)
        ruling = Ruling(use, "unconfirmed", offers=offers, standing=setting.season.broken([portion], list(labels)))
        if "above" in verdicts:
            return replace(ruling, outcome="above")
        if ruling.standing or (offers and not any(one.is_open for one in offers)):
            return replace(ruling, outcome="capped", standing=ruling.standing or offers[0].standing)
        return replace(ruling, outcome="confirmed") if offers and verdicts == {"within"} else ruling

    def _fertilisers(self, sentence: Sentence, crops: list[str]) -> list[Ruling]:
        uses = [use for use in sentence.uses if use.product.is_fertiliser]
        clear = all(len(use.amounts) == len(weights_per_ha(use)) == 1 for use in uses)
        clear &= all(one.or_else is None for use in uses for one in use.amounts)
        rulings = []
        for use in filter(weights_per_ha, uses):
            portion = Portion(use.product.ingredient, Formulation(), max(weights_per_ha(use)))
            standing = self.setting.season.broken(given_with(use, sentence, self.reading.sentences), crops)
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
