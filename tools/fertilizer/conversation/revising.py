"""Lays a message's changes over the strategies and wishes that stand."""

from collections.abc import Set
from dataclasses import dataclass

from state.statements import Statement, say
from tools.fertilizer.conversation.arguments import DEFAULT_STRATEGIES, PlanArguments
from tools.fertilizer.dossier import Dossier
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.optimiser.binding import bind
from tools.fertilizer.optimiser.terms import Constraint
from tools.fertilizer.wishes import AMOUNT_KINDS, Strategy, Wish, WishKind
from tools.spec import BadArguments, CannotAnswer


@dataclass(frozen=True)
class Claim:
    """What a wish is about, whatever its figure or date."""

    kind: WishKind
    places: Set[object]
    products: Set[str]
    nutrient: str | None
    per_hectare: bool

    def replaces(self, old: "Claim") -> bool:
        """A later word on the same products and fields stands in for the earlier. A floor and a ceiling both stay."""
        if (self.places, self.products, self.nutrient) != (old.places, old.products, old.nutrient):
            return False
        kinds = {self.kind, old.kind}
        if "avoid" in kinds and kinds <= {"avoid", "use_first", "prefer", *AMOUNT_KINDS}:
            return True
        alike = len(kinds) == 1 or ("exactly" in kinds and kinds <= set(AMOUNT_KINDS))
        return alike and self.per_hectare == old.per_hectare


@dataclass(frozen=True)
class Revision:
    strategies: list[Strategy]
    wishes: list[Wish]
    dropped: list[Statement]


def revise(last: Dossier | None, changes: PlanArguments, farm: Farm) -> Revision:
    standing = last.wishes if last else []
    if unknown := [number for number in changes.drop_wishes if not 1 <= number <= len(standing)]:
        raise BadArguments("drop_wishes", f"the number of a standing wish; there are {len(standing)}", unknown[0])
    strategies = last.strategies if last and not changes.start_over else DEFAULT_STRATEGIES
    new = [wish for place, wish in enumerate(changes.wishes) if wish not in changes.wishes[:place]]
    _, newly_bound = bind(new, farm)
    kept, dropped = [], []
    for number, (wish, read_back) in enumerate(zip(standing, last.wishes_read_back if last else [], strict=True), 1):
        said = read_back.phrases["wish"][0]
        try:
            _, [bound] = bind([wish], farm)
        except CannotAnswer:
            dropped.append(say("fertilizer.talk.wish_outdated", "warning", wish=said))
            continue
        if wish in new:
            continue
        replaced = any(_claim(one).replaces(_claim(bound)) for one in newly_bound)
        if changes.start_over or number in changes.drop_wishes or replaced:
            dropped.append(say("fertilizer.talk.wish_dropped", "answer", wish=said))
        else:
            kept.append(wish)
    strategies = [one for one in (*strategies, *changes.strategies) if one not in changes.drop_strategies]
    return Revision(list(dict.fromkeys(strategies)), [*kept, *new], dropped)


def _claim(bound: Constraint) -> Claim:
    return Claim(bound.kind, bound.fields, bound.products.keys(), bound.nutrient, bound.per_hectare)
