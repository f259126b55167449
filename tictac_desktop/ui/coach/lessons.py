"""The lesson beside the board."""

from tictac_desktop.controller.activities.lessons import Course
from tictac_desktop.controller.stage import Stage
from tictac_desktop.engine import PRESETS
from tictac_desktop.language import translate
from tictac_desktop.ui.coach.learner_row import LearnerRow
from tictac_desktop.ui.coach.panel import CoachPanel, Page
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.widgets import Button
from tictac_desktop.ui.play.status import Offer, Status, Tone


class LessonPanel(CoachPanel):
    scrolls = False  # Its page does.

    def __init__(self, course: Course, stage: Stage, styling: Styling, actions: Actions) -> None:
        super().__init__(course, styling, actions, translate("LessonPanel", "Lessons"))
        self._course = course
        self.learner = LearnerRow(course.learner, styling)
        course.learner.changed.connect(self.refresh)
        self.choice = self.make_choice(self.tr("Lesson"), [""] * len(course.lessons))
        self.choice.activated.connect(course.open)
        self.page = Page(styling)
        self.offer = Button(styling)
        self.offer.clicked.connect(actions["lesson_game"].trigger)
        self.back = Button(styling, self.tr("Previous step"))
        self.back.clicked.connect(lambda: course.open(course.lesson_number, course.step_number - 1))
        self.add_stack(self.learner, self.choice)
        self.column.addWidget(self.page, 1)
        self.add_stack(self.offer, self.back)

    def refresh(self) -> None:
        course, task = self._course, self._course.task
        self.learner.refresh()
        for number, lesson in enumerate(course.lessons):
            tick = " ✓" if course.finished(lesson) else ""
            self.choice.setItemText(number, f"{number + 1}. {_words(lesson.title)}{tick}")
        self.choice.setCurrentIndex(course.lesson_number)
        caption = self.tr("Step {number} of {count}").format(
            number=course.step_number + 1, count=len(course.lesson.steps)
        )
        text = _words((task or course.step.tasks[-1]).say.text)
        verdict = _words((course.objection if task else course.step.done).text)
        self.page.show_words(caption, text, verdict, good=task is None)
        self.speak(verdict or text)
        self.back.setVisible(course.step_number > 0)
        self.offer.setVisible(course.lesson_done and course.lesson.offer is not None)
        if course.lesson.offer is not None:
            rules = PRESETS[course.lesson.offer]
            self.offer.setText(ui_of(rules).new_game().format(size=wording.board_size(rules)))

    def status(self, usual: Status) -> Status:
        course = self._course
        if course.replying:
            return self.waiting_status()
        if course.task is not None:
            return usual._replace(title=_words(course.task.ask))
        mark = course.step.position.to_move
        if course.all_done:
            title, label = self.tr("That was the last lesson"), self.tr("Finish")
        elif course.lesson_done:
            title, label = self.tr("Lesson complete!"), self.tr("Next lesson")
        else:
            title, label = self.tr("Well done"), self.tr("Next")
        tone = Tone.WIN if course.lesson_done else Tone.PLAIN
        return Status(mark, title, "", Offer("advance", label), tone=tone)


def _words(text: str) -> str:
    return translate("Lessons", text) if text else ""
