"""Which job the built-in planner gives a message to, or each part of one that asks for several."""

from dataclasses import dataclass

from nodes.roles.intent import job_probabilities
from nodes.visit import Visit
from tools.language.sentences import sentence_spans
from tools.spec import Job

# A part has fewer words to go by than the whole, so it must be plainer.
_PLAIN = 0.5
_LEAST_WORDS = 3
_MOST_SENTENCES = 8


@dataclass(frozen=True)
class Errand:
    text: str
    job: Job
    probability: float
    affinity: float

    @property
    def reasoning(self) -> str:
        return (
            f"The wording points to {self.job.name} with probability {self.probability:.2f}; "
            f"the attached data and the last question add {self.affinity:+.2f}."
        )


def route(visit: Visit, text: str) -> Errand:
    jobs = visit.services.registry.jobs
    by_wording = job_probabilities(visit.services.registry, text)
    by_data = {name: job.parser.affinity(visit.request(name, text=text)) for name, job in jobs.items() if job.parser}
    best = max(by_wording, key=lambda name: by_wording[name] + by_data.get(name, 0))
    return Errand(text, jobs[best], by_wording[best], by_data.get(best, 0))


def divide(visit: Visit, text: str) -> list[Errand]:
    """Empty unless sentences plainly ask for different jobs. One that asks nothing goes with the next that does."""
    spans = sentence_spans(text)
    asking = [(start, end) for start, end in spans[:_MOST_SENTENCES] if _may_ask(visit, text[start:end].strip())]
    if len(asking) < 2:
        return []
    parts: list[tuple[int, Job]] = []
    taken = 0
    for start, end in asking:
        job = _asked_job(visit, text[start:end].strip())
        if job and not (parts and parts[-1][1] is job):
            parts.append((taken, job))
        if parts:
            taken = end
    if len(parts) < 2 or len({job.name for _, job in parts}) < len(parts):
        return []
    ends = [*(start for start, _ in parts[1:]), len(text)]
    errands = [route(visit, text[start:end].strip()) for (start, _), end in zip(parts, ends, strict=True)]
    return errands if [one.job for one in errands] == [job for _, job in parts] else []


def _may_ask(visit: Visit, sentence: str) -> bool:
    """By its wording alone, which is far quicker than asking each job's parser."""
    registry = visit.services.registry
    if sentence.endswith("?"):
        return True
    chances = job_probabilities(registry, sentence)
    return any(job.takes_orders and chances[job.name] >= _PLAIN / 2 for job in registry.all_jobs)


def _asked_job(visit: Visit, sentence: str) -> Job | None:
    if len(sentence.split()) < _LEAST_WORDS:
        return None
    errand = route(visit, sentence)
    if not errand.job.tools or errand.probability + max(errand.affinity, 0) < _PLAIN or errand.probability < _PLAIN / 2:
        return None
    return errand.job if sentence.endswith("?") or errand.job.takes_orders else None
