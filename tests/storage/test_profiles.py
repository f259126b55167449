import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tests.storage.games import DATA, damage, game_of, main_line, result_of
from tictac_desktop.engine import PRESETS, Game, Player, Position
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.players import Helps
from tictac_desktop.storage import load_game
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.history import copies, schema
from tictac_desktop.storage.history.database import Filter, History, HistoryError
from tictac_desktop.storage.history.profiles import CannotMerge, NameTaken

RELEASED = DATA / "versions" / "released-1"


@pytest.fixture
def history(tmp_path):
    return History(tmp_path / "history.sqlite")


@pytest.fixture
def released(history):
    shutil.copyfile(RELEASED / "history.sqlite", history.path)
    return history


def names(players):
    return [player.name for player in players]


def wins(history):
    return {who.name: tally.wins for who, tally in history.statistics().totals.items()}


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump()), database.execute("PRAGMA user_version").fetchone()


def test_a_player_is_saved_with_the_least_used_colour(history):
    fox = history.profiles.add(" Fox ", 0, Helps(hints=True))
    others = [history.profiles.add(name) for name in ("Hare", "Bear")]
    assert History(history.path).profiles.all() == [fox, *others]
    assert [each.colour for each in others] == [1, 2]
    assert fox.player() == Player("Fox", profile=fox.id, colour=0, helps=Helps(hints=True))
    assert (history.profiles.named("fOX  "), history.profiles.named("Owl")) == (fox, None)


def test_two_players_never_share_a_name(history):
    zoe, hare = history.profiles.add("Zoë"), history.profiles.add("Hare")
    with pytest.raises(NameTaken, match="already a player called Zoë"):
        history.profiles.add(" ZOE\N{COMBINING DIAERESIS}")
    with pytest.raises(NameTaken):
        history.profiles.update(replace(hare, name="zoë"))
    with pytest.raises(ValueError, match="needs a name"):
        history.profiles.add(" ")
    history.profiles.update(replace(zoe, name="ZOË"))
    assert names(history.profiles.all()) == ["ZOË", "Hare"]


def test_the_most_recently_played_come_first(history):
    _, hare, bear = map(history.profiles.add, ("Fox", "Hare", "Bear"))
    for who, year in ((hare, 2021), (bear, 2022), (bear, 2020)):
        history.keep(result_of(0, who.player(), Player(), started=datetime(year, 1, 1, tzinfo=UTC)))
    assert names(history.profiles.all()) == ["Bear", "Hare", "Fox"]


def test_a_loaded_game_has_todays_names_and_never_one_colour_twice(history):
    fox, hare, bear = map(history.profiles.add, ("Fox", "Hare", "Bear"))
    match = Match((fox.player(), hare.player(), bear.player()))
    history.keep(game := Game.of_match(match, Position(PRESETS["3x3"]), by_mark=(2, 0)))
    history.profiles.update(replace(fox, name="Vixen", colour=bear.colour))
    loaded = history.load(game.id)
    assert (loaded.player(1).name, names(loaded.match.people)) == (
        "Vixen",
        ["Vixen", "Hare", "Bear"],
    )
    assert loaded.player(1).colour == bear.colour != loaded.player(0).colour
    assert names(history.entries([game.id])[0].players) == ["Vixen", "Bear"]


def test_a_merge_moves_every_game_also_one_that_is_kept_later(history):
    first, second, third = map(history.profiles.add, ("Fx", "Foxx", "Fox"))
    history.keep(game := result_of(0, first.player(), Player()))
    history.profiles.merge(first.id, second.id)
    history.profiles.merge(second.id, third.id)
    history.keep(result_of(1, Player(), first.player()))
    assert (history.profiles.all(), history.profiles.get(first.id)) == ([third], third)
    assert history.load(game.id).players[0] == third.player()
    assert history.leader() == (third, 2)


def test_two_who_have_played_each_other_are_not_merged(history):
    fox, hare = map(history.profiles.add, ("Fox", "Hare"))
    history.keep(result_of(0, fox.player(), hare.player()))
    with pytest.raises(CannotMerge, match="Fox and Hare have played each other"):
        history.profiles.merge(fox.id, hare.id)
    assert wins(history) == {"Fox": 1, "Hare": 0}


