"""The Ladder room, its games and its stars; and robots below their full strength."""

import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from tests.driver import settle
from tests.ui.test_files import through_dialog
from tictac_desktop import ai
from tictac_desktop.controller.ratings import rating_change, rating_in
from tictac_desktop.engine import PRESETS, Player, Rules, parse_move
from tictac_desktop.engine.players import Helps, Person
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.history import training
from tictac_desktop.storage.history.merging import merge
from tictac_desktop.storage.history.schema import blank
from tictac_desktop.storage.user.settings import ANIMAL, MY_LEVEL

SMALL = PRESETS["3x3"]
RUNGS = ai.ladder(SMALL)
X_WINS, O_WINS, DRAWN = "a1 a2 b1 b2 c1", "a1 a2 b1 b2 c3 c2", "b2 a1 a2 c2 b1 b3 a3 c1 c3"


def arrange(app, moves):
    """Both sides' moves, before the computer can make one of its own."""
    app.activities.computer.pace_ms = 60_000
    for move in moves.split():
        app.activities.match_activity.take(parse_move(move))
    settle()


def room(app):
    app.press("Ctrl+D")
    return app.window.pages.room("ladder")


def climb(app, moves="", level=None):
    page = room(app)
    if level:
        app.click(page.steps.steps[level - 1])
    app.click(page.play)
    arrange(app, moves)


def stars(app):
    return [step.stars for step in room(app).steps.steps]


def robot(app):
    (player,) = (each for each in app.game.players if each.level)
    return player.level, player.stars


def kill(app, aside):
    """Leaves the files as they are now, without whatever quitting would write."""
    shutil.copytree(app.folders.data, aside)
    app.close()
    shutil.rmtree(app.folders.data)
    aside.rename(app.folders.data)


@pytest.fixture
def fox(app):
    person = app.session.roster.add(Person("Fox"))
    app.session.learner.choose(person.id)
    return person


def test_a_win_earns_a_star_that_outlasts_its_game_and_enter_goes_on(app, fox, motions):
    app.session.stored_settings.change(sound=True, show_threats=True)
    app.session.roster.update(replace(fox, helps=Helps(threats=True)))
    climb(app, X_WINS)
    won, card = app.game.id, app.page.side.result
    assert (app.seated, robot(app)) == (["Fox", "Pip"], RUNGS[0][:2])
    news = "New stars from Pip" if RUNGS[0].stars > 1 else "A new star from Pip"
    assert (card.reward.news.text(), app.desktop.sounds.cue) == (news, "star")
    assert card.reward.stars.flight.numbers == range(RUNGS[0].stars)
    assert (card.review.text(), card.other.text()) == ("Rematch", "Ladder")
    app.press("Return")
    assert (app.moves, app.seated[0], robot(app)) == ("", "Fox", RUNGS[1][:2])
    app.session.archive.delete([won])
    assert stars(app) == [RUNGS[0].stars, 0, 0, 0, 0, 0]
    assert room(app).chosen.rung == RUNGS[1]
    app.session.learner.choose("")
    assert stars(app) == [0] * 6


def test_a_guest_climbs_too_and_each_game_has_its_own_stars(app):
    climb(app, X_WINS, level=4)
    assert stars(app) == [0, 0, 0, ai.rung_of(SMALL, 4, 1).stars, 0, 0]
    app.click(room(app).games.chips[1])
    assert stars(app) == [0] * 6


def test_after_a_loss_the_robot_starts_and_a_win_as_o_counts(app):
    climb(app, O_WINS)
    app.push("Try again")
    assert (app.seated[0], app.game.ladder) == ("Pip", True)
    arrange(app, O_WINS)
    assert stars(app)[0] == RUNGS[0].stars


@pytest.mark.parametrize(("level", "earned"), [(5, 0), (6, 3)])
def test_a_draw_earns_the_star_only_where_nobody_can_win(app, fox, level, earned):
    page = room(app)
    app.click(page.steps.steps[level - 1])
    if page.strengths.isVisible():
        app.click(page.strengths.chips[-1])
    assert ("a draw" in page.rule.text()) == bool(earned)
    app.click(page.play)
    arrange(app, DRAWN)
    assert (rating_change(app.session.archive.history, app.game, 0) is None) == bool(earned)
    app.command("rematch")
    assert (app.seated[0] == "Fox") == bool(earned)
    assert stars(app)[level - 1] == earned


