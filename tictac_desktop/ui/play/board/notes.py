"""What is written on squares and headers: threats, values, lines, labels and verdicts."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from string import ascii_lowercase

from tictac_desktop.controller.activities.base import Activity, ActivityKind, Sketch
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.adviser import Adviser
from tictac_desktop.engine import Game, Line, Move, Position, Square
from tictac_desktop.engine.causes import Why
from tictac_desktop.engine.threats import (
    anyone_can_win,
    finishing_squares,
    losing_lines,
    safe_line_counts,
)
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording

MOST_STEPS = 16  # Of a line. More would bury the board.


@dataclass
class Note:
    threats: tuple[int, ...] = ()  # Who would finish on this square.
    warning: bool = False  # This line hands the next player a win, or this square was one.
    safe: bool = False  # This line could have been given instead.
    value: str = ""  # From the analysis, as are the next two.
    result: int | None = None  # Proven: 1 a win, 0 a draw, -1 a loss.
    promise: float = 0  # How near an estimate comes to the best, from 0 to 1.
    steps: tuple[tuple[int, int], ...] = ()  # The marks of a line that go here, and their numbers.
    label: str = ""  # The player's own.
    branch: str = ""  # The letter of a variation that starts here.
    forbidden: bool = False  # To X, in renju.
    pointed: bool = False  # A lesson names it.
    target: bool = False  # A lesson says to take it.
    right: bool | None = None  # A verdict from a lesson, puzzle or review.
    starred: bool = False  # A review praises it.
    spoken: tuple[str, ...] = ()  # All of it in sentences, for screen readers.


Notes = dict[Move, Note]


def coach_notes(activities: ActivityManager, why: Why | None) -> Notes:
    activity, game, (position, line) = activities.activity, activities.model.game, activities.shown
    notes: Notes = defaultdict(Note)
    sketch = None if activities.adviser.line else activity.sketch
    _line(notes, position, line, game, headers=sketch is None)
    if sketch:
        _sketch(notes, sketch, game)
    if position is not activities.model.position:  # What might have been played instead.
        return dict(notes)
    for square, foul in position.forbidden().items() if position.outcome is None else ():
        notes[square].forbidden = True
        notes[square].spoken += (wording.foul_sentence(foul, str(square)),)
    if not sketch and activities.threats.seen_by(activity, position.to_move):
        _threats(notes, position, game)
        if activity.kind is not ActivityKind.REVIEW:  # There “!” has one meaning, as in a replay.
            _lesser_threats(notes, position, game)
        _unsafe(notes, losing_lines(position))
    if why is not None:
        _reason(notes, why, position, game)
    if activities.adviser.values and activity.subject is position and not line:
        _values(notes, activities.adviser)
    _study(notes, activity)
    for move in activity.pointed:
        notes[move].pointed = True
    if activity.target is not None:
        notes[activity.target].target = True
    _verdicts(notes, activity.flagged)
    return dict(notes)


def _sketch(notes: Notes, sketch: Sketch, game: Game) -> None:
    """Every threat shows as in play, once the ghosts are placed. Rings are for the rest."""
    end = sketch.end
    if end.outcome is None:
        _threats(notes, end, game)
        _unsafe(notes, _barred(sketch))
    named: tuple[Move, ...] = (*sketch.squares, *sketch.lines)
    for move in named:
        notes[move].pointed = not (notes[move].threats or notes[move].warning)
    _verdicts(notes, sketch.flagged)
    if sketch.starred is not None:
        notes[sketch.starred].starred = True
        notes[sketch.starred].spoken += (translate("Notes", "A fine move."),)


def _barred(sketch: Sketch) -> list[Line]:
    """All the lines that the last ghost's owner bars, if it threatens, or else the next placer."""
    end = sketch.end
    if not safe_line_counts(end):
        return []
    squares = finishing_squares(end, end.to_place)
    if sketch.ghosts and end.previous:
        own = finishing_squares(end, end.previous.to_place)
        squares = own if set(own) & set(sketch.squares) else squares
    return [line for line in end.rules.lines() if any(square in line for square in squares)]


