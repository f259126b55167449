"""Everything about the next game that Home has no picture for."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.language import translate
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.home import summary
from tictac_desktop.ui.home.options import Options
from tictac_desktop.ui.kit.access import order_tabs
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.chips import Chip
from tictac_desktop.ui.kit.fields import RulesFields
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.styling import Styling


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
        super().__init__(parent, styling, translate("OptionsDialog", "Options"), width=860)
        self._choices, self._actions = choices, actions
        self.fields = RulesFields() if custom else None
        self.options = Options(choices, styling, custom)
        self.note = Label(kind=Type.CAPTION, wrap=True)
        if self.fields is not None:
            self.fields.edited.connect(lambda rules: choices.change(rules=rules))
            self.body.addWidget(self.fields)
        self.body.addWidget(self.options)
        self.body.addWidget(self.note)
        self.body.addStretch()
        self.afresh = self.add_button(self.tr("New match"), Role.ResetRole)
        self.play = self.add_button(self.tr("Play"), Role.ActionRole, default=True, icon="play")
        self.back = self.add_button(self.tr("Done"), Role.RejectRole)
        self.afresh.clicked.connect(lambda: self._start("start_afresh"))
        self.play.clicked.connect(lambda: self._start("start"))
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
        self.afresh.setVisible(self._choices.continued is not None)
        order_tabs([*self._controls, self.afresh, self.play, self.back])
        QTimer.singleShot(0, self, self._grow)  # Once a new row has been laid out.

    def _grow(self) -> None:
        self.resize(self.size().expandedTo(self.wanted_size()))

    def _start(self, command: str) -> None:
        self.accept()
        self._actions.run(command)
