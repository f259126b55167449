import subprocess
import sys
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.driver import LEFT, NO_KEYS, settle
from tests.forms import long
from tests.storage.games import RECORDS, main_line
from tests.storage.libraries import library
from tictac_desktop.engine import PRESETS
from tictac_desktop.storage import load_game
from tictac_desktop.storage.history.database import History

PLAIN = "a3 f6 b3 f4 d3 f2 c3 k11 e3"
X_WINS = "a1 b1 a2 b2 a3"


@pytest.fixture(autouse=True)
def empty_clipboard(qapp):
    yield
    qapp.clipboard().clear()


def through_dialog(app, command, path):
    app.command(command)
    # Typing would open a list of completions, which the offscreen platform cannot show.
    app.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    app.press("Return")


def paste(app, text):
    QApplication.clipboard().setText(text)
    app.press("Ctrl+V")


def drop(app, data):
    actions, point = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction, QPointF(300, 300)
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(point, actions, data, LEFT, NO_KEYS)
        QApplication.sendEvent(app.window.windowHandle(), event)
    settle()


def title(app):
    return app.window.windowHandle().title()


def all_kept(app):
    app.session.archive.put_away()
    history = History(app.folders.history)
    return [history.load(game_id) for game_id in history.ids()]


def test_save_asks_for_a_name_once_for_each_game(app, tmp_path):
    app.play("a1")
    through_dialog(app, "save", tmp_path / "ours")
    assert title(app) == "ours.tictac – TicTac"
    app.play("b2")
    app.press("Ctrl+S")
    assert (app.dialog, main_line(load_game(tmp_path / "ours.tictac"))) == (None, "a1 b2")
    app.start("3x3", "c3")
    app.press("Ctrl+S")
    assert (app.dialog.windowTitle(), title(app)) == ("Save the game", "TicTac")


def test_a_failed_save_says_why(app, tmp_path):
    path = tmp_path / "ours.tictac"
    through_dialog(app, "save", path)
    path.write_text('{"version": 99}')
    app.press("Ctrl+S")
    app.push("Replace")
    assert "newer version" in app.dialog.text()
    assert path.read_text() == '{"version": 99}'
    path.unlink()
    path.mkdir()
    app.press("Return", "Ctrl+S")
    app.push("Replace")
    assert app.dialog.text().startswith("ours.tictac was not written: ")


def test_open_and_recent_files(app):
    through_dialog(app, "open", RECORDS / "plain.sgf")
    assert (app.moves, app.session.document.save_path) == (PLAIN, None)
    app.start("3x3")
    app.window.files.recent.aboutToShow.emit()
    first, _, clear = app.window.files.recent.actions()
    first.trigger()
    app.focus()
    assert app.moves == PLAIN
    clear.trigger()
    assert app.session.settings.recent_files == ()


def test_a_file_on_the_command_line_opens_with_its_notice(launch):
    app = launch(file=RECORDS / "wrong-charset.sgf")
    assert (app.dialog, app.moves) == (None, "h8 i9 j8 g7 i7")
    assert "could not be read" in app.notice


def test_a_file_from_the_system_replaces_a_dialog(launch):
    app = launch()
    app.command("settings")
    app.open_file(RECORDS / "plain.sgf")
    assert (app.dialog, app.moves) == (None, PLAIN)


def test_the_file_open_event_of_macos_becomes_a_signal():
    code = (
        "from tictac_desktop.ui.shell.application import Application, QFileOpenEvent\n"
        "app = Application([])\n"
        "app.file_opened.connect(print)\n"
        "app.sendEvent(app, QFileOpenEvent('ours.tictac'))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "ours.tictac\n"


def test_dropping_a_file_or_text(app):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(RECORDS / "tournament.psq")])
    drop(app, data)
    assert app.moves == PLAIN
    data = QMimeData()
    data.setText("h8 i9")
    drop(app, data)
    assert (app.moves, app.model.position.rules.columns) == ("h8 i9", 20)


def test_a_bad_file_leaves_the_board_alone(app):
    app.play("a1")
    app.open_file(RECORDS / "too-large.psq")
    assert "too-large.psq, line 1: a board of 40×40" in app.dialog.text()
    app.open_file(RECORDS / "taken-square.sgf")
    app.push("Cancel")
    assert (app.dialog, app.moves) == (None, "a1")


def test_the_moves_before_an_illegal_one_are_offered_but_never_saved_over_it(app, tmp_path):
    path = tmp_path / "edited.tictac"
    path.write_text('{"rules": {"columns": 3, "rows": 3, "target": 3}, "moves": "a1 b2 a1"}')
    app.open_file(path)
    assert "move 3, a1, is on a taken square" in app.dialog.text()
    app.push("Open")
    assert (app.moves, app.session.document.save_path) == ("a1 b2", None)


def test_picking_among_several_games(app):
    app.open_file(RECORDS / "two-games.sgf")
    app.press("Down", "Return")
    assert (app.dialog, app.moves) == (None, PLAIN)


