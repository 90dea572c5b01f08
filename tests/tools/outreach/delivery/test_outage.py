import pytest

from state.errors import DatabaseUnavailable
from tools.outreach.sending.outcomes import Outcomes


@pytest.mark.databases("sqlite", "postgres")
def test_an_answer_whose_transaction_is_cut_off_is_recorded_after_all(office, meta, monkeypatch):
    def cut_off(*_):
        patch.undo()
        raise DatabaseUnavailable

    office.add(1, 2)
    with monkeypatch.context() as patch:
        patch.setattr(Outcomes, "answered", cut_off)
        with pytest.raises(DatabaseUnavailable):
            office.send()
    assert [office.message(row).state for row in (1, 2)] == ["sent", "ready"]
    assert (office.send().counts, len(meta.accepted)) == ({"sent": 1}, 2)
