"""One saved player: a name, a face, a colour, and helps."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from tictac_desktop.controller.roster import Roster
from tictac_desktop.engine.players import COLOURS, FACES, Helps, Person, Player, free_face
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import HistoryError
from tictac_desktop.storage.history.people import NameTaken
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.dialogs.messages import ask
from tictac_desktop.ui.dialogs.swatches import ColourSwatch, FaceSwatch
from tictac_desktop.ui.kit.access import announce
from tictac_desktop.ui.kit.faces import Avatar, Mood
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sections import Section
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling

LONGEST_NAME = 200
_FACES_IN_A_ROW = 6


@safe_overrides
class PlayerDialog(Dialog):
    saved = Signal(object)  # The Person.

    def __init__(
        self,
        parent: QWidget,
        styling: Styling,
        roster: Roster,
        person: Person | None = None,
        others: Sequence[Player] = (),
        colour: int | None = None,
        face: str = "",
    ) -> None:
        """Edits `person`, or adds a player, offered `colour` and `face` if they are free.

        `others` are the other players at the table.
        """
        new, edit = translate("PlayerDialog", "New player"), translate("PlayerDialog", "Player")
        super().__init__(parent, styling, edit if person else new, width=560)
        self._roster, self._person = roster, person
        guests = [each for each in others if each.is_guest]
        animals = [each.face for each in (*roster.people, *(guest.person for guest in guests))]
        shown = person or Person(face=free_face(animals, face))
        taken = {each.person.colour for each in others if each.person.id} - {shown.colour}
        worn = {each.colour_at(place) for place, each in enumerate(guests)}
        self._add_name(shown.name)
        self._add_faces(shown.face)
        fresh = self._fresh(taken, worn, colour)
        self._add_colours(fresh if shown.colour is None else shown.colour, taken)
        self._add_helps(shown.helps)
        self.body.addStretch()
        self._show_portrait()
        for group in (self._faces, self._colours):
            group.idToggled.connect(self._show_portrait)
        self.add_button(
            self.tr("Save") if person else self.tr("Add"), Role.AcceptRole, default=True
        )
        self.add_button(self.tr("Cancel"), Role.RejectRole)
        self.name.selectAll()
        self.name.setFocus()

    def accept(self) -> None:
        name = self.name.text().strip()
        if not name:
            self._refuse(self.tr("Type a name first."))
        elif self._person is None and (former := self._roster.former_named(name)):
            question = self.tr("{name} was removed. Bring them back, with their games and stars?")
            back = partial(self._save, name, former)
            new = self.tr("Add a new player"), partial(self._save, name)
            ask(self, question.format(name=former.name), self.tr("Bring back"), back, new)
        else:
            self._save(name)

    @property
    def _face(self) -> str:
        return FACES[self._faces.checkedId()]

    def _add_name(self, name: str) -> None:
        self.portrait = Avatar(px(92))
        self.name = QLineEdit(name, maxLength=LONGEST_NAME, placeholderText=self.tr("Name"))
        self.name.setAccessibleName(self.name.placeholderText())
        self.name.setFont(font_of(Type.HEADING))
        self.problem = Label(kind=Type.STRONG, wrap=True)
        self.problem.colour_as(self.styling.theme.bad)
        row, beside = QHBoxLayout(), QVBoxLayout()
        self.body.addLayout(row)
        row.setSpacing(px(18))
        row.addWidget(self.portrait)
        row.addLayout(beside, 1)
        beside.setSpacing(px(6))
        self.body.removeWidget(self.heading)
        for widget in (self.heading, self.name, self.problem):
            beside.addWidget(widget)
        self.problem.hide()

    def _add_faces(self, chosen: str) -> None:
        self._faces, grid = QButtonGroup(self), QGridLayout()
        self.body.addWidget(Label(self.tr("Pick a face"), Type.NAME))
        self.body.addLayout(grid)
        grid.setSpacing(px(8))
        own = self._person.id if self._person else None
        taken = {each.face for each in self._roster.people if each.id != own}
        self._animals = [FaceSwatch(self.styling, face, face in taken) for face in FACES]
        for number, swatch in enumerate(self._animals):
            self._faces.addButton(swatch, number)
            grid.addWidget(swatch, *divmod(number, _FACES_IN_A_ROW))
        self._faces.button(FACES.index(chosen)).setChecked(True)

    def _add_colours(self, chosen: int, taken: Collection[int | None]) -> None:
        self._colours, row = QButtonGroup(self), QHBoxLayout()
        self.body.addWidget(Label(self.tr("Pick a colour"), Type.NAME))
        self.body.addLayout(row)
        row.setSpacing(px(8))
        for number in range(COLOURS):
            swatch = ColourSwatch(self.styling, number)
            swatch.setEnabled(number not in taken)
            self._colours.addButton(swatch, number)
            row.addWidget(swatch)
        self._colours.button(chosen).setChecked(True)

    def _add_helps(self, helps: Helps) -> None:
        self.threats = QCheckBox(self.tr("Sees where someone could win"))
        self.hints = QCheckBox(self.tr("May ask for hints, when the others may not"))
        self.time = QCheckBox(self.tr("Has twice the time on the clock"))
        self.threats.setChecked(helps.threats)
        self.hints.setChecked(helps.hints)
        self.time.setChecked(helps.time)
        title = Label(self.tr("A little help, for a younger player"), Type.NAME, wrap=True)
        card = Section(self.styling)
        card.body.setSpacing(px(4))
        card.body.addWidget(title)
        for box in (self.threats, self.hints, self.time):
            card.body.addWidget(box, 0, Qt.AlignmentFlag.AlignLeft)
        self.body.addWidget(card)

    def _show_portrait(self) -> None:
        colour = self.styling.theme.swatches[self._colours.checkedId()]
        self.portrait.show_face(self._face, Mood.GLAD, colour)
        for swatch in self._animals:
            swatch.colour = colour
            swatch.update()

    def _save(self, name: str, former: Person | None = None) -> None:
        colour = self._colours.checkedId()
        helps = Helps(self.threats.isChecked(), self.hints.isChecked(), self.time.isChecked())
        try:
            if former is not None:
                person = self._roster.bring_back(former)
                if helps:  # They were ticked just now, for this person.
                    self._roster.update(person := replace(person, helps=helps))
            elif self._person is None:
                person = self._roster.add(Person(name, colour=colour, helps=helps, face=self._face))
            else:
                person = replace(
                    self._person, name=name, colour=colour, helps=helps, face=self._face
                )
                self._roster.update(person)
        except (NameTaken, HistoryError) as error:
            self._refuse(str(error))
        else:
            super().accept()
            self.saved.emit(person)

    def _fresh(self, taken: Collection[int | None], worn: Collection[int], wish: int | None) -> int:
        """Not `taken` by a person at the table, little used, and not `worn` by a guest."""
        used = [person.colour for person in self._roster.people]
        return min(range(COLOURS), key=lambda n: (n in taken, used.count(n), n in worn, n != wish))

    def _refuse(self, why: str) -> None:
        self.problem.setText(why)
        self.problem.show()
        announce(self, why)
        self.name.setFocus()
