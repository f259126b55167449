"""Arguments, wiring and start-up. Qt is imported late, so that its absence can be explained."""

import argparse
import gc
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tictac_desktop import __version__, failure, pyside, system
from tictac_desktop.engine import PRESETS
from tictac_desktop.engine.kinds import KINDS

if TYPE_CHECKING:
    from tictac_desktop.controller.instance import Request
    from tictac_desktop.ui.shell.application import Application


@failure.shown
def main(argv: list[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if arguments.think:
        from tictac_desktop.ai.process import worker

        return worker.main()
    gc.disable()  # Start-up makes many objects and no garbage, so looking for any only slows it.
    if problem := system.display_problem():
        print(problem, file=sys.stderr)
        return 1
    try:
        application = _start_qt()
        from tictac_desktop.controller.instance import Request
    except ImportError as error:
        print(system.library_problem(error), file=sys.stderr)
        return 1
    return _run(application, Request(arguments.file, arguments.game))


def _parser() -> argparse.ArgumentParser:
    others = ", ".join(kind.name for kind in list(KINDS.values())[1:])
    parser = argparse.ArgumentParser(
        prog="tictac-desktop",
        description=f"Classic tic-tac-toe and {others}, for two or three players.",
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a game to open")
    start.add_argument(
        "--game",
        choices=PRESETS,
        type=str.lower,
        metavar="PRESET",
        help="start a game between people at once: %(choices)s",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    # How the app starts its own thinking process, in a frozen build too.
    parser.add_argument("--think", action="store_true", help=argparse.SUPPRESS)
    return parser


def _start_qt() -> "Application":
    pyside.load()
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler

    from tictac_desktop.ui.shell.application import Application

    # If Qt cannot load its platform it prints a page of warnings and aborts, without an exception.
    def explain(kind: QtMsgType, _context: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            print(system.library_problem(RuntimeError(message)), file=sys.stderr, flush=True)
            failure.exit_at_once()

    Application.setApplicationName("TicTac")
    Application.setApplicationVersion(__version__)
    Application.setDesktopFileName("tictac-desktop")
    qInstallMessageHandler(explain)
    # Named here, because `setStyle` would make PySide build all of QStyle's enums first.
    application = Application(["tictac-desktop", "-style", "Fusion"])
    qInstallMessageHandler(None)
    return application


def _run(application: "Application", request: "Request") -> int:
    from tictac_desktop.controller.instance import Claim, Instance
    from tictac_desktop.storage.user.folders import Folders

    # Every move is already saved, so Ctrl+C in a terminal may simply end the app.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folders = Folders.of_user()
    instance = Instance(folders, application)
    claim = instance.claim(request)
    if claim is Claim.UNANSWERED:
        print("TicTac is already running, but does not answer.", file=sys.stderr)
    if claim is not Claim.FIRST:
        return int(claim is Claim.UNANSWERED)

    from tictac_desktop.controller.session import Session
    from tictac_desktop.ui.shell.desktop import Desktop
    from tictac_desktop.ui.shell.errors import ErrorReporter

    ErrorReporter(folders.log_file, application)
    session = Session(folders)
    desktop = Desktop(session)
    application.file_opened.connect(desktop.open_file)
    instance.requested.connect(desktop.answer)
    desktop.begin(request)
    instance.listen()
    gc.freeze()
    gc.enable()
    try:
        return application.exec()
    finally:
        session.close()
        instance.release()
