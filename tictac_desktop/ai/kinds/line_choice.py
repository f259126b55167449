"""The computer in Line choice, where a threat only bars lines that its victim might give."""

import math
from collections.abc import Iterator, Sequence

from tictac_desktop.ai.core.reasons import AnyMotif, Hint, Idea, Motif, Reason, Step
from tictac_desktop.ai.kinds import line_choice_count as count
from tictac_desktop.ai.kinds.in_a_row import (
    InARowAI,
    blocks,
    blows,
    even_squares,
    proved_as,
    threats,
)
from tictac_desktop.ai.kinds.line_choice_reasons import LineDeed, LineLapse, LineMotif, LineReason
from tictac_desktop.engine import Axis, Line, Move, Position, Rules, Square
from tictac_desktop.engine.threats import finishing_squares, rivals, safe_lines, winning_squares

# Fitted to games between levels 2 to 4: how fast a lead tells, and what placing next is worth.
_STEEPNESS, _NEXT_MARK = 3.3, 0.04


class LineChoiceAI(InARowAI):
    search_for_two = "line_choice"
    motifs = tuple(LineMotif)

    def within_reach(self, position: Position) -> bool:
        return position.cells.count(0) <= 25

    def deal(self, rules: Rules, seed: int) -> Position:
        """X is given the middle row or column, whichever has more room."""
        first, *others = even_squares(rules, seed)
        position = Position(rules).play(first)
        for square in others:
            position = position.play(Line(Axis.ROW, square.row)).play(square)
        middle = Line(Axis.ROW, rules.rows // 2), Line(Axis.COLUMN, rules.columns // 2)
        return position.play(max(middle, key=lambda line: len(position.empty_squares(line))))

    def likeliest_first(self, position: Position) -> list[Move]:
        if not position.choosing:
            return super().likeliest_first(position)
        safe = safe_lines(position, position.to_move)
        return sorted(position.legal_moves(), key=lambda line: line not in safe)

    def saving_moves(self, position: Position) -> list[Move]:
        """The safe lines, or the marks that leave one to give."""
        if not finishing_squares(position, rivals(position)[0]) or winning_squares(position):
            return []
        if position.choosing:
            return list(safe_lines(position, position.to_move))
        after = {move: position.play(move) for move in position.legal_moves()}
        saving = [
            move
            for move in after
            if after[move].outcome or safe_lines(after[move], after[move].to_move)
        ]
        return saving if len(saving) < len(after) else []

    def reasons(self, position: Position, move: Move, proved: Hint | None) -> Iterator[Hint]:
        following = rivals(position)[0]
        safe = safe_lines(position, position.to_move)
        if isinstance(move, Line) and not safe:
            yield Hint(move, LineReason.NO_SAFE_LINE, following)
        if safe == [move]:
            yield Hint(move, LineReason.ONLY_SAFE_LINE, following)
        if leaves_no_safe_line(position, move):
            yield Hint(move, LineReason.LEAVES_NO_SAFE_LINE, following)
        yield from proved_as(Reason.FORCES_WIN, proved)
        if isinstance(move, Square):
            yield from blocks(position, move)
            yield from proved_as(Reason.SETS_TRAP, proved)
            yield from threats(position, move)
        elif move in safe and len(safe) < len(position.legal_moves()):
            yield Hint(move, LineReason.SAFE_LINE, following)

    def theme(self, position: Position, line: Sequence[Move], winner: int) -> AnyMotif:
        end = next((after.outcome for _, after in blows(position, line, winner)), None)
        return Motif.FINISH if end and end.winner == winner else LineMotif.NO_SAFE_LINE

    def step(self, position: Position, move: Move) -> Step:
        if isinstance(move, Square):
            return super().step(position, move)
        player, safe = position.to_move, safe_lines(position, position.to_move)
        if move in safe:
            deed = LineDeed.GIVES_SAFE_LINE if len(safe) > 1 else LineDeed.GIVES_ONLY_SAFE_LINE
        else:
            deed = LineDeed.GIVES_WINNING_LINE if safe else LineDeed.HAS_NO_SAFE_LINE
        return Step(move, player, deed, tuple(winning_squares(position.play(move))))

    def attack(self, position: Position, line: Sequence[Move], winner: int) -> Idea | None:
        key = line[0] if line and position.to_move == winner else None
        if isinstance(key, Square) and leaves_no_safe_line(position, key):
            squares = finishing_squares(position.play(key), winner)
            return Idea(LineLapse.NO_SAFE_LINE, winner, tuple(squares), key=key)
        return None

    def oversight(self, position: Position, played: Move) -> Idea | None:
        if not isinstance(played, Line):
            return None
        wins = tuple(winning_squares(position.play(played)))
        return Idea(LineLapse.GAVE_WINNING_LINE, position.to_place, wins, key=wins[0])

    def plain_lapse(self, position: Position, played: Move, better: Move) -> Idea | None:
        return count.lapse(position, played, better)

    def lead(self, position: Position, player: int) -> int:
        return count.lead(position, player)

    def lead_after(self, position: Position, move: Move) -> int:
        return count.lead(count.settled(position, move), position.to_move)

    def impression(self, position: Position) -> float:
        # As a share, since one safe line matters more the fewer are left.
        x, o = len(safe_lines(position, 0)), len(safe_lines(position, 1))
        next_mark = -_NEXT_MARK if position.to_place else _NEXT_MARK
        return math.tanh(_STEEPNESS * ((x - o) / (x + o + 2) + next_mark))


def leaves_no_safe_line(position: Position, move: Move) -> bool:
    """Whether the opponent, wherever they place next, must then give a line that loses.

    After a placement this takes the right line too. It is never so with three players, where
    the line would be given to somebody else.
    """
    if position.rules.players != 2:
        return False
    after = position.play(move)
    if after.choosing:
        return any(leaves_no_safe_line(after, line) for line in safe_lines(after, after.to_move))
    replies = (after.play(square) for square in after.legal_moves())
    return after.outcome is None and all(
        r.choosing and not safe_lines(r, r.to_move) for r in replies
    )
