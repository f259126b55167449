"""Text on a page. It takes its colour from the ground that it stands on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy

from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.own_font import OwnFont
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import ground_under


@safe_overrides
class Label(OwnFont, QLabel):
    """Shows text as it is, never as markup."""

    def __init__(
        self, text: str = "", kind: Type = Type.TEXT, quiet: bool = False, wrap: bool = False
    ) -> None:
        super().__init__()
        self._quiet, self._ink = quiet, ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setFont(font_of(kind))
        self.setWordWrap(wrap)
        self.setText(text)

    @property
    def ink(self) -> str:
        if self._ink:
            return self._ink
        if ground := ground_under(self):
            return ground.theme.quiet if self._quiet else ground.theme.text
        roles = QPalette.ColorRole
        return self.palette().color(roles.PlaceholderText if self._quiet else roles.Text).name()

    def colour_as(self, ink: str) -> None:
        """Empty is the ground's own colour again."""
        if ink != self._ink:
            self._ink = ink
            self.update()

    def shown_text(self) -> str:
        return self.text()

    def paintEvent(self, event: QPaintEvent) -> None:
        flags = self.alignment().value
        flags |= Qt.TextFlag.TextWordWrap.value * self.wordWrap()
        flags |= Qt.TextFlag.TextShowMnemonic.value * (self.buddy() is not None)
        with QPainter(self) as painter:
            painter.setPen(QColor(self.ink))
            painter.drawText(self.contentsRect(), flags, self.shown_text())


@safe_overrides
class ElidedLabel(Label):
    """One line that gives way with an ellipsis. Screen readers still get all of it."""

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        # The same for any text, so that a change of words never moves the layout.
        return QSize(px(96), self.fontMetrics().height())

    def shown_text(self) -> str:
        line, room = " ".join(self.text().splitlines()), self.contentsRect().width()
        return self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, room)


class Paragraph(ElidedLabel):
    """As many lines as it is given room for, the last with an ellipsis if there is more."""

    def __init__(self, kind: Type = Type.TEXT, quiet: bool = False) -> None:
        super().__init__(kind=kind, quiet=quiet, wrap=True)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def shown_text(self) -> str:
        box, text, words = self.contentsRect(), self.text(), self.text().split()
        measure = partial(self.fontMetrics().boundingRect, box, Qt.TextFlag.TextWordWrap.value)
        while len(words) > 1 and measure(text).height() > box.height():
            words.pop()
            text = " ".join(words) + "…"
        return text


class BriefLabel(ElidedLabel):
    """Shows the first of several wordings that fits. Screen readers get the first of all."""

    _wordings: Sequence[str] = ()

    def set_wordings(self, wordings: Sequence[str]) -> None:
        self._wordings = wordings
        self.setText(wordings[0])

    def shown_text(self) -> str:
        metrics, room, text = self.fontMetrics(), self.contentsRect().width(), ""
        for text in self._wordings:
            if metrics.horizontalAdvance(text) <= room:
                return text
        return metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
