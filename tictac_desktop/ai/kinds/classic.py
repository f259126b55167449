"""The computer in Classic, where a threat must be answered at once."""

from collections.abc import Iterator, Sequence

from tictac_desktop.ai.core.reasons import Deed, Hint, Idea, Motif, Reason, Step
from tictac_desktop.ai.kinds import shapes
from tictac_desktop.ai.kinds.classic_reasons import ClassicDeed, ClassicLapse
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
        yield from proved_as(Reason.SETS_TRAP, proved)
        for rival in rivals(position):
            if len(threats_made(position, move, rival)) > 1:
                yield Hint(move, Reason.STOPS_DOUBLE_THREAT, rival)
        yield from made

    def theme(self, position: Position, line: Sequence[Move], winner: int) -> Motif:
        struck = list(blows(position, line, winner))
        finishes = [len(finishing_squares(after, winner)) for _, after in struck]
        won = bool(struck) and (end := struck[-1][1].outcome) is not None and end.winner == winner
        if won and len(struck) == 1:
            return Motif.FINISH
        if won and all(finishes[:-1]):
            # In renju one four is enough, if its block is forbidden.
            return Motif.FORK if len(struck) == 2 and max(finishes) > 1 else Motif.FOURS
        return Motif.THREATS

    def step(self, position: Position, move: Move) -> Step:
        assert isinstance(move, Square)
        step = super().step(position, move)
        threes = shapes.threes_through(position, move, step.player)
        if step.reason is Deed.PLACES and threes:
            marks = sorted({square for three in threes for square in three})
            return Step(move, step.player, ClassicDeed.MAKES_THREE, tuple(marks))
        return step

    def attack(self, position: Position, line: Sequence[Move], winner: int) -> Idea | None:
        return shapes.attack(position, line, winner)

    def plain_lapse(self, position: Position, played: Move, better: Move) -> Idea | None:
        assert isinstance(played, Square)
        assert isinstance(better, Square)
        player, rival = position.to_move, rivals(position)[0]
        after, instead = position.play(played), position.play(better)
        if any(finishing_squares(position, each) for each in rivals(position)):
            return None
        if position.rules.players == 2 and not finishing_squares(after, player):
            left, spared = shapes.forks(after, rival), shapes.forks(instead, rival)
            if left and (not spared or finishing_squares(instead, player)):
                return shapes.fork_at(after, left[0], rival)
            three = None if left or spared else shapes.open_three(position, rival)
            if three and shapes.in_line(three, played) and shapes.in_line(three, better):
                return Idea(ClassicLapse.WRONG_END, rival, three)
        if len(threats_made(position, better, player)) > 1 >= len(finishing_squares(after, player)):
            return shapes.fork_at(position, better, player)
        far = self.far_moves(position)
        if played in far and better not in far:
            return Idea(ClassicLapse.FAR_AWAY, player, (played,))
        return None

    def slight_lapse(self, position: Position, played: Move, better: Move) -> Idea | None:
        """The better square makes an open three: for the player, or else for the rival."""
        after = position.play(played)
        if self.step(position, played).reason is Deed.PLACES:
            for board in position, after:
                legal = not board.refusal(better)
                if legal and (shape := shapes.attack(board, [better], board.to_move)):
                    return shape
        return super().slight_lapse(position, played, better)

    def far_moves(self, position: Position) -> set[Move]:
        marked = [at for at in position.rules.squares() if position.mark_at(at) is not None]
        empty = position.empty_squares() if marked else ()
        return {at for at in empty if all(distance(at, mark) >= _FAR for mark in marked)}
