from contextlib import closing

import pytest

from state.store import Store


@pytest.fixture
def store(home):
    opened = Store(home)
    with closing(opened.database):
        yield opened
