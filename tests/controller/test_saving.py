"""Nothing is lost, and no file can stop the app."""

import json
import sys

import pytest

from tictac_desktop.storage import load_game
from tictac_desktop.storage.formats.common import limits

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX resource limits")


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def edit(path, **changes):
    content = json.loads(path.read_text(encoding="utf-8")) | changes
    path.write_text(json.dumps(content), encoding="utf-8")
    return path.read_bytes()


def test_the_next_start_resumes_between_a_mark_and_its_line(launch):
    app = launch("3x3")
    app.start("line-choice", "a1 3 a3 1 b1 3 c3 c c1", names=("Ann", "Bo"))
    app.push("Rematch")
    app.play("c3 b b2 4")
    app.press("Ctrl+Z")
    app.close()
    app = launch()
    assert (app.dialog, app.notice, app.moves) == (None, "", "c3 b b2")
    assert app.prompt.startswith("Ann, choose a line for Bo")
    assert (app.scores[0], app.scores[1]) == (1, 0)
    app.press("Ctrl+Y")
    assert app.moves == "c3 b b2 4"


@pytest.mark.parametrize(
    "damage", [b"", b"\0" * 99, b"[1, 2", b"[]", b'{"rules": 3}', b"[" * 99_999], ids=len
)
@pytest.mark.parametrize("name", ["settings", "autosave"])
def test_a_damaged_file_is_set_aside_and_told_once(launch, folders, name, damage):
    path = folders.settings if name == "settings" else folders.autosave
    write(path, damage)
    app = launch("3x3")
    aside = path.with_stem(f"{name}.damaged")
    assert aside.read_bytes() == damage
    assert aside.name in app.notice
    app.push("Dismiss")
    app.play("b2")
    assert app.notice == ""
    app.close()
    app = launch()
    assert (app.moves, app.notice) == ("b2", "")


def test_the_good_part_of_an_edited_game_is_kept(launch, folders):
    app = launch("3x3")
    app.start("6x6", "a1 a2 a3", names=("Ann", "Bo"))
    app.close()
    path = folders.autosave
    path.write_text(path.read_text(encoding="utf-8").replace("a2 a3", "a2 a1"), encoding="utf-8")
    app = launch()
    assert (app.moves, app.model.game.players[0].name) == ("a1 a2", "Ann")
    assert "was damaged" in app.notice
    assert app.saved.position == app.model.position


def test_files_from_a_newer_version_are_never_overwritten(launch, folders):
    app = launch("3x3")
    app.session.stored_settings.change(theme="dark")
    app.close()
    newer = {path: edit(path, version=99) for path in (folders.settings, folders.autosave)}
    app = launch("6x6")
    assert app.notice.count("newer TicTac") == 2
    assert app.session.settings.theme == "dark"
    app.session.stored_settings.change(theme="light")
    app.play("c3")
    app.close()
    assert launch().moves == "c3"
    assert {path: path.read_bytes() for path in newer} == newer


def test_an_autosave_that_lacks_its_last_brace_comes_back_whole(launch, folders):
    app = launch("3x3")
    app.play("b2 a1")
    app.close()
    folders.autosave.write_text(folders.autosave.read_text("utf-8").rstrip()[:-1], "utf-8")
    app = launch()
    assert (app.moves, "last game" in app.notice) == ("b2 a1", True)


def test_quitting_saves_again_once_the_disk_has_room(launch, folders):
    write(folders.data, b"")
    app = launch("3x3")
    app.play("b2")
    app.press("Ctrl+Q")
    assert "will be lost" in app.dialog.text()
    app.push("Cancel")
    folders.data.unlink()
    app.press("Ctrl+Q")
    assert not app.window.isVisible()
    assert load_game(folders.autosave).position == app.model.position


@pytest.mark.long
def test_a_recorded_win_survives_a_restart_and_undo(launch):
    app = launch("3x3")
    app.play("a1 a2 b1 b2 c1")
    app.push("Rematch")
    (game_id,) = app.session.archive.history.ids()
    app.activities.play(app.session.archive.history.load(game_id), opened=True)
    app.close()
    app = launch()
    app.press("Ctrl+Z")
    app.close()
    assert app.session.archive.history.load(game_id).result.winner == 0


def test_a_game_at_the_limit_cannot_grow_into_a_file_that_is_refused(app, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MOVES", 2)
    app.play("a1 b2 c3")
    assert (app.moves, "as large as a file can be" in app.notice) == ("a1 b2", True)
    assert app.saved.position == app.model.position


def test_play_goes_on_without_a_folder_and_saving_resumes(launch, folders):
    write(folders.data, b"")  # A file in its place stops root too, as permissions would not.
    app = launch("3x3")
    app.play("b2")
    assert "cannot be saved" in app.notice
    app.push("Dismiss")
    app.play("a1")
    assert (app.moves, app.notice) == ("b2 a1", "")
    folders.data.unlink()
    app.play("c1")
    assert app.saved.position == app.model.position


@posix
def test_a_full_disk_leaves_the_last_save_whole(app):
    import resource

    app.play("b2")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (40, before[1]))
    try:
        app.play("a1")
        app.command("move_numbers")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert "The game cannot be saved" in app.notice
    assert "settings.json cannot be saved" in app.notice
    assert (app.moves, len(app.saved.position.moves)) == ("b2 a1", 1)
    app.play("c1")
    assert "The game cannot be saved" not in app.notice


@pytest.mark.long
def test_looking_through_a_game_writes_nothing_until_quitting(app, launch, folders):
    app.play("b2 a1 c3")
    saved = folders.autosave.read_bytes(), folders.autosave.stat().st_mtime_ns
    app.press("PgUp", "PgUp", "PgUp", "PgDown")
    assert app.model.position.marks == 1
    assert (folders.autosave.read_bytes(), folders.autosave.stat().st_mtime_ns) == saved
    app.close()
    again = launch()
    assert (again.model.position.marks, len(again.game.played.moves())) == (1, 3)
