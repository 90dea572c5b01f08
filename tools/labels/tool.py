"""check_label: whether a pesticide is allowed, its label rate, and a verdict on the user's own dose."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from pydantic import Field

from state.statements import Fact, Phrase, Record, Statement, Term, phrase, say
from state.untrusted import clean_name
from tools.glossary.entries import Kind
from tools.labels import telling
from tools.labels.amounts import ACRE_HA, AREAS_HA, UNIT_SIZES, Amount, Basis, find_amounts
from tools.labels.bans import bans_of, barring, is_outright
from tools.labels.caps import Portion
from tools.labels.folding import folded
from tools.labels.formulations import formulation_of
from tools.labels.offers import Offer, offers_of
from tools.labels.prices import dearest
from tools.labels.products import ProductMention, find_products
from tools.labels.rates import against, as_product_per_ha, labels_on, verdict_on
from tools.labels.reading.repeats import times_given
from tools.labels.reading.text import read_text
from tools.labels.rulebook import Label
from tools.labels.setting import Setting
from tools.spec import BadArguments, CannotAnswer, Request, Tool, ToolOutput

_MOST_CHOICES = 12
_VERDICTS = {
    "within": "labels.own_within",
    "above": "labels.own_above",
    "below": "labels.own_below",
    "unknown": "labels.own_unchecked",
}


class LabelArguments(Record):
    product: str = Field(
        default="",
        max_length=200,
        description="The pesticide or brand as the user wrote it, with any formulation. Empty to list options.",
    )
    crop: str = Field(default="", max_length=100, description="One crop, in English. Empty if the user named none.")
    pest: str = Field(default="", max_length=200, description="The pest, disease or weed, in English, if named.")
    amount: float | None = Field(default=None, gt=0, description="The user's own dose, unconverted.")
    unit: str = Field(default="", max_length=30, description="Of the amount: ml, l, g, kg or %.")
    per: str = Field(
        default="", max_length=40, description="What it is per: acre, ha, pump, litre, 10 litres, kg seed."
    )


class LabelCheck(ToolOutput):
    ingredients: list[str] = []
    barred: list[str] = []


@dataclass(frozen=True)
class _Question:
    arguments: LabelArguments
    setting: Setting
    # A glossary id, or the user's own word for a crop that it lacks.
    crop: str
    pests: list[str]
    water_l_per_ha: float | None = None
    times: int = 1

    @property
    def crop_name(self) -> Term:
        return self.setting.book.glossary.name(self.crop)

    @property
    def pest_names(self) -> list[Term]:
        return [self.setting.book.glossary.name(pest) for pest in self.pests]


def check_label(arguments: LabelArguments, request: Request) -> LabelCheck:
    setting = Setting(request)
    crops = _ids(arguments.crop, "crop", setting) or setting.remembered_crop
    if len(crops) > 1:
        raise BadArguments("crop", "one crop a step", arguments.crop)
    question = _Question(arguments, setting, next(iter(crops), ""), _ids(arguments.pest, "pest", setting))
    if not arguments.product.strip():
        return _options(question)
    products = find_products(arguments.product, request.reference, all_names=True)
    if not products:
        raise CannotAnswer(
            say("labels.unknown_product", "question", product=clean_name(arguments.product)), asks_for="product"
        )
    if arguments.amount and len(products) > 1:
        raise BadArguments("product", "the one product that the amount is of", arguments.product)
    answer = LabelCheck()
    for product in {(one.ingredient, one.formulation): one for one in products}.values():
        _check_product(product, question, answer)
    if not question.crop and len(answer.barred) < len(answer.ingredients):
        labels = [one for one in setting.book.labels if any(map(one.is_for, answer.ingredients))]
        raise CannotAnswer(*answer.statements, _which("crop", [one.crop for one in labels], setting), asks_for="crop")
    if not answer.ingredients:
        raise CannotAnswer(*answer.statements)
    others = [one for one in setting.asked_crops if not setting.book.are_related(one, question.crop)]
    if others and len(others) < len(setting.asked_crops):
        names = [setting.book.glossary.name(one) for one in others]
        answer.statements.append(say("labels.other_crops", "warning", crop=question.crop_name, others=names))
    return answer


def _ids(name: str, kind: Kind, setting: Setting) -> list[str]:
    words, language = setting.book.glossary, setting.request.language
    found = words.ids(name, kind) or words.ids(name, kind, language, forgiving=True)
    return found or ([clean_name(name)] if name.strip() else [])


def _which(kind: Kind, on_labels: list[str], setting: Setting) -> Statement:
    """Its choices are those on the most labels."""
    words = setting.book.glossary
    known = [one for one, _ in Counter(on_labels).most_common() if one in words.entries]
    return say(f"labels.which_{kind}", "question", choices=[words.name(one) for one in known[:_MOST_CHOICES]])


def _options(question: _Question) -> LabelCheck:
    book = question.setting.book
    if not question.crop:
        crops = [one.crop for one in against(book, book.labels, question.pests)]
        raise CannotAnswer(_which("crop", crops, question.setting), asks_for="crop")
    if not question.pests:
        pests = [pest for one in labels_on(book, question.crop) for pest in one.pests]
        raise CannotAnswer(_which("pest", pests, question.setting), asks_for="pest")
    offers = offers_of(against(book, labels_on(book, question.crop), question.pests), question.crop, question.setting)
    if not offers:
        raise CannotAnswer(say("labels.no_options", "answer", crop=question.crop_name, pests=question.pest_names))
    answer = LabelCheck(ingredients=list(dict.fromkeys(one.label.ingredient for one in offers)))
    _give_rates(offers, question.setting, answer)
    return answer


def _check_product(product: ProductMention, question: _Question, answer: LabelCheck) -> None:
    book, crop, name = question.setting.book, question.crop, product.ingredient
    if product.is_fertiliser or product.kind == "unknown":
        key = "labels.not_a_pesticide" if product.is_fertiliser else "labels.unknown_product"
        answer.statements.append(say(key, "answer", product=name))
        return
    formulation, bans = formulation_of(product.formulation), bans_of(book, name)
    answer.ingredients.append(name)
    if product.brand:
        answer.statements.append(
            say("labels.brand", "answer", brand=product.brand, product=f"{name} {formulation}".strip())
        )
    status = telling.ban_statement(bans, book) if bans else say("labels.not_banned", "answer", product=name)
    answer.statements.append(status.model_copy(update={"kind": "answer"}))
    known_crop = [crop] if crop in book.glossary.entries else []
    if any(map(is_outright, bans)) or (crop and barring(book, name, formulation, known_crop)):
        answer.barred.append(name)
    elif crop:
        _check_labels(product, question, answer)


def _check_labels(product: ProductMention, question: _Question, answer: LabelCheck) -> None:
    book, formulation = question.setting.book, formulation_of(product.formulation)
    on_crop = labels_on(book, question.crop, product.ingredient)
    labels = against(book, on_crop, question.pests) if question.pests else on_crop
    fitting = [one for one in labels if not formulation or formulation.fits(one.formulation)]
    name = f"{product.ingredient} {formulation}".strip()
    doses, left_out = _own_doses(product, question)
    verdicts = (one for dose in doses for one in _own_dose(product, fitting, on_crop, dose))
    answer.statements += {one.model_dump_json(): one for one in verdicts}.values()
    if left_out:
        answer.statements.append(say("labels.other_doses", "warning", crop=question.crop_name, doses=left_out))
    if on_crop and not labels:
        others = [book.glossary.name(pest) for pest in dict.fromkeys(pest for one in on_crop for pest in one.pests)]
        pests, crop = question.pest_names, question.crop_name
        answer.statements.append(
            say("labels.no_label_for_pest", "answer", product=name, crop=crop, pests=pests, others=others)
        )
    elif not fitting:
        answer.statements.append(say("labels.no_label", "answer", product=name, crop=question.crop_name))
    _give_rates(offers_of(fitting or labels, question.crop, question.setting), question.setting, answer)


def _own_doses(product: ProductMention, question: _Question) -> tuple[list[_Question], list[str]]:
    """The dose in the arguments and the user's other doses of it, then the words of those that get no verdict."""
    setting, arguments = question.setting, question.arguments
    reading = read_text(setting.book, setting.request.text)
    own = [(use, one) for one in reading.sentences for use in one.uses if use.product.ingredient == product.ingredient]
    water = max((use.water_l_per_ha or 0 for use, _ in own), default=0) or None
    times = max((times_given(use, sentence, reading.sentences) for use, sentence in own), default=1)
    # With several crops or formulations, it is not known which a dose is for.
    clear = len(setting.asked_crops) < 2 and all(use.product.formulation == product.formulation for use, _ in own)
    amounts = [one for use, _ in own for one in use.amounts]
    given = next((one for one in amounts if one.high and _as_arguments(one)["amount"] == arguments.amount), None)
    is_a_part = not given and any(arguments.amount in one.parts for one in amounts)
    doses = [arguments] if arguments.amount and not is_a_part and not (given and given.or_else is not None) else []
    left_out = []
    for amount in amounts:
        if amount is given and amount.or_else is None:
            continue
        if clear and amount.high and (amount.basis or amount.parts) and amount.or_else is None:
            doses.append(arguments.model_copy(update=_as_arguments(amount)))
        else:
            left_out.append(clean_name(reading.source.as_written(amount.start, amount.end)))
    asked = [replace(question, arguments=one, water_l_per_ha=water, times=times) for one in doses]
    return asked, list(dict.fromkeys(left_out))


