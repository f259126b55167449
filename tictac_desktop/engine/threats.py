"""What can be read off a position without a search."""

from functools import lru_cache

from tictac_desktop.engine.moves import Line, Square
from tictac_desktop.engine.position import Position
from tictac_desktop.engine.rules import DIRECTIONS, Rules


def finishing_squares(position: Position, player: int) -> list[Square]:
    """The empty squares on which a mark of `player` would complete a run, gaps included."""
    return [square for square in position.empty_squares() if position.runs_through(square, player)]


def losing_lines(position: Position) -> list[Line]:
    """The lines that, if chosen now, let the next player win at once."""
    if not position.choosing:
        return []
    squares = finishing_squares(position, position.to_place)
    return [line for line in position.rules.lines() if any(square in line for square in squares)]


def anyone_can_win(position: Position) -> bool:
    """Whether some player still has both the room and the turns to complete a run."""
    rules, cells = position.rules, position.cells
    empty = len(cells) - position.marks
    for player in range(rules.players):
        wait = (player - position.to_place) % rules.players
        turns = len(range(wait, empty, rules.players))
        for window in _windows(rules):
            stretch = cells[window]
            gaps = stretch.count(0)
            if gaps <= turns and gaps + stretch.count(player + 1) == rules.target:
                return True
    return False


@lru_cache(maxsize=4)
def _windows(rules: Rules) -> list[slice]:
    """Every straight stretch of the target's length, as a slice of `Position.cells`."""
    windows = []
    for first in rules.squares():
        for across, up in DIRECTIONS:
            reach = rules.target - 1
            last = Square(first.column + reach * across, first.row + reach * up)
            if rules.on_board(last):
                low, high = sorted((rules.index(first), rules.index(last)))
                windows.append(slice(low, high + 1, (high - low) // reach))
    return windows
