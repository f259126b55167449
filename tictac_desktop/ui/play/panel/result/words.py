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
        low, *high = (QFontMetrics(font).height() for font in self._fonts(space))
        return [Size(Need.ALWAYS, low), *(Size(Need.WELCOME, each) for each in high)]

    def fit(self, space: Space, height: int) -> None:
        fonts = (font for font in self._fonts(space) if QFontMetrics(font).height() == height)
        self.label.setFont(next(fonts))

    def _fonts(self, space: Space) -> list[QFont]:
        """The two largest in which it is whole, the smaller first."""
        kinds = (Type.HEADING, Type.TITLE, Type.HERO)[: 3 if space.roomy else 1]
        text, fonts = self.label.text(), map(font_of, kinds)
        whole = [
            font for font in fonts if QFontMetrics(font).horizontalAdvance(text) <= space.inside
        ]
        return whole[-2:] or [font_of(Type.NAME)]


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
        self.label.setText(text if occasion.speaker is None else "")

    def sizes(self, space: Space) -> list[Size]:
        wanted = space.roomy and self.label.text()
        return [Size(Need.SPARE, self.label.sizeHint().height())] if wanted else []
