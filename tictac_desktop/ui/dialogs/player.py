"""One saved player: a name, a colour, and helps."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QHBoxLayout, QLineEdit, QWidget

from tictac_desktop.controller.roster import Roster
from tictac_desktop.engine.players import COLOURS, Helps, Person
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import HistoryError
from tictac_desktop.storage.history.people import NameTaken
from tictac_desktop.ui.dialogs.base import Dialog, Role
from tictac_desktop.ui.dialogs.messages import ask
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.access import announce
from tictac_desktop.ui.kit.chips import Option
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import paint_box

LONGEST_NAME = 200


@safe_overrides
class Swatch(Option):
    def __init__(self, styling: Styling, colour: int) -> None:
        super().__init__(styling, wording.colour_name(colour))
        self._colour = colour
        self.setToolTip(self.text())

    def sizeHint(self) -> QSize:
        return QSize(px(40), px(40))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, colour = self.styling.theme, self.styling.theme.swatches[self._colour]
        ring = QRectF(0, 0, self.height(), self.height())
        disc, sign = ring.adjusted(5, 5, -5, -5), "✓" if self.isChecked() else ""
        with QPainter(self) as painter:
            if self.isChecked() or self.hasFocus():
                edge = theme.text if self.hasFocus() else colour
                paint_box(painter, ring, theme.window, edge, 2, pill=True)
            if not self.isEnabled():
                colour, sign = theme.tint(colour, 2), "–"
            paint_box(painter, disc, colour, colour, pill=True)
            write(
                painter,
                disc,
                sign,
                theme.card,
                font_of(Type.HEADING),
                Qt.AlignmentFlag.AlignHCenter,
            )


@safe_overrides
class PlayerDialog(Dialog):
    saved = Signal(object)  # The Person.

    def __init__(
        self,
        parent: QWidget,
        styling: Styling,
        roster: Roster,
        person: Person | None = None,
        others: Collection[int | None] = (),
        colour: int | None = None,
    ) -> None:
        """Edits `person`, or adds a player, in `colour` if no saved player has that.

        `others` are the colours of the other people at the table.
        """
        new, edit = translate("PlayerDialog", "New player"), translate("PlayerDialog", "Player")
        super().__init__(parent, styling, edit if person else new, width=560)
        self._roster, self._person = roster, person
        helps = person.helps if person else Helps()
        self.name = QLineEdit(person.name if person else "", maxLength=LONGEST_NAME)
        self.name.setAccessibleName(self.tr("Name"))
        self.name.setFont(font_of(Type.TEXT))
        self.problem = Label(kind=Type.STRONG, wrap=True)
        self._colours = QButtonGroup(self)
        swatches = QHBoxLayout()
        swatches.setSpacing(2)
        for number in range(COLOURS):
            swatch = Swatch(styling, number)
            swatch.setEnabled(number not in others)
            self._colours.addButton(swatch, number)
            swatches.addWidget(swatch)
        own = person.colour if person else None
        self._colours.button(self._fresh(others, colour) if own is None else own).setChecked(True)
        self.threats = QCheckBox(self.tr("Sees where someone could win"))
        self.hints = QCheckBox(self.tr("May ask for hints, when the others may not"))
        self.time = QCheckBox(self.tr("Has twice the time on the clock"))
        self.threats.setChecked(helps.threats)
        self.hints.setChecked(helps.hints)
        self.time.setChecked(helps.time)

        self.body.addWidget(Label(self.tr("Name"), kind=Type.STRONG))
        self.body.addWidget(self.name)
        self.body.addWidget(self.problem)
        self.problem.hide()
        self.body.addWidget(Label(self.tr("Colour"), kind=Type.STRONG))
        self.body.addLayout(swatches)
        self.body.addWidget(
            Label(self.tr("Helps, for a fair game against someone older"), kind=Type.STRONG)
        )
        for widget in (self.threats, self.hints, self.time):
            self.body.addWidget(widget)
        self.body.addStretch()
        self.add_button(self.tr("OK"), Role.AcceptRole, default=True)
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

    def _save(self, name: str, former: Person | None = None) -> None:
        colour = self._colours.checkedId()
        helps = Helps(self.threats.isChecked(), self.hints.isChecked(), self.time.isChecked())
        try:
            if former is not None:
                person = self._roster.bring_back(former)
                if helps:  # They were ticked just now, for this person.
                    self._roster.update(person := replace(person, helps=helps))
            elif self._person is None:
                person = self._roster.add(Person(name, colour=colour, helps=helps))
            else:
                person = replace(self._person, name=name, colour=colour, helps=helps)
                self._roster.update(person)
        except (NameTaken, HistoryError) as error:
            self._refuse(str(error))
        else:
            super().accept()
            self.saved.emit(person)

    def _fresh(self, others: Collection[int | None], wish: int | None) -> int:
        used = [person.colour for person in self._roster.people]
        return min(
            range(COLOURS), key=lambda each: (each in others, used.count(each), each != wish)
        )

    def _refuse(self, why: str) -> None:
        self.problem.setText(why)
        self.problem.show()
        announce(self, why)
        self.name.setFocus()
