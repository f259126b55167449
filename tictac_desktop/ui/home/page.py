"""Home: who is playing, which game, and Play."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.controller.roster import Roster
from tictac_desktop.ui.home import summary
from tictac_desktop.ui.home.continue_card import ContinueCard
from tictac_desktop.ui.home.game_cards import CUSTOM, GameCards, card_of
from tictac_desktop.ui.home.people import People
from tictac_desktop.ui.home.ticks import Ticks
from tictac_desktop.ui.home.tiles import FaceTile
from tictac_desktop.ui.kit.access import announce
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import ENTER_KEYS, Button, Look
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import BriefLabel, Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.scrolling import scrolling
from tictac_desktop.ui.kit.sections import Foot
from tictac_desktop.ui.kit.sizes import GAP, px
from tictac_desktop.ui.kit.styling import Styling

if TYPE_CHECKING:
    from tictac_desktop.ui.home.switches import Switch

_WIDEST = 1640  # Of the content, beyond which the margins grow.


@safe_overrides
class HomePage(QWidget):
    """Play stays in view however small the window is. What is above it scrolls."""

    def __init__(
        self,
        choices: HomeChoices,
        roster: Roster,
        match_activity: MatchActivity,
        styling: Styling,
        actions: Actions,
    ) -> None:
        super().__init__()
        self._choices, self._roster, self._styling, self._actions = (
            choices,
            roster,
            styling,
            actions,
        )
        self._custom = False  # Whether Custom was asked for, whatever its fields have become.
        self._headings: list[Label] = []
        self.switches: dict[str, Switch] = {}  # Each is made when it first applies.
        self.people = People(choices, roster, styling)
        self.resume = ContinueCard(match_activity, styling)
        self.games = GameCards(styling)
        self.robot = Button(styling, self.tr("Change robot"), Look.FLAT, "bot")
        self.edit = Button(styling, self.tr("Edit players"), Look.FLAT, "pencil")
        self.lesson = Button(
            styling, self.tr("New to it? Take the lesson"), Look.FLAT, "graduation-cap"
        )
        self.summary, self.details = BriefLabel(kind=Type.HEADING), BriefLabel(quiet=True)
        self.note = Label(kind=Type.CAPTION, wrap=True)
        self.options = Button(styling, self.tr("Options"), icon="sliders-horizontal")
        self.afresh = Button(styling, self.tr("New match"), icon="rotate-ccw")
        self.start = Button(styling, self.tr("Play"), Look.MAIN, "play")
        self.start.setFont(font_of(Type.HEADING))
        self._ticks = Ticks(styling, self._pickable)
        self._lay_out()

        self.start.clicked.connect(actions["start"].trigger)
        self.afresh.clicked.connect(actions["start_afresh"].trigger)
        self.resume.clicked.connect(actions["continue"].trigger)
        self.edit.clicked.connect(actions["players"].trigger)
        self.lesson.clicked.connect(actions["chosen_lesson"].trigger)
        self.options.clicked.connect(self._open_options)
        self.robot.clicked.connect(self._open_options)
        self.people.add_wanted.connect(actions["add_player"].trigger)
        self.people.too_few.connect(self._ask_for_another)
        self.games.chosen.connect(self._choose_card)
        self.games.custom_wanted.connect(self._open_options)
        for changed in (choices.changed, roster.changed, styling.changed):
            changed.connect(self._follow)

    def refresh(self) -> None:
        choices = self._choices
        self.people.refresh()
        self.resume.refresh()
        self.robot.setVisible(not all(each.is_person for each in choices.players))
        self.edit.setVisible(bool(self._roster.people))
        self.games.cards[CUSTOM if self._custom else card_of(choices.settings.rules)].setChecked(
            True
        )
        self.lesson.setVisible(bool(choices.lesson))
        self._offer_switches()
        self.summary.set_wordings(summary.caption(choices))
        self.details.set_wordings(summary.details(choices))
        self.details.show()
        self._show_note(summary.warnings(choices))
        self.afresh.setVisible(choices.continued is not None)
        self._share_top()
        self._ticks.update()
        lines = (self.summary.text(), self.details.text(), self.note.text())
        self.start.setAccessibleDescription(". ".join(filter(None, lines)))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.start.setFocus()  # As a focus proxy, it would make Tab skip all that is above it.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self._actions.run("start")
        else:
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._offer_switches()
        self._fit()

    def _fit(self) -> None:
        width, height = self.width(), self.height()
        roomy = width >= px(720) and height >= px(560)
        side = max(px(36), (width - px(_WIDEST)) // 2) if roomy else GAP
        gap = height // 50 if roomy else 2
        self._column.setContentsMargins(side, gap, side, gap + (px(8) if roomy else 4))
        self._column.setSpacing(gap // 2 + 1)
        tile = min(px(168), round(height * 0.16)) if roomy else px(72)
        self.people.set_tile_height(tile)
        self.resume.setFixedHeight(tile)
        self._top.setSpacing(px(24 if roomy else 8))
        self._top.setContentsMargins(0, 0, 0, gap // 2)
        self._share_top()
        self.games.set_gap(px(14 if roomy else 6))
        line = px(40 if roomy else 28)
        for label in self._headings:
            label.setFont(font_of(Type.TITLE if roomy else Type.NAME))
            label.setFixedHeight(line)
        for link in (self.robot, self.edit, self.lesson, *self.switches.values()):
            link.setFixedHeight(line)
        self._foot.row.setContentsMargins(
            side, *((px(14), side, px(12)) if roomy else (7, side, 5))
        )
        self._foot.setMinimumHeight(px(94) * roomy)  # With room for a note.
        self.summary.setFont(font_of(Type.HEADING if roomy else Type.NAME))
        self.note.setFont(font_of(Type.STRONG if roomy else Type.CAPTION))
        for button in (self.afresh, self.options):
            button.setFixedHeight(px(60 if roomy else 42))
        self.options.setMinimumWidth(px(150) * roomy)
        least = self.start.minimumSizeHint().width()
        self.start.setFixedSize(max(least, min(px(232), width // 5)), px(60 if roomy else 42))

    def _share_top(self) -> None:
        """Continue gives way before the tiles do, until it would lose its words."""
        margins = self._column.contentsMargins()
        room = self.width() - margins.left() - margins.right() - self._top.spacing()
        self.resume.fit(room - self.people.wanted_width(), room - self.people.least_width())

    def _offer_switches(self) -> None:
        """In a narrow window My level is only behind Change robot."""
        robots = sum(not each.is_person for each in self._choices.players)
        for name, offered, row, before in (
            ("MyLevel", robots == 1 and self.width() >= px(700), self._who_heading, self.robot),
            (
                "QuickStart",
                summary.offers_quick_start(self._choices),
                self._game_heading,
                self.lesson,
            ),
        ):
            if offered and name not in self.switches:
                from tictac_desktop.ui.home import switches

                self.switches[name] = getattr(switches, name)(self._choices, self._styling)
                row.insertWidget(row.indexOf(before) + 1, self.switches[name])
                self.setTabOrder(before, self.switches[name])
                self._fit()
            if switch := self.switches.get(name):
                switch.setVisible(offered)
                switch.refresh()

    def _pickable(self) -> list[tuple[QAbstractButton, str]]:
        accent = self._styling.theme.accent
        faces = [(tile, tile.colour) for tile in self.people.tiles if isinstance(tile, FaceTile)]
        return [*faces, *((card, accent) for card in self.games.cards.values())]

    def _lay_out(self) -> None:
        form = QWidget()
        layers, self._column, self._top = QGridLayout(form), QVBoxLayout(), QHBoxLayout()
        layers.setContentsMargins(0, 0, 0, 0)
        layers.addLayout(self._column, 0, 0)
        self._who_heading = self._heading(self.tr("Who is playing?"), self.robot, self.edit)
        self._column.addLayout(self._who_heading)
        self._column.addLayout(self._top)
        self._top.addWidget(self.people, 1)
        self._top.addWidget(self.resume, 0, Qt.AlignmentFlag.AlignTop)
        self._game_heading = self._heading(self.tr("Which game?"), self.lesson)
        self._column.addLayout(self._game_heading)
        self._column.addWidget(self.games, 1)
        self.games.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        layers.addWidget(self._ticks, 0, 0)
        words = QVBoxLayout()
        words.setSpacing(0)
        self._foot = Foot(self._styling)
        self._foot.row.addLayout(words, 1)
        for label in (self.summary, self.details, self.note):
            words.addWidget(label)
        for button in (self.afresh, self.options, self.start):
            self._foot.row.addWidget(button)
        page = QVBoxLayout(self)
        page.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        page.setContentsMargins(0, 0, 0, 0)
        page.setSpacing(0)
        page.addWidget(scrolling(form), 1)
        page.addWidget(self._foot)

    def _heading(self, text: str, *links: Button) -> QHBoxLayout:
        row = QHBoxLayout()
        self._headings.append(Label(text))
        row.addWidget(self._headings[-1])
        row.addSpacing(px(GAP))
        for link in links:
            link.setFont(font_of(Type.STRONG))
            row.addWidget(link)
        row.addStretch(1)
        return row

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def _show_note(self, text: str) -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))

    def _ask_for_another(self) -> None:
        self.details.hide()  # The note takes its line, so that nothing moves.
        self._show_note(self.tr("It takes two. Pick someone to take this guest’s seat."))
        announce(self, self.note.text())

    def _choose_card(self, key: str) -> None:
        rules = self._choices.settings.rules
        self._custom = key == CUSTOM
        if card_of(rules) != key:
            self._choices.choose_game(self.games.cards[key].rules)
        self.refresh()

    def _open_options(self) -> None:
        from tictac_desktop.ui.home.options_dialog import OptionsDialog

        self._custom = self.games.cards[CUSTOM].isChecked()
        OptionsDialog(self, self._choices, self._styling, self._actions, self._custom).open()
