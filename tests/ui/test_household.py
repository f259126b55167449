"""Nothing that a household has earned is lost, whatever happens to its files."""

import json
import shutil
import sqlite3
import stat
import sys
import zipfile
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from tests.driver import App
from tests.storage.games import DATA
from tests.ui.test_coach import enter_practice
from tests.ui.test_files import through_dialog
from tests.ui.test_puzzles import solve, stars
from tictac_desktop.controller.saving.upkeep import AFTER_START_MS
from tictac_desktop.engine import PRESETS, parse_move
from tictac_desktop.storage.animals import animal_name
from tictac_desktop.storage.training import GUEST, Mistake, Training
from tictac_desktop.storage.user.folders import Folders
from tictac_desktop.ui.dialogs.swatches import FaceSwatch

X_WINS = "a1 a2 b1 b2 c1"


def lay_out(folders):
    shutil.copytree(DATA / "versions" / "released-2", folders.data)
    folders.config.mkdir()
    (folders.data / "settings.json").rename(folders.settings)


def household(app):
    """Each saved player's wins, lessons, stars and mistakes, and the number of games."""
    history = app.session.archive.history
    wins = {who.person.id: tally.wins for who, tally in history.statistics().totals.items()}
    people = {}
    for person in history.people.all():
        training = history.training.of(person.id)
        earned = training.lessons, dict(training.stars), len(training.mistakes)
        people[person.name] = (wins.get(person.id, 0), *earned)
    return people, len(history.ids())


RELEASED = {
    "Fox": (2, ("turns",), {"3x3-5cbe0d": 2}, 3),
    "Hare": (0, ("runs",), {}, 0),
    "Bear": (0, (), {}, 0),
    "Owl": (0, (), {}, 0),
}


