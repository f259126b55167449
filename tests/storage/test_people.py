import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from tests.storage.games import DATA, damage, game_of, leader, main_line, result_of
from tictac_desktop.engine import PRESETS, Game, Player, Position
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.players import FACES, Helps, Person
from tictac_desktop.storage import backup, load_game
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.history import copies, schema
from tictac_desktop.storage.history.database import Filter, History, HistoryError
from tictac_desktop.storage.history.people import CannotMerge, NameTaken
from tictac_desktop.storage.user.settings import Settings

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
    return {who.player.name: tally.wins for who, tally in history.statistics().totals.items()}


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return list(database.iterdump()), database.execute("PRAGMA user_version").fetchone()


def test_a_player_is_saved_with_the_least_used_colour(history):
    fox = history.people.add(Person(" Fox ", colour=0, helps=Helps(hints=True)))
    others = [history.people.add(Person(name)) for name in ("Hare", "Bear")]
    assert History(history.path).people.all() == [fox, *others]
    assert [each.colour for each in others] == [1, 2]
    assert fox == Person("Fox", fox.id, 0, Helps(hints=True), "fox")
    assert (history.people.named("fOX  "), history.people.named("Owl")) == (fox, None)


def test_two_players_never_share_a_name(history):
    zoe, hare = history.people.add(Person("Zoë")), history.people.add(Person("Hare"))
    with pytest.raises(NameTaken, match="already a player called Zoë"):
        history.people.add(Person(" ZOE\N{COMBINING DIAERESIS}"))
    with pytest.raises(NameTaken):
        history.people.update(replace(hare, name="zoë"))
    with pytest.raises(ValueError, match="needs a name"):
        history.people.add(Person(" "))
    history.people.update(replace(zoe, name="ZOË"))
    assert names(history.people.all()) == ["ZOË", "Hare"]


def test_the_most_recently_played_come_first(history):
    _, hare, bear = map(history.people.adopt, ("Fox", "Hare", "Bear"))
    for who, year in ((hare, 2021), (bear, 2022), (bear, 2020)):
        history.keep(result_of(0, Player(who), Player(), started=datetime(year, 1, 1, tzinfo=UTC)))
    assert names(history.people.all()) == ["Bear", "Hare", "Fox"]


def test_a_loaded_game_has_todays_names_and_never_one_colour_twice(history):
    fox, hare, bear = map(history.people.adopt, ("Fox", "Hare", "Bear"))
    match = Match((Player(fox), Player(hare), Player(bear)))
    history.keep(game := Game.of_match(match, Position(PRESETS["3x3"]), seats=(2, 0)))
    history.people.update(replace(fox, name="Vixen", colour=bear.colour))
    loaded = history.load(game.id)
    assert (loaded.player(1).name, names(loaded.match.players)) == (
        "Vixen",
        ["Vixen", "Hare", "Bear"],
    )
    assert loaded.player(1).person.colour == bear.colour != loaded.player(0).person.colour
    assert [who.person.name for who in history.entries([game.id])[0].players] == ["Bear", "Vixen"]


def test_a_merge_moves_every_game_also_one_that_is_kept_later(history):
    first, second, third = map(history.people.adopt, ("Fx", "Foxx", "Fox"))
    history.keep(game := result_of(0, Player(first), Player()))
    history.people.merge(first.id, second.id)
    history.people.merge(second.id, third.id)
    history.keep(result_of(1, Player(), Player(first)))
    assert (history.people.all(), history.people.get(first.id)) == ([third], third)
    assert history.load(game.id).players[0] == Player(third)
    assert leader(history) == (third, 2)


def test_two_who_have_played_each_other_are_not_merged(history):
    fox, hare = map(history.people.adopt, ("Fox", "Hare"))
    history.keep(result_of(0, Player(fox), Player(hare)))
    with pytest.raises(CannotMerge, match="Fox and Hare have played each other"):
        history.people.merge(fox.id, hare.id)
    assert wins(history) == {"Fox": 1, "Hare": 0}


def test_a_merge_during_their_first_game_leaves_two_players_in_it(history):
    fox, hare = map(history.people.adopt, ("Fox", "Hare"))
    history.people.merge(hare.id, fox.id)
    history.keep(game := result_of(1, Player(fox), Player(hare)))
    assert names(history.load(game.id).players) == ["Fox", "Hare"]
    assert wins(history) == {"Fox": 0, "Hare": 1}


def test_a_removed_player_keeps_their_games_and_frees_their_name(history):
    fox, hare = map(history.people.adopt, ("Fox", "Hare"))
    history.keep(game := result_of(0, Player(fox), Player(hare)))
    history.people.remove(fox.id)
    assert (history.people.all(), history.people.get(fox.id)) == ([hare], None)
    history.people.add(Person("fox"))
    assert (names(history.load(game.id).players), leader(history)) == (["Fox", "Hare"], None)


def test_a_stand_in_plays_for_the_person_and_the_game_is_not_rated(history):
    fox = history.people.add(Person("Fox"))
    history.keep(game := result_of(0, replace(Player(fox), level=6), Player()))
    (entry,) = history.entries([game.id])
    assert (entry.rated, entry.players[0].player) == (False, Player(fox))


def test_people_who_played_elsewhere_are_not_found_by_name(history):
    history.people.add(Person("Fox"))
    history.people.link(game := game_of("", players=(Player.named("Fox"), Player()), imported=True))
    assert game.players[0].person.id == ""


