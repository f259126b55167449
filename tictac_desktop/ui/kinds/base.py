"""The cards and words of a kind that brings only its rules. They claim nothing of how it is won."""

from typing import ClassVar, NamedTuple

from tictac_desktop.engine import Position, Refusal, Rules, Square
from tictac_desktop.engine.causes import Cause, Why
from tictac_desktop.engine.rules import kind_of
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.boards.base import KindBoard


class Card(NamedTuple):
    """A game on offer at Home."""

    rules: Rules
    title: str
    line: str = ""  # A few words under the title.
    sample: str = ""  # The moves of its picture.
    place: int = 99  # Among the cards of every kind, which go from the easiest to the hardest.


class KindUI:
    """Texts are translated when asked for. Those with fields are filled in by the caller."""

    board: ClassVar[KindBoard] = KindBoard()
    coach: ClassVar[str] = "base:KindCoach"  # In `coach/`. By name, so that it is loaded late.
    icon: ClassVar[str] = "book-open"  # Of its page in the guide.
    won_by_runs: ClassVar[bool] = False  # Whether "three in a row" may stand for the goal.
    named_by_size: ClassVar[bool] = False  # Whether "6×6" says which game it is.
    sized_at_home: ClassVar[bool] = False  # Whether its card comes with rows for board and seats.

    def name(self, rules: Rules) -> str:
        return kind_of(rules).name

    def cards(self, usual: Rules) -> dict[str, Card]:
        """By keys that no other kind has. `usual` is the kind's first preset."""
        return {usual.kind: Card(usual, self.name(usual))}

    def card_of(self, rules: Rules) -> str | None:
        """The key of the card that stands for `rules`, or None if they are custom."""
        return rules.kind

    def boards(self, rules: Rules) -> list[Rules]:
        """The boards on offer under the card for `rules`, if it has a few to choose from."""
        return []

    def topic(self, rules: Rules) -> str:
        """The name of the page in docs/guide that has its rules."""
        return rules.kind

    def deals_for_speed(self, rules: Rules) -> bool:
        """Whether its even start fills a third of the board, and is offered as the quick start."""
        return False

    def new_game(self) -> str:
        """For a button that starts it. May have `{size}`."""
        return translate("LessonPanel", "New {size} game")

    def request(self, position: Position) -> str:
        """What `{player}` must do now. May have `{next}`, who places next, and the `{line}`."""
        return translate("Narrator", "{player}, place your mark")

    def refusal(self, reason: Refusal) -> str:
        """Why `{player}` cannot play `{move}`. May have the `{line}`."""
        return {
            Refusal.OFF_BOARD: translate("Narrator", "There is no {move} on this board."),
            Refusal.TAKEN: translate("Narrator", "Square {move} is taken."),
            Refusal.MUST_PLACE: translate("Narrator", "{player} must place a mark on a square."),
        }.get(reason) or translate("Narrator", "{player} cannot play {move} now.")

    def taken(self, position: Position, square: Square) -> str:
        """Why `{move}`, which is `square` and has a mark on it, cannot be played."""
        return self.refusal(Refusal.TAKEN)

    def reminder(self, position: Position) -> str:
        """A sentence for the prompt, on what the rules are about to do."""
        return ""

    def drawn(self) -> str:
        """How its games are drawn, in a few words for the history."""
        return translate("History", "the board was full") if self.won_by_runs else ""

    def ending(self, position: Position) -> str:
        """What the finished board shows.

        With runs, it may have the `{run}`, its `{first}` and `{last}` squares, and its `{player}`.
        """
        if position.outcome is not None and position.outcome.runs:
            return translate("Endings", "{player} made {run}, from {first} to {last}.")
        return "" if 0 in position.cells else translate("Endings", "The board is full.")

    def reason(self, why: Why) -> tuple[str, str]:
        """A headline and a sentence on why the game was won. Either may be empty.

        They may have the `{winner}` and their last `{square}`, and from `why` the `{player}`,
        that player's `{move}`, the `{squares}` and the moves `{instead}`.
        """
        if why.cause is Cause.MISSED_BLOCK:
            return (
                translate("Reasons", "{winner} found the gap"),
                translate("Reasons", "{player} could have blocked it on {instead}."),
            )
        if why.cause is Cause.FORK and len(why.squares) == 2:
            return (
                translate("Reasons", "{winner} had two ways to win"),
                translate("Reasons", "{player} could not block both {squares}."),
            )
        if why.cause is Cause.FORK:
            return (
                translate("Reasons", "{winner} had many ways to win"),
                translate("Reasons", "{squares} were too many to block."),
            )
        if why.cause is Cause.NO_DEFENCE:
            return (
                translate("Reasons", "{player} could not stop it"),
                translate("Reasons", "After any move, {winner} could win."),
            )
        if why.cause is Cause.LET_IN:
            opened = translate("Reasons", "After it, {winner} could win on {square}.")
            return translate("Reasons", "{move} decided it"), opened if why.squares else ""
        return "", ""

    def warning(self, safe: int, unsafe: int) -> str:
        """While threats show, of the safe and the losing lines. May have `{next}` and `{lines}`."""
        return ""
