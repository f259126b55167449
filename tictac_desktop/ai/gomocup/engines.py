"""The tasks by which the thinking process uses outside engines. A fault is an answer here."""

from tictac_desktop.ai.core.limits import Stop
from tictac_desktop.ai.gomocup.client import EngineClient
from tictac_desktop.ai.gomocup.faults import EngineFailed, EngineFault
from tictac_desktop.engine import Position, Square
from tictac_desktop.engine.clock import Limit
from tictac_desktop.engine.swap2 import Choice, Duty

_MOST_RUNNING = 2  # One for each seat.
_clients: dict[str, EngineClient] = {}  # By program, the last to be used last.


def engine_name(program: str, stop: Stop | None = None) -> str | EngineFault:
    """Try the executable at the path `program`, within GRACE_SECONDS, and end it."""
    try:
        return EngineClient(program).name(stop)
    except EngineFailed as failure:
        return failure.fault


def engine_move(
    program: str, position: Position, duty: Duty | None, limit: Limit, stop: Stop | None = None
) -> Square | Choice | EngineFault:
    """A move, or one step of a Swap2 `duty`, within `limit.seconds` and GRACE_SECONDS."""
    client = _clients.pop(program) if program in _clients else EngineClient(program)
    _clients[program] = client
    try:
        if duty is None:
            return client.move(position, limit, stop)
        return client.swap2_step(position, duty, limit, stop)
    except EngineFailed as failure:
        return failure.fault
    finally:
        if len(_clients) > _MOST_RUNNING:
            _clients.pop(next(iter(_clients))).close()
