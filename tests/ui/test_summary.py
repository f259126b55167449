"""The card at the end of a game and of a match."""

from dataclasses import replace
from itertools import product

import pytest
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.driver import settle
from tests.ui.test_ladder import climb
from tictac_desktop.ai.coach.results import Fault, Finding, Review, Value
from tictac_desktop.controller.highlights import best_turns, moments_of
from tictac_desktop.engine import PRESETS, Game, Position, Rules, parse_move
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import Match, Round
from tictac_desktop.engine.players import Person
from tictac_desktop.ui.kit.faces import Mood
from tictac_desktop.ui.kit.fonts import Type, font_of
from tictac_desktop.ui.kit.podium import on_blocks
from tictac_desktop.ui.play.panel.result.part import Need, Size, share
from tictac_desktop.ui.tables import current_table

pytestmark = pytest.mark.usefixtures("steady_thinking")

FORK = "a1 a2 b2 c3 b1 c1 b3"


@pytest.fixture
def app(launch):
    return launch("3x3", size=(1280, 800))


def finish(app, moves):
    app.activities.computer.pace_ms = 60_000
    for move in moves.split():
        app.activities.match_activity.take(parse_move(move))
    settle()
    return app.page.side.result


def await_review(app):
    app.look_back()
    app.wait_until(lambda: not app.activities.recap.reviewer.thinker.busy)


def told(tile):
    return f"{tile.figure.text()} {tile.caption.text()}"


def places(card):
    buttons = (each for each in card.findChildren(QAbstractButton) if each.isVisible())
    return [(each.mapTo(card.window(), each.rect().topLeft()), each.size()) for each in buttons]


def test_the_summary_fills_in_where_it_stands_and_the_review_is_not_made_twice(app):
    app.seat("Fox", "Hare")
    card, reviewer = finish(app, FORK), app.activities.recap.reviewer
    before, figures, moment = places(card), card.figures, card.moment
    assert (figures.isVisible(), moment.isVisible(), reviewer.thinker.busy) == (True, True, False)
    assert (told(figures.turns), moment.title.text()) == ("7 moves in all", "Looking back…")

    await_review(app)
    rating = app.activities.recap.rating
    assert (
        told(figures.rating)
        == f"{rating.after} (+{rating.after - rating.before}) provisional rating"
    )
    assert told(figures.turns) == "4 of 4 turns were best"
    assert moment.title.text() == "A fine move"
    assert len(moment.picture.shown[1].moves) == 5
    assert places(card) == before
    assert reviewer.thinker._process is None

    review = reviewer.review_of(app.game)
    app.push("See the review")
    assert (app.activities.activity.review is review, reviewer.thinker.busy) == (True, False)
    assert (app.page.coach.heading.text(), app.moves[-2:]) == ("Well found, Fox!", "b1")


@pytest.mark.long
def test_after_a_loss_the_moment_is_the_persons_own_slip(app):
    app.seat("Fox", 3)
    card = finish(app, "a1 a2 b1 b2 c3 c2")
    await_review(app)
    assert card.moment.title.text() == "Key moment"
    assert card.moment.text.text() == "Fox missed a win."
    assert told(card.figures.turns) == "2 of 3 turns were best"
    app.push("See the review")
    assert (app.page.coach.heading.text(), app.moves[-2:]) == ("Fox missed a win", "c3")


@pytest.mark.long
def test_on_a_large_board_the_picture_is_a_close_up_with_the_last_mark_in_gold(app):
    app.start("15x15")
    picture = finish(app, "a1 o15 b1 o14 c1 o13 d1 o12 e1").moment.picture
    image, gold = picture.grab().toImage(), current_table(app.window.styling, app.game.rules).gold
    points = product(range(image.width()), range(image.height()))
    golden = [(x, y) for x, y in points if image.pixelColor(x, y) == QColor(gold)]
    assert golden
    assert all(0.42 < x / image.width() < 0.58 and y / image.height() > 0.78 for x, y in golden)


def test_going_on_drops_the_review_and_opening_it_carries_it_on(app):
    thinker = app.activities.recap.reviewer.thinker
    finish(app, FORK)
    app.look_back()
    job = thinker._number
    app.command("review")
    app.wait_until(lambda: app.activities.activity.review)
    assert thinker._number == job
    app.command("leave")
    app.command("rematch")
    finish(app, FORK)
    app.activities.recap.wait.timeout.emit()
    assert thinker.busy
    app.window.commands["rematch"].trigger()
    assert (app.moves, thinker.busy, app.activities.recap.wait.isActive()) == ("", False, False)


@pytest.mark.parametrize(
    ("moves", "levels"), [("b2 a1 a2 c2 b1 b3 c1 a3 c3", ()), ("", ()), (FORK, (1, 1))]
)
def test_a_draw_an_empty_board_and_robots_alone_have_no_moment(app, moves, levels):
    app.start("3x3", levels=levels or (None, None))
    finish(app, moves)
    app.activities.match_activity.resign(0)  # If it is not over.
    settle()
    app.look_back()
    card = app.page.side.result
    assert (card.isVisible(), card.moment.isVisible()) == (True, False)
    assert not app.activities.recap.reviewer.thinker.busy


