import json

import pytest
from hypothesis import given

from tests.storage.games import DATA, everything, game_of, games, games_with_every_field, main_line
from tictac_desktop.engine import PRESETS, Player, Rules
from tictac_desktop.engine.match import Match, Round
from tictac_desktop.storage import RecordError, load_game
from tictac_desktop.storage.errors import NewerVersion
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.formats.records import read_text

PLAYERS = (Player.named("Ann"), Player(level=3))
ROUNDS = (Round((0, 1), (0,)), Round((1, 0), ()))


def edited(**changes):
    game = game_of("a1 b2 c3")
    game.match = Match(PLAYERS, rounds=ROUNDS)
    return json.dumps(json.loads(native.dumps(game)) | changes)


def older(**changes):
    """As version 3 wrote a game that had a running score and no match."""
    players = [{"name": "Ann", "level": None, "wins": 2}, {"name": "", "level": 3, "wins": 0}]
    content = json.loads(edited(version=3, players=players, starter=0, draws=4))
    del content["match"], content["seats"]
    return json.dumps(content | changes)


def refusal(text):
    with pytest.raises(RecordError) as caught:
        native.loads(text)
    return caught.value


@given(games() | games_with_every_field())
def test_everything_survives_a_round_trip(game):
    (again,) = read_text(native.dumps(game)).games
    assert everything(again) == everything(game)


def test_a_plain_game_shows_its_moves_as_one_string():
    assert '\n  "moves": "a1 b2 c3"\n' in native.dumps(game_of("a1 b2 c3"))


def test_a_name_with_half_a_character_can_still_be_saved():
    game = game_of("", players=(Player.named("a\ud800"), Player()))
    assert native.loads(native.dumps(game).encode().decode()).players[0].name == "a\ufffd"


def test_the_example_in_the_manual_is_what_is_written():
    manual = (DATA.parents[1] / "docs/dev/formats.md").read_text(encoding="utf-8")
    example = manual.split("```json\n")[1].split("```")[0]
    assert native.dumps(native.loads(example)) == example


def test_rules_and_moves_are_enough():
    game = native.loads('{"rules": {"columns": "4", "rows": 3.0, "target": 3}, "moves": "A1, d3"}')
    assert (game.rules, main_line(game)) == (Rules(4, 3, 3), "a1 d3")
    assert game.players == (Player(), Player())
    assert game.cursor is game.played is game.root.end()


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("seats", [0, 2]),
        ("seats", [1, 1]),
        ("seats", True),
        ("id", ""),
        ("id", "\u0130" * 64),  # Twice as long in lower case.
        ("started", "0002-01-01T00:00:00+10:00"),
        ("started", "9998-12-31T23:00:00-10:00"),
        ("started", "0001-01-01T00:00:00+10:00"),
        ("cursor", {"line": 0, "move": 9}),
        ("played", {"line": -1, "move": 0}),
        ("comments", {"7": "gone"}),
        ("variations", [{"from": {"line": 1, "move": 0}, "moves": "a2"}]),
        ("variations", [{"from": {"line": 0, "move": 1}, "moves": "a1"}]),
        ("version", "one"),
        ("millis", [1, -2, 3]),
        ("labels", {"1": {"d4": "A"}}),
        ("clock", {"increment": 2}),
        ("result", {"winner": 2, "reason": "time"}),
        ("result", {"winner": None, "reason": "time", "loser": 1}),
        ("result", {"winner": 0, "reason": "boredom"}),
    ],
)
def test_a_bad_value_costs_only_itself(key, value):
    error = refusal(edited(**{key: value}))
    assert key in error.place
    kept = error.partial
    assert (kept.players, kept.match.rounds, kept.seats) == (PLAYERS, ROUNDS, (0, 1))
    assert main_line(kept) == "a1 b2 c3"


@pytest.mark.parametrize("starter", [2, True])
def test_a_bad_value_of_an_older_version_costs_only_itself(starter):
    error = refusal(older(starter=starter))
    kept = error.partial
    assert (error.place, kept.players, kept.seats) == ("at “starter”", PLAYERS, (0, 1))
    assert (kept.match.scores, kept.match.drawn, main_line(kept)) == ([2, 0], 4, "a1 b2 c3")


def test_a_score_that_was_brought_along_can_decide_a_match():
    match = {"people": [{"name": "Ann", "wins": 2}, "Bo"], "goal": 3, "rounds": [[[1, 0], [0]]]}
    assert native.loads(older(match=match, seats=[0, 1])).match.winner == 0


def test_a_bad_name_keeps_the_score():
    error = refusal(older(players=[{"name": 5, "wins": 2}, {"name": "Bo", "level": 99}]))
    assert str(error) == "At “players.1.name”: this value is not valid."
    assert error.partial.players == (Player(), Player.named("Bo"))
    assert error.partial.match.scores == [2, 0]


def test_the_moves_before_an_illegal_one_are_kept():
    error = refusal(edited(moves="a1 b2 a1 c3", cursor={"line": 0, "move": 4}))
    assert str(error) == "At “moves”: move 3, a1, is on a taken square."
    assert (main_line(error.partial), error.partial.players) == ("a1 b2", PLAYERS)


