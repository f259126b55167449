"""Has any program that speaks the Gomocup protocol find moves."""

import contextlib
import re
import time
from collections.abc import Iterator
from pathlib import Path

from tictac_desktop.ai.core.limits import Stop
from tictac_desktop.ai.gomocup.connection import END_SECONDS, Connection
from tictac_desktop.ai.gomocup.faults import GRACE_SECONDS, EngineFailed, FaultKind
from tictac_desktop.ai.gomocup.protocol import read_square, write_square
from tictac_desktop.ai.gomocup.requests import (
    board_request,
    start_request,
    swap2_request,
    time_request,
)
from tictac_desktop.ai.swap2 import swap2_step
from tictac_desktop.engine import IllegalMove, Position, Rules, Square
from tictac_desktop.engine.clock import Limit
from tictac_desktop.engine.players import MAX_LEVEL
from tictac_desktop.engine.swap2 import ALL_MARKS, FIRST_MARKS, Choice, Duty

_SETTLE_SECONDS = 0.01  # Rapfi can drop a command that comes right after its move.
_OPTIONAL_SECONDS = 2.0  # The wait for ABOUT and RESTART, which an engine may ignore.
_ENDING_SECONDS = END_SECONDS + 0.25  # The part of the grace that is kept for ending an engine.
_NAME_CHARACTERS = 40
_STAND_IN_SECONDS = 1.0  # For a step of Swap2 that is made for an engine.

_POINT = re.compile(r"(-?[0-9]{1,9}) ?, ?(-?[0-9]{1,9})")
_POINTS = rf"{_POINT.pattern}(?: {_POINT.pattern})*"
_MOVE = re.compile(rf"(?P<suggested>SUGGEST )?{_POINTS}|SWAP", re.IGNORECASE)
_OK = re.compile(r"OK\b.*", re.IGNORECASE)
_OK_OR_ERROR = re.compile(r"(?:OK|ERROR)\b.*", re.IGNORECASE)
_ABOUT = re.compile(r'(?:.*[ ,])?name ?= ?"(?P<name>[^"]*)".*', re.IGNORECASE)

# What a reply to SWAP2BOARD means, by the marks on the board and the points in the reply.
_SWAP2_REPLIES = {
    (0, FIRST_MARKS): None,
    (FIRST_MARKS, 0): Choice.X,
    (FIRST_MARKS, 1): Choice.O,
    (FIRST_MARKS, 2): Choice.MORE,
    (ALL_MARKS, 0): Choice.X,
    (ALL_MARKS, 1): Choice.O,
}


def _never() -> bool:
    return False


