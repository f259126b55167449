"""The computer in Classic, where a threat must be answered at once."""

from collections.abc import Iterator, Sequence

from tictac_desktop.ai.core.reasons import Hint, Idea, Motif, Reason
from tictac_desktop.ai.kinds.in_a_row import (
    InARowAI,
    blocks,
    blows,
    distance,
    even_squares,
    proved_as,
    threats,
)
from tictac_desktop.engine import Move, Position, Rules, Square
from tictac_desktop.engine.bitboard import gaps
from tictac_desktop.engine.threats import finishing_squares, rivals, threats_made, winning_squares

_FAR = 3  # A mark this far from every other has left the fight.
# With five in a row, and then with renju's fouls too, X's first move is worth about this much of
# what it usually is.
_FIVE_LEAD, _RENJU_LEAD = 0.75, 0.2


class ClassicAI(InARowAI):
    search_for_two = "classic"
    foresees_distances = True

    def within_reach(self, position: Position) -> bool:
        return position.cells.count(0) <= 36 or position.rules.target < 5

    def estimates_mislead(self, position: Position) -> bool:
        return False

    def deal(self, rules: Rules, seed: int) -> Position:
        lead = _RENJU_LEAD if rules.has_fouls(0) else _FIVE_LEAD if rules.five_in_a_row else 1
        # With a target of three, any first mark but a corner's lets X fork at once.
        return Position.after(rules, even_squares(rules, seed, lead, corner=rules.target == 3))

    def saving_moves(self, position: Position) -> list[Move]:
        if winning_squares(position):
            return []
        following, *others = rivals(position)
        if danger := finishing_squares(position, following):
            return list(danger) if len(danger) == 1 and position.refusal(danger[0]) is None else []
        # The following player can be left one threat of the third to block, but not two.
        danger = finishing_squares(position, others[0]) if others else []
        return list(danger) if len(danger) == 2 else []

    def reasons(self, position: Position, move: Move, proved: Hint | None) -> Iterator[Hint]:
        assert isinstance(move, Square)
        made = threats(position, move)
        yield from blocks(position, move)
        yield from (threat for threat in made if threat.reason is Reason.DOUBLE_THREAT)
        yield from proved_as(Reason.FORCES_WIN, proved)
        yield from proved_as(Reason.HOLDS_OUT, proved)
        for rival in rivals(position):
            if len(threats_made(position, move, rival)) > 1:
                yield Hint(move, Reason.STOPS_DOUBLE_THREAT, rival)
        yield from made

    def winning_idea(self, position: Position, line: Sequence[Move], winner: int) -> Idea:
        struck = list(blows(position, line, winner))
        finishes = [len(finishing_squares(after, winner)) for _, after in struck]
        won = bool(struck) and (end := struck[-1][1].outcome) is not None and end.winner == winner
        if won and len(struck) == 1:
            motif = Motif.FINISH
        elif won and all(finishes[:-1]):
            # In renju one four is enough, if its block is forbidden.
            motif = Motif.FORK if len(struck) == 2 and max(finishes) > 1 else Motif.FOURS
        else:
            motif = Motif.THREATS
        return Idea(motif, winner, tuple(square for square, _ in struck[:1]))

    def plain_lapse(self, position: Position, played: Move, better: Move) -> Idea | None:
        assert isinstance(played, Square)
        rival, after = 1 - position.to_move, position.play(played)
        if _forks(position, rival):
            if left := _forks(after, rival):
                threatens = finishing_squares(after, position.to_move)
                return None if threatens else Idea(Motif.FORK, rival, left)
            if not _forks(position.play(better), rival):
                return Idea(Motif.WRONG_BLOCK, rival, _forks(position, rival))
        marked = [at for at in position.rules.squares() if position.mark_at(at) is not None]
        if marked and all(distance(played, square) >= _FAR for square in marked):
            return Idea(Motif.FAR_AWAY, position.to_move, (played,))
        return None


def _forks(position: Position, player: int) -> tuple[Square, ...]:
    """The squares on which `player` would make two finishing squares at once."""
    near = gaps(position, player, 2)
    return tuple(square for square in near if len(threats_made(position, square, player)) > 1)
