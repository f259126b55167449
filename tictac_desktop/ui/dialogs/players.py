"""All the saved players: edit, merge, remove or bring back. No game is ever lost by that."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.roster import Roster
from tictac_desktop.engine.players import Person, Player
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import HistoryError
from tictac_desktop.storage.history.people import CannotMerge
from tictac_desktop.ui.dialogs.base import Dialog
from tictac_desktop.ui.dialogs.messages import ask, tell
from tictac_desktop.ui.kit.actions import menu_under
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.faces import paint_face
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.sizes import px, screen_room
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Card


class PlayersDialog(Dialog):
    edit_wanted = Signal(object)  # A Person, or None for a new one.

    def __init__(
        self, parent: QWidget, styling: Styling, roster: Roster, match_activity: MatchActivity
    ) -> None:
        super().__init__(parent, styling, translate("PlayersDialog", "Players"), width=560)
        self._roster, self._match_activity = roster, match_activity
        self._people: list[Person] = []
        self.list = QListWidget()
        self.list.setIconSize(QSize(px(48), px(48)))
        self.list.setAccessibleName(self.windowTitle())
        self.list.setFrameShape(QListWidget.Shape.NoFrame)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setFont(font_of(Type.NAME))
        self.list.setMinimumHeight(min(px(300), screen_room(self).height() // 2))
        self.add = Button(styling, self.tr("Add…"), icon="plus")
        self.edit = Button(styling, self.tr("Edit…"), icon="pencil")
        self.merge = Button(styling, self.tr("Merge into…"), icon="merge")
        self.merge.setToolTip(self.tr("For one person who has two names"))
        self.remove = Button(styling, self.tr("Remove…"), icon="user-minus")
        self.bring_back = Button(styling, self.tr("Bring back…"), icon="undo-2")
        card, buttons, row = Card(styling), QVBoxLayout(), QHBoxLayout()
        self._nobody = Label(self.tr("Nobody is saved yet."), quiet=True, wrap=True)
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        inside = QVBoxLayout(card)
        inside.addWidget(self.list)
        inside.addWidget(self._nobody)
        buttons.setSpacing(px(8))
        for button, act in (
            (self.add, lambda: self.edit_wanted.emit(None)),
            (self.edit, self._edit),
            (self.merge, self._merge),
            (self.remove, self._remove),
            (self.bring_back, self._offer_former),
        ):
            button.setAutoDefault(False)
            button.clicked.connect(act)
            buttons.addWidget(button)
        buttons.addStretch()
        row.addWidget(card, 1)
        row.addLayout(buttons)
        self.body.addLayout(row)
        self.add_close_button()
        self.list.itemDoubleClicked.connect(self._edit)
        roster.changed.connect(self._refresh)
        self._refresh()
        (self.list if self._people else self.add).setFocus()

    @property
    def _chosen(self) -> Person:
        return self._people[self.list.currentRow()]

    def _refresh(self) -> None:
        row, chosen = self.list.currentRow(), self._chosen.id if self._people else ""
        self._people = self._roster.by_name
        self.list.clear()
        for person in self._people:
            self.list.addItem(QListWidgetItem(self._portrait(person), person.name))
        ids = [person.id for person in self._people]
        self.list.setCurrentRow(
            ids.index(chosen) if chosen in ids else min(max(row, 0), len(ids) - 1)
        )
        self.list.setHidden(not ids)
        self._nobody.setHidden(bool(ids))
        self.edit.setEnabled(bool(ids))
        self.remove.setEnabled(bool(ids))
        self.merge.setEnabled(len(ids) > 1)
        self.bring_back.setEnabled(bool(self._roster.former))

    def _portrait(self, person: Person) -> QIcon:
        size, ratio = self.list.iconSize(), self.devicePixelRatioF()
        picture, colour = QPixmap(size * ratio), self.styling.theme.colour_of(Player(person), 0)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            paint_face(painter, QRectF(QPointF(), size), person.face, colour=colour)
        icon = QIcon(picture)
        icon.addPixmap(picture, QIcon.Mode.Selected)  # Or Qt would tint it.
        return icon

    def _edit(self) -> None:
        self.edit_wanted.emit(self._chosen)

    def _merge(self) -> None:
        source = self._chosen
        others = (each for each in self._people if each is not source)
        menu_under(self.merge, [(o.name, partial(self._ask_to_merge, source, o)) for o in others])

    def _offer_former(self) -> None:
        roster = self._roster
        entries = [
            (p.name, partial(self._try, partial(roster.bring_back, p))) for p in roster.former
        ]
        menu_under(self.bring_back, entries)

    def _ask_to_merge(self, source: Person, into: Person) -> None:
        names = {"source": source.name, "into": into.name}
        if {source.id, into.id} <= {
            each.person.id for each in self._match_activity.model.match.players
        }:
            text = self.tr("{source} and {into} are both in the match on the board.")
            tell(self, text.format(**names))
            return
        question = self.tr(
            "All the games of {source} will count for {into}. This cannot be undone."
        )
        merge = partial(self._try, partial(self._roster.merge, source, into))
        ask(self, question.format(**names), self.tr("Merge"), merge)

    def _remove(self) -> None:
        person = self._chosen
        question = self.tr(
            "Remove {name} from the players? Their games and stars are kept, and Bring back "
            "undoes this."
        )
        remove = partial(self._try, partial(self._roster.remove, person))
        ask(self, question.format(name=person.name), self.tr("Remove"), remove)

    def _try(self, change: Callable[[], object]) -> None:
        try:
            change()
        except (CannotMerge, HistoryError) as error:
            tell(self, str(error))
