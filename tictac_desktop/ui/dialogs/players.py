"""All the saved players: edit, merge, remove or bring back. No game is ever lost by that."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.roster import Roster
from tictac_desktop.engine.players import Person
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import HistoryError
from tictac_desktop.storage.history.people import CannotMerge
from tictac_desktop.ui.dialogs.base import Dialog
from tictac_desktop.ui.dialogs.messages import ask, tell
from tictac_desktop.ui.kit.access import order_tabs
from tictac_desktop.ui.kit.actions import menu_under
from tictac_desktop.ui.kit.buttons import Button, picked, raised
from tictac_desktop.ui.kit.chips import Flow
from tictac_desktop.ui.kit.faces import Mood, paint_face
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import CARD_CORNER, px, screen_room
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import paint_slab

_ACROSS = 5  # Tiles.
_Index = QModelIndex | QPersistentModelIndex


@safe_overrides
class FaceTiles(QStyledItemDelegate):
    """Paints each saved person as at Home."""

    def __init__(self, styling: Styling, parent: QWidget) -> None:
        super().__init__(parent)
        self._styling = styling

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(px(124), px(132))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        theme, (face, number) = self._styling.theme, index.data(Qt.ItemDataRole.UserRole)
        chosen, colour = QStyle.StateFlag.State_Selected in option.state, theme.swatches[number]
        slab = picked(theme, colour) if chosen else raised(theme)
        box = QRectF(option.rect).adjusted(4, 4, -4, -4)
        painter.save()
        paint_slab(painter, box, slab._replace(corner=CARD_CORNER))
        name = box.adjusted(px(5), box.height() - px(38), -px(5), -px(10))
        write(painter, name, index.data(), theme.text, option.font, Qt.AlignmentFlag.AlignHCenter)
        mood = Mood.GLAD if chosen else Mood.CALM
        paint_face(painter, box.adjusted(0, px(9), 0, -px(39)), face, mood, colour)
        painter.restore()


class PlayersDialog(Dialog):
    edit_wanted = Signal(object)  # A Person, or None for a new one.

    def __init__(
        self, parent: QWidget, styling: Styling, roster: Roster, match_activity: MatchActivity
    ) -> None:
        super().__init__(parent, styling, translate("PlayersDialog", "Players"), width=700)
        self._roster, self._match_activity = roster, match_activity
        self._people: list[Person] = []
        self.list = QListWidget()
        self.list.setViewMode(QListWidget.ViewMode.IconMode)
        self.list.setMovement(QListWidget.Movement.Static)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setItemDelegate(FaceTiles(styling, self))
        self.list.setStyleSheet("background: transparent; border: none;")
        self.list.setAccessibleName(self.windowTitle())
        self.list.setFrameShape(QListWidget.Shape.NoFrame)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setFont(font_of(Type.NAME))
        rows = 1 if len(roster.people) <= _ACROSS else 2
        self.list.setFixedHeight(min(rows * px(136), screen_room(self).height() // 2))
        self.add = Button(styling, self.tr("Add…"), icon="plus")
        self.edit = Button(styling, self.tr("Edit…"), icon="pencil")
        self.merge = Button(styling, self.tr("Merge into…"), icon="merge")
        self.merge.setToolTip(self.tr("For one person who has two names"))
        self.remove = Button(styling, self.tr("Remove…"), icon="user-minus")
        self.bring_back = Button(styling, self.tr("Bring back…"), icon="undo-2")
        self._actions = Flow(gap=px(8))
        self._nobody = Label(self.tr("Nobody is saved yet."), quiet=True, wrap=True)
        self._nobody.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for button, act in (
            (self.add, lambda: self.edit_wanted.emit(None)),
            (self.edit, self._edit),
            (self.merge, self._merge),
            (self.remove, self._remove),
            (self.bring_back, self._offer_former),
        ):
            button.setAutoDefault(False)
            button.clicked.connect(act)
            button.setParent(self._actions)
            button.hide()
        self.body.addWidget(self.list)
        self.body.addWidget(self._nobody, 1)
        self.body.addWidget(self._actions)
        self.body.addStretch()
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
            item = QListWidgetItem(person.name, self.list)
            item.setData(Qt.ItemDataRole.UserRole, (person.face, person.colour))
        ids = [person.id for person in self._people]
        self.list.setCurrentRow(
            ids.index(chosen) if chosen in ids else min(max(row, 0), len(ids) - 1)
        )
        self.list.setHidden(not ids)
        self._nobody.setHidden(bool(ids))
        offered = {
            self.add: True,
            self.edit: ids,
            self.remove: ids,
            self.merge: len(ids) > 1,
            self.bring_back: self._roster.former,
        }
        self._actions.show_only([button for button, applies in offered.items() if applies])
        order_tabs([self.list, *offered])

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
