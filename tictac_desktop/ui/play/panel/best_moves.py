"""The best few moves, ranked, each with its line."""

from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout

from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.adviser import RANKED
from tictac_desktop.engine import Move
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.entries import EntryList, Item
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.panel.side_card import SideCard
from tictac_desktop.ui.play.values import value_words


class BestMoves(SideCard):
    def __init__(self, activities: ActivityManager, styling: Styling, actions: Actions) -> None:
        super().__init__(styling, night=False)
        self._activities, self._adviser = activities, activities.adviser
        self.caption = ElidedLabel(kind=Type.NAME)
        self.list = EntryList(styling, self.tr("Best moves"))
        self.think = actions.button("think_on", styling, self.tr("Think on"), "brain")
        play = actions.button("play_line", styling, self.tr("Play it out"), "play")
        keep = actions.button("keep_line", styling, self.tr("Keep it"), "bookmark")
        heading, buttons = QHBoxLayout(), QHBoxLayout()
        heading.setContentsMargins(7, 0, 0, 0)
        heading.addWidget(self.caption, 1)
        heading.addWidget(self.think)
        for button in (self.think, play, keep):
            button.setFont(font_of(Type.CAPTION))
            button.setFixedHeight(px(40))
        buttons.addWidget(play)
        buttons.addWidget(keep)
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 6, 8, 6)
        column.setSpacing(3)
        column.addLayout(heading)
        column.addWidget(self.list, 1)
        column.addLayout(buttons)
        self.list.setMaximumHeight(RANKED * self.list.row_height + 2)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.list.picked.connect(self._pick)
        self.list.hovered.connect(self._hover)

    def refresh(self) -> None:
        adviser, model = self._adviser, self._activities.model
        subject, rules = self._activities.activity.subject, model.game.rules
        if subject is model.position:
            name = wording.name_of(model.game, subject.to_move)
            self.caption.setText(self.tr("Best for {player}").format(player=name))
        else:
            self.caption.setText(self.tr("Best moves instead"))
        self.think.setText(self.tr("Stop") if adviser.thinker.busy else self.tr("Think on"))
        items = []
        for ranked in adviser.best:
            rest = " ".join(wording.notation(move, rules) for move in ranked.line[1:])
            text = self.tr("then {moves}").format(moves=rest) if rest else ""
            items.append(
                Item(wording.move_name(ranked.move, rules), text, value_words(ranked.value))
            )
        moves = [ranked.move for ranked in adviser.best]
        self.list.show_items(items, moves.index(adviser.chosen) if adviser.chosen in moves else -1)

    def _move(self, row: int) -> Move | None:
        return self._adviser.best[row].move if 0 <= row < len(self._adviser.best) else None

    def _pick(self, row: int) -> None:
        again = row == self.list.chosen and not self.list.hasFocus()
        self._adviser.choose(None if again else self._move(row))

    def _hover(self, row: int) -> None:
        self._adviser.hover(self._move(row))
