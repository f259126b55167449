"""Shows how the reading of a large record is going, and lets the player cancel it."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.saving.reading import Reader, Reading
from tictac_desktop.language import translate
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.dialogs.message_box import Speech
from tictac_desktop.ui.kit.faces import Mood
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.progress import ProgressBar
from tictac_desktop.ui.kit.styling import Styling

UNNOTICED_MS = 150  # An ordinary file is read by then, and no dialog flashes up for it.

Then = Callable[[Reading], object]


def read_with_progress(window: QWidget, styling: Styling, read: Reader, then: Then) -> None:
    """`then` gets the finished Reading, unless it was cancelled."""
    reading = Reading(read, window)
    reading.start()
    if reading.wait(UNNOTICED_MS):
        reading.deleteLater()
        then(reading)
    else:
        ReadingDialog(window, styling, reading, then).open()


@safe_overrides
class ReadingDialog(Dialog):
    def __init__(self, parent: QWidget, styling: Styling, reading: Reading, then: Then) -> None:
        super().__init__(parent, styling, translate("ReadingDialog", "Open a game"), width=480)
        self._reading, self._then = reading, then
        reading.setParent(self)
        self.bar = ProgressBar(styling, self.tr("Reading…"))
        speech = Speech(styling, self.bar.accessibleName(), Mood.THINKING)
        speech.add(self.bar)
        self.heading.hide()
        self.body.addWidget(speech)
        self.add_button(self.tr("Cancel"), Role.RejectRole, default=True)
        self._poll = QTimer(self, interval=50)
        self._poll.timeout.connect(self._look)
        self._poll.start()

    def done(self, result: int) -> None:
        # However the dialog closes, its thread must not outlive it.
        self._poll.stop()
        self._reading.cancel()
        self._reading.wait()
        super().done(result)

    def _look(self) -> None:
        self.bar.setValue(round(self._reading.fraction * 100))
        if self._reading.isFinished():
            self.accept()
            self._then(self._reading)
