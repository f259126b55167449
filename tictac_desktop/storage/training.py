"""What one person has learned: lessons, puzzle stars, and mistakes to try again."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Self

from tictac_desktop.engine import Move, Position, Rules, Setup, parse_move
from tictac_desktop.storage import validators as check
from tictac_desktop.storage.codecs import read_rules, read_setup

MAX_STARS = 3
GUEST = ""  # In place of a saved person's id: all who learn without a name.
UNCLAIMED = "unclaimed"  # Likewise: whoever learned before there were saved people.
LADDER = "ladder "  # Among the stars, before the name of a preset and a level.

read_stars = check.number(0, MAX_STARS)


@dataclass(frozen=True)
class Mistake:
    """A position in which a player went wrong. Its stars are kept under its `id`."""

    id: str
    rules: Rules
    setup: Setup | None
    moves: tuple[Move, ...]
    answers: tuple[Move, ...]
    win_in: int = 1  # The marks in which the player wins, or the other would.
    defend: bool = False

    @property
    def position(self) -> Position:
        return Position.after(self.rules, self.moves, self.setup)


@dataclass(frozen=True)
class Training:
    """What is done of the `lessons`, and the `stars` of each puzzle and robot, by their ids.

    A step's id is "lesson/name". Released versions kept only "lesson", which counts for every
    step that it had, in whichever chapter that step is now.
    """

    lessons: tuple[str, ...] = ()
    stars: Mapping[str, int] = field(default_factory=dict)
    mistakes: tuple[Mistake, ...] = ()
    days: tuple[date, ...] = ()  # Those whose puzzle is solved.

    def __bool__(self) -> bool:
        return bool(self.lessons or self.stars or self.mistakes or self.days)

    @property
    def puzzle_stars(self) -> int:
        return sum(stars for key, stars in self.stars.items() if not key.startswith(LADDER))

    def has_done(self, step: str) -> bool:
        return step in self.lessons or lesson_of(step) in self.lessons

    def joined(self, other: Self) -> Self:
        """The best of both."""
        best = {puzzle: max(n, self.stars.get(puzzle, 0)) for puzzle, n in other.stars.items()}
        mistakes = {mistake.id: mistake for mistake in self.mistakes + other.mistakes}
        lessons = tuple(dict.fromkeys(self.lessons + other.lessons))
        days = tuple(sorted({*self.days, *other.days}))
        return type(self)(lessons, {**self.stars, **best}, tuple(mistakes.values()), days)


def read_day(value: object) -> date:
    """Raises ValueError."""
    return date.fromisoformat(check.text(value))


def lesson_of(step: str) -> str:
    return step.partition("/")[0]


def read_mistake(value: object) -> Mistake:
    """Raises ValueError."""
    found = check.json_object(value)
    rules = read_rules(found.get("rules"))
    setup = read_setup(found["setup"], rules) if found.get("setup") else None
    read_moves = check.list_of(lambda word: parse_move(check.text(word)))
    moves, answers = read_moves(found.get("moves")), read_moves(found.get("answers"))
    task = check.number(1, 99)(found.get("win_in", 1)), check.flag(found.get("defend", False))
    mistake = Mistake(check.identifier(found.get("id")), rules, setup, moves, answers, *task)
    if rules.players != 2 or not answers or any(map(mistake.position.refusal, answers)):
        raise ValueError(value)
    return mistake
