"""Cited answers from the documents, through the whole graph, beside plain BM25."""

import json
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import regex

from evals.bm25 import PlainBM25
from evals.corpus import Page, add_data_option, fill_library, plain_pages
from evals.options import graph_options, throwaway_runner
from graph.runner import Runner
from state.graph_state import Context
from state.records import Reply
from state.statements import Citation

MOST_CITATIONS = 5
HELD_OUT = Path(__file__).with_name("wording") / "research_held_out.jsonl"
STARTER = Path(__file__).parents[1] / "tools" / "knowledge" / "starter"
Case = dict[str, Any]
_ROWS = {
    "files": "every needed file cited",
    "cross": "  of them across languages",
    "facts": "right page, and the numbers in the answer",
    "declined": "unanswerable and declined",
}


def marks(case: Case, citations: Sequence[Citation], answer: str, *, declined: bool) -> dict[str, bool]:
    if not case["sources"]:
        return {"declined": declined}

    def cited(*, by_page: bool) -> bool:
        return len(citations) <= MOST_CITATIONS and all(
            any(
                one.file == source["file"] and (not by_page or one.page in source.get("pages", [one.page]))
                for source in group
                for one in citations
            )
            for group in case["sources"]
        )

    found = {"files": cited(by_page=False), "facts": cited(by_page=True) and set(case["numbers"]) <= _numbers(answer)}
    return found | ({"cross": found["files"]} if case.get("cross_language") else {})


def _numbers(text: str) -> set[str]:
    latin = regex.sub(r"\d", lambda digit: str(unicodedata.digit(digit[0])), text)
    return {f"{float(one):g}" for one in regex.findall(r"\d+(?:\.\d+)?", regex.sub(r"(?<=\d),(?=\d{2,3})", "", latin))}


def _letters(text: str) -> str:
    return regex.sub(r"[^\p{L}\p{M}\d]", "", unicodedata.normalize("NFKC", text))


def is_invented(citation: Citation, pages: dict[Page, str]) -> bool:
    """Against the page as the PDF library gives it, ignoring only spacing and punctuation."""
    starter = STARTER / citation.file
    page = starter.read_text("utf-8") if starter.exists() else pages.get((citation.file, citation.page), "")
    return not all(_letters(line) in _letters(page) for line in citation.quote.splitlines())


def _without_page_numbers(reply: Reply) -> str:
    """A page's number must not pass for an expected figure."""
    answer = reply.answer
    for citation in reply.citations:
        answer = regex.sub(rf"{regex.escape(citation.file)}(?:, \S+ \d+)?", "", answer)
    return answer


def report(runner: Runner, path: Path, pages: dict[Page, str], baseline: PlainBM25, *, show: bool) -> None:
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    totals: dict[str, Counter[str]] = {name: Counter() for name in ("of", "Headland", "BM25")}
    replies = []
    for case in cases:
        name = f"{path.stem}-{case['id']}"
        replies.append(reply := runner.ask(name, case["question"], Context(user=name, sample_data=False)))
        ours = marks(case, reply.citations, _without_page_numbers(reply), declined=reply.status == "declined")
        top = baseline.top(case["question"], MOST_CITATIONS)
        theirs = marks(case, top, " ".join(one.quote for one in top), declined=not top)
        for column, counted in zip(totals.values(), (dict.fromkeys(ours, True), ours, theirs), strict=True):
            column.update(key for key, right in counted.items() if right)
        if show and not all(ours.values()):
            print(f"\n{case['id']} {ours} {reply.job} {reply.status}: {case['question']}\n{reply.answer}")
    print(f"\n{path.name:<44}" + "".join(f"{name:>9}" for name in totals))
    for key, title in _ROWS.items():
        print(f"{title:<44}" + "".join(f"{column[key]:>9}" for column in totals.values()))
    citations = [one for reply in replies for one in reply.citations]
    print(f"invented citations: {sum(is_invented(one, pages) for one in citations)} of {len(citations)}")
    print(f"answered in one search: {sum(one.budget.tool_calls == 1 for one in replies if one.status == 'answered')}")


def main() -> None:
    parser = graph_options(__doc__)
    add_data_option(parser)
    parser.add_argument("--cases", type=Path, nargs="+", help="default: questions/research.jsonl, and the held-out set")
    parser.add_argument("--show", action="store_true", help="print each miss")
    options = parser.parse_args()
    pages = plain_pages(options.data)
    baseline = PlainBM25(pages)
    with throwaway_runner(options) as runner:
        fill_library(runner.services.store, options.data)
        for path in options.cases or [options.data / "questions" / "research.jsonl", HELD_OUT]:
            report(runner, path, pages, baseline, show=options.show)


if __name__ == "__main__":
    main()
