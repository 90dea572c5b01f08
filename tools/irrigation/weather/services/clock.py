"""Time, in a form that a test can replace."""

import time
from collections.abc import Callable
from typing import NamedTuple


class Clock(NamedTuple):
    now_s: Callable[[], float] = time.time
    sleep: Callable[[float], None] = time.sleep
