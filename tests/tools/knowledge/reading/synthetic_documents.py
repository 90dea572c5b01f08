"""Synthetic documents, made in memory."""

import io

from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph, SimpleDocTemplate

from tools.knowledge.reading.reader import read_document

PROSE = (
    "Sow the seed in rows when the soil is moist, and cover it lightly so that the young plants come up evenly "
    "across the whole field, even where the ground was left rough after the last ploughing of the season."
)
# "Farmers should get the soil tested before sowing the crop, and use fertiliser by it", typed in Kruti Dev.
KRUTI_DEV = "fdlkuksa dks Qly dh cqokbZ ls igys feV~Vh dh tkap djkuh pkfg, vkSj mlh ds vuqlkj [kkn dk iz;ksx djsa"


def sections(name, content):
    return read_document(name, content.encode() if isinstance(content, str) else content)[1]


def outline(name, content):
    return [(one.headings, one.text) for one in sections(name, content)]


def text(words, size=10, bold=False, **style):
    font = "Helvetica-Bold" if bold else "Helvetica"
    return Paragraph(words, ParagraphStyle("", fontName=font, fontSize=size, leading=1.2 * size, spaceAfter=8, **style))


def flowing_pdf(story, on_page=lambda canvas, document: None, **options):
    made = io.BytesIO()
    SimpleDocTemplate(made, **options).build(story, onFirstPage=on_page, onLaterPages=on_page)
    return made.getvalue()


def drawn_pdf(*pages):
    """Each page is a function that draws it."""
    made = io.BytesIO()
    canvas = Canvas(made)
    for draw in pages:
        canvas.setFont("Helvetica", 10)
        draw(canvas)
        canvas.showPage()
    canvas.save()
    return made.getvalue()


def written(*lines, left=72, top=700):
    def draw(canvas):
        for number, line in enumerate(lines):
            canvas.drawString(left, top - 12 * number, line)

    return draw


def scan(canvas):
    from PIL import Image

    canvas.drawImage(ImageReader(Image.new("L", (20, 20), 200)), 0, 0, 595, 842)
    canvas.drawString(400, 20, "Scanned with a phone")
