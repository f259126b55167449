import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from tests.storage.games import damage, game_of, leader, result_of
from tictac_desktop.ai.ratings import ladder, rung_of
from tictac_desktop.engine import PRESETS, Ending, Game, Player, Position, Result
from tictac_desktop.engine.match import Match, Round
from tictac_desktop.engine.players import Person
from tictac_desktop.storage.history.database import Filter, Finish, History
from tictac_desktop.storage.history.filing import tables
from tictac_desktop.storage.history.ratings import NEWCOMER, Ratings
from tictac_desktop.storage.history.statistics import Streak, Tally, streaks

SMALL, LARGE, THREE = PRESETS["3x3"], PRESETS["6x6"], PRESETS["line-choice-3"]


@pytest.fixture
def history(tmp_path):
    return History(tmp_path / "history.sqlite")


@pytest.fixture
def people(history):
    return [Player(history.people.add(Person(name))) for name in ("Fox", "Hare", "Zoë")]


def who(history, name):
    return next(each for each in history.players() if each.person.name == name)


def ratings(history, name):
    found = Ratings(rung_of)
    for game in history.results(Filter(imported=False)):
        found.add(game)
    return found.of(who(history, name))


def test_each_kind_of_game_has_its_own_rating(history, people):
    fox, hare, _ = people
    larger = PRESETS["11x11"]
    history.keep(*(result_of(0, fox, hare, rules=larger) for _ in range(3)))
    history.keep(result_of(1, fox, hare, rules=LARGE))
    mine, theirs = ratings(history, "Fox"), ratings(history, "Hare")
    assert list(mine) == [larger, LARGE]
    assert mine[larger] > theirs[LARGE] > NEWCOMER > mine[LARGE] > theirs[larger]


def test_helped_and_unfinished_games_are_not_rated(history, people):
    history.keep(result_of(0, *people[:2], helped=True), game_of("a1", players=people[:2]))
    assert ratings(history, "Fox") == {}


@pytest.mark.parametrize("rung", [ladder(SMALL)[0], ladder(SMALL)[-2]])
def test_drawing_with_a_rung_brings_its_rating(history, people, rung):
    robot = Player(level=rung.level, stars=rung.stars)
    history.keep(*(result_of(None, people[0], robot) for _ in range(150)))
    assert ratings(history, "Fox")[SMALL] == pytest.approx(rung.rating, abs=10)


@pytest.mark.parametrize(
    ("result", "winners"),
    [(Result(1, Ending.RUN), {"Zoë"}), (Result.lost_by(1, Ending.TIME, 3), {"Fox", "Hare"})],
)
def test_games_of_three(history, people, result, winners):
    history.keep(game_of("a1", THREE, tuple(people), seats=(1, 2, 0), declared=result))
    after = {person.name: ratings(history, person.name)[THREE] for person in people}
    assert {name for name in after if after[name] > NEWCOMER} == winners
    assert after["Fox"] == after["Hare"]
    fox, zoe = who(history, "Fox"), who(history, "Zoë")
    won = "Fox" in winners
    assert history.statistics().versus[fox] == {zoe: Tally(won, 0, not won)}
    assert bool(history.ids(Filter(fox, result=Finish.WON))) == won
    assert bool(history.ids(Filter(fox, result=Finish.LOST))) != won


def test_streaks(history, people):
    history.keep(*(result_of(winner, *people[:2]) for winner in (0, 0, 0, None, 0, 1, 1)))
    found = {each.person.name: streak for each, streak in streaks(history.results()).items()}
    assert found == {"Fox": Streak(0, 3), "Hare": Streak(2, 2)}


def test_the_leader_is_the_saved_player_with_most_wins_here(history, people):
    fox, hare, _ = people
    history.keep(result_of(1, fox, Player(level=6)), result_of(1, fox, Player()))
    assert leader(history) is None
    history.keep(result_of(0, fox, Player()), result_of(0, hare, Player(), helped=True))
    history.keep(*(result_of(0, fox, hare, imported=True) for _ in range(3)))
    assert leader(history) == (history.people.named("Hare"), 1)


def test_the_games_of_a_match_stay_together(history, people):
    match, ids = Match(tuple(people)), []
    for _ in range(2):
        game = Game.of_match(match, Position(SMALL))
        game.declared = Result(0, Ending.TIME)
        history.keep(game, alone := game_of("a1"))
        match, ids = match.after(game.round(game.result)), [alone.id, game.id, *ids]
    assert history.matches() == [[ids[0]], [ids[1], ids[3]], [ids[2]]]
    entries = history.entries(history.ids(Filter(match=match.id)))
    assert [(entry.number, entry.reason) for entry in entries] == [(2, "time"), (1, "time")]


