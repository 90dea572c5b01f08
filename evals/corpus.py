"""The documents that the research evaluations share, and their text as read without any of Headland's code."""

import argparse
from pathlib import Path

import pypdfium2

from state.errors import InputRefused
from state.store import Store
from tools.knowledge.reading.reader import read_document

DATA = Path("../shared/data")
Page = tuple[str, int | None]


def add_data_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, default=DATA, help="holds knowledge/ and questions/")


def corpus_files(data: Path) -> list[Path]:
    if not (files := sorted((data / "knowledge").glob("*.*"))):
        raise SystemExit(f"There are no documents in {data / 'knowledge'}. Give --data.")
    return files


def fill_library(store: Store, data: Path, copies: int = 1) -> None:
    for path in corpus_files(data):
        try:
            document, sections = read_document(path.name, content := path.read_bytes())
        except InputRefused as refusal:
            print(f"not indexed: {refusal}")
            continue
        for copy in range(copies):
            name = f"{path.stem}-{copy}{path.suffix}" if copy else path.name
            store.documents.put(document.model_copy(update={"name": name}), sections, content)


def plain_pages(data: Path) -> dict[Page, str]:
    pages: dict[Page, str] = {}
    for path in corpus_files(data):
        if path.suffix != ".pdf":
            pages[path.name, None] = path.read_text(encoding="utf-8")
            continue
        for number, page in enumerate(pypdfium2.PdfDocument(path), 1):
            pages[path.name, number] = page.get_textpage().get_text_range()
    return pages
