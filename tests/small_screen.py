"""Visits every page, dialog and menu on a small screen, and prints what does not fit.

    python -m tests.small_screen LANGUAGE TEXT_SIZE WIDTH HEIGHT [FOLDER_FOR_PICTURES]

The screen has to be set before Qt starts, so this is a program of its own.
"""

import json
import os
import sys
from contextlib import chdir
from dataclasses import replace
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QColorDialog,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollArea,
    QTextEdit,
    QWidget,
)

from tests.driver import App, settle
from tests.fuzz.samples import OTHER_KINDS
from tictac_desktop.controller.activities.lessons import LessonActivity
from tictac_desktop.controller.courses import teaching
from tictac_desktop.engine import PRESETS, Rules, parse_move
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import Round
from tictac_desktop.language import translate
from tictac_desktop.storage.user.folders import Folders
from tictac_desktop.ui.kit.buttons import Button
from tictac_desktop.ui.kit.labels import ElidedLabel

TITLE_BAR = 30
PARTS = (QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLabel, QLineEdit)
PARTS += (QPlainTextEdit, QTextEdit)


def parts_of(window):
    """What is there to be read or used, without the parts of those."""
    found = [each for each in window.findChildren(QWidget) if isinstance(each, PARTS)]
    found = [each for each in found if each.isVisible() and each.window() is window]
    return [one for one in found if not any(o is not one and o.isAncestorOf(one) for o in found)]


def named(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {text[:40] or widget.accessibleName()!r}"


def is_cut_off(widget):
    """Whether an edge is hidden that no scrolling would show."""
    box, inner = QRect(QPoint(), widget.size()), widget
    while not inner.isWindow():
        outer = inner.parentWidget()
        box.translate(inner.pos())
        area = outer.parentWidget()
        if isinstance(area, QScrollArea) and outer is area.viewport():
            box.setTop(0)
            box.setHeight(min(widget.fontMetrics().height() * 2, widget.height()))
        if not outer.rect().contains(box):
            return True
        inner = outer
    return False


def text_overflows(widget):
    if isinstance(widget, ElidedLabel) or not isinstance(widget, QLabel | QAbstractButton):
        return widget.height() < widget.fontMetrics().height()
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height() + 2
    if isinstance(widget, QLabel) or type(widget).paintEvent is Button.paintEvent:
        size = widget.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, widget.text())
        return bool(widget.text()) and size.boundedTo(widget.size()) != size
    return False


def faults(window):
    bar = 0 if isinstance(window, QMenu) else TITLE_BAR
    screen = window.screen().size()
    if window.width() > screen.width() or window.height() + bar > screen.height():
        yield f"the window is {window.width()}×{window.height()}"
    parts = parts_of(window)
    for part in parts:
        if is_cut_off(part):
            yield f"{named(part)} is cut off"
        elif text_overflows(part):
            yield f"{named(part)} is too small for its text"
    for one, other in combinations(parts, 2):
        if one.parentWidget() is other.parentWidget():
            shared = one.geometry() & other.geometry()
            if min(shared.width(), shared.height()) > 2:
                yield f"{named(one)} overlaps {named(other)}"


