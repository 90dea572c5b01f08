"""Asking for a plan, for a check of one, or for its acceptance."""

from collections.abc import Sequence

from tools.fertilizer.conversation.arguments import ACCEPT_PLAN, CHECK_PLAN, MAKE_PLAN
from tools.fertilizer.parser.clause import Clause, Part
from tools.fertilizer.parser.tokens import SOFT, Token
from tools.language.phrases import any_of

# With one of these, accepting is still to come, or is for someone else to do.
_NOT_YET = any_of(
    "zelf, zou, zal, moet, moeten, nog, pas, gaat, als, klant, boer, teler, hij, zij, ze, "
    "would, could, will, must, should, still, has to, needs to, need to, client, farmer, he, she, "
    "denk, lijkt, think, guess, reckon"
)
_OF_A_REQUEST = SOFT | {"plan", "make", "new", "fertilize"}


def names_a_new_plan(tokens: Sequence[Token]) -> bool:
    """ "Een plan", with or without an adjective, as against "het plan"."""
    before = (tokens[max(0, at - 3) : at] for at, token in enumerate(tokens) if token.kind == "plan")
    return any(token.text in ("een", "a", "an") for words in before for token in words)


def read_plan_request(clause: Clause) -> list[Part]:
    verbs, nouns = clause.take_all("make"), clause.take_all("plan", "fertilize")
    # Without a verb, "mijn plan" and a lone "het plan" name one that exists.
    alone = len(clause.setting.sentence) == len(clause.tokens) and not clause.has("new", "use")
    exists = clause.says("mijn", "my", "dit", "this", "ons", "our", "hier", "here", "zelf", "made")
    exists |= alone and clause.scene.has_plan
    exists &= not names_a_new_plan(clause.tokens) or clause.has("file") or clause.says("zelf", "hier", "here")
    # "Bemesting 2026" is a request too, and so is "wat moet ik dit jaar strooien".
    is_title = bool(nouns) and any(token.kind == "year" for token in clause.setting.sentence) and not clause.has("be")
    asks_what = clause.says("wat") and clause.says("moet", "moet ik") and clause.says("strooien", "uitrijden")
    if not (verbs or asks_what) and (exists or not (clause.has("plan") or is_title)):
        return []
    if asks_what and not clause.scene.has_plan:
        clause.take_all("question", "show")
    clause.take_all("new", "whole", "field_word", "per_field", "file", "off", "allow", "total")
    clause.take_words("daar", "zoek", "zoeken")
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


def beside_plan_request(tokens: Sequence[Token]) -> Sequence[Token]:
    """Of a stretch that was not understood but does ask for a plan, what is still unread. Otherwise nothing."""
    kinds = [token.kind for token in tokens]
    if "plan" not in kinds or {"topic", "accept", "check", "why", "other_work"} & set(kinds):
        return []
    noun = kinds.index("plan")
    if not (names_a_new_plan(tokens) or "make" in kinds) or {"not", "nothing", "condition"} & set(kinds[:noun]):
        return []
    foreign = [index for index, kind in enumerate(kinds) if kind not in _OF_A_REQUEST]
    asking = [index for index, kind in enumerate(kinds) if kind in ("plan", "make")]
    if not foreign:
        return tokens
    start = max((index + 1 for index in asking if index < foreign[0]), default=0)
    return tokens[start:] if start > noun else tokens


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
