"""The review beside the board: the graph, what was found, the moves, and what was best."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QProgressBar,
    QSizePolicy,
    QStackedWidget,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from tictac_desktop.ai.coach.results import Finding, Praise
from tictac_desktop.controller.activities.review import ReviewActivity
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.language import translate
from tictac_desktop.ui.coach import remarks
from tictac_desktop.ui.coach.graph import Graph
from tictac_desktop.ui.coach.panel import CoachPanel
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.entries import EntryList, Item
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Card
from tictac_desktop.ui.play.panel.best_moves import BestMoves
from tictac_desktop.ui.play.panel.explorer import STEP_SIGNS, Explorer
from tictac_desktop.ui.play.panel.moves import MoveList
from tictac_desktop.ui.play.status import Offer, Status


@safe_overrides
class ReviewPanel(CoachPanel):
    scrolls = False

    def __init__(
        self,
        activity: ReviewActivity,
        activities: ActivityManager,
        styling: Styling,
        actions: Actions,
    ) -> None:
        super().__init__(activity, styling, actions, translate("ReviewPanel", "Review"))
        self._activity, self._adviser = activity, activities.adviser
        self.graph = Graph(styling, activity)
        self.best = BestMoves(activities, styling, actions)
        self.back_to_review = Button(styling, self.tr("Back to the review"))
        self.back_to_review.clicked.connect(activity.advance)
        self._undo = actions.button("undo", styling, self.tr("Undo"))
        self._steps = [actions.button(name, styling, sign) for name, sign in STEP_SIGNS.items()]
        buttons = QHBoxLayout()
        buttons.setSpacing(4)
        for button in (*self._steps, self._undo, self.back_to_review):
            buttons.addWidget(button)
        self.column.addWidget(self.graph)
        self.column.addWidget(self._build_card(actions), 1)
        self.column.addWidget(self.best)
        self.column.addLayout(buttons)

    def refresh(self) -> None:
        activity, review = self._activity, self._activity.review
        self.close_button.setText(
            self.tr("Cancel") if review is None else translate("Dialog", "Close")
        )
        self.progress.setVisible(review is None)
        self.progress.setRange(0, activity.progress.total)
        self.progress.setValue(activity.progress.done)
        self.graph.update()
        self.summary.setText(self._summary())
        self.summary.setVisible(bool(self.summary.text()))
        self.speak(self.summary.text())
        for button in self._steps:
            button.setVisible(not activity.retrying)
        for button in (self._undo, self.back_to_review):
            button.setVisible(activity.retrying)
        found, remark = activity.remarks, activity.remark
        self.findings.show_items(
            list(map(self._item, found)), found.index(remark) if remark else -1
        )
        self.moves.refresh()
        self.explorer.refresh()
        self.explorer.setVisible(not activity.retrying)
        self.best.refresh()
        self._share_room()

    def edit_comment(self) -> None:
        self.tabs.setCurrentIndex(1)
        self.explorer.comment.setFocus()

    def status(self, usual: Status) -> Status:
        activity, game, position = self._activity, self.model.game, self.model.position
        if activity.retrying:
            if activity.just_mended and not (activity.turn.selection or activity.turn.refused):
                return usual._replace(detail=self.tr("Yes, that was the better move!"))
            return usual
        mark = position.previous.to_move if position.previous else position.to_move
        label = self.tr("Try it again") if activity.finding else self.tr("Play on from here")
        retry = Offer("advance", label) if activity.can_retry else None
        if remark := activity.remark:
            detail = remarks.explanation(remark, game, brief=True)
            if activity.line and not self._adviser.line:
                text = self.tr("The numbers show what could follow {move}.")
                detail += " " + text.format(move=wording.move_name(remark.played, game.rules))
            return Status(mark, remarks.title(remark, game), detail, retry)
        if position.last_move is None:
            return Status(
                mark, self.tr("The start"), self.tr("Step with the arrow keys or the wheel."), retry
            )
        number = remarks.number_of(len(position.moves) - 1, game)
        title = (
            self.tr("Move {number}") if activity.on_game else self.tr("Variation, move {number}")
        )
        detail = wording.move_sentence(game, mark, position.last_move)
        return Status(mark, title.format(number=number), detail, retry)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_room()

    def _build_card(self, actions: Actions) -> Card:
        activity, styling = self._activity, self.styling
        self.summary = Label(kind=Type.STRONG, wrap=True)
        self.summary.setIndent(7)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(self.tr("Review"))
        self.findings = EntryList(styling, self.tr("Findings"))
        self.findings.picked.connect(self._show_remark)
        self.moves = MoveList(activity.model, styling)
        self.moves.show_branches = True
        self.explorer = Explorer(activity, styling, actions)
        self.explorer.steps.hide()
        self.tabs, pages = QTabBar(expanding=False, usesScrollButtons=False), QStackedWidget()
        self.tabs.setAccessibleName(self.tr("Review"))
        for name, widgets in (
            (self.tr("Findings"), (self.summary, self.progress, self.findings)),
            (self.tr("Moves"), (self.moves, self.explorer)),
        ):
            inside = QVBoxLayout(page := QWidget())
            inside.setContentsMargins(0, 0, 0, 0)
            for widget in widgets:
                inside.addWidget(widget, widget in (self.findings, self.moves))
            self.tabs.addTab(name)
            pages.addWidget(page)
        self.tabs.currentChanged.connect(pages.setCurrentIndex)
        inside = QVBoxLayout(card := Card(styling))
        inside.setContentsMargins(6, 2, 6, 6)
        inside.addWidget(self.tabs)
        inside.addWidget(pages, 1)
        card.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        card.setMinimumHeight(px(112))
        return card

    def _share_room(self) -> None:
        """In a small window the findings come first."""
        review = self._activity.review
        self.best.setVisible(self._adviser.analysing and self.height() >= px(336))
        self.graph.setVisible(bool(review and review.standing) and self.height() >= px(464))

    def _summary(self) -> str:
        activity, review = self._activity, self._activity.review
        if review is None:
            return self.tr("Going over the game…")
        if activity.puzzles_made:
            return self.tr("%n of these will come back in Puzzles.", None, activity.puzzles_made)
        if activity.remarks:
            return ""
        if review.standing and all(value.proved and value.score == 1 for value in review.standing):
            text = self.tr("{player} could force a win from the start, and nobody went wrong.")
            return text.format(player=wording.name_of(self.model.game, 0))
        return self.tr("No move was found to be clearly worse than another.")

    def _item(self, remark: Finding | Praise) -> Item:
        game = self.model.game
        sign = "✓" if isinstance(remark, Praise) else "★" if remark.decisive else ""
        colour = self.styling.theme.seated(game).players[remark.player]
        return Item(remarks.heading(remark, game), remarks.explanation(remark, game), sign, colour)

    def _show_remark(self, row: int) -> None:
        if row >= 0:
            self._activity.show(self._activity.remarks[row].index + 1)