def _own_dose(
    product: ProductMention, labels: list[Label], on_crop: list[Label], question: _Question
) -> list[Statement]:
    arguments, setting, formulation = question.arguments, question.setting, formulation_of(product.formulation)
    assert arguments.amount
    per = f" per {arguments.per}" if arguments.per else ""
    amounts = find_amounts(folded(f"{arguments.amount:f} {arguments.unit}{per}").text)[:1] or [Amount(0, 0)]
    said = _as_said(arguments, amounts[0])
    forms = {one.formulation for one in labels}
    verdict = verdict_on(amounts, formulation, labels or on_crop, setting.pump_l, question.water_l_per_ha)
    told = []
    # With one labelled formulation the verdict can be given for that one, and says so.
    if not formulation and len(forms) == 1 and verdict != "above":
        formulation = forms.pop()
        verdict = verdict_on(amounts, formulation, labels, setting.pump_l, question.water_l_per_ha)
        told = [say("labels.if_formulation", "warning", product=labels[0].product)] if verdict != "unknown" else []
    verdict = verdict if labels or verdict == "above" else "unknown"
    per_ha = max(
        filter(None, (as_product_per_ha(amounts[0], one, setting.pump_l) for one in labels)), default=amounts[0].per_ha
    )
    standing = setting.season.broken(
        [Portion(product.ingredient, formulation, per_ha, question.times)], [question.crop]
    )
    if standing and verdict != "above":
        return [say("labels.own_capped", "answer", amount=said, caps=telling.cap_phrases([standing], setting.book))]
    return [say(_VERDICTS[verdict], "answer", amount=said), *told]


