"""A moment of a review as a few pictures: the reason, what the move allowed, and a better one."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from tictac_desktop.ai.coach.results import MOST_GHOSTS, Deed, Fault, Finding, Praise, Step
from tictac_desktop.controller.activities.base import Sketch
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.threats import finishing_squares


class Part(Enum):
    REASON = auto()
    ALLOWED = auto()
    BETTER = auto()


class Frame(NamedTuple):
    """`steps` are new in this frame: a mark, after the line that was given for it, if any."""

    part: Part
    sketch: Sketch
    steps: tuple[Step, ...] = ()


class Replay:
    """The frames of the remark on the board, and the `number` of the one on show."""

    def __init__(self) -> None:
        self._remark: Finding | Praise | None = None
        self._frames: list[Frame] = []
        self.number = 0

    @property
    def frame(self) -> Frame | None:
        return self._frames[self.number] if self._frames else None

    @property
    def goes_on(self) -> bool:
        return self.number + 1 < len(self._frames)

    def follow(self, remark: Finding | Praise | None, before: Position | None) -> None:
        if remark is not self._remark:
            self._remark, self.number = remark, 0
            self._frames = frames_of(remark, before) if remark and before else []

    def turn(self, by: int) -> bool:
        """False at either end."""
        if possible := 0 <= self.number + by < len(self._frames):
            self.number += by
        return possible


def frames_of(remark: Finding | Praise, before: Position) -> list[Frame]:
    """`before` is the position in which the move was made."""
    after = before.play(remark.played)
    if isinstance(remark, Praise):
        made = _made(before, remark.played)
        return [Frame(Part.REASON, Sketch(after, starred=remark.played, squares=made))]
    flagged = {remark.better: True, remark.played: False}
    reason = _reason(remark, before, Sketch(after, flagged=flagged))
    punishment, reward = remark.steps[1:], remark.better_steps
    if not remark.punished:
        punishment = _to_the_point(punishment, lambda step: step.player != remark.player)
        if reason.ghosts and reason.lines and punishment and punishment[-1].reason is not Deed.WINS:
            punishment = ()  # The reason's own picture has shown the harm, to the count.
    if not remark.rewarded:
        reward = _to_the_point(reward, lambda step: step.player == remark.player)
        if remark.kind is Fault.GAVE_WINNING_LINE:
            reward = ()  # That the line is safe is the whole lesson.
    instead = Sketch(before.play(remark.better), flagged={remark.better: True})
    first = remark.better_steps[:1]
    return [
        Frame(Part.REASON, reason),
        *_replay(Part.ALLOWED, Sketch(after, flagged=flagged), punishment),
        Frame(Part.BETTER, _showing(instead, first), first),
        *_replay(Part.BETTER, instead, reward[1:]),
    ]


def _to_the_point(steps: tuple[Step, ...], tells: Callable[[Step], bool]) -> tuple[Step, ...]:
    """Up to the last that `tells` something. Empty if none does."""
    points = [end for end, step in enumerate(steps, 1) if tells(step) and not step.reason.dull]
    return steps[: max(points, default=0)]


def _made(position: Position, move: Move) -> tuple[Square, ...]:
    mover = position.to_move
    had, has = (finishing_squares(each, mover) for each in (position, position.play(move)))
    return tuple(square for square in has if square not in had)


def _reason(finding: Finding, before: Position, sketch: Sketch) -> Sketch:
    """The rival's reply is a ghost, unless it ends the game or stands on the better move."""
    if (idea := finding.overlooked) is None:
        return sketch
    key = idea.key
    if key in (None, finding.better) and idea.player == finding.player:
        instead = Sketch(before, (finding.better,), sketch.flagged, None, idea.squares, idea.lines)
        if set(idea.squares) & set(_made(before, finding.better)):
            return instead  # Threats that were missed are there only with the mark that makes them.
    replies = key != finding.better and any(
        step.move == key and step.reason is not Deed.WINS for step in finding.steps[1:2]
    )
    ghosts = (key,) if key and replies else ()
    return sketch._replace(ghosts=ghosts, squares=idea.squares, lines=idea.lines)


def _replay(part: Part, sketch: Sketch, steps: tuple[Step, ...]) -> Iterator[Frame]:
    """A mark that does nothing yet shares the frame of the next.

    When ghosts would be too many, those that have been seen become marks.
    """
    new: tuple[Step, ...] = ()
    for number, step in enumerate(steps, 1):
        new += (step,)
        moves = tuple(each.move for each in new)
        telling = step.reason is not Deed.PLACES or _marks(moves) > 1
        if (isinstance(step.move, Square) and telling) or number == len(steps):
            if _marks(sketch.ghosts + moves) > MOST_GHOSTS:
                sketch = sketch._replace(position=sketch.end, ghosts=())
            sketch = sketch._replace(ghosts=sketch.ghosts + moves)
            yield Frame(part, _showing(sketch, new), new)
            new = ()


def _marks(moves: tuple[Move, ...]) -> int:
    return sum(isinstance(move, Square) for move in moves)


def _showing(sketch: Sketch, steps: tuple[Step, ...]) -> Sketch:
    """With the squares of the last of `steps`."""
    squares = (square for step in steps[-1:] for square in step.squares if square != step.move)
    return sketch._replace(squares=tuple(squares))
