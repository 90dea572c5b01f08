"""Questions about the farm, the advice, the norms, the products or the plan.

They change nothing, so a word that no list holds does no harm here. What could be a wish or a fact is never skipped.
"""

from tools.fertilizer.conversation.arguments import (
    DESCRIBE_FARM,
    FIND_FERTILIZER,
    LEGAL_NORMS,
    NUTRIENT_ADVICE,
    SHOW_PLAN,
)
from tools.fertilizer.parser.clause import Arguments, Clause, Part
from tools.fertilizer.parser.readers.requests import names_a_new_plan
from tools.fertilizer.parser.tokens import PLACES, SOFT, nearest

_FIGURES = ("amount", "money", "number", "date", "area")
_NEVER_SKIPPED = {
    "other_work",
    *_FIGURES,
    "span",
    "year",
    "condition",
    "except",
    "accept",
    "and",
    "but",
    "yield",
    "start_over",
}
_WISHFUL = {
    "not",
    "nothing",
    "only",
    "first",
    "prefer",
    "drop",
    "remove",
    "fill",
    "use_up",
    "unheld",
    "reduce",
    "raise",
}
# All that a request without a question word may hold, as in "gebruiksnormen per perceel".
_HEADLINE = {
    "advice",
    "norms",
    "room",
    "topic",
    "stock",
    "low_chloride",
    "plan",
    "per_field",
    "field_word",
    "as",
    "own",
}
_MAY = ("mag", "mogen", "mag ik", "kan ik", "may i", "allowed", "toegestaan", "kwijt", "can i")
_OF_A_PLAN = ("plan", "fertilize", "price", "ammonia", "balance", "outcome", "wish_word", "changed")
_MOST_UNKNOWN_WORDS = 4


def read_question(clause: Clause) -> list[Part]:
    # In "geen drijfmest waar het nat is", the question word asks nothing.
    worded = nearest(clause.tokens, -1, 1, SOFT | {"before"}) in ("question", "why") or clause.has("show", "search")
    asks = worded or clause.is_yes_or_no
    if any(token.text == "," for token in clause.tokens) and not clause.has(*PLACES, "nutrient", "product"):
        return []
    part = _looked_up(clause, asks=asks or (clause.is_asked and not clause.has("modal", "use")))
    if (
        part
        and part.tool == SHOW_PLAN
        and not (clause.scene.has_plan or clause.has("topic"))
        and names_a_new_plan(clause.tokens)
    ):
        return []
    if not part or not _can_be_skipped(clause, asks=asks):
        return []
    clause.take_all(*{token.kind for token in clause.left})
    return [part]


def _can_be_skipped(clause: Clause, *, asks: bool) -> bool:
    explains, has_topic = clause.has("why"), clause.has("topic")
    unknown = sum(token.kind == "word" for token in clause.left)
    skipped = (
        {token.kind for token in clause.left}
        - {"word"}
        - (set(_FIGURES) if explains or (has_topic and asks) else set())
    )
    if not asks:
        marked = clause.is_asked and not skipped & (_NEVER_SKIPPED | _WISHFUL)
        is_headline = skipped <= _HEADLINE | {"target", *["make"] * has_topic} and (
            has_topic or not clause.has("modal")
        )
        return (marked or is_headline) and unknown <= has_topic
    # "Welke percelen krijgen geen KAS?" asks about the plan, and "kan ik zonder KAS?" for another one.
    describes = explains or clause.is_yes_or_no or (clause.says("welke", "welk", "which") and not clause.has("modal"))
    return unknown <= _MOST_UNKNOWN_WORDS and not skipped & _NEVER_SKIPPED and (describes or not skipped & _WISHFUL)


def _looked_up(clause: Clause, *, asks: bool) -> Part | None:
    scene, where = clause.scene, clause.take_where()
    nutrients = [token.value for token in clause.take_list("nutrient")]
    products = clause.take_products()
    is_headline = clause.has("price") and clause.has("per_hectare", "per_field") and not products
    summed = _summed(clause, products, nutrients, placed=bool(where))
    if summed and scene.has_plan and (asks or is_headline):
        clause.take_all("price", "per_hectare")
        return Part(SHOW_PLAN, {**summed, **where})
    if asks and where and not (products or nutrients) and clause.has("soil_status"):
        return Part(DESCRIBE_FARM, where)
    if topic := _topic(clause, asks=asks):
        narrowed = {"products": products} if topic in ("products", "calendar") else {}
        return Part(SHOW_PLAN, {"topic": topic, **narrowed, **where})
    may = clause.says(*_MAY)
    if clause.has("room", "norms") or (may and clause.says("hoeveel", "how much")):
        return Part(LEGAL_NORMS, where)
    needs = clause.says("nodig", "need", "needs", "vraagt") and asks and products in ([], ["lime"])
    needs |= products == ["lime"] and asks and clause.says("moet ik", "moet", "moeten", "should i", "do i")
    if clause.has("advice") or needs:
        return Part(NUTRIENT_ADVICE, {"nutrients": nutrients + ["cao"] * (products == ["lime"]), **where})
    if search := _search(clause, products, nutrients, asks=asks, placed=bool(where)):
        return Part(FIND_FERTILIZER, search)
    if not asks:
        return None
    about_farm = clause.has(
        "soil_test", "soil_status", "land", "hectare", "soil", "sand", "field_flag", "farm_flag", "file"
    ) or clause.says("gewas", "gewassen", "crop", "crops", "groot", "big", "size")
    about_plan = products or nutrients or clause.has(*_OF_A_PLAN)
    if about_plan or (where and scene.has_plan and not about_farm):
        if scene.has_plan or clause.has("plan", "wish_word"):
            return Part(SHOW_PLAN, where)
        return Part(NUTRIENT_ADVICE, {"nutrients": nutrients, **where}) if where else None
    return Part(DESCRIBE_FARM, where) if where or about_farm or clause.has("field_word", "farm", "whole") else None


