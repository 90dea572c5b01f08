"""Passwords are kept as Argon2id hashes. Each takes 64 MiB to work out, so only a few are at a time."""

import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from headland.web.limits import too_many

SHORTEST_PASSWORD, LONGEST_PASSWORD = 10, 256
HASHER = PasswordHasher()
_HASHING = threading.Semaphore(2)
# Each one who waits holds a thread that other requests need.
_HASHING_OR_WAITING = threading.Semaphore(12)


def hash_password(password: str) -> str:
    with _in_turn():
        return HASHER.hash(_normal(password))


def password_matches(stored_hash: str | None, password: str) -> bool:
    """Without a hash it does the same work, so that the time taken does not tell who has an account."""
    if stored_hash is None:
        hash_password(password)
        return False
    with _in_turn():
        try:
            return HASHER.verify(stored_hash, _normal(password))
        except VerifyMismatchError:
            return False


def _normal(password: str) -> str:
    """Keyboards spell ë and क़ in more than one way."""
    return unicodedata.normalize("NFKC", password)


@contextmanager
def _in_turn() -> Iterator[None]:
    if not _HASHING_OR_WAITING.acquire(blocking=False):
        raise too_many("Many people are signing in.", 2)
    try:
        with _HASHING:
            yield
    finally:
        _HASHING_OR_WAITING.release()
