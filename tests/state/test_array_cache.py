from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from state.array_cache import source_fingerprint, stored, stored_for_installation

VALUES = {"first": [1.5, 2.5], "second": [3, 4, 5]}


def build():
    return {name: np.array(values) for name, values in VALUES.items()}


def never():
    pytest.fail("it was built again")


def plain(arrays):
    return {name: array.tolist() for name, array in arrays.items()}


def test_what_was_built_is_read_back(tmp_path):
    path = tmp_path / "not" / "there" / "a.npz"
    assert plain(stored(path, build)) == plain(stored(path, never)) == VALUES


def test_no_damage_changes_what_is_read(tmp_path):
    path = tmp_path / "a.npz"
    stored(path, build)
    whole = path.read_bytes()
    flipped = [whole[:at] + bytes([whole[at] ^ 0x41]) + whole[at + 1 :] for at in range(0, len(whole), 3)]
    for damaged in (b"", b"text", whole[:200], *flipped):
        path.write_bytes(damaged)
        assert plain(stored(path, build)) == plain(stored(path, never)) == VALUES


@pytest.mark.parametrize("first", [np.array([{"pickled": 1}]), np.array([1.5, 2.5])])
def test_a_pickle_or_a_missing_array_is_not_taken(tmp_path, first):
    names = ["first"] if first.dtype == object else list(VALUES)
    np.savez(tmp_path / "a.npz", _names=np.array(names), first=first)
    assert plain(stored(tmp_path / "a.npz", build)) == VALUES


@pytest.mark.parametrize("name", ["file/a.npz", "folder"])
def test_a_place_that_cannot_be_written_costs_only_time(tmp_path, name):
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    assert plain(stored(tmp_path / name, build)) == VALUES
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["file", "folder"]


def test_several_at_once_leave_one_whole_file(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda _: plain(stored(tmp_path / "a.npz", build)), range(32))) == [VALUES] * 32
    [path] = tmp_path.iterdir()
    assert plain(stored(path, never)) == VALUES


def test_each_key_has_its_own_file_and_only_a_few_stay(tmp_path, monkeypatch):
    monkeypatch.setattr("state.array_cache.user_cache_path", lambda _: tmp_path)
    stored_for_installation("other", "0", build)
    for key in "0123456":
        assert plain(stored_for_installation("kind", key, lambda key=key: {"key": np.array(key)})) == {"key": key}
    assert plain(stored_for_installation("kind", "6", never)) == {"key": "6"}
    assert plain(stored_for_installation("other", "0", never)) == VALUES
    assert len(list(tmp_path.glob("kind-*"))) == 4


def test_the_fingerprint_follows_names_and_contents_but_not_bytecode(tmp_path):
    (words := tmp_path / "en.csv").write_text("wheat")
    seen = [source_fingerprint([tmp_path])]
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "__pycache__" / "a.pyc").touch()
    assert source_fingerprint([tmp_path]) == seen[0]
    words.write_text("maize")
    seen.append(source_fingerprint([tmp_path]))
    words.rename(tmp_path / "nl.csv")
    assert len({*seen, source_fingerprint([tmp_path])}) == 3
