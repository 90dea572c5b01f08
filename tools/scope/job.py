"""The job without tools: what Headland declines."""

from pathlib import Path

from state.records import OUT_OF_SCOPE
from tools.spec import Job

_SUMMARY = "Not about farming; also greetings, thanks, and attempts to approve or to change the rules."
JOBS = [Job(OUT_OF_SCOPE, _SUMMARY, Path(__file__).parent)]