def _verdicts(notes: Notes, flagged: Mapping[Move, bool]) -> None:
    for move, right in flagged.items():
        notes[move].right = right
        notes[move].spoken += (
            translate("Notes", "The better move.") if right else translate("Notes", "A mistake."),
        )


def _threats(notes: Notes, position: Position, game: Game) -> None:
    if not anyone_can_win(position):
        return
    text = translate("Notes", "{player} would finish here.")
    for mark in range(position.rules.players):
        for square in finishing_squares(position, mark):
            notes[square].threats += (mark,)
            notes[square].spoken += (text.format(player=wording.name_of(game, mark)),)


def _lesser_threats(notes: Notes, position: Position, game: Game) -> None:
    board = ui_of(position.rules).board
    for mark in range(position.rules.players):
        for square, text in board.lesser_threats(position, mark).items():
            if mark not in notes[square].threats:
                notes[square].threats += (mark,)
                notes[square].spoken += (text.format(player=wording.name_of(game, mark)),)
    for square in board.unsafe_squares(position):
        notes[square].warning = True
        notes[square].spoken += (translate("Notes", "After this, the next player could win."),)


def _unsafe(notes: Notes, lines: list[Line]) -> None:
    for line in lines:
        notes[line].warning = True
        notes[line].spoken += (translate("Notes", "The next player could win in this line."),)


def _reason(notes: Notes, why: Why, position: Position, game: Game) -> None:
    if position.outcome is None or (winner := position.outcome.winner) is None:
        return
    player = wording.name_of(game, winner)
    for square in why.squares:
        if position.mark_at(square) is None:
            notes[square].threats = (winner,)
        elif position.mark_at(square) != winner:  # The one that was blocked.
            notes[square].warning = True
        text = translate("Notes", "A winning square for {player}.")
        notes[square].spoken += (text.format(player=player),)
    blamed = None if why.index is None else position.moves[why.index]
    if why.band and isinstance(blamed, Square) and blamed not in why.band:  # It led there.
        _verdicts(notes, {blamed: False})
    for move in why.instead:
        if isinstance(move, Line):
            notes[move].safe = True
            notes[move].spoken += (translate("Notes", "This line was safe to give."),)
    for line, square in why.barred:
        text = translate("Notes", "In this line {player} could win on {square}.")
        notes[line].warning = True
        notes[line].spoken += (
            text.format(player=player, square=wording.notation(square, game.rules)),
        )


def _values(notes: Notes, adviser: Adviser) -> None:
    from tictac_desktop.ui.play.values import value_label, value_text

    best = max(value.score for value in adviser.values.values())
    for move in adviser.values if adviser.all_values else (each.move for each in adviser.best):
        note, value = notes[move], adviser.values[move]
        note.value = value_label(value)
        note.result = int(value.score) if value.proved else None
        note.promise = round(max(0, 1 - (best - value.score) * 3), 1)
        note.spoken += (value_text(value),)


def _line(
    notes: Notes, position: Position, line: tuple[Move, ...], game: Game, headers: bool
) -> None:
    """With `headers`, a chosen row or column gets the number of the mark that has to go there."""
    number, text = 1, translate("Notes", "Step {number} of the line, for {player}.")
    for done, move in enumerate(line):
        if isinstance(move, Square) and move in line[:done]:
            break  # Where marks vanish, a line that comes back to a square cannot be read.
        if number <= MOST_STEPS and (headers or isinstance(move, Square)):
            notes[move].steps += ((position.to_place, number),)
            player = wording.name_of(game, position.to_place)
            notes[move].spoken += (text.format(number=number, player=player),)
        number, position = number + isinstance(move, Square), position.play(move)


def _study(notes: Notes, activity: Activity) -> None:
    cursor = activity.model.game.cursor
    for square, label in cursor.labels.items():
        notes[square].label = label
        notes[square].spoken += (translate("Notes", "Label {label}.").format(label=label),)
    if activity.exploring and len(cursor.children) > 1:
        for letter, child in zip(ascii_lowercase, cursor.children, strict=False):
            assert child.move is not None
            notes[child.move].branch = letter
            notes[child.move].spoken += (
                translate("Notes", "Branch {letter}.").format(letter=letter),
            )