def _as_said(arguments: LabelArguments, amount: Amount) -> Phrase:
    dose = Fact(
        value=arguments.amount or 0, unit=clean_name(arguments.unit), label="the user's own dose", source="user"
    )
    if not arguments.per:
        return phrase("labels.amount", high=dose)
    key = {Basis("area"): "labels.per_ha", Basis("area", ACRE_HA): "labels.per_acre", None: ""}.get(amount.basis)
    return phrase(key, dose=dose) if key else phrase("labels.per", amount=dose, basis=clean_name(arguments.per))


def _give_rates(offers: list[Offer], setting: Setting, answer: LabelCheck) -> None:
    usable = [one for one in offers if one.is_open]
    given = usable[: telling.MOST_OPTIONS]
    answer.statements += telling.offer_statements(given, setting)
    answer.statements += [say("labels.more", "detail")] if usable != given else []
    closed = [one.standing for one in offers if one.standing and not one.is_open]
    answer.statements += telling.cap_statements("labels.capped", closed, setting.book)
    for offer in given:
        if cost := dearest(setting.book, [offer.portion]):
            answer.statements.append(telling.cost_statement(offer.label.product, cost))
            answer.cost = max(cost, answer.cost or cost, key=lambda one: one.per_ha)


CHECK_LABEL = Tool(
    name="check_label",
    summary="For a named pesticide or brand: whether it is banned, its label rate per hectare, acre and pump, the "
    "waiting period, and whether the user's own dose is allowed. With only a crop and a pest, lists labelled products.",
    arguments=LabelArguments,
    output=LabelCheck,
    run=check_label,
    remembered=False,
)


def label_arguments(text: str, request: Request) -> dict[str, Any] | None:
    """How the built-in parser fills the tool. None if the text names no pesticide."""
    products = [one for one in find_products(text, request.reference) if one.is_chemical]
    if not products:
        return None
    setting = Setting(replace(request, text=text))
    words = setting.book.glossary
    arguments: dict[str, Any] = {
        "product": ", ".join(text[one.start : one.end] for one in products),
        "crop": "".join(words.name(crop).text("en") for crop in (setting.asked_crops or setting.remembered_crop)[:1]),
        "pest": ", ".join(words.name(pest).text("en") for pest in setting.asked_pests),
    }
    uses = (use for sentence in read_text(setting.book, text).sentences for use in sentence.uses)
    doses = [one for use in uses if use.product.is_chemical for one in use.amounts if one.high]
    if len(products) == 1 and doses and doses[0].or_else is None and not doses[0].parts:
        arguments |= _as_arguments(doses[0])
    return {name: value for name, value in arguments.items() if value}


def _as_arguments(dose: Amount) -> dict[str, Any]:
    unit = "%" if dose.unit == "percent" else dose.unit + " a.i." * dose.active
    return {"amount": round((dose.high or 0) / UNIT_SIZES[dose.unit], 9), "unit": unit, "per": _per(dose)}


def _per(dose: Amount) -> str:
    basis = dose.basis
    if not basis or dose.is_concentration or basis.kind == "other":
        return ""
    sizes = (
        AREAS_HA.items()
        if basis.kind == "area"
        else [({"water": "litre", "seed": "kg seed"}.get(basis.kind, "pump"), 1)]
    )
    counts = [(basis.size / size, name) for name, size in sizes]
    times, name = min(counts, key=lambda one: (not math.isclose(one[0], round(one[0], 1)), not math.isclose(one[0], 1)))
    return name if math.isclose(times, 1) else f"{times:g} {name}"
