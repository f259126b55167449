"""Today's puzzle: its date, whom it suits, and the streak."""

from datetime import date, timedelta

import pytest

from tests.driver import settle
from tests.storage.games import result_of
from tictac_desktop.controller.courses import courses
from tictac_desktop.controller.daily import id_of_the_day, puzzle_on, streak
from tictac_desktop.engine import PRESETS, Player, Position, Rules, parse_move
from tictac_desktop.engine.players import Person
from tictac_desktop.storage.courses import entries
from tictac_desktop.storage.history import merging, schema, training
from tictac_desktop.storage.history.database import History
from tictac_desktop.storage.training import Mistake, Training
from tictac_desktop.storage.user import progress
from tictac_desktop.ui.learn.picture import around_marks

DAY = date(2027, 3, 1)
PLAIN = [each for each in courses() if each.boards[0].kind == "classic"]  # They need no lesson.


def days(*offsets):
    return tuple(DAY + timedelta(each) for each in offsets)


def card_on(app, day):
    app.session.learner.calendar = lambda: day
    app.command("learn")
    return app.window.pages.room("learn").today


@pytest.fixture
def fox(app):
    person = app.session.roster.add(Person("Fox"))
    app.session.learner.choose(person.id)
    return person


@pytest.mark.parametrize(
    ("solved", "expected"),
    [((), 0), ((0,), 1), ((-2, -1), 2), ((-3, -2), 0), ((-3, -1, 0), 2), ((-1, 0, 1, 400), 2)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(solved, expected):
    assert streak(days(*solved), DAY) == expected


@pytest.mark.parametrize(("rating", "lengths"), [(500, {1, 2}), (1000, {2, 3}), (1500, {3, 4})])
def test_each_day_has_its_own_puzzle_of_a_fitting_length(rating, lengths):
    chosen = {id_of_the_day(day, rating, PLAIN) for day in days(*range(80))}
    assert (len(chosen), {entries()[each]["win_in"] for each in chosen}) == (80, lengths)


def test_it_suits_the_rating_but_stays_the_same_all_day(app, fox, launch):
    (first,) = card_on(app, DAY).chosen.puzzles
    wins = (result_of(0, Player(fox), Player(level=6), rules=PRESETS["11x11"]) for _ in range(9))
    app.session.archive.history.keep(*wins)
    app.close()
    card = card_on(app := launch(), DAY)
    assert card.chosen.puzzles == (first,)
    assert first.id == id_of_the_day(DAY, 1000, PLAIN) != id_of_the_day(DAY, 1500, PLAIN)
    app.session.learner.calendar = lambda: DAY + timedelta(1)
    card.glance.timeout.emit()
    assert card.task.text().startswith("2 March · ")
    assert card.chosen.puzzles[0].id == id_of_the_day(DAY + timedelta(1), 1500, PLAIN)


def test_a_game_with_rules_of_its_own_waits_until_it_is_known_and_then_until_tomorrow(app):
    def kinds(offsets):
        chosen = (entries()[puzzle_on(app.session.learner, day)] for day in days(*offsets))
        return {Rules(**entry["rules"]).kind for entry in chosen}

    assert kinds(range(20)) == {"classic"}
    app.session.learner.finish("line-choice/1")
    assert (kinds(range(20)), kinds(range(20, 40))) == ({"classic"}, {"classic", "line-choice"})


def test_a_puzzle_solved_after_midnight_counts_for_its_own_day(app, fox):
    losses = (result_of(1, Player(fox), Player(level=1)) for _ in range(9))
    app.session.archive.history.keep(*losses)
    quick = (entries()[id_of_the_day(day, 0, PLAIN)] for day in days(*range(100)))
    day = DAY + timedelta(next(n for n, each in enumerate(quick) if each["win_in"] == 1))
    app.session.learner.keep_day(day - timedelta(1))
    card = card_on(app, day)
    assert card.flame.days == 1
    app.push("Solve it")
    assert app.model.position.cells == card.picture.position.cells
    panel, named = app.page.coach, f"{day.day} {day:%B}"
    assert panel.speech.caption.text() == named
    assert panel.learner.line.text().replace("(s)", "") == "1 day in a row"
    app.session.learner.calendar = lambda: day + timedelta(1)
    app.play(str(app.activities.activity.puzzle.answer))
    app.wait_until(lambda: app.activities.activity.won)
    assert panel.learner.line.text().replace("(s)", "s") == f"{named} · 2 days in a row"
    app.command("leave")
    assert (card.button.text(), card.flame.days) == ("Solve it", 2)
    assert card.glance.isActive()
    app.command("continue")
    assert not card.glance.isActive()


def test_solved_days_are_kept_through_every_kind_of_merging(tmp_path):
    history = History(tmp_path / "history.sqlite")
    one, other = (history.people.add(Person(name)).id for name in ("Fox", "Hare"))
    history.training.set_puzzle(one, DAY, "unsolved")
    history.training.add({one: Training(days=days(-1)), other: Training(days=days(-2, -1))})
    history.people.merge(other, one)
    restored = schema.blank()
    with history.file.transaction() as database:
        merging.merge(database, restored, later=False)
    kept = training.read(restored, one)
    restored.close()
    assert kept.days == days(-2, -1)
    assert progress.read(progress.dumps({one: kept}).encode()).players == {one: kept}


def test_its_picture_is_large_on_a_laptop_and_only_the_course_scrolls(app, fox):
    mistake = Mistake("kept", PRESETS["3x3"], None, (), (parse_move("a1"),))
    app.session.archive.earn(fox.id, Training(mistakes=(mistake,)))
    app.window.resize(1280, 732)
    card, page = card_on(app, DAY), app.window.pages.room("learn")
    settle()
    assert card.picture.height() >= 200
    assert page.mistakes.visibleRegion().boundingRect() == page.mistakes.rect()


@pytest.mark.parametrize(("moves", "side"), [("a1 b2", 7), ("o15 h9 j10", 10), ("a1 o15", None)])
def test_its_picture_of_a_large_board_keeps_every_mark(moves, side):
    part = around_marks(Position.after(PRESETS["15x15"], moves.split()))
    found = part and (part[0].columns, sum(map(bool, part[1])), part[0].five_in_a_row)
    assert found == (side and (side, len(moves.split()), True))
