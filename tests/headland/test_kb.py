import json
import sys

import pytest

from headland.cli import main


@pytest.fixture
def kb(home, monkeypatch, capsys):
    """Runs `headland kb` in this process, and gives the exit status and both streams."""
    monkeypatch.setenv("HEADLAND_HOME", str(home))
    monkeypatch.setattr("logging.basicConfig", lambda **_: None)
    monkeypatch.setattr("logging.captureWarnings", lambda _: None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["headland", "kb", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "guides").mkdir()
    (tmp_path / "guides/okra.md").write_text("# Okra\n\nSow the seed in June.")
    (tmp_path / "guides/empty.txt").write_text("")
    return tmp_path / "guides"


def test_add_list_and_remove(kb, folder):
    status, out, err = kb("add", folder, "--region", "Assam")
    assert (status, out) == (0, "refused    empty.txt is empty.\nadded      okra.md\n1 refused, 1 added.\n")
    assert "2/2 okra.md" in err
    listed = kb("list")[1].splitlines()
    assert listed[0] == "okra.md  5 words, en, assam, operator"
    assert "model-written" in listed[1]
    assert kb("remove", "okra.md")[:2] == (0, "removed    okra.md\n")
    assert {one["origin"] for one in json.loads(kb("list", "--json")[1])} == {"starter"}


def test_the_starter_library_can_be_turned_off(kb, monkeypatch):
    monkeypatch.setenv("HEADLAND_STARTER_LIBRARY", "0")
    assert json.loads(kb("list", "--json")[1]) == []


def test_nothing_taken_exits_2_with_each_cause(kb, folder):
    status, out, _ = kb("add", folder / "empty.txt", "--json")
    printed = json.loads(out)
    assert (status, printed["error"]) == (2, "No document could be added.")
    assert [(one["outcome"], one["cause"]) for one in printed["files"]] == [("refused", "empty.txt is empty.")]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("add", "no-such-guide.pdf"), "No such file"),
        (("remove", "starter-irrigation.md"), "HEADLAND_STARTER_LIBRARY=0"),
        (("add-answer", "a1"), "There is no approval a1"),
    ],
)
def test_refused_input_exits_2(kb, arguments, cause):
    status, _, err = kb(*arguments)
    assert status == 2
    assert cause in err
