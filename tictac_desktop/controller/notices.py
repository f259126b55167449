"""Things that the player should know but need not answer."""

from PySide6.QtCore import QObject, Signal


class Notices(QObject):
    """Holds each notice until it is dismissed, so one posted before the window opens is seen."""

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._texts: dict[str, str] = {}
        self._dismissed: set[str] = set()

    @property
    def texts(self) -> list[str]:
        return [text for topic, text in self._texts.items() if topic not in self._dismissed]

    def post(self, text: str, topic: str | None = None) -> None:
        """Show `text`. A lasting trouble names its `topic`, and is told once until withdrawn."""
        if topic is None:
            topic = text
            self._dismissed.discard(topic)
        self._texts[topic] = text
        self.changed.emit()

    def withdraw(self, topic: str) -> None:
        """The trouble is over."""
        self._dismissed.discard(topic)
        if self._texts.pop(topic, None) is not None:
            self.changed.emit()

    def dismiss(self) -> None:
        self._dismissed.update(self._texts)
        self.changed.emit()