def test_the_card_is_built_before_the_end_and_faces_wait_for_the_run(app, motions):
    finish(app, "a1 a2 b1 b2")
    app.let_pass(app.page.side.idle)
    assert app.page.side.result.isHidden()
    portrait = finish(app, "c1").faces.portraits[0]
    portrait.reaction.setCurrentTime(100)
    assert portrait.waiting
    portrait.reaction.setCurrentTime(700)
    assert not portrait.waiting


def test_a_match_ends_on_a_podium_with_every_face_and_its_awards(app):
    app.seat("Fox", "Hare", "Bear", "Owl", goal=2)
    rounds = (Round((2, 0), (2,), 4), Round((0, 3), (0,), 5))
    app.game.match = replace(app.game.match, rounds=rounds)
    card = finish(app, "a1 a2 b1 b2 c1")
    podium = card.ceremony.podium
    assert [(each.name, each.wins, each.crowned) for each in podium.places] == [
        *(("Fox", 2, True), ("Bear", 1, False), ("Hare", 0, False), ("Owl", 0, False))
    ]
    assert [each.name for each in on_blocks(podium.places)] == ["Fox", "Bear"]
    assert podium.visibleRegion().boundingRect() == podium.rect()
    assert app.page.side.geometry().left() > app.page.board.geometry().right()
    shown = [each.title.text() for each in card.honours.rosettes if each.isVisible()]
    assert shown == ["Giant-killer: Bear", "Comeback: Fox", "Quickest win: Fox"]


@pytest.fixture
def laptop(launch):
    """The default window on a screen of 1366×768."""
    return launch("3x3", size=(1280, 732))


def cut_off(app, *more):
    """Those of the summary's main parts, and of `more`, that are not wholly on show."""
    side = app.page.side
    card, tools = side.result, side.tools
    parts = (card.title, card.figures.rating, card.moment, card.button, tools.undo, tools.more)
    return [each for each in (*parts, *more) if each.visibleRegion().boundingRect() != each.rect()]


def test_on_a_laptop_a_ladder_win_has_its_star_its_rating_and_the_robots_word(laptop):
    laptop.session.learner.choose(laptop.session.roster.add(Person("Fox")).id)
    climb(laptop, FORK)
    card = laptop.page.side.result
    assert cut_off(laptop, card.reward.stars, card.speech, card.faces, card.other) == []
    said = card.speech.face.face, card.speech.line.text()
    assert said == ("pip", "“You won! Will you show me how?”")


@pytest.mark.parametrize(
    "table", [("Fox", "Hare", "Bear"), pytest.param(("Fox", 1, "Bear"), marks=pytest.mark.long)]
)
def test_on_a_laptop_the_summary_is_whole_above_a_queue(laptop, table):
    laptop.seat(*table, goal=2)
    card = finish(laptop, FORK)
    assert cut_off(laptop, card.score, card.faces, laptop.page.side.league.top) == []
    assert card.speech.isVisible() == (1 in table)


@pytest.mark.parametrize("others", [("Bear",), pytest.param((2, "Owl"), marks=pytest.mark.long)])
def test_a_short_dealt_game_for_three_has_its_moment_and_counts_no_dealt_mark(laptop, others):
    laptop.seat("Fox", "Hare", *others, rules="line-choice-3")
    finish(laptop, "a1 6 a6 f f4 b b1 6 c6 f f2 c")
    laptop.game.dealt = 12
    card = finish(laptop, "c1")
    assert cut_off(laptop, card.score) == []
    assert card.speech.isVisible() == (2 in others)
    assert told(card.figures.turns) == "1 move in all"
    pill = card.score.board.cards[0]
    inside = pill.rect().adjusted(2, 2, -2, -2)
    assert (pill.slab().lip, inside.contains(pill.portrait.geometry())) == ("", True)


@pytest.mark.long
def test_at_large_text_the_moment_and_those_who_wait_keep_their_room(laptop, launch):
    laptop.session.stored_settings.change(text_size=125)
    laptop.close()
    app = launch(size=(1280, 732))
    app.seat("Fox", "Hare", "Bear", "Owl", "Pig")
    assert [row.name.text() for row in app.page.side.league.rows[:2]] == ["Bear", "Owl"]
    card = finish(app, FORK)
    assert cut_off(app, card.score, app.page.side.league.top) == []
    assert card.title.font().pixelSize() >= font_of(Type.TITLE).pixelSize()


def test_the_summary_says_who_must_play_before_there_is_a_champion(laptop):
    laptop.seat("Fox", "Hare", "Bear", "Owl", goal=1)
    card = finish(laptop, FORK)
    assert card.suspense.label.text() == "No champion yet! Still to play: Bear and Owl"
    assert cut_off(laptop, card.suspense, card.score) == []