@pytest.mark.parametrize("by_mouse", [False, long(True)])
@pytest.mark.long
def test_picking_an_opening_of_a_large_library(app, tmp_path, by_mouse):
    (path := tmp_path / "large.lib").write_bytes(library(100_001))
    app.open_file(path)
    games = app.dialog.list
    name, size = games.text(1).splitlines()
    if by_mouse:
        for click in (QTest.mouseClick, QTest.mouseDClick):
            click(games.viewport(), LEFT, pos=games.visualRect(games.rows.index(1, 0)).center())
    else:
        app.press("Down", "Return")
    app.wait_until(lambda: app.dialog is None)
    game = app.model.game
    assert (game.event, title(app)) == (name, "large.lib – TicTac")
    assert sum(1 for _ in game.root.walk()) > int(size.split()[0]) > 0


def test_rules_that_we_do_not_play_are_named_with_the_fault_that_they_cause(app):
    paste(app, "(;RU[Caro]AB[ba:ea]AW[aa][ga];B[fa];W[hh])")
    assert "after the end of the game. TicTac does not play “RU[Caro]”" in app.dialog.text()


def test_a_move_list_in_a_file_asks_for_rules_even_if_the_current_ones_fit(app, tmp_path):
    (tmp_path / "moves.txt").write_text("a1 b2")
    app.open_file(tmp_path / "moves.txt")
    app.push("Line choice")
    assert app.dialog.verdict.text() == "Not every move fits these rules."
    app.push("6×6")
    app.push("Open")
    assert (app.moves, app.model.position.rules) == ("a1 b2", PRESETS["6x6"])


def test_pasting_asks_only_if_the_current_rules_do_not_fit(app):
    paste(app, "1. a1 b2")
    assert (app.dialog, app.moves) == (None, "a1 b2")
    paste(app, "C3, column A, A5")
    app.press("Return")
    assert (app.moves, app.model.position.rules) == ("c3 a a5", PRESETS["line-choice"])


def test_pasting_nothing_says_so(app):
    app.press("Ctrl+V")
    assert "no text to paste" in app.dialog.text()


def test_a_copy_pastes_back(app):
    app.start("line-choice-3", "c3 a a5 2", ("Ann", "Bo", "Cy"))
    position = app.model.position
    app.press("Ctrl+C")
    app.start("3x3")
    app.press("Ctrl+V")
    assert (app.model.position, app.game.player(2).name) == (position, "Cy")


@pytest.mark.parametrize("kind", ["sgf", "psq"])
def test_an_export_opens_again_and_is_not_counted_twice(app, tmp_path, kind):
    app.start("11x11", PLAIN, ("Ann", "Bo"))
    through_dialog(app, f"export_{kind}", tmp_path / "ours")
    for _ in range(2):
        app.open_file(tmp_path / f"ours.{kind}")
        if app.dialog:
            app.push("Don’t save")
        app.activities.match_activity.comment(app.game.cursor, "Well played")
    assert (app.moves, title(app)) == (PLAIN, f"ours.{kind}* – TicTac")
    (game,) = all_kept(app)
    assert (game.players[0].name, game.played.comment) == ("Ann", "Well played")


def test_a_game_that_does_not_fit_says_why_before_asking_for_a_name(app):
    app.command("export_psq")
    assert "five in a row only" in app.dialog.text()


def test_a_saved_game_goes_on_in_its_own_row_and_an_old_copy_never_overwrites_it(app, tmp_path):
    app.play(X_WINS[:5])
    through_dialog(app, "save", tmp_path / "early")
    app.open_file(tmp_path / "early.tictac")
    app.play(X_WINS[5:])
    assert [main_line(game) for game in all_kept(app)] == [X_WINS]
    app.open_file(tmp_path / "early.tictac")
    app.push("Don’t save")
    assert sorted(main_line(game) for game in all_kept(app)) == ["a1 b1", X_WINS]


def test_pictures(app, tmp_path):
    app.play("a1 b2")
    theme = app.window.styling.theme
    through_dialog(app, "export_png", tmp_path / "board")
    through_dialog(app, "export_svg", tmp_path / "board")
    app.press("Ctrl+Shift+C")
    image = QImage(str(tmp_path / "board.png"))
    assert image == QApplication.clipboard().image()
    middle = [image.pixelColor(x, image.height() // 2 - 20) for x in range(image.width())]
    hues = {colour.hsvHue() // 10 for colour in middle if colour.hsvSaturation() > 180}
    assert [QColor(colour).hsvHue() // 10 in hues for colour in theme.players[:2]] == [False, True]
    assert QSvgRenderer(str(tmp_path / "board.svg")).viewBox().size() * 2 == image.size()
    stops = {part.get("stop-color") for part in ElementTree.parse(tmp_path / "board.svg").iter()}
    assert set(theme.players[:2]) <= stops
