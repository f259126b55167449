"""How long a search may go on."""

from __future__ import annotations

import time
from collections.abc import Callable

Stop = Callable[[], bool]


class Budget:
    """`seconds` from now by `clock`, cut short as soon as `stop()` returns True.

    This module is left uncompiled on purpose. A compiled search calls `expired` about every
    millisecond, and running its bytecode is what lets another thread take the interpreter
    lock to ask for a stop.
    """

    __slots__ = ("_clock", "_deadline", "_expired", "_stop")

    def __init__(
        self,
        seconds: float,
        stop: Stop | None = None,
        clock: Callable[[], float] = time.perf_counter,
    ) -> None:
        self._clock = clock
        self._deadline = clock() + seconds
        self._stop = stop
        self._expired = False

    def expired(self) -> bool:
        """Whether the time is up or a stop was asked for. Once true, it stays true."""
        if not self._expired:
            late = self._clock() >= self._deadline
            self._expired = late or (self._stop is not None and bool(self._stop()))
        return self._expired

    def remaining(self) -> float:
        """The seconds left; 0 once expired."""
        return 0.0 if self.expired() else max(0.0, self._deadline - self._clock())

    def share(self, fraction: float) -> Budget:
        """A budget for `fraction` of the time left, which also ends when this one does."""
        return Budget(self.remaining() * fraction, self.expired, self._clock)

    def slot(self, seconds: float) -> Budget:
        """A budget of `seconds`, or of the time left if that is less."""
        return Budget(min(seconds, self.remaining()), self.expired, self._clock)
