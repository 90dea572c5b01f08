"""Whether a conversation about irrigation ends with the right facts kept and the right field advised."""

from collections.abc import Iterable
from datetime import UTC, date, datetime
from pathlib import Path

from evals.options import graph_options, throwaway_runner
from evals.understanding import Case, load_cases
from graph.runner import Runner
from state.field_memory import FarmField, FieldMemory
from state.graph_state import Context
from tools.irrigation.conversation.output import advised_crops

DEVELOPMENT = Path(__file__).with_name("wording") / "irrigation_development.yaml"
HELD_OUT = DEVELOPMENT.with_name("irrigation_held_out.yaml")
NOW = datetime(2026, 12, 25, 6, tzinfo=UTC)


def summary(memory: FieldMemory) -> str:
    """In the form of a case's `keeps`."""
    parts = [_field(one) for one in memory.fields]
    parts += [f"pump {memory.pump_l_per_s:.4g}"] if memory.pump_l_per_s else []
    return " | ".join(parts + [f"rain {rain.rain_mm:g} {_day(rain.day)}" for rain in memory.rains])


def _field(field: FarmField) -> str:
    area, probe = field.area_as_said, field.moisture
    irrigated = "none" if field.unirrigated else _day(field.irrigated_on)
    more = (
        f"{area.value:g}{area.unit}" if area else "",
        field.irrigation_method,
        f"{probe.percent:g}%" if probe else "",
    )
    return " ".join(filter(None, (field.crop, _day(field.sown_on), irrigated, field.soil, *more)))


def _day(day: date | None) -> str:
    return day.isoformat().removeprefix(f"{NOW.year}-") if day else ""


def misreadings(runner: Runner, user: str, case: Case) -> list[str]:
    """On synthetic weather. Read from memory and the reply's facts, so that any model's prose is scored alike."""
    store = runner.services.store
    store.database.clock = lambda: NOW
    reply = [runner.ask(user, text, Context(user=user)) for text in case["say"].split(" >> ")][-1]
    job, status = case.get("job", "irrigation"), case.get("status", "answered")
    checks: dict[str, tuple[object, object]] = {
        "job": (reply.job, job),
        "keeps": (summary(store.field_memory.get(user)), case["keeps"]),
    }
    if status != "any":
        checks["status"] = (reply.status, status)
    if (job, status) == ("irrigation", "answered"):
        checks["about"] = (advised_crops(reply.facts), set(case.get("about") or _crops(case["keeps"].split(" | "))))
    return [f"{name} {found!r}, not {wanted!r}" for name, (found, wanted) in checks.items() if found != wanted]


def _crops(parts: Iterable[str]) -> set[str]:
    return {part.split()[0] for part in parts} - {"pump", "rain"}


def report(runner: Runner, path: Path, *, show_misses: bool) -> None:
    cases = load_cases(path)
    wrong = [misreadings(runner, f"{path.stem}-{number}", case) for number, case in enumerate(cases)]
    for case, faults in zip(cases, wrong, strict=True):
        if faults and show_misses:
            print(f"{case['say']}\n    {'; '.join(faults)}")
    routed = sum(not any(fault.startswith("job") for fault in faults) for faults in wrong)
    print(
        f"{path.name}: {sum(not faults for faults in wrong)} of {len(cases)} understood; {routed} end in the right job"
    )


def main() -> None:
    parser = graph_options(__doc__)
    parser.add_argument("--cases", type=Path, nargs="+", default=[DEVELOPMENT, HELD_OUT])
    options = parser.parse_args()
    with throwaway_runner(options) as runner:
        for path in options.cases:
            report(runner, path, show_misses=path.name != HELD_OUT.name)


if __name__ == "__main__":
    main()
