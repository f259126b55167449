"""What the result card asks of each of its parts."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QWidget

from tictac_desktop.engine import Game, Result
from tictac_desktop.engine.match import Match
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.play.status import Status


class Occasion(NamedTuple):
    """An ending, as the card tells it."""

    game: Game
    result: Result
    match: Match  # With this game's result.
    status: Status
    fresh: bool  # It ended on this board, and did not come to it as a record.
    climbing: bool  # It was a game on the ladder, whose stars stand in for the score.

    @property
    def crowned(self) -> bool:
        return self.match.winner is not None

    @property
    def honoured(self) -> list[int]:
        """The places of the champion, or else of the game's winners, or in a draw of all."""
        if self.match.winner is not None:
            return [self.match.winner]
        return [self.game.seats[mark] for mark in self.result.winners] or list(self.game.seats)

    @property
    def festive(self) -> bool:
        """Whether a person has won."""
        won = self.crowned or bool(self.result.winners)
        return won and any(self.match.players[place].is_person for place in self.honoured)

    @property
    def beaten(self) -> bool:
        """Whether the computer has won against a person."""
        won = self.crowned or bool(self.result.winners)
        return won and not self.festive and not self.game.only_computers

    @property
    def speaker(self) -> int | None:
        """The mark of the robot that has the last word: one that won, if any did."""
        game = self.game
        robots = [mark for mark in range(game.rules.players) if game.player(mark).level]
        if game.only_computers or not (self.fresh or self.climbing):
            return None
        return min(robots, key=lambda mark: mark not in self.result.winners, default=None)


class Need(IntEnum):
    """The order in which the card gives out its room."""

    ALWAYS = auto()
    FIRST = auto()
    EARLY = auto()
    USEFUL = auto()
    WELCOME = auto()
    PLEASANT = auto()
    SPARE = auto()


class Size(NamedTuple):
    need: Need
    height: int


class Space(NamedTuple):
    """What the whole card may take."""

    width: int
    height: int

    @property
    def roomy(self) -> bool:
        return self.height >= px(430) and self.width >= px(280)

    @property
    def padding(self) -> int:
        return px(18 if self.roomy else 8)

    @property
    def gap(self) -> int:
        return px(10 if self.roomy else 5)

    @property
    def inside(self) -> int:
        return self.width - 2 * self.padding

    @property
    def ample(self) -> bool:
        """Not always `roomy`, but with room for a picture and words side by side."""
        return self.holds_podium and self.width >= px(260)

    @property
    def holds_podium(self) -> bool:
        return self.height >= px(340)


class Part(QWidget):
    """One row of the card. Its sizes must not depend on anything that arrives later."""

    def refresh(self, occasion: Occasion, arriving: bool) -> None:
        """`arriving` is whether the game has ended this moment."""

    def sizes(self, space: Space) -> list[Size]:
        """The heights that it could use, the least first. With none it stays away."""
        raise NotImplementedError

    def fit(self, space: Space, height: int) -> None:
        """It has been given `height`, which is one of its sizes."""

    def line_up(self, widgets: Iterable[QWidget], gap: int = 8) -> QBoxLayout:
        row = QHBoxLayout(self)
        row.setSizeConstraint(QHBoxLayout.SizeConstraint.SetNoConstraint)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(px(gap))
        for widget in widgets:
            row.addWidget(widget)
        return row


def share(wishes: Sequence[Sequence[Size]], room: int, gap: int) -> list[int]:
    """A height for each part, or 0. The most needed is granted first, and then the topmost."""
    heights, left = [0] * len(wishes), room + gap
    steps = ((size.need, n, size.height) for n, sizes in enumerate(wishes) for size in sizes)
    for need, number, height in sorted(steps):
        cost = height - (heights[number] or -gap)
        if cost <= left or need is Need.ALWAYS:
            heights[number], left = height, left - cost
    return heights
