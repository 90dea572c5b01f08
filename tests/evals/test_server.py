from argparse import Namespace

from evals.api_fuzzing import logged_errors, real_ids, schemathesis
from evals.server_load import conversations, converse, script
from evals.serving import served


def test_a_served_headland_loses_no_turn_and_schemathesis_finds_no_server_error(capfd):
    with (
        served(Namespace(model="builtin", loopback=False)) as server,
        server.client("fuzzer", "administrator") as client,
    ):
        assert conversations(server, client, users=3, at_once=3) == 0
        # The count can fail: this answer is for another user's pH.
        assert converse(client, [script(1)[0]._replace(own_value=5.77)])[1] == 1

        options = ["--phases", "fuzzing", "--max-examples", "4", "--generation-deterministic"]
        assert schemathesis(server, client, real_ids(server, client), options), capfd.readouterr().out
        assert logged_errors(server) == []
