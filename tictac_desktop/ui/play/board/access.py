"""Makes the board visible to screen readers, which cannot see a scene's items."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QGraphicsView

from tictac_desktop.engine import Line, Move, Position, Square
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.play.board.layout import Layout
from tictac_desktop.ui.play.board.looks import Picture


@safe_overrides
class _Spot(QAbstractButton):
    """An invisible button over a square or header. The mouse and keys pass on to the view."""

    def __init__(self, view: QGraphicsView, move: Move) -> None:
        super().__init__(view.viewport())
        self.move_here = move
        self._view = view
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setUpdatesEnabled(False)  # Else each repaint would call into Python once a square.

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def focusNextPrevChild(self, forward: bool) -> bool:
        # To the Tab key the whole board is one stop.
        self._view.setFocus()
        return super().focusNextPrevChild(forward)


class Spots(QObject):
    pressed = Signal(object)  # The move.

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self._view = view
        self._spots: dict[Move, _Spot] = {}
        self._layout: Layout | None = None
        self._cells = b""
        self._descriptions: dict[Move, str] = {}
        self._told: tuple[Position, list[str]] | None = None
        self._scenery: dict[Move, str] = {}

    def follow(self, layout: Layout, picture: Picture, names: list[str]) -> None:
        """Bring places, names and the focus up to date. `names` are the players', by mark."""
        position, selection = picture.position, picture.selection
        if self._layout is None or layout.rules != self._layout.rules:
            self._build(position)
        if layout != self._layout:
            self._layout = layout
            for move, spot in self._spots.items():
                spot.setGeometry(layout.box(move).toRect())
        if position.cells != self._cells:
            for index, (old, new) in enumerate(zip(self._cells, position.cells, strict=True)):
                if old != new:
                    row, column = divmod(index, layout.rules.columns)
                    self._name(Square(column, row), position)
            self._cells = position.cells
        self._describe(picture, names)
        if self._view.isAncestorOf(self._view.window().focusWidget()):
            (self._spots[selection] if selection else self._view).setFocus()

    def clear(self) -> None:
        """Leave a screen reader nothing to read, until the next `follow`."""
        if self._view.isAncestorOf(self._view.window().focusWidget()):
            self._view.setFocus()
        for spot in self._spots.values():
            spot.hide()
            spot.setAccessibleName("")
            spot.deleteLater()
        self._view.setAccessibleDescription("")
        self._spots, self._layout, self._told = {}, None, None

    def _describe(self, picture: Picture, names: list[str]) -> None:
        if (told := (picture.position, names)) != self._told:
            self._told, self._scenery = told, picture.board.descriptions(*told)
            self._view.setAccessibleDescription(picture.board.overview(*told))
        wanted = dict(self._scenery)
        for move, note in picture.notes.items():
            wanted[move] = " ".join((*note.spoken, wanted.get(move, ""))).strip()
        for move, _ in wanted.items() ^ self._descriptions.items():
            self._spots[move].setAccessibleDescription(wanted.get(move, ""))
        self._descriptions = wanted

    def _build(self, position: Position) -> None:
        self.clear()
        rules = position.rules
        reading_order = sorted(rules.squares(), key=lambda square: (-square.row, square.column))
        moves: list[Move] = [*reading_order, *rules.lines()]
        self._spots = {move: _Spot(self._view, move) for move in moves}
        self._cells, self._descriptions = position.cells, {}
        for move, spot in self._spots.items():
            self._name(move, position)
            spot.clicked.connect(self._report)
            spot.show()

    def _name(self, move: Move, position: Position) -> None:
        if isinstance(move, Line):
            name = wording.line_name(move.axis, str(move))
        elif (mark := position.mark_at(move)) is None:
            name = self.tr("{square}, empty").format(square=move)
        else:
            name = f"{move}, {wording.mark_name(mark)}"
        self._spots[move].setAccessibleName(name)

    def _report(self) -> None:
        spot = self.sender()
        assert isinstance(spot, _Spot)
        self.pressed.emit(spot.move_here)