def test_a_rating_under_custom_rules_says_what_it_is_borrowed_from(laptop):
    laptop.seat("Fox", "Hare")
    assert not finish(laptop, FORK).borrowed.isVisible()
    laptop.activities.play(Game(Rules(4, 3, 3), laptop.game.match))
    card = finish(laptop, FORK)
    assert card.borrowed.label.text() == "The robots’ ratings are borrowed from 3×3."
    assert cut_off(laptop, card.borrowed) == []


def test_a_players_card_on_the_summary_opens_their_menu(app):
    finish(app, FORK)
    app.open_card("Hare")
    assert QApplication.activePopupWidget().isVisible()


def test_a_robot_that_wins_on_time_claims_no_trick(laptop):
    laptop.seat("Fox", 4, clock=TimeControl(20, 0))
    finish(laptop, "b2 b1")
    laptop.wait(30)
    speech = laptop.page.side.result.speech
    assert speech.isVisible()
    assert speech.line.text() == "“The clock was on my side. Shall we play again?”"


def won(moves=None, within=None):
    return Value(True, 1.0, moves, within)


@pytest.mark.parametrize(
    ("standing", "x", "o"),
    [
        ((won(3), won(2), won(2)), (1, 1, True), None),  # O had nothing to keep.
        ((won(3), won(3), won(1)), (0, 1, True), None),
        ((won(3), won(within=2), won(2)), (1, 1, True), None),
        ((won(within=3), won(2), won(within=2)), (0, 1, False), None),
        ((Value(True, 0.0), Value(True, 0.0), won(2)), (1, 1, True), (0, 1, True)),
        ((won(3), Value(True, 0.0), Value(True, 0.0)), (0, 1, True), (1, 1, True)),
        ((Value(False, 0.2), won(2), won(2)), None, None),
    ],
)
def test_a_turn_is_best_only_where_that_is_proved(standing, x, o):
    game = Game.reaching(Position.after(PRESETS["6x6"], ["a1", "b2"]), Match.of_guests(2))
    assert [best_turns(Review(standing, ()), game, mark) for mark in (0, 1)] == [x, o]


def test_a_turn_in_a_lost_position_is_not_counted(app):
    app.start("3x3", names=("", "Mia"), levels=(1, None))
    card = finish(app, "a2 a1 c3 b3 c2 b2 a3 b1")  # Mia's second turn loses, and Pip lets her off.
    await_review(app)
    assert told(card.figures.turns) == "2 of 3 key turns were best"


def test_the_first_moment_is_the_one_that_cost_the_chances():
    moves = "d2 d d1 a a3 e e4 2 c2 d d3 a a2 a a5 5 d5 d d4 5 c5 2 e2 3 b3 2 b2 a a4"
    game = Game.reaching(Position.after(PRESETS["line-choice"], moves.split()), Match.of_guests(2))
    played = game.position.moves
    shares = [42, 54, 58, 42, 43, 55, 55, 42, 38, 26, 26, 18, 16, 6, 8, *[4] * 14, 0]
    early, tipping, late = (
        Finding(index, Fault.LOSING_MOVE, 1, played[index], parse_move(better), decisive=index == 2)
        for index, better in ((2, "d3"), (7, "d"), (23, "a"))
    )
    chances = tuple((1 - each / 100, each / 100) for each in shares)
    review = Review((), (early,), moments=(early, tipping, late), chances=chances)
    assert moments_of(review, game, game.result) == [tipping, late, early]


@pytest.mark.parametrize(
    ("room", "heights"),
    [(0, [0, 30, 0]), (55, [0, 30, 20]), (75, [15, 30, 20]), (99, [35, 30, 20])],
)
def test_room_goes_to_what_is_most_needed(room, heights):
    first = [Size(Need.USEFUL, 15), Size(Need.SPARE, 35)]
    assert share([first, [Size(Need.ALWAYS, 30)], [Size(Need.FIRST, 20)]], room, 5) == heights


@pytest.mark.long
def test_no_rating_is_promised_for_a_game_that_moves_none(app):
    app.seat("Fox", 6)
    figures = finish(app, "a1 a2 b1 b2 c3 c2").figures
    await_review(app)
    assert (figures.turns.isVisible(), figures.rating.isVisible()) == (True, False)


@pytest.mark.long
def test_a_loss_to_a_robot_is_gentle(app):
    app.seat("Fox", 3)
    card = finish(app, "a1 a2 b1 b2 c3 c2")
    await_review(app)
    before, after, _ = app.activities.recap.rating
    assert after < before
    assert (
        told(card.figures.rating) == f"{after} (\N{MINUS SIGN}{before - after}) provisional rating"
    )
    assert card.faces.portraits[0].mood is Mood.CALM
