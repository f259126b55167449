"""The count that shows a loss in Line choice coming: who has more safe lines left to give."""

from tictac_desktop.ai.core.reasons import Idea
from tictac_desktop.ai.kinds.line_choice_reasons import LineLapse
from tictac_desktop.engine import Line, Move, Position, Square
from tictac_desktop.engine.bitboard import gaps
from tictac_desktop.engine.threats import finishing_squares, safe_lines, threats_made

_FEW_LINES = 3  # With no more safe lines than this, their squares can be counted.
_DECIDED = 100  # More than any lead.


def lead(position: Position, player: int) -> int:
    """How many more safe lines `player` has than the one who gives lines to them."""
    if position.outcome is not None:
        winner = position.outcome.winner
        return 0 if winner is None else _DECIDED if winner == player else -_DECIDED
    return len(safe_lines(position, player)) - len(safe_lines(position, _giver(position, player)))


def settled(position: Position, move: Move) -> Position:
    """After `move` and, if it is a line, the mark in it that costs the giver most."""
    after, player = position.play(move), position.to_move
    if isinstance(move, Square):
        return after
    replies = map(after.play, after.legal_moves())
    return min(replies, key=lambda reply: (lead(reply, player), _room(reply, player)))


def lapse(position: Position, played: Move, better: Move) -> Idea | None:
    """What `played` does to the count that `better` does not."""
    player = position.to_move
    got, missed = settled(position, played), settled(position, better)
    if got.outcome or missed.outcome:
        return None
    stranded = not safe_lines(got, player) and safe_lines(missed, player)
    if stranded or lead(got, player) < lead(missed, player):
        tell = _given if isinstance(played, Line) else _placed
        return tell(position, got, missed)
    lines = safe_lines(got, player)
    if lead(got, player) > lead(missed, player):
        return None
    if 0 < len(lines) <= _FEW_LINES and _room(got, player) < _room(missed, player):
        counts = _room(got, player), _room(missed, player)
        reply = _mark(got) if isinstance(played, Line) else None
        return Idea(LineLapse.MISCOUNTED, player, _squares(got, lines), tuple(lines), counts, reply)
    if isinstance(played, Square) and lines:
        return _left_to_give(got, missed)
    return None


def _left_to_give(got: Position, missed: Position) -> Idea | None:
    """For two marks with the same count, of which only the better leaves a harmless line."""
    player = got.to_move
    if not (quiet := _quiet_lines(missed)) or _quiet_lines(got):
        return None
    return Idea(LineLapse.NO_QUIET_LINE, player, lines=quiet)


def _quiet_lines(position: Position) -> tuple[Line, ...]:
    """The safe lines in which the next player can neither threaten nor block."""
    player, rival = position.to_move, position.to_place
    loud = {*finishing_squares(position, player)}
    loud |= {at for at in gaps(position, rival, 2) if threats_made(position, at, rival)}
    return tuple(
        line for line in safe_lines(position, player) if not any(at in line for at in loud)
    )


def _placed(position: Position, got: Position, missed: Position) -> Idea | None:
    player, better = position.to_move, _mark(missed)
    victim = _giver(position, player)
    own, theirs = _counts(got, missed, player), _counts(got, missed, victim)
    if theirs[0] - theirs[1] > own[1] - own[0] and own[0]:
        made, lines = threats_made(position, better, player), _lost(got, missed, victim)
        if barred := tuple(line for line in lines if any(square in line for square in made)):
            reason = LineLapse.MISSED_DOUBLE_THREAT if len(made) > 1 else LineLapse.MISSED_THREAT
            if len(threats_made(position, _mark(got), player)) >= len(made):
                reason = LineLapse.MISSED_WIDER_THREAT
            return Idea(reason, player, made, barred, theirs)
    if own[0] >= own[1]:
        return None
    if freed := _lost(missed, position, player):
        rival = (player + 1) % position.rules.players
        return Idea(LineLapse.LEFT_LINES_BARRED, rival, (better,), freed, own)
    reason = LineLapse.SPENT_SAFE_LINE if own[0] else LineLapse.SPENT_LAST_SAFE_LINE
    return Idea(reason, player, (_mark(got),), _lost(position, got, player), own)


def _given(position: Position, got: Position, missed: Position) -> Idea | None:
    player, rival, reply = position.to_move, position.to_place, _mark(got)
    victim, own = _giver(position, player), _counts(got, missed, player)
    made, lost = threats_made(position, reply, rival), _lost(position, got, player)
    barred = tuple(line for line in lost if any(square in line for square in made))
    if barred and own[0] < own[1]:
        reason = LineLapse.GAVE_DOUBLE_THREAT if len(made) > 1 else LineLapse.GAVE_THREAT
        return Idea(reason, rival, made, barred, own, reply)
    theirs, freed = _counts(got, missed, victim), _lost(got, position, victim)
    if freed and theirs[0] > theirs[1] and reply in finishing_squares(position, player):
        return Idea(LineLapse.GAVE_BLOCK, rival, (reply,), freed, theirs, reply)
    if own[0] < own[1] and lost:
        reason = LineLapse.SPENT_SAFE_LINE if own[0] else LineLapse.SPENT_LAST_SAFE_LINE
        return Idea(reason, player, (reply,), lost, own, reply)
    return None


def _giver(position: Position, player: int) -> int:
    return (player - 1) % position.rules.players


def _mark(position: Position) -> Square:
    assert isinstance(position.last_move, Square)
    return position.last_move


def _counts(got: Position, missed: Position, giver: int) -> tuple[int, int]:
    return len(safe_lines(got, giver)), len(safe_lines(missed, giver))


def _lost(first: Position, second: Position, giver: int) -> tuple[Line, ...]:
    """The safe lines that `giver` has in `first`, and not in `second`."""
    kept = safe_lines(second, giver)
    return tuple(line for line in safe_lines(first, giver) if line not in kept)


def _squares(position: Position, lines: list[Line]) -> tuple[Square, ...]:
    return tuple(sorted({square for line in lines for square in position.empty_squares(line)}))


def _room(position: Position, giver: int) -> int:
    return len(_squares(position, safe_lines(position, giver)))
