"""`pbrain-tictac`: level 6 as a five-in-a-row engine that speaks the Gomocup protocol."""

import contextlib
import dataclasses
import io
import random
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import cycle

from tictac_desktop import __version__
from tictac_desktop.ai.core.limits import Budget, Stop
from tictac_desktop.ai.core.skill import MASTER
from tictac_desktop.ai.gomocup.inbox import Inbox
from tictac_desktop.ai.gomocup.protocol import (
    OPPONENT,
    OWN,
    RULE_NUMBERS,
    TARGET,
    BadCommand,
    read_numbers,
    square_at,
    write_square,
)
from tictac_desktop.ai.searches import classic
from tictac_desktop.ai.swap2 import swap2_step
from tictac_desktop.engine import MAX_SIDE, ImpossibleSetup, Position, Rules, Square
from tictac_desktop.engine.players import MAX_LEVEL
from tictac_desktop.engine.rules import EXACT, RENJU
from tictac_desktop.engine.swap2 import ALL_MARKS, FIRST_MARKS, Choice, Duty

_DEFAULT_TURN_MS = 5000
_MOVES_TO_PLAN_FOR = 15  # A move gets at most this fraction of the time left in the match.
_RESERVE_MS = 15  # Kept for each turn that may be to come: even a hurried move takes time.
_VARIANTS = {number: variant for variant, number in RULE_NUMBERS.items()}
_VARIANTS[RULE_NUMBERS[EXACT] | RULE_NUMBERS[RENJU]] = RENJU  # The rule is a bit mask.


class Conversation:
    """The state of one conversation with a manager. `stop` tells of an END not yet reached."""

    def __init__(self, lines: Iterable[str], stop: Stop = lambda: False) -> None:
        self._stop = stop
        self._lines = (line.strip() for line in lines if line.strip())
        self._rules: Rules | None = None
        self._marks: dict[Square, int] = {}  # Each one's owner, in the order played.
        self._info: dict[str, int] = {}
        self._rng = random.Random()
        self._commands: dict[str, Callable[[str], str | None]] = {
            "ABOUT": lambda _: f'name="TicTac", version="{__version__}"',
            "BEGIN": self._begin,
            "BOARD": self._board,
            "INFO": self._note,
            "RECTSTART": lambda text: self._start(*read_numbers(text, "width,height")),
            "RESTART": lambda _: self._start(self._started().columns, self._started().rows),
            "START": lambda text: self._start(*read_numbers(text, "size") * 2),
            "SWAP2BOARD": self._swap2_board,
            "TAKEBACK": self._take_back,
            "TURN": self._turn,
        }

    def replies(self) -> Iterator[str]:
        """Carry out commands until END or the end of the input."""
        for line in self._lines:
            word, *rest = line.split(maxsplit=1)
            if word.upper() == "END":
                return
            command = self._commands.get(word.upper(), lambda _: "UNKNOWN command")
            try:
                reply = command("".join(rest))
            except BadCommand as refusal:
                reply = f"ERROR {refusal}"
            if self._stop():
                return
            if reply is not None:
                yield reply

    def _start(self, columns: int, rows: int) -> str:
        try:
            self._rules = Rules(columns, rows, TARGET)
        except ValueError:
            raise BadCommand(f"a run of {TARGET} must fit, in sides of 3 to {MAX_SIDE}") from None
        self._marks = {}
        # Prepare the tables now, while the clock is not running.
        classic.assess(Position(self._rules), Budget(0.02))
        return "OK"

    def _note(self, text: str) -> None:
        """INFO is never answered, so what cannot be read is ignored."""
        if match := re.fullmatch(r"(\w+)\s+(-?[0-9]{1,18})", text):
            self._info[match[1].lower()] = int(match[2])

    def _begin(self, _: str) -> str:
        if self._marks:
            raise BadCommand("the game has already begun")
        return self._move({})

    def _turn(self, text: str) -> str:
        return self._move(self._with_mark(self._marks, *read_numbers(text, "x,y"), OPPONENT))

    def _board(self, _: str) -> str | None:
        if (entries := self._block()) is None:
            return None
        marks: dict[Square, int] = {}
        for entry in entries:
            marks = self._with_mark(marks, *read_numbers(entry, "x,y,owner"))
        return self._move(marks)

    def _swap2_board(self, _: str) -> str | None:
        if (entries := self._block()) is None:
            return None
        if len(entries) not in (0, FIRST_MARKS, ALL_MARKS):
            raise BadCommand(f"expected 0, {FIRST_MARKS} or {ALL_MARKS} marks")
        marks: dict[Square, int] = {}
        for entry, owner in zip(entries, cycle((OPPONENT, OWN))):
            marks = self._with_mark(marks, *read_numbers(entry, "x,y"), owner)
        budget = self._budget(marks)
        position = _position(self._game_rules(), marks)
        added = _swap2_marks(position, budget, self._rng)
        # One mark takes O. After any other reply, a TURN can only be O's, and so we hold X.
        owners = (OPPONENT, OWN) if len(added) == 1 else (OWN, OPPONENT)
        self._marks = dict(zip([*marks, *added], cycle(owners)))
        return " ".join(write_square(position.rules, square) for square in added) or "SWAP"

    def _block(self) -> list[str] | None:
        """The lines up to DONE, or None if the conversation ends first."""
        entries: list[str] = []
        for line in self._lines:
            if line.upper() == "DONE":
                return entries
            if line.upper() == "END":
                self._lines.close()
            entries.append(line)
        return None

    def _take_back(self, text: str) -> str:
        if self._marks.pop(square_at(self._started(), *read_numbers(text, "x,y")), None) is None:
            raise BadCommand("there is no mark on that square")
        return "OK"

    def _with_mark(self, marks: dict[Square, int], *entry: int) -> dict[Square, int]:
        x, y, owner = entry
        square = square_at(self._started(), x, y)
        if square in marks:
            raise BadCommand(f"{x},{y} is taken")
        if owner not in (OWN, OPPONENT):
            raise BadCommand("the owner of a mark must be 1 or 2")
        return marks | {square: owner}

    def _move(self, marks: dict[Square, int]) -> str:
        """Make `marks` the board, and play on it."""
        budget = self._budget(marks)
        position = _position(self._game_rules(), marks)
        if (nodes := self._info.get("max_node", 0)) > 0:
            square = classic.search(position, budget, nodes, self._rng)
        else:
            square = classic.choose(position, MASTER, budget, self._rng)
        self._marks = marks | {square: OWN}
        return write_square(position.rules, square)

    def _budget(self, marks: dict[Square, int]) -> Budget:
        rules = self._started()
        turns = (rules.columns * rules.rows - len(marks) + 1) // 2
        return Budget(thinking_seconds(self._info, turns), self._stop)

    def _game_rules(self) -> Rules:
        """The rule may be told before START or after it, and refused only when a move is due."""
        if (variant := _VARIANTS.get(self._info.get("rule", 0))) is None:
            raise BadCommand("the rule must be 0 (five or more), 1 (exactly five) or 4 (renju)")
        return dataclasses.replace(self._started(), variant=variant)

    def _started(self) -> Rules:
        if self._rules is None:
            raise BadCommand("START must come first")
        return self._rules


