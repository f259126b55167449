"""One player's rating in each kind of game, and how it came about."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tictac_desktop.ai.ratings import borrowed_from, level_ratings, rung_of
from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.engine.players import MAX_LEVEL
from tictac_desktop.language import translate
from tictac_desktop.storage.history.ratings import Ratings
from tictac_desktop.storage.history.statistics import Who
from tictac_desktop.ui.history import texts
from tictac_desktop.ui.history.graph import RatingGraph
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.chips import ChipRow
from tictac_desktop.ui.kit.faces import ROBOTS, Avatar
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.sections import Section
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling


class RatingCard(Section):
    def __init__(self, styling: Styling) -> None:
        title = translate("RatingCard", "Rating")
        super().__init__(styling, title, "trending-up")
        self._ratings, self._who = Ratings(rung_of), Who()
        self._rules: Rules | None = None
        self._newest: object = None  # The game that the graph last turned to.
        self.kinds: ChipRow[Rules] = ChipRow(styling, title, [], self._show_graph)
        self.graph, self.message = RatingGraph(styling), Label(quiet=True, wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.now = Label(kind=Type.HEADING)
        self.head.addWidget(self.now)
        self.body.addWidget(self.kinds)
        self.body.addWidget(self.graph, 1)
        key = self.tr("The robots’ ratings are for three stars.")
        self.key = Label(key, Type.SMALL, quiet=True, wrap=True)
        self.body.addWidget(self.key)
        self._unrated, self._robot = QWidget(), Avatar(px(112))
        column = QVBoxLayout(self._unrated)
        column.addStretch()
        column.addWidget(self._robot, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addWidget(self.message)
        column.addStretch()
        self.body.addWidget(self._unrated, 1)
        self.borrowed = Label(kind=Type.SMALL, quiet=True, wrap=True)
        self.body.addWidget(self.borrowed)

    def show_player(self, who: Who, ratings: Ratings, only: Rules | None) -> None:
        """`only` is the kind of game that the room is narrowed to, if any."""
        self._ratings, self._who, own = ratings, who, ratings.of(who)
        self.kinds.setVisible(bool(own))
        self.graph.setVisible(bool(own))
        self.key.setVisible(bool(own))
        self.now.setVisible(bool(own))
        self._unrated.setHidden(bool(own))
        self.borrowed.hide()
        if own:
            self.kinds.offer([(each, texts.kind_name(each)) for each in own])
            last = ratings.last_played[who]
            newest = who, last, ratings.latest(last, who)
            picked = self._rules if newest == self._newest and self._rules in own else None
            self._newest = newest
            self._show_graph(picked or last)
        else:
            robot = ROBOTS[(who.player.level or len(ROBOTS)) - 1]
            self._robot.show_face(robot, colour=self.theme.accent)
            self.message.setText(self._why_none(only or PRESETS["3x3"]))
            if only and who.player.level:
                self._tell_borrowed(only)

    def _show_graph(self, rules: Rules) -> None:
        self._rules = rules
        self.kinds.show_value(rules)
        title = self.tr("Ratings in {game}").format(game=texts.kind_name(rules))
        curves, dates = self._ratings.curves[rules], self._ratings.dates[rules]
        now = curves[self._who][-1]
        self.now.setText(wording.rating_name(now.rating, now.provisional))
        self.graph.show_curves(title, curves, dates, self._who, level_ratings(rules))
        self._tell_borrowed(rules)

    def _tell_borrowed(self, rules: Rules) -> None:
        if preset := borrowed_from(rules):
            text = self.tr(
                "The robots were not measured here, so they have their ratings in {game}."
            )
            self.borrowed.setText(text.format(game=texts.kind_name(PRESETS[preset])))
        self.borrowed.setVisible(preset is not None)

    def _why_none(self, rules: Rules) -> str:
        name = texts.who_name(self._who)
        if not self._who.player.is_measured:
            return self.tr("Games with an outside engine are not rated.")
        if not self._who.player.is_person:
            level = self._who.player.level or MAX_LEVEL
            text = self.tr("{name} always has a rating of {rating} in {game}, at three stars.")
            rating = level_ratings(rules)[level - 1]
            return text.format(name=name, rating=rating, game=texts.kind_name(rules))
        if self._who.nameless:
            return self.tr("Add yourself as a player to get a rating.")
        helps = self._who.person.helps
        if helps.threats or helps.hints:
            text = self.tr("{name} plays with helps, and games with helps are not rated.")
        else:
            text = self.tr(
                "{name} has no rating yet. Play a robot without hints or Undo to get one."
            )
        return text.format(name=name)
