"""Wishes that keep products or nutrients off some fields, or off the farm."""

from tools.fertilizer.conversation.arguments import MAKE_PLAN
from tools.fertilizer.parser.clause import Clause, Part, Unreadable
from tools.fertilizer.parser.readers.wishes import earlier_products, take_passive, take_place, wished
from tools.fertilizer.parser.tokens import PLACES, Token
from tools.fertilizer.wishes import Wish


def read_avoid(clause: Clause) -> list[Part]:
    if not (negation := _take_negation(clause)):
        return []
    products, where, extended = clause.take_products(), take_place(clause), _extended_ban(clause)
    if extended and (extended.fields or extended.crops) and not (where or clause.has("whole")):
        # After "geen drijfmest op 7", "ook geen compost" may be about that field or about the farm.
        raise Unreadable
    ban = {"kind": "avoid", "products": products, **where}
    everything = (
        clause.take("fertilize") or negation.kind == "nothing" or negation.text in ("leave out", "exclude", "sluit")
    )
    if (not products or _narrows_by_nutrient(clause)) and (nutrients := clause.take_list("nutrient")):
        return wished(*({**ban, "nutrient": token.value} for token in nutrients))
    if products == ["renure"] and not where:
        return [Part(MAKE_PLAN, {"strategies": ["no-renure"]})]
    if products or (everything and where):
        return wished(ban)
    if not where:
        return []
    if earlier := earlier_products(clause):
        return wished({**ban, "products": earlier})
    if extended:
        return wished({**ban, "products": extended.products, "nutrient": extended.nutrient})
    return wished(ban) if clause.says("strooien", "uitrijden", "spread") else []


def _take_negation(clause: Clause) -> Token | None:
    """With the words that only complete it, as in "haal ... af" and "niet meer toegestaan"."""
    negation = clause.take("not", "nothing") or clause.take("remove")
    if not negation and clause.says("keep", "keeps", "keeping", "houd", "hou", "houden"):
        negation = clause.take("off")
    if negation and (negation.kind == "remove" or negation.text in ("sla", "hold off")):
        clause.take_all("remove", "off", "target")
    else:
        clause.take("any_more")
        clause.take("becomes")
    clause.take_words(
        "liever",
        "liefst",
        "het liefst",
        "preferably",
        "nodig",
        "allowed",
        "toegestaan",
        "permitted",
        "allow",
        "toestaan",
    )
    take_passive(clause)
    return negation


def _extended_ban(clause: Clause) -> Wish | None:
    """The last standing wish, if it is a ban that an opening "ook" adds to."""
    wishes = clause.scene.wishes
    adds = wishes and clause.has("also") and not clause.setting.previous_parts
    return wishes[-1] if adds and wishes[-1].kind == "avoid" else None


def _narrows_by_nutrient(clause: Clause) -> bool:
    """As "fosfaatkunstmest" and "kunstmest met fosfaat" do, and "kunstmest en fosfaat" does not."""
    nutrients = [token for token in clause.tokens if token.kind == "nutrient"]
    beside = {clause.beside(token, step) for token in nutrients for step in (-1, 1)}
    return "product" in beside and not clause.has("comma", "and")


def read_exception(clause: Clause) -> list[Part]:
    """Only the two exceptions that a wish can hold: nowhere but here, and anywhere but here."""
    exception = clause.take("except")
    if not exception or clause.beside(exception, 1) not in PLACES or clause.setting.heading:
        return []
    negated, anywhere = clause.take("not"), clause.take("whole")
    products, where = clause.take_products(), clause.take_where()
    if not products or not (negated or anywhere):
        return []
    return wished({"kind": "only_on_these_fields" if negated else "avoid", "products": products, **where})
