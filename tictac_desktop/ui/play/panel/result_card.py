"""The card that takes the side when a game ends. What it tells is in the parts of `result/`."""

import random
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Look
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import CARD_CORNER, LIP, px
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Card, Slab, paint_slab
from tictac_desktop.ui.kit.theme import GOLD, PARTY
from tictac_desktop.ui.play.endings import game_ending, match_ending
from tictac_desktop.ui.play.offer_button import OfferButton
from tictac_desktop.ui.play.panel.players import Scoreboard
from tictac_desktop.ui.play.panel.result.faces import Ceremony, Faces
from tictac_desktop.ui.play.panel.result.figures import Figures
from tictac_desktop.ui.play.panel.result.honours import Honours
from tictac_desktop.ui.play.panel.result.moment import Moment
from tictac_desktop.ui.play.panel.result.part import Need, Occasion, Part, Size, Space, share
from tictac_desktop.ui.play.panel.result.reward import Reward
from tictac_desktop.ui.play.panel.result.score import Score
from tictac_desktop.ui.play.panel.result.speech import Speech
from tictac_desktop.ui.play.panel.result.ways import (
    MainWay,
    Offers,
    OtherWays,
    match_offers,
    review_offer,
)
from tictac_desktop.ui.play.panel.result.words import Borrowed, Headline, Note, Suspense

_RING = 6  # Around a face.


@safe_overrides
class ResultCard(Card):
    def __init__(self, activities: ActivityManager, styling: Styling, actions: Actions) -> None:
        super().__init__(styling)
        Ground(self, styling, night=False)
        self._match_activity, self._ladder = activities.match_activity, activities.ladder
        self._festive = self._crowned = False
        make_button = partial(OfferButton, activities, styling, actions)
        self.faces, self.ceremony = Faces(styling), Ceremony(styling)
        self.reward, self.honours = Reward(activities.ladder, styling), Honours(styling)
        self.score, headline = Score(Scoreboard(activities, styling, on_card=True)), Headline()
        self.speech = Speech(activities.ladder, styling)
        main, others = MainWay(make_button), OtherWays(make_button)
        self.figures = Figures(activities.recap, styling)
        self.moment = Moment(activities.recap, styling, make_button(Look.PLAIN))
        self.suspense, self.borrowed = Suspense(), Borrowed(self.figures)
        self.title, self.button = headline.label, main.button
        self.review, self.other = others.review, others.other
        self._parts: list[Part] = [  # From the top.
            self.faces,
            self.ceremony,
            headline,
            self.reward,
            self.speech,
            Note(),
            self.score,
            self.suspense,
            self.honours,
            self.figures,
            self.borrowed,
            self.moment,
            main,
            others,
        ]
        self._column = QVBoxLayout(self)
        self._column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        for part in self._parts:
            self._column.addWidget(part)

    def refresh(self, arriving: bool) -> None:
        model = self._match_activity.model
        game, result = model.game, model.result
        assert result is not None
        names = wording.names_by_mark(game)
        status = match_ending(model, game_ending(model, result, names), names)
        climbing = self._ladder.challenge is not None
        occasion = Occasion(game, result, model.match, status, not model.closed, climbing)
        self._festive, self._crowned = occasion.festive, occasion.crowned
        for part in self._parts:
            part.refresh(occasion, arriving)
        if climbing:
            offers: Offers = self.reward.offers(review_offer(occasion))
        else:
            offers = match_offers(occasion, self._match_activity.can_finish)
        for button, offer in zip((self.button, self.review, self.other), offers, strict=True):
            button.show_offer(offer)
        self.update()

    def wishes(self, space: Space) -> list[list[Size]]:
        return [part.sizes(space) for part in self._parts]

    def least_height(self, space: Space, need: Need) -> int:
        """For all that is at least so needed."""
        wanted = ([s.height for s in sizes if s.need <= need] for sizes in self.wishes(space))
        return sum(max(each) + space.gap for each in wanted if each) + space.padding + LIP

    def fit(self, space: Space) -> int:
        """Show as much as `space` holds, and return the height taken."""
        pad, gap, wishes = space.padding, space.gap, self.wishes(space)
        top = px(_RING) if wishes[self._parts.index(self.faces)] else pad
        heights = share(wishes, space.height - top - pad - LIP, gap)
        for part, height in zip(self._parts, heights, strict=True):
            if height:
                part.setFixedHeight(height)
                part.fit(space, height)
            part.setVisible(bool(height))
        self._column.setContentsMargins(pad, top, pad, pad + LIP)
        self._column.setSpacing(gap)
        self.setFixedHeight(sum(each + gap for each in heights if each) - gap + top + pad + LIP)
        return self.height()

    def slab(self) -> Slab:
        theme = self.theme
        if self._crowned and not theme.high_contrast:
            return Slab(theme.card, GOLD, GOLD, CARD_CORNER, weight=4)
        return Slab(theme.card, theme.outline if theme.dark else "", theme.lip, CARD_CORNER)

    def paintEvent(self, event: QPaintEvent) -> None:
        slab, ring = self.slab(), px(_RING)
        discs = [each.adjusted(-ring, -ring, ring, ring) for each in self.faces.discs]
        top = discs[0].top() + discs[0].height() * 0.42 if discs else 0
        with QPainter(self) as painter:
            paint_slab(painter, QRectF(self.rect()).adjusted(0, top, 0, 0), slab)
            for disc in discs:
                paint_slab(painter, disc, Slab(slab.edge or slab.fill, corner=disc.width()))
            if discs and self._festive and not self.theme.high_contrast:
                self._paint_sprinkles(painter, discs[0])

    def _paint_sprinkles(self, painter: QPainter, disc: QRectF) -> None:
        dice, margin = random.Random(3), px(14)  # The same every time that it is painted.
        pens, reach = [round_pen(colour, px(5)) for colour in PARTY], px(3)
        for number in range(self.width() // px(6)):
            x = dice.uniform(margin, self.width() - margin)
            at = QPointF(x, disc.top() + disc.height() * dice.uniform(0.08, 0.85))
            lean = QPointF(dice.uniform(-1, 1), dice.uniform(-1, 1)) * reach
            if not disc.contains(at):
                painter.setPen(pens[number % len(pens)])
                painter.drawLine(at - lean, at + lean)
