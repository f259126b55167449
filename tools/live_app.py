"""Runs the real window on a virtual screen with throw-away files, for benchmarks and pictures."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from tictac_desktop.controller.instance import Request
from tictac_desktop.controller.session import Session
from tictac_desktop.storage.user.folders import Folders
from tictac_desktop.ui.shell.desktop import Desktop


@contextmanager
def virtual_screen() -> Iterator[None]:
    """Point this process and its children at a new Xvfb. Qt must be done with it by the end."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout is not None
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        os.environ["QT_QPA_PLATFORM"] = "xcb"
        try:
            yield
        finally:
            server.terminate()


@contextmanager
def running_app() -> Iterator[Desktop]:
    """The app in this process, in English and the light theme, at its default size."""
    application = QApplication(["tictac-desktop"])
    with TemporaryDirectory() as folder:
        session = Session(Folders(Path(folder), Path(folder), Path(folder)))
        session.stored_settings.change(language="en", theme="light")
        desktop = Desktop(session)
        desktop.begin(Request(preset="3x3"))
        try:
            yield desktop
        finally:
            session.close()
            application.shutdown()


def settle() -> None:
    """Handle every pending event, repaints and deletions included."""
    for _ in range(2):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
