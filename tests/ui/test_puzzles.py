"""The path of puzzles, its stars, and whose they are."""

from datetime import date, timedelta

import pytest

from tests.ui.test_coach import enter_practice, notes, steps
from tictac_desktop.ai.coach.results import Aim
from tictac_desktop.controller.activities.puzzle_sets import of_the_day
from tictac_desktop.engine import PRESETS
from tictac_desktop.engine.players import Person
from tictac_desktop.engine.threats import finishing_squares


def solve(app):
    """A win in one."""
    app.play(str(app.activities.activity.puzzle.answer))
    app.wait_until(lambda: app.activities.activity.won)


def stars(app):
    return dict(app.session.learner.training.stars)


def test_a_wrong_try_is_refuted_and_costs_a_star_that_a_restart_does_not_give_back(app, launch):
    puzzling = enter_practice(app, "puzzles")
    wanted = (2, Aim.WIN, PRESETS["6x6"])
    puzzle = next(p for p in puzzling.path if (p.win_in, p.aim, p.position.rules) == wanted)
    puzzling.open(puzzle)
    assert app.page.prompt.title.text().endswith("to play: win in 2 moves  ★★★")

    def forks(move):
        return len(finishing_squares(puzzle.position.play(move), puzzle.position.to_move)) > 1

    wrong = str(next(move for move in puzzle.position.legal_moves() if not forks(move)))
    app.play(wrong)
    app.wait_until(lambda: app.turn.open)
    assert (app.model.position, notes(app)[wrong].right) == (puzzle.position, False)
    assert (steps(app)[:1] in ([], [wrong]), str(puzzle.answer) in steps(app)) == (True, False)
    assert "That wins too, but there is a quicker way." in app.prompt
    app.push("Restart")

    app.play(str(puzzle.answer))
    app.wait_until(lambda: app.turn.open)
    assert app.prompt.endswith("win in 1 move  ★★☆ / Right. Go on!")
    app.play(str(finishing_squares(app.model.position, puzzle.position.to_move)[0]))
    app.wait_until(lambda: puzzling.won)
    assert app.prompt.startswith("Solved! ★★☆")
    app.push("Next puzzle")
    assert puzzling.puzzle is not puzzle
    app.close()
    assert stars(launch()) == {puzzle.id: 2}


def test_a_failed_defence_shows_the_win_that_follows(app):
    puzzling = enter_practice(app, "puzzles")
    wanted = (1, Aim.DEFEND, True)
    puzzle = next(p for p in puzzling.path if (p.win_in, p.aim, p.position.choosing) == wanted)
    puzzling.open(puzzle)
    app.play(str(next(move for move in puzzle.position.legal_moves() if move != puzzle.answer)))
    app.wait_until(lambda: app.turn.open)
    line, square = steps(app)
    assert puzzle.position.play(line).play(square).outcome.winner != puzzle.position.to_move


@pytest.mark.parametrize(("hints", "earned"), [(1, [2]), (2, [])])
def test_an_idea_costs_a_star_and_being_told_all_of_them(app, hints, earned):
    enter_practice(app, "puzzles")
    for _ in range(hints):
        app.press("Ctrl+I")
        app.wait_until(lambda: app.activities.adviser.hint)
    solve(app)
    assert list(stars(app).values()) == earned


def test_a_click_on_the_path_opens_a_puzzle_and_each_group_has_some(app):
    puzzling = enter_practice(app, "puzzles")
    panel = app.page.coach
    app.click(panel.path.viewport(), panel.path.visualItemRect(panel.path.item(6)).center())
    assert puzzling.puzzle is puzzling.path[6]
    panel.filter.setFocus()
    for _ in range(panel.filter.count() - 1):
        app.press("Down")
        assert 0 < panel.path.count() < len(puzzling.path)


def test_each_day_has_its_own_puzzle(app):
    days = [date(2027, 1, 1) + timedelta(number) for number in range(100)]
    assert len({of_the_day(day).id for day in days}) == 100
    puzzling = enter_practice(app, "puzzles")
    before = date.today()
    app.push("Today’s")
    assert puzzling.puzzle in (of_the_day(before), of_the_day(date.today()))
    app.push("Skip")
    assert puzzling.chosen is puzzling.path


def test_progress_belongs_to_each_player_and_follows_a_merge(app):
    app.seat("Fox", "Hare")
    first = enter_practice(app, "puzzles").puzzle.id
    solve(app)
    roster, learner = app.session.roster, app.session.learner
    vixen = roster.add(Person("Vixen"))
    learner.choose(vixen.id)
    assert (stars(app), app.page.coach.path.stars[0]) == ({}, 0)
    roster.merge(roster.adopt("Fox"), vixen)
    assert stars(app) == {first: 3}


def test_progress_from_before_saved_players_is_kept_and_can_be_claimed(launch, folders):
    folders.data.mkdir()
    folders.progress.write_text('{"version": 1, "lessons": ["turns"], "puzzles": ["3x3-5cbe0d"]}')
    app = launch("3x3")
    assert stars(app) == {"3x3-5cbe0d": 3}  # The guest's, meanwhile.
    app.seat("Fox", "Hare")
    app.command("lessons")
    app.push("Claim earlier progress…")
    app.push("Yes")
    assert (stars(app), app.page.coach.choice.itemText(0)[-1]) == ({"3x3-5cbe0d": 3}, "✓")
    app.session.learner.choose("")
    assert stars(app) == {}
