"""Has the seat whose turn it is find its move, and plays that at a pace a person can follow."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, QTimer

from tictac_desktop.controller.activities.base import PACE_MS, Activity
from tictac_desktop.controller.notices import Notices
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.engine import Game, Move, Player, Position
from tictac_desktop.engine.clock import Limit
from tictac_desktop.engine.swap2 import Choice, Duty
from tictac_desktop.storage.user.settings import Settings

if TYPE_CHECKING:
    from tictac_desktop.controller.seats.kinds import Answer, Seat


class _Task(NamedTuple):
    activity: Activity
    game: Game
    position: Position
    duty: Duty | None
    player: Player


class Computer(QObject):
    def __init__(
        self, stored_settings: StoredValues[Settings], notices: Notices, parent: QObject
    ) -> None:
        super().__init__(parent)
        self._stored_settings, self._notices = stored_settings, notices
        self._task: _Task | None = None
        self._seat: Seat | None = None
        self._answer: Answer | None = None  # Found, and waiting for the pace.
        self._prepared_for: Game | None = None
        self._engines_running = False
        self.pace_ms = PACE_MS
        self.thinker = Thinker(self)
        self.thinker.failed.connect(self._keeps_stopping)
        self._pace = QTimer(self, singleShot=True)
        self._pace.timeout.connect(self._play)

    @property
    def can_hurry(self) -> bool:
        return self._seat is not None and self._seat.hurries

    def follow(self, activity: Activity) -> None:
        """Think about the position on the board if that is the computer's job, and no other."""
        model, task = activity.model, None
        if model.mover is not None and activity.computer_to_move and not activity.paused:
            task = _Task(activity, model.game, model.position, model.duty, model.mover)
        if task != self._task:
            self.stop()
            if task is not None:
                self._think(task)
        if task is None:
            self._idle(model.game)

    def move_now(self) -> None:
        self._pace.stop()
        self.thinker.hurry()
        self._play()

    def stop(self) -> None:
        self._task = self._seat = self._answer = None
        self.thinker.cancel()
        self._pace.stop()

    def _idle(self, game: Game) -> None:
        if self._engines_running and not any(player.engine for player in game.players):
            self._engines_running = False
            self.thinker.close()  # They end with it, and may have been thinking ahead.
        # Start while a person thinks, rather than on the computer's own clock.
        timed = game.clock and any(player.level for player in game.players)
        if timed and game is not self._prepared_for:
            self._prepared_for = game
            self.thinker.ask("prepare", (game.rules,), lambda nothing: None)

    def _think(self, task: _Task) -> None:
        from tictac_desktop.controller.seats.kinds import allowance, seat_for

        seat = seat_for(task.player, self._stored_settings.values, self.thinker)
        if seat is None:
            text = self.tr(
                "There is no engine called {name}. Add it in Settings, or click its card."
            )
            self._notices.post(text.format(name=task.player.engine))
            task.activity.paused = True
            return
        self._task, self._seat, game = task, seat, task.game
        self._engines_running |= bool(task.player.engine)
        limit = Limit(seat.seconds, game.time_left(task.activity.model.actor), game.clock)
        spare = allowance(task.position, limit) * 1000 if game.clock else self.pace_ms
        self._pace.start(round(min(self.pace_ms, spare)))
        seat.act(task.position, task.duty, limit, self._found)

    def _found(self, answer: "Answer") -> None:
        self._answer = answer
        self._play()

    def _play(self) -> None:
        task, answer = self._task, self._answer
        if task is None or answer is None or self._pace.isActive():
            return
        self._answer = None
        if isinstance(answer, Move):
            task.activity.take(answer)
        elif isinstance(answer, Choice):
            task.activity.model.choose(answer)
        else:
            from tictac_desktop.controller.seats.faults import fault_text

            advice = self.tr("Press Resume to try again, or click its card to give up its seat.")
            self._give_up(f"{fault_text(answer, task.player.engine)} {advice}")

    def _keeps_stopping(self) -> None:
        self._give_up(self.tr("The computer player keeps stopping. Press Resume to try again."))

    def _give_up(self, why: str) -> None:
        if self._task is not None:
            self._notices.post(why)
            self._task.activity.set_paused(True)
