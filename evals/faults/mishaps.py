"""Makes a provider's stand-in fail at seeded requests."""

import random
from collections import Counter
from typing import NamedTuple

from evals.loopback.carriers import HANG_UP, LoopbackCarrier, Received, Reply

_ERROR_PAGE = Reply(500, "<html>Internal Server Error</html>")


class _Mishap(NamedTuple):
    name: str
    reply: Reply
    after_accepting: bool = False


class Mishaps:
    """Each kind comes once a round. In round n it spoils n requests in a row, so later ones are small outages."""

    def __init__(self, carrier: LoopbackCarrier, codes: tuple[int, int], messages: int, rounds: int, seed: int) -> None:
        """`codes` are the provider's own for "too fast" and for "failed here, try again"."""
        kinds = (
            _Mishap("429", carrier.error(codes[0])),
            _Mishap("5xx with the provider's code", carrier.error(codes[1])),
            _Mishap("500 page", _ERROR_PAGE),
            _Mishap("500 page after accepting", _ERROR_PAGE, after_accepting=True),
            _Mishap("dropped connection", HANG_UP),
            _Mishap("dropped connection after accepting", HANG_UP, after_accepting=True),
        )
        runs = [(kind, length) for length in range(1, rounds + 1) for kind in kinds]
        chance, gap = random.Random(seed), int(messages * 0.9) // len(runs)
        chance.shuffle(runs)
        self.planned = Counter(kind.name for kind, length in runs for _ in range(length))
        self.struck: Counter[str] = Counter()
        self._carrier, self._accepted_ones = carrier, dict[str, _Mishap]()
        self._by_request = {
            start + step: kind
            for place, (kind, length) in enumerate(runs)
            for start in [1 + place * gap + chance.randrange(max(gap - length, 1))]
            for step in range(length)
        }
        carrier.before, carrier.after = self._before, self._after

    def _before(self, request: Received) -> Reply | None:
        if not (mishap := self._by_request.get(len(self._carrier.requests))):
            return None
        if mishap.after_accepting:
            self._accepted_ones[request.id] = mishap
            return None
        self.struck[mishap.name] += 1
        return mishap.reply

    def _after(self, request: Received) -> Reply | None:
        if not (mishap := self._accepted_ones.get(request.id)):
            return None
        self.struck[mishap.name] += 1
        return mishap.reply
