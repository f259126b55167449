"""The list of moves: a row for each mark, with the line that its player then chose."""

from functools import lru_cache

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem

from tictac_desktop.controller.model import GameModel
from tictac_desktop.engine import Node
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.panel.move_row import LINE_LEFT, Row, row_picture

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


@safe_overrides
class MoveRows(QAbstractListModel):
    def __init__(self, model: GameModel, parent: QListView) -> None:
        super().__init__(parent)
        self._model = model
        self._nodes: list[Node] = []
        self._step = 1
        self.shown = 0  # How many of the moves are on the board.

    def refresh(self) -> None:
        nodes, step = self._model.line, self._model.game.rules.moves_a_turn
        old, new = self.rowCount(), -(-len(nodes) // step)
        # Rows come and go at the end only; a reset would lose the scroll position.
        if new > old:
            self.beginInsertRows(_ROOT, old, new - 1)
        elif new < old:
            self.beginRemoveRows(_ROOT, new, old - 1)
        self._nodes, self._step = nodes, step
        self.shown = len(nodes) - len(self._model.ahead())
        if new > old:
            self.endInsertRows()
        elif new < old:
            self.endRemoveRows()

    @property
    def current(self) -> QModelIndex:
        return self.index((self.shown - 1) // self._step)

    def nodes(self, row: int) -> list[tuple[Node, bool]]:
        """The moves of the turn in `row`, each with whether it is on the board."""
        first = row * self._step
        row_nodes = self._nodes[first : first + self._step]
        return [(node, number < self.shown) for number, node in enumerate(row_nodes, first)]

    def mark(self, row: int) -> int:
        game = self._model.game
        return (row + (game.setup.to_move if game.setup else 0)) % game.rules.players

    def text(self, node: Node) -> str:
        return wording.move_name(node.move, self._model.game.rules) if node.move else ""

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else -(-len(self._nodes) // self._step)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        player = wording.name_of(self._model.game, self.mark(index.row()))
        moves = ", ".join(self.text(node) for node, _ in self.nodes(index.row()))
        return f"{index.row() + 1}. {player} {moves}"


@safe_overrides
class _RowPainter(QStyledItemDelegate):
    def __init__(self, view: "MoveList") -> None:
        super().__init__(view)
        self._view = view
        # Qt repaints every row when one is added, which would be the slowest part of a move.
        self._picture = lru_cache(maxsize=64)(row_picture)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(px(128), px(30))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, box = self._view, option.rect
        nodes, current = view.rows.nodes(index.row()), index == view.rows.current
        row = Row(
            number=index.row() + 1,
            marks=(view.rows.mark(index.row()), view.rows.mark(index.row() + 1)),
            moves=tuple((view.rows.text(node), on_board) for node, on_board in nodes),
            signs=_signs([node for node, _ in nodes]) if view.show_branches else "",
            current=current,
            focused=current and view.hasFocus(),
        )
        theme = view.styling.theme.seated(view.game_model.game)
        picture = self._picture(row, theme, box.width(), box.height(), view.devicePixelRatioF())
        painter.drawPixmap(box.topLeft(), picture)


def _signs(nodes: list[Node]) -> str:
    """ "+2" for two other moves tried in this place, and the start of any comment."""
    others = sum(len(node.parent.children) - 1 for node in nodes if node.parent)
    comment = " ".join(" ".join(node.comment[:80] for node in nodes).split())
    return " ".join(filter(None, (f"+{others}" if others else "", comment and f"“{comment}”")))


@safe_overrides
class MoveList(QListView):
    def __init__(self, model: GameModel, styling: Styling) -> None:
        super().__init__()
        self.game_model, self.styling = model, styling
        self.show_branches = False
        self.rows = MoveRows(model, self)
        self.setModel(self.rows)
        self.setItemDelegate(_RowPainter(self))
        self.setAccessibleName(self.tr("Moves"))
        self.setUniformItemSizes(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(px(32))
        styling.changed.connect(self.viewport().update)
        self.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            on_line = event.position().x() >= px(LINE_LEFT)
            self.game_model.show(self.rows.nodes(index.row())[-1 if on_line else 0][0])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pass  # The base class would make a drag change the current row.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalnum():
            event.ignore()  # Typing names a move on the board, not a row.
            return
        super().keyPressEvent(event)
        index = self.currentIndex()
        if event.isAccepted() and index.isValid() and index != self.rows.current:
            self.game_model.show(self.rows.nodes(index.row())[-1][0])

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.rows.current)

    def refresh(self) -> None:
        self.rows.refresh()
        self.setCurrentIndex(self.rows.current)
        self.scrollTo(self.rows.current)
        self.viewport().update()
