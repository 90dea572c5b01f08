"""How often a caller may ask. The store keeps the count, so it holds across processes."""

import hashlib
import math
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from ipaddress import IPv6Address, ip_network

from fastapi import HTTPException, Request

from state.store.paces import Paces, Rate

WRONG_PASSWORDS_PER_USER = Rate(10, 15 * 60)
WRONG_PASSWORDS_PER_ADDRESS = Rate(50, 15 * 60)
# A process draws requests in blocks, so that few cost a write. A block is twice what was used of the last one, so
# that many processes do not each sit on much, and at most this share of a minute's requests.
_SMALLEST_BLOCK, _LARGEST_SHARE = 4, 1 / 20
_CALLERS_REMEMBERED = 20_000


def too_many(cause: str, wait_s: float) -> HTTPException:
    seconds = max(math.ceil(wait_s), 1)
    return HTTPException(429, f"{cause} Try again in {seconds} s.", {"Retry-After": str(seconds)})


def address_of(request: Request) -> str:
    """One IPv6 subscriber has a whole /64."""
    host = request.client.host if request.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


@dataclass
class _Block:
    size: int = 0
    used: int = 0
    until_s: float = 0
    lock: threading.Lock = field(default_factory=threading.Lock)


class RequestRate:
    def __init__(self, paces: Paces, per_minute: int) -> None:
        self._paces, self._rate = paces, Rate(per_minute, 60)
        self._block_of = lru_cache(_CALLERS_REMEMBERED)(lambda _: _Block())

    def count(self, caller: str) -> None:
        block = self._block_of(caller)
        with block.lock:
            now_s = time.monotonic()
            if now_s >= block.until_s or 0 < block.size == block.used:
                largest = math.ceil(self._rate.most * _LARGEST_SHARE)
                wanted = min(max(2 * block.used, _SMALLEST_BLOCK), largest)
                block.size, wait_s = self._paces.draw(_key("requests", caller), self._rate, wanted)
                block.used, block.until_s = 0, now_s + (self._rate.period_s if block.size else wait_s)
            if not block.size:
                raise too_many(f"The limit is {self._rate.most} requests a minute.", block.until_s - now_s)
            block.used += 1


@dataclass
class Guess:
    wrong: bool = False


@contextmanager
def counted_guess(paces: Paces, user: str, address: str) -> Iterator[Guess]:
    """Counted before the password is checked, so that guesses sent together cannot pass the limit."""
    limits = {_key("address", address): WRONG_PASSWORDS_PER_ADDRESS, _key("user", user): WRONG_PASSWORDS_PER_USER}
    guess, drawn = Guess(), []
    try:
        for key, rate in limits.items():
            granted, wait_s = paces.draw(key, rate)
            if not granted:
                raise too_many("Too many wrong passwords.", wait_s)
            drawn.append(key)
        yield guess
    finally:
        for key in [] if guess.wrong else drawn:
            paces.give_back(key, limits[key])


def _key(kind: str, name: str) -> str:
    """Hashed, for people type their password where their name belongs."""
    return f"{kind}:{hashlib.sha256(name.encode(errors='replace')).hexdigest()[:16]}"
