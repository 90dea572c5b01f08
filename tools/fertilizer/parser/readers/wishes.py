"""Wishes about where, when and how products do go."""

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
    if clause.has("modal") or (clause.says("wordt") and clause.says("wil", "liever niet", "liever geen")):
        clause.take_all("done", "becomes")


def earlier_products(clause: Clause) -> list[str]:
    """For "drijfmest alleen op gras, en niet voor 15 maart"."""
    earlier = clause.setting.last_wish
    banned_everywhere = earlier.get("kind") == "avoid" and not where_of(earlier)
    return [] if banned_everywhere or clause.has("nothing", "fertilize") else earlier.get("products", [])


def read_only(clause: Clause) -> list[Part]:
    only = clause.take("only")
    if not only:
        return _read_restriction(clause)
    take_passive(clause)
    clause.take("fertilize")
    clause.take("becomes")
    clause.take_words("allowed", "toegestaan", "permitted", "liever", "liefst", "het liefst", "preferably")
    products, where = clause.take_products(), take_place(clause)
    after = clause.beside(only, 1)
    about = after if after in ("product", *PLACES) else clause.beside(only, -1)
    if about in PLACES and (products := products or earlier_products(clause)):
        return wished({"kind": "only_on_these_fields", "products": products, **where})
    if about != "product":
        return []
    following = [token.kind for token in clause.tokens[clause.tokens.index(only) + 1 :]]
    if only.text == "only" and following[:1] == ["use"] and set(following) & set(PLACES):
        # "Only use slurry on grass" can restrict the product or the place.
        raise Unreadable
    if not (where or clause.has("whole")) and clause.setting.last_wish.get("kind") == "avoid":
        where = where_of(clause.setting.last_wish)
    return wished({"kind": "only_these_products", "products": products, **where})


def _read_restriction(clause: Clause) -> list[Part]:
    """As in "beperk de drijfmest tot het gras". With "op" for "tot", it asks for less and gives no figure."""
    to = next((token for token in clause.tokens if token.text in ("tot", "to")), None)
    if not (to and clause.beside(to, 1) in PLACES and clause.says("beperk", "beperken", "restrict", "limit")):
        return []
    clause.take_all("at_most", "until")
    return wished({"kind": "only_on_these_fields", "products": clause.take_products(), **clause.take_where()})


def read_timing(clause: Clause) -> list[Part]:
    if not clause.has("date"):
        return []
    negated = bool(
        clause.take("not", "nothing") or (clause.says("keep", "houd", "hou") and clause.take("off", "remove"))
    )
    if negated:
        clause.take("any_more")
    elif (only := clause.take("only")) and clause.beside(only, 1) not in _TIMES:
        return []
    take_passive(clause)
    clause.take("fertilize")
    clause.take("becomes")
    window = take_window(clause, negated=negated)
    if not negated and [limit["kind"] for limit in window] == ["not_after"]:
        clause.take_words("finish", "laatste", "last")
        if clause.says("uiterlijk"):
            clause.take_all("done")
    elif [limit["kind"] for limit in window] == ["not_before"] and not negated:
        clause.take_words("eerste")
    products, where, earlier = clause.take_products(), take_place(clause), clause.setting.last_wish
    if not (products or where) and len(window) == 2 and not clause.has("between", "from", "after", "fertilize"):
        # A date alone is part of some other clause.
        return []
    if not products and (products := earlier_products(clause)) and not where:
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

    products, where, earlier = clause.take_products(), take_place(clause), clause.setting.last_wish
    if not products and (products := earlier_products(clause)) and not where and earlier["kind"] in AMOUNT_KINDS:
        where = where_of(earlier)
    return wished({"kind": "method", "method": method.value, "products": products, **where})


def read_preference(clause: Clause) -> list[Part]:
    """Also "drijfmest eerst naar de mais", which ranks fields and not products."""
    cue = clause.take("prefer", "first")
    if not cue:
        return []
    clause.take_all("prefer", "first")
    clause.take("own")
    products, where = clause.take_products() or earlier_products(clause), take_place(clause)
    if cue.kind == "first" and clause.beside(cue, 1) == "product":
        return []
    return wished({"kind": "prefer", "products": products, **where}) if products and where else []
