"""The computer in Drop four, where a threat may have to wait for its column to fill."""

import math
from collections.abc import Iterator, Sequence

from tictac_desktop.ai.core.reasons import AnyMotif, Deed, Hint, Idea, Lapse, Motif, Step
from tictac_desktop.ai.kinds import drop_four_lapses as lapses
from tictac_desktop.ai.kinds.drop_four_hints import hints
from tictac_desktop.ai.kinds.drop_four_reasons import DropDeed, DropLapse, DropMotif
from tictac_desktop.ai.kinds.drop_four_threats import (
    is_stack,
    later,
    next_up,
    ready,
    safe_moves,
    trap,
    urgent,
)
from tictac_desktop.ai.kinds.in_a_row import InARowAI, blows, open_runs
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.kinds.drop_four import above, landings
from tictac_desktop.engine.threats import finishing_squares, runs_by_square, winning_squares

_WITHIN_REACH = 6  # Marks on the board, from which the solver seldom needs a second.
# The look of a board counts each threat, more on its owner's rows, and each run through a mark.
_THREAT, _OWN_ROW, _RUN = 0.2, 0.25, 0.01


class DropFourAI(InARowAI):
    search_for_two = "drop_four"
    motifs = tuple(DropMotif)

    def within_reach(self, position: Position) -> bool:
        return position.marks >= _WITHIN_REACH

    def estimates_mislead(self, position: Position) -> bool:
        """Most wins come only as the board fills, which no estimate sees."""
        return True

    def likeliest_first(self, position: Position) -> list[Move]:
        mover = position.to_move
        sound = winning_squares(position) or safe_moves(position, mover)

        def rank(at: Square) -> tuple[bool, int]:
            return at not in sound, -sum(1 + len(run) for run in open_runs(position, at, mover))

        return [*sorted(landings(position), key=rank)]

    def saving_moves(self, position: Position) -> list[Move]:
        """The block, or the columns that are safe if some are not."""
        safe = [] if winning_squares(position) else safe_moves(position, position.to_move)
        return [*safe] if len(safe) < len(landings(position)) else []

    def reasons(self, position: Position, move: Move, proved: Hint | None) -> Iterator[Hint]:
        assert isinstance(move, Square)
        return hints(position, move, proved)

    def theme(self, position: Position, line: Sequence[Move], winner: int) -> AnyMotif:
        struck = list(blows(position, line, winner))
        if not struck or (end := struck[-1][1].outcome) is None or end.winner != winner:
            return Motif.THREATS
        forcing = [urgent(after, winner) for _, after in struck[:-1]]
        if not forcing:
            return Motif.FINISH
        if not forcing[-1]:
            return DropMotif.NO_SAFE_COLUMN
        if len(forcing) == 1:
            return Motif.FORK if len(forcing[0]) > 1 else DropMotif.STACK
        return Motif.FOURS if all(forcing) else Motif.THREATS

    def step(self, position: Position, move: Move) -> Step:
        assert isinstance(move, Square)
        player = position.to_move
        if end := position.play(move).outcome:
            return Step(move, player, Deed.WINS if end.runs else Deed.PLACES, *end.runs[:1])
        if squares := trap(position, move, player):
            return Step(move, player, DropDeed.STACKS if is_stack(squares) else Deed.FORKS, squares)
        if move in (blocks := urgent(position, 1 - player)):
            return Step(move, player, Deed.BLOCKS, (move,))
        if not (blocks or safe_moves(position, player) or winning_squares(position)):
            return Step(move, player, DropDeed.MUST_DROP_UNDER, (above(move),))
        if squares := ready(position, move, player):
            return Step(move, player, Deed.THREATENS, squares)
        squares = later(position, move, player)
        return Step(move, player, DropDeed.LAYS_THREAT if squares else Deed.PLACES, squares)

    def attack(self, position: Position, line: Sequence[Move], winner: int) -> Idea | None:
        return lapses.attack(position, line, winner)

    def oversight(self, position: Position, played: Move) -> Idea | None:
        assert isinstance(played, Square)
        rival = 1 - position.to_move
        if squares := urgent(position, rival):
            return Idea(Lapse.MISSED_BLOCK, rival, squares)
        if (key := above(played)) in next_up(position, rival):
            return Idea(DropLapse.DROPPED_UNDER, rival, (key,), key=key)
        return None

    def plain_lapse(self, position: Position, played: Move, better: Move) -> Idea | None:
        assert isinstance(played, Square)
        assert isinstance(better, Square)
        return next(lapses.plain(position, played, better), None)

    def slight_lapse(self, position: Position, played: Move, better: Move) -> Idea | None:
        assert isinstance(played, Square)
        assert isinstance(better, Square)
        found = next(lapses.slight(position, played, better), None)
        return found or super().slight_lapse(position, played, better)

    def impression(self, position: Position) -> float:
        """The solver's result would not do: X wins from the start, but 41 marks later."""
        return math.tanh(_looks(position, 0) - _looks(position, 1))


def _looks(position: Position, mark: int) -> float:
    threats = finishing_squares(position, mark)
    runs = zip(runs_by_square(position.rules), position.cells, strict=True)
    room = sum(count for count, cell in runs if cell == mark + 1)
    return _RUN * room + sum(_THREAT + _OWN_ROW * (at.row % 2 == mark) for at in threats)
