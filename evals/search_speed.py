"""The time of one search in a library ten times the size of the corpus, beside plain BM25."""

import argparse
import json
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from evals.bm25 import PlainBM25
from evals.corpus import add_data_option, fill_library, plain_pages
from state.research import Search
from state.store import Store
from tools.knowledge.search.finding import search_library, shelves
from tools.spec import Request


def _report(name: str, search: Callable[[str], object], questions: list[str]) -> None:
    times_ms = []
    for question in questions:
        started = time.perf_counter()
        search(question)
        times_ms.append(1000 * (time.perf_counter() - started))
    middle, high = statistics.median(times_ms), statistics.quantiles(times_ms, n=20)[-1]
    print(f"{name}: median {middle:.0f} ms, 95th percentile {high:.0f} ms, slowest {max(times_ms):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_data_option(parser)
    parser.add_argument("--copies", type=int, default=10)
    options = parser.parse_args()
    lines = (options.data / "questions" / "research.jsonl").read_text(encoding="utf-8").splitlines()
    questions = [json.loads(line)["question"] for line in lines]
    with tempfile.TemporaryDirectory() as home, closing((store := Store(Path(home))).database):
        fill_library(store, options.data, options.copies)
        request = Request("", "en", [], lambda _: b"", reference=store.reference.get, documents=store.documents)
        started = time.perf_counter()
        shelves(request)
        words = sum(document.words for document in store.documents.listed())
        print(f"{words:,} words indexed in {time.perf_counter() - started:.0f} s")
        store.documents.remove(store.documents.listed()[0].name)
        started = time.perf_counter()
        shelves(request)
        print(f"again, after one document has changed: {time.perf_counter() - started:.0f} s")
        # The first search in a language also prepares the glossary for it.
        for name in ("Headland, in a new process", "Headland, after that"):
            _report(name, lambda question: search_library(Search(question=question), request), questions)
    pages = plain_pages(options.data).items()
    baseline = PlainBM25(
        {(f"{copy}{file}", page): text for copy in range(options.copies) for (file, page), text in pages}
    )
    _report("BM25", lambda question: baseline.top(question, 5), questions)


if __name__ == "__main__":
    main()
