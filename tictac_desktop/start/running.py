"""Wires the app together, and runs it until it quits."""

import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QtMsgType, qInstallMessageHandler

from tictac_desktop import __version__, failure, system
from tictac_desktop.controller.instance import Claim, Instance, Request
from tictac_desktop.controller.session import Session
from tictac_desktop.storage.user.folders import Folders
from tictac_desktop.ui.shell.application import Application
from tictac_desktop.ui.shell.desktop import Desktop
from tictac_desktop.ui.shell.errors import ErrorReporter


def run(file: Path | None, preset: str | None, shown: Callable[[], None]) -> int:
    """`shown` is called once the window is."""
    application, request = _start_qt(), Request(file, preset)
    # Every move is already saved, so Ctrl+C in a terminal may simply end the app.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folders = Folders.of_user()
    instance = Instance(folders, application)
    claim = instance.claim(request)
    if claim is Claim.UNANSWERED:
        print("TicTac is already running, but does not answer.", file=sys.stderr)
    if claim is not Claim.FIRST:
        return int(claim is Claim.UNANSWERED)

    ErrorReporter(folders.log_file, application)
    session = Session(folders)
    desktop = Desktop(session)
    application.file_opened.connect(desktop.open_file)
    instance.requested.connect(desktop.answer)
    desktop.begin(request)
    instance.listen()
    shown()
    try:
        return application.exec()
    finally:
        session.close()
        instance.release()


def _start_qt() -> Application:
    # If Qt cannot load its platform it prints a page of warnings and aborts, without an exception.
    def explain(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(system.library_problem(RuntimeError(message)), file=sys.stderr, flush=True)
            failure.exit_at_once()

    Application.setApplicationName("TicTac")
    Application.setApplicationVersion(__version__)
    Application.setDesktopFileName("tictac-desktop")
    # Named here, because `setStyle` would make PySide build all of QStyle's enums first.
    arguments = ["tictac-desktop", "-style", "Fusion"]
    if sys.platform == "win32" and "QT_QPA_PLATFORM" not in os.environ:
        # A DirectWrite without variable fonts, such as wine's, draws every weight as the thinnest.
        arguments += ["-platform", "windows:fontengine=freetype"]
    qInstallMessageHandler(explain)
    application = Application(arguments)
    qInstallMessageHandler(None)
    return application
