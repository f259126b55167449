"""The review beside the board: the coach tells one moment, and the rest is behind Details."""

from PySide6.QtGui import QResizeEvent

from tictac_desktop.ai.coach.results import Finding, Praise
from tictac_desktop.controller.activities.replay import Part
from tictac_desktop.controller.activities.review import ReviewActivity
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.language import translate
from tictac_desktop.ui.coach.cards import yielding
from tictac_desktop.ui.coach.details import Details
from tictac_desktop.ui.coach.graph import Graph
from tictac_desktop.ui.coach.panel import TaskPanel
from tictac_desktop.ui.coach.replay_words import better_words, frame_words, goal_words
from tictac_desktop.ui.coach.retry_words import approval, objection, only_delays
from tictac_desktop.ui.coach.safe_counts import SafeCounts
from tictac_desktop.ui.coach.titles import game_line
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.faces import COACH, Mood, faces_of
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.labels import Label
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.progress import ProgressBar
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Ground, Styling
from tictac_desktop.ui.play.panel.best_moves import BestMoves
from tictac_desktop.ui.play.remarks import Words, number_of, still_lost, words_for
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
        self.subtitle.setText(game_line(activity.final.rules))
        self.heading = Label(kind=Type.TITLE, wrap=True)
        self.progress = ProgressBar(styling, self.tr("Review"))
        self.counts = SafeCounts(styling, activity.final.rules.players)
        self.speech.inside.insertWidget(1, self.heading)
        self.speech.inside.addWidget(self.progress)
        self.speech.inside.addWidget(self.counts)
        self.graph, self.details = Graph(styling, activity), Details(activity, styling, actions)
        self.best = BestMoves(activities, styling, actions)
        Ground(self.best, styling, night=False)
        self.column.addStretch(1)
        for part in (self.details, self.best, self.graph):
            self.frame.insertWidget(self.frame.count() - 1, part, part is self.details)
        self._build_footer(actions)

    def refresh(self) -> None:
        activity, review = self._activity, self._activity.review
        self.close_button.setAccessibleName(
            self.tr("Cancel") if review is None else translate("Dialog", "Close")
        )
        self.progress.setVisible(review is None and not activity.retrying)
        self.progress.show_progress(activity.reviewer.percent, 100)
        self._tell()
        self._celebrate()
        self.graph.update()
        self.details.refresh()
        self.best.refresh()
        self._share_room()

    def edit_comment(self) -> None:
        self._activity.set_detailed(True)
        self.details.edit_comment()

    def status(self, usual: Status) -> Status:
        activity, position = self._activity, self.model.position
        if activity.retrying:
            return self._retry_status(usual)
        mark = position.previous.to_move if position.previous else position.to_move
        return Status(mark, *self._caption(mark), self._offer(), face=COACH, mood=self._mood)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.heading.setFont(font_of(Type.NAME if self.compact else Type.TITLE))
        if not self.compact:
            self.speech.face.setFixedSize(px(64), px(64))
        self._share_room()

    @property
    def _mood(self) -> Mood:
        activity = self._activity
        working = activity.review is None or activity.retry.checking or activity.computer_to_move
        if working or activity.finding:
            return Mood.THINKING
        return Mood.GLAD if activity.remark or not activity.moments else Mood.CALM

    @property
    def _succeeded(self) -> bool:
        activity, outcome = self._activity, self.model.position.outcome
        won = activity.retrying and outcome is not None and outcome.winner == activity.retry.mark
        return won or activity.retry.just_mended

    def _caption(self, mark: int) -> Words:
        """For the prompt: what is on the board, on which `mark` moved last."""
        activity, game, position = self._activity, self.model.game, self.model.position
        if activity.remark and activity.detailed and not activity.replay.number:
            return words_for(activity.remark, game)  # The card that would say so is hidden.
        if activity.finding and activity.replay.frame:
            return frame_words(activity.replay.frame, activity.finding, game)
        if position.last_move is None:
            return Words(self.tr("The start"), self.tr("Step with the arrow keys or the wheel."))
        title = (
            self.tr("Move {number}") if activity.on_game else self.tr("Variation, move {number}")
        )
        title = title.format(number=number_of(len(position.moves) - 1, game))
        return Words(title, wording.move_sentence(game, mark, position.last_move))

    def _offer(self) -> Offer | None:
        activity = self._activity
        if activity.replay.goes_on:
            label = self.tr("Next") if activity.replay.number else self.tr("Show me")
            return Offer("advance", label, "chevron-right")
        if activity.finding:
            return Offer("advance", self.tr("Try it yourself"), "rotate-ccw")
        onward = Offer("advance", self.tr("Play on from here"), "play")
        return onward if activity.can_retry else None

    def _tell(self) -> None:
        activity, game, review = self._activity, self.model.game, self._activity.review
        remark, moments, sketch = activity.remark, activity.moments, activity.sketch
        caption, slips = "", [each for each in moments if isinstance(each, Finding)]
        if isinstance(remark, Finding) and remark in slips and len(slips) > 1:
            caption = self.tr("Moment {number} of {count}")
            caption = caption.format(number=slips.index(remark) + 1, count=len(slips))
        words = words_for(remark, game) if remark else self._small_talk()
        frame = activity.replay.frame
        if review and activity.finding and frame and frame.part is Part.BETTER:
            words = better_words(activity.finding, review, game)
        self.heading.setText(words.heading)
        self.speech.say(self._mood, caption, words.text)
        self.speech.caption.setVisible(bool(caption))
        self.counts.show_counts(game, sketch.end if sketch else self.model.position)
        opening = remark in slips[:1] and not activity.replay.number
        tipped = review.tipped if review and opening else None
        self.counts.show_tipping(game, activity.final, tipped)
        self.speak(*words)

    def _small_talk(self) -> Words:
        """While no remark is on the board."""
        activity = self._activity
        if activity.retry.task:
            goal = goal_words(activity.retry.task, self.model.game)
            return goal._replace(heading=self.tr("Not yet")) if activity.retry.refused else goal
        if activity.retrying:
            text = self.tr("Play it your way this time. Undo takes a move back.")
            return Words(self.tr("Another try"), text)
        if activity.review is None:
            return Words(self.tr("Going over the game…"), self.tr("I am looking at every move."))
        if activity.review.moments or activity.review.findings:
            return Words(self.tr("Look around"), self.tr("The arrow keys step through the game."))
        return Words(self.tr("Well played!"), self.tr("I found no mistake in this game."))

    def _retry_status(self, usual: Status) -> Status:
        retry, turn = self._activity.retry, self._activity.turn
        answer, move, task = retry.answer, retry.tried, retry.task
        if retry.checking:
            return Status(retry.mark, self.tr("Checking your move…"), face=COACH, mood=self._mood)
        if answer is None or move is None or turn.selection or turn.refused:
            return usual
        if retry.just_mended and retry.finding and self._activity.review:
            title = approval(answer, retry.finding, self._activity.review)
            glad = usual._replace(mark=retry.mark, face=COACH, mood=Mood.GLAD)
            return glad._replace(title=title, detail=usual.title, tone=Tone.WIN)
        if task and retry.refused and not (self._adviser.hint or self._adviser.seeking_hint):
            coached = usual._replace(title=self.tr("Not yet"), face=COACH, mood=Mood.THINKING)
            return coached._replace(detail=objection(answer, move, task, self.model.game))
        return usual

    def _onward(self, moment: Finding | Praise) -> str:
        """The button's text says which way through the game it goes."""
        if isinstance(moment, Praise):
            return self.tr("A fine move")
        if moment.index >= self._activity.index:
            return self.tr("Later on")
        return self.tr("It started earlier") if self._activity.finding else self.tr("Earlier on")

    def _celebrate(self) -> None:
        activity, game = self._activity, self.model.game
        answer, task, review = activity.retry.answer, activity.retry.finding, activity.review
        title, text = self.tr("Well found!"), self.tr("You can play on, and see where it leads.")
        if not activity.retry.just_mended:
            text = self.tr("This time you won.")
        elif answer and task and review and only_delays(answer, task, review):
            title, text = self.tr("Well fought!"), still_lost(task, game)
        face = faces_of(game.match.players)[game.seats[activity.retry.mark]]
        back = self.tr("Back to the review")
        self.triumph.celebrate(face, self.colour_of(activity.retry.mark), title, text, None, back)
        self.show_triumph(self._succeeded)

    def _build_footer(self, actions: Actions) -> None:
        activity, styling = self._activity, self.styling
        self.more = Button(styling, self.tr("Details"), icon="list")
        self.more.setCheckable(True)
        self.more.clicked.connect(activity.set_detailed)
        self._next = Button(styling, self.tr("Earlier on"))
        self._next.clicked.connect(activity.next_moment)
        self._undo = actions.button("undo", styling, self.tr("Undo"), "undo-2")
        self._hint = actions.button("hint", styling, self.tr("Hint"), "lightbulb")
        self._back = Button(styling, self.tr("Back"))
        self._back.clicked.connect(activity.advance)
        for button in (self.more, self._next, self._undo, self._hint, self._back):
            self.footer.addWidget(yielding(button))

    def _share_room(self) -> None:
        """In a small window the coach's words, or else the findings, come first."""
        activity, retrying = self._activity, self._activity.retrying
        detailed = activity.detailed and not retrying
        self.scroller.setVisible(not detailed)
        self.details.setVisible(detailed)
        analysed = self._adviser.analysing and self._activity.subject.outcome is None
        self.best.setVisible(detailed and analysed and self.height() >= px(480))
        graph = activity.review is not None and bool(activity.review.chances)
        self.graph.setVisible(graph and not (retrying or detailed) and self.height() >= px(640))
        self.more.setChecked(activity.detailed)
        self.more.setVisible(not retrying)
        if following := activity.following:
            self._next.setText(self._onward(following))
        self._next.setVisible(following is not None and not retrying)
        self._undo.setVisible(retrying and not activity.retry.task)
        self._hint.setVisible(activity.retry.task is not None)
        self._back.setVisible(retrying and not self._succeeded)
