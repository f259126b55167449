"""Fields for a number, and for any rules."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QSpinBox, QWidget

from tictac_desktop.engine import MAX_SIDE, MIN_SIDE, MIN_TARGET, Rules
from tictac_desktop.engine.rules import EXACT, FREESTYLE, RENJU, Feature, usual_rules
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.sizes import px


def number_field(name: str, low: int, high: int) -> QSpinBox:
    """Its signal waits for the whole number, or typing 12 would pass through 1."""
    field = QSpinBox(minimum=low, maximum=high)
    field.setKeyboardTracking(False)
    field.setCorrectionMode(QSpinBox.CorrectionMode.CorrectToNearestValue)
    field.setAccessibleName(name)
    return field


class RulesFields(QWidget):
    """Always holds rules that are possible."""

    edited = Signal(object)  # The Rules.

    def __init__(self) -> None:
        super().__init__()
        self._kinds = usual_rules() + [Rules(15, 15, 5, variant=each) for each in (EXACT, RENJU)]
        self.kind, self.players = QComboBox(), QComboBox()
        self.kind.addItems([wording.game_name(kind) for kind in self._kinds])
        self.kind.setAccessibleName(self.tr("Rules"))
        self.players.addItems([self.tr("Two"), self.tr("Three")])
        self.players.setAccessibleName(self.tr("Players"))
        self.columns = number_field(self.tr("Columns"), MIN_SIDE, MAX_SIDE)
        self.rows = number_field(self.tr("Rows"), MIN_SIDE, MAX_SIDE)
        self.target = number_field(self.tr("In a row to win"), MIN_TARGET, MAX_SIDE)
        self.controls = (self.kind, self.players, self.columns, self.rows, self.target)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(px(4))
        for column, field in enumerate(self.controls):
            field.setMinimumWidth(px(64))
            label = Label(field.accessibleName(), kind=Type.CAPTION, quiet=True, wrap=True)
            grid.addWidget(label, 0, column, Qt.AlignmentFlag.AlignBottom)
            grid.addWidget(field, 1, column)
            grid.setColumnStretch(column, 3 if field is self.kind else 2)
        for box in (self.kind, self.players):
            box.currentIndexChanged.connect(self._report)
        for spin in (self.columns, self.rows, self.target):
            spin.valueChanged.connect(self._report)

    def rules(self) -> Rules:
        columns, rows = self.columns.value(), self.rows.value()
        if (kind := self._kinds[self.kind.currentIndex()]).variant != FREESTYLE:
            return replace(kind, columns=max(columns, kind.target), rows=max(rows, kind.target))
        if kind.has(Feature.ANY_BOARD):
            target = min(self.target.value(), max(columns, rows))
            kind = replace(kind, columns=columns, rows=rows, target=target)
        three = self.players.currentIndex() == 1 and kind.has(Feature.THREE_PLAYERS)
        return replace(kind, players=3 if three else 2)

    def show_rules(self, rules: Rules) -> None:
        with QSignalBlocker(self):
            kinds = [(each.kind, each.variant) for each in self._kinds]
            self.kind.setCurrentIndex(kinds.index((rules.kind, rules.variant)))
            free, any_board = rules.variant == FREESTYLE, rules.has(Feature.ANY_BOARD)
            self.players.setEnabled(free and rules.has(Feature.THREE_PLAYERS))
            self.target.setEnabled(free and any_board)
            self.columns.setEnabled(any_board)
            self.rows.setEnabled(any_board)
            self.players.setCurrentIndex(rules.players - 2)
            self.columns.setValue(rules.columns)
            self.rows.setValue(rules.rows)
            self.target.setMaximum(max(rules.columns, rules.rows))
            self.target.setValue(rules.target)

    def _report(self) -> None:
        self.edited.emit(self.rules())
