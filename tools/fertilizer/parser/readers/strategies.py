"""Strategies, switched on and off in everyday words."""

from tools.fertilizer.conversation.arguments import MAKE_PLAN, UPDATE_FARM
from tools.fertilizer.parser.clause import Clause, Part, Unreadable
from tools.fertilizer.wishes import Strategy


def read_strategy(clause: Clause) -> list[Part]:
    strategy = _take_strategy(clause)
    if not strategy:
        return []
    clause.take_all("strategy_word", "wish_word", "plan", "make", "make_it", "fertilize", "whole", "becomes")
    negated, dropped = clause.take("not"), clause.take_all("drop", "remove", "off")
    if negated and dropped and not (strategy == "no-renure" and clause.has("product")):
        return []
    off = bool(negated or dropped or (clause.says("vallen", "zitten") and clause.says("laat")))
    off = off or _shares_a_drop(clause)
    clause.take("any_more" if off else "allow")
    if (
        strategy == "reduce-ammonia"
        and negated
        and not clause.has("reduce", "at_most", "low_emission", "modal", "target")
    ):
        # "Geen ammoniak" asks for less of it, or for the strategy to go.
        return []
    if (
        strategy == "organic"
        and (clause.take("certified") or clause.has("farm", "be"))
        and not clause.has("plan", "modal")
    ):
        return [Part(UPDATE_FARM, {"organic": not off})]
    return [Part(MAKE_PLAN, {"drop_strategies" if off else "strategies": [strategy]})]


def _shares_a_drop(clause: Clause) -> bool:
    """Either half of "laat biologisch en bouwplanniveau vervallen", or the second of "drop organic and rotation"."""
    setting = clause.setting
    if setting.link == "and" and any(part.arguments.get("drop_strategies") for part in setting.previous_parts):
        if clause.has("fill", "reduce", "split", "use", "make", "make_it", "with"):
            raise Unreadable
        return True
    rest = [token for token in setting.sentence if token.start >= clause.tokens[-1].end]
    closes = any(token.kind in ("drop", "remove", "off") or token.text == "vallen" for token in rest)
    return closes and rest[0].kind == "and" and clause.says("laat", "zet") and not clause.says("aan")


def _take_strategy(clause: Clause) -> Strategy | None:
    used_in_full = clause.has("use", "with") and clause.has("all", "at_most")
    if clause.take_all("organic"):
        clause.take("only")
        return "organic"
    if clause.has("room") and (clause.has("fill", "use_up", "drop", "remove") or used_in_full):
        clause.take_all("room", "fill", "use_up", "prefer", "at_most", "stock")
        return "fill-manure-space" if clause.take_products() in ([], ["manure"]) else None
    if clause.has("product") and clause.says("zoveel mogelijk", "zo veel mogelijk", "maximise", "maximize"):
        clause.take("prefer", "fill")
        return "fill-manure-space" if clause.take_products() == ["manure"] else None
    if clause.take_all("ammonia", "low_emission"):
        asked = clause.take_all("reduce", "at_most", "at_least", "target")
        switched = clause.has("low_emission", "drop", "remove", "off", "not", "strategy_word") or clause.says(
            "ammoniakreductie"
        )
        return "reduce-ammonia" if asked or switched else None
    if clause.take("balance"):
        clause.take_all("target", "below", "at_most", "reduce", "norms")
        return "nitrogen-balance"
    if clause.has("rotation") or (clause.has("per_crop") and clause.has("same", "fertilize", "plan")):
        clause.take_all("rotation", "per_crop", "same", "field_word")
        return "rotation"
    if clause.take_all("split"):
        nutrient = clause.take("nutrient")
        return "split-nitrogen" if not nutrient or nutrient.value == "n" else None
    if clause.has("drop", "remove", "strategy_word") and clause.has("not") and clause.says("renure"):
        clause.take("product")
        return "no-renure" if clause.has("drop", "remove", "off") else None
    return None
