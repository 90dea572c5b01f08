"""The plan as a spreadsheet: summary, applications, fields, products and findings."""

from datetime import UTC, datetime, time
from io import BytesIO

from xlsxwriter import Workbook

from tools.fertilizer.catalogue import handling
from tools.fertilizer.documents.contents import Contents, area_ha
from tools.fertilizer.documents.sheets import (
    DATE,
    EUROS,
    EXACT,
    HUNDREDTHS,
    PERCENT,
    TENTHS,
    TEXT,
    WHOLE,
    Book,
    Heading,
    Value,
    fit_row,
)
from tools.fertilizer.documents.words import SEPARATOR, Words, capital
from tools.fertilizer.dossier import Dossier, Standing
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.product import Product
from tools.fertilizer.farm.values import NUTRIENTS, TRACE_ELEMENTS
from tools.fertilizer.figures.codes import methods
from tools.fertilizer.names import find_products
from tools.fertilizer.verifier.verdict import Wording
from tools.fertilizer.verifier.violations import NORM_UNITS

_SUMMARY_WIDTH = 80


def plan_spreadsheet(dossier: Dossier, standing: Standing, word: Wording) -> bytes:
    """The same input gives the same bytes."""
    contents, words, output = Contents(dossier, standing), Words(word), BytesIO()
    with Workbook(output, {"in_memory": True}) as workbook:
        created = datetime.combine(standing.made_on, time(), UTC)
        workbook.set_properties({"title": contents.title(words), "author": "Headland", "created": created})
        book = Book(workbook, _marks(contents, words), legal=contents.verdict.legal)
        for add in (_summary, _applications, _fields, _products, _findings):
            add(book, contents, words)
    return output.getvalue()


def _marks(contents: Contents, words: Words) -> str:
    return SEPARATOR.join([*contents.marks(words), contents.title(words), contents.status(words)])


def _summary(book: Book, contents: Contents, words: Words) -> None:
    totals, sheet = contents.verdict.farm, book.add_sheet(words("summary"))
    facts: list[tuple[str, Value, str]] = [
        (words("farm"), contents.farm.name or words("unnamed_farm"), TEXT),
        (words("year"), contents.farm.year, "0"),
        *((label, value, TEXT) for label, value in contents.particulars(words).items() if label != words("date")),
        (words("date"), contents.standing.made_on, DATE),
        (words("verdict"), words("legal" if contents.verdict.legal else "illegal"), TEXT),
        (words("area_ha"), area_ha(contents.farm.fields), HUNDREDTHS),
        (words("cost"), contents.cost_eur, EUROS),
        *((f"{words(f'nitrogen.{term}')} (kg N/ha)", kg_ha, WHOLE) for term, kg_ha in totals.n_balance_kg_ha),
        (words("organic_matter_kg_ha"), totals.om_balance_kg_ha, WHOLE),
    ]
    for y, (label, value, number_format) in enumerate(facts, 2):
        book.write(sheet, y, 0, label, book.style(bold=True, text_wrap=True))
        book.write(sheet, y, 1, value, book.style(num_format=number_format, align="left"))
    norms: list[list[Value]] = []
    for norm in contents.norms:
        used_kg, allowed_kg = totals.filling_kg[norm], totals.norms_kg[norm]
        name = f"{capital(words.name_of('norm', norm))} ({NORM_UNITS[norm]})"
        norms.append([name, used_kg, allowed_kg, allowed_kg - used_kg, used_kg / allowed_kg if allowed_kg else None])
    headings = [Heading(words("norm")), *(Heading(words(key), WHOLE) for key in ("use", "allowed", "room"))]
    y = len(facts) + 3
    book.write_table(sheet, y, [*headings, Heading(words("filled"), PERCENT)], norms)
    notes = [words("norms.note"), words("advice.note"), words("products.note")]
    notes += [words("indicative_price.note")] * contents.has_indicative_prices
    y += len(norms) + 2
    for title, sentences in (contents.reasons(words) | {words("notes"): notes}).items():
        book.write(sheet, y, 0, title, book.style(bold=True))
        for below, sentence in enumerate(sentences, y + 1):
            book.write(sheet, below, 0, sentence, book.style(text_wrap=True))
            fit_row(sheet, below, [sentence], [_SUMMARY_WIDTH])
        y += len(sentences) + 2
    sheet.set_column(0, 0, _SUMMARY_WIDTH)
    sheet.set_column(1, 4, 17)


