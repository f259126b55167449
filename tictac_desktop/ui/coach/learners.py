"""Says whose progress is on show, and lets a player claim what has no owner."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QMenu

from tictac_desktop.controller.learner import Learner
from tictac_desktop.engine import Player
from tictac_desktop.engine.players import Person
from tictac_desktop.language import translate
from tictac_desktop.storage.training import Training
from tictac_desktop.ui.dialogs.claims import offer_claim, summary
from tictac_desktop.ui.kit.actions import add_entry, menu_under
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.faces import Mood, face_pixmap, faces_of, paint_face
from tictac_desktop.ui.kit.fonts import write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab


def face_and_name(person: Person) -> tuple[str, str]:
    return faces_of([Player(person)])[0], person.name or translate("LearnerRow", "Guest")


@safe_overrides
class LearnerPicker(Button):
    """A face and a name, with a menu of the others."""

    def __init__(self, learner: Learner, styling: Styling) -> None:
        super().__init__(styling)
        self._learner = learner
        self.setToolTip(translate("LearnerRow", "Who is learning?"))
        self.clicked.connect(self._offer_people)

    def refresh(self) -> None:
        self.setAccessibleName(f"{self.toolTip()} {face_and_name(self._learner.person)[1]}")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        name = self.fontMetrics().horizontalAdvance(face_and_name(self._learner.person)[1])
        return QSize(max(px(160), min(name + px(106), px(240))), px(54))

    def slab(self) -> Slab:
        return super().slab()._replace(corner=self.height())

    def paint_content(self, painter: QPainter, face: QRectF, ink: str) -> None:
        animal, name = face_and_name(self._learner.person)
        disc = self.theme.accent if self.theme.dark else ""
        paint_face(painter, QRectF(px(9), face.top(), px(40), face.height()), animal, colour=disc)
        write(painter, face.adjusted(px(58), 0, -px(42), 0), name, ink, self.font())
        arrow = QRectF(face.right() - px(38), face.top(), px(20), face.height())
        paint_icon(painter, arrow, "chevron-down", self.theme.quiet)

    def _offer_people(self) -> None:
        menu, learner = QMenu(self), self._learner
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for person in (*learner.roster.by_name, learner.guest):
            face, name = face_and_name(person)
            entry = add_entry(menu, name, partial(learner.choose, person.id))
            entry.setIcon(QIcon(face_pixmap(face, Mood.CALM, px(28), self.devicePixelRatioF())))
            if person.id == learner.id:
                menu.setActiveAction(entry)
        menu.setMinimumWidth(self.width())
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))


class ClaimButton(Button):
    """Hidden unless there is something to claim."""

    def __init__(self, learner: Learner, styling: Styling) -> None:
        super().__init__(styling, translate("LearnerRow", "Claim earlier progress…"), icon="gift")
        self._learner = learner
        self.clicked.connect(self._offer_lots)

    def refresh(self) -> None:
        self.setVisible(bool(self._learner.unclaimed))

    def _offer_lots(self) -> None:
        entries = [
            (summary(earned), partial(self._ask_to_claim, lot, earned))
            for lot, earned in self._learner.unclaimed.items()
        ]
        if len(entries) == 1:
            entries[0][1]()
        else:
            menu_under(self, entries)

    def _ask_to_claim(self, lot: str, earned: Training) -> None:
        question = translate(
            "LearnerRow", "Some earlier progress has no owner ({earned}). Is it {player}’s?"
        )
        if player := self._learner.roster.get(self._learner.id):
            offer_claim(self.window(), self._learner, player, question, earned, lot)
