"""The choice of a clock: none, two usual ones, or any other."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QComboBox, QWidget

from tictac_desktop.engine.clock import MAX_SECONDS, TimeControl
from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.chips import ChipRow
from tictac_desktop.ui.kit.fields import number_field
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.styling import Styling

_USUAL = (TimeControl(20, per_turn=True), TimeControl(180, increment=2))


class ClockRow(ChipRow[TimeControl | None]):
    def __init__(self, styling: Styling, choose: Callable[[TimeControl | None], object]) -> None:
        options: list[tuple[TimeControl | None, str]] = [(None, translate("ClockRow", "None"))]
        options += [(control, wording.clock_name(control)) for control in _USUAL]
        name, other = translate("ClockRow", "Clock"), translate("ClockRow", "Other…")
        super().__init__(styling, name, options, choose, other, self._build_fields)
        self.other_chosen.connect(self._choose_as_typed)

    def _build_fields(self) -> list[QWidget]:
        self.amount = number_field(translate("ClockRow", "Time"), 1, MAX_SECONDS // 60)
        self.amount.setValue(5)
        self.unit = QComboBox()
        self.unit.setAccessibleName(translate("ClockRow", "Kind of clock"))
        self.unit.addItems(
            [translate("ClockRow", "minutes each"), translate("ClockRow", "seconds a turn")]
        )
        self.increment = number_field(translate("ClockRow", "Seconds added after each turn"), 0, 60)
        self._plus, self._seconds = Label("+"), Label(translate("ClockRow", "s a turn"))
        self.amount.valueChanged.connect(self._choose_as_typed)
        self.increment.valueChanged.connect(self._choose_as_typed)
        self.unit.activated.connect(self._choose_as_typed)
        return [self.amount, self.unit, self._plus, self.increment, self._seconds]

    def show_value(self, value: TimeControl | None) -> None:
        super().show_value(value)
        if not self.fields:
            return
        if value is not None and value not in _USUAL:
            with QSignalBlocker(self.amount), QSignalBlocker(self.increment):
                self.unit.setCurrentIndex(value.per_turn)
                self.amount.setValue(value.seconds if value.per_turn else value.seconds // 60)
                self.increment.setValue(value.increment)
        for field in (self._plus, self.increment, self._seconds):
            field.setEnabled(self.unit.currentIndex() == 0)

    def _choose_as_typed(self) -> None:
        if self.unit.currentIndex():
            self._choose(TimeControl(self.amount.value(), per_turn=True))
        else:
            self._choose(TimeControl(self.amount.value() * 60, self.increment.value()))
