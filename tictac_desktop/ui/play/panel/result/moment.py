"""The one moment of a game that is worth seeing. A click opens the review there."""

from itertools import compress

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from tictac_desktop.ai.coach.results import Praise
from tictac_desktop.controller.highlights import moments_of
from tictac_desktop.controller.recap import Recap, has_moment
from tictac_desktop.engine import Game, Position, Square
from tictac_desktop.ui.kit.colours import readable
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import ElidedLabel, Paragraph
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.progress import ProgressBar
from tictac_desktop.ui.kit.sizes import LIP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play import remarks
from tictac_desktop.ui.play.offer_button import OfferButton
from tictac_desktop.ui.play.panel.result.part import Need, Occasion, Part, Size, Space
from tictac_desktop.ui.play.status import Offer
from tictac_desktop.ui.tables.pictures import close_up, paint_board

_LOW, _HEIGHT, _PADDING = 100, 124, 10


@safe_overrides
class Snapshot(QWidget):
    """A position, with its last mark in gold."""

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self._styling = styling
        self.shown: tuple[Game, Position] | None = None

    def show_position(self, game: Game, position: Position) -> None:
        if (game, position) != self.shown:
            self.shown = game, position
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shown is None:
            return
        game, position = self.shown
        whole, side = position.rules, self.width() * 0.7  # Closer than is just legible.
        last = next(move for move in reversed(position.moves) if isinstance(move, Square))
        focus = bytes(square == last for square in whole.squares())
        rules, cells = close_up(whole, position.cells, side, focus)
        lit = compress(rules.squares(), close_up(whole, focus, side)[1])
        run, box = lit if position.last_move == last else (), QRectF(self.rect())
        with QPainter(self) as painter:
            paint_board(painter, box, self._styling, rules, cells, run, game, position)


class Moment(Part):
    """It has its whole size from the start, so that nothing moves when the review arrives."""

    def __init__(self, recap: Recap, styling: Styling, button: OfferButton) -> None:
        super().__init__()
        self._recap, self._styling, self.button = recap, styling, button
        self._occasion: Occasion | None = None
        self.picture, self.progress = Snapshot(styling), ProgressBar(styling, self.tr("Review"))
        self.title, self.text = ElidedLabel(kind=Type.NAME), Paragraph(kind=Type.SMALL, quiet=True)
        self._link = ElidedLabel(self.tr("See the review ›"), Type.CAPTION)
        self.progress.setFixedHeight(px(8))
        row, words = QHBoxLayout(button), QVBoxLayout()
        row.setContentsMargins(px(_PADDING), px(8), px(8), px(8) + LIP)
        row.setSpacing(px(_PADDING))
        row.addWidget(self.picture)
        row.addLayout(words, 1)
        words.setSpacing(px(1))
        for part in (self.title, self.text, self.progress, self._link):
            words.addWidget(part, part is self.text)
        for child in button.findChildren(QWidget):
            child.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.line_up([button])  # First, or it would be shown as a window of its own.
        button.show_offer(Offer("review", self.tr("See the review")), worded=False)
        recap.changed.connect(self._fill_in)

    def refresh(self, occasion: Occasion, arriving: bool) -> None:
        wanted = occasion.fresh and has_moment(occasion.game, occasion.result)
        self._occasion = occasion if wanted else None
        theme = self._styling.theme
        self._link.colour_as(readable(theme.accent, theme.button))
        self._fill_in()

    def sizes(self, space: Space) -> list[Size]:
        if self._occasion is None or not space.ample:
            return []
        if self._occasion.crowned:
            return [Size(Need.SPARE, px(_HEIGHT) + LIP)]
        return [Size(Need.EARLY, px(_LOW) + LIP), Size(Need.PLEASANT, px(_HEIGHT) + LIP)]

    def fit(self, space: Space, height: int) -> None:
        side = min(height - LIP - 2 * px(_PADDING), space.inside // 3)
        self.picture.setFixedSize(side, side)

    def _fill_in(self) -> None:
        if self._occasion is None:
            return
        game, reviewer = self._occasion.game, self._recap.reviewer
        review = reviewer.review_of(game)
        moment = review and next(iter(moments_of(review, game, self._occasion.result)), None)
        waiting = review is None and not self._recap.gave_up
        node = game.played.path()[moment.index] if moment else game.played
        if moment:
            title = self.tr("A fine move") if isinstance(moment, Praise) else self.tr("Key moment")
            words = remarks.words_for(moment, game)
            text = words.text if isinstance(moment, Praise) else f"{words.heading}."
        elif waiting:
            title, text = self.tr("Looking back…"), self.tr("Which moment was worth seeing?")
        else:
            title, text = self.tr("How it ended"), self._occasion.status.detail
        self.picture.show_position(game, game.position_at(node))
        self.title.setText(title)
        self.text.setText(text)
        self.progress.setVisible(waiting)
        self.progress.show_progress(reviewer.percent * reviewer.thinker.busy, 100)
        self.button.setAccessibleDescription(f"{title}. {text}")
