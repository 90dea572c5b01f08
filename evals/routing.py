"""Whether a first message reaches the right job in the right language, beside counting shared words."""

import json
from collections import Counter
from pathlib import Path

from pydantic import BaseModel, ValidationError

from evals.options import graph_options, throwaway_runner
from state.graph_state import Context
from tools.language.detect import DEFAULT_LANGUAGE
from tools.language.words import words
from tools.registry import Registry

UTTERANCES = Path(__file__).parents[2] / "shared" / "cases" / "utterances.jsonl"


class Case(BaseModel):
    text: str
    language: str
    job: str


def load_cases(path: Path) -> list[Case]:
    """A JSON object on each line. A line that opens with # is a remark."""
    if not path.is_file():
        raise SystemExit(f"{path} does not exist. Name a file with --cases.")
    cases = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        try:
            if line.strip() and not line.startswith("#"):
                cases.append(Case.model_validate(json.loads(line)))
        except (json.JSONDecodeError, ValidationError) as error:
            raise SystemExit(f"{path}, line {number}, is no case with text, language and job: {error}") from error
    if not cases:
        raise SystemExit(f"{path} holds no cases.")
    return cases


def by_keywords(registry: Registry, text: str) -> str:
    """The baseline: a keyword is a word that only one job's examples use, and the job with the most wins."""
    used = {job.name: set(words(" ".join(job.examples()))) for job in registry.all_jobs}
    owners = ([job for job, known in used.items() if word in known] for word in words(text))
    votes = Counter(jobs[0] for jobs in owners if len(jobs) == 1)
    return max(registry.all_jobs, key=lambda job: (votes[job.name], len(used[job.name]))).name


def main() -> None:
    parser = graph_options(__doc__)
    parser.add_argument("--cases", type=Path, default=UTTERANCES)
    options = parser.parse_args()
    cases = load_cases(options.cases)
    jobs: Counter[str] = Counter()
    languages = keywords = 0
    with throwaway_runner(options) as runner:
        for number, case in enumerate(cases):
            reply = runner.ask(f"case-{number}", case.text, Context(sample_data=False))
            # A reply names its language without the script.
            language = case.language.partition("-")[0]
            jobs[case.job] += reply.job == case.job
            languages += reply.language == language
            keywords += by_keywords(runner.services.registry, case.text) == case.job
            if (reply.job, reply.language) != (case.job, language):
                print(f"{case.text}\n    {reply.job} in {reply.language}, not {case.job} in {language}")
    wanted = Counter(case.job for case in cases)
    in_default = sum(case.language == DEFAULT_LANGUAGE for case in cases)
    print(f"Job: {jobs.total()} of {len(cases)}; keywords: {keywords}; the commonest job: {max(wanted.values())}")
    print("    " + ", ".join(f"{job} {jobs[job]}/{count}" for job, count in sorted(wanted.items())))
    print(f"Language: {languages} of {len(cases)}; always English: {in_default}")


if __name__ == "__main__":
    main()
