import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.storage.games import MISREAD, game_of, games, main_line, names
from tictac_desktop.engine import PRESETS, Ending, Result, Rules
from tictac_desktop.storage import RecordError
from tictac_desktop.storage.formats.clubs import psq
from tictac_desktop.storage.formats.records import read_file, read_text

HEADER = "Piskvorky 11x11, 0:0, 0\n"


@given(games(st.builds(Rules, st.integers(5, 26), st.integers(3, 26), st.just(5))))
def test_round_trip_of_the_main_line(game):
    (again,) = read_text(psq.dumps(game).decode()).games
    assert (again.position, again.imported) == (game.position, True)
    times = [node.millis for node in game.root.end(stop=game.played).path()]
    assert [node.millis for node in again.played.path()] == times


def test_what_piskvork_expects_is_written():
    written = psq.dumps(game_of("a11 c2", PRESETS["11x11"]))
    assert written == b"Piskvorky 11x11, 0:0, 0\r\n1,1,0\r\n3,10,0\r\n-1\r\n"


def test_another_target_does_not_fit():
    with pytest.raises(RecordError, match="five in a row only, and this target is 4"):
        psq.dumps(game_of("", PRESETS["6x6"]))


@pytest.mark.parametrize("footer", ["", "-1\n1,1\n", "2\n", "one\ntwo\n0\n1,1\n", "1,Renju"])
def test_a_footer_is_not_moves(footer):
    assert main_line(read_text(f"{HEADER}1,1,0\n3, 10\n{footer}").games[0]) == "a11 c2"


@pytest.mark.parametrize(("starter", "expected"), [(0, ["one", "two"]), (1, ["two", "one"])])
def test_the_programs_of_a_tournament_are_named(starter, expected):
    text = f"Piskvorky 20x20, 7:7, {starter}\n1,1,0\npbrain-one.exe\ntwo.zip\n-1\n"
    assert names(read_text(text).games[0]) == expected


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("12,0,5", "move 2, 12,0, is off the board"),
        ("2,x,0\n3,3,0", "“2,x,0” is not a move"),
        ("2,,0", "“2,,0” is not a move"),
        ("2,", "“2,” is not a move"),
    ],
)
def test_a_bad_move_is_named(rest, cause):
    with pytest.raises(RecordError) as caught:
        read_text(f"{HEADER}1,1,0\n{rest}")
    assert (str(caught.value), main_line(caught.value.partial)) == (f"Line 3: {cause}.", "a11")


@pytest.mark.parametrize(
    ("league", "variant"), [("Renju", "renju"), ("Standard2", "exact"), ("Freestyle1", "freestyle")]
)
def test_a_league_names_the_variant_and_an_export_keeps_it(league, variant):
    (game,) = read_text(f"{HEADER}1,1,0\n-1\n1,{league}\n").games
    assert game.rules.variant == variant
    assert read_text(psq.dumps(game).decode()).games[0].position == game.position


def test_a_draw_at_gomocup():
    records = read_file(MISREAD / "gomocup-draw.psq")
    (game,) = records.games
    assert (main_line(game), game.result) == ("h8 i9 g9 i7", Result(None, Ending.AGREEMENT))
    assert (game.rules.variant, records.notices) == ("renju", [])


@pytest.mark.parametrize(
    ("footer", "notice"),
    [
        ("-1\n2,Renju", "The result “2,Renju” is not clear"),
        ("0", "The result “0” is not clear"),
        ("-1\n1,Caro", "TicTac does not play “Caro”"),
        ("-1\nCaro", "TicTac does not play “Caro”"),
        ("page 2\n2,2\n3,3", "“page 2” was not read"),
        ("-1\n2,2,0", "“2,2,0” was not read"),
    ],
)
def test_what_a_footer_leaves_open_gets_a_notice(footer, notice):
    records = read_text(f"{HEADER}1,1,0\n{footer}\n")
    assert (records.games[0].result, records.notices[0][: len(notice)]) == (None, notice)