def _summed(clause: Clause, products: list[str], nutrients: list[str], *, placed: bool) -> Arguments:
    """A question for one of the plan's sums: of money, of a product or of a nutrient."""
    if clause.has("topic", "room", "norms", "advice", "search", "low_chloride", "ammonia", "balance", "not"):
        return {}
    if clause.has("price"):
        # "Wat kost KAS?" asks for its price, and "wat kost biologisch?" for a comparison.
        divided = placed or clause.has("per_hectare", "per_field", "per", "field_word")
        of_product = (products or nutrients) and not (placed or clause.has("plan", "total", "per_hectare"))
        is_other = clause.has("strategy_word", "organic", "why", "unit") or of_product
        return {"topic": "costs"} if (divided or products) and not is_other else {}
    how_much = clause.says("hoeveel", "how much") and not clause.says(*_MAY)
    if how_much and (clause.has("budget") or (clause.says("geef", "geven", "geeft") and clause.says("uit"))):
        return {"topic": "costs"}
    why_so_much = clause.has("why") and clause.has("so_much")
    if nutrients and not products and (why_so_much or (how_much and not placed and _is_given(clause))):
        return {"topic": "nutrients", "nutrients": nutrients}
    is_used = _is_given(clause) or clause.has("total") or clause.says("over", "nodig", "need", "left")
    in_store = clause.has("have", "stock", "store") and not clause.says("nodig", "need", "plan")
    if products and how_much and is_used and not (placed or nutrients or in_store or products == ["lime"]):
        return {"topic": "products", "products": products}
    return {}


def _is_given(clause: Clause) -> bool:
    return clause.has("use", "plan") and not clause.has("modal") and not clause.says("need", "needs", "nodig")


def _topic(clause: Clause, *, asks: bool) -> str:
    topics = [token.value for token in clause.tokens if token.kind == "topic"]
    if topics:
        if len(set(topics)) == 1:
            clause.take_all("and")
        if topics == ["savings"] and clause.is_asked and not clause.has("nutrient", "product"):
            # "Kan dat niet goedkoper?" denies nothing, and asks for no check.
            clause.take_all("not", "check")
        return str(topics[0])
    if not (asks and clause.scene.has_plan):
        return ""
    if clause.has("why"):
        return "shortfalls" if clause.has(*PLACES) and not clause.has("product", "price") else "limits"
    limits = clause.has("norms", "wish_word", "at_most") and clause.says(
        "beperkt", "beperken", "limit", "vol", "tegenaan", "hit"
    )
    return "limits" if limits or (clause.has("price") and clause.has("strategy_word", "organic")) else ""


def _search(clause: Clause, products: list[str], nutrients: list[str], *, asks: bool, placed: bool) -> Arguments:
    names_any = clause.has("fertilize") or clause.says("product", "producten", "products")
    which = clause.says(
        "welke", "welk", "which", "what", "list", "toon", "show", "heb je", "do you have", "is er", "is there"
    ) and (names_any or bool(products and nutrients))
    holds = clause.has("be", "have") or clause.says("whats", "wat is", "heb ik")
    of_product = products and asks and (clause.has("price") or (holds and not placed))
    in_plan = clause.has("plan") or (placed and clause.scene.has_plan and not clause.has("search", "low_chloride"))
    stock = clause.has("stock", "store") and (asks or not products)
    if in_plan or not (clause.has("search", "low_chloride") or stock or (asks and which) or of_product):
        return {}
    # For "kunstmest met zwavel" the group still narrows the search.
    return {
        "products": products or ["slurry"] * clause.has("store"),
        "nutrient": nutrients[0] if len(nutrients) == 1 else None,
        "low_chloride": clause.has("low_chloride"),
    }
