"""The room in which one person climbs from robot to robot."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from tictac_desktop import ai
from tictac_desktop.controller.ladder import Challenge, Ladder, ladder_games
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.ratings import rating_in
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.engine import PRESETS, Game, Rules
from tictac_desktop.engine.players import FULL_STARS
from tictac_desktop.storage.history.database import History
from tictac_desktop.storage.history.ratings import Point
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.coach.learners import LearnerPicker
from tictac_desktop.ui.kit import robot_lines, wording
from tictac_desktop.ui.kit.access import order_tabs
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button, Look
from tictac_desktop.ui.kit.chips import TabRow
from tictac_desktop.ui.kit.faces import ROBOTS, Avatar
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel, Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import EDGE, GAP, LIP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.ladder import texts
from tictac_desktop.ui.ladder.steps import Steps
from tictac_desktop.ui.ladder.strengths import Strengths


@safe_overrides
class LadderPage(QWidget):
    def __init__(
        self,
        ladder: Ladder,
        learner: Learner,
        history: History,
        stored_settings: StoredValues[Settings],
        styling: Styling,
        actions: Actions,
    ) -> None:
        super().__init__()
        self._ladder, self._learner, self._history = ladder, learner, history
        self._stored_settings, self._styling = stored_settings, styling
        self._left: Game | None = None  # A game that can go on.
        self._rating: Point | None = None
        self.title = Label(self.tr("Climb the ladder"), Type.TITLE)
        names = texts.game_names()
        self.games = TabRow[Rules](styling, self.tr("Game"), names, self._choose_game)
        self.who, self.steps = LearnerPicker(learner, styling), Steps(styling)
        self.who.setToolTip(self.tr("Who is climbing?"))
        self.face, self.headline = Avatar(px(60)), ElidedLabel(kind=Type.HEADING)
        self.rule, self.odds = ElidedLabel(quiet=True), ElidedLabel(quiet=True)
        self.strengths = Strengths(styling, self._choose_stars)
        self._strength = Label(self.tr("Strength"), Type.STRONG, quiet=True)
        self.play = Button(styling, look=Look.MAIN, icon="play")
        self.play.clicked.connect(lambda: actions.run("climb"))
        self.resume = Button(styling, self.tr("Continue"))  # With a game that has lost its star.
        self.resume.clicked.connect(lambda: self._go_on_anyway(actions))
        self._anyway = False
        self.steps.chosen.connect(self._choose_robot)
        self.setFocusProxy(self.play)
        self._lay_out()
        learner.changed.connect(self._follow)
        styling.changed.connect(self._follow)

    def game(self) -> Game:
        """What the button that was pressed plays."""
        goes_on = self._goes_on and (self._anyway or not self._spoilt)
        return self._left if self._left and goes_on else self.chosen.game()

    def refresh(self) -> None:
        settings, person = self._stored_settings.values, self._learner.person
        wishes = (PRESETS.get(settings.ladder_game), settings.rules, *ladder_games())
        rules = next(each for each in wishes if each and each in ladder_games())
        self._left = self._ladder.unfinished(person, rules)
        self._rating = rating_in(self._history, rules, person)
        self.games.show_value(rules)
        self.who.refresh()
        left = Challenge.of(self._left) if self._left else None
        self._show(left._replace(person=person) if left else self._ladder.due(person, rules))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A low page leaves its title to the rail, and a narrow one drops what it can."""
        wide, tall = self.width() >= px(820), self.height() >= px(520)
        margin = px(36) if wide and tall else GAP
        self._top.setContentsMargins(margin, px(22) if tall else 6, margin, px(20) if tall else 6)
        self._top.setSpacing(px(20) if tall else 6)
        self._bar.setContentsMargins(margin, px(12) if tall else 4, margin, px(12) if tall else 4)
        self.title.setVisible(tall)
        self._head.addWidget(self.games, *((1, 0, 1, 2) if tall else (0, 0, 1, 1)))
        self._name_games(self.width() - 2 * margin - (0 if tall else self.who.sizeHint().width()))
        self.face.setVisible(wide and tall)
        self._label_strengths()
        self.odds.setVisible(self.height() >= px(340))
        for each in (self.headline, self.play):
            each.setFont(font_of(Type.HEADING if wide and tall else Type.NAME))
        for each in (self.rule, self.odds):
            each.setFont(font_of(Type.TEXT if wide else Type.SMALL))
        self.play.setMinimumSize(px(220) if wide else 0, px(54 if tall else 38) + LIP)
        self.resume.setMinimumHeight(self.play.minimumHeight())

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, bar = self._styling.theme, QRectF(self._bar.geometry())
        with QPainter(self) as painter:
            painter.fillRect(bar, QColor(theme.card))
            painter.fillRect(QRectF(0, bar.top(), bar.width(), EDGE), QColor(theme.edge))

    @property
    def _goes_on(self) -> bool:
        left = Challenge.of(self._left) if self._left else None
        return left is not None and left.rung == self.chosen.rung

    @property
    def _spoilt(self) -> bool:
        """Whether the game that could go on has lost a star which a new one could earn."""
        lost = self._left is not None and self._left.star_lost
        return lost and self._goes_on and not self._ladder.holds(self.chosen)

    def _go_on_anyway(self, actions: Actions) -> None:
        self._anyway = True
        actions.run("climb")
        self._anyway = False

    def _show(self, challenge: Challenge) -> None:
        self.chosen: Challenge = challenge
        (person, rules, rung), theme = challenge, self._styling.theme
        for step in self.steps.steps:
            shown = [rung] if step.level == rung.level else ai.ladder(rules)
            ratings = [each.rating for each in shown if each.level == step.level]
            step.show_state(self._ladder.stars(person, rules, step.level), ratings)
        held = self._ladder.stars(person, rules, rung.level)
        self.steps.show_choice(rung.level, robot_lines.greeting(rung.level, held))
        strengths = [each.stars for each in ai.ladder(rules) if each.level == rung.level]
        self.strengths.show_strengths(strengths, rung.stars)
        self.face.show_face(ROBOTS[rung.level - 1], colour=theme.accent if theme.dark else "")
        self.headline.setText(texts.headline(challenge, due=self._is_due(challenge)))
        self.rule.setText(texts.rule(challenge, held >= rung.stars, self._spoilt))
        again = self.tr("Try again without help.")
        self.odds.setText(again if self._spoilt else texts.odds(challenge, self._rating))
        for label in (self.rule, self.odds):
            label.setToolTip(label.text())
        usual = self.tr("Continue") if self._goes_on else self.tr("Play")
        self.play.setText(self.tr("Try again") if self._spoilt else usual)
        self.resume.setVisible(self._spoilt)
        self._label_strengths()
        words = (each.text() for each in (self.headline, self.rule, self.odds))
        self.play.setAccessibleDescription(" ".join(words))
        chips = (*self.games.chips, self.who, *self.steps.steps, *self.strengths.chips)
        order_tabs((*chips, self.resume, self.play))

    def _name_games(self, room: int) -> None:
        """In full, if they then fit on one row."""
        names = texts.game_names()
        for chip, (_, name) in zip(self.games.chips, names, strict=True):
            chip.setText(name)
        self.games.show_only(self.games.chips)
        if self.games.heightForWidth(room) > self.games.sizeHint().height():
            for chip, (rules, _) in zip(self.games.chips, names, strict=True):
                chip.setText(wording.short_name(rules))
            self.games.show_only(self.games.chips)

    def _label_strengths(self) -> None:
        roomy = self.width() >= px(820) and self.resume.isHidden()
        self._strength.setVisible(roomy and not self.strengths.isHidden())

    def _is_due(self, challenge: Challenge) -> bool:
        due = self._ladder.due(challenge.person, challenge.rules)
        return challenge == due and not self._ladder.holds(due)

    def _first_lacking(self, level: int) -> "ai.Rung":
        person, rules, _ = self.chosen
        held = self._ladder.stars(person, rules, level)
        return ai.rung_of(rules, level, min(held + 1, FULL_STARS))

    def _choose_game(self, rules: Rules) -> None:
        self._stored_settings.change(ladder_game=ladder_games()[rules])
        self.refresh()

    def _choose_robot(self, level: int) -> None:
        self._show(self.chosen._replace(rung=self._first_lacking(level)))

    def _choose_stars(self, stars: int) -> None:
        _, rules, rung = self.chosen
        self._show(self.chosen._replace(rung=ai.rung_of(rules, rung.level, stars)))

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def _lay_out(self) -> None:
        self._head, words = QGridLayout(), QVBoxLayout()
        self._top, self._bar, page = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        page.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        page.setContentsMargins(0, 0, 0, 0)
        page.setSpacing(0)
        page.addLayout(self._top, 1)
        page.addLayout(self._bar)
        self._top.addLayout(self._head)
        self._top.addWidget(self.steps, 1)
        self._head.setVerticalSpacing(px(8))
        self._head.setColumnStretch(0, 1)
        self._head.addWidget(self.title, 0, 0)
        self._head.addWidget(self.games, 1, 0, 1, 2)
        self._head.addWidget(self.who, 0, 1, Qt.AlignmentFlag.AlignTop)
        words.setSpacing(0)
        for label in (self.headline, self.rule, self.odds):
            words.addWidget(label)
        self._bar.setSpacing(px(GAP))
        self._bar.addWidget(self.face)
        self._bar.addLayout(words, 1)
        self._bar.addWidget(self._strength)
        self._bar.addWidget(self.strengths)
        self._bar.addWidget(self.resume)
        self._bar.addWidget(self.play)
