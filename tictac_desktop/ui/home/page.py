"""Home: who is playing, which game, a few options, and Start."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

from tictac_desktop.controller.home_choices import HomeChoices, for_players, mostly_drawn
from tictac_desktop.controller.roster import Roster
from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.ui.home.doors import Doors
from tictac_desktop.ui.home.options import Options
from tictac_desktop.ui.home.people import People
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.access import order_tabs
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import ENTER_KEYS, Button, Look
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.game_cards import CUSTOM, GameCards, card_of
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.scrolling import scrolling
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling

if TYPE_CHECKING:
    from tictac_desktop.ui.kit.fields import RulesFields


@safe_overrides
class HomePage(QWidget):
    """Start stays in view however small the window is. The form above it scroll."""

    def __init__(
        self, choices: HomeChoices, roster: Roster, doors: Doors, styling: Styling, actions: Actions
    ) -> None:
        super().__init__()
        self._choices, self._roster, self._actions, self.doors = choices, roster, actions, doors
        self._custom = False  # Whether Custom was asked for, whatever its fields have become.
        self.people = People(choices, roster, styling)
        self.edit = actions.button("players", styling, self.tr("Edit players"))
        self.games = GameCards(styling)
        self.fields: RulesFields | None = None  # Made when Custom is first chosen.
        self.lesson = actions.button(
            "chosen_lesson", styling, self.tr("New to it? Take the lesson")
        )
        self.options = Options(choices, styling)
        self.start = Button(styling, self.tr("Start"), look=Look.MAIN)
        self.start.setFont(font_of(Type.HEADING))
        self.summary = Label(quiet=True, wrap=True)
        self.summary.setMinimumWidth(1)
        self.pass_start = Button(styling, self.tr("Change who starts"))
        self.afresh = actions.button("start_afresh", styling, self.tr("New match"))
        self._lay_out()

        self.start.clicked.connect(self._start)
        self.pass_start.clicked.connect(lambda: choices.pass_start())
        self.people.add_wanted.connect(actions["add_player"].trigger)
        self.games.chosen.connect(self._choose_card)
        for changed in (choices.changed, roster.changed, styling.changed):
            changed.connect(self._follow)

    def refresh(self) -> None:
        settings = self._choices.settings
        card = CUSTOM if self._custom else card_of(settings.rules)
        self.people.refresh()
        self.edit.setVisible(bool(self._roster.people))
        self.games.cards[card].setChecked(True)
        self._show_fields(card == CUSTOM)
        self.lesson.setVisible(bool(self._choices.lesson))
        self.options.refresh(custom=card == CUSTOM)
        fields = self.fields.controls if self.fields else ()
        order_tabs([self.games.cards[CUSTOM], *fields, *self.options.controls])
        goes_on = self._choices.continued is not None
        self.afresh.setVisible(goes_on)
        self.pass_start.setVisible(not goes_on)
        self.summary.setText(self._summary())
        self.start.setAccessibleDescription(self.summary.text())
        self.doors.refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.start.setFocus()  # As a focus proxy, it would make Tab skip all that is above it.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._start()
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= px(736) and self.height() >= px(480)
        margin = px(21) if roomy else 10
        self._grid.setContentsMargins(margin, margin * 3 // 4, margin, margin * 3 // 4)
        self._grid.setHorizontalSpacing(margin)
        self.doors.setFixedWidth(min(px(256), round(self.width() * 0.235)))
        self.start.setFixedSize(min(px(184), self.width() // 5), px(46 if roomy else 37))

    def _lay_out(self) -> None:
        form = QWidget()
        self._column = column = QVBoxLayout(form)
        column.setContentsMargins(0, 0, 2, 0)
        column.setSpacing(px(8))
        column.addLayout(_heading(self.tr("Who is playing?"), self.edit))
        column.addWidget(self.people)
        column.addLayout(_heading(self.tr("Which game?"), self.lesson))
        column.addWidget(self.games, 100)
        column.addSpacing(px(3))
        column.addWidget(self.options)
        column.addStretch(1)
        foot = QHBoxLayout()
        foot.setSpacing(px(13))
        for widget in (self.start, self.summary, self.pass_start, self.afresh):
            foot.addWidget(widget, widget is self.summary)
        self._grid = QGridLayout(self)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._grid.addWidget(scrolling(form), 0, 0)
        self._grid.addLayout(foot, 1, 0, 1, 2)
        self._grid.addWidget(self.doors, 0, 1)
        self._grid.setRowStretch(0, 1)
        self._grid.setColumnStretch(0, 1)

    def _show_fields(self, shown: bool) -> None:
        if shown and self.fields is None:
            from tictac_desktop.ui.kit.fields import RulesFields

            self.fields = RulesFields()
            self.fields.edited.connect(self._set_rules)
            self._column.insertWidget(self._column.indexOf(self.games) + 1, self.fields)
        if self.fields is not None:
            self.fields.show_rules(self._choices.settings.rules)
            self.fields.setVisible(shown)

    def _summary(self) -> str:
        choices, rules = self._choices, self._choices.settings.rules
        if match := choices.continued:
            text = self.tr("The match goes on: {score}.").format(score=wording.score_line(match))
        else:
            names = wording.names_of(choices.people)
            starter = names[choices.settings.starter % len(names)]
            if len(names) == 2:
                text = self.tr("{one} against {other}.").format(one=names[0], other=names[1])
            else:
                text = f"{wording.joined(names)}."
            text += " " + self.tr("{player} starts.").format(player=starter)
        if options := self._options_line():  # They may have scrolled out of sight.
            text += f"\n{options}"
        if choices.benched:
            note = self.tr(
                "Master stands in for {engines}: engines play only five in a row, for two."
            )
            text += "\n" + note.format(engines=wording.joined(choices.benched))
        if mostly_drawn(rules):
            for_three = next(each for each in PRESETS.values() if each.players == 3)
            note = self.tr("Three will mostly draw here. Try {game} or a larger board.")
            text += "\n" + note.format(game=wording.game_name(for_three))
        return text

    def _options_line(self) -> str:
        settings, parts = self._choices.settings, []
        if settings.goal is not None:
            parts.append(self.tr("first to {wins}").format(wins=settings.goal))
        if self._choices.swap2 or self._choices.even_start:
            parts.append("Swap2" if self._choices.swap2 else self.tr("even start"))
        if settings.clock is not None:
            parts.append(wording.clock_name(settings.clock))
        return wording.sentence(" · ".join(parts))

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def _choose_card(self, key: str) -> None:
        rules, three = self._choices.settings.rules, len(self._choices.picked) >= 3
        self._custom = key == CUSTOM
        if card_of(rules) != key:
            self._set_rules(for_players(self.games.cards[key].rules, rules.players if three else 2))
        self.refresh()

    def _set_rules(self, rules: Rules) -> None:
        self._custom = self.games.cards[CUSTOM].isChecked()
        self._choices.change(rules=rules)

    def _start(self) -> None:
        self.start.setFocus()  # Which makes a number that is still being typed count.
        self._actions.run("start")


def _heading(text: str, button: Button) -> QHBoxLayout:
    """As tall without its button as with it, so that nothing moves under the mouse."""
    label, row = Label(text, kind=Type.TITLE), QHBoxLayout()
    label.setMinimumSize(1, button.sizeHint().height())
    row.addWidget(label, 1)
    row.addWidget(button)
    return row
