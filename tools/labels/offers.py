"""A label rate that may be given to this farmer: not barred, and cut to what the caps leave."""

from collections.abc import Iterable
from dataclasses import dataclass

from tools.labels.bans import barring
from tools.labels.caps import Portion, Standing
from tools.labels.rulebook import Label
from tools.labels.setting import Setting


@dataclass(frozen=True)
class Offer:
    label: Label
    crop: str
    high: float
    # The tightest cap on the label's highest dose.
    standing: Standing | None = None

    @property
    def is_open(self) -> bool:
        return self.high >= self.label.low

    @property
    def portion(self) -> Portion:
        return Portion(self.label.ingredient, self.label.formulation, self.high)


def offers_of(labels: Iterable[Label], crop: str, setting: Setting) -> list[Offer]:
    offers = []
    for label in labels:
        if not barring(setting.book, label.ingredient, label.formulation, [crop]):
            standings = setting.season.standings([Portion(label.ingredient, label.formulation, label.high)], crop)
            share = min((one.share_that_fits for one in standings), default=1)
            offers.append(Offer(label, crop, round(label.high * share, 9), next(iter(standings), None)))
    return offers


def distinct(offers: Iterable[Offer]) -> list[Offer]:
    return list({(one.label, one.crop): one for one in offers}.values())
