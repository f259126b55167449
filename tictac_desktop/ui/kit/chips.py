"""Pills to pick from with one click, and a row of them that wraps."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QSizePolicy, QWidget

from tictac_desktop.ui.kit.access import order_tabs
from tictac_desktop.ui.kit.buttons import paint_pressable, raised
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, face_of
from tictac_desktop.ui.kit.theme import Theme

T = TypeVar("T")


@safe_overrides
class Flow(QWidget):
    """Lays its widgets out like words on a page."""

    def __init__(self, gap: int) -> None:
        super().__init__()
        self._gap = gap
        self._widgets: list[QWidget] = []
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_only(self, widgets: Sequence[QWidget]) -> None:
        for widget in self._widgets:
            if widget not in widgets:
                widget.hide()
        self._widgets = list(widgets)
        for widget in widgets:
            if widget.parentWidget() is not self:
                widget.setParent(self)
            widget.show()
        self._arrange()
        self.updateGeometry()

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        return QSize(px(128), self.heightForWidth(self.maximumWidth()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for widget, place in zip(self._widgets, self._places(self.width()), strict=True):
            widget.setGeometry(place)

    def _places(self, width: int) -> list[QRect]:
        hints = [widget.sizeHint() for widget in self._widgets]
        height = max((hint.height() for hint in hints), default=0)
        places, x, y = [], 0, 0
        for hint in hints:
            if x and x + hint.width() > width:
                x, y = 0, y + height + self._gap
            places.append(QRect(x, y, min(hint.width(), width), height))
            x += hint.width() + self._gap
        return places


@safe_overrides
class Option(QRadioButton):
    """A radio button that a subclass paints. All of it takes a click."""

    def __init__(self, styling: Styling, text: str) -> None:
        super().__init__(text)
        self.styling = styling
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.toggled.connect(self._take_tab_stop)

    def _take_tab_stop(self, checked: bool) -> None:
        """Tab goes to the one that is picked. Qt sees to that only once one has had the focus."""
        if checked and (group := self.group()):
            for each in group.buttons():
                policies = Qt.FocusPolicy
                each.setFocusPolicy(policies.StrongFocus if each is self else policies.ClickFocus)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    @property
    def theme(self) -> Theme:
        return self.styling.theme_at(self)

    def paint_face(self, painter: QPainter, slab: Slab) -> QRectF:
        """Paint `slab`, and return the room on it."""
        paint_pressable(painter, self, self.theme, slab)
        return face_of(QRectF(self.rect()), slab, self.isDown())


@safe_overrides
class Chip(Option):
    def __init__(self, styling: Styling, text: str) -> None:
        super().__init__(styling, text)
        self.setFont(font_of(Type.STRONG))

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + px(32), px(38))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, chosen = self.theme, self.isChecked()
        slab = raised(theme, theme.accent if chosen else "")._replace(corner=self.height())
        ink = theme.on_accent if chosen else theme.text if self.isEnabled() else theme.disabled
        with QPainter(self) as painter:
            face = self.paint_face(painter, slab)
            write(painter, face, self.text(), ink, self.font(), Qt.AlignmentFlag.AlignHCenter)


@safe_overrides
class _Tab(Chip):
    def __init__(self, styling: Styling, text: str) -> None:
        super().__init__(styling, text)
        self.setFont(font_of(Type.NAME))

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(px(8), px(8))


class ChipRow(Flow, Generic[T]):
    """One of several values. With an `other` chip, any value.

    That chip brings out fields, which `make_fields` gives when they are first needed.
    """

    other_chosen = Signal()
    chip_type: ClassVar[type[Chip]] = Chip

    def __init__(
        self,
        styling: Styling,
        name: str,
        options: Sequence[tuple[T, str]],
        choose: Callable[[T], object],
        other: str = "",
        make_fields: Callable[[], Sequence[QWidget]] = tuple,
    ) -> None:
        super().__init__(gap=px(6))
        self.setAccessibleName(name)
        self._styling, self._choose, self._other = styling, choose, other
        self._make_fields = make_fields
        self.fields: Sequence[QWidget] = ()
        self._options: list[tuple[T, str]] = []
        self.chips: list[Chip] = []
        self._group = QButtonGroup(self)
        self._other_open = False
        self.offer(options)
        self._group.idClicked.connect(self._clicked)

    @property
    def _values(self) -> list[T]:
        return [value for value, _ in self._options]

    @property
    def controls(self) -> list[QWidget]:
        return [*self.chips, *self.fields]

    def offer(self, options: Sequence[tuple[T, str]]) -> None:
        """The chips are used again, which keeps the focus and the order of Tab."""
        self._options = list(options)
        texts = [text for _, text in options] + [self._other] * bool(self._other)
        while len(self._group.buttons()) < max(len(texts), 1):
            chip = self.chip_type(self._styling, "")
            chip.setParent(self)
            chip.hide()
            self._group.addButton(chip, len(self._group.buttons()))
        self.chips = [each for each in self._group.buttons() if isinstance(each, Chip)][
            : len(texts)
        ]
        for chip, text in zip(self.chips, texts, strict=True):
            chip.setText(text)
            chip.setAccessibleName(f"{self.accessibleName()}: {text}")
        order_tabs(self.chips)

    def show_value(self, value: T) -> None:
        other = self._other_open or value not in self._values
        self.chips[-1 if other else self._values.index(value)].setChecked(True)
        self._show(other)

    def _show(self, with_fields: bool) -> None:
        if with_fields and not self.fields:
            self.fields = self._make_fields()
            self.show_only(self.controls)
            order_tabs(self.controls)
        self.show_only([*self.chips, *(self.fields if with_fields else ())])

    def _clicked(self, number: int) -> None:
        self._other_open = number == len(self._values)
        self._show(self._other_open)
        if self._other_open:
            self.other_chosen.emit()
        else:
            self._choose(self._values[number])


class TabRow(ChipRow[T]):
    """Larger chips, which choose what a whole page is about."""

    chip_type = _Tab
