"""Puts another game on the board, after asking about whatever that would lose."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.dealing import game_of
from tictac_desktop.controller.roster import Roster
from tictac_desktop.controller.saving.archive import Archive
from tictac_desktop.engine import Game
from tictac_desktop.ui.dialogs.messages import ask, tell
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.shell.file_saver import FileSaver

Then = Callable[[], object]


class GameSwitcher(QObject):
    def __init__(
        self,
        window: QWidget,
        activities: ActivityManager,
        archive: Archive,
        roster: Roster,
        file_saver: FileSaver,
    ) -> None:
        super().__init__(window)
        self._window, self._activities, self._archive, self._file_saver = (
            window,
            activities,
            archive,
            file_saver,
        )
        self._roster = roster

    def start(self, game: Game, then: Then | None = None) -> None:
        """Play `game`. `then` runs once it is on the board."""
        self._activities.shelf.bring_back()  # It is that match which would end.
        model, go = self._activities.match_activity.model, partial(self.go_on, game, then)
        if game.match.id != model.match.id:
            self._end_match(go, ends=True)
        elif model.result is None and model.game.begun:  # No way out of a game that is going badly.
            question = self.tr("The game on the board is not over. Leave it, and start another?")
            ask(self._window, question, self.tr("Leave it"), go, no=self.tr("Keep playing"))
        else:
            go()

    def leave(self, then: Then) -> None:
        """Go on to `then`, which gives the board to something else."""
        if self._activities.activity.unsaved:
            question = self.tr("Discard the position that you have set up?")
            ask(self._window, question, self.tr("Discard"), then, no=self.tr("Keep it"))
        else:
            then()

    def leaving(self, then: Then) -> Then:
        """`leave`, for a command to run."""
        return partial(self.leave, then)

    def open(self, game: Game, from_file: bool = False, then: Then | None = None) -> None:
        """Show a game from the history, or one `from_file` or from the clipboard."""
        self.leave(partial(self._open, game, from_file, then))

    def _open(self, game: Game, from_file: bool, then: Then | None) -> None:
        model = self._activities.match_activity.model
        if not game.ladder:
            self._activities.shelf.bring_back()
        if game.id == model.game.id and not from_file:  # The board has its latest state.
            self._activities.enter(self._activities.match_activity)
            return

        def show() -> None:
            if from_file:
                self._archive.admit(game)
            self._activities.play(game, opened=True)
            if then is not None:
                then()

        # The history holds a single game whole, score and all.
        single = model.game.match.played == 0 and model.match.goal is None
        self._end_match(partial(self._let_go, show), ends=not (single or game.ladder))

    def go_on(self, game: Game, then: Then | None = None) -> None:
        """Play `game` with no question about the score."""

        def play() -> None:
            # By now the history has the last game, which "My level" has to go by.
            fitted = self._roster.fitted(game.rules, game.players)
            for place, player in zip(sorted(game.seats), fitted, strict=True):
                game.match = game.match.with_player(place, player)
            self._activities.play(game)
            if then is not None:
                then()

        self._let_go(play)

    def finish_match(self) -> None:
        """Crown whoever leads a match without a goal. Its last game carries the ending."""
        match_activity = self._activities.match_activity
        model = match_activity.model
        game, match = model.game, model.match

        def crown() -> None:
            self._activities.enter(match_activity)
            model.end_match()
            self._archive.update()

        def step_back(last: Game) -> None:
            self._activities.play(last)
            crown()

        if match.leader is None:
            question = self.tr("Nobody is ahead: {score}. Play on to find a champion?")
            afresh = game_of(
                match.afresh(), game.rules, game.clock, with_swap2=game.swap2 is not None
            )
            ask(
                self._window,
                question.format(score=wording.score_line(match)),
                self.tr("Call it a draw"),
                partial(self.go_on, afresh),
                no=self.tr("Keep playing"),
            )
        elif model.result is not None:
            crown()
        elif last := self._archive.game_before(game):
            self._let_go(partial(step_back, last))
        else:
            tell(self._window, self.tr("Play this game first, and then finish the match."))

    def _end_match(self, then: Then, ends: bool) -> None:
        match_activity = self._activities.match_activity
        if ends and match_activity.score_at_stake:
            question = self.tr(
                "End this match? The score is {score}.\n\nIts games stay in History."
            )
            question = question.format(score=wording.score_line(match_activity.model.match))
            led = match_activity.can_finish and match_activity.model.match.leader is not None
            podium = (self.tr("See the podium"), self.finish_match) if led else None
            yes, no = self.tr("End the match"), self.tr("Keep the match")
            ask(self._window, question, yes, then, podium, no)
        else:
            then()

    def _let_go(self, then: Then) -> None:
        self._file_saver.settle(partial(self._put_away, then))

    def _put_away(self, then: Then) -> None:
        game = self._activities.match_activity.model.game
        if self._archive.put_away() or game.result or not game.begun:
            then()
        else:
            question = self.tr(
                "The game in progress is not finished, and the history cannot keep it. Give it up?"
            )
            ask(self._window, question, self.tr("Give it up"), then, no=self.tr("Keep playing"))
