"""Who has won, in words, and a kind line beneath."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics

from tictac_desktop.ai.ratings import borrowed_from
from tictac_desktop.engine import PRESETS
from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.play.panel.result.figures import Figures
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
        need = Need.WELCOME if space.roomy else Need.EARLY
        return [Size(Need.ALWAYS, low), *(Size(need, each) for each in high)]

    def fit(self, space: Space, height: int) -> None:
        fonts = (font for font in self._fonts(space) if QFontMetrics(font).height() == height)
        self.label.setFont(next(fonts))

    def _fonts(self, space: Space) -> list[QFont]:
        """The two largest in which it is whole, the smaller first."""
        kinds = (Type.HEADING, Type.TITLE, Type.HERO)[: 1 + space.holds_podium + space.roomy]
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


class _Sentence(Part):
    """As many lines as it takes, or none while it has no text."""

    def __init__(self, need: Need, kind: Type, quiet: bool = False) -> None:
        super().__init__()
        self._need, self.label = need, Label(kind=kind, quiet=quiet, wrap=True)
        self.label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.line_up([self.label])

    def sizes(self, space: Space) -> list[Size]:
        label = self.label
        return [Size(self._need, label.heightForWidth(space.inside))] if label.text() else []


class Suspense(_Sentence):
    """Why the match goes on, though someone has reached its goal."""

    def __init__(self) -> None:
        super().__init__(Need.FIRST, Type.STRONG)

    def refresh(self, occasion: Occasion, arriving: bool) -> None:
        match, names = occasion.match, wording.names_of(occasion.match.players)
        text = translate("ResultCard", "No champion yet! Still to play: {players}")
        text = text.format(players=wording.joined([names[n] for n in match.yet_to_play]))
        self.label.setText("" if match.at_goal is None or occasion.crowned else text)


class Borrowed(_Sentence):
    """What the rating in `figures` is measured by, under rules that have no ladder of their own."""

    def __init__(self, figures: Figures) -> None:
        super().__init__(Need.EARLY, Type.SMALL, quiet=True)
        self._figures = figures

    def refresh(self, occasion: Occasion, arriving: bool) -> None:
        text = ""
        if self._figures.rated and (preset := borrowed_from(occasion.game.rules)):
            text = translate("ResultCard", "The robots’ ratings are borrowed from {game}.")
            text = text.format(game=wording.game_title(PRESETS[preset]))
        self.label.setText(text)
