"""A game that belongs to a file behaves as a document does."""

import threading

import pytest
from PySide6.QtGui import QImage, QTextOption
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.storage.games import main_line
from tests.ui.test_files import PLAIN, through_dialog, title
from tictac_desktop.storage import load_game
from tictac_desktop.ui.dialogs.reading import read_with_progress


@pytest.fixture
def file(app, tmp_path):
    app.play("a1 b2")
    through_dialog(app, "save", tmp_path / "ours")
    return tmp_path / "ours.tictac"


@pytest.mark.parametrize("name", ["game 25.12.2026", "game.tictac"])
def test_the_command_decides_the_format_and_an_export_is_never_the_document(app, tmp_path, name):
    app.start("11x11", PLAIN)
    for kind in ("sgf", "png"):
        through_dialog(app, f"export_{kind}", tmp_path / name)
    assert (tmp_path / f"{name}.sgf").read_text().startswith("(;")
    assert not QImage(str(tmp_path / f"{name}.png")).isNull()
    assert (title(app), (tmp_path / name).exists()) == ("TicTac", False)


def test_a_file_that_only_the_added_suffix_names_is_not_replaced_unasked(app, tmp_path):
    (tmp_path / "1.2.tictac").write_text("precious")
    through_dialog(app, "save", tmp_path / "1.2")
    app.push("Cancel")
    assert (tmp_path / "1.2.tictac").read_text() == "precious"


def test_the_mark_follows_edits_and_not_looking_and_is_back_after_a_restart(app, file, launch):
    app.press("PgUp")
    assert title(app) == "ours.tictac – TicTac"
    app.press("End")
    app.play("c3")
    app.close()
    app = launch()
    assert title(app) == "ours.tictac* – TicTac"
    app.press("Ctrl+S")
    assert (title(app), main_line(load_game(file))) == ("ours.tictac – TicTac", "a1 b2 c3")


@pytest.mark.parametrize(
    ("answer", "in_file", "on_board"),
    [("Save", "a1 b2 c3", ""), ("Don’t save", "a1 b2", ""), ("Cancel", "a1 b2", "a1 b2 c3")],
)
@pytest.mark.one_case
def test_a_new_game_asks_about_edits(app, file, answer, in_file, on_board):
    app.play("c3")
    app.press("Ctrl+N", "Return")
    assert app.dialog.text() == "Save the changes to ours.tictac?"
    app.push(answer)
    assert (main_line(load_game(file)), main_line(app.game)) == (in_file, on_board)


def test_a_change_on_disk_is_told_and_not_overwritten_unasked(app, file, launch):
    app.close()
    theirs = file.read_text().replace("a1 b2", "a1 b2 c1")
    file.write_text(theirs)
    app = launch()
    assert "Another program has changed ours.tictac" in app.notice
    app.press("Ctrl+S")
    app.push("Cancel")
    assert file.read_text() == theirs


def test_both_their_changes_and_ours_can_be_kept(app, file):
    theirs = file.read_text().replace("a1 b2", "a1 b2 c1")
    file.write_text(theirs)
    app.play("c3")
    app.press("Ctrl+S")
    app.push("Save As…")
    app.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(file.with_stem("mine")))
    app.press("Return")
    assert (file.read_text(), main_line(load_game(file.with_stem("mine")))) == (theirs, "a1 b2 c3")


def test_looking_back_time_spent_and_a_hint_are_no_change_to_the_file(app, file):
    app.game.helped, app.game.spent = True, 1500
    app.press("Ctrl+Left")
    app.model.edited()  # Looking back is not saved by itself.
    saved = app.session.autosave.path.read_text()
    assert all(f'"{key}"' in saved for key in ("cursor", "helped", "spent"))
    assert not app.session.document.modified
    app.press("Ctrl+K")
    app.type("x")
    assert app.session.document.modified


def test_a_comment_on_the_empty_board_is_kept(app):
    app.press("Ctrl+K")
    app.type("To study")
    app.press("Ctrl+N", "Return")
    history = app.session.archive.history
    assert [history.load(each).root.comment for each in history.ids()] == ["To study"]


def test_an_endless_word_is_wrapped_anywhere(app):
    app.press("Ctrl+K")
    box, anywhere = QApplication.focusWidget(), QTextOption.WrapMode.WrapAnywhere
    QApplication.clipboard().setText("x" * 5000)
    app.press("Ctrl+V", "Esc")
    QApplication.clipboard().clear()
    assert (box.wordWrapMode(), app.saved.root.comment) == (anywhere, "x" * 5000)
    app.play("b2")
    app.press("Ctrl+K", "Esc")
    assert box.wordWrapMode() != anywhere
    app.press("PgUp")
    assert box.wordWrapMode() == anywhere


@pytest.mark.parametrize("cancel", [False, True])
@pytest.mark.long
def test_a_slow_file_shows_progress_and_can_be_cancelled(app, cancel):
    release, taken = threading.Event(), []

    def read(progress):
        while not release.wait(0.005):
            progress(0.4)
        return "records"

    read_with_progress(app.window, app.window.styling, read, lambda r: taken.append(r.records()))
    app.wait_until(lambda: app.dialog.bar.value() == 40)
    app.dialog.reject() if cancel else release.set()
    app.wait_until(lambda: app.dialog is None)
    assert taken == ([] if cancel else ["records"])