def test_a_merge_during_their_first_game_leaves_two_players_in_it(history):
    fox, hare = map(history.profiles.add, ("Fox", "Hare"))
    history.profiles.merge(hare.id, fox.id)
    history.keep(game := result_of(1, fox.player(), hare.player()))
    assert names(history.load(game.id).players) == ["Fox", "Hare"]
    assert wins(history) == {"Fox": 0, "Hare": 1}


def test_a_removed_player_keeps_their_games_and_frees_their_name(history):
    fox, hare = map(history.profiles.add, ("Fox", "Hare"))
    history.keep(game := result_of(0, fox.player(), hare.player()))
    history.profiles.remove(fox.id)
    assert (history.profiles.all(), history.profiles.get(fox.id)) == ([hare], None)
    history.profiles.add("fox")
    assert (names(history.load(game.id).players), history.leader()) == (["Fox", "Hare"], None)


def test_a_stand_in_plays_for_the_person_and_the_game_is_not_rated(history):
    fox = history.profiles.add("Fox")
    history.keep(game := result_of(0, replace(fox.player(), level=6), Player()))
    (entry,) = history.entries([game.id])
    assert (entry.rated, entry.players[0].profile, entry.players[0].level) == (False, fox.id, 0)


def test_people_who_played_elsewhere_are_not_found_by_name(history):
    history.profiles.add("Fox")
    history.profiles.link(game := game_of("", players=(Player("Fox"), Player()), imported=True))
    assert game.players[0].profile == ""


def test_the_released_history_opens_whole_and_its_copy_is_kept(released):
    before = dump(released.path)
    assert names(released.profiles.all()) == ["Fox", "fox 2", "Hare"]
    assert wins(released) == {"Fox": 2, "fox 2": 0, "Hare": 0}
    entries = released.entries(released.ids())
    assert [(entry.finished, entry.winner) for entry in entries] == [
        (True, 0),
        (True, None),
        (True, 0),
    ]
    for entry in entries:
        game = released.load(entry.id)
        assert (game.rules, game.position.cells) == (entry.rules, entry.cells)
        assert [each.profile for each in game.players] == [each.profile for each in entry.players]
    assert len(released.ids(Filter(rules=PRESETS["3x3"]))) == 2
    assert dump(released.path.with_name("history.version-1.sqlite")) == before


def test_the_released_autosaves_find_their_players(released):
    game = load_game(RELEASED / "autosave.tictac")
    released.profiles.link(game)
    assert [replace(player, wins=0) for player in game.players] == [
        profile.player() for profile in released.profiles.all()
    ]
    assert (game.players[0].wins, main_line(game)) == (1, "c3 e e5")
    copies.keep_once(released, other := load_game(RELEASED / "autosave-2.tictac"))
    assert names(released.load(other.id).players) == ["Fox", "fox 2"]


def rename_seats(history, *pairs):
    for rowid, pair in enumerate(pairs, 1):
        keys = (f"name {name}" for name in pair)
        damage(history, "UPDATE games SET seat0 = ?, seat1 = ? WHERE rowid = ?", *keys, rowid)


@pytest.mark.parametrize(
    ("seats", "expected"),
    [
        ([("Fox", "Owl"), (" FOX", "owl"), ("fox", "Owl")], {"Fox": 2, "Owl": 0}),
        ([("Fox", "fox"), ("fox 2", "Fox"), ("fox", "Fox")], {"Fox": 1, "fox 3": 1, "fox 2": 0}),
    ],
)
def test_spellings_become_one_player_unless_they_met(released, seats, expected):
    rename_seats(released, *seats)
    assert wins(released) == expected | {"Hare": 0}
    assert sorted(names(released.profiles.all())) == sorted([*expected, "Hare"])


def test_the_same_name_in_two_seats_is_still_two_players(released):
    rename_seats(released, ("Owl", "Owl"))
    first, second = released.entries(released.ids())[-1].players
    assert (first.profile, second.profile) == (released.profiles.named("Owl").id, "")


