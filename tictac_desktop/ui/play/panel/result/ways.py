"""The ways on: one main button, and two quiet ones."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy

from tictac_desktop.language import translate
from tictac_desktop.ui.kit.buttons import Look
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.sizes import LIP, px
from tictac_desktop.ui.play.offer_button import OfferButton
from tictac_desktop.ui.play.panel.result.part import Need, Occasion, Part, Size, Space
from tictac_desktop.ui.play.status import Offer

MakeButton = Callable[[Look], OfferButton]
Offers = tuple[Offer | None, Offer | None, Offer | None]


def review_offer(occasion: Occasion) -> Offer | None:
    why, review = translate("ResultCard", "See why"), translate("ResultCard", "Review")
    offer = Offer("review", why if occasion.beaten else review, "search")
    return offer if occasion.game.played.move else None


def match_offers(occasion: Occasion, open_ended: bool) -> Offers:
    """The main button, and the two beneath it."""
    main = occasion.status.button
    other = Offer("standings", translate("ResultCard", "Standings"), "trophy")
    if open_ended and occasion.match.played > 1:  # One game is hardly a match yet.
        other = Offer("finish", translate("ResultCard", "Finish match"), "crown")
    return main and main._replace(icon="play"), review_offer(occasion), other


class MainWay(Part):
    def __init__(self, make: MakeButton) -> None:
        super().__init__()
        self.button = make(Look.MAIN)
        self.line_up([self.button])

    def sizes(self, space: Space) -> list[Size]:
        return [Size(Need.ALWAYS, px(52 if space.roomy else 34) + LIP)]

    def fit(self, space: Space, height: int) -> None:
        self.button.setFont(font_of(Type.HEADING if space.roomy else Type.NAME))
        self.button.setFixedHeight(height)


class OtherWays(Part):
    def __init__(self, make: MakeButton) -> None:
        super().__init__()
        self.review, self.other = make(Look.PLAIN), make(Look.PLAIN)
        self.line_up([self.review, self.other])
        for button in (self.review, self.other):  # So that the longer word gets the more room.
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizes(self, space: Space) -> list[Size]:
        width = sum(each.minimumSizeHint().width() for each in (self.review, self.other)) + px(8)
        return [Size(Need.USEFUL, self.other.sizeHint().height())] if width <= space.inside else []
