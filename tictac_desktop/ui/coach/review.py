"""The review beside the board: the graph, what was found, the moves, and what was best."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QVBoxLayout, QWidget

from tictac_desktop.controller.activities.review import ReviewActivity
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.language import translate
from tictac_desktop.ui.coach.cards import PageCard
from tictac_desktop.ui.coach.graph import Graph
from tictac_desktop.ui.coach.panel import TaskPanel
from tictac_desktop.ui.coach.titles import game_line
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.entries import EntryList
from tictac_desktop.ui.kit.faces import COACH, Mood, faces_of
from tictac_desktop.ui.kit.fonts import Type
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.progress import ProgressBar
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.play import remarks
from tictac_desktop.ui.play.panel.best_moves import BestMoves
from tictac_desktop.ui.play.panel.explorer import STEP_ICONS, Explorer
from tictac_desktop.ui.play.panel.moves import MoveList
from tictac_desktop.ui.play.status import Offer, Status, Tone


@safe_overrides
class ReviewPanel(TaskPanel):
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
        Ground(self.best, styling, night=False)
        self.back_to_review = Button(styling, self.tr("Back"))
        self.back_to_review.clicked.connect(activity.advance)
        self._undo = actions.button("undo", styling, self.tr("Undo"), "undo-2")
        self._steps = [
            actions.button(name, styling, icon=icon) for name, icon in STEP_ICONS.items()
        ]
        for button in (*self._steps, self._undo, self.back_to_review):
            self.footer.addWidget(button)
        self.column.addStretch(1)
        self._card = self._build_card(actions)
        for part in (self.graph, self._card, self.best):  # These share out the room themselves.
            self.frame.insertWidget(self.frame.count() - 1, part, part is self._card)
        self.subtitle.setText(game_line(activity.final.rules))

    def refresh(self) -> None:
        activity, review = self._activity, self._activity.review
        self.close_button.setAccessibleName(
            self.tr("Cancel") if review is None else translate("Dialog", "Close")
        )
        self.progress.setVisible(review is None)
        self.progress.show_progress(activity.reviewer.percent, 100)
        self.graph.update()
        self.summary.setText(self._summary())
        self.speak(self.summary.text())
        for button in self._steps:
            button.setVisible(not activity.retrying)
        self._undo.setVisible(activity.retrying)
        self.back_to_review.setVisible(activity.retrying and not self._succeeded)
        self._show_retry()
        found, remark = activity.remarks, activity.remark
        items = [remarks.item(each, self.model.game, self.styling.theme) for each in found]
        self.findings.show_items(items, found.index(remark) if remark else -1)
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
                title, detail = self.tr("Yes, that was the better move!"), usual.title
                glad = usual._replace(mark=activity.retrier, face=COACH, mood=Mood.GLAD)
                return glad._replace(title=title, detail=detail, tone=Tone.WIN)
            return usual
        mark = position.previous.to_move if position.previous else position.to_move
        label = self.tr("Try it again") if activity.finding else self.tr("Play on from here")
        retry = (
            Offer("advance", label, "rotate-ccw" if activity.finding else "play")
            if activity.can_retry
            else None
        )
        if remark := activity.remark:
            detail = remarks.explanation(remark, game, brief=True)
            if activity.line and not self._adviser.line:
                text = self.tr("The numbers show what could follow {move}.")
                detail += " " + text.format(move=wording.move_name(remark.played, game.rules))
            title, mood = (
                remarks.title(remark, game),
                Mood.THINKING if activity.finding else Mood.GLAD,
            )
            return Status(mark, title, detail, retry, face=COACH, mood=mood)
        if position.last_move is None:
            return Status(
                mark,
                self.tr("The start"),
                self.tr("Step with the arrow keys or the wheel."),
                retry,
                face=COACH,
            )
        number = remarks.number_of(len(position.moves) - 1, game)
        title = (
            self.tr("Move {number}") if activity.on_game else self.tr("Variation, move {number}")
        )
        detail = wording.move_sentence(game, mark, position.last_move)
        return Status(mark, title.format(number=number), detail, retry, face=COACH)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_room()

    @property
    def _succeeded(self) -> bool:
        activity, outcome = self._activity, self.model.position.outcome
        won = activity.retrying and outcome is not None and outcome.winner == activity.retrier
        return won or activity.just_mended

    def _show_retry(self) -> None:
        activity, game = self._activity, self.model.game
        text = self.tr("Play it your way this time. Undo takes a move back.")
        mood = Mood.THINKING if activity.computer_to_move else Mood.CALM
        self.speech.say(mood, self.tr("Another try"), text)
        if activity.just_mended:
            text = self.tr("You can play on, and see where it leads.")
        else:
            text = self.tr("This time you won.")
        face = faces_of(game.match.players)[game.seats[activity.retrier]]
        back = self.tr("Back to the review")
        self.triumph.celebrate(face, self.tr("Well found!"), text, None, back)
        self.show_triumph(self._succeeded)

    def _build_card(self, actions: Actions) -> PageCard:
        activity, styling = self._activity, self.styling
        self.summary = Label(kind=Type.STRONG, wrap=True)
        self.summary.setContentsMargins(px(8), px(2), px(8), px(2))
        self.progress = ProgressBar(styling, self.tr("Review"))
        self.findings = EntryList(styling, self.tr("Findings"))
        self.findings.setMinimumHeight(px(20))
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
        inside = (card := PageCard(styling)).column(8)
        inside.setSpacing(px(6))
        inside.addWidget(self.tabs)
        inside.addWidget(pages, 1)
        card.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        card.setMinimumHeight(px(72))
        return card

    def _share_room(self) -> None:
        """In a small window the findings come first."""
        review, retrying = self._activity.review, self._activity.retrying
        self.scroller.setVisible(retrying)
        self._card.setVisible(not retrying)
        crowded = self.compact and bool(self._activity.remarks)
        self.summary.setVisible(bool(self.summary.text()) and not crowded)
        self.best.setVisible(self._adviser.analysing and self.height() >= px(420))
        graph = review is not None and bool(review.standing) and not retrying
        self.graph.setVisible(graph and self.height() >= px(640))

    def _summary(self) -> str:
        activity, review = self._activity, self._activity.review
        if review is None:
            return self.tr("Going over the game…")
        if activity.puzzles_made:
            return self.tr("%n of these will come back in Learn.", None, activity.puzzles_made)
        if activity.remarks:
            return ""
        if review.standing and all(value.proved and value.score == 1 for value in review.standing):
            text = self.tr("{player} could force a win from the start, and nobody went wrong.")
            return text.format(player=wording.name_of(self.model.game, 0))
        return self.tr("No move was found to be clearly worse than another.")

    def _show_remark(self, row: int) -> None:
        if row >= 0:
            self._activity.show(self._activity.remarks[row].index + 1)