@pytest.mark.parametrize(("command", "yes"), [("undo", "Undo anyway"), ("hint", "Show the hint")])
@pytest.mark.one_case
def test_help_asks_once_before_it_costs_the_star(app, launch, command, yes):
    climb(app, "a1 a2")
    assert not any(app.window.commands[each].isEnabled() for each in ("analysis", "back", "review"))
    app.command(command)
    app.push("Keep the star")
    assert (app.moves, app.saved.star_lost) == ("a1 a2", False)
    app.command(command)
    app.push(yes)
    app.command("hint")
    assert app.dialog is None
    app.close()
    app = launch()
    arrange(app, X_WINS.removeprefix(app.moves))
    assert (app.page.side.result.button.text(), stars(app)) == ("Try again", [0] * 6)


@pytest.mark.long
def test_help_does_not_ask_when_the_star_is_held(app):
    climb(app, X_WINS)
    app.push("Rematch")
    arrange(app, "a1 a2 b1")
    app.command("undo")
    assert (app.dialog, app.moves) == (None, "a1")


def open_match(app):
    app.seat("Fox", "Hare", goal=3)
    arrange(app, X_WINS)
    app.command("rematch")
    arrange(app, "b2")
    return app.game.id, app.moves, app.scores


@pytest.mark.long
def test_the_open_match_waits_through_a_ladder_game_and_a_kill(app, launch, tmp_path):
    before = open_match(app)
    climb(app, "a1 a2")
    assert (app.dialog, app.seated) == (None, ["Fox", "Pip"])
    kill(app, tmp_path / "aside")
    app = launch()
    assert (app.page.isVisible(), app.moves) == (True, "a1 a2")
    app.command("new")
    app.command("continue")
    assert (app.game.id, app.moves, app.scores, app.notice) == (*before, "")
    assert room(app).play.text() == "Continue"
    climb(app, "b1 b2 c1")
    assert stars(app)[0] == RUNGS[0].stars
    app.press("Esc")
    assert (app.game.id, app.moves, app.scores) == before
    assert not app.folders.shelved.exists()


@pytest.mark.parametrize("killed", [False, True])
@pytest.mark.one_case
def test_the_waiting_match_keeps_its_file(app, launch, tmp_path, killed):
    open_match(app)
    through_dialog(app, "save_as", file := tmp_path / "evening.tictac")
    climb(app, "a1 a2")
    assert (app.seated, app.session.document.path) == (["Fox", "Pip"], None)
    if killed:
        kill(app, tmp_path / "aside")
        app = launch()
    app.command("new")
    app.command("continue")
    assert (app.session.document.path, app.window.isWindowModified()) == (file, False)
    assert ("evening" in app.window.windowTitle(), app.folders.shelved_file.exists()) == (
        True,
        False,
    )
    app.play("a1")
    assert app.window.isWindowModified()
    app.command("save")
    assert (app.dialog, native.loads(file.read_text("utf-8")).played.moves()[-1]) == (
        None,
        parse_move("a1"),
    )


def test_a_guest_climbs_as_their_own_animal_and_finds_their_game_again(app):
    app.session.stored_settings.change(table=(1, ANIMAL + "owl", ANIMAL + "fox"))
    climb(app, "a1 a2")
    assert app.seated == ["Owl", "Pip"]
    app.start("3x3")
    assert room(app).play.text() == "Continue"
    app.command("new")
    app.session.stored_settings.change(table=(ANIMAL + "fox",))
    assert room(app).play.text() == "Play"


def test_a_guest_on_the_ladder_leaves_a_saved_player_their_animal(app):
    app.session.roster.add(Person("Mia", face="fox"))
    app.session.stored_settings.change(table=(ANIMAL + "fox",))
    climb(app)
    assert app.seated == ["Hare", "Pip"]


@pytest.mark.long
def test_the_open_match_waits_through_a_lesson_and_a_puzzle(app):
    before = open_match(app)
    for command in ("lessons", "puzzles", "continue"):
        app.command(command)
    assert (app.game.id, app.moves, app.scores) == before


@pytest.mark.long
def test_a_file_that_is_opened_on_the_ladder_asks_about_the_waiting_match(app, tmp_path):
    before = open_match(app)
    (tmp_path / "game.tictac").write_text('{"rules": {"columns": 3, "rows": 3, "target": 3}}')
    climb(app)
    app.open_file(tmp_path / "game.tictac")
    app.push("Keep the match")
    assert (app.game.id, app.moves, app.scores) == before


@pytest.mark.long
def test_stars_follow_a_person_who_is_merged(app, fox):
    climb(app, X_WINS)
    hare = app.session.roster.add(Person("Hare"))
    app.session.roster.merge(fox, hare)
    app.session.learner.choose(hare.id)
    assert stars(app)[0] == RUNGS[0].stars


