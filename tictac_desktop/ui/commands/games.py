"""Starting a game in place of the one on the board."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.session import Session
from tictac_desktop.storage.game import Game
from tictac_desktop.ui.actions import Command
from tictac_desktop.ui.dialogs.messages import ask
from tictac_desktop.ui.styling import Styling


class GameCommands(QObject):
    def __init__(self, window: QWidget, session: Session, styling: Styling) -> None:
        super().__init__(window)
        self._window, self._session, self._styling = window, session, styling

    def commands(self) -> list[Command]:
        model = self._session.model
        return [
            Command("new", self.tr("&New Game…"), self.set_up, (QKeySequence.StandardKey.New,)),
            Command(
                "rematch",
                self.tr("&Rematch"),
                model.rematch,
                ("Ctrl+R",),
                lambda: model.result and not model.practising,
            ),
        ]

    def set_up(self) -> None:
        from tictac_desktop.ui.dialogs.setup import SetupDialog

        dialog = SetupDialog(self._window, self._session.preferences, self._styling)
        dialog.accepted.connect(lambda: self.replace(self._session.game_as_set_up()))
        dialog.open()

    def replace(self, game: Game) -> None:
        """Put `game` on the board, asking first if that would lose an unfinished one."""
        model = self._session.model
        if model.match.root.children and model.match.outcome is None:
            question = self.tr("The game in progress is not finished. Give it up?")
            ask(self._window, question, self.tr("Give it up"), lambda: model.start(game))
        else:
            model.start(game)