def test_the_released_history_opens_whole_and_its_copy_is_kept(released):
    before = dump(released.path)
    assert names(released.people.all()) == ["Fox", "fox 2", "Hare"]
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
        assert [game.match.players[place].person.id for place in game.seats] == [
            each.person.id for each in entry.players
        ]
    assert len(released.ids(Filter(rules=PRESETS["3x3"]))) == 2
    assert dump(released.path.with_name("history.version-1.sqlite")) == before


def test_the_released_autosaves_find_their_players(released):
    game = load_game(RELEASED / "autosave.tictac")
    released.people.link(game)
    assert [player.person for player in game.players] == released.people.all()
    assert (game.match.scores, main_line(game)) == ([1, 0, 0], "c3 e e5")
    released.people.link(other := load_game(RELEASED / "autosave-2.tictac"))
    copies.keep_once(released, other)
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
    assert sorted(names(released.people.all())) == sorted([*expected, "Hare"])


def test_the_same_name_in_two_seats_is_still_two_players(released):
    rename_seats(released, ("Owl", "Owl"))
    first, second = released.entries(released.ids())[-1].players
    assert (first.person.id, second.person.id) == (released.people.named("Owl").id, "")


def test_the_names_of_opened_games_do_not_become_players(released):
    damage(released, "UPDATE games SET id = 'opened-1' WHERE rowid = 3")
    assert names(released.people.all()) == ["Fox", "fox 2"]
    assert released.ids(Filter(imported=True)) == ["opened-1"]


def test_json_that_is_nested_too_deeply_costs_only_its_own_value(released):
    deep = "[" * 100_000
    damage(released, "UPDATE records SET tictac = ? WHERE rowid = 1", '{"comments": ' + deep)
    players = names(released.people.all())
    damage(released, "UPDATE profiles SET details = ?", deep)
    damage(released, "UPDATE games SET rules = ? WHERE rowid = 1", deep)
    assert names(released.people.all()) == players != []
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
    fox, hare = map(history.people.adopt, ("Fox", "Hare"))
    history.keep(result_of(0, Player(fox), Player(hare)))
    for taken, name in ((False, "Fox"), (True, "Fox 2")):
        history.people.remove(fox.id)
        if taken:
            history.people.add(Person("fox"))
        assert history.people.removed() == [fox]
        back = history.people.bring_back(fox)
        assert (back, leader(history)) == (replace(fox, name=name), (back, 1))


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


def faces(history):
    return {person.name: person.face for person in History(history.path).people.all()}


def test_a_new_person_gets_the_first_free_face_unless_they_bring_one(history):
    history.people.add(Person("Ann", face="hare"))
    history.people.add(Person("Bo"))
    history.people.adopt("PENGUIN")
    history.people.add(Person("Cy"))
    assert faces(history) == {"Ann": "hare", "Bo": "fox", "PENGUIN": "penguin", "Cy": "bear"}
    for number in range(len(FACES) - 3):
        history.people.add(Person(str(number)))
    assert sorted(faces(history).values()) == sorted([*FACES, "fox"])


def test_people_from_before_there_were_faces_get_their_own_animal_or_a_free_one(released):
    rename_seats(released, ("Ann", "Owl"), ("Bo", "Ann"), ("Hare", " fox"))
    expected = {"fox": "fox", "Hare": "hare", "Owl": "owl", "Ann": "bear", "Bo": "cat"}
    assert faces(released) == expected
    released.people.remove(released.people.named("Ann").id)
    released.people.update(replace(released.people.named("Bo"), name="Pig"))
    assert faces(released)["Pig"] == "cat"


@pytest.mark.parametrize("face", ['"unicorn"', "7", "[]"])
def test_an_unknown_face_costs_only_itself(history, face):
    ann = history.people.add(Person("Ann", colour=5, helps=Helps(time=True), face="pig"))
    history.keep(game := result_of(0, Player(ann), Player()))
    text = native.dumps(game).replace('"pig"', face)
    assert native.loads(text).player(0).person == replace(ann, face="")
    damage(history, "UPDATE records SET tictac = ?", text)
    damage(history, """UPDATE profiles SET details = replace(details, '"pig"', ?)""", face)
    assert history.load(game.id).player(0).person == replace(ann, face="fox")


def test_a_backup_keeps_its_faces_except_those_that_are_worn_here(history, tmp_path):
    theirs, path = History(tmp_path / "theirs.sqlite"), tmp_path / "household"
    for name, face in (("Ann", "pig"), ("Bo", "cat"), ("Cy", "cat"), ("Di", "fox"), ("Owl", "pig")):
        theirs.people.add(Person(name, face=face))
    backup.write(path, theirs, Settings(), None)
    history.people.add(Person("Eve", face="pig"))
    expected = {"Eve": "pig", "Ann": "hare", "Bo": "cat", "Cy": "cat", "Di": "fox", "Owl": "owl"}
    for _ in range(2):
        backup.restore(backup.read(path), history)
        assert faces(history) == expected


def test_people_who_are_left_only_in_games_of_version_3_come_back_with_faces(history):
    shutil.copyfile(DATA / "versions" / "released-3" / "history.sqlite", history.path)
    damage(history, "DELETE FROM profiles")
    history.path.write_bytes(bytes(16) + history.path.read_bytes()[16:])
    assert faces(history) == {"Ann": "fox", "Owl": "owl", "Bo": "hare"}
    assert history.people.named("Bo").helps == Helps(time=True)
