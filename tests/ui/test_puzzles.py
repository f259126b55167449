"""Puzzles, their stars, and whose they are."""

import pytest

from tests.ui.test_coach import enter_practice, notes, open_puzzle, play_step, steps
from tictac_desktop.ai.coach.results import Aim, Hint, Reason
from tictac_desktop.controller.activities.puzzles import PuzzleActivity
from tictac_desktop.controller.courses import courses
from tictac_desktop.engine import PRESETS
from tictac_desktop.engine.players import Person
from tictac_desktop.engine.threats import finishing_squares, losing_lines
from tictac_desktop.ui.kit.faces import Mood
from tictac_desktop.ui.play.board.layers import Layer

pytestmark = pytest.mark.usefixtures("steady_thinking")


def solve(app):
    """A win in one."""
    app.play(str(app.activities.activity.puzzle.answer))
    app.wait_until(lambda: app.activities.activity.won)


def stars(app):
    return dict(app.session.learner.training.stars)


def test_a_wrong_try_is_refuted_and_costs_a_star_that_a_restart_does_not_give_back(app, launch):
    wanted = (2, Aim.WIN, PRESETS["6x6"])
    puzzling = open_puzzle(app, lambda p: (p.win_in, p.aim, p.position.rules) == wanted)
    puzzle, panel = puzzling.puzzle, app.page.coach
    assert app.page.prompt.title.text().endswith("to play: win in 2 moves")
    assert (panel.stars.count, panel.stars.accessibleName()[:6]) == (3, "3 star")

    def forks(move):
        return len(finishing_squares(puzzle.position.play(move), puzzle.position.to_move)) > 1

    wrong = str(next(move for move in puzzle.position.legal_moves() if not forks(move)))
    app.play(wrong)
    app.wait_until(lambda: app.turn.open)
    assert (app.model.position, notes(app)[wrong].right) == (puzzle.position, False)
    assert (steps(app)[:1] in ([], [wrong]), str(puzzle.answer) in steps(app)) == (True, False)
    assert "That wins too, but there is a quicker way." in app.prompt
    assert panel.speech.face.mood is Mood.SAD
    app.push("Restart")

    app.play(str(puzzle.answer))
    app.wait_until(lambda: app.turn.open)
    assert app.prompt.endswith("win in 1 move / Right. Go on!")
    assert (panel.stars.count, panel.speech.face.mood) == (2, Mood.GLAD)
    app.play(str(finishing_squares(app.model.position, puzzle.position.to_move)[0]))
    app.wait_until(lambda: puzzling.won)
    assert (app.prompt, panel.triumph.stars.count) == ("You found the win. / ", 2)
    app.push("Next puzzle")
    assert puzzling.puzzle is not puzzle
    app.close()
    assert stars(launch()) == {puzzle.id: 2}


def test_a_refutation_has_three_marks_at_most_and_clears_for_the_next_try(app):
    puzzling = open_puzzle(app, lambda p: p.id == "6x6-ab2c7f")
    moves = puzzling.puzzle.position.legal_moves()
    wrong, other, *_ = (str(move) for move in moves if move != puzzling.puzzle.answer)
    app.play(wrong)
    app.wait_until(lambda: puzzling.ruling)
    app.hover(wrong)
    assert len(puzzling.ruling.refutation) > len(steps(app)) == 3
    app.hover(other)
    assert (steps(app), notes(app)[wrong].right, "numbers" in app.prompt) == ([], False, False)


def test_a_failed_defence_shows_the_win_that_follows(app):
    wanted = (1, Aim.DEFEND, True)
    puzzle = open_puzzle(app, lambda p: (p.win_in, p.aim, p.position.choosing) == wanted).puzzle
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


@pytest.mark.parametrize("aim", list(Aim))
@pytest.mark.long
def test_a_hint_never_just_repeats_the_task_but_narrows_the_choice(app, aim):
    wanted = (1, aim, PRESETS["6x6"])
    puzzling = open_puzzle(app, lambda p: (p.win_in, p.aim, p.position.rules) == wanted)
    lists = []
    for _ in range(2):
        app.push("Hint")
        app.wait_until(lambda: app.activities.adviser.hint)
        lists.append(sorted(move for move, note in notes(app).items() if note.pointed))
        assert app.prompt.endswith(f"Hint: one of these is right: {', '.join(lists[0])}.")
        app.push("Restart")
        assert not notes(app)
    assert (len(lists[0]), lists[1]) == (3, lists[0])
    assert str(puzzling.puzzle.answer) in lists[0]


@pytest.mark.parametrize("aim", list(Aim))
def test_a_hint_is_for_the_task_whatever_the_coach_would_play(app, aim):
    puzzling = open_puzzle(app, lambda p: p.aim is aim)
    answer = puzzling.puzzle.answer
    other = next(move for move in app.model.position.legal_moves() if move != answer)
    assert puzzling.fit_hint(Hint(other, Reason.BEST_GUESS)).move == answer


