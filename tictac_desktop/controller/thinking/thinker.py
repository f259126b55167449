"""Has thinking done in another process. A thread would hold the GIL and make the window stutter."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

if TYPE_CHECKING:
    from tictac_desktop.controller.thinking.process import ThinkingProcess

ATTEMPTS = 3
PATIENCE_SECONDS = 30  # Far longer than any of the coach's tasks goes without an answer.
HURRIED_SECONDS = 2
STARTING_SECONDS = 20  # More for a new process, which a busy machine or a virus scanner holds up.


class _Request(NamedTuple):
    task: str
    arguments: tuple[object, ...]
    on_answer: Callable[[Any], None]
    on_done: Callable[[], None] | None
    patience: float


class Thinker(QObject):
    """Runs one job at a time in a child process, which starts with the first job.

    Answers to a job that was cancelled or replaced are dropped. If the process dies or hangs, a
    new one does the job again from its beginning.
    """

    failed = Signal()  # The job killed or hung its process every time, and is given up.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._request: _Request | None = None
        self._number = self._attempts = 0
        self._hurried = False
        self._heard = False  # Whether the process has ever answered.
        self._process: ThinkingProcess | None = None
        self.watchdog = QTimer(self, singleShot=True)
        self.watchdog.timeout.connect(self._restart)

    @property
    def busy(self) -> bool:
        return self._request is not None

    def ask(
        self,
        task: str,
        arguments: tuple[object, ...],
        on_answer: Callable[[Any], None],
        on_done: Callable[[], None] | None = None,
        patience: float = PATIENCE_SECONDS,
    ) -> None:
        """Start a task of the worker in place of the current one.

        It may answer many times, and counts as hung after `patience` seconds of silence.
        """
        self._request = _Request(task, arguments, on_answer, on_done, patience)
        self._number, self._attempts, self._hurried = self._number + 1, 0, False
        self._attempt()

    def hurry(self) -> None:
        """Have the job answer with the best that it has."""
        if self._request and self._process:
            self._process.hurry()
            if not self._hurried:  # Asking again and again must not put the watchdog off.
                self._hurried = True
                self.watchdog.start(HURRIED_SECONDS * 1000)

    def cancel(self) -> None:
        self.hurry()
        self._forget()

    def close(self) -> None:
        self._forget()
        self._drop_process()

    def _attempt(self) -> None:
        if (request := self._request) is None:
            return
        if self._attempts == ATTEMPTS:
            self._forget()
            self.failed.emit()
            return
        self._attempts += 1
        self._watch(request)
        process = self._process or self._launch()
        process.run(self._number, request.task, request.arguments)
        if self._hurried:
            process.hurry()

    def _watch(self, request: _Request) -> None:
        if request.patience < math.inf:
            seconds = request.patience + (0 if self._heard else STARTING_SECONDS)
            self.watchdog.start(round(seconds * 1000))
        else:
            self.watchdog.stop()

    def _forget(self) -> None:
        self._request = None
        self.watchdog.stop()

    def _launch(self) -> "ThinkingProcess":
        from tictac_desktop.controller.thinking.process import ThinkingProcess

        process = self._process = ThinkingProcess(self)
        process.answered.connect(self._answered)
        process.done.connect(self._done)
        process.died.connect(self._restart)
        process.start()
        return process

    def _answered(self, number: int, value: object) -> None:
        self._heard = True
        if self._request and number == self._number:
            self._watch(self._request)
            self._request.on_answer(value)

    def _done(self, number: int) -> None:
        if (request := self._request) and number == self._number:
            self._forget()
            if request.on_done:
                request.on_done()

    def _restart(self) -> None:
        self._drop_process()
        self._attempt()

    def _drop_process(self) -> None:
        if self._process is not None:
            self._process.close()
            self._process, self._heard = None, False
