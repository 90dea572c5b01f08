"""Wishes about which products go where, when and how."""

from tools.fertilizer.conversation.arguments import MAKE_PLAN
from tools.fertilizer.parser.clause import Arguments, Clause, Part, Unreadable, where_of
from tools.fertilizer.parser.readers.timing import take_window
from tools.fertilizer.parser.tokens import PLACES
from tools.fertilizer.wishes import AMOUNT_KINDS

_TIMES = ("date", "before", "after", "from", "until", "up_to_and_including", "between")


def wished(*wishes: Arguments) -> list[Part]:
    return [Part(MAKE_PLAN, {"wishes": list(wishes)})]


def take_place(clause: Clause) -> Arguments:
    return clause.take_where() or (
        {} if clause.has("whole") or clause.says("nergens", "nowhere") else clause.setting.heading
    )


def take_passive(clause: Clause) -> None:
    """After "moet" or "should", a participle tells nothing of the past."""
    if clause.has("modal"):
        clause.take_all("done", "becomes")


def _earlier_products(clause: Clause) -> list[str]:
    """For "drijfmest alleen op gras, en niet voor 15 maart"."""
    earlier = clause.setting.last_wish
    banned_everywhere = earlier.get("kind") == "avoid" and not where_of(earlier)
    return [] if banned_everywhere or clause.has("nothing", "fertilize") else earlier.get("products", [])


def read_avoid(clause: Clause) -> list[Part]:
    negation = clause.take("not", "nothing") or clause.take("remove")
    if not negation and clause.says("keep", "houd", "hou"):
        negation = clause.take("off")
    if not negation:
        return []
    if negation.kind == "remove" or negation.text in ("sla", "hold off"):
        clause.take_all("remove", "off", "target")
    else:
        clause.take("any_more")
        clause.take("becomes")
        clause.take("make" if clause.says("nodig") else "")
    if clause.says("allowed", "toegestaan", "permitted", "allow", "toestaan"):
        clause.take("allow")
    take_passive(clause)
    products, where = clause.take_products(), take_place(clause)
    # "Geen fosfaatkunstmest" and "geen kunstmest met fosfaat" ban only the products that hold it.
    narrows = any(
        one.kind == "nutrient" and "product" in (clause.beside(one, -1), clause.beside(one, 1)) for one in clause.tokens
    )
    listed = products and (not narrows or clause.has("comma", "and"))
    nutrients = [] if listed else [token.value for token in clause.take_list("nutrient")]
    standing = (
        clause.scene.wishes[-1]
        if clause.scene.wishes and clause.has("also") and not clause.setting.previous_parts
        else None
    )
    if (
        standing
        and standing.kind == "avoid"
        and not (where or clause.has("whole"))
        and (standing.fields or standing.crops)
    ):
        # After "geen drijfmest op 7", "ook geen compost" may be about that field or about the farm.
        raise Unreadable
    everything = bool(clause.take("fertilize")) or negation.kind == "nothing" or negation.text == "leave out"
    if nutrients:
        return wished(
            *({"kind": "avoid", "products": products, "nutrient": nutrient, **where} for nutrient in nutrients)
        )
    if products == ["renure"] and not where:
        return [Part(MAKE_PLAN, {"strategies": ["no-renure"]})]
    if products or (everything and where):
        return wished({"kind": "avoid", "products": products, **where})
    if where and (earlier := _earlier_products(clause)):
        return wished({"kind": "avoid", "products": earlier, **where})
    if where and standing and standing.kind == "avoid":
        return wished({"kind": "avoid", "products": standing.products, "nutrient": standing.nutrient, **where})
    return wished({"kind": "avoid", **where}) if where and clause.says("strooien", "uitrijden", "spread") else []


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


def read_only(clause: Clause) -> list[Part]:
    only = clause.take("only")
    if not only:
        return []
    take_passive(clause)
    clause.take("fertilize")
    clause.take("becomes")
    if clause.says("allowed", "toegestaan", "permitted"):
        clause.take("allow")
    products, where = clause.take_products(), take_place(clause)
    after = clause.beside(only, 1)
    about = after if after in ("product", *PLACES) else clause.beside(only, -1)
    if about in PLACES and (products := products or _earlier_products(clause)):
        return wished({"kind": "only_on_these_fields", "products": products, **where})
    if about != "product":
        return []
    following = clause.tokens[clause.tokens.index(only) + 1 :]
    if (
        only.text == "only"
        and following
        and following[0].kind == "use"
        and any(one.kind in PLACES for one in following)
    ):
        # "Only use slurry on grass" can restrict the product or the place.
        raise Unreadable
    if not (where or clause.has("whole")) and clause.setting.last_wish.get("kind") == "avoid":
        where = where_of(clause.setting.last_wish)
    return wished({"kind": "only_these_products", "products": products, **where})


def read_timing(clause: Clause) -> list[Part]:
    if not clause.has("date"):
        return []
    negated = bool(clause.take("not", "nothing"))
    if negated:
        clause.take("any_more")
    elif (only := clause.take("only")) and clause.beside(only, 1) not in _TIMES:
        return []
    take_passive(clause)
    clause.take("fertilize")
    clause.take("becomes")
    window = take_window(clause, negated=negated)
    if not negated and [limit["kind"] for limit in window] == ["not_after"]:
        clause.take_all("use_up" if clause.says("finish") else "", "done" if clause.says("uiterlijk") else "")
    products, where, earlier = clause.take_products(), take_place(clause), clause.setting.last_wish
    if not (products or where) and len(window) == 2 and not clause.has("between", "from", "after", "fertilize"):
        # A date alone is part of some other clause.
        return []
    if not products and (products := _earlier_products(clause)) and not where:
        continues = earlier["kind"] in (*AMOUNT_KINDS, "method", "not_before", "not_after", "only_these_products")
        where = where_of(earlier) if continues else {}
    return wished(*({**limit, "products": products, **where} for limit in window))


def read_method(clause: Clause) -> list[Part]:
    method = clause.take("method")
    if not method:
        return []
    if (only := clause.take("only")) and clause.beside(only, 1) != "method":
        return []
    take_passive(clause)
    clause.take("fertilize")
    if clause.says("rij", "rijd"):
        clause.take("off")
    products, where, earlier = clause.take_products(), take_place(clause), clause.setting.last_wish
    if not products and (products := _earlier_products(clause)) and not where and earlier["kind"] in AMOUNT_KINDS:
        where = where_of(earlier)
    return wished({"kind": "method", "method": method.value, "products": products, **where})


def read_preference(clause: Clause) -> list[Part]:
    """Also "drijfmest eerst naar de mais", which ranks fields and not products."""
    cue = clause.take("prefer", "first")
    if not cue:
        return []
    clause.take_all("prefer")
    clause.take("own")
    products, where = clause.take_products() or _earlier_products(clause), take_place(clause)
    if cue.kind == "first" and clause.beside(cue, 1) == "product":
        return []
    return wished({"kind": "prefer", "products": products, **where}) if products and where else []
