"""Holds the activity that has the board, and puts the consequences of each change in order."""

from PySide6.QtCore import QObject, Signal

from tictac_desktop.controller.activities.base import Activity
from tictac_desktop.controller.activities.home import HomeActivity
from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.adviser import Adviser
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.clock import Clock
from tictac_desktop.controller.ladder import Ladder
from tictac_desktop.controller.model import GameModel
from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.recap import Recap
from tictac_desktop.controller.saving.game_saver import GameSaver
from tictac_desktop.controller.seats.computer import Computer
from tictac_desktop.controller.shelf import Shelf
from tictac_desktop.controller.shown_threats import ShownThreats
from tictac_desktop.controller.turn import Turn
from tictac_desktop.engine import Game, Move, Position


class ActivityManager(QObject):
    """Views listen to `changed` alone, and by then everything agrees and is saved."""

    changed = Signal(object)  # A Change.

    def __init__(
        self,
        match_activity: MatchActivity,
        clock: Clock,
        computer: Computer,
        game_saver: GameSaver,
        ladder: Ladder,
        shelf: Shelf,
        recap: Recap,
        threats: ShownThreats,
        notices: Notices,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self.match_activity, self.clock = match_activity, clock
        self._game_saver, self._notices = game_saver, notices
        self.ladder, self.shelf, self.recap = ladder, shelf, recap
        self.threats = threats
        self._looked = False  # Whether the position on show is not the one that was saved.
        self.home = HomeActivity()
        self.home.setParent(self)
        self.activity: Activity = self.home
        self._before: Activity = self.home  # What a lesson, a puzzle or a review goes back to.
        self._covered = False
        self.computer = computer
        self.adviser = Adviser(self.activity, self)
        self.adviser.changed.connect(self.changed)
        self.adviser.failed.connect(self._report_coach)
        match_activity.changed.connect(self._match_changed)

    @property
    def model(self) -> GameModel:
        return self.activity.model

    @property
    def turn(self) -> Turn:
        return self.activity.turn

    @property
    def practising(self) -> bool:
        """Whether the board is lent to something that lasts only until it is left."""
        return self.activity not in (self.home, self.match_activity)

    @property
    def board_hidden(self) -> bool:
        return self.activity is self.match_activity and self.match_activity.board_hidden

    @property
    def shown(self) -> tuple[Position, tuple[Move, ...]]:
        """The position to draw, and a line of moves to draw on it."""
        if line := self.adviser.line:
            return self.activity.subject, line
        if sketch := self.activity.sketch:
            return sketch.drawn
        return self.model.position, self.activity.line

    def play(self, game: Game, opened: bool = False) -> None:
        """Make `game` the players' game, and put it on the board."""
        if game.ladder:
            self.shelf.put_aside()
        self.match_activity.start(game, opened)
        if not game.ladder:
            self.shelf.clear()
        self.enter(self.match_activity)

    def enter(self, activity: Activity) -> None:
        if activity is self.activity:
            return
        self.activity.turn.clear()
        self.activity.end()
        if self.practising:
            self.activity.deleteLater()
        else:
            self._before = self.activity
        self.activity = activity
        if self.practising:
            activity.setParent(self)
            activity.changed.connect(self._practice_changed)
            activity.over.connect(self.leave)
            activity.handed_on.connect(self.enter)
            activity.failed.connect(self._report_coach)
            activity.failed.connect(self.leave)
        activity.begin()
        if activity is self.home:
            self.shelf.bring_back()
        self._update(Change.ACTIVITY | Change.GAME | Change.POSITION)

    def enter_room(self, room: str) -> None:
        """Leave the board for one of the pages at Home, or turn to another of them."""
        turned, self.home.room = room != self.home.room, room
        if self.activity is not self.home:
            self.enter(self.home)
        elif turned:
            self.changed.emit(Change.ACTIVITY)

    def leave(self) -> None:
        self.enter(self._before)

    def set_covered(self, covered: bool) -> None:
        """The clock waits while a dialog is in front of the board."""
        self._covered = covered
        self._update(Change.STATE)

    def interrupt(self) -> None:
        """Nobody can have been looking at the board, so a clock that is running must wait."""
        if self.clock.running and not self.match_activity.model.game.only_computers:
            self.match_activity.set_paused(True)

    def close(self) -> None:
        """Stop the clock, and save what has not been."""
        self.computer.stop()
        if self.clock.follow(Change.STATE, in_play=False) or self._looked:
            model = self.match_activity.model
            self._game_saver.keep(model.game, model.result)
        self._game_saver.finish()

    def _match_changed(self, change: Change) -> None:
        self._looked |= Change.POSITION in change
        self._update(change, on_show=self.activity is self.match_activity)

    def _practice_changed(self, change: Change) -> None:
        self._update(change & ~Change.EDIT)  # Its game is never saved.

    def _update(self, change: Change, on_show: bool = True) -> None:
        match_activity, activity = self.match_activity, self.activity
        interrupted = self.clock.interrupted
        # 1. The clock writes a move's time into the game,
        in_play = activity is match_activity and not (match_activity.paused or self._covered)
        change = self.clock.follow(change, in_play)
        # 2. which is saved before anything shows it.
        if Change.RESULT in change and activity is match_activity:
            self.ladder.award()
        if Change.EDIT in change:
            self._game_saver.keep(match_activity.model.game, match_activity.model.result)
            self._looked = False
        # 3. The computer and the coach drop what is stale, and start on what is new.
        self.computer.follow(activity)
        self.adviser.follow(activity)
        self.recap.follow(activity)
        # 4. The views redraw.
        self.changed.emit(change if on_show else change & Change.EDIT)
        if interrupted:
            self.interrupt()

    def _report_coach(self) -> None:
        self._notices.post(self.tr("The coach keeps stopping. Your game is not affected."))
