"""Starting games, going on with a match, and ending a game off the board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.controller.home_visit import HomeVisit
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.engine.threats import anyone_can_win
from tictac_desktop.ui.dialogs.messages import ask
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Command
from tictac_desktop.ui.shell.game_switcher import GameSwitcher
from tictac_desktop.ui.shell.rooms import rooms


class GameCommands(QObject):
    def __init__(
        self,
        window: QWidget,
        activities: ActivityManager,
        choices: HomeChoices,
        visit: HomeVisit,
        archive: Archive,
        switcher: GameSwitcher,
    ) -> None:
        super().__init__(window)
        self._window, self._activities, self._visit = window, activities, visit
        self._match_activity = activities.match_activity
        self._choices, self._archive, self._switcher = choices, archive, switcher

    def commands(self) -> list[Command]:
        activities, match_activity = self._activities, self._match_activity
        model, leaving = match_activity.model, self._switcher.leaving

        def on_board(condition: Callable[[], object]) -> Callable[[], object]:
            return lambda: activities.activity is match_activity and condition()

        return [
            *(
                Command(
                    room.command,
                    room.menu_text,
                    leaving(partial(self._go_home, room.name)),
                    room.keys,
                )
                for room in rooms()
                if room.build
            ),
            Command("start", self.tr("Play"), self._start),
            Command("start_afresh", self.tr("New Match"), partial(self._start, afresh=True)),
            Command(
                "continue",
                self.tr("&Continue"),
                leaving(self._continue),
                enabled=lambda: (
                    match_activity.has_game and activities.activity is not match_activity
                ),
            ),
            Command(
                "rematch",
                self.tr("&Rematch"),
                self.rematch,
                ("Ctrl+R",),
                on_board(lambda: model.result),
            ),
            Command(
                "finish",
                self.tr("&Finish the Match"),
                self._switcher.finish_match,
                enabled=on_board(lambda: match_activity.can_finish),
            ),
            Command(
                "resign",
                self.tr("&Give Up…"),
                self._resign,
                enabled=on_board(lambda: match_activity.resigner is not None),
            ),
            Command(
                "draw", self.tr("Agree a &Draw…"), self._draw, enabled=on_board(self._may_draw)
            ),
            Command(
                "restart",
                self.tr("Re&start This Game…"),
                self._restart,
                enabled=on_board(lambda: model.result is None and model.game.begun),
            ),
        ]

    def rematch(self, then: Callable[[], object] | None = None) -> None:
        model = self._match_activity.model
        branch = model.closed and not self._archive.ends_its_match(model.game)
        self._switcher.go_on(self._match_activity.next_game(branch), then)

    def _go_home(self, room: str) -> None:
        self._activities.enter_room(room)  # Which brings back a match that has waited.
        self._visit.begin()

    def _continue(self) -> None:
        self._visit.end()
        self._activities.enter(self._match_activity)

    def _start(self, afresh: bool = False) -> None:
        self._switcher.start(self._choices.game(afresh))

    def _resign(self) -> None:
        game, mark = self._match_activity.model.game, self._match_activity.resigner
        if mark is not None:
            others = [
                wording.name_of(game, each) for each in range(game.rules.players) if each != mark
            ]
            question = self.tr("{player}, give up this game? It will count as a win for {others}.")
            question = question.format(
                player=wording.name_of(game, mark), others=wording.joined(others)
            )
            ask(
                self._window,
                question,
                self.tr("Give up"),
                partial(self._match_activity.resign, mark),
                no=self.tr("Keep playing"),
            )

    def _may_draw(self) -> bool:
        """The computer agrees only once nobody can win."""
        model = self._match_activity.model
        people = all(player.is_person for player in model.game.players)
        return model.mover is not None and (people or not anyone_can_win(model.position))

    def _draw(self) -> None:
        agree = self._match_activity.agree_draw
        if anyone_can_win(self._match_activity.model.position):
            question = self.tr("Does everyone agree to a draw?")
            ask(self._window, question, self.tr("We agree"), agree, no=self.tr("Keep playing"))
        else:
            agree()

    def _restart(self) -> None:
        def restart() -> None:
            if self._match_activity.model.result is None:  # The computer may have won meanwhile.
                self._switcher.go_on(self._match_activity.same_game_again())

        question = self.tr("Start this game again? The score stays as it is.")
        ask(self._window, question, self.tr("Restart"), restart, no=self.tr("Keep playing"))
