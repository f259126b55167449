"""The computer in Ultimate, where a move counts both for what it wins and for where it sends."""

from collections.abc import Iterator, Sequence

from tictac_desktop.ai.core.reasons import AnyMotif, Deed, Hint, Idea, Motif, Reason, Step
from tictac_desktop.ai.kinds.base import KindAI, saving_by_trial
from tictac_desktop.ai.kinds.ultimate_effects import (
    Effect,
    corners,
    counts_for,
    effect_of,
    makes_a_pair,
)
from tictac_desktop.ai.kinds.ultimate_reasons import UltimateDeed, UltimateLapse, UltimateReason
from tictac_desktop.engine import Move, Position, Square
from tictac_desktop.engine.kinds.ultimate import room, sends_to, small_board_of
from tictac_desktop.engine.threats import finishing_squares, winning_squares

_WITHIN_REACH = 30  # Squares left to play on.
_VISIBLE_WIN = 3  # Marks. A hint for a longer win says what its first move does.


class UltimateAI(KindAI):
    search_for_two = "ultimate"

    def within_reach(self, position: Position) -> bool:
        return room(position) <= _WITHIN_REACH

    def estimates_mislead(self, position: Position) -> bool:
        return False

    def likeliest_first(self, position: Position) -> list[Move]:
        def drawbacks(move: Move) -> tuple[bool, int, bool]:
            effect = effect_of(position, move)
            return bool(effect.fatal), bool(effect.gifts) - effect.takes, effect.frees

        return sorted(position.legal_moves(), key=drawbacks)

    def saving_moves(self, position: Position) -> list[Move]:
        """Those that block the rival's winning square, or send them elsewhere."""
        return saving_by_trial(position)

    def reasons(self, position: Position, move: Move, proved: Hint | None) -> Iterator[Hint]:
        mover, rival, own = position.to_move, 1 - position.to_move, effect_of(position, move)
        others = [effect_of(position, other) for other in position.legal_moves() if other != move]
        if corners(position, move):
            yield Hint(move, UltimateReason.CORNERS, rival)
        if (
            proved
            and proved.reason is Reason.FORCES_WIN
            and 0 < (proved.moves or 0) <= _VISIBLE_WIN
        ):
            yield proved
        if not own.fatal:
            if move in finishing_squares(position, rival):
                yield Hint(move, Reason.BLOCKS, rival)
            yield from (
                Hint(move, UltimateReason.KEEPS_AWAY, rival, e.fatal[:1]) for e in others if e.fatal
            )
        if own.takes and counts_for(position, own.square, mover):
            yield Hint(move, UltimateReason.TAKES_BOARD)
        quiet, baits = not (own.gifts or own.frees), [each for each in others if each.takes]
        if quiet and not own.takes and baits and all(each.gifts or each.frees for each in baits):
            yield Hint(move, UltimateReason.DECLINES_BOARD, rival, (baits[0].square,))
        if own.saves:
            yield Hint(move, UltimateReason.SAVES_BOARD, rival)
        if pair := makes_a_pair(position, move):
            yield Hint(move, UltimateReason.MAKES_PAIR, squares=pair)
        if quiet:
            for each in others:
                if each.gifts and not each.frees:
                    yield Hint(move, UltimateReason.SENDS_SAFELY, rival, each.gifts[:1])
            if any(each.frees for each in others):
                yield Hint(move, UltimateReason.GIVES_NO_CHOICE, rival)
            if proved is None and own.boards == (sends_to(own.square),):
                yield Hint(move, UltimateReason.SENDS_THERE, rival)

    def theme(self, position: Position, line: Sequence[Move], winner: int) -> AnyMotif:
        at_once = position.to_move == winner and winning_squares(position)
        return Motif.FINISH if at_once else Motif.THREATS

    def step(self, position: Position, move: Move) -> Step:
        effect, player, end = (
            effect_of(position, move),
            position.to_move,
            position.play(move).outcome,
        )
        if end and end.winner == player:
            return Step(move, player, Deed.WINS, next(run for run in end.runs if move in run))
        for done, deed in (
            (effect.takes, UltimateDeed.TAKES_BOARD),
            (effect.frees, UltimateDeed.FREES),
            (effect.saves, UltimateDeed.SAVES_BOARD),
            (effect.boards == (sends_to(effect.square),), UltimateDeed.SENDS),
        ):
            if done:
                return Step(move, player, deed)
        return Step(move, player, Deed.PLACES)

    def attack(self, position: Position, line: Sequence[Move], winner: int) -> Idea | None:
        key = line[0] if line and position.to_move == winner else None
        if isinstance(key, Square) and corners(position, key):
            squares = finishing_squares(position.play(key), winner)
            return Idea(UltimateLapse.CORNERED, winner, tuple(squares), key=key)
        return None

    def oversight(self, position: Position, played: Move) -> Idea | None:
        effect = effect_of(position, played)
        lapse = UltimateLapse.FREED_TO_WIN if effect.frees else UltimateLapse.SENT_TO_WIN
        return _idea(lapse, 1 - position.to_move, effect.fatal) if effect.fatal else None

    def plain_lapse(self, position: Position, played: Move, better: Move) -> Idea | None:
        mover, rival = position.to_move, 1 - position.to_move
        bad, good = effect_of(position, played), effect_of(position, better)
        if good.fatal:
            return None
        if bad.fatal:
            return self.oversight(position, played)
        if good.takes and not bad.takes and counts_for(position, good.square, mover):
            return _idea(UltimateLapse.MISSED_BOARD, mover, (good.square,))
        useless = bad.takes and not any(counts_for(position, bad.square, mark) for mark in (0, 1))
        if useless and not good.takes:
            return Idea(UltimateLapse.USELESS_BOARD, mover)
        # Only what the better move keeps the rival from.
        needed, gifts = (_beyond(good, squares) for squares in (bad.needed, bad.gifts))
        if bad.takes and not good.takes and gifts:
            return _idea(UltimateLapse.COSTLY_BOARD, rival, needed or gifts)
        if needed and not good.needed:
            return _idea(UltimateLapse.NEEDED_BOARD, rival, needed)
        if bad.frees and not good.frees:
            return _idea(UltimateLapse.FREE_CHOICE, rival, gifts)
        if gifts and not good.gifts and not bad.frees:
            return _idea(UltimateLapse.GAVE_BOARD, rival, gifts)
        return None

    def slight_lapse(self, position: Position, played: Move, better: Move) -> Idea | None:
        mover, bad, good = (
            position.to_move,
            effect_of(position, played),
            effect_of(position, better),
        )
        if _beyond(good, bad.exposed) and not good.exposed and not bad.frees:
            return _idea(UltimateLapse.SENT_TO_BLOCK, 1 - mover, bad.exposed)
        if bad.takes:
            return None
        if good.saves and not bad.saves:
            return _idea(UltimateLapse.LEFT_BOARD, mover, (good.square,))
        if (pair := makes_a_pair(position, better)) and not makes_a_pair(position, played):
            return Idea(UltimateLapse.MISSED_PAIR, mover, pair, key=good.square)
        return None


def _beyond(effect: Effect, squares: tuple[Square, ...]) -> tuple[Square, ...]:
    """Those of `squares` that lie outside the boards in which the rival may then play."""
    return tuple(square for square in squares if small_board_of(square) not in effect.boards)


def _idea(lapse: UltimateLapse, player: int, squares: tuple[Square, ...]) -> Idea:
    """The first of `squares` shows it."""
    return Idea(lapse, player, squares[:1], key=squares[0] if squares else None)
