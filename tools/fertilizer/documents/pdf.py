"""The bemestingsplan as a PDF: its parts in order, and what stands on every page."""

from io import BytesIO
from typing import Any

from reportlab.lib.colors import white
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Frame, PageTemplate

from state.statements import count
from tools.fertilizer.documents import typesetting as look
from tools.fertilizer.documents.contents import Contents
from tools.fertilizer.documents.sections import balances, calendar, crops, fields, front, products, remarks
from tools.fertilizer.documents.words import SEPARATOR, Words, shortened
from tools.fertilizer.dossier import Dossier, Standing
from tools.fertilizer.verifier.verdict import Wording

_SECTIONS = (
    front.heading,
    front.verdict,
    front.norms,
    front.key_figures,
    remarks.reasons,
    crops.crop_areas,
    products.product_totals,
    calendar.work_calendar,
    balances.stocks,
    balances.soil,
    remarks.warnings,
    remarks.unchecked,
    fields.unfarmed_land,
    fields.field_by_field,
)
_PAGE_WIDTH, _PAGE_HEIGHT = A4
_LEFT = (_PAGE_WIDTH - look.WIDTH_MM * mm) / 2
_RIGHT = _PAGE_WIDTH - _LEFT
_FOOTER_Y, _FOOTER_SIZE = 11 * mm, 7


def plan_pdf(dossier: Dossier, standing: Standing, word: Wording) -> bytes:
    """The same input gives the same bytes."""
    look.load_fonts()
    contents, words, output = Contents(dossier, standing), Words(word), BytesIO()

    class NumberedCanvas(Canvas):
        def save(self) -> None:
            _number_pages(self, words)
            super().save()

    def decorate(canvas: Canvas, _: Any) -> None:
        _draw_marks(canvas, contents, words)
        _draw_footer(canvas, contents, words)

    body = Frame(_LEFT, 18 * mm, look.WIDTH_MM * mm, _PAGE_HEIGHT - 38 * mm, 0, 0, 0, 0)
    document = BaseDocTemplate(
        output,
        pagesize=A4,
        pageTemplates=[PageTemplate(frames=[body], onPage=decorate)],
        title=look.printable(SEPARATOR.join(filter(None, [contents.title(words), shortened(dossier.farm.name)]))),
        author="Headland",
        creator="Headland",
        subject=SEPARATOR.join([contents.status(words), *contents.marks(words)]),
        lang=words("language"),
        initialFontName=look.REGULAR,
        invariant=True,
    )
    document.build([part for section in _SECTIONS for part in section(contents, words)], canvasmaker=NumberedCanvas)
    return output.getvalue()


def _draw_marks(canvas: Canvas, contents: Contents, words: Words) -> None:
    """Far enough from the paper's edge to be printed, so that a loose page still says what it is."""
    if not (marks := contents.marks(words)):
        return
    legal, bottom = contents.verdict.legal, _PAGE_HEIGHT - 16 * mm
    canvas.setFillColor(look.AMBER_TINT if legal else look.RED)
    canvas.rect(_LEFT, bottom, _RIGHT - _LEFT, 7 * mm, stroke=0, fill=1)
    canvas.setFillColor(look.AMBER if legal else white)
    canvas.setFont(look.BOLD, 7.5)
    canvas.drawCentredString(_PAGE_WIDTH / 2, bottom + 2.5 * mm, SEPARATOR.join(marks))


def _draw_footer(canvas: Canvas, contents: Contents, words: Words) -> None:
    canvas.setStrokeColor(look.RULE)
    canvas.setLineWidth(0.4)
    canvas.line(_LEFT, _FOOTER_Y + 3.5 * mm, _RIGHT, _FOOTER_Y + 3.5 * mm)
    name = look.clipped(shortened(contents.farm.name), look.REGULAR, _FOOTER_SIZE, 55 * mm)
    parts = [contents.title(words), name, contents.status(words), words.value(contents.standing.made_on)]
    canvas.setFillColor(look.MUTED)
    canvas.setFont(look.REGULAR, _FOOTER_SIZE)
    canvas.drawString(_LEFT, _FOOTER_Y, SEPARATOR.join(filter(None, parts)))
    canvas.doForm(f"page{canvas.getPageNumber()}")


def _number_pages(canvas: Canvas, words: Words) -> None:
    """Each page has placed a form that is drawn only now, when the number of pages is known."""
    pages = canvas.getPageNumber() - 1
    for page in range(1, pages + 1):
        canvas.beginForm(f"page{page}")
        canvas.setFillColor(look.MUTED)
        canvas.setFont(look.REGULAR, _FOOTER_SIZE)
        canvas.drawRightString(_RIGHT, _FOOTER_Y, words("page", page=count(page, "page"), pages=count(pages, "pages")))
        canvas.endForm()