@contextmanager
def locked(folders):
    with closing(sqlite3.connect(folders.history)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@pytest.fixture
def elsewhere(qtbot, tmp_path, held_delays):
    """Starts the app on another computer."""
    apps = []

    def start(folders=None, preset=None):
        folders = folders or Folders(*(tmp_path / "other" / name for name in "cdl"))
        apps.append(App(folders, preset))
        return apps[-1]

    yield start
    for app in apps:
        app.close()


def after_a_kill(folders, tmp_path):
    """The files as they are at this moment."""
    copy = Folders(*(tmp_path / "killed" / name for name in "cdl"))
    shutil.copytree(folders.data, copy.data)
    shutil.copytree(folders.config, copy.config)
    return copy


def test_the_released_folders_open_whole(launch, folders):
    lay_out(folders)
    for _ in range(2):
        app = launch()
        assert (app.notice, app.moves, app.scores) == ("", "c3 b b2", [1, 0, 0, 0])
        assert (household(app), app.seated) == ((RELEASED, 5), ["Bear", "Fox"])
        assert [each.name for each in app.session.roster.former] == ["Mole"]
        assert (app.session.settings.theme, app.game.clock.seconds) == ("dark", 180)
        app.close()
    assert not folders.progress.exists()


@pytest.mark.parametrize("spoil", [lambda data: bytes(16) + data[16:], lambda data: b""])
@pytest.mark.one_case
def test_a_damaged_history_comes_back_and_a_notice_says_what_did(launch, folders, spoil):
    lay_out(folders)
    app = launch()
    assert AFTER_START_MS < 2000
    app.let_pass(app.session.upkeep.delay)
    app.wait_until(app.session.archive.history.snapshots.newest_first)
    app.close()
    folders.history.write_bytes(spoil(folders.history.read_bytes()))
    app = launch()
    assert household(app) == (RELEASED, 5)
    assert "These are back: 4 players, 5 games and 2 stars." in app.notice
    assert "history.damaged.sqlite" in app.notice


@pytest.mark.long
def test_what_was_earned_since_the_start_is_in_the_snapshot_too(app, folders):
    app.seat("Fox", "Hare")
    app.play(X_WINS)
    app.press("Return")
    enter_practice(app, "puzzles")
    solve(app)
    before, snapshots = household(app), app.session.archive.history.snapshots
    app.session.upkeep.delay.setInterval(0)  # If it is running, it is due now.
    changed = folders.history.stat().st_mtime_ns
    app.wait_until(lambda: changed in [p.stat().st_mtime_ns for p in snapshots.newest_first()])
    folders.history.write_bytes(b"")
    app.command("standings")
    assert (household(app), "The history was damaged." in app.notice) == (before, True)


def test_damage_that_nothing_has_run_into_is_found_behind_the_game(app, folders):
    app.seat("Fox", "Hare")
    with closing(sqlite3.connect(folders.history)) as database:
        database.execute("DROP TABLE spellings")
    app.session.upkeep.delay.start(0)
    app.wait_until(lambda: "These are back: 2 players" in app.notice)


def test_one_bad_star_count_costs_only_itself_and_stranded_stars_can_be_claimed(launch, folders):
    folders.data.mkdir()
    shutil.copy(DATA / "household" / "progress-one-bad-value.json", folders.progress)
    app = launch("3x3")
    assert "progress.damaged.json" in app.notice
    app.seat("Fox", "Hare")
    app.command("learn")
    app.push("Claim earlier progress…")
    app.choose("1 lesson, 3 stars")
    app.push("Yes")
    assert app.session.learner.training == Training(("three",), {"p1": 3})
    assert [each.stars for each in app.session.learner.unclaimed.values()] == [{"p1": 3, "p2": 2}]


@pytest.mark.long
def test_games_and_stars_wait_on_disk_while_the_history_is_locked(
    app, folders, tmp_path, elsewhere
):
    app.seat("Fox", "Hare")
    puzzle = enter_practice(app, "puzzles").puzzle.id
    app.command("leave")
    with locked(folders):
        for _ in range(2):
            app.play(X_WINS)
            app.press("Return")
        assert "locked" in app.notice
        enter_practice(app, "puzzles")
        solve(app)
        assert stars(app) == {puzzle: 3}
        copy = after_a_kill(folders, tmp_path)
    expected = {"Fox": (1, (), {puzzle: 3}, 0), "Hare": (1, (), {}, 0)}, 2
    app.session.archive.update()
    assert (household(app), app.notice, list(folders.waiting.iterdir())) == (expected, "", [])
    app.close()
    assert household(elsewhere(copy)) == expected


def test_removing_a_player_can_be_undone_even_in_the_queue(launch, folders):
    lay_out(folders)
    app = launch()
    app.command("players")
    app.press("Right", "Right")
    app.push("Remove…")
    app.push("Remove")
    assert ("Hare" in household(app)[0], app.model.match.away) == (False, (1,))
    app.push("Bring back…")
    app.choose("Hare")
    assert (household(app)[0], app.model.match.away) == (RELEASED, ())


@pytest.mark.parametrize(
    ("answer", "name", "wins"), [("Bring back", "Mole", 1), ("Add a new player", "mole", 0)]
)
def test_adding_a_removed_name_offers_to_bring_them_back(launch, folders, answer, name, wins):
    lay_out(folders)
    app = launch()
    app.command("add_player")
    app.type("mole")
    app.press("Return")
    app.push(answer)
    assert (household(app)[0][name][0], app.dialog) == (wins, None)


@pytest.mark.parametrize("answer", ["Yes", "No"])
@pytest.mark.one_case
def test_the_first_saved_player_is_offered_the_guests_stars(app, answer):
    puzzle = enter_practice(app, "puzzles").puzzle.id
    solve(app)
    app.command("new")
    for name in ("Fox", "Hare"):
        app.command("add_player")
        app.type(name)
        app.press("Return")
        if name == "Fox":
            assert app.dialog.text() == "A guest has been learning here (3 stars). Was that Fox?"
            app.push(answer)
    assert app.dialog is None
    both = household(app)[0]["Fox"][2], app.session.learner.guests.stars
    assert both == (({puzzle: 3}, {}) if answer == "Yes" else ({}, {puzzle: 3}))


@pytest.mark.long
def test_a_lost_star_stays_lost_after_leaving_and_after_a_restart(app, launch):
    enter_practice(app, "puzzles")
    app.press("Ctrl+I")
    app.wait_until(lambda: app.activities.adviser.hint)
    app.command("leave")
    assert enter_practice(app, "puzzles").worth == 2
    app.close()
    app = launch()
    puzzling = enter_practice(app, "puzzles")
    solve(app)
    assert (list(stars(app).values()), puzzling.worth) == ([2], 2)
    app.push("Restart")
    assert puzzling.worth == 3


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps a user's folders private")
@pytest.mark.parametrize("old", [False, True])
def test_the_folders_are_private(launch, folders, old):
    for folder in (folders.config, folders.data) if old else ():
        folder.mkdir(0o755)
    app = launch("3x3")
    app.seat("Fox", "Hare")
    app.close()
    for folder in (folders.config, folders.data, folders.data / "snapshots"):
        assert stat.S_IMODE(folder.stat().st_mode) == 0o700


@pytest.fixture
def backup(launch, folders, tmp_path):
    lay_out(folders)
    app = launch()
    through_dialog(app, "back_up", tmp_path / "ours")
    assert "backed up in ours.tictac-backup" in app.notice
    app.close()
    return tmp_path / "ours.tictac-backup"


def test_a_household_moves_to_another_computer(backup, elsewhere):
    app = elsewhere()
    for _ in range(2):  # The second time adds nothing.
        through_dialog(app, "restore", backup)
        assert app.dialog.contents.text().splitlines() == [
            "Bear, Fox, Hare and Owl",
            "5 games · 2 stars",
            "A game under way: Fox, Hare, Bear and Owl",
        ]
        app.push("Restore")
        assert household(app) == (RELEASED, 6)
        assert (app.moves, app.scores, app.seated) == ("c3 b b2", [1, 0, 0, 0], ["Bear", "Fox"])
    settings = app.session.settings
    assert (settings.theme, settings.volume, settings.engines) == ("dark", 30, {})


def test_restoring_destroys_nothing_that_was_there(backup, elsewhere):
    app = elsewhere(preset="3x3")
    app.seat("Fox", "Wren")
    app.play(X_WINS)
    app.press("Return")
    app.play("b2")
    before = household(app), app.session.settings
    through_dialog(app, "restore", backup)
    assert "get a number: Fox." in app.dialog.promise.text()
    app.push("Cancel")
    assert (household(app), app.session.settings) == before
    through_dialog(app, "restore", backup)
    app.push("Restore")
    theirs = {name.replace("Fox", "Fox 2"): each for name, each in RELEASED.items()}
    assert household(app) == (theirs | before[0][0], 8)
    assert (app.moves, app.scores, app.session.settings) == ("b2", [1, 0], before[1])
    assert "Its last game is in History" in app.notice


def test_an_old_backup_does_not_undo_what_was_played_since(backup, launch):
    app = launch()
    app.command("resign")
    app.push("Give up")
    app.press("Return")
    app.session.roster.update(replace(app.session.roster.adopt("Owl"), name="Wren"))
    before = household(app), app.scores, app.game.id
    through_dialog(app, "restore", backup)
    app.push("Restore")
    assert (household(app), app.scores, app.game.id) == before


def repacked(path, name, change):
    with zipfile.ZipFile(path) as archive:
        parts = {each: archive.read(each) for each in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for each, data in parts.items():
            archive.writestr(each, change(data) if each == name else data)


@pytest.mark.long
def test_a_backup_cannot_name_a_program(backup, elsewhere):
    with_engine = {"version": 2, "theme": "dark", "engines": {"x": "/bin/x"}}
    repacked(backup, "settings.json", lambda data: json.dumps(with_engine))
    app = elsewhere()
    through_dialog(app, "restore", backup)
    app.push("Restore")
    assert (app.session.settings.theme, app.session.settings.engines) == ("dark", {})


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-200]), "damaged or incomplete"),
        (lambda path: path.write_text("h8 i9"), "not a TicTac backup"),
        (lambda path: repacked(path, "history.sqlite", lambda data: data[:-4096]), "damaged"),
        (lambda path: repacked(path, "settings.json", lambda data: '{"version": 9}'), "newer"),
    ],
)
@pytest.mark.one_case
def test_a_bad_backup_is_refused_with_its_cause(backup, elsewhere, spoil, why):
    spoil(backup)
    app = elsewhere()
    through_dialog(app, "restore", backup)
    assert (why in app.dialog.text(), backup.name in app.dialog.text()) == (True, True)
    assert household(app) == ({}, 0)


def test_a_guests_mistakes_alone_are_not_asked_about(app):
    mistake = Mistake("kept", PRESETS["3x3"], None, (), (parse_move("a1"),))
    app.session.archive.earn(GUEST, Training(mistakes=(mistake,)))
    assert app.session.learner.guests.mistakes
    app.command("new")
    app.command("add_player")
    app.type("Mum")
    app.press("Return")
    assert app.dialog is None
    app.command("add_player")
    pale = [
        each.text() for each in app.dialog.findChildren(FaceSwatch) if each.accessibleDescription()
    ]
    assert pale == [animal_name(app.session.roster.people[0].face)]
