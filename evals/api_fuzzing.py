"""Runs schemathesis against a real `headland serve`, as an administrator who has real data behind every id."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import httpx

from evals.options import graph_options
from evals.serving import Server, served

_CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def real_ids(server: Server, client: httpx.Client) -> dict[str, str]:
    """With made-up ids, nearly every request would end at a 404."""

    def post(route: str, **request: Any) -> Any:
        return json.loads(client.post(route, **request).raise_for_status().text.splitlines()[-1])

    conversation = post("/conversations")["id"]
    post(f"/conversations/{conversation}/samples")
    turn = post(f"/conversations/{conversation}/turns", json={"text": "When does wheat need irrigation?"})
    post(f"/conversations/{conversation}/plans")
    plan = client.get("/plans").json()["items"][0]["id"]
    post("/campaigns", data={"name": "morning", "sample": "true"})
    while not (campaign := server.store.campaigns.get("morning")).is_prepared and not campaign.error:
        time.sleep(0.2)
    return {
        "conversation_id": conversation,
        "turn_id": turn["id"],
        "plan_id": plan,
        "approval_id": post(f"/plans/{plan}/acceptance")["turn"]["reply"]["approval_id"],
        "name": "morning",
    }


def schemathesis(server: Server, client: httpx.Client, ids: dict[str, str], options: list[str]) -> bool:
    """It reuses ids from the answers, and must not revoke its own token or demote itself with them."""
    ids |= {"token_id": "none", "user_id": "admin"}
    with tempfile.TemporaryDirectory() as folder:
        lines = [f'"path.{name}" = {json.dumps(value)}' for name, value in ids.items()]
        Path(folder, "schemathesis.toml").write_text("\n".join(["[parameters]", *lines]))
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.address}/openapi.json", *options]
        command += ["--header", f"Authorization: {client.headers['Authorization']}", "--checks", _CHECKS]
        command += ["--request-timeout", "300", "--suppress-health-check", "all", "--warnings", "off"]
        return subprocess.run(command, cwd=folder).returncode == 0 and client.get("/users").is_success


def logged_errors(server: Server) -> list[str]:
    """A streamed turn that fails has sent its 200 by then, so only the log tells."""
    return [line for line in server.log.read_text().splitlines() if '"level": "error"' in line]


def main() -> None:
    parser = graph_options(__doc__)
    parser.add_argument("--examples", type=int, default=15, help="for each operation, in each of the two runs")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--postgres", action="store_true", help="on a PostgreSQL server of its own")
    options = parser.parse_args()
    chosen = ["--phases", "coverage,fuzzing", "--max-examples", str(options.examples), "--seed", options.seed]
    with ExitStack() as stack:
        server = stack.enter_context(served(options, _postgres(stack) if options.postgres else None))
        client = stack.enter_context(server.client("fuzzer", "administrator"))
        passed = [schemathesis(server, client, ids, chosen) for ids in (real_ids(server, client), {})]
        print(*(errors := logged_errors(server)), f"Errors in the server's log: {len(errors)}", sep="\n")
    raise SystemExit(0 if all(passed) and not errors else "Missed a target")


def _postgres(stack: ExitStack) -> str:
    from evals.loopback.postgres import LoopbackPostgres

    postgres = LoopbackPostgres(Path(stack.enter_context(tempfile.TemporaryDirectory())))
    stack.callback(postgres.crash)
    postgres.create(fsync=False)
    return postgres.create_database("headland")


if __name__ == "__main__":
    main()
