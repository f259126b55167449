"""Stepping, variations and comments. Hidden until someone looks through a game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from tictac_desktop.controller.activities.study import Study
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.panel.comment_box import CommentBox

STEP_ICONS = {
    "first": "chevron-first",
    "back": "chevron-left",
    "forward": "chevron-right",
    "last": "chevron-last",
}


class Explorer(QWidget):
    def __init__(self, study: Study, styling: Styling, actions: Actions) -> None:
        super().__init__()
        self._model = study.model
        self.comment = CommentBox(study)
        self.count = Label(kind=Type.SMALL, quiet=True)
        self.count.setAlignment(Qt.AlignmentFlag.AlignCenter)

        self.variations = QWidget()
        switch = QHBoxLayout(self.variations)
        switch.setContentsMargins(0, 0, 0, 0)
        switch.addWidget(actions.button("previous_variation", styling, icon="chevron-up"))
        switch.addWidget(self.count, 1)
        switch.addWidget(actions.button("next_variation", styling, icon="chevron-down"))

        self.steps = QWidget()
        steps = QHBoxLayout(self.steps)
        steps.setContentsMargins(0, 0, 0, 0)
        steps.setSpacing(4)
        for name, icon in STEP_ICONS.items():
            steps.addWidget(actions.button(name, styling, icon=icon))
        self.more = Button(styling, icon="git-branch")
        self.more.setAccessibleName(self.tr("Variations and labels"))
        menu = QMenu(self.more)
        actions.fill(menu, "label main_line delete_variation")
        self.more.setMenu(menu)
        steps.addWidget(self.more)

        for button in (*self.steps.findChildren(Button), *self.variations.findChildren(Button)):
            button.setFont(font_of(Type.NAME))
            button.setMinimumWidth(px(24))
            button.setFixedHeight(px(36))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.setSpacing(4)
        for widget in (self.comment, self.variations, self.steps):
            layout.addWidget(widget)

    def refresh(self) -> None:
        cursor, variations = self._model.game.cursor, self._model.variations()
        self.comment.refresh()
        self.variations.setVisible(len(variations) > 1)
        if len(variations) > 1:
            text = self.tr("Variation {number} of {count}")
            self.count.setText(
                text.format(number=variations.index(cursor) + 1, count=len(variations))
            )
