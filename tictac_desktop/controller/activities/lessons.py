"""Leads a learner through the steps of a chapter, and on to its puzzles."""

from tictac_desktop.controller.activities.base import ActivityKind, Allowed
from tictac_desktop.controller.activities.practice import Practice
from tictac_desktop.controller.activities.puzzles import PuzzleActivity
from tictac_desktop.controller.courses import Chapter
from tictac_desktop.controller.learner import Learner
from tictac_desktop.engine import Move, Square
from tictac_desktop.storage.lessons import Saying, Step, Task


def resume(learner: Learner, chapter: Chapter) -> Practice:
    """Where the learner left `chapter`. A finished one starts again."""
    training = learner.training
    if chapter.steps_left(training) or (chapter.steps and not chapter.puzzles_left(training)):
        return LessonActivity(learner, chapter)
    return PuzzleActivity.of_chapter(learner, chapter)


class LessonActivity(Practice):
    kind = ActivityKind.LESSON

    def __init__(self, learner: Learner, chapter: Chapter, first: Step | None = None) -> None:
        """Starts with `first`, or else with the first step that is not done."""
        assert chapter.lesson is not None
        self.chapter, self.lesson = chapter, chapter.lesson
        first = first or (chapter.steps_left(learner.training) or chapter.steps)[0]
        self.step_number, self.task_number = chapter.steps.index(first), 0
        super().__init__(self.step.position, learner)
        self.objection = Saying()

    @property
    def allowed(self) -> Allowed:
        """No hints: a wrong move gets its own explanation."""
        return Allowed.NOTHING if self.replying or self.task is None else Allowed.MOVE

    @property
    def step(self) -> Step:
        return self.lesson.steps[self.step_number]

    @property
    def task(self) -> Task | None:
        """None once the step is done."""
        return next(iter(self.step.tasks[self.task_number :]), None)

    @property
    def solved(self) -> bool:
        return self.task is None

    @property
    def lesson_done(self) -> bool:
        return self.task is None and self.step is self.lesson.steps[-1]

    @property
    def pointed(self) -> set[Move]:
        task = self.task
        sayings = (Saying(task.ask), task.say, self.objection) if task else (self.step.done,)
        return {move for each in sayings for move in each.outline}

    @property
    def target(self) -> Square | None:
        """Only where the task names it, so that no answer is given away."""
        task = self.task
        if task is None or self.replying or task.answers != Saying(task.ask).outline:
            return None
        squares = [move for move in task.answers if isinstance(move, Square)]
        return squares[0] if len(squares) == 1 else None

    @property
    def tasks_done(self) -> int:
        """In the whole lesson, up to the board on show. A move counts before it is answered."""
        earlier = sum(len(step.tasks) for step in self.lesson.steps[: self.step_number])
        return earlier + self.task_number + self.replying

    def open(self, step: int) -> None:
        self.step_number, self.task_number = step, 0
        self.objection = Saying()
        self.set_board(self.step.position)

    def advance(self) -> None:
        if not self.lesson_done:
            self.open(self.step_number + 1)
        elif self.chapter.puzzles:
            self.handed_on.emit(PuzzleActivity.of_chapter(self.learner, self.chapter))
        else:
            self.over.emit()

    def take(self, move: Move) -> None:
        assert self.task is not None  # No move is allowed while there is none.
        self.objection = self.task.objection(move)
        if self.objection:
            self.reject(move)
        else:
            self.accept(move, self.task.reply)

    def replied(self) -> bool:
        self.task_number += 1
        if self.solved:
            self.learner.finish(self.step.id)
        return self.lesson_done
