"""The board of a kind that brings only its rules: squares, with marks on them."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from tictac_desktop.engine import Move, Position, Rules, Square
from tictac_desktop.storage.user.settings import Placing

LARGEST_FOR_ONE_CLICK = 8  # Squares a side. On a larger board a click slips too easily.

Block = Square  # A group of squares, named by its column and row among the groups.


class Scenery(NamedTuple):
    """What a board shows besides its marks."""

    in_play: tuple[Block, ...] = ()  # Lit for the player to move.
    resting: tuple[Block, ...] = ()  # Open, but not in play.
    won: tuple[tuple[Block, int], ...] = ()  # Each is one large piece of its mark.
    drawn: tuple[Block, ...] = ()
    runs: tuple[tuple[Block, ...], ...] = ()  # Lit in place of the outcome's runs of squares.
    old: tuple[Square, ...] = ()  # Marks that go with their owner's next move.
    fading: tuple[Square, ...] = ()  # Those of them that go with this very move.

    @property
    def closed(self) -> tuple[Block, ...]:
        return (*dict(self.won), *self.drawn)


class KindBoard:
    """It says what lies where, and paints nothing. `names` are those of the players, by mark."""

    block: ClassVar[int] = 0  # Squares a side of the groups that are set apart, if there are any.
    upright: ClassVar[bool] = False  # Whether it stands, so that pieces fall in from the top.
    one_click: ClassVar[bool | None] = None  # None leaves it to the size of the board.
    ages: ClassVar[bool] = False  # Whether the marks of a lesson or a puzzle need their numbers.

    def places_at_once(self, placing: Placing, rules: Rules) -> bool:
        """Whether a click on a square places a mark, or only selects the square."""
        if placing is not Placing.AUTOMATIC:
            return placing is Placing.ONE_CLICK
        if self.one_click is not None:
            return self.one_click
        return rules.moves_a_turn == 1 and max(rules.columns, rules.rows) <= LARGEST_FOR_ONE_CLICK

    def scenery(self, position: Position) -> Scenery:
        return self.scenery_of_marks(position.cells)

    def scenery_of_marks(self, cells: bytes) -> Scenery:
        """As much of it as the marks alone tell, which is all that the history keeps at hand."""
        return Scenery()

    def lesser_threats(self, position: Position, mark: int) -> dict[Square, str]:
        """What Show threats marks besides the finishing squares, with a sentence for `{player}`."""
        return {}

    def unsafe_squares(self, position: Position) -> list[Square]:
        """The moves that it warns of, where a threat alone does not show which they are."""
        return []

    def descriptions(self, position: Position, names: Sequence[str]) -> dict[Move, str]:
        """What a screen reader says of a square or header, after its name."""
        return {}

    def overview(self, position: Position, names: Sequence[str]) -> str:
        """What it says of the whole board."""
        return ""

    def news(self, position: Position, names: Sequence[str]) -> str:
        """What it says of the last move, besides where that was."""
        return ""