def test_the_names_of_opened_games_do_not_become_players(released):
    damage(released, "UPDATE games SET id = 'opened-1' WHERE rowid = 3")
    assert names(released.profiles.all()) == ["Fox", "fox 2"]
    assert released.ids(Filter(imported=True)) == ["opened-1"]


def test_json_that_is_nested_too_deeply_costs_only_its_own_value(released):
    deep = "[" * 100_000
    damage(released, "UPDATE records SET tictac = ? WHERE rowid = 1", '{"comments": ' + deep)
    players = names(released.profiles.all())
    damage(released, "UPDATE profiles SET helps = ?", deep)
    damage(released, "UPDATE games SET rules = ? WHERE rowid = 1", deep)
    assert names(released.profiles.all()) == players != []
    assert len(released.entries(released.ids())) == 2


def test_old_comments_can_be_searched_and_bad_rows_do_not_stop_a_migration(released):
    statement = "UPDATE records SET tictac = ? WHERE id = (SELECT id FROM games WHERE rowid = ?)"
    game = game_of("a1")
    game.root.add(game.rules.squares()[-1]).comment = "Très bien"
    damage(released, statement, native.dumps(game), 1)
    damage(released, statement, '{"comments": 5}', 2)
    damage(released, "UPDATE games SET rules = 'x', started = 'y', seat0 = x'ff' WHERE rowid = 3")
    (found,) = released.ids(Filter(search="TRES"))
    assert released.load(found).root.children[1].comment == "Très bien"
    assert len(released.entries(released.ids())) == 2


def test_a_migration_that_fails_changes_nothing(released, monkeypatch):
    def fill_the_disk(database):
        raise OSError

    before = released.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (schema.MIGRATIONS[0], fill_the_disk))
        with pytest.raises(HistoryError):
            released.ids()
    assert released.path.read_bytes() == before
    assert len(released.ids()) == 3
    assert len(list(released.path.parent.glob("*version*"))) == 1


def test_a_removed_player_comes_back_whole_with_a_number_if_the_name_was_taken(history):
    fox, hare = map(history.profiles.add, ("Fox", "Hare"))
    history.keep(result_of(0, fox.player(), hare.player()))
    for taken, name in ((False, "Fox"), (True, "Fox 2")):
        history.profiles.remove(fox.id)
        if taken:
            history.profiles.add("fox")
        assert history.profiles.removed() == [fox]
        back = history.profiles.bring_back(fox)
        assert (back, history.leader()) == (replace(fox, name=name), (back, 1))


def test_results_that_version_2_rated_wrongly_are_put_right(history):
    shutil.copyfile(DATA / "versions" / "released-2" / "history.sqlite", history.path)
    for table in ("games", "records"):
        for new, old in (
            ("opened-stranger", 2),
            ("opened-again", 1),
            ("empty", 2),
            ("opened-own", 2),
        ):
            damage(history, f"CREATE TABLE one AS SELECT * FROM {table} WHERE rowid = {old}")
            damage(history, "UPDATE one SET id = ?", new)
            damage(history, f"INSERT INTO {table} SELECT * FROM one")
            damage(history, "DROP TABLE one")
    damage(history, "UPDATE games SET seat1 = 'name Stranger' WHERE id = 'opened-stranger'")
    damage(history, "UPDATE games SET cells = zeroblob(36) WHERE id = 'empty'")
    damage(history, "UPDATE games SET started = started + 99 WHERE id = 'opened-own'")
    entries = {entry.id[:15]: entry for entry in history.entries(history.ids())}
    assert {key for key, entry in entries.items() if entry.rated} == {
        *("7c1145d8c28cba4", "1e5ab1a5b90e3a0"),  # The other two are Hare's, who has helps.
        "opened-own",
    }
    for key in ("opened-stranger", "opened-again"):
        assert (entries[key].imported, history.load(key).imported) == (True, True)
    assert not history.load(entries["421c8a740409fc0"].id).rated
