"""What a user states about the farm, its fields and its products."""

from tools.fertilizer.conversation.arguments import UPDATE_FARM
from tools.fertilizer.parser.clause import Arguments, Clause, Part, Unreadable, where_of


def _stated(**facts: object) -> list[Part]:
    return [Part(UPDATE_FARM, facts)]


def read_year(clause: Clause) -> list[Part]:
    year = clause.take("year")
    clause.take_all("mean", "becomes")
    return _stated(year=int(year.value)) if year else []


def read_farm_flag(clause: Clause) -> list[Part]:
    flag, stabled = clause.take("farm_flag"), clause.take("stabled")
    if bool(flag) == bool(stabled):
        return []
    negated = bool(clause.take("not", "drop", "remove", "off"))
    clause.take("any_more" if negated else "allow")
    clause.take_all("cows", "becomes")
    return _stated(**{flag.value: not negated}) if flag else _stated(grazing=negated)


def read_field_facts(clause: Clause) -> list[Part]:
    facts: Arguments = {}
    if soil := _take_soil(clause):
        facts["soil_region"] = soil
    if flag := clause.take("field_flag"):
        facts[flag.value] = not (clause.take("not") or clause.take("off"))
    for test in clause.take_all("soil_test"):
        if clause.beside(test, 1) not in ("number", "field", "crop") or not (value := clause.take("number")):
            return []
        facts[test.value] = value.value
        clause.take("test_unit")
    if area := clause.take("area"):
        facts["area_ha"] = area.value
    if crop := _take_new_crop(clause, described=bool(facts)):
        facts["main_crop"] = crop
    if not facts:
        return []
    clause.take_all("becomes", "lab", "mean")
    clause.take_all("new", "allow") if area else None
    where = clause.take_where() or (
        {} if clause.has("whole", "farm") else clause.setting.heading or _earlier_fields(clause)
    )
    # One field's figures must never be laid over the whole farm for want of its name.
    of_one_field = facts.keys() - {"soil_region", "nv_area", "derogation_free_zone"}
    if (of_one_field and not (where or clause.has("whole"))) or (area and len(where.get("fields", [])) != 1):
        return []
    return _stated(fields=[facts | where])


def _take_soil(clause: Clause) -> str:
    if soil := clause.take("soil"):
        clause.take("sand_region")
        return str(soil.value)
    regions = {token.value for token in clause.take_all("sand_region")} if clause.has("sand") else set()
    return regions.pop() if len(regions) == 1 and clause.take("sand") else ""


def _take_new_crop(clause: Clause, *, described: bool) -> str:
    """ "Perceel 3 wordt mais". In "de mais ligt op klei", the crop only names the fields."""
    says_so = (
        described or clause.has("becomes", "be", "with") or clause.says("gewas", "crop", "hoofdgewas", "main crop")
    )
    listed = clause.has("and") and not clause.has("becomes")
    has_field = clause.has("field") or (clause.has("becomes", "area") and bool(clause.setting.heading))
    crop = clause.take("crop") if has_field and says_so and not listed else None
    return crop.value if crop else ""


def _earlier_fields(clause: Clause) -> Arguments:
    if clause.setting.link == "but" or not clause.has("soil_test", "area"):
        return {}
    earlier = [
        one
        for part in clause.setting.previous_parts
        if part.tool == UPDATE_FARM
        for one in part.arguments.get("fields", [])
    ]
    return where_of(earlier[-1]) if earlier else {}


def read_own_advice(clause: Clause) -> list[Part]:
    earlier = [
        one
        for part in clause.setting.previous_parts
        if part.tool == UPDATE_FARM
        for one in part.arguments.get("fields", [])
    ]
    goes_on = bool(earlier) and "advice" in earlier[-1] and not clause.has("use", "modal")
    if not (clause.take_all("advice", "lab") or goes_on):
        return []
    token, nutrient = clause.take("amount", "number"), clause.take("nutrient")
    if not token or (token.kind == "amount" and token.value.unit != "kg"):
        return []
    named = nutrient.value if nutrient else earlier[-1]["advice"][0]["nutrient"] if goes_on else None
    clause.take_all("per_hectare", "own", "becomes")
    where = clause.take_where() or clause.setting.heading or (where_of(earlier[-1]) if goes_on else {})
    advice = {"nutrient": named, "kg_ha": token.value.value if token.kind == "amount" else token.value}
    return _stated(fields=[{"advice": [advice], **where}]) if named and (where or clause.has("whole")) else []


def read_product_facts(clause: Clause) -> list[Part]:
    earlier = [
        one
        for part in clause.setting.previous_parts
        if part.tool == UPDATE_FARM
        for one in part.arguments.get("products", [])
    ]
    facts = _take_stock(clause, follows=bool(earlier) and "stock" in earlier[-1]) | _take_price(clause)
    products = clause.take_products()
    if clause.has("own") and products and (facts or clause.has("be")) and clause.take("own"):
        facts["own_manure"] = not (not facts and clause.take("not"))
        clause.take("cows") or (clause.take_products() == ["manure"])
    if products in ([], ["manure"]) and (clause.has("store") or facts.get("stock_unit") == "m3"):
        products = ["slurry"]
    elif not products and earlier and facts and not facts.keys() & earlier[-1].keys():
        products = [earlier[-1]["product"]]
    if not facts and clause.says("beschikbaar", "available") and clause.take("stock"):
        return _stated(products=[{"product": name} for name in products]) if products else []
    if not facts or not products or (len(products) > 1 and facts.get("stock")):
        return []
    return _stated(products=[{"product": name, **facts} for name in products])


def _take_stock(clause: Clause, *, follows: bool) -> Arguments:
    if clause.take("sold_out") or (
        clause.has("stock", "have") and clause.has("any_more", "stock") and clause.take("not")
    ):
        clause.take_all("any_more", "stock")
        return {"stock": 0, "stock_unit": "kg"}
    is_held = clause.has("stock", "store", "have") or clause.says("ligt", "zit", "staat", "over") or follows
    token = clause.take("amount") if is_held and not clause.says("gebruik", "use", "gebruiken") else None
    if not token:
        return {}
    clause.take_all("stock", "store", "total", "only", "becomes")
    return {} if token.value.per_hectare else {"stock": token.value.value, "stock_unit": token.value.unit}


def _take_price(clause: Clause) -> Arguments:
    token = clause.take("money")
    if not token:
        return {}
    clause.take_all("price", "becomes")
    money = token.value
    is_paid = bool(clause.take("paid") or (clause.says("toe") and clause.take("allow")))
    if not money.per or (clause.says("krijg", "krijgen", "get") and not is_paid):
        raise Unreadable
    return {
        "price_eur": -abs(money.euros) if is_paid else money.euros,
        "price_per": money.per,
        "price_per_amount": money.per_amount,
    }


def read_not_applied(clause: Clause) -> list[Part]:
    if clause.has("modal") or not (clause.take_all("done") or (clause.says("bemest") and clause.has("be"))):
        return []
    if not clause.take("nothing", "not"):
        return []
    clause.take_all("fertilize", "mistake")
    where = clause.take_where()
    return _stated(not_applied=[where]) if where else []
