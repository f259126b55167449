"""The card that takes the side when a game ends: who won, the score, and the way on."""

import random
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Look
from tictac_desktop.ui.kit.faces import Mood, faces_of
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.kit.marks import round_pen
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import CARD_CORNER, GAP, LIP, px
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.kit.surfaces import Card, Slab, paint_slab
from tictac_desktop.ui.kit.theme import GOLD, PARTY
from tictac_desktop.ui.play.endings import game_ending, match_ending
from tictac_desktop.ui.play.offer_button import OfferButton
from tictac_desktop.ui.play.panel.player_card import ONE_LINE, TWO_LINES
from tictac_desktop.ui.play.panel.players import Scoreboard
from tictac_desktop.ui.play.panel.reward import Reward
from tictac_desktop.ui.play.portrait import Portrait
from tictac_desktop.ui.play.status import Offer, Status, Tone

_RING, _CROWN = 6, 34  # Around a face, and above the face of a match's winner.


@safe_overrides
class ResultCard(Card):
    """One `column`, between whose title and buttons more can be told."""

    def __init__(self, activities: ActivityManager, styling: Styling, actions: Actions) -> None:
        super().__init__(styling)
        Ground(self, styling, night=False)
        self._match_activity, self._ladder = activities.match_activity, activities.ladder
        self.reward = Reward(activities.ladder, self._match_activity.model, styling)
        self._festive = self._crowned = False
        self._faces = 0
        self.portraits = [Portrait(styling, 0) for _ in range(3)]
        self.title, self.note = ElidedLabel(), ElidedLabel(quiet=True)
        self.button, self.review, self.other = (
            OfferButton(activities, styling, actions, look)
            for look in (Look.MAIN, Look.PLAIN, Look.PLAIN)
        )
        self._top, self._quiet = QWidget(), QWidget()
        faces, quiet = QHBoxLayout(self._top), QHBoxLayout(self._quiet)
        faces.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
        for row, parts in ((faces, self.portraits), (quiet, [self.review, self.other])):
            row.setContentsMargins(0, 0, 0, 0)
            row.setSpacing(px(8))
            for part in parts:
                row.addWidget(part)
        self.column = QVBoxLayout(self)
        self.column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        for widget in (self._top, self.title, self.reward, self.note, self.button, self._quiet):
            self.column.addWidget(widget)
        for label in (self.title, self.note):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def hold(self, scoreboard: Scoreboard) -> None:
        self.column.insertWidget(self.column.indexOf(self.button), scoreboard)

    def refresh(self, arriving: bool) -> None:
        model = self._match_activity.model
        game, result = model.game, model.result
        assert result is not None
        marks = range(game.rules.players)
        names = [wording.name_of(game, mark) for mark in marks]
        status = match_ending(model, game_ending(model, result, names), names)
        champion = model.match.winner
        shown = [game.seats[mark] for mark in result.winners or marks]
        shown = shown if champion is None else [champion]
        people = [game.match.players[place].is_person for place in shown]
        won = champion is not None or bool(result.winners)
        beaten = won and not any(people) and not game.only_computers
        self._festive, self._crowned = won and any(people), status.tone is Tone.TRIUMPH
        self._show_faces(shown, arriving)
        self.title.setText(status.title)
        self.note.setText(self._note(status, won, beaten))
        label = self.tr("See why") if beaten else self.tr("Review")
        review = Offer("review", label, "search") if game.played.move else None
        standings = Offer("standings", self.tr("Standings"), "trophy")
        offers: Sequence[Offer | None]
        if self._ladder.challenge:
            self.reward.refresh(arriving)
            offers = self.reward.offers(review)
        else:
            offers = (status.button and status.button._replace(icon="play"), review, standings)
        for button, offer in zip((self.button, self.review, self.other), offers, strict=True):
            button.show_offer(offer)
        self.update()

    def fit(self, width: int, room: int, scoreboard: Scoreboard, seats: int) -> int:
        """Show as much as `room` holds, the most needed first, and return the height taken."""
        roomy = room >= px(470) and width >= px(280)
        pad, gap = (px(20), px(GAP)) if roomy else (px(8), px(5))
        inside = width - 2 * pad
        for kind in (Type.HERO, Type.TITLE, Type.HEADING, Type.NAME)[0 if roomy else 2 :]:
            self.title.setFont(font_of(kind))
            if self.title.fontMetrics().horizontalAdvance(self.title.text()) <= inside:
                break
        self.button.setFont(font_of(Type.HEADING if roomy else Type.NAME))
        self.button.setFixedHeight(px(54 if roomy else 34) + LIP)
        left = room - self.title.sizeHint().height() - self.button.height() - gap - 2 * pad - LIP

        def take(wanted: int) -> bool:
            nonlocal left
            if fits := wanted <= left:
                left -= wanted
            return fits

        card = px(ONE_LINE)
        climbing = self._ladder.challenge is not None  # The stars stand in for the score.
        self.reward.setVisible(climbing and take(self.reward.stars.height() + gap))
        scored = not climbing and take(scoreboard.height_for(seats, card, px(6)) + gap)
        faced = take(px(44) + gap)
        side_by_side = self.review.minimumSizeHint().width() + self.other.minimumSizeHint().width()
        self._quiet.setVisible(
            side_by_side + px(8) <= inside and take(self.other.sizeHint().height() + gap)
        )
        if not self.reward.isHidden():
            left -= self.reward.fit(inside, left)
        self.note.setVisible(roomy and not climbing and take(self.note.sizeHint().height() + gap))
        if scored and roomy and take(seats * px(TWO_LINES + 10 - ONE_LINE)):
            card += px(TWO_LINES + 10 - ONE_LINE)
        crown = px(_CROWN) if self._crowned and roomy and take(px(_CROWN)) else 0
        largest = min(px(140), inside // self._faces - px(8))
        growth = max(0, min(left, largest - px(44))) if faced else 0
        left -= growth
        for portrait in self.portraits:
            portrait.setFixedSize(px(44) + growth, px(44) + growth)
        self._top.setVisible(faced)
        self._top.setFixedHeight(px(44) + growth + crown)
        scoreboard.setVisible(scored)
        scoreboard.fit(seats, card, px(6))
        top = px(_RING) if faced else pad
        self.column.setContentsMargins(pad, top, pad, pad + LIP)
        self.column.setSpacing(gap)
        self.setFixedHeight(height := room - left - pad + top)
        return height

    def slab(self) -> Slab:
        theme = self.theme
        if self._crowned and not theme.high_contrast:
            return Slab(theme.card, GOLD, GOLD, CARD_CORNER, weight=4)
        return Slab(theme.card, theme.outline if theme.dark else "", theme.lip, CARD_CORNER)

    def paintEvent(self, event: QPaintEvent) -> None:
        slab, ring = self.slab(), px(_RING)
        discs = [
            QRectF(each.geometry().translated(self._top.pos())).adjusted(-ring, -ring, ring, ring)
            for each in self.portraits
            if each.isVisible()
        ]
        top = discs[0].top() + discs[0].height() * 0.42 if discs else 0
        with QPainter(self) as painter:
            paint_slab(painter, QRectF(self.rect()).adjusted(0, top, 0, 0), slab)
            for disc in discs:
                paint_slab(painter, disc, Slab(slab.edge or slab.fill, corner=disc.width()))
            if discs and self._festive and not self.theme.high_contrast:
                self._paint_sprinkles(painter, discs[0])
            if discs and discs[0].top() >= px(_CROWN) - 1:
                crown = QRectF(discs[0].left(), -px(4), discs[0].width(), px(_CROWN + 14))
                paint_icon(painter, crown, "crown", GOLD, GOLD)

    def _paint_sprinkles(self, painter: QPainter, disc: QRectF) -> None:
        dice, margin = random.Random(3), px(14)  # The same every time that it is painted.
        for number in range(self.width() // px(6)):
            x = dice.uniform(margin, self.width() - margin)
            at = QPointF(x, disc.top() + disc.height() * dice.uniform(0.08, 0.85))
            lean = QPointF(dice.uniform(-1, 1), dice.uniform(-1, 1)) * px(3)
            if not disc.contains(at):
                painter.setPen(round_pen(PARTY[number % len(PARTY)], px(5)))
                painter.drawLine(at - lean, at + lean)

    def _show_faces(self, places: Sequence[int], arriving: bool) -> None:
        players, self._faces = self._match_activity.model.game.match.players, len(places)
        faces = faces_of(players)
        for number, portrait in enumerate(self.portraits):
            portrait.setVisible(number < len(places))
        for portrait, place in zip(self.portraits, places, strict=False):
            portrait.show_face(faces[place], Mood.GLAD, self.theme.colour_of(players[place], place))
            if arriving:
                portrait.react()

    def _note(self, status: Status, won: bool, beaten: bool) -> str:
        if beaten:
            return self.tr("Good try! Have another go.")
        if status.tone is Tone.TRIUMPH:
            return self.tr("Three cheers for the champion!")
        return self.tr("Well played!") if won else self.tr("Well played, everyone!")
