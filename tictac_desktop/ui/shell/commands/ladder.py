"""Starting games on the ladder, and the question before help costs a star."""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QObject

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.ui.dialogs.messages import ask
from tictac_desktop.ui.kit.actions import Command
from tictac_desktop.ui.shell.game_switcher import GameSwitcher
from tictac_desktop.ui.shell.pages import Pages

if TYPE_CHECKING:
    from tictac_desktop.ui.ladder.page import LadderPage


class LadderCommands(QObject):
    def __init__(self, pages: Pages, activities: ActivityManager, switcher: GameSwitcher) -> None:
        super().__init__(pages)
        self._pages, self._activities, self._switcher = pages, activities, switcher

    def commands(self) -> list[Command]:
        return [
            Command("climb", self.tr("Play the Chosen Rung"), self._climb),
            Command("next_rung", self.tr("Play the Next Rung"), self._next_rung),
        ]

    def guarded(self, command: Command) -> Command:
        """`command`, which asks first if it is one that would cost a star."""
        if command.name == "hint":
            question = self.tr("With a hint, this game cannot earn the star.")
            answer = self.tr("Show the hint")
        elif command.name == "undo":
            question = self.tr("After an Undo, this game cannot earn the star.")
            answer = self.tr("Undo anyway")
        else:
            return command
        return command._replace(run=lambda: self._ask(question, answer, command.run))

    def _ask(self, question: str, answer: str, run: Callable[[], object]) -> None:
        activities, match_activity = self._activities, self._activities.match_activity
        model = match_activity.model

        def give_up_star() -> None:
            model.game.star_lost = True  # At once, since a hint takes a while to come.
            model.edited()
            run()

        counts = activities.activity is match_activity and not (model.closed or model.browsing)
        if counts and activities.ladder.star_at_stake:
            ask(self._pages.window(), question, answer, give_up_star, no=self.tr("Keep the star"))
        else:
            run()

    def _climb(self) -> None:
        game = cast("LadderPage", self._pages.room("ladder")).game()
        if game is self._activities.match_activity.model.game:
            self._activities.enter(self._activities.match_activity)
        else:
            self._switcher.go_on(game)

    def _next_rung(self) -> None:
        if challenge := self._activities.ladder.onward:
            self._switcher.go_on(challenge.game())
