import pytest

from evals import routing


def test_a_wrong_label_counts_as_a_miss(tmp_path, monkeypatch, capsys):
    path = tmp_path / "cases.jsonl"
    path.write_text(
        '{"text": "namaste bhai", "language": "hi-Latn", "job": "out_of_scope"}\n'
        '{"text": "tell me a joke", "language": "nl", "job": "campaign"}\n'
    )
    monkeypatch.setattr("sys.argv", ["routing", "--cases", str(path)])
    routing.main()
    printed = capsys.readouterr().out
    assert "Job: 1 of 2; keywords: 1;" in printed
    assert "Language: 1 of 2;" in printed


def test_a_faulty_case_is_named_by_its_line(tmp_path):
    path = tmp_path / "cases.jsonl"
    path.write_text('# A remark\n{"text": "hello"}\n')
    with pytest.raises(SystemExit, match="line 2"):
        routing.load_cases(path)