class EngineClient:
    """One engine, started when it is needed and kept running until `close`.

    A request takes at most its own time and `grace` seconds. One that fails raises EngineFailed
    and ends the program, so no late reply can be taken for the answer to the next.
    """

    def __init__(self, program: str, grace: float = GRACE_SECONDS, nodes: int = 0) -> None:
        self._program, self._grace = Path(program).absolute(), grace
        # An addition to the protocol, which Rapfi and our own brain follow.
        self._limits = [f"INFO max_node {nodes}"] if nodes else []
        self._running: Connection | None = None
        self._rules: Rules | None = None  # What the running program was started for.
        self._used = False  # Whether it has marks on its board.
        self._after_move: Position | None = None  # Its board, if TURN can carry on from there.
        self._replied_at = 0.0
        # The rest of a reply to SWAP2BOARD, by position and whether the opening is still on.
        self._promised: dict[tuple[Position, bool], Square] = {}
        self._no_swap2: set[Rules] = set()  # Those under which it has failed to open.
        self._deadline = 0.0
        self._stop: Stop = _never

    def name(self, stop: Stop | None = None) -> str:
        """Check that the program speaks the protocol, and ask its name. It is ended afterwards."""
        with self._request(0, stop):
            self._launch()
            try:
                self._ask(_OK_OR_ERROR, "START 20")  # To refuse the size is to speak it too.
            except EngineFailed as failure:
                if failure.fault.kind in (FaultKind.INTERRUPTED, FaultKind.FLOODS):
                    raise
                raise EngineFailed(FaultKind.NOT_AN_ENGINE, failure.fault.detail) from None
            about = self._ask_optional(_ABOUT, "ABOUT")
            self.close()
        name = about["name"].strip() if about else ""
        return (name or self._file_name())[:_NAME_CHARACTERS]

    def start(self, rules: Rules) -> None:
        """Get ready for a game now, which the first move would otherwise have to wait for."""
        with self._request(0, None):
            self._clear_board(rules)

    def move(self, position: Position, limit: Limit, stop: Stop | None = None) -> Square:
        """A legal move in an unfinished game."""
        if promised := self._promised.get((position, False)):
            return promised
        with self._request(limit.seconds, stop):
            return self._move(position, limit)

    def swap2_step(
        self, position: Position, duty: Duty, limit: Limit, stop: Stop | None = None
    ) -> Square | Choice:
        """One mark or one choice of the Swap2 opening.

        SWAP2BOARD is optional, so our own player opens for an engine that lacks it.
        """
        if position.rules not in self._no_swap2:
            if (step := self._swap2_step(position, duty, limit, stop)) is not None:
                return step
            self._no_swap2.add(position.rules)
        seconds = min(_STAND_IN_SECONDS, limit.seconds)
        return swap2_step(position, duty, MAX_LEVEL, seconds, stop)

    def close(self) -> None:
        if self._running:
            self._running.close()
        self._forget()

    def _swap2_step(
        self, position: Position, duty: Duty, limit: Limit, stop: Stop | None
    ) -> Square | Choice | None:
        if duty.to_place and (promised := self._promised.get((position, True))):
            return promised
        with self._request(limit.seconds, stop):
            if duty.to_place and position.marks:
                # The protocol cannot ask for the rest of a step that was begun without the engine.
                return self._move(position, limit)
            self._clear_board(position.rules)
            try:
                reply, squares = self._swap2_reply(position, limit)
            except EngineFailed as failure:
                if failure.fault.kind not in (FaultKind.REFUSES, FaultKind.HANGS):
                    raise
                self._kill()  # It may have an answer to each line still to come.
                return None
            if (position.marks, len(squares)) not in _SWAP2_REPLIES:
                raise EngineFailed(FaultKind.ILLEGAL_MOVE, reply)
            choice = _SWAP2_REPLIES[position.marks, len(squares)]
            for square in squares:
                self._promised[position, choice is not Choice.O] = square
                position = position.play(square)
            return choice or squares[0]

    @contextlib.contextmanager
    def _request(self, seconds: float, stop: Stop | None) -> Iterator[None]:
        self._deadline = time.monotonic() + seconds + self._grace - _ENDING_SECONDS
        self._stop = stop or _never
        self._promised = {}
        time.sleep(max(0, self._replied_at + _SETTLE_SECONDS - time.monotonic()))
        try:
            yield
        except BaseException:
            self._kill()
            raise

    def _kill(self) -> None:
        if self._running:
            self._running.kill()
        self._forget()

    def _move(self, position: Position, limit: Limit) -> Square:
        last = position.last_move
        if isinstance(last, Square) and position.previous == self._after_move:
            request = [f"TURN {write_square(position.rules, last)}"]
        else:
            self._clear_board(position.rules)
            request = board_request(position)
        reply, squares = self._think(position, limit, request)
        if len(squares) != 1:
            raise EngineFailed(FaultKind.ILLEGAL_MOVE, reply)
        self._after_move = position.play(squares[0])
        return squares[0]

    def _swap2_reply(self, position: Position, limit: Limit) -> tuple[str, list[Square]]:
        try:
            return self._think(position, limit, swap2_request(position))
        except EngineFailed as failure:
            if not (position.marks and failure.fault.detail.upper().startswith("ERROR")):
                raise
        # Rapfi wants an owner after each point, as in BOARD. It is still answering the first try.
        self.close()
        self._clear_board(position.rules)
        return self._think(position, limit, swap2_request(position, owners=True))

    def _think(
        self, position: Position, limit: Limit, request: list[str]
    ) -> tuple[str, list[Square]]:
        """The reply, and its squares, which can be played in that order."""
        self._used, self._after_move = True, None
        reply = self._ask(_MOVE, *self._limits, *time_request(position, limit), *request)
        squares = _legal_squares(position, reply[0])
        if reply["suggested"] and len(squares) == 1:
            reply = self._ask(_MOVE, f"PLAY {write_square(position.rules, squares[0])}")
            squares = _legal_squares(position, reply[0])
        self._replied_at = time.monotonic()
        return reply[0], squares

    def _clear_board(self, rules: Rules) -> None:
        if not rules.five_in_a_row:
            raise EngineFailed(FaultKind.REFUSES)
        # Only a new process is sure to forget one size or rule for another.
        if rules != self._rules or (self._used and not self._ask_optional(_OK, "RESTART")):
            self._launch()
            self._ask(_OK, start_request(rules))
        self._rules, self._used, self._after_move = rules, False, None

    def _launch(self) -> None:
        self.close()
        self._running = Connection(self._program)

    def _ask(self, reply: re.Pattern[str], *lines: str) -> re.Match[str]:
        self._connection.send(*lines)
        return self._connection.expect(reply, self._deadline, self._stop)

    def _ask_optional(self, reply: re.Pattern[str], command: str) -> re.Match[str] | None:
        """None if the engine does not know the command, however it shows that."""
        self._connection.send(command)
        deadline = min(self._deadline, time.monotonic() + _OPTIONAL_SECONDS)
        try:
            return self._connection.expect(reply, deadline, self._stop)
        except EngineFailed as failure:
            if failure.fault.kind in (FaultKind.INTERRUPTED, FaultKind.FLOODS):
                raise
            return None

    @property
    def _connection(self) -> Connection:
        assert self._running
        return self._running

    def _forget(self) -> None:
        self._running = self._rules = self._after_move = None

    def _file_name(self) -> str:
        name = re.sub(r"^pbrain-|\.exe$", "", self._program.name, flags=re.IGNORECASE)
        return name or self._program.name


def _legal_squares(position: Position, reply: str) -> list[Square]:
    squares = [read_square(position.rules, int(x), int(y)) for x, y in _POINT.findall(reply)]
    try:
        for square in squares:
            position = position.play(square)
    except IllegalMove as illegal:
        raise EngineFailed(FaultKind.ILLEGAL_MOVE, reply, illegal.reason) from None
    return squares
