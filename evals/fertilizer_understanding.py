"""Whether advisors' wording leads to the right fertilizer tool calls, beside spotting keywords."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from evals.options import graph_options, throwaway_runner
from evals.understanding import Case, load_cases
from graph.runner import Runner
from state.graph_state import Context
from tools.fertilizer.conversation.arguments import MAKE_PLAN, UPDATE_FARM
from tools.fertilizer.farm.farm import Farm
from tools.fertilizer.farm.files import read_farm
from tools.fertilizer.names import crop_words, find_crops, find_fields, find_group, find_in_catalogue, find_method
from tools.fertilizer.sample import SAMPLE_NAME, sample_files

DEVELOPMENT = Path(__file__).with_name("wording") / "fertilizer_development.yaml"
HELD_OUT = DEVELOPMENT.with_name("fertilizer_held_out.yaml")
NOT_UNDERSTOOD = "?"
OTHER_JOB = "other job"
Calls = Mapping[str, Mapping[str, Any]]
Outcome = Literal["right", "said not understood", "misread"]
_PREFIXES = {"strategies": "+", "drop_strategies": "-", "drop_wishes": "drop "}
_LABELS = {"wishes": "", "products": "product", "applications": "check"}


def as_lines(calls: Calls) -> set[str]:
    """Tool calls in the labels' notation, with one name for each thing, so that any model's are scored alike."""
    lines = set()
    for tool, given in calls.items():
        arguments = {key: value for key, value in given.items() if key != "not_understood"}
        lines |= {NOT_UNDERSTOOD} if given.get("not_understood") else set()
        if tool in (MAKE_PLAN, UPDATE_FARM) or "applications" in arguments:
            lines |= set(_changes(arguments)) or (set() if given else {tool})
        else:
            lines.add(_line(tool, arguments))
    return lines


def _changes(arguments: Mapping[str, Any]) -> Iterator[str]:
    for key, value in arguments.items():
        if key in _PREFIXES:
            yield from (f"{_PREFIXES[key]}{one}" for one in value)
        elif key == "fields":
            # One record or several may hold a field's facts.
            for one in value:
                where = {name: one[name] for name in ("fields", "crops") if name in one}
                yield from (_line("field", where | {fact: one[fact]}) for fact in one.keys() - where.keys())
        elif isinstance(value, list):
            yield from (_line(_LABELS.get(key, key), one) for one in value)
        else:
            yield _line("", {key: value})


def _line(label: str, record: Mapping[str, Any]) -> str:
    rest = dict(record)
    products = [*rest.pop("products", []), *filter(None, [rest.pop("product", "")])]
    words = [label, rest.pop("kind", ""), rest.pop("topic", ""), *sorted(map(_product, products))]
    words += [rest.pop("nutrient", ""), *sorted(rest.pop("nutrients", []))]
    per_hectare = rest.pop("per_hectare", label in ("check", "applied"))
    if "amount" in rest:
        words.append(f"{rest.pop('amount'):g} {rest.pop('unit', 'eur')}{'/ha' * per_hectare}")
    words += [rest.pop("date", ""), find_method(method := rest.pop("method", "")) or method]
    words += [f"{one['nutrient']}={one['kg_ha']:g}" for one in rest.pop("advice", [])]
    places = sorted([*map(_field, rest.pop("fields", [])), *map(_crop, rest.pop("crops", []))])
    for key, value in rest.items():
        words.append(
            f"{key}={_crop(value) if key == 'main_crop' else f'{value:g}' if isinstance(value, float) else value}"
        )
    return " ".join(filter(None, [*words, "@" + ",".join(places) if places else ""]))


@cache
def sample_farm() -> Farm:
    return read_farm(SAMPLE_NAME, sample_files()[SAMPLE_NAME])


def _field(name: str) -> str:
    found = find_fields(name, sample_farm().fields)
    return found[0].id if len(found) == 1 else re.sub(r"(?i)^(perceel|field) ", "", name)


def _product(name: str) -> str:
    return find_group(name) or (product.id if (product := find_in_catalogue(name)) else name)


def _crop(name: str) -> str:
    return next((word for word, codes in crop_words().items() if codes == find_crops(name)), name)


def outcome(found: set[str], wanted: set[str]) -> Outcome:
    """A miss is a safe one only if it is owned up to, and nothing that was read is wrong."""
    if found == wanted:
        return "right"
    return "said not understood" if NOT_UNDERSTOOD in found and found - {NOT_UNDERSTOOD} <= wanted else "misread"


def through_graph(runner: Runner, thread: str, case: Case) -> set[str]:
    """On the sample farm. " >> " parts the messages of one conversation, and the last one's calls count."""
    reply = [runner.ask(thread, text, Context()) for text in case["say"].split(" >> ")][-1]
    if reply.job != "fertilizer_plan":
        return {OTHER_JOB}
    history = runner.services.store.history
    events = [event for step in history.steps(history.turns(thread)[-1].id) for event in step.events]
    made = [event for event in events if event["kind"] == "tool_call"]
    failed = {f"{event['tool']} failed" for event in made[-1:] if event["outcome"] == "failed"}
    return as_lines({event["tool"]: event["arguments"] for event in made}) | failed


def by_keywords(case: Case) -> set[str]:
    """The baseline is given the job, and finds strategies, one ban and the plainest questions by their keywords."""
    text = case["say"].split(" >> ")[-1].lower()
    keywords = {
        "+organic": "biologisch|organic",
        "+fill-manure-space": "mestruimte|manure space",
        "+reduce-ammonia": "ammonia",
        "+nitrogen-balance": "balan[sc]",
        "+no-renure": "renure",
        "accept_plan": "akkoord|accept",
        "check_plan": "controleer|check",
        "show_plan download": "pdf|excel",
    }
    lines = {line for line, pattern in keywords.items() if re.search(pattern, text)}
    if ban := re.search(r"\b(?:geen|no) (\w+)(?: (?:op|on) (?:perceel |field )?(\d+))?", text):
        lines.add(_line("avoid", {"product": ban[1], "fields": [ban[2]] if ban[2] else []}))
    return lines or {MAKE_PLAN}


def report(runner: Runner, path: Path) -> None:
    ours: Counter[Outcome] = Counter()
    cases = load_cases(path)
    for number, case in enumerate(cases):
        found = through_graph(runner, f"{path.stem}-{number}", case)
        ours[judged := outcome(found, set(case["want"]))] += 1
        if judged != "right":
            print(f"{case['say']}\n    {judged}: {sorted(found)}, not {sorted(case['want'])}")
    baseline = sum(by_keywords(case) == set(case["want"]) for case in cases)
    print(f"{path.name}: {ours['right']} of {len(cases)} right; by keywords: {baseline}")
    print(f"    of the misses, said not understood: {ours['said not understood']}; misread: {ours['misread']}")


def main() -> None:
    parser = graph_options(__doc__)
    parser.add_argument("--cases", type=Path, nargs="+", default=[HELD_OUT])
    options = parser.parse_args()
    with throwaway_runner(options) as runner:
        for path in options.cases:
            report(runner, path)


if __name__ == "__main__":
    main()
