"""Asking for a plan, for a check of one, or for its acceptance."""

from tools.fertilizer.conversation.arguments import ACCEPT_PLAN, CHECK_PLAN, MAKE_PLAN
from tools.fertilizer.parser.clause import Clause, Part
from tools.language.phrases import any_of

# With one of these, accepting is still to come, or is for someone else to do.
_NOT_YET = any_of(
    "zelf, zou, zal, moet, moeten, nog, pas, gaat, als, klant, boer, teler, hij, zij, ze, "
    "would, could, will, must, should, still, has to, needs to, need to, client, farmer, he, she"
)


def read_plan_request(clause: Clause) -> list[Part]:
    verbs, nouns = clause.take_all("make"), clause.take_all("plan", "fertilize")
    # Without a verb, "mijn plan" and a lone "het plan" name one that exists.
    alone = len(clause.setting.sentence) == len(clause.tokens) and not clause.has("new", "use")
    exists = clause.says("mijn", "my", "dit", "this", "ons", "our", "hier", "here", "zelf", "made")
    exists |= alone and clause.scene.has_plan
    if not verbs and (exists or not clause.has("plan")):
        return []
    clause.take_all("new", "whole", "field_word", "per_field", "file", "off", "allow", "total")
    if clause.says("verdeel", "verdelen", "allocate"):
        clause.take_products()
    if nouns and (verbs or clause.has("use")):
        # Every plan keeps to the law.
        clause.take_all("check", "norms", "at_most")
    asks_for_one = clause.has("plan") and clause.says("een", "a") and clause.says("kan ik", "mag ik", "can i")
    if asks_for_one or (verbs and clause.says("hoe", "how")):
        clause.take_all("question")
    if clause.says("wat", "what", "what's", "wat is", "geef me", "geef mij", "give me") and (
        verbs or not clause.scene.has_plan
    ):
        clause.take("question", "show")
    return [Part(MAKE_PLAN, {})]


def read_check_request(clause: Clause) -> list[Part]:
    own_plan = clause.has("plan") and clause.says("mijn", "my", "eigen", "own", "ons", "our")
    hands_over = own_plan and (clause.scene.has_plan_file or clause.has("own")) and not clause.has("make", "show")
    against_law = clause.has("plan") and clause.has("norms")
    if not (clause.take_all("check") or hands_over or against_law):
        return []
    wants_one = clause.has("make") or (clause.has("plan") and clause.says("een", "a", "zoek een plan"))
    if wants_one and not clause.says("door", "reken", "doorrekenen"):
        return []
    clause.take_all(
        "plan", "own", "file", "norms", "question", "at_most", "make", "fertilize", "or", "condition", "allow"
    )
    clause.take_all("looks_good", "after", "last", "whole")
    return [Part(CHECK_PLAN, {})]


def read_acceptance(clause: Clause) -> list[Part]:
    cues = clause.take_all("accept")
    stores = clause.says("sla") and clause.says("op") and clause.take("nothing")
    asks = any(token.kind == "question_mark" for token in clause.setting.sentence) and not clause.says("je", "u", "you")
    postponed = any(_NOT_YET.fullmatch(token.text) for token in clause.tokens)
    if not (cues or stores) or asks or postponed or {cue.text for cue in cues} == {"leg"}:
        return []
    clause.take_all("plan", "make", "as", "looks_good", "last")
    named = clause.take("plan_id")
    return [Part(ACCEPT_PLAN, {"plan": named.text} if named else {})]