def test_a_hint_with_an_idea_of_its_own_gives_that(app):
    wanted = (2, Aim.WIN, PRESETS["6x6"])
    open_puzzle(app, lambda p: (p.win_in, p.aim, p.position.rules) == wanted)
    app.push("Hint")
    app.wait_until(lambda: app.activities.adviser.hint)
    assert app.prompt.endswith("Hint: you can make two threats at once.")


@pytest.mark.parametrize("choosing", [False, True])
@pytest.mark.long
def test_a_defence_that_holds_is_ticked_and_celebrated(app, choosing):
    puzzling = open_puzzle(app, lambda p: (p.aim, p.position.choosing) == (Aim.DEFEND, choosing))
    puzzle, triumph = puzzling.puzzle, app.page.coach.triumph
    solve(app)
    assert (notes(app)[str(puzzle.answer)].right, app.page.prompt.status.mood) == (True, Mood.GLAD)
    assert (triumph.isVisible(), triumph.face.mood, triumph.stars.count) == (True, Mood.GLAD, 3)
    app.press("Return")
    assert (puzzling.puzzle is puzzle, triumph.isVisible(), notes(app)) == (False, False, {})


@pytest.mark.parametrize("animations", [True, False])
@pytest.mark.long
def test_earned_stars_fly_to_their_places_unless_animations_are_off(app, animations):
    app.session.stored_settings.change(animations=animations)
    enter_practice(app, "puzzles")
    earned, flights = app.page.coach.triumph.stars, []
    app.activities.changed.connect(lambda: flights.append(earned.flight is not None))
    solve(app)
    assert any(flights) == animations
    app.wait_until(lambda: earned.flight is None)
    assert earned.count == 3


@pytest.mark.parametrize(("game", "numbered"), [("vanishing", True), ("3x3", False)])
def test_marks_show_their_order_where_a_puzzle_depends_on_it(app, game, numbered):
    chapter = next(each for each in courses() if each.boards[0] == PRESETS[game]).chapters[0]
    app.activities.enter(PuzzleActivity.of_chapter(app.session.learner, chapter))
    assert len(app.pieces(Layer.NUMBER)) == app.model.position.marks * numbered


def test_among_three_a_puzzle_names_the_next_player_and_shows_their_win(app):
    puzzle = open_puzzle(app, lambda p: p.position.rules.players == 3).puzzle
    assert app.page.prompt.title.text() == "X to play: stop O from winning"
    app.play(str(losing_lines(puzzle.position)[0]))
    app.wait_until(lambda: app.turn.open)
    line, square = steps(app)
    assert puzzle.position.play(line).play(square).outcome.winner == 1
    solve(app)
    assert stars(app) == {puzzle.id: 2}


def test_a_chapter_ends_once_it_is_solved_and_each_puzzle_can_be_played_again(app):
    app.command("puzzles")
    puzzles = app.activities.activity.puzzles
    for label in (*["Next puzzle"] * (len(puzzles) - 1), "Finish"):
        solve(app)
        app.push(label)
    assert stars(app) == {each.id: 3 for each in puzzles}
    app.command("learn")
    app.push("Make three in a row")
    for _ in range(2):
        play_step(app)
    seen = []
    for label in ("Skip", "Previous puzzle", "Previous puzzle", "Skip"):
        app.push(label)
        seen.append(puzzles.index(app.activities.activity.puzzle))
    assert seen == [1, 0, len(puzzles) - 1, 0]


@pytest.mark.long
def test_progress_belongs_to_each_player_and_follows_a_merge(app):
    app.seat("Fox", "Hare")
    first = enter_practice(app, "puzzles").puzzle.id
    solve(app)
    roster, learner = app.session.roster, app.session.learner
    vixen = roster.add(Person("Vixen"))
    learner.choose(vixen.id)
    assert (stars(app), app.page.coach.learner.bar.value()) == ({}, 0)
    roster.merge(roster.adopt("Fox"), vixen)
    assert stars(app) == {first: 3}


def test_progress_from_before_saved_players_is_kept_and_can_be_claimed(launch, folders):
    folders.data.mkdir()
    folders.progress.write_text('{"version": 1, "lessons": ["turns"], "puzzles": ["3x3-5cbe0d"]}')
    app = launch("3x3")
    assert stars(app) == {"3x3-5cbe0d": 3}  # The guest's, meanwhile.
    app.seat("Fox", "Hare")
    app.command("learn")
    app.push("Claim earlier progress…")
    app.push("Yes")
    assert (stars(app), app.window.pages.current.cards[0].bar.value()) == ({"3x3-5cbe0d": 3}, 3)
    app.session.learner.choose("")
    assert stars(app) == {}
