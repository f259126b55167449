"""Progress reports, through which a long reading can be cancelled."""

from collections.abc import Callable

_STEPS_A_REPORT = 200  # A few milliseconds of reading.


class Gauge:
    """Tells `progress` how far a reader is. What `progress` raises ends the reading."""

    def __init__(self, progress: Callable[[float], None] | None = None) -> None:
        self._progress, self._steps, self._shown = progress, 0, 0.0

    def step(self, fraction: float) -> None:
        """Cheap enough for every move."""
        self._steps += 1
        if self._steps % _STEPS_A_REPORT == 0:
            self.report(fraction)

    def report(self, fraction: float) -> None:
        if self._progress is not None:
            self._shown = min(1.0, max(self._shown, fraction))
            self._progress(self._shown)
