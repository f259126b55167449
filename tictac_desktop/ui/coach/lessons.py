"""The lesson beside the board."""

from tictac_desktop.controller.activities.lessons import LessonActivity
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.engine import PRESETS
from tictac_desktop.language import translate
from tictac_desktop.ui.coach.learner_row import LearnerRow
from tictac_desktop.ui.coach.panel import CoachPanel, Page
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.status import Offer, Status, Tone


class LessonPanel(CoachPanel):
    scrolls = False  # Its page does.

    def __init__(
        self,
        activity: LessonActivity,
        activities: ActivityManager,
        styling: Styling,
        actions: Actions,
    ) -> None:
        super().__init__(activity, styling, actions, translate("LessonPanel", "Lessons"))
        self._activity = activity
        self.learner = LearnerRow(activity.learner, styling)
        activity.learner.changed.connect(self.refresh)
        self.choice = self.make_choice(self.tr("Lesson"), [""] * len(activity.lessons))
        self.choice.activated.connect(activity.open)
        self.page = Page(styling)
        self.offer = Button(styling)
        self.offer.clicked.connect(actions["lesson_game"].trigger)
        self.back = Button(styling, self.tr("Previous step"))
        self.back.clicked.connect(
            lambda: activity.open(activity.lesson_number, activity.step_number - 1)
        )
        self.add_stack(self.learner, self.choice)
        self.column.addWidget(self.page, 1)
        self.add_stack(self.offer, self.back)

    def refresh(self) -> None:
        activity, task = self._activity, self._activity.task
        self.learner.refresh()
        for number, lesson in enumerate(activity.lessons):
            tick = " ✓" if activity.finished(lesson) else ""
            self.choice.setItemText(number, f"{number + 1}. {_words(lesson.title)}{tick}")
        self.choice.setCurrentIndex(activity.lesson_number)
        caption = self.tr("Step {number} of {count}").format(
            number=activity.step_number + 1, count=len(activity.lesson.steps)
        )
        text = _words((task or activity.step.tasks[-1]).say.text)
        verdict = _words((activity.objection if task else activity.step.done).text)
        self.page.show_words(caption, text, verdict, good=task is None)
        self.speak(verdict or text)
        self.back.setVisible(activity.step_number > 0)
        self.offer.setVisible(activity.lesson_done and activity.lesson.offer is not None)
        if activity.lesson.offer is not None:
            rules = PRESETS[activity.lesson.offer]
            self.offer.setText(ui_of(rules).new_game().format(size=wording.board_size(rules)))

    def status(self, usual: Status) -> Status:
        activity = self._activity
        if activity.replying:
            return self.waiting_status()
        if activity.task is not None:
            return usual._replace(title=_words(activity.task.ask))
        mark = activity.step.position.to_move
        if activity.all_done:
            title, label = self.tr("That was the last lesson"), self.tr("Finish")
        elif activity.lesson_done:
            title, label = self.tr("Lesson complete!"), self.tr("Next lesson")
        else:
            title, label = self.tr("Well done"), self.tr("Next")
        tone = Tone.WIN if activity.lesson_done else Tone.PLAIN
        return Status(mark, title, "", Offer("advance", label), tone=tone)


def _words(text: str) -> str:
    return translate("Lessons", text) if text else ""
