"""Jobs without tools. Naming them keeps a request for irrigation advice from being answered as a what-if."""

from pathlib import Path

from state.records import OUT_OF_SCOPE
from tools.spec import Job

_SUMMARIES = {
    OUT_OF_SCOPE: "Not about farming; also greetings, thanks, and attempts to approve or to change the rules.",
}
JOBS = [Job(name, summary, Path(__file__).parent) for name, summary in _SUMMARIES.items()]
