"""Whether varied wording leads to the right calculation, beside reading off the first two numbers."""

import re
from pathlib import Path
from typing import Any

import yaml

from evals.options import graph_options, throwaway_runner
from graph.runner import Runner
from state.graph_state import Context
from state.records import Reply

DEVELOPMENT = Path(__file__).with_name("wording") / "development.yaml"
HELD_OUT = DEVELOPMENT.with_name("held_out.yaml")
Case = dict[str, Any]


def load_cases(path: Path) -> list[Case]:
    cases: list[Case] = yaml.safe_load(path.read_text(encoding="utf-8"))
    return cases


def converse(runner: Runner, thread: str, case: Case) -> Reply:
    """On the sample data. " >> " parts the messages of one conversation, and the last reply counts."""
    return [runner.ask(thread, text, Context()) for text in case["say"].split(" >> ")][-1]


def misreadings(case: Case, reply: Reply) -> list[str]:
    """Read from the reply's facts, so that any model's prose is scored alike."""

    def values(label: str) -> list[float]:
        return sorted(
            {
                round(fact.value) if fact.value > 14 else fact.value
                for fact in reply.facts
                if fact.label.startswith(label)
            }
        )

    checks: dict[str, tuple[object, object]] = {
        "status": (reply.status, case.get("status", "answered")),
        "job": (reply.job, case.get("job", "yield_what_if")),
        "language": (reply.language, case.get("language", "en")),
    }
    if "to" in case:
        checks |= {
            "from": (values("present "), sorted(case.get("from", []))),
            "to": (values("asked "), sorted(case["to"])),
        }
    wrong = [f"{name} {found}, not {wanted}" for name, (found, wanted) in checks.items() if found != wanted]
    said = reply.answer + " ".join(fact.label for fact in reply.facts)
    return wrong + [f"no “{part}”" for part in case.get("has", []) if part not in said]


def first_two_numbers(case: Case) -> bool:
    """The baseline gets crop and factor for free, and only has to tell the present value from the target."""
    numbers = [float(number.replace(",", ".")) for number in re.findall(r"\d+(?:[.,]\d+)?", case["say"])]
    return (numbers[:-1][:1], numbers[:2][-1:]) == (case.get("from", []), case["to"])


def report(runner: Runner, path: Path) -> None:
    cases = load_cases(path)
    wrong = [misreadings(case, converse(runner, f"{path.stem}-{number}", case)) for number, case in enumerate(cases)]
    for case, faults in zip(cases, wrong, strict=True):
        if faults:
            print(f"{case['say']}\n    {'; '.join(faults)}")
    with_values = [(case, faults) for case, faults in zip(cases, wrong, strict=True) if "to" in case]
    ours = sum(not faults for _, faults in with_values)
    baseline = sum(first_two_numbers(case) for case, _ in with_values)
    print(f"{path.name}: {sum(not faults for faults in wrong)} of {len(cases)} conversations understood")
    print(f"    of the {len(with_values)} with values: {ours}; the first two numbers: {baseline}")


def main() -> None:
    parser = graph_options(__doc__)
    parser.add_argument("--cases", type=Path, nargs="+", default=[DEVELOPMENT, HELD_OUT])
    options = parser.parse_args()
    with throwaway_runner(options) as runner:
        for path in options.cases:
            report(runner, path)


if __name__ == "__main__":
    main()
