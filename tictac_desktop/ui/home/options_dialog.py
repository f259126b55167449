"""Everything about the next game that Home has no picture for."""

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.engine import Square
from tictac_desktop.language import translate
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.home import summary
from tictac_desktop.ui.home.options import Options
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit.access import order_tabs
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.chips import Chip
from tictac_desktop.ui.kit.fields import RulesFields
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import GAP, px, screen_room
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.tables.pictures import paint_board


@safe_overrides
class BoardPreview(QWidget):
    """The board that is chosen, with a run as long as it takes to win."""

    def __init__(self, choices: HomeChoices, styling: Styling) -> None:
        super().__init__()
        self._choices, self._styling = choices, styling
        self.setFixedSize(*[min(px(168), screen_room(self).height() // 4)] * 2)
        choices.changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        rules = self._choices.settings.rules
        steps = range(rules.target * ui_of(rules).won_by_runs)
        across, up = (side >= rules.target for side in (rules.columns, rules.rows))
        left = (rules.columns - rules.target * across) // 2
        low = (rules.rows - rules.target * up) // 2
        run = [Square(left + step * across, low + step * up) for step in steps]
        cells = bytes(square in run for square in rules.squares())
        with QPainter(self) as painter:
            paint_board(painter, QRectF(self.rect()), self._styling, rules, cells, run=run)


@safe_overrides
class OptionsDialog(Dialog):
    """Each choice counts at once, so there is nothing to cancel."""

    def __init__(
        self,
        parent: QWidget,
        choices: HomeChoices,
        styling: Styling,
        actions: Actions,
        custom: bool,
    ) -> None:
        own, usual = (
            translate("OptionsDialog", "Your own game"),
            translate("OptionsDialog", "Options"),
        )
        super().__init__(parent, styling, own if custom else usual, width=860)
        self._choices, self._actions = choices, actions
        self.fields = RulesFields() if custom else None
        self.options = Options(choices, styling, custom)
        self.note = Label(kind=Type.CAPTION, wrap=True)
        if self.fields is not None:
            self.fields.edited.connect(lambda rules: choices.change(rules=rules))
            self.preview, row = BoardPreview(choices, styling), QHBoxLayout()
            row.setSpacing(px(2 * GAP))
            row.addWidget(self.preview)
            row.addWidget(self.fields, 1, Qt.AlignmentFlag.AlignVCenter)
            self.body.addLayout(row)
        self.body.addWidget(self.options)
        self.body.addWidget(self.note)
        self.body.addStretch()
        self.play = self.add_button(self.tr("Play"), Role.ActionRole, default=True, icon="play")
        self.back = self.add_button(self.tr("Done"), Role.RejectRole)
        self.play.clicked.connect(self._start)
        choices.changed.connect(self._refresh)
        self._refresh()
        unchosen = [each for each in self.findChildren(Chip) if not each.isChecked()]
        next(each for each in self._controls if each not in unchosen).setFocus()

    def done(self, result: int) -> None:
        self.play.setFocus()  # Which makes a number that is still being typed count.
        super().done(result)

    @property
    def _controls(self) -> list[QWidget]:
        return [*(self.fields.controls if self.fields else ()), *self.options.controls]

    def _refresh(self) -> None:
        if self.fields is not None:
            self.fields.show_rules(self._choices.settings.rules)
        self.options.refresh()
        self.note.setText(summary.warnings(self._choices))
        self.note.setVisible(bool(self.note.text()))
        order_tabs([*self._controls, self.play, self.back])
        QTimer.singleShot(0, self, self._grow)  # Once a new row has been laid out.

    def _grow(self) -> None:
        self.resize(self.size().expandedTo(self.wanted_size()))

    def _start(self) -> None:
        self.accept()
        self._actions.run("start")
