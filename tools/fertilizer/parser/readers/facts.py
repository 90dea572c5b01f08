"""What a user states about the farm and its fields."""

from tools.fertilizer.conversation.arguments import UPDATE_FARM
from tools.fertilizer.parser.clause import Arguments, Clause, Part, where_of


def stated(**facts: object) -> list[Part]:
    return [Part(UPDATE_FARM, facts)]


def read_year(clause: Clause) -> list[Part]:
    year = clause.take("year")
    clause.take_all("mean", "becomes")
    # Beside what was spread, a year may be a past one and not the one to plan for.
    looks_back = any(token.kind == "done" for token in clause.setting.sentence)
    return stated(year=int(year.value)) if year and not looks_back else []


def read_farm_name(clause: Clause) -> list[Part]:
    return [Part(UPDATE_FARM, {"name": named.value})] if (named := clause.take("farm_name")) else []


def read_farm_flag(clause: Clause) -> list[Part]:
    flag, stabled = clause.take("farm_flag"), clause.take("stabled")
    if bool(flag) == bool(stabled):
        return []
    negated = bool(clause.take("not", "drop", "remove", "off"))
    # "Zonder derogatie en beweiding" is without both.
    follows_denial = any(False in part.arguments.values() for part in clause.setting.previous_parts)
    negated |= follows_denial and clause.setting.link == "and" and len(clause.tokens) == 1 and bool(flag)
    clause.take("any_more" if negated else "allow")
    clause.take_all("cows", "becomes")
    return stated(**{flag.value: not negated}) if flag else stated(grazing=negated)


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
    if area:
        clause.take_all("new", "allow")
    where = clause.take_where() or (
        {} if clause.has("whole", "farm") else clause.setting.heading or _earlier_fields(clause)
    )
    # One field's figures must never be laid over the whole farm for want of its name.
    of_one_field = facts.keys() - {"soil_region", "nv_area", "derogation_free_zone"}
    if (of_one_field and not (where or clause.has("whole"))) or (area and len(where.get("fields", [])) != 1):
        return []
    return stated(fields=[facts | where])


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
    return where_of(clause.setting.last("fields"))


def read_own_advice(clause: Clause) -> list[Part]:
    earlier = clause.setting.last("fields")
    goes_on = "advice" in earlier and not clause.has("use", "modal")
    if not (clause.take_all("advice", "lab") or goes_on):
        return []
    token, nutrient = clause.take("amount", "number"), clause.take("nutrient")
    if not token or (token.kind == "amount" and token.value.unit != "kg"):
        return []
    named = nutrient.value if nutrient else earlier["advice"][0]["nutrient"] if goes_on else None
    clause.take_all("per_hectare", "own", "becomes")
    clause.take_words("nodig")
    where = clause.take_where() or clause.setting.heading or (where_of(earlier) if goes_on else {})
    advice = {"nutrient": named, "kg_ha": token.value.value if token.kind == "amount" else token.value}
    return stated(fields=[{"advice": [advice], **where}]) if named and (where or clause.has("whole")) else []


def read_not_applied(clause: Clause) -> list[Part]:
    if clause.has("modal") or not (clause.take_all("done") or (clause.says("bemest") and clause.has("be"))):
        return []
    if not clause.take("nothing", "not"):
        return []
    clause.take_all("fertilize", "mistake")
    where = clause.take_where()
    return stated(not_applied=[where]) if where else []
