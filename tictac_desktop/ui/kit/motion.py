"""Movement. It never holds up input, stops with the Animations setting, and is idle at rest."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QVariantAnimation

from tictac_desktop.ui.kit.styling import Styling

PLACE_MS = 180
SWEEP_MS = 220
STAR_MS = 500
WIN_MS = 900


class Motion(QVariantAnimation):
    """A `progress` from 0 to 1 to paint by. At rest it is 1, which is the last frame."""

    def __init__(
        self, styling: Styling, duration: int, redraw: Callable[[], object], parent: QObject
    ) -> None:
        super().__init__(parent, duration=duration, startValue=0.0, endValue=1.0)
        self._styling, self._redraw = styling, redraw
        self.valueChanged.connect(self._step)

    @property
    def progress(self) -> float:
        return float(self.currentValue()) if self.state() == self.State.Running else 1.0

    def play(self) -> None:
        self.stop()
        if self._styling.animated:
            self.start()
        self._redraw()

    def finish(self) -> None:
        if self.state() == self.State.Running:
            self.stop()
            self._redraw()

    def _step(self) -> None:
        self._redraw()
