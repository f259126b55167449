"""Leads a learner through the lessons, step by step."""

from tictac_desktop.controller.activities.base import ActivityKind, Allowed
from tictac_desktop.controller.activities.practice import Practice
from tictac_desktop.controller.learner import Learner
from tictac_desktop.engine import Move
from tictac_desktop.storage.lessons import Lesson, Saying, Step, Task, load_lessons


class LessonActivity(Practice):
    kind = ActivityKind.LESSON

    def __init__(self, learner: Learner, first: str = "") -> None:
        """Starts with the lesson whose id is `first`, or else the first that is not finished."""
        self.lessons = lessons = load_lessons()
        wanted = (
            number
            for number, lesson in enumerate(lessons)
            if (lesson.id == first if first else lesson.id not in learner.training.lessons)
        )
        self.lesson_number, self.step_number, self._task_number = next(wanted, 0), 0, 0
        super().__init__(self.step.position, learner)
        self.objection = Saying()

    @property
    def allowed(self) -> Allowed:
        """No hints: a wrong move gets its own explanation."""
        return Allowed.NOTHING if self.replying or self.task is None else Allowed.MOVE

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.lesson_number]

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.step_number]

    @property
    def task(self) -> Task | None:
        """None once the step is done."""
        return next(iter(self.step.tasks[self._task_number :]), None)

    @property
    def solved(self) -> bool:
        return self.task is None

    @property
    def lesson_done(self) -> bool:
        return self.task is None and self.step is self.lesson.steps[-1]

    @property
    def all_done(self) -> bool:
        return self.lesson_done and self.lesson is self.lessons[-1]

    @property
    def pointed(self) -> set[Move]:
        sayings = (self.task.say, self.objection) if self.task else (self.step.done,)
        return {move for each in sayings for move in each.outline}

    def open(self, lesson: int, step: int = 0) -> None:
        self.lesson_number, self.step_number, self._task_number = lesson, step, 0
        self.objection = Saying()
        self.set_board(self.step.position)

    def advance(self) -> None:
        if self.all_done:
            self.over.emit()
        elif self.lesson_done:
            self.open(self.lesson_number + 1)
        else:
            self.open(self.lesson_number, self.step_number + 1)

    def take(self, move: Move) -> None:
        assert self.task is not None  # No move is allowed while there is none.
        self.objection = self.task.objection(move)
        if self.objection:
            self.reject(move)
        else:
            self.accept(move, self.task.reply)

    def replied(self) -> bool:
        self._task_number += 1
        if self.lesson_done:
            self.learner.finish(self.lesson.id)
        return self.lesson_done
