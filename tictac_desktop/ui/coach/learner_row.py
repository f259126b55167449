"""Says whose progress is on show, and lets a player claim what has no owner."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from tictac_desktop.controller.learner import Learner
from tictac_desktop.storage.training import GUEST, Training
from tictac_desktop.ui.dialogs.claims import offer_claim, summary
from tictac_desktop.ui.kit.actions import menu_under
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling


class LearnerRow(QWidget):
    """Hidden until there is a saved player."""

    def __init__(self, learner: Learner, styling: Styling) -> None:
        super().__init__()
        self._learner = learner
        self.who = QComboBox(minimumContentsLength=6)
        self.who.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.who.setAccessibleName(self.tr("Who is learning?"))
        self.who.setToolTip(self.who.accessibleName())
        self.who.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.who.setMinimumHeight(px(29))
        self.who.activated.connect(self._choose)
        self.claim = Button(styling, self.tr("Claim earlier progress…"))
        self.claim.clicked.connect(self._offer_lots)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.who)
        column.addWidget(self.claim)

    def refresh(self) -> None:
        people = self._learner.roster.by_name
        wanted = [(each.name, each.id) for each in people] + [(self.tr("Guest"), GUEST)]
        rows = range(self.who.count())
        if wanted != [(self.who.itemText(row), self.who.itemData(row)) for row in rows]:
            self.who.clear()
            for name, key in wanted:
                self.who.addItem(name, key)
        self.who.setCurrentIndex([key for _, key in wanted].index(self._learner.id))
        self.claim.setVisible(bool(self._learner.unclaimed))
        self.setVisible(bool(people))

    def _choose(self) -> None:
        self._learner.choose(self.who.currentData())

    def _offer_lots(self) -> None:
        entries = [
            (summary(earned), partial(self._ask_to_claim, lot, earned))
            for lot, earned in self._learner.unclaimed.items()
        ]
        if len(entries) == 1:
            entries[0][1]()
        else:
            menu_under(self.claim, entries)

    def _ask_to_claim(self, lot: str, earned: Training) -> None:
        question = self.tr("Some earlier progress has no owner ({earned}). Is it {player}’s?")
        if player := self._learner.roster.get(self._learner.id):
            offer_claim(self.window(), self._learner, player, question, earned, lot)
