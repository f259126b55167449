"""Who has won, in words, and a kind line beneath."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics

from tictac_desktop.language import translate
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.play.panel.result.part import Need, Occasion, Part, Size, Space


class _Line(Part):
    def __init__(self, quiet: bool = False) -> None:
        super().__init__()
        self.label = ElidedLabel(quiet=quiet)
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.line_up([self.label])


class Headline(_Line):
    def refresh(self, occasion: Occasion, arriving: bool) -> None:
        self.label.setText(occasion.status.title)

    def sizes(self, space: Space) -> list[Size]:
        return [Size(Need.ALWAYS, QFontMetrics(self._font(space)).height())]

    def fit(self, space: Space, height: int) -> None:
        self.label.setFont(self._font(space))

    def _font(self, space: Space) -> QFont:
        """The largest in which it is whole."""
        for kind in (Type.HERO, Type.TITLE, Type.HEADING)[0 if space.roomy else 2 :]:
            if (
                QFontMetrics(font := font_of(kind)).horizontalAdvance(self.label.text())
                <= space.inside
            ):
                return font
        return font_of(Type.NAME)


class Note(_Line):
    def __init__(self) -> None:
        super().__init__(quiet=True)

    def refresh(self, occasion: Occasion, arriving: bool) -> None:
        if occasion.beaten:
            text = translate("ResultCard", "Good try! Have another go.")
        elif occasion.crowned:
            text = translate("ResultCard", "Three cheers for the champion!")
        elif occasion.result.winners:
            text = translate("ResultCard", "Well played!")
        else:
            text = translate("ResultCard", "Well played, everyone!")
        self.label.setText("" if occasion.climbing else text)

    def sizes(self, space: Space) -> list[Size]:
        wanted = space.roomy and self.label.text()
        return [Size(Need.SPARE, self.label.sizeHint().height())] if wanted else []
