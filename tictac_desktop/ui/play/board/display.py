"""The board in the window: keeps its scene in step with the game, the theme and its own size."""

from math import inf

from PySide6.QtCore import QEvent, QPoint, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QRegion, QResizeEvent
from PySide6.QtWidgets import QFrame, QGraphicsView

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.controller.turn import Turn
from tictac_desktop.engine import Move
from tictac_desktop.engine.threats import why_ended
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kit.motion import PLACE_MS, Motion
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.scrolling import give_viewport
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.wording import names_by_mark
from tictac_desktop.ui.play.board.access import Spots
from tictac_desktop.ui.play.board.looks import Picture
from tictac_desktop.ui.play.board.notes import coach_notes
from tictac_desktop.ui.play.board.scene import BoardScene
from tictac_desktop.ui.tables import current_table


@safe_overrides
class BoardDisplay(QGraphicsView):
    spot_pressed = Signal(object)  # The Move, by a screen reader.

    def __init__(
        self, activities: ActivityManager, stored_settings: StoredValues[Settings], styling: Styling
    ) -> None:
        super().__init__()
        give_viewport(self)
        self._activities, self._stored_settings = activities, stored_settings
        self._styling = styling
        self._hover: Move | None = None
        self._typing = self._painted = False
        self.board = BoardScene(self._picture(), self)
        self._spots: Spots | None = None  # Invisible, so they wait until the board is painted.
        self.motion = Motion(styling, PLACE_MS, self._animate, self)

        self.setScene(self.board)
        self.setInteractive(False)
        self.setAcceptDrops(False)  # A dropped file is for the window.
        self.setAccessibleName(self.tr("Board"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setAutoFillBackground(False)  # The page's ground shows through.

        stored_settings.changed.connect(self._refresh)
        styling.changed.connect(self._refresh)
        self.motion.finished.connect(self._animate)

    @property
    def _turn(self) -> Turn:
        return self._activities.turn

    @property
    def _hovered(self) -> Move | None:
        """What a click would play, which can change while the pointer rests."""
        return self._hover and self._turn.aimed(self._hover)

    def place_of(self, move: Move) -> QPoint:
        """On the screen."""
        return self.viewport().mapToGlobal(self.board.layout.box(move).center().toPoint())

    def still_picture(self) -> Picture:
        """All that is on show but the selection, for an export."""
        return self.board.picture._replace(selection=None, hover=None, open=False)

    def run_region(self) -> QRegion:
        """Where the winning run lies in this widget."""
        picture, grid, region = self.board.picture, self.board.layout.grid, QRegion()
        runs = picture.runs
        if runs and picture.scenery.runs:
            runs, grid = picture.scenery.runs, grid.blocks
        for run in runs:
            for square in run:
                region += grid.box(square).toAlignedRect()
        return region

    def viewportEvent(self, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Leave:
            self._set_hover(None)
        elif kind == QEvent.Type.DevicePixelRatioChange:
            self._fit()
        elif kind == QEvent.Type.Paint and not self._painted:
            self._painted = True
            self._fit()
            QTimer.singleShot(0, self, self._lay_spots)
        return super().viewportEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _lay_spots(self) -> None:
        self._spots = Spots(self)
        self._spots.pressed.connect(self.spot_pressed)
        self._refresh()

    def _set_hover(self, move: Move | None) -> None:
        if move != self._hover:
            self._hover = move
            self.board.show_picture(self.board.picture._replace(hover=self._hovered))
            self._show_pointer()

    def _set_typing(self, typing: bool) -> None:
        if typing != self._typing:
            self._typing = typing
            self.board.show_picture(self.board.picture._replace(typing=typing))

    def _picture(self) -> Picture:
        model, settings = self._activities.model, self._stored_settings.values
        position, theme = self._activities.shown[0], self._styling.theme
        table = current_table(self._styling, position.rules)
        own_game = self._activities.activity is self._activities.match_activity
        why = why_ended(position) if own_game and position is model.position else None
        return Picture(
            position,
            table,
            table.colours(theme, model.game),
            theme.at_night,
            selection=self._turn.selection,
            hover=self._hovered,
            open=self._turn.open,
            typing=self._typing,
            over=position is model.position and model.shown_result is not None,
            solver=self._activities.activity.solver,
            move_numbers=settings.move_numbers,
            notes=coach_notes(self._activities, why),
            why=why,
        )

    def follow(self, change: Change) -> None:
        if Change.POSITION in change:
            self.motion.finish()
        self._refresh()
        if Change.MOVE in change and self.board.duration:
            self.motion.setDuration(self.board.duration)
            self.motion.play()

    def _fit(self) -> None:
        if self._painted:  # Until then, the window manager may still change the size.
            self.board.fit(QSizeF(self.viewport().size()), self.devicePixelRatioF())
            self._refresh()

    def _refresh(self) -> None:
        picture = self._picture()
        self.board.show_picture(picture)
        if self._spots is not None and self._activities.board_hidden:
            self._spots.clear()
        elif self._spots is not None:
            names = names_by_mark(self._activities.model.game)
            self._spots.follow(self.board.layout, picture, names)
        self._show_pointer()

    def _show_pointer(self) -> None:
        hand = self._turn.can_play(self._hovered)
        shape = Qt.CursorShape.PointingHandCursor if hand else Qt.CursorShape.ArrowCursor
        if shape != self.viewport().cursor().shape():  # Setting it asks the display server.
            self.viewport().setCursor(shape)

    def _animate(self) -> None:
        progress = self.motion.progress
        self.board.animate(progress * self.motion.duration() if progress < 1 else inf)
