"""What the match and a review share: comments, labels, and lines kept as variations."""

from collections.abc import Sequence

from PySide6.QtCore import QTimer

from tictac_desktop.controller.activities.base import PACE_MS, Activity
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.notices import Notices
from tictac_desktop.engine import Game, Move, Node, Square
from tictac_desktop.storage.formats.common.limits import has_room


class Study(Activity):
    def __init__(self, game: Game, notices: Notices) -> None:
        super().__init__(game)
        self._notices = notices
        self._coming: list[Node] = []  # The rest of a line that is being played out.
        self.pace = QTimer(self, singleShot=True, interval=PACE_MS)
        self.pace.timeout.connect(self._step)

    def end(self) -> None:
        self.pace.stop()

    def comment(self, node: Node, text: str) -> bool:
        """False if the game has no room for it."""
        if fits := self.has_room(text=len(text) - len(node.comment)):
            node.comment = text
            self.annotated()
        return fits

    def label(self, square: Square, text: str) -> None:
        """In the position on show. An empty text takes the label away."""
        labels = self.model.game.cursor.labels
        if not text:
            labels.pop(square, None)
        elif self.has_room(text=len(text) + len(str(square))):
            labels[square] = text
        self.annotated()

    def keep_line(self, moves: Sequence[Move]) -> list[Node]:
        """Keep moves that start from the `subject` as a variation."""
        if not self.has_room(moves=len(moves)):
            return []
        cursor = self.model.game.cursor
        start = cursor if self.subject is self.model.position else cursor.parent or cursor
        nodes = self.model.add_line(start, moves)
        self.annotated()
        return nodes

    def play_out(self, moves: Sequence[Move]) -> None:
        """Keep them, and step through them. The game as played stays as it is."""
        self._coming = self.keep_line(moves)
        self._step()

    def annotated(self) -> None:
        """The tree has something new that must be saved."""
        self.model.edited()

    def follow(self, change: Change) -> Change:
        if Change.POSITION in change:
            self.pace.stop()  # Unless this is its own step, someone has taken over.
        return change

    def has_room(self, moves: int = 0, text: int = 0) -> bool:
        room = has_room(self.model.game, moves, text)
        if not room:
            self._notices.post(
                self.tr(
                    "This game is as large as a file can be. Delete a variation or shorten a "
                    "comment to make room."
                )
            )
        return room

    def _step(self) -> None:
        if self._coming:
            self.model.show(self._coming.pop(0))
            self.pace.start()
