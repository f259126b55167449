"""The shapes that players of five in a row know by name, and the fork of any game of Classic."""

from collections.abc import Sequence

from tictac_desktop.ai.core.reasons import Idea, Lapse
from tictac_desktop.ai.kinds.classic_reasons import ClassicLapse
from tictac_desktop.ai.kinds.in_a_row import blows
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.bitboard import gaps
from tictac_desktop.engine.rules import DIRECTIONS
from tictac_desktop.engine.threats import finishing_squares, threats_made

Three = tuple[Square, ...]

_FIVE = 5


def forks(position: Position, player: int) -> tuple[Square, ...]:
    """The squares on which `player` would make two finishing squares at once."""
    near = gaps(position, player, 2)
    return tuple(square for square in near if len(threats_made(position, square, player)) > 1)


def threes_through(position: Position, square: Square, player: int) -> list[Three]:
    """The open threes that `player` has, or would have, with a mark on `square`.

    Three marks are open if one more makes a row of four with both ends free.
    """
    if position.rules.target != _FIVE:
        return []
    found = {}
    for across, up in DIRECTIONS:
        for first in range(-4, 0):
            steps = range(first, first + 6)
            six = [Square(square.column + i * across, square.row + i * up) for i in steps]
            if all(map(position.rules.on_board, six)):
                marks = [player if at == square else position.mark_at(at) for at in six]
                if marks[0] is marks[-1] is None and (marks.count(player), marks.count(None)) == (
                    3,
                    3,
                ):
                    found[across, up] = tuple(
                        at for at, mark in zip(six, marks, strict=True) if mark == player
                    )
    return list(found.values())


def open_three(position: Position, player: int) -> Three | None:
    """One that stands on the board, and can be made a four with two free ends."""
    for mark in (at for at in position.rules.squares() if position.mark_at(at) == player):
        for three in threes_through(position, mark, player):
            if any(in_line(three, fork) for fork in forks(position, player)):
                return three
    return None


def in_line(three: Three, square: Square) -> bool:
    first, last = three[0], three[-1]
    across, up = last.column - first.column, last.row - first.row
    return (square.column - first.column) * up == (square.row - first.row) * across


def fork_at(position: Position, square: Square, player: int) -> Idea:
    """For a square among `forks`."""
    three = open_three(position, player)
    if three and in_line(three, square):
        return Idea(ClassicLapse.OPEN_THREE, player, three, key=square)
    return Idea(Lapse.FORK, player, threats_made(position, square, player), key=square)


def attack(position: Position, line: Sequence[Move], player: int) -> Idea | None:
    """The shape that the first mark of `line` makes for `player`, who is to move."""
    struck = list(blows(position, line, player))
    if not struck or position.to_move != player or struck[0][1].outcome:
        return None
    key, end = struck[0][0], struck[-1][1].outcome
    fours, threes = threats_made(position, key, player), threes_through(position, key, player)
    if len(fours) > 1:
        return fork_at(position, key, player)
    # The marks of a four may hold an open three too, but one block stops both.
    threes = [three for three in threes if not any(in_line(three, gap) for gap in fours)]
    if fours and threes:
        four = _four(position, key, fours[0], player)
        return Idea(ClassicLapse.FOUR_THREE, player, tuple(sorted({*four, *threes[0]})), key=key)
    if end and end.winner == player and all(finishing_squares(p, player) for _, p in struck[:-1]):
        reason = (
            ClassicLapse.RUN_OF_FOURS if position.rules.target == _FIVE else Lapse.RUN_OF_THREATS
        )
        return Idea(reason, player, tuple(square for square, _ in struck), key=key)
    if threes:
        reason = ClassicLapse.DOUBLE_THREE if len(threes) > 1 else ClassicLapse.NEW_THREE
        return Idea(reason, player, tuple(sorted({at for each in threes for at in each})), key=key)
    return None


def _four(position: Position, key: Square, gap: Square, player: int) -> list[Square]:
    """The marks of the run that `key` and then `gap` complete."""
    run = next(run for run in position.play(key).runs_through(gap, player) if key in run)
    return [square for square in run if square != gap]
