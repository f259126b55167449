"""Fields for a number, and for any rules."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QSpinBox, QWidget

from tictac_desktop.engine import MAX_SIDE, MIN_SIDE, MIN_TARGET, PRESETS, Rules
from tictac_desktop.engine.rules import EXACT, FREESTYLE, RENJU
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.widgets import Label, em

_KINDS = (
    PRESETS["3x3"],
    PRESETS["line-choice"],
    Rules(15, 15, 5, variant=EXACT),
    Rules(15, 15, 5, variant=RENJU),
)


def number_field(name: str, low: int, high: int) -> QSpinBox:
    """Its signal waits for the whole number, or typing 12 would pass through 1."""
    field = QSpinBox(minimum=low, maximum=high)
    field.setKeyboardTracking(False)
    field.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
    field.setAccessibleName(name)
    field.setMinimumHeight(em(1.7))
    return field


class RulesFields(QWidget):
    """Always holds rules that are possible."""

    edited = Signal(object)  # The Rules.

    def __init__(self) -> None:
        super().__init__()
        self.kind, self.players = QComboBox(), QComboBox()
        self.kind.addItems([wording.game_name(kind) for kind in _KINDS])
        self.kind.setAccessibleName(self.tr("Rules"))
        self.players.addItems([self.tr("Two"), self.tr("Three")])
        self.players.setAccessibleName(self.tr("Players"))
        self.columns = number_field(self.tr("Columns"), MIN_SIDE, MAX_SIDE)
        self.rows = number_field(self.tr("Rows"), MIN_SIDE, MAX_SIDE)
        self.target = number_field(self.tr("In a row to win"), MIN_TARGET, MAX_SIDE)
        self.controls = (self.kind, self.players, self.columns, self.rows, self.target)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        for column, field in enumerate(self.controls):
            field.setMinimumSize(em(3.5), em(1.7))
            label = Label(field.accessibleName(), scale=0.9, quiet=True, wrap=True)
            grid.addWidget(label, 0, column, Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(field, 1, column)
            grid.setColumnStretch(column, 3 if field is self.kind else 2)
        for box in (self.kind, self.players):
            box.currentIndexChanged.connect(self._report)
        for spin in (self.columns, self.rows, self.target):
            spin.valueChanged.connect(self._report)

    def rules(self) -> Rules:
        columns, rows = self.columns.value(), self.rows.value()
        if (kind := _KINDS[self.kind.currentIndex()]).variant != FREESTYLE:
            return replace(kind, columns=max(columns, kind.target), rows=max(rows, kind.target))
        return Rules(
            columns,
            rows,
            min(self.target.value(), max(columns, rows)),
            players=self.players.currentIndex() + 2,
            line_choice=self.kind.currentIndex() == 1,
        )

    def show_rules(self, rules: Rules) -> None:
        with QSignalBlocker(self):
            kinds = [(kind.line_choice, kind.variant) for kind in _KINDS]
            self.kind.setCurrentIndex(kinds.index((rules.line_choice, rules.variant)))
            for field in (self.players, self.target):
                field.setEnabled(rules.variant == FREESTYLE)
            self.players.setCurrentIndex(rules.players - 2)
            self.columns.setValue(rules.columns)
            self.rows.setValue(rules.rows)
            self.target.setMaximum(max(rules.columns, rules.rows))
            self.target.setValue(rules.target)

    def _report(self) -> None:
        self.edited.emit(self.rules())
