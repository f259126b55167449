"""What the review says agrees with the board, and with what is proved."""

from itertools import pairwise

import pytest

from tests.ui.test_coach import steps
from tests.ui.test_review import GAME, card, open_moment, prompts, review
from tictac_desktop.ai.coach.results import Fault, Finding, Idea, Review, Value
from tictac_desktop.ai.kinds.line_choice_reasons import LineLapse
from tictac_desktop.controller.highlights import moments_of
from tictac_desktop.engine import parse_move
from tictac_desktop.ui.play.remarks import words_for

pytestmark = pytest.mark.usefixtures("steady_thinking")


def to_the_better_move(app):
    better = str(app.activities.activity.finding.better)
    return next(each for each in prompts(app) if each.startswith(better))


def test_a_move_that_also_loses_is_not_called_a_cure(app):
    app.start("vanishing", "b1 b2 a1 c1 a3 a2 c3 c2", names=("Mia", "Tom"))
    app.play("b3")
    review(app)
    open_moment(app, "c2")
    assert card(app)[0] == "Tom forgot that a mark would vanish"
    still = "With perfect play, Mia still wins."
    assert to_the_better_move(app) == f"b3 holds out longer / Tom blocks on b3. {still}"
    start = "Mia had a sure way to win from the very start."
    assert card(app) == ("b3 instead of c2", f"{start} {still}")
    list(prompts(app))
    app.push("Try it yourself")
    app.play("b3")
    triumph = app.page.coach.triumph
    assert app.prompt.startswith("Yes, that puts up a better fight!")
    assert (triumph.title.text(), triumph.text.text()) == ("Well fought!", still)


@pytest.mark.long
def test_the_move_that_lost_the_game_is_named_and_is_a_moment(app):
    app.start("3x3", "b2 a2 a1 b1", names=("Mia", "Tom"))
    app.play("c3")
    review(app)
    open_moment(app, "b1")
    to_the_better_move(app)
    assert card(app)[1].startswith("Mia already had a sure way to win after move 2.")
    assert open_moment(app, "a2").decisive


def test_the_decisive_moment_is_not_crowded_out_by_later_ones(app):
    app.start("6x6", "a1 f6 a2 f4 c5 d6 a3 f2")
    app.play("a4")
    moves = app.model.position.moves
    slips = [
        Finding(n, Fault.DOUBTFUL, 1, moves[n], moves[8], decisive=n == 1) for n in (1, 3, 5, 7)
    ]
    found = Review((), (slips[3],), moments=tuple(slips[:3]), chances=((0.5, 0.5),) * 10)
    assert [each.index for each in moments_of(found, app.game, app.model.result)] == [7, 5, 1]


def test_a_game_is_lost_only_since_the_last_chance():
    standing = tuple(Value(abs(score) == 1, score) for score in (1, 0.5, 1, 1))
    move, found = parse_move("a1"), Review(standing, ())
    since = [found.lost_since(Finding(n, Fault.DOUBTFUL, 1, move, move)) for n in range(4)]
    assert since == [0, None, 2, 2]
    assert found.lost_since(Finding(3, Fault.DOUBTFUL, 0, move, move)) is None


def test_the_card_follows_the_replay_and_a_wrong_try_is_refuted(app):
    app.seat("Fox", "Hare")
    app.play(GAME)
    activity = review(app)
    moment = open_moment(app, "a2")
    cards = [card(app)[0] for _ in prompts(app)]
    assert (cards[0][:2], cards[-1]) == ("a2", f"{moment.better} instead of a2")
    assert sum(a != b for a, b in pairwise(cards)) == 1
    app.start("3x3", "a1 b1", names=("Fox", "Hare"))
    activity = review(app)
    open_moment(app, "b1")
    list(prompts(app))
    app.push("Try it yourself")
    app.play("c1")
    app.wait_until(lambda: not activity.retry.checking)
    assert app.prompt[-18:-3] == "It starts with "
    assert app.prompt[-3:-1] in ("a2", "a3", "c3")


def test_more_than_three_lines_are_counted(app):
    app.start("line-choice", names=("Fox", "Hare"))
    key, square, *lines = map(parse_move, ["c4", "e2", "a", "b", "d", "2"])

    def text(count):
        idea = Idea(LineLapse.GAVE_THREAT, 1, (square,), lines=tuple(lines[:count]), key=key)
        finding = Finding(0, Fault.SQUEEZED, 0, *lines[:2], overlooked=idea)
        return words_for(finding, app.game).text

    assert text(3).endswith("Then Fox must not give column A, column B and column D.")
    assert text(4) == "A mark on C4 threatens E2. That bars 4 lines for Fox."


def test_a_hint_draws_no_more_than_three_ghosts(app):
    app.start("3x3", "b2 a2 a1")
    adviser = app.activities.adviser
    app.command("hint")
    app.wait_until(lambda: adviser.hint)
    app.command("hint")
    app.command("hint")
    assert (len(adviser.hint.line) > 3, len(steps(app))) == (True, 3)