def tour(app, folder):
    """Brings each thing to the front in turn, and yields its name."""
    session, change = app.session, app.session.stored_settings.change

    def dialog(command, name=""):
        app.command(command)
        yield name or command
        app.press("Esc")

    def start(*names, **options):
        app.command("new")
        table = tuple(n if isinstance(n, int) else session.roster.adopt(n).id for n in names)
        change(table=table, **options)
        app.window.switcher.go_on(session.choices.game(afresh=True))
        app.focus()

    yield "home"
    for number, action in enumerate(app.window.menuBar().actions()):
        action.menu().popup(QPoint())
        yield f"menu-{number}"
        action.menu().close()
    for command in ("add_player", "settings", "help", "open"):
        yield from dialog(command)
    app.command("settings")
    app.dialog.engines.click()
    yield "engines"
    app.press("Esc")
    app.dialog.colour_buttons[0].click()
    yield "colour"
    (app.dialog.findChild(QColorDialog) or app.dialog).setCurrentColor("#ff80ff")
    app.push(translate("Dialog", "OK"))
    assert session.settings.colours[0] == "#ff80ff"
    app.press("Esc")
    app.command("about")
    yield "about"
    app.dialog.licences.click()
    yield "licences"
    app.press("Esc", "Esc")

    family = ("Fox", "Hare", "Bear", "Owl")
    start(*family, rules=PRESETS["3x3"], goal=3, clock=TimeControl(180, 2))
    yield "queue"
    app.page.side.league.top.click()
    yield "queue-menu"
    QApplication.activePopupWidget().close()
    for _ in range(2):
        app.play("a1 a2 b1 b2 c1")
        yield "won"
        app.command("rematch")
    app.play("a1")
    yield from dialog("resign")
    yield from dialog("save_as")
    app.page.side.scoreboard.cards[0].click()
    yield "card"
    QApplication.activePopupWidget().close()
    for command in ("players", "history", "standings"):
        yield from dialog(command)
    app.command("new")
    change(table=(*session.settings.table, 2, 3), rules=Rules(8, 7, 4), clock=TimeControl(420, 3))
    yield "home-full"
    app.home.options.click()
    yield "options"
    app.press("Esc")

    start(*family, rules=PRESETS["3x3"], goal=2, clock=None)
    rounds = (Round((2, 0), (2,), 4), Round((0, 3), (0,), 5))
    app.game.match = replace(app.game.match, rounds=rounds)
    app.play("a1 a2 b1 b2 c1")
    yield "podium"
    start(*family[:2], goal=None)
    app.play("a1 a2 b1 b2 c1")
    app.look_back()
    app.wait_until(lambda: not app.activities.recap.reviewer.thinker.busy)
    yield "summary"

    start(*family[:3], rules=PRESETS["line-choice-3"], goal=None, clock=TimeControl(20, 0, True))
    app.play("c3")
    yield "three"
    app.play("b")
    app.click("4")
    yield "second-thought"
    for name, moves in OTHER_KINDS.items():
        app.start(name, moves, family)
        app.command("hint")
        app.wait_until(lambda: app.activities.adviser.hint)
        yield f"hint-{name}"
    start(*family[:2], rules=replace(PRESETS["15x15"], variant="renju"), clock=None, swap2=True)
    app.play("h8 i9 i7")
    yield "swap2"
    start(*family[:2], rules=PRESETS["3x3"])
    app.play("b2 a2 a1")
    app.command("comment")
    yield "comment"
    app.press("Esc")
    app.command("analysis")
    app.wait_until(lambda: app.activities.adviser.best)
    yield "analysis"
    app.command("analysis")
    app.play("c3 c1 a3 b1")
    app.command("review")
    app.wait_until(lambda: app.activities.activity.review)
    yield "praise"
    app.activities.activity.next_moment()
    yield "review"
    app.click(app.page.coach.more)
    app.wait_until(lambda: app.activities.adviser.best)
    yield "details"
    app.click(app.page.coach.more)
    while app.activities.activity.replay.goes_on:
        app.command("advance")
    yield "replayed"
    better = str(app.activities.activity.finding.better)
    app.wait_until(lambda: app.activities.activity.mistakes.kept)
    app.command("advance")
    yield "retry"
    app.play(better)
    yield "mended"
    session.learner.choose(session.roster.adopt("Hare").id)
    app.command("ladder")
    yield "ladder"
    app.command("climb")
    app.activities.computer.pace_ms = 60_000
    app.command("hint")
    yield "star-at-stake"
    app.press("Esc")
    for move in ("a1", "a2", "b1", "b2", "c1"):
        app.activities.match_activity.take(parse_move(move))
    yield "new-star"
    for command in ("learn", "editor", "puzzles"):
        app.command(command)
        yield command
    app.play(str(app.activities.activity.puzzle.answer))
    app.wait_until(lambda: app.activities.activity.won)
    yield "solved"
    app.command("lessons")
    app.play("a1")
    yield "lessons"
    app.activities.activity.open(1)
    app.play("a2")
    yield "lesson-done"
    app.command("advance")
    yield "chapter-puzzles"
    app.activities.enter(LessonActivity(session.learner, *teaching("guard")))
    app.play("b")
    yield "lesson-of-lines"
    app.command("editor")
    yield "editor-of-lines"

    (folder / "two.sgf").write_text("(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[aa])")
    (folder / "bare.txt").write_text("h8 i9 i7")
    for name in ("two.sgf", "bare.txt"):
        app.open_file(folder / name)
        yield name
        app.press("Esc")
    app.command("continue")
    session.notices.post("A notice of the usual length, which is about a line and a half. " * 2)
    yield "notice"


def main(language, text_size, width, height, pictures=None):
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        screen = {
            "name": "small",
            "width": int(width),
            "height": int(height),
            "logicalDpi": 96,
            "dpr": 1,
        }
        (folder / "screen.json").write_text(json.dumps({"screens": [screen]}))
        (folder / "settings.json").write_text(
            json.dumps({"version": 2, "language": language, "text_size": int(text_size)})
        )
        os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screen.json"
        with chdir(folder):  # Qt would split a Windows path at its colon.
            application = QApplication(["tictac-desktop", "-style", "Fusion"])
        app = App(Folders(folder, folder, folder), size=None)
        app.session.stored_settings.change(sound=False, animations=False)
        for place in tour(app, folder):
            settle()
            front = application.activePopupWidget() or app.focus()
            for fault in faults(front):
                print(f"{place}: {fault}")
            if pictures:
                front.grab().save(f"{pictures}/{place}.png")
        app.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
