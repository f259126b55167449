"""The Swap2 opening.

The opener places X, O, X. The other player takes X, takes O, or asks for more: places O, X and lets
the opener take either. Then O moves.

`Game.swap2` holds the choices so far. The opener holds X until a choice says otherwise, which
changes `Game.seats` and never the position. Everything here is as of `Game.played`.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from tictac_desktop.engine.game import Game
from tictac_desktop.engine.rules import Rules

FIRST_MARKS = 3
ALL_MARKS = 5


class Choice(StrEnum):
    X = auto()
    O = auto()  # noqa: E741
    MORE = auto()


# For each series of choices: how many marks are on the board from its last until the next is due.
_SPANS: dict[tuple[str, ...], tuple[int, int | None]] = {
    (): (0, FIRST_MARKS),
    (Choice.X,): (FIRST_MARKS, None),
    (Choice.O,): (FIRST_MARKS, None),
    (Choice.MORE,): (FIRST_MARKS, ALL_MARKS),
    (Choice.MORE, Choice.X): (ALL_MARKS, None),
    (Choice.MORE, Choice.O): (ALL_MARKS, None),
}
SWAPS = ((Choice.X,), (Choice.MORE, Choice.O))  # After these the opener holds O.


@dataclass(frozen=True, slots=True)
class Duty:
    """What whoever holds `mark` must do: place `to_place` more marks, or make one of `choices`."""

    mark: int
    to_place: int = 0
    choices: tuple[Choice, ...] = ()


def suits(rules: Rules) -> bool:
    """Whether a game under `rules` may open with Swap2."""
    return rules.five_in_a_row


def seats_at_start(game: Game) -> tuple[int, ...]:
    """`Game.seats` as they were before any swap."""
    return game.seats[::-1] if game.swap2 in SWAPS else game.seats


def opening_moves(game: Game) -> int:
    """How many of the first moves were dealt, or placed before the sides were settled."""
    if game.swap2 is None:
        return game.dealt
    made, due = _SPANS[game.swap2]
    return due or made


def duty(game: Game) -> Duty | None:
    """None without Swap2, and once the sides are settled."""
    if game.swap2 is None or (due := _SPANS[game.swap2][1]) is None:
        return None
    placer = 1 if game.swap2 else 0  # Nobody has swapped yet, so the opener holds X.
    if (left := due - _marks(game)) > 0:
        return Duty(placer, to_place=left)
    return Duty(1 - placer, choices=(Choice.X, Choice.O) if game.swap2 else tuple(Choice))


def choose(game: Game, choice: Choice) -> None:
    """Raises ValueError unless `choice` is among those of `duty(game)`."""
    now = duty(game)
    if now is None or choice not in now.choices:
        raise ValueError(f"{choice!r} cannot be chosen now")
    _settle(game, (*(game.swap2 or ()), choice))


def just_chosen(game: Game) -> bool:
    """Whether the last thing done was a choice, which Undo takes back before any mark."""
    return bool(game.swap2 and _SPANS[game.swap2][0] >= _marks(game))


def take_back(game: Game) -> Choice:
    """Undo the last choice and return it. Raises ValueError if there is none."""
    if not game.swap2:
        raise ValueError("no choice has been made")
    last = Choice(game.swap2[-1])
    _settle(game, game.swap2[:-1])
    return last


def is_possible(game: Game, choices: tuple[str, ...]) -> bool:
    """Whether `choices` are exactly those that the marks of `game` allow to have been made."""
    if not suits(game.rules) or game.setup is not None or choices not in _SPANS:
        return False
    made, due = _SPANS[choices]
    return made <= _marks(game) and (due is None or _marks(game) <= due)


def _settle(game: Game, choices: tuple[str, ...]) -> None:
    seats = seats_at_start(game)
    game.swap2, game.seats = choices, seats[::-1] if choices in SWAPS else seats


def _marks(game: Game) -> int:
    return len(game.played.path())
