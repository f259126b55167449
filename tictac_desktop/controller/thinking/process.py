"""One child process that runs `ai.process.worker`, and the pipe to it."""

import logging
import sys
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Signal

import tictac_desktop
from tictac_desktop.ai.process.wire import Answer, Done, Hurry, Job, Message, Unpacker, pack


class ThinkingProcess(QObject):
    answered = Signal(int, object)  # The job's number, and one of its answers.
    done = Signal(int)
    died = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._unpacker = Unpacker()
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self._receive)
        self._process.finished.connect(self._ended)
        self._process.errorOccurred.connect(self._check_start)

    def start(self) -> None:
        if getattr(sys, "frozen", False):
            self._process.start(sys.executable, ["--think"])
        else:
            # From there `-m` finds this very copy of the package, installed or not.
            self._process.setWorkingDirectory(str(Path(tictac_desktop.__file__).parents[1]))
            self._process.start(sys.executable, ["-m", "tictac_desktop", "--think"])

    def run(self, number: int, task: str, arguments: tuple[object, ...]) -> None:
        self._send(Job(number, task, arguments))

    def hurry(self) -> None:
        self._send(Hurry())

    def close(self) -> None:
        self._process.blockSignals(True)
        self._process.kill()
        self._process.waitForFinished(1000)
        self.deleteLater()

    def _send(self, message: Message) -> None:
        if self._process.isWritable():
            self._process.write(pack(message))

    def _receive(self) -> None:
        for message in self._unpacker.feed(bytes(self._process.readAllStandardOutput().data())):
            if isinstance(message, Answer):
                self.answered.emit(message.number, message.value)
            elif isinstance(message, Done):
                self.done.emit(message.number)

    def _check_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:  # The one end that `finished` misses.
            self._ended()

    def _ended(self) -> None:
        output = bytes(self._process.readAllStandardError().data()).decode(errors="replace")
        logging.getLogger(__name__).warning(
            "The thinking process ended: %s\n%s", self._process.errorString(), output
        )
        self.died.emit()
