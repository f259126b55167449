"""Who is playing: a chip for each saved player, one for the computer, and one to add someone."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tictac_desktop.controller.home_choices import DEFAULT_LEVEL, HomeChoices
from tictac_desktop.controller.roster import Roster
from tictac_desktop.engine import Player
from tictac_desktop.engine.match import MAX_PLAYERS
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.access import order_tabs
from tictac_desktop.ui.kit.buttons import Button, paint_pressable
from tictac_desktop.ui.kit.chips import Flow
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab, paint_box


@safe_overrides
class PersonChip(Button):
    """With a `colour` it has a disc, which shows a tick once it is picked."""

    def __init__(self, styling: Styling, name: str, checkable: bool = True) -> None:
        super().__init__(styling)
        self.colour = ""
        self.setCheckable(checkable)
        self.setAccessibleName(name)  # Not the text, in which & would be lost.

    def sizeHint(self) -> QSize:
        words = QFontMetrics(font_of(Type.NAME)).horizontalAdvance(self.accessibleName())
        return QSize(min(words, px(144)) + px(64 if self.colour else 32), px(45))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box, name = self.styling.theme, QRectF(self.rect()), self.accessibleName()
        picked, centre = self.isChecked(), Qt.AlignmentFlag.AlignHCenter
        fill = theme.tint(self.colour) if picked else theme.card if self.colour else theme.window
        ink = theme.text if self.isEnabled() else theme.disabled
        with QPainter(self) as painter:
            edge, width = (self.colour, 2.5) if picked else (theme.edge, 1)
            paint_pressable(painter, self, theme, Slab(fill, edge, corner=99, weight=width))
            if not self.colour:
                write(painter, box, name, ink, font_of(Type.TEXT), centre)
                return
            disc = QRectF(0, 0, box.height(), box.height()).adjusted(8, 8, -8, -8)
            paint_box(painter, disc, self.colour, self.colour, pill=True)
            initial = "✓" if picked else next(filter(str.isalnum, name), "•").upper()
            write(painter, disc, initial, theme.card, font_of(Type.HEADING), centre)
            words = box.adjusted(box.height(), 0, -px(10), 0)
            write(painter, words, name, ink, font_of(Type.NAME))


class People(Flow):
    add_wanted = Signal()

    def __init__(self, choices: HomeChoices, roster: Roster, styling: Styling) -> None:
        super().__init__(gap=px(8))
        self._choices, self._roster, self._styling = choices, roster, styling
        self._all_shown = False
        self._chips: dict[str, PersonChip] = {}
        self.computer = PersonChip(styling, self.tr("Computer"))
        self.computer.clicked.connect(self._toggle_computer)
        self.add = PersonChip(styling, self.tr("+ Add"), checkable=False)
        self.add.setToolTip(self.tr("Add a player"))
        self.add.clicked.connect(self.add_wanted)
        self.more = PersonChip(styling, self.tr("More…"), checkable=False)
        self.more.clicked.connect(self._show_all)
        for chip in (self.more, self.computer, self.add):
            chip.setParent(self)
            chip.hide()

    def refresh(self) -> None:
        theme, people = self._styling.theme, self._choices.people
        seated = {each.person.id: each for each in people if each.person.id}
        saved, room = self._roster.people, len(people) < MAX_PLAYERS
        recent = saved if self._all_shown else saved[:MAX_PLAYERS]
        shown = [each for each in self._roster.by_name if each in recent or each.id in seated]
        chips: list[QWidget] = []
        for person in shown:
            player, chip = seated.get(person.id, Player(person)), self._chip(person.id)
            chip.setAccessibleName(wording.player_name(player, 0))
            chip.colour = theme.colour_of(player, 0)
            chip.setChecked(person.id in seated)
            chip.setEnabled(room or person.id in seated)
            chips.append(chip)
        computers = [
            theme.colour_of(each, n) for n, each in enumerate(people) if not each.is_person
        ]
        self.computer.colour = computers[0] if computers else theme.quiet
        self.computer.setChecked(bool(computers))
        self.computer.setEnabled(room or bool(computers))
        chips += [self.more] * (len(shown) < len(saved)) + [self.computer, self.add]
        self.show_only(chips)
        # A new chip is last in the order of Tab. The first pass fetches it, the second sorts.
        order_tabs([self.add, *chips[:-1]])
        order_tabs(chips)
        self.update()

    def _chip(self, person_id: str) -> PersonChip:
        if person_id not in self._chips:
            self._chips[person_id] = chip = PersonChip(self._styling, "")
            chip.clicked.connect(partial(self._toggle, person_id))
        return self._chips[person_id]

    def _toggle(self, person_id: str) -> None:
        if person := self._roster.get(person_id):
            self._choices.toggle(Player(person))

    def _toggle_computer(self) -> None:
        picked = self._choices.picked
        persons = [each for each in picked if each.is_person]
        self._choices.pick(persons if persons != picked else [*picked, Player(level=DEFAULT_LEVEL)])

    def _show_all(self) -> None:
        self._all_shown = True
        self.refresh()
