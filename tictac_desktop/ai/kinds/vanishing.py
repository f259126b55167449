"""The computer in Vanishing, where a game is won by aiming at a mark that is about to go."""

from collections.abc import Iterator, Sequence

from tictac_desktop.ai.core.reasons import AnyMotif, Deed, Hint, Idea, Lapse, Motif, Reason, Step
from tictac_desktop.ai.kinds.base import KindAI, saving_by_trial
from tictac_desktop.ai.kinds.in_a_row import blows, proved_as
from tictac_desktop.ai.kinds.vanishing_reasons import (
    VanishingDeed,
    VanishingLapse,
    VanishingMotif,
    VanishingReason,
)
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.kinds.vanishing import completing, marks_of, next_to_go
from tictac_desktop.engine.threats import finishing_squares, winning_squares


class VanishingAI(KindAI):
    search_for_two = "vanishing"
    motifs = tuple(VanishingMotif)

    def within_reach(self, position: Position) -> bool:
        return True

    def saving_moves(self, position: Position) -> list[Move]:
        """The block, and any move that draws by repetition."""
        return saving_by_trial(position)

    def reasons(self, position: Position, move: Move, proved: Hint | None) -> Iterator[Hint]:
        mover, rival, after = position.to_move, 1 - position.to_move, position.play(move)
        danger, made = finishing_squares(position, rival), tuple(finishing_squares(after, mover))
        if after.outcome is not None:
            yield Hint(move, VanishingReason.REPEATS)
        if move in danger:
            yield Hint(move, Reason.BLOCKS, rival)
        if wins := tuple(winning_squares(after)):
            yield Hint(move, VanishingReason.BLOCK_FADES, rival, wins)
        if aimed := _aimed_at(position, move):
            yield Hint(move, VanishingReason.AIMS, rival, aimed)
        for win in proved_as(Reason.FORCES_WIN, proved) if made else ():
            yield Hint(move, VanishingReason.FORCES_BLOCK, rival, made, win.moves)
        yield from proved_as(Reason.FORCES_WIN, proved)
        for owner, reason in (
            (mover, VanishingReason.FALSE_WIN),
            (rival, VanishingReason.FALSE_THREAT),
        ):
            if (gaps := _false_gaps(position, owner)) and move not in gaps:
                yield Hint(move, reason, rival, marks_of(position, owner)[:1])
        if not _open_to_aim(after):
            others = (_open_to_aim(position.play(other)) for other in position.legal_moves())
            yield from (Hint(move, VanishingReason.GUARDS, rival, at) for at in others if at)
        if made:
            yield Hint(move, Reason.THREATENS, squares=made)

    def theme(self, position: Position, line: Sequence[Move], winner: int) -> AnyMotif:
        struck = [after for _, after in blows(position, line, winner)]
        if not _is_forcing(struck, winner):
            return Motif.THREATS
        return {1: Motif.FINISH, 2: VanishingMotif.AIM}.get(len(struck), Motif.FOURS)

    def step(self, position: Position, move: Move) -> Step:
        step, after = super().step(position, move), position.play(move)
        if after.outcome is not None:
            return step
        player, wins = step.player, tuple(winning_squares(after))
        if next_to_go(position, player) in wins:
            return Step(move, player, VanishingDeed.LOSES_BLOCK, wins)
        if aimed := _aimed_at(position, move):
            return Step(move, player, VanishingDeed.AIMS, aimed)
        made = tuple(finishing_squares(after, player))
        if move in (danger := tuple(finishing_squares(position, 1 - player))):
            deed = VanishingDeed.BLOCKS_AND_THREATENS if made else Deed.BLOCKS
            return Step(move, player, deed, made or danger)
        return Step(move, player, Deed.THREATENS, made) if made else step

    def attack(self, position: Position, line: Sequence[Move], winner: int) -> Idea | None:
        struck = list(blows(position, line, winner))
        forcing = _is_forcing([after for _, after in struck], winner)
        if position.to_move != winner or len(struck) < 2 or not forcing:
            return None
        squares = tuple(square for square, _ in struck)
        if position.mark_at(squares[-1]) != 1 - winner:  # That mark is yet to be placed.
            return Idea(Lapse.RUN_OF_THREATS, winner, squares[:1], key=squares[0])
        reason = VanishingLapse.AIM if len(squares) == 2 else VanishingLapse.FORCED_AIM
        return Idea(reason, winner, squares[-1:], key=squares[0])

    def oversight(self, position: Position, played: Move) -> Idea | None:
        """A mark that was counted on, though it was fading."""
        mover, rival = position.to_move, 1 - position.to_move
        for owner, reason in (
            (mover, VanishingLapse.FALSE_WIN),
            (rival, VanishingLapse.FALSE_THREAT),
        ):
            if played in _false_gaps(position, owner):
                return Idea(reason, owner, marks_of(position, owner)[:1])
        return None

    def plain_lapse(self, position: Position, played: Move, better: Move) -> Idea | None:
        return None if self.oversight(position, better) else self.oversight(position, played)

    def impression(self, position: Position) -> float:
        """No mark lasts, so there is no lead but a win that is near enough to be seen."""
        return 0.0


def _false_gaps(position: Position, mark: int) -> list[Square]:
    """The empty squares on which `mark` would win if their oldest mark stayed."""
    if (oldest := next_to_go(position, mark)) is None:
        return []
    gaps = (completing(oldest, other) for other in marks_of(position, mark)[1:])
    return [square for square in gaps if square and position.mark_at(square) is None]


def _aimed_at(position: Position, move: Move) -> tuple[Square, ...]:
    """The rival's mark that `move` aims at, unless the rival can end the game first."""
    after = position.play(move)
    aimed = tuple(at for at in finishing_squares(after, position.to_move) if after.refusal(at))
    return aimed if aimed and not any(after.play(m).outcome for m in after.legal_moves()) else ()


def _open_to_aim(position: Position) -> tuple[Square, ...]:
    """The mark that the player to move can aim at."""
    return next(filter(None, (_aimed_at(position, move) for move in position.legal_moves())), ())


def _is_forcing(struck: list[Position], winner: int) -> bool:
    """Whether the last of the winner's marks won, and each before it threatened to."""
    end = struck[-1].outcome if struck else None
    won = end is not None and end.winner == winner
    return won and all(finishing_squares(each, winner) for each in struck[:-1])
