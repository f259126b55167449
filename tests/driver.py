"""Drives the real window as a person would: every event enters through its QWindow."""

import time
from contextlib import contextmanager, nullcontext

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QColor, QKeySequence, QPalette
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea

from tictac_desktop.controller.instance import Request
from tictac_desktop.controller.session import Session
from tictac_desktop.engine import PRESETS, Game, Player, Position, Square, parse_move
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.players import distinct_colours
from tictac_desktop.storage import load_game
from tictac_desktop.ui.dialogs.reading import ReadingDialog
from tictac_desktop.ui.kit.motion import Motion
from tictac_desktop.ui.kit.wording import name_of
from tictac_desktop.ui.play.board.layers import Layer
from tictac_desktop.ui.play.board.signs import button_of
from tictac_desktop.ui.play.panel.player_card import PlayerCard
from tictac_desktop.ui.shell.desktop import Desktop
from tictac_desktop.ui.shell.rail import Door

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
NEVER_MS = 3_600_000


def settle():
    """Deliver all that is pending, deletions included."""
    for _ in range(2):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Hold(QObject):
    """Keeps real time from firing a timer."""

    def __init__(self, timer):
        super().__init__(timer)
        timer.installEventFilter(self)

    def eventFilter(self, timer, event):
        return event.type() == QEvent.Type.Timer


class Motions:
    """Has each motion that begins go round and round."""

    def __init__(self, app, monkeypatch):
        self._app, play = app, Motion.play

        def play_on(motion):
            motion.own_loops = getattr(motion, "own_loops", motion.loopCount())
            motion.setLoopCount(10_000)  # With no end at all, a stop would count as a finish.
            play(motion)

        monkeypatch.setattr(Motion, "play", play_on)

    @property
    def running(self):
        found = self._app.window.findChildren(Motion)
        return [each for each in found if each.state() == each.State.Running]

    def end(self):
        """Let them run to their own ends."""

        def at_rest():
            for motion in (running := self.running):
                motion.setLoopCount(getattr(motion, "own_loops", motion.loopCount()))
            return not running

        self._app.wait_until(at_rest)


