"""The computer for a kind that brings only its rules. A kind overrides what it can do better."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, cast

from tictac_desktop.ai.core.proofs import Proof, Solution
from tictac_desktop.ai.core.reasons import AnyMotif, Deed, Hint, Idea, Motif, Reason, Step
from tictac_desktop.ai.core.searching import Search, SearchForThree, SearchForTwo
from tictac_desktop.ai.loading import load
from tictac_desktop.engine import Move, Position, Rules
from tictac_desktop.engine.rules import kind_of
from tictac_desktop.engine.threats import finishing_squares, winning_squares

_WITHIN_REACH = 10  # Marks to go, of the general search.


class KindAI:
    """All that it says follows from playing moves, so it is true under any rules."""

    # The packages under `searches/`, each loaded when it is first needed.
    search_for_two: ClassVar[str] = "general"
    search_for_three: ClassVar[str] = "general"
    # Whether the length of a loss that the search only foresees can be held against a move.
    foresees_distances: ClassVar[bool] = False
    motifs: ClassVar[tuple[AnyMotif, ...]] = ()  # Its own, which puzzles are stored with by name.

    def search(self, rules: Rules) -> Search:
        return self.for_two() if rules.players == 2 else self.for_three()

    def for_two(self) -> SearchForTwo:
        return cast(SearchForTwo, load(f"searches.{self.search_for_two}"))

    def for_three(self) -> SearchForThree:
        return cast(SearchForThree, load(f"searches.{self.search_for_three}"))

    def solution(self, rules: Rules, proof: Proof) -> Solution:
        """What `solve` may claim of `proof`. A draw need not fill the board."""
        return Solution(None, None) if proof.winner is None else proof.solution

    def within_reach(self, position: Position) -> bool:
        """Whether the solver is likely to settle `position` even with no quick win in it."""
        return (
            kind_of(position.rules).most_placed(position.rules) - position.placed <= _WITHIN_REACH
        )

    def estimates_mislead(self, position: Position) -> bool:
        """Whether best play can look so bad here that only a proof may blame a move."""
        return self.within_reach(position)

    def deal(self, rules: Rules, seed: int) -> Position:
        """An even start for rules that have none in the table of deals."""
        raise ValueError(f"{kind_of(rules).name} has no even start")

    def likeliest_first(self, position: Position) -> list[Move]:
        """Every legal move, in the order in which a search should try them."""
        return position.legal_moves()

    def saving_moves(self, position: Position) -> list[Move]:
        """The blocks that stop a rival from winning with their next mark, if others do not.

        The list is empty if there is no danger, no remedy, or a win at once for the player to
        move. Where a kind knows no blocks, the same faults are found by proof.
        """
        return []

    def reasons(self, position: Position, move: Move, proved: Hint | None) -> Iterator[Hint]:
        """What is true of the best move, the most instructive first. `proved` is the solver's."""
        others = [position.play(other) for other in position.legal_moves() if other != move]
        if others and all(move in winning_squares(after) for after in others):
            yield Hint(move, Reason.BLOCKS, others[0].to_move)

    def theme(self, position: Position, line: Sequence[Move], winner: int) -> AnyMotif:
        """How `winner` wins in `line`, which may stop short."""
        return Motif.THREATS

    def step(self, position: Position, move: Move) -> Step:
        """The most telling thing that `move` does."""
        end, player = position.play(move).outcome, position.to_move
        if end and end.winner == player:
            return Step(move, player, Deed.WINS, end.runs[0] if end.runs else ())
        return Step(move, player, Deed.PLACES)

    def attack(self, position: Position, line: Sequence[Move], winner: int) -> Idea | None:
        """The shape with which `winner` begins the win in `line`, if it has a name."""
        return None

    def oversight(self, position: Position, played: Move) -> Idea | None:
        """What `played`, which is none of the `saving_moves`, overlooks, if no plain block."""
        return None

    def plain_lapse(self, position: Position, played: Move, better: Move) -> Idea | None:
        """What is seen to be wrong with `played` and not with `better`, with no line to follow."""
        return None

    def slight_lapse(self, position: Position, played: Move, better: Move) -> Idea | None:
        """As `plain_lapse`, for what is worth telling only if nothing sharper is true."""
        return None

    def lead(self, position: Position, player: int) -> int:
        """How far `player` is ahead in a count that people can keep. 0 if the kind has none."""
        return 0

    def lead_after(self, position: Position, move: Move) -> int:
        """The `lead` that `move` makes sure of for its player, as far as the next mark."""
        return 0

    def impression(self, position: Position) -> float | None:
        """X's prospects by the look of the board, from -1 to 1, to players who see no end."""
        return None

    def far_moves(self, position: Position) -> set[Move]:
        """The moves that are as good as a pass, and so no better than any other."""
        return set()


def saving_by_trial(position: Position) -> list[Move]:
    """`saving_moves` for two, found by playing each move, where not only a block can save."""
    if winning_squares(position) or not finishing_squares(position, 1 - position.to_move):
        return []
    moves = position.legal_moves()
    saving = [move for move in moves if not winning_squares(position.play(move))]
    return saving if saving != moves else []