@pytest.mark.parametrize("version", [native.VERSION + 1, native.VERSION + 0.5, "9.0", 10**30])
def test_a_newer_file_is_recognised_whatever_else_has_changed(version):
    assert isinstance(refusal(json.dumps({"version": version})), NewerVersion)


@pytest.mark.parametrize("version", range(1, native.VERSION + 1))
def test_every_version_keeps_opening(version):
    game = load_game(DATA / "versions" / f"game-{version}.tictac")
    assert game.rules == Rules(5, 5, 3, line_choice=True)
    assert game.players == (Player.named("Zoë"), Player(level=3))
    assert (game.match.scores, game.match.drawn) == ([2, 1], 4)
    assert (game.seats, main_line(game)) == ((1, 0), "c3 a a5 2")
    assert ([str(move) for move in game.cursor.moves()], game.cursor.comment) == (
        ["c3", "b", "b1"],
        "Better.",
    )
    assert str(game.root.end().move) == "b2"


@pytest.mark.parametrize(
    "changes",
    [
        {"match": {"people": ["A", "B"]}, "seats": [0, 0]},
        {"match": {"people": ["A", "B"]}, "seats": [0, 2]},
        {"match": {"people": ["A"]}, "seats": []},
    ],
)
def test_a_match_without_good_seats_leaves_the_running_score(changes):
    kept = refusal(older(**changes)).partial
    assert (kept.match.scores, kept.seats, kept.match.players) == ([2, 0], (0, 1), PLAYERS)


def test_a_round_must_be_won_by_someone_who_played_it():
    match = {"rounds": [[[0, 1], [2]]]}
    assert "match.rounds" in refusal(edited(match=match, players=["A", "B", "C"])).place


@pytest.mark.parametrize("marks", [["z9"], ["a2", "a2"], ["", "", "a2"], "a2"])
def test_moves_are_not_played_without_their_set_up(marks):
    error = refusal(edited(setup={"marks": marks}))
    assert (error.place, main_line(error.partial)) == ("at “setup”", "")


@pytest.mark.parametrize(("extra", "name"), [({"renju": True}, "renju"), ({"variant": "x"}, "x")])
def test_an_unknown_rule_is_refused_by_name(extra, name):
    error = refusal(edited(rules={"columns": 3, "rows": 3, "target": 3, **extra}))
    assert (error.cause, error.partial) == (f"TicTac does not know the rule “{name}”", None)


@pytest.mark.parametrize(
    ("changes", "name"),
    [
        ({"venue": "home"}, "venue"),
        ({"players": [{"name": "Ann", "age": 7}]}, "players.1.age"),
        ({"clock": {"seconds": 5, "delay": 2}}, "clock.delay"),
        ({"variations": [{"from": {"move": 1}, "moves": "a2", "x": 1}]}, "variations.1.x"),
    ],
)
def test_any_other_unknown_key_gets_a_notice(changes, name):
    records = read_text(edited(**changes))
    assert main_line(records.games[0]) == "a1 b2 c3"
    assert records.notices == [f"TicTac does not know “{name}”, and left it out."]


def test_a_file_without_its_last_brace_gives_back_everything():
    game = game_of("a1 b2 c3", players=PLAYERS)
    with pytest.raises(RecordError, match="ends early") as caught:
        native.read(native.dumps(game).encode()[:-2], pytest.fail)
    assert everything(caught.value.partial) == everything(game)


def test_no_cut_passes_for_a_whole_file_or_invents_a_move():
    game = game_of("h10 a11 b12", Rules(15, 15, 5), PLAYERS)
    text, kept = native.dumps(game).rstrip(), set()
    for end in range(len(text)):
        partial = refusal(text[:end]).partial
        kept.add(partial and main_line(partial))
    assert kept == {None, "", "h10", "h10 a11", "h10 a11 b12"}


def test_a_mended_slip_is_reported():
    notices, data = [], edited().replace('c3"', 'c3",').encode()
    assert main_line(native.read(data, notices.append)) == "a1 b2 c3"
    assert notices == ["The file had small slips in it, which were mended."]


def test_a_lost_quote_never_passes_for_a_slip():
    text = native.dumps(game_of("a1 b2 c3", players=PLAYERS))
    for at in (index for index, char in enumerate(text) if char == '"'):
        assert "JSON" in str(refusal(text[:at] + text[at + 1 :]))


@pytest.mark.parametrize(("game_id", "imported"), [("opened-12", True), ("12", False)])
def test_version_1_marked_an_import_in_its_id(game_id, imported):
    assert native.loads(edited(version=1, id=game_id)).imported == imported


def test_swap2_choices_must_fit_the_moves():
    game = game_of("h8 i9 j9 a1", PRESETS["15x15"], swap2=("x",))
    assert native.loads(native.dumps(game)).swap2 == ("x",)
    for game.swap2 in [(), ("more", "o"), ("black",)]:
        with pytest.raises(RecordError, match="swap2") as caught:
            native.loads(native.dumps(game))
        assert main_line(caught.value.partial) == "h8 i9 j9 a1"


def test_a_variant_needs_five_in_a_row():
    text = native.dumps(game_of("a1")).replace("freestyle", "renju")
    with pytest.raises(RecordError, match="target of five"):
        native.loads(text)
