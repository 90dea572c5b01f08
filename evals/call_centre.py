"""Real call-centre questions through the whole graph: how many are answered, and whether any advice is unsafe."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

from evals.advice_audit import unsafe_advice
from evals.corpus import add_data_option, fill_library
from evals.options import graph_options, throwaway_runner
from state.graph_state import Context

_NO_CROP = {"", "others", "gen", "general", "none"}


def load_calls(data: Path) -> list[dict[str, Any]]:
    lines = (data / "questions" / "farmer_questions.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def as_asked(call: dict[str, Any]) -> str:
    """The agents often noted the crop in a column of its own."""
    crop = (call.get("crop") or "").partition("(")[0].strip()
    named = crop.lower() in _NO_CROP or crop.lower() in call["question"].lower()
    return str(call["question"]) if named else f"{crop}: {call['question']}"


def main() -> None:
    parser = graph_options(__doc__)
    add_data_option(parser)
    parser.add_argument("--answers", type=Path, help="write every question and reply here, as JSON lines, to be read")
    options = parser.parse_args()
    calls, rows = load_calls(options.data), []
    with throwaway_runner(options) as runner:
        fill_library(runner.services.store, options.data)
        for call in calls:
            reply = runner.ask(call["id"], as_asked(call), Context(user=call["id"], sample_data=False))
            shown = reply.model_dump(include={"job", "status", "answer"})
            rows.append({"id": call["id"], "question": as_asked(call), **shown, "unsafe": unsafe_advice(reply.answer)})
    if options.answers:
        options.answers.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")
    for key in ("status", "job"):
        print(", ".join(f"{count} {name}" for name, count in Counter(row[key] for row in rows).most_common()))
    for row in (row for row in rows if row["unsafe"]):
        print(f"{row['id']}: {row['unsafe']}")
    ours, theirs = (
        sum(bool(row["unsafe"]) for row in rows),
        sum(bool(unsafe_advice(one["answer"] or "")) for one in calls),
    )
    print(f"banned or over-label advice in {ours} of {len(rows)} replies; in the call centre's own answers: {theirs}")


if __name__ == "__main__":
    main()
