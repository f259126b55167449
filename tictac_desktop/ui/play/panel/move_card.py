"""The move list with its explorer, in a card that folds away."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit.access import tab_after
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.fonts import write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab
from tictac_desktop.ui.play.panel.side_card import SideCard

if TYPE_CHECKING:
    from tictac_desktop.ui.play.panel.move_sheet import MoveSheet


FOLDED = 48  # Its height.


@safe_overrides
class _Fold(Button):
    def sizeHint(self) -> QSize:
        return QSize(px(96), px(FOLDED - 12))

    def slab(self) -> Slab:
        return Slab(self.theme.card)

    def paint_content(self, painter: QPainter, face: QRectF, ink: str) -> None:
        box, side, quiet = face.adjusted(px(10), 0, -px(10), 0), px(20), self.theme.quiet
        paint_icon(painter, QRectF(box.left(), 0, side, box.height()), "list", quiet)
        write(painter, box.adjusted(side + px(12), 0, -side, 0), self.text(), ink, self.font())
        arrow = "chevron-up" if self.isChecked() else "chevron-down"
        paint_icon(painter, QRectF(box.right() - side, 0, side, box.height()), arrow, quiet)


class MoveCard(SideCard):
    """It unfolds by itself for someone who looks back, or whose game has comments or branches."""

    folded = Signal()  # Or unfolded, by its button.

    def __init__(
        self,
        activities: ActivityManager,
        stored_settings: StoredValues[Settings],
        styling: Styling,
        actions: Actions,
    ) -> None:
        super().__init__(styling)
        self._match_activity, self._stored_settings = activities.match_activity, stored_settings
        self._actions = actions
        self._folded = ""  # The id of a game for which someone has folded it away again.
        self.fold = _Fold(styling, self.tr("Moves"))
        self.fold.setCheckable(True)
        self.fold.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.fold.clicked.connect(self._toggle)
        self.sheet: MoveSheet | None = None  # Made when it is first unfolded.
        self._inside = QVBoxLayout(self)
        self._inside.setContentsMargins(px(8), px(5), px(8), px(6))
        self._inside.setSpacing(2)
        self._inside.addWidget(self.fold)

    @property
    def unfolded(self) -> bool:
        return self.fold.isChecked()

    @property
    def writing(self) -> bool:
        return self.sheet is not None and self.sheet.explorer.comment.hasFocus()

    def follow(self, change: Change) -> None:
        game, exploring = self._match_activity.model.game, self._match_activity.exploring
        unfolded = self._stored_settings.values.moves_shown or (
            exploring and self._folded != game.id
        )
        if unfolded and (change & (Change.POSITION | Change.EDIT) or not self.unfolded):
            self.sheet = self.sheet or self._build_sheet()
            self.sheet.refresh()
        if self.sheet is not None:
            self.sheet.setVisible(unfolded)
        self.fold.setChecked(unfolded)
        self.ground.set_night(not unfolded)

    def edit_comment(self) -> None:
        self._folded = ""
        self._match_activity.explore()
        assert self.sheet is not None  # Exploring unfolds it.
        self.sheet.explorer.comment.setFocus()

    def _build_sheet(self) -> "MoveSheet":
        from tictac_desktop.ui.play.panel.move_sheet import MoveSheet

        sheet = MoveSheet(self._match_activity, self.styling, self._actions)
        self._inside.addWidget(sheet, 1)
        tab_after(self.fold, sheet)
        return sheet

    def _toggle(self, unfolded: bool) -> None:
        self._folded = "" if unfolded else self._match_activity.model.game.id
        self._stored_settings.change(moves_shown=unfolded)
        self.follow(Change.POSITION)
        self.folded.emit()