@pytest.mark.parametrize(
    ("search", "expected"),
    [("zoe", "1"), ("FOX", "21"), ("fork fox", "2"), ("cup", "2"), ("%", ""), ("profile", "")],
)
def test_search_finds_names_comments_and_events(history, people, search, expected):
    commented = game_of("a1", players=people[:2], id="2", event="Cup")
    commented.played.comment = "What a Fork!"
    history.keep(game_of("a1", players=people[::2], id="1"), commented)
    assert "".join(history.ids(Filter(search=search))) == expected


@pytest.mark.parametrize(
    "change",
    [
        "rules = 'x'",
        "seat0 = 'level 99'",
        "seat1 = CAST(x'ff' AS TEXT)",
        "seat1 = 'profile nobody'",
        "winners = 7",
        "winners = 'x'",
        "started = 1e17",
        "cells = x'09'",
        "number = -1",
    ],
)
def test_one_bad_row_costs_only_its_game(history, people, change):
    history.keep(*(result_of(0, *people[:2], id=name) for name in ("good", "bad")))
    damage(history, f"UPDATE games SET {change} WHERE id = 'bad'")
    assert [entry.id for entry in history.entries(history.ids())] == ["good"]
    assert ([each.person.name for each in history.players()], history.rule_sets()) == (
        ["Fox", "Hare"],
        [SMALL],
    )
    assert leader(history)[0].name == "Fox"
    curve = Ratings(rung_of, history.results()).curves[SMALL][who(history, "Fox")]
    assert curve[-1].rating > curve[0].rating
    assert "good" in history.ids(Filter(search="fox"))


def matches_won(history, among=(False, True)):
    found = tables(history.results())
    cups = sum((found[each].statistics.matches for each in among if each in found), Counter())
    return {each.player.exported_name: n for each, n in cups.items()}


def rivalries(table):
    """Wins and losses, by the initials of the player and the rival."""
    return {
        "".join((each.person.name or "robot")[0] for each in (who, rival)): (n.wins, n.losses)
        for who, rivals in table.statistics.versus.items()
        for rival, n in rivals.items()
    }


@pytest.mark.parametrize(
    ("result", "family", "robots"),
    [
        (Result(0, Ending.RUN), {"FH": (1, 0), "HF": (0, 1)}, {"Fr": (1, 0), "rF": (0, 1)}),
        (
            Result.lost_by(1, Ending.TIME, 3),
            {"FH": (1, 0), "HF": (0, 1)},
            {"Hr": (0, 1), "rH": (1, 0)},
        ),
        (Result(2, Ending.RUN), None, {"Fr": (0, 1), "Hr": (0, 1), "rF": (1, 0), "rH": (1, 0)}),
        (
            Result.lost_by(2, Ending.TIME, 3),
            None,
            {"Fr": (1, 0), "Hr": (1, 0), "rF": (0, 1), "rH": (0, 1)},
        ),
    ],
)
def test_two_people_and_a_robot_are_filed_by_who_beat_whom(history, people, result, family, robots):
    history.keep(game_of("a1", THREE, (*people[:2], Player(level=1)), declared=result))
    found = {key: rivalries(table) for key, table in tables(history.results()).items()}
    assert (found.get(False), found[True]) == (family, robots)


@pytest.mark.parametrize(
    ("games", "robots"),
    [("01 02", False), ("02 01", False), ("10 02 02", True), ("10 01 02", True), ("21 20", True)],
)
def test_wins_over_a_robot_bring_no_cup_in_the_family(history, people, games, robots):
    match = Match((*people[:2], Player(level=1)), goal=2)
    for seats in games.split():  # The winner's place, and the loser's.
        game = Game(SMALL, match, tuple(map(int, seats)), declared=Result(0, Ending.TIME))
        history.keep(game)
        match = match.after(game.round(game.result))
    champion = match.players[match.winner].exported_name
    assert matches_won(history, [robots]) == {champion: 1}
    assert matches_won(history, [not robots]) == {}


def test_a_match_counts_once_for_its_champion_even_from_the_queue(history, people):
    fox, hare, zoe = people
    match = Match((fox, hare, zoe), goal=1, rounds=(Round((0, 1), (0,)),))
    last = Game(SMALL, match, (2, 1))
    history.keep(last)
    assert matches_won(history) == {}
    last.declared = Result(None, Ending.AGREEMENT)
    history.keep(last, replace(last, id="second-ending"))
    assert matches_won(history) == {"Fox": 1}
    history.people.merge(fox.person.id, history.people.add(Person("Owl")).id)
    assert matches_won(history) == {"Owl": 1}


def test_matches_that_were_won_in_a_released_version_count(history):
    folder = Path(__file__).parents[1] / "data" / "versions" / "released-2"
    shutil.copyfile(folder / "history.sqlite", history.path)
    games = map(history.load, history.ids(Filter(result=Finish.WON)))
    ends = (game.match.after(game.round(game.result)) for game in games)
    champions = {each.id: each.players[each.at_goal] for each in ends if each.at_goal is not None}
    assert matches_won(history) == Counter(each.exported_name for each in champions.values()) != {}