def _applications(book: Book, contents: Contents, words: Words) -> None:
    """A plain table that Headland can read back, so the marks have a column instead of a row."""
    names = {one.id: _name_to_read_back(contents.farm, one, words) for one in contents.farm.products}
    marks = SEPARATOR.join([*contents.marks(words), contents.status(words)])
    rows: list[list[Value]] = []
    for one in contents.passes:
        given, spread = one.application, handling(one.product)
        rows.append(
            [
                one.field.id,
                one.field.name,
                names[one.product.id],
                given.amount_kg_ha / spread.kg_per_unit,
                spread.unit,
                given.date,
                words.value(methods()[given.method].term),
                words("pass.applied" if one.applied else "pass.planned"),
                given.amount_kg_ha,
                one.field.area_ha,
                one.kg,
                marks,
            ]
        )
    headings = [
        *(Heading(words(key)) for key in ("field", "name", "product")),
        Heading(words("rate"), "#,##0.0##"),
        Heading(words("unit")),
        Heading(words("date"), DATE),
        *(Heading(words(key)) for key in ("method", "status")),
        Heading("kg/ha", EXACT),
        Heading(words("area_ha"), HUNDREDTHS),
        Heading(words("total_kg"), TENTHS),
        Heading(words("plan")),
    ]
    book.add_table(words("applications"), headings, rows, marked=False)


def _name_to_read_back(farm: Farm, product: Product, words: Words) -> str:
    """Its name, unless that could also mean another product."""
    name = words.product(product)
    return name if find_products(name, farm.products) == [product] else product.id


def _fields(book: Book, contents: Contents, words: Words) -> None:
    headings = [Heading(words("field")), Heading(words("name")), Heading(words("area_ha"), HUNDREDTHS)]
    headings += [Heading(words("main_crop")), Heading(words("crop_code"), "0")]
    headings += [Heading(words("soil")), Heading(words("zones")), Heading(words("assumptions"))]
    for norm in contents.norms:
        name = words.name_of("norm", norm)
        headings += [Heading(f"{words(key)} {name} (kg/ha)", TENTHS) for key in ("norm_short", "use")]
    for nutrient in NUTRIENTS:
        name, digits = words.name_of("nutrient", nutrient), "0.000" if nutrient in TRACE_ELEMENTS else TENTHS
        headings += [Heading(f"{words(key)} {name} (kg/ha)", digits) for key in ("advice", "dose")]
        headings.append(Heading(f"{words('basis')} {name}"))
    headings += [Heading(words(key), WHOLE) for key in ("surplus_kg_ha", "organic_matter_kg_ha")]
    rows = []
    for field in contents.farm.fields:
        result, crop = contents.verdict.fields[field.id], contents.main_crop(field)
        row: list[Value] = [field.id, field.name, field.area_ha, words.value(crop.term), crop.crop_code]
        row += [words.name_of("region", field.soil_region), ", ".join(words.zones(field)), words.assumptions(field)]
        row += [kg_ha[norm] for norm in contents.norms for kg_ha in (result.norms_kg_ha, result.filling_kg_ha)]
        for nutrient in NUTRIENTS:
            row += [result.advice_kg_ha[nutrient] if result.advice_kg_ha else None, result.towards_advice(nutrient)]
            row.append(words.name_of("status", result.advice_status[nutrient]) if result.advice_status else None)
        rows.append([*row, result.n_balance_kg_ha.surplus, result.om_balance_kg_ha])
    book.add_table(words("fields"), headings, rows)


def _products(book: Book, contents: Contents, words: Words) -> None:
    headings = [Heading(words("product")), Heading(words("manure_code"), "0"), Heading(words("unit"))]
    headings += [Heading(words(key), TENTHS) for key in ("planned", "applied", "stock", "to_buy")]
    headings += [Heading(words("price_per_t"), EUROS), Heading(words("price_basis"))]
    headings += [Heading(words(key), EUROS) for key in ("cost", "spreading")]
    headings += [Heading(f"{symbol} (kg/t)", HUNDREDTHS) for symbol in ("N", "P₂O₅", "K₂O")]
    rows = []
    for one in contents.products:
        product, spread = one.product, handling(one.product)
        row: list[Value] = [words.product(product), product.manure_code, spread.unit.removesuffix("/ha")]
        amounts = (one.planned_kg, one.applied_kg, product.stock_kg, one.to_buy_kg)
        row += [None if kg is None else kg / spread.kg_per_unit for kg in amounts]
        row += [spread.price_eur_t, words("price.indicative" if one.indicative_price else "price.own")]
        row += [one.product_eur, one.spreading_eur]
        row += [1000 * kg for kg in (product.n_total, product.dose("p2o5"), product.dose("k2o"))]
        rows.append([*row, words("contents.standard" if one.standard_contents else "contents.own")])
    book.add_table(words("product_sheet"), [*headings, Heading(words("contents_basis"))], rows)


def _findings(book: Book, contents: Contents, words: Words) -> None:
    headings = [Heading(words(key)) for key in ("kind", "field", "finding")]
    headings += [Heading(words(key), HUNDREDTHS) for key in ("limit", "actual", "difference")]
    headings += [Heading(words(key)) for key in ("unit", "source", "code")]
    rows: list[list[Value]] = []
    for kind, notices in (("violation", contents.verdict.violations), ("warning", contents.verdict.warnings)):
        for one in notices:
            said = words.said(one.said)
            figures = [one.limit, one.actual, one.difference, words("days") if one.unit == "days" else one.unit]
            rows.append([words(kind), one.field, said, *figures, words.said(one.source_named), one.code])
    book.add_table(words("findings"), headings, rows)
