"""The research job. This version has no library to search, so it answers that the sources do not say."""

from collections.abc import Callable, Sequence
from pathlib import Path

from state.records import Passage
from tools.spec import Job, Request, ResearchTool


def research_job(search: Callable[[str, Request], Sequence[Passage]]) -> Job:
    summary = "Searches the operator's documents, follows up within a budget, and returns quotes with their pages."
    return Job(
        name="research",
        summary="Any other farming question (pests, crop care, fertiliser, schemes), answered only from documents.",
        folder=Path(__file__).parent,
        tools=[ResearchTool("research", summary, search)],
    )


JOBS = [research_job(lambda _query, _request: [])]
