"""The button for an `Offer`."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QMouseEvent

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button, Look
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import LIP, TALL_BUTTON, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab
from tictac_desktop.ui.play.gesture import Gesture
from tictac_desktop.ui.play.status import Offer

_MAIN_WIDTH = 124


@safe_overrides
class OfferButton(Button):
    """Acts once however fast it is clicked: after Place it may at once offer something else."""

    def __init__(
        self, activities: ActivityManager, styling: Styling, actions: Actions, look: Look
    ) -> None:
        super().__init__(styling, look=look)
        self._gesture, self._actions = Gesture(activities, self), actions
        self._offer: Offer | None = None
        self._tight = self._roomy = False
        self._ready_look = look
        self.clicked.connect(self._run)
        self.hide()

    def show_offer(self, offer: Offer | None, worded: bool = True) -> None:
        """Unless it is `worded`, its label is for screen readers alone."""
        offer = offer if offer and offer.label else None
        if offer == self._offer:
            return
        self._offer = offer
        if offer is None and self.hasFocus():
            self.focusPreviousChild()  # Towards the board, not on to the side panel.
        self.icon_name = offer.icon if offer else ""
        self.look = Look.PLAIN if offer and offer.waiting else self._ready_look
        (self.setText if worded else self.setAccessibleName)(offer.label if offer else "")
        self.setVisible(offer is not None)
        self.update()

    def slab(self) -> Slab:
        if self._offer and self._offer.waiting:
            return Slab(self.theme.card, self.theme.outline, dashed=True)
        return super().slab()

    def set_roomy(self, roomy: bool) -> None:
        self._roomy = roomy
        self.updateGeometry()

    def wanted_width(self) -> int:
        return super().sizeHint().width() if self._offer else 0

    def set_tight(self, tight: bool) -> None:
        """A tight button takes no more room than its words."""
        if tight != self._tight:
            self._tight = tight
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        if self._tight:
            hint.setWidth(self.fontMetrics().horizontalAdvance(self.text()) + px(20))
        elif self._roomy and self._ready_look is Look.MAIN:
            hint.setWidth(max(hint.width(), px(_MAIN_WIDTH)))
        if self._roomy:
            hint.setHeight(px(TALL_BUTTON) + LIP)
        return hint

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._gesture.is_leftover(event):
            super().mousePressEvent(event)

    def _run(self) -> None:
        if self._offer is not None:
            self._actions.run(self._offer.command)
            self._gesture.spend()
