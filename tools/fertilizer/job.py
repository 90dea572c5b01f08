"""The fertilizer plan job."""

from pathlib import Path

from tools.spec import Job

JOBS = [
    Job(
        name="fertilizer_plan",
        summary="A fertilizer or manure plan for a Dutch farm, or a check of one against the legal norms.",
        folder=Path(__file__).parent,
    )
]
