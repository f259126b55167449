"""Times the moves of the players' game, and ends it when a person's time runs out."""

import sys
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from tictac_desktop.controller.change import Change
from tictac_desktop.controller.model import GameModel
from tictac_desktop.engine import Game, Result, swap2

SAVE_EVERY_MS = 5000  # So that a crash gives back no more of a turn than this.
# A running clock is looked at every second. After a longer gap, the app itself was not running.
LONGEST_GAP_SECONDS = 2.5
HURRY_SECONDS = 10

TimeSource = Callable[[], float]


def continuous_time() -> float:
    """Seconds that go on while the computer sleeps, so that sleep shows as a gap everywhere."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)  # Not the one behind `time.monotonic`.
    return time.monotonic()


def waits_for_first_move(game: Game) -> bool:
    """Whether `game` has a clock, and no person's move yet to show that anyone is there.

    A deal, a set-up and the computer's moves need nobody at the board.
    """
    if game.clock is None or game.only_computers:
        return False
    steps, first = game.rules.moves_a_turn, game.start.to_move
    made = range(game.dealt, len(game.played.path()))
    return not any(game.player((first + n // steps) % game.rules.players).is_person for n in made)


class Clock(QObject):
    """Sets no timer unless the game has a time control, so that other games idle."""

    ticked = Signal()  # Once a second, for the views that show a clock.

    def __init__(
        self, model: GameModel, now: TimeSource = continuous_time, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._model, self._now = model, now
        self._game, self._played = model.game, model.game.played
        self._mark = self._to_move()
        self._since: float | None = None  # None while it stands still.
        self._seen = 0.0  # When it was last known to be running.
        self.timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self.timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        """Whether someone's time is running out."""
        return self._since is not None and self._game.clock is not None

    @property
    def interrupted(self) -> bool:
        """Whether the computer has just slept, or the process was stopped, while it ran."""
        return self._is_gap(self._now())

    def left(self, mark: int) -> float | None:
        """The seconds that `mark` has; None without a time control."""
        return self._model.game.time_left(mark, self._elapsed())

    def share(self, mark: int) -> float:
        """How much of a full clock `mark` has, from 0 to 1."""
        left = self.left(mark)
        return 1.0 if left is None else min(1.0, left / self._full(mark))

    def hurrying(self, mark: int) -> bool:
        """Whether `mark` is nearly out of time. The first half of a short clock is no hurry."""
        left = self.left(mark)
        return left is not None and left <= min(HURRY_SECONDS, self._full(mark) / 2)

    def follow(self, change: Change, in_play: bool) -> Change:
        """Give a new move its time, and run while `in_play`. Adds EDIT if time is to be saved."""
        model, game, now = self._model, self._model.game, self._now()
        if self._is_gap(now) and self._bank():
            change |= Change.EDIT
        self._seen = now
        if game is not self._game or game.played is not self._played:
            if game is self._game:
                if Change.MOVE in change and game.played.parent is self._played:
                    game.played.millis = game.spent + self._elapsed()
                game.spent = 0
            self._game, self._played, self._since = game, game.played, None
            self._mark = self._to_move()
        # Looking back stops the computer, but is no way for a person to gain time.
        stalled = model.browsing and not game.player(self._mark).is_person
        # Swap2 is not timed, since whose time a mark took is not known until it is over.
        opening = swap2.duty(game) or waits_for_first_move(game)
        if not in_play or stalled or opening or model.result is not None:
            if self._bank():
                change |= Change.EDIT
        elif self._since is None:
            self._since = now
        self._schedule()
        return change

    def _full(self, mark: int) -> float:
        game = self._model.game
        assert game.clock is not None
        return game.clock.left(0, 0, 0, game.player(mark).person.helps.time)

    def _is_gap(self, now: float) -> bool:
        return self.running and now - self._seen > LONGEST_GAP_SECONDS

    def _to_move(self) -> int:
        model = self._model
        position = model.game.position_at(model.game.played) if model.browsing else model.position
        return position.to_move

    def _elapsed(self) -> int:
        if self._since is None:
            return 0
        now = self._now()
        return round(((self._seen if self._is_gap(now) else now) - self._since) * 1000)

    def _bank(self) -> bool:
        """Stand still, and say whether that left the game with less time."""
        elapsed, self._since = self._elapsed() if self._game.clock else 0, None
        self._game.spent += elapsed
        return elapsed > 0

    def _schedule(self) -> None:
        left = None if self._since is None else self.left(self._mark)
        if left is None:
            self.timer.stop()
        elif left == 0 and not self._game.player(self._mark).is_person:
            self.timer.start(1000)  # The computer never loses on time.
        else:
            self.timer.start(round(left * 1000) % 1000 + 1)

    def _tick(self) -> None:
        game, now = self._game, self._now()
        if self._is_gap(now):
            self._model.edited()  # Which has the manager pause the game.
            return
        self._seen = now
        if self.left(self._mark) == 0 and game.player(self._mark).is_person:
            self._model.declare(Result.out_of_time(game.position_at(game.played)))
        elif self._elapsed() >= SAVE_EVERY_MS and self._bank():
            self._model.edited()  # Which sets it going again.
        else:
            self._schedule()
        self.ticked.emit()
