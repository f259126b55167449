"""What plays a seat in a person's place. Each kind answers one question: act within this limit."""

from collections.abc import Callable
from typing import Protocol

from tictac_desktop.ai.gomocup.faults import GRACE_SECONDS, EngineFault
from tictac_desktop.controller.thinking.thinker import Thinker
from tictac_desktop.engine import Move, Player, Position
from tictac_desktop.engine.clock import Limit
from tictac_desktop.engine.players import MAX_LEVEL
from tictac_desktop.engine.rules import kind_of
from tictac_desktop.engine.swap2 import Choice, Duty
from tictac_desktop.storage.user.settings import Settings

HUNG_SECONDS = 5  # Past its time, before the thinking process counts as hung. It has to start, too.
_TRAVEL_SECONDS = 0.1  # For the answer to reach the board.

Answer = Move | Choice | EngineFault
OnAnswer = Callable[[Answer], None]


class Seat(Protocol):
    seconds: float  # How long it likes to think.
    hurries: bool  # Whether it can be told to move now.

    def act(self, position: Position, duty: Duty | None, limit: Limit, then: OnAnswer) -> None: ...


class LevelSeat:
    hurries = True

    def __init__(self, thinker: Thinker, robot: Player, seconds: float) -> None:
        self._thinker, self._robot, self.seconds = thinker, robot, seconds

    def act(self, position: Position, duty: Duty | None, limit: Limit, then: OnAnswer) -> None:
        seconds = allowance(position, limit)
        task, question = ("swap2", (position, duty)) if duty else ("move", (position,))
        patience = seconds + HUNG_SECONDS
        strength = (self._robot.level, seconds, self._robot.stars)
        self._thinker.ask(task, (*question, *strength), then, patience=patience)


class EngineSeat:
    hurries = False  # The protocol has no word for it.

    def __init__(self, thinker: Thinker, program: str, seconds: float) -> None:
        self._thinker, self._program, self.seconds = thinker, program, seconds

    def act(self, position: Position, duty: Duty | None, limit: Limit, then: OnAnswer) -> None:
        question = (self._program, position, duty, limit)
        patience = limit.seconds + GRACE_SECONDS + HUNG_SECONDS
        self._thinker.ask("engine_move", question, then, patience=patience)


def seat_for(player: Player, settings: Settings, thinker: Thinker) -> Seat | None:
    """None for an engine that has not been added here."""
    longest = settings.master_seconds - _TRAVEL_SECONDS
    if player.level is not None and not player.engine:
        return LevelSeat(thinker, player, longest if player.level == MAX_LEVEL else 1.0)
    program = settings.engines.get(player.engine)
    return None if program is None else EngineSeat(thinker, program, longest)


def allowance(position: Position, limit: Limit) -> float:
    """The seconds for this move, so that the clock would last through the longest game."""
    rules = position.rules
    # Where marks vanish, plan for a boardful at a time: the longest game is absurdly long.
    marks = min(kind_of(rules).most_placed(rules) - position.placed, len(position.cells))
    turns = marks // rules.players
    return limit.allowance(turns * rules.moves_a_turn)
