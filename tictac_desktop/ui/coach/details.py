"""What a review keeps behind Details: every finding, the moves and their comments."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from tictac_desktop.ai.coach.results import Finding, Praise
from tictac_desktop.controller.activities.review import ReviewActivity
from tictac_desktop.ui.coach.cards import PageCard
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.entries import MISTAKE, STAR, EntryList, Item
from tictac_desktop.ui.kit.faces import Mood, faces_of
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import ElidedLabel
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.panel.explorer import Explorer
from tictac_desktop.ui.play.panel.moves import MoveList
from tictac_desktop.ui.play.remarks import named, number_of, words_for

_FINDINGS, _MOVES = range(2)


@safe_overrides
class Details(PageCard):
    def __init__(self, activity: ReviewActivity, styling: Styling, actions: Actions) -> None:
        super().__init__(styling)
        self._activity = activity
        self.findings = EntryList(styling, self.tr("Findings"))
        self.findings.picked.connect(self._pick)
        self.puzzles = ElidedLabel(kind=Type.SMALL, quiet=True)
        self.puzzles.setContentsMargins(px(8), 0, px(8), 0)
        self.moves = MoveList(activity.model, styling)
        self.moves.show_branches = True
        self.explorer = Explorer(activity, styling, actions)
        self.explorer.steps.hide()
        inside = QVBoxLayout(moves := QWidget())
        inside.setContentsMargins(0, 0, 0, 0)
        inside.addWidget(self.moves, 1)
        inside.addWidget(self.explorer)
        self.tabs, pages = QTabBar(expanding=False, usesScrollButtons=False), QStackedWidget()
        self.tabs.setAccessibleName(self.tr("Details"))
        for name, page in ((self.tr("Findings"), self.findings), (self.tr("Moves"), moves)):
            self.tabs.addTab(name)
            pages.addWidget(page)
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        column = self.column(8)
        column.setSpacing(px(6))
        column.addWidget(self.tabs)
        column.addWidget(pages, 1)
        column.addWidget(self.puzzles)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(px(72))

    def refresh(self) -> None:
        found, remark = self._activity.remarks, self._activity.remark
        self.findings.show_items([*map(self._item, found)], found.index(remark) if remark else -1)
        if self.tabs.isTabVisible(_FINDINGS) != bool(found):
            self.tabs.setTabVisible(_FINDINGS, bool(found))
            self.tabs.setCurrentIndex(_FINDINGS if found and self.isHidden() else _MOVES)
        made = self._activity.mistakes.kept
        self.puzzles.setText(self.tr("%n of these will come back in Learn.", None, made))
        self.puzzles.setVisible(made > 0 and self.height() >= px(240))
        self.moves.refresh()
        self.explorer.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Without room for both, a whole row comes before the tabs."""
        self.tabs.setVisible(self.height() >= px(112))

    def edit_comment(self) -> None:
        self.tabs.setCurrentIndex(_MOVES)
        self.explorer.comment.setFocus()

    def _item(self, remark: Finding | Praise) -> Item:
        game = self._activity.model.game
        heading = self.tr("Move {number}, {move} · {player}").format(
            number=number_of(remark.index, game),
            move=named([remark.played], game),
            player=wording.name_of(game, remark.player),
        )
        if isinstance(remark, Praise):
            sign, icon, mood = self.tr("well found"), STAR, Mood.GLAD
        else:
            sign, icon, mood = self.tr("mistake"), MISTAKE, Mood.THINKING
        colour = self.styling.theme.seated(game).players[remark.player]
        face = faces_of(game.match.players)[game.seats[remark.player]]
        return Item(heading, words_for(remark, game).heading, sign, colour, face, mood, icon)

    def _pick(self, row: int) -> None:
        if row >= 0:
            self._activity.show(self._activity.remarks[row].index + 1)