@pytest.mark.long
def test_a_restore_carries_the_stars_to_another_history(app, fox):
    climb(app, X_WINS)
    earned = app.session.learner.training
    with app.session.archive.history.file.transaction() as source, closing(blank()) as target:
        merge(source, target, later=False)
        assert training.read(target, fox.id) == earned
    assert (sum(earned.stars.values()), earned.puzzle_stars) == (RUNGS[0].stars, 0)


@pytest.mark.long
def test_a_rating_under_custom_rules_says_whose_ladder_it_borrows(app, fox):
    app.start(Rules(4, 3, 3), "a1 a2 b1 b2", levels=(None, 2))
    app.activities.match_activity.rename(0, Player(fox))
    app.play("c1")
    app.session.archive.update()
    app.command("standings")
    card = app.window.pages.room("standings").rating
    assert card.now.text().endswith(" (provisional)")
    assert (card.borrowed.isVisible(), card.borrowed.text()[-7:]) == (True, "in 3×3.")


def test_a_robot_plays_and_is_rated_at_its_stars(app, fox, monkeypatch):
    asked, thinker = [], app.activities.computer.thinker
    ask = thinker.ask
    monkeypatch.setattr(thinker, "ask", lambda *job, **more: (asked.append(job), ask(*job, **more)))
    app.command("new")
    app.session.stored_settings.change(table=(fox.id, "robot 3 2"))
    app.click(app.home.start)
    assert app.cards["Bolt"].state == "Steady · two stars"
    arrange(app, X_WINS)
    assert asked[0][1][1::2] == (3, 2)
    history = app.session.archive.history
    change = rating_change(history, app.game, 0)
    assert (change.after > change.before, change.provisional) == (True, True)
    app.session.archive.update()
    assert history.results()[0].stars[:2] == (3, 2)
    assert robot(app) == (3, app.saved.player(1).stars) == (3, 2)
    assert rating_change(history, app.game, 0) == change
    assert rating_in(history, SMALL, fox).rating == change.after


@pytest.mark.parametrize("saved", [True, False])
@pytest.mark.one_case
def test_my_level_rises_after_wins_and_falls_after_losses(app, fox, saved):
    app.command("new")
    app.session.stored_settings.change(table=(*[fox.id] * saved, 1))
    app.set_options("Robot: My level")
    assert app.session.settings.table[-1] == MY_LEVEL
    app.click(app.home.start)
    met = [robot(app)]
    for won in (True, True, False, False):
        arrange(app, X_WINS if app.game.player(0).is_person == won else O_WINS)
        app.command("rematch")
        met.append(robot(app))
    assert RUNGS[0][:2] == met[0] < met[2] > met[4]
    assert app.scores == [2, 2]


def test_a_pillar_gives_the_range_of_its_ratings_until_a_strength_is_chosen(app):
    page, low, high = room(app), *(each.rating for each in RUNGS if each.level == 2)
    dot = page.steps.steps[1]
    assert dot.caption.endswith(f" · {low}–{high}")
    app.click(dot)
    assert dot.caption.endswith(f" · {low}")


@pytest.mark.parametrize("width", [1080, 1180, 1280])
@pytest.mark.one_case
def test_the_games_stay_on_one_row(app, width):
    page = room(app)
    app.window.resize(width, 760)
    settle()
    assert len({chip.y() for chip in page.games.chips}) == 1


def test_the_games_are_as_at_home_and_a_first_rung_of_two_stars_says_so(app):
    app.window.resize(1366, 768)
    page = room(app)
    fives = ["Five in a row · 11×11", "Five in a row · 15×15"]
    games = ["3×3", "Line choice", "6×6", *fives, "Ultimate", "Drop four", "Vanishing"]
    assert [chip.text() for chip in page.games.chips] == games
    assert page.headline.text() == "Next: Pip, for two stars"


@pytest.mark.parametrize(("button", "moves"), [("Try again", ""), ("Continue", "b2 a1")])
@pytest.mark.one_case
def test_a_game_that_lost_its_star_gives_way_to_a_fresh_try(app, button, moves):
    climb(app, "b2 a1 c3 a3")
    assert (room(app).play.text(), room(app).resume.isVisible()) == ("Continue", False)
    app.click(room(app).play)
    app.command("undo")
    app.push("Undo anyway")
    page = room(app)
    assert (page.rule.text(), page.play.text()) == (
        "Your last game lost its star.",
        "Try again",
    )
    app.push(button)
    assert (app.moves, app.activities.ladder.star_at_stake) == (moves, not moves)
    assert app.prompt.endswith("This game can no longer earn the star.") == bool(moves)
    assert ("star" in app.page.side.heading.round.text()) == (not moves)