def thinking_seconds(info: Mapping[str, int], turns_to_go: int) -> float:
    """The time for one move, by the values that INFO has given."""
    milliseconds: float = info.get("timeout_turn", _DEFAULT_TURN_MS)
    match_limit = info.get("timeout_match")
    left = info.get("time_left", match_limit)
    if match_limit != 0 and left is not None:
        milliseconds = min(milliseconds, (left - turns_to_go * _RESERVE_MS) / _MOVES_TO_PLAN_FOR)
    # A manager counts overstepping as a loss, so keep a little back.
    return max(milliseconds - min(milliseconds / 10, 100) - 5, 5) / 1000


def _position(rules: Rules, marks: dict[Square, int]) -> Position:
    """The position with `marks`, which may be listed in any order, and us to move."""
    own = {square for square, owner in marks.items() if owner == OWN}
    us = len(marks) - 2 * len(own)  # X, or O if the opponent is a mark ahead.
    if us not in (0, 1):
        raise BadCommand("the opponent must have as many marks as I have, or one more")
    # As a set-up: replayed in another order, six in a row could pass through five, and a legal
    # mark could be a foul.
    players: dict[Square | str, int] = {at: us if at in own else 1 - us for at in marks}
    with contextlib.suppress(ImpossibleSetup):  # Both sides have won.
        position = Position.from_setup(rules, players, us)
        if position.outcome is None:
            return position
    raise BadCommand("the game is over")


def _swap2_marks(position: Position, budget: Budget, rng: random.Random) -> list[Square]:
    """The marks with which to answer SWAP2BOARD. None are added to take X."""
    to_place = FIRST_MARKS
    if position.marks:
        choices = tuple(Choice) if position.marks == FIRST_MARKS else (Choice.X, Choice.O)
        choice = _swap2_step(position, Duty(0, choices=choices), budget.share(0.4))
        if choice is Choice.X:
            return []
        if choice is Choice.O:
            return [classic.choose(position, MASTER, budget, rng)]
        to_place = ALL_MARKS - FIRST_MARKS
    squares = []
    for left in range(to_place, 0, -1):
        square = _swap2_step(position, Duty(0, to_place=left), budget.share(1 / left))
        assert isinstance(square, Square)
        squares.append(square)
        position = position.play(square)
    return squares


def _swap2_step(position: Position, duty: Duty, budget: Budget) -> Square | Choice:
    return swap2_step(position, duty, MAX_LEVEL, budget.remaining(), budget.expired)


def main() -> None:
    inbox = Inbox(sys.stdin.fileno())
    try:
        for reply in Conversation(inbox, inbox.ended).replies():
            inbox.note_reply()
            print(reply, flush=True)
    except (KeyboardInterrupt, BrokenPipeError):
        sys.stdout = io.StringIO()  # Or Python would try to flush the closed pipe again on exit.


if __name__ == "__main__":
    main()
