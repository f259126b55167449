"""Quiet cues for moves and results. Without an audio device or library, the game is silent."""

from PySide6.QtCore import QObject, QTimer

from tictac_desktop.assets import resource
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.clock import HURRY_SECONDS
from tictac_desktop.controller.model import GameModel
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.engine import Position, Square
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.tables import table_laid
from tictac_desktop.ui.tables.rack import fall_ms

_SOON_MS = 20  # The first cue loads the audio library, which must not hold up the move's painting.


def cue_for(model: GameModel, ended: bool, placing: str) -> str:
    """The sound of the last move of a game. `ended` says that it completed the game."""
    game, result = model.game, model.shown_result
    if result is None:
        return placing if model.position.line is None else "choose"
    match = model.match
    if ended and match.winner is not None and match.players[match.winner].is_person:
        return "match"
    if not result.winners:
        return "draw"
    if not game.only_computers and not any(game.player(mark).is_person for mark in result.winners):
        return "loss"
    return "match" if ended and match.winner is not None else "win"


def _claims(position: Position) -> bool:
    """Whether the last move won a block."""
    scenery, before = ui_of(position.rules).board.scenery, position.previous
    return before is not None and scenery(position).won != scenery(before).won


def _landing_ms(position: Position) -> int:
    """How long the last piece is on its way."""
    rules, last = position.rules, position.last_move
    falls = ui_of(rules).board.upright
    return fall_ms(rules.rows, last.row) if falls and isinstance(last, Square) else 0


class Sounds(QObject):
    def __init__(
        self, activities: ActivityManager, stored_settings: StoredValues[Settings], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._activities, self._stored_settings = activities, stored_settings
        self._volume = stored_settings.values.volume
        self._look = stored_settings.values.board_look
        self.cue = ""  # The last that was asked for.
        self.wait = QTimer(self, singleShot=True)
        self.wait.timeout.connect(self._sound)
        activities.changed.connect(self._follow)
        activities.clock.ticked.connect(self._warn_of_time)
        stored_settings.changed.connect(self._try_out)

    @property
    def _placing(self) -> str:
        return table_laid(self._look, self._activities.model.position.rules).sound

    def _follow(self, change: Change) -> None:
        model, ended = self._activities.model, Change.RESULT in change
        if not (ended or Change.MOVE in change):
            return
        placing = "claim" if _claims(model.position) else self._placing
        if self._activities.practising:
            cue = "star" if ended else placing if model.position.line is None else "choose"
        elif ended and self._activities.ladder.held_before is not None:
            cue = "star"
        else:
            cue = cue_for(model, ended, placing)
        moving = Change.MOVE in change and self._stored_settings.values.animations
        self._play(cue, _landing_ms(model.position) if moving else 0)

    def _warn_of_time(self) -> None:
        clock, game = self._activities.clock, self._activities.match_activity.model.game
        mark = game.position_at(game.played).to_move
        left = clock.left(mark)
        if clock.running and left and left <= HURRY_SECONDS and game.player(mark).is_person:
            self._play("tick")

    def _try_out(self) -> None:
        """A new volume or table is heard at once."""
        values = self._stored_settings.values
        if (values.volume, values.board_look) != (self._volume, self._look):
            self._volume, self._look = values.volume, values.board_look
            self._play(self._placing)

    def _play(self, cue: str, delay: int = 0) -> None:
        if self._stored_settings.values.sound and self._volume:
            if self.wait.isActive() and self.wait.interval() > _SOON_MS:
                self._sound()  # The next move has put the falling piece down.
            self.cue = cue
            self.wait.start(max(delay, _SOON_MS))

    def _sound(self) -> None:
        from tictac_desktop.ui.shell import speakers

        loudness = (self._volume / 100) ** 2  # The ear is far from linear.
        speakers.play(resource("sounds", f"{self.cue}.wav"), loudness)
