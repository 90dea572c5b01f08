import io
import zipfile

import docx
import pytest

from state.errors import InputRefused
from tests.tools.knowledge.reading.synthetic_documents import KRUTI_DEV, PROSE, outline
from tools.knowledge.reading.reader import read_document


def saved(document):
    made = io.BytesIO()
    document.save(made)
    return made.getvalue()


def test_headings_lists_and_merged_cells():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Running head"
    document.add_heading("Okra notes", 0)
    document.add_heading("Pests", 1)
    document.add_paragraph("Look weekly", style="List Bullet")
    document.add_paragraph().add_run("Doses").bold = True
    table = document.add_table(3, 2)
    for cell, words in zip(table._cells, ["Crop", "Pest", "Okra", "Aphid\nand jassid", "", "Mite"], strict=True):
        cell.text = words
    table.cell(1, 0).merge(table.cell(2, 0))
    assert read_document("a.doc", saved(document))[0].title == "Okra notes"
    assert outline("a.doc", saved(document)) == [
        (["Okra notes", "Pests"], "Look weekly"),
        (["Okra notes", "Pests", "Doses"], "Crop | Pest\nOkra | Aphid and jassid\nOkra | Mite"),
    ]


def test_tracked_changes_read_as_accepted_and_hidden_text_goes():
    document = docx.Document()
    paragraph = document.add_paragraph("Apply ")
    for change, words in (("del", "500"), ("ins", "50")):
        wrapper = docx.oxml.OxmlElement(f"w:{change}")
        wrapper.append(paragraph.add_run(words)._r)
        paragraph._p.append(wrapper)
    paragraph.add_run(" kg.")
    paragraph.add_run(" Draft.").font.hidden = True
    assert outline("a.docx", saved(document)) == [([], "Apply 50 kg.")]


def test_pasted_legacy_text_is_left_out_with_a_warning():
    document = docx.Document()
    document.add_paragraph(PROSE)
    document.add_paragraph(KRUTI_DEV)
    read, [section] = read_document("a.docx", saved(document))
    assert section.text == PROSE
    assert read.warnings[0].startswith("Left out 1 passage from “fdlkuksa dks")


def test_a_cut_file_and_a_zip_bomb_are_refused():
    with pytest.raises(InputRefused, match="damaged or incomplete Word file"):
        read_document("a.docx", saved(docx.Document())[:5000])
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("word/document.xml", bytes(61_000_000))
    with pytest.raises(InputRefused, match="unpacks to 61 MB"):
        read_document("a.docx", bomb.getvalue())
