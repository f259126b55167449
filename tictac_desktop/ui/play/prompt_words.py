"""The prompt's title and detail, in the largest type that fits."""

from functools import lru_cache

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QWidget

from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.kit.sizes import px

# For the title and the detail, largest first.
_TYPES = (
    (Type.TITLE, Type.TEXT),
    (Type.HEADING, Type.TEXT),
    (Type.HEADING, Type.SMALL),
    (Type.NAME, Type.SMALL),
)
_TYPES_WITHOUT_TITLE = tuple((Type.NAME, kind) for kind in (Type.HEADING, Type.NAME, Type.CAPTION))


class PromptWords(QWidget):
    """Has no layout, so that the new words of each move lay nothing else out again."""

    def __init__(self) -> None:
        super().__init__()
        self.title, self.detail = ElidedLabel(), Label(quiet=True, wrap=True)
        self._types: tuple[Type, Type] | None = None
        for label in (self.title, self.detail):
            label.setParent(self)

    def title_fits(self, title: str, kind: Type = Type.HEADING) -> bool:
        return _metrics(kind, px(100)).horizontalAdvance(title) <= self.width()

    def elide(self, name: str, width: int) -> str:
        return _metrics(Type.HEADING, px(100)).elidedText(name, Qt.TextElideMode.ElideRight, width)

    def show_words(self, title: str, detail: str, room: int) -> int:
        """Returns the height that they take, which is over `room` only in the smallest type."""
        width = self.width()
        for types in _TYPES if title else _TYPES_WITHOUT_TITLE:
            upper = _metrics(types[0], px(100)).height() if title else 0
            lower = _wrapped_height(detail, types[1], width, px(100)) if detail else 0
            air = px(6) * (types[0] is Type.TITLE)  # Or the largest type would fill the card.
            if upper + lower + air <= room and self.title_fits(title, types[0]):
                break
        if types != self._types:
            self._types = types
            self.title.setFont(font_of(types[0]))
            self.detail.setFont(font_of(types[1]))
        top = max(0, (room - upper - lower) // 2)
        for label, text, box in (
            (self.title, title, QRect(0, top, width, upper)),
            (self.detail, detail, QRect(0, top + upper, width, lower)),
        ):
            label.setText(text)
            label.setGeometry(box)
            label.setVisible(bool(text))
        return upper + lower


@lru_cache(maxsize=16)
def _metrics(kind: Type, scale: int) -> QFontMetrics:
    """`scale` keeps the sizes of text apart in the cache."""
    return QFontMetrics(font_of(kind))


@lru_cache(maxsize=64)
def _wrapped_height(text: str, kind: Type, width: int, scale: int) -> int:
    wrapped = _metrics(kind, scale).boundingRect(0, 0, width, 0, Qt.TextFlag.TextWordWrap, text)
    return wrapped.height()
