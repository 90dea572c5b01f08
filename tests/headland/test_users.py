import json
from contextlib import closing
from typing import get_args

from headland.commands.users import Role
from state.records import UserRole
from state.store import Store


def test_an_operator_manages_users_without_signing_in(cli, home):
    def users(*arguments, **environment):
        return json.loads(cli("users", *arguments, "--json", **environment).stdout)

    assert tuple(Role) == get_args(UserRole)
    added = users("add", "head", "--role", "administrator", HEADLAND_PUBLIC_URL="https://farm.example/")
    assert added["link"].startswith("https://farm.example/#/join/hl_")
    refused = cli("users", "disable", "head")
    assert (refused.returncode, "last administrator" in refused.stderr) == (2, True)
    address, _, link = (
        cli("users", "link", "head", "--url", "http://127.0.0.1:9000").stdout.strip().partition("/#/join/")
    )
    token = cli("users", "token", "head", "--days", 1).stdout.strip()
    with closing((store := Store(home)).database):
        assert address == "http://127.0.0.1:9000"
        assert (
            store.accounts.holder(link, "link") == store.accounts.holder(token, "token") == store.accounts.get("head")
        )
        store.accounts.add("east", "farmer")
        assert users("role", "east", "officer")["role"] == "officer"
        assert [users(change, "east")["disabled"] for change in ("disable", "enable")] == [True, False]
        assert users("token", "west") == {"error": "There is no user named west."}
        assert [(one["id"], one["role"]) for one in users("list")] == [("east", "officer"), ("head", "administrator")]
        entries, total = store.audit.page("command line", 1, 0)
        assert (entries[0].action, total) == ("user.enable", 6)