class App:
    """One running copy of the app. A `target` is a move's text, or a widget."""

    def __init__(self, folders, preset=None, file=None, size=(1080, 760)):
        self.folders, self._font = folders, QApplication.font()
        self.now = 0.0  # What the clocks read. Only `wait` moves it on.
        self.session = Session(folders, now=lambda: self.now)
        self.activities = self.session.activities
        Hold(self.activities.clock.timer)
        self.activities.computer.pace_ms = 0
        self.activities.recap.wait.setInterval(NEVER_MS)  # See `look_back`.
        self.desktop = Desktop(self.session)
        if size:
            self.window.resize(*size)
        self.closed = False
        with self.unpainted():
            self.desktop.begin(Request(file, preset))
            self.focus()

    @property
    def window(self):
        return self.desktop.window

    @property
    def model(self):
        return self.activities.model

    @property
    def turn(self):
        return self.activities.turn

    @property
    def game(self):
        """The players' own game, whatever has the board."""
        return self.activities.match_activity.model.game

    @property
    def page(self):
        return self.window.pages.play

    @property
    def home(self):
        assert self.window.pages.at_home
        return self.window.pages.room("play")

    @property
    def seated(self):
        """The names of those at the board, X first."""
        return [name_of(self.game, mark) for mark in range(self.game.rules.players)]

    @property
    def cards(self):
        """What each player's card shows, by their name."""
        cards = self.page.side.scoreboard.cards
        return {card.seat.name: card.seat for card in cards if not card.isHidden()}

    @property
    def exploring(self):
        """Whether the steps and the comment are on show."""
        sheet = self.page.side.move_card.sheet
        return sheet is not None and sheet.explorer.isVisible()

    @property
    def cards_on_show(self):
        """The players' cards, whether the panel has them or the summary."""
        return [each for each in self.page.side.findChildren(PlayerCard) if each.isVisible()]

    def open_card(self, name):
        self.click(next(each for each in self.cards_on_show if each.seat.name == name))

    @property
    def scores(self):
        return self.activities.match_activity.model.match.scores

    @property
    def dialog(self):
        settle()
        return QApplication.activeModalWidget()

    @property
    def thinking(self):
        """Whether the computer has a move in hand, found or not."""
        return self.activities.computer._task is not None

    @property
    def moves(self):
        return " ".join(map(str, self.model.position.moves))

    @property
    def prompt(self):
        """Its title and detail. The result card has the title while it is on show."""
        if not self.page.prompt.title.text():
            settle()
        prompt, result = self.page.prompt, self.page.side.result
        title = result.title if result is not None and result.isVisible() else prompt.title
        return f"{title.text()} / {prompt.detail.text()}"

    @property
    def notice(self):
        bar = self.window.pages.notices
        return bar.label.text() if bar.isVisible() else ""

    @property
    def saved(self):
        return load_game(self.session.autosave.path)

    @contextmanager
    def unpainted(self):
        """For steps that only lead somewhere. The next turn of the event loop paints it all."""
        window = self.window
        window.setUpdatesEnabled(False)
        yield
        window.setUpdatesEnabled(True)

    def start(self, rules, moves="", names=("", "", ""), levels=(None, None, None)):
        """Arrange a game directly, for tests that are about what comes after."""
        rules = PRESETS.get(rules, rules)
        players = distinct_colours(tuple(map(Player.named, names, levels))[: rules.players])
        self.activities.play(Game.reaching(Position.after(rules, moves.split()), Match(players)))
        settle()

    def seat(self, *names, **options):
        """Arrange the choice at Home directly, and press Play. A number is a computer's level."""
        roster, table = self.session.roster, []
        for name in names:
            table.append(name if isinstance(name, int) else roster.adopt(name).id)
        options["rules"] = PRESETS[options.get("rules", "3x3")]
        with self.unpainted():
            self.command("new")
            self.session.stored_settings.change(table=tuple(table), starter=0, **options)
            self.click(self.home.start)
            self.focus()

    def wait(self, seconds):
        """Let the clocks' time pass, firing their timer whenever it would be due."""
        timer, end = self.activities.clock.timer, self.now + seconds
        while timer.isActive() and (due := self.now + timer.interval() / 1000) <= end:
            self.now = due
            timer.stop()
            timer.timeout.emit()
        self.now = end
        if timer.isActive():
            timer.timeout.emit()
        settle()

    def look_back(self):
        """Let the moment pass after which a summary starts to fill in."""
        self.let_pass(self.activities.recap.wait)

    def let_pass(self, delay):
        """Have a single-shot timer run out now, if it is running."""
        if delay.isActive():
            delay.stop()
            delay.timeout.emit()
        settle()

    def open_file(self, path):
        self.desktop.open_file(path)
        self.focus()

    def choose(self, *texts):
        """Pick an entry of the open menu, through its submenus."""
        menu = top = QApplication.activePopupWidget()
        for text in texts:
            (action,) = (each for each in menu.actions() if each.text().replace("&", "") == text)
            menu = action.menu()
        assert action.isEnabled()
        top.close()
        action.trigger()
        self.focus()

    def wait_until(self, condition):
        deadline = time.monotonic() + 180  # Only ends a hang, however busy the machine.
        while not condition():
            assert time.monotonic() < deadline, "gave up waiting"
            time.sleep(0.002)
            settle()

    def focus(self):
        """Activate the front window, as a window manager would."""
        while isinstance(self.dialog, ReadingDialog):
            time.sleep(0.002)  # On a busy machine even a small file gets a progress dialog.
            settle()
        front = self.dialog or self.window
        if not front.isActiveWindow():
            front.activateWindow()
        settle()
        return front

    def point(self, target, offset=None):
        """The QWindow that holds `target`, and the place in it."""
        settle()
        if isinstance(target, str):
            board = self.page.board
            target, offset = (
                board.viewport(),
                board.board.layout.box(parse_move(target)).center().toPoint(),
            )
        window = target.window()
        offset = target.rect().center() if offset is None else offset
        return window.windowHandle(), target.mapTo(window, offset)

    def click(self, target, offset=None):
        handle, point = self.point(target, offset)
        QTest.mouseClick(handle, LEFT, NO_KEYS, point)
        settle()

    def burst(self, target, clicks=2):
        """A double-click, or a longer burst."""
        handle, point = self.point(target)
        for _ in range(clicks):
            # With a delay given, QTest does not space clicks out to keep them single.
            QTest.mousePress(handle, LEFT, NO_KEYS, point, 10)
            QTest.mouseRelease(handle, LEFT, NO_KEYS, point, 10)
        QTest.mouseMove(handle, point, 1000)  # Only the events' clock moves on.
        settle()

    def hover(self, target):
        QTest.mouseMove(*self.point(target))
        settle()

    def tap(self, target, device):
        handle, point = self.point(target)
        QTest.touchEvent(handle, device).press(0, point, handle).commit()
        QTest.touchEvent(handle, device).release(0, point, handle).commit()
        settle()

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(
                self.focus().windowHandle(), combination.key(), combination.keyboardModifiers()
            )
        self.focus()

    def type(self, text):
        handle = self.focus().windowHandle()
        for character in text:
            QTest.keyClick(handle, character)
        settle()

    def play(self, moves):
        """Type each move, with Enter. Of a run of moves, only the outcome is painted."""
        with self.unpainted() if len(moves.split()) > 1 else nullcontext():
            for move in moves.split():
                self.type(move)
                self.press("Return")

    def command(self, name):
        """Choose a menu entry."""
        assert self.window.commands[name].isEnabled(), name
        self.window.commands[name].trigger()
        self.focus()

    def button(self, text):
        """The one visible button of the front window with this text or accessible name."""
        buttons = self.focus().findChildren(QAbstractButton)
        (found,) = (
            button
            for button in buttons
            if button.isVisible()
            and not (isinstance(button, Door) and button.isChecked())  # It leads nowhere.
            and text in (button.text().replace("&", ""), button.accessibleName())
        )
        return found

    def push(self, text):
        button = self.button(text)
        for area in button.window().findChildren(QScrollArea):
            if area.isAncestorOf(button):
                area.ensureWidgetVisible(button)
        self.click(button)
        self.focus()

    def pieces(self, layer=Layer.PIECE):
        """The mark and colour that the board paints on each square."""
        scene = self.page.board.board
        parts = (part for part in scene.parts if part.layer is layer)
        return {str(scene.layout.move_at(part.box.center())): part.arguments[:2] for part in parts}

    def more(self, text):
        """Pick an entry of the menu under More."""
        self.push("More")
        self.choose(text)

    def set_options(self, *texts):
        """Push each of these behind Home's Options, and come back."""
        for text in ("Options", *texts, "Done"):
            self.push(text)

    def colour_at(self, move):
        """The colour on screen near the left edge of a square or header, clear of its contents."""
        box = self.page.board.board.layout.box(parse_move(move))
        if not isinstance(parse_move(move), Square):
            box = button_of(box)
        viewport, image = self.page.board.viewport(), self.window.grab().toImage()
        inside = QPoint(round(box.left() + max(6, box.width() * 0.09)), round(box.center().y()))
        point = viewport.mapTo(self.window, inside) * image.devicePixelRatio()
        return QColor(image.pixel(point)).name()

    def close(self):
        if not self.closed:
            self.closed = True
            self.window.close()
            self.session.close()
            for thing in (self.window, self.desktop, self.session):
                thing.deleteLater()
            settle()
            # The next copy would take this one's colours for the system's, and be built slowly.
            QApplication.instance().setStyleSheet("")
            QApplication.setPalette(QPalette())
            QApplication.setFont(self._font)
