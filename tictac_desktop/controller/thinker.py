"""The window's end of the thinking process. A thread would hold the GIL and make it stutter."""

import logging
import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QProcess, Signal

import tictac_desktop
from tictac_desktop.ai.wire import Answer, Done, Hurry, Job, Unpacker, pack

ATTEMPTS = 3

_log = logging.getLogger(__name__)


@dataclass
class _Pending:
    job: Job
    on_answer: Callable[[Any], None]
    on_done: Callable[[], None] | None
    attempts: int = 0


class Thinker(QObject):
    """Runs one job at a time in a child process, which starts with the first job.

    Answers to a job that was cancelled or replaced are dropped. If the process dies, a new one
    does the job again from its beginning.
    """

    failed = Signal()  # The job killed its process every time, and is given up.

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._numbers = count(1)
        self._pending: _Pending | None = None
        self._process: QProcess | None = None
        self._unpacker = Unpacker()

    @property
    def busy(self) -> bool:
        return self._pending is not None

    @property
    def process_id(self) -> int | None:
        return self._process.processId() if self._process else None

    def ask(
        self,
        task: str,
        arguments: tuple[object, ...],
        on_answer: Callable[[Any], None],
        on_done: Callable[[], None] | None = None,
    ) -> None:
        """Start a task of `ai.worker` in place of the current one. It may answer many times."""
        self._pending = _Pending(Job(next(self._numbers), task, arguments), on_answer, on_done)
        self._attempt()

    def hurry(self) -> None:
        """Have the job answer with the best that it has."""
        if self._pending and self._process:
            self._process.write(pack(Hurry()))

    def cancel(self) -> None:
        self.hurry()
        self._pending = None

    def close(self) -> None:
        self._pending = None
        if process := self._release():
            process.kill()
            process.waitForFinished(1000)

    def _attempt(self) -> None:
        if self._pending is None:
            return
        if self._pending.attempts == ATTEMPTS:
            self._pending = None
            self.failed.emit()
            return
        self._pending.attempts += 1
        message = pack(self._pending.job)
        process = self._process or self._launch()
        if process.isWritable():
            process.write(message)

    def _launch(self) -> QProcess:
        process = self._process = QProcess(self)
        self._unpacker = Unpacker()
        process.readyReadStandardOutput.connect(self._receive)
        process.finished.connect(self._died)
        process.errorOccurred.connect(self._check_start)
        if getattr(sys, "frozen", False):
            process.start(sys.executable, ["--think"])
        else:
            # From there `-m` finds this very copy of the package, installed or not.
            process.setWorkingDirectory(str(Path(tictac_desktop.__file__).parents[1]))
            process.start(sys.executable, ["-m", "tictac_desktop", "--think"])
        return process

    def _receive(self) -> None:
        assert self._process is not None
        for message in self._unpacker.feed(bytes(self._process.readAllStandardOutput().data())):
            pending = self._pending
            if not isinstance(message, Answer | Done) or not pending:
                continue
            if message.number != pending.job.number:
                continue
            if isinstance(message, Answer):
                pending.on_answer(message.value)
            else:
                self._pending = None
                if pending.on_done:
                    pending.on_done()

    def _check_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:  # The one end that `finished` misses.
            self._died()

    def _died(self) -> None:
        if process := self._release():
            output = bytes(process.readAllStandardError().data()).decode(errors="replace")
            _log.warning("The thinking process ended: %s\n%s", process.errorString(), output)
        self._attempt()

    def _release(self) -> QProcess | None:
        process, self._process = self._process, None
        if process is not None:
            process.blockSignals(True)
            process.deleteLater()
        return process
