"""The lesson beside the board."""

from PySide6.QtGui import QResizeEvent

from tictac_desktop.controller.activities.lessons import LessonActivity
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.engine import PRESETS
from tictac_desktop.ui.coach.cards import LearnerCard
from tictac_desktop.ui.coach.checklist import Checklist
from tictac_desktop.ui.coach.learners import face_and_name
from tictac_desktop.ui.coach.panel import TaskPanel
from tictac_desktop.ui.coach.titles import game_line, lesson_words
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.faces import COACH, Mood
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.status import Offer, Status, Tone


@safe_overrides
class LessonPanel(TaskPanel):
    def __init__(
        self,
        activity: LessonActivity,
        activities: ActivityManager,
        styling: Styling,
        actions: Actions,
    ) -> None:
        super().__init__(activity, styling, actions, "")
        self._activity = activity
        self.learner = LearnerCard(styling, activity.learner, self.tr("Previous step"))
        self.learner.back.clicked.connect(lambda: activity.open(activity.step_number - 1))
        self.offer = Button(styling, icon="swords")
        self.offer.clicked.connect(actions["lesson_game"].trigger)
        self.column.addWidget(self.learner)
        self.checklist = Checklist(styling)
        self.column.addWidget(self.checklist)
        self.column.addStretch(1)
        self.footer.addWidget(self.offer)
        activity.learner.changed.connect(self.refresh)

    def refresh(self) -> None:
        activity, task, lesson = self._activity, self._activity.task, self._activity.lesson
        self.title.setText(self._words(lesson.title))
        self.subtitle.setText(game_line(activity.step.position.rules))
        text = self._words((task or activity.step.tasks[-1]).say.text)
        verdict = self._words((activity.objection if task else activity.step.done).text)
        praise = self.tr("That is the way!") if self._mood() is Mood.GLAD else ""
        self.speech.say(self._mood(), self._words(lesson.about), text, verdict or praise)
        face = face_and_name(activity.learner.person)[0]
        colour = self.colour_of(activity.step.position.to_move)
        self.triumph.celebrate(face, colour, self.tr("Well done!"), verdict, None, self._onward())
        self.speak(verdict or text)
        asks = [self._words(each.ask) for step in lesson.steps for each in step.tasks]
        done, count = activity.tasks_done, len(asks)
        number = done + (task is not None and not activity.replying)
        line = self.tr("Task {number} of {count}").format(number=number, count=count)
        self.learner.show_progress(Mood.THINKING if task else Mood.GLAD, colour, line, done, count)
        self.learner.back.setVisible(activity.step_number > 0)
        self.checklist.show_tasks(asks, done)
        self._fit()
        self.offer.setVisible(activity.lesson_done and lesson.offer is not None)
        if lesson.offer is not None:
            rules = PRESETS[lesson.offer]
            self.offer.setText(ui_of(rules).new_game().format(size=wording.board_size(rules)))
        self.show_triumph(activity.lesson_done)

    def status(self, usual: Status) -> Status:
        activity = self._activity
        if activity.replying:
            return self.waiting_status()
        if activity.task is not None:
            face = face_and_name(activity.learner.person)[0]
            turn, detail = activity.turn, usual.detail
            if activity.target and not (turn.selection or turn.refused or turn.typed):
                detail = self.tr("Click the gold spot.")
            return usual._replace(title=self._words(activity.task.ask), detail=detail, face=face)
        mark = activity.step.position.to_move
        onward = Offer("advance", "" if activity.lesson_done else self.tr("Next"), "arrow-right")
        title = self.tr("Lesson complete!") if activity.lesson_done else self.tr("Well done")
        tone = Tone.WIN if activity.lesson_done else Tone.PLAIN
        return Status(mark, title, "", onward, tone=tone, face=COACH, mood=Mood.GLAD)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _words(self, text: str) -> str:
        return self.in_stones(lesson_words(text))

    def _fit(self) -> None:
        self.learner.make_compact(self.compact)
        self.checklist.setVisible(self.height() >= px(660) and not self._activity.lesson_done)

    def _onward(self) -> str:
        return self.tr("On to the puzzles") if self._activity.chapter.puzzles else self.tr("Finish")

    def _mood(self) -> Mood:
        activity = self._activity
        if activity.task is None:
            return Mood.GLAD
        if activity.objection:
            return Mood.SAD
        return Mood.GLAD if activity.replying or activity.task_number else Mood.CALM
