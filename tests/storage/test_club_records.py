import base64
import json

import pytest

from tests.storage.games import CLUB_RECORDS, lines, main_line, names
from tictac_desktop.engine import PRESETS, Ending, Result, Rules
from tictac_desktop.storage import RecordError, load_game, load_games
from tictac_desktop.storage.errors import NeedsRules
from tictac_desktop.storage.formats import native
from tictac_desktop.storage.formats.records import read_file, read_text

EXPECTED = json.loads((CLUB_RECORDS / "expected.json").read_text(encoding="utf-8"))
TAGS = '[Event "Cup"]\n[Black "one"]\n[White "two"]\n[Date "2026.03.??"]\n[GameType "61,15"]\n'


def fault_of(text):
    with pytest.raises(RecordError) as caught:
        read_text(text)
    return str(caught.value), caught.value.partial and main_line(caught.value.partial)


@pytest.mark.parametrize("name", [name for name in EXPECTED if "moves" in EXPECTED[name]])
def test_good_records(name):
    expected, games = EXPECTED[name], load_games(CLUB_RECORDS / name)
    game, size = games[0], expected["size"]
    assert game.rules == Rules(size, size, 5, variant=expected.get("variant", "freestyle"))
    assert (main_line(game), len(games)) == (expected["moves"], expected.get("games", 1))
    assert names(game) == expected.get("names", ["", ""])
    assert (game.result and game.result.winner) == expected.get("winner")
    assert game.position.marks == expected.get("marks", len(game.position.moves))


@pytest.mark.parametrize(
    ("name", "cause", "kept"),
    [
        ("pass.txt", "line 9: there is a pass after move 4", "g7 h9 f9 e6"),
        ("link-gomocalc.txt", "which rules", None),
        ("misspelt-key.tictac", "line-choise", None),
    ],
)
def test_bad_records(name, cause, kept):
    with pytest.raises(RecordError, match=cause) as caught:
        load_game(CLUB_RECORDS / name)
    assert (caught.value.partial and main_line(caught.value.partial)) == kept


def test_what_the_notes_of_the_records_say():
    def game(name):
        return load_game(CLUB_RECORDS / name)

    assert game("renju-foul.sgf").result == Result(1, Ending.FOUL)
    assert game("o-first.sgf").start.to_move == 1
    assert lines(game("two-lines.lib")) == ["h8 h9 f9", "h8 i9"]
    assert lines(game("bracketed-variation.txt"))[1] == "h8 i9 j10 k11"
    assert len(game("link-playok.txt").cursor.moves()) == 3
    assert "Exactly five" in read_file(CLUB_RECORDS / "plays-on-past-six.psq").notices[0]


def test_playok_seats_take_their_colours_and_results_with_them():
    games = load_games(CLUB_RECORDS / "playok-four-openings.txt")
    assert [names(game)[0] for game in games] == ["first", "first", "second", "second"]
    assert [game.result.winner for game in games] == [0, 0, None, 0]
    choices = [native.loads(native.dumps(game)).swap2 for game in games]
    assert choices == [("o",), ("more", "x"), ("more", "o"), ("x",)]


@pytest.mark.parametrize(
    ("moves", "line", "x", "winner"),
    [
        ("1. g7 h9 2. f9 black 3. e6 1-0", "g7 h9 f9 e6", "two", 1),
        ("1. g7 h9 2. f9 white 0-1", "g7 h9 f9", "one", 1),
        ("1.g7 h9 2.f9 white 3.-- e6 4.-- -- 1-0", "g7 h9 f9 e6", "one", 0),
        ("1. g7 h9 2. f9 c3 3. d5 -- 1-0", "g7 h9 f9 c3 d5", "one", 0),
        ("1. g7 {the centre is h8} h9 2. f9 c3 3. d5 e6 1-0", "g7 h9 f9 c3 d5 e6", "one", 0),
        ("0-1", "", "one", 1),
    ],
)
def test_playok_games_that_stop_early_or_have_no_swap(moves, line, x, winner):
    (game,) = read_text(TAGS + moves).games
    assert (main_line(game), names(game)[0], game.result.winner) == (line, x, winner)
    assert (game.event, game.date) == ("Cup", "2026-03")


def test_playok_moves_are_known_without_their_tags():
    (game,) = read_text("1. g7 h9 2. f9 black 3. e6 f8 0-1").games
    assert (game.rules.variant, main_line(game), game.result.winner) == (
        "exact",
        "g7 h9 f9 e6 f8",
        0,
    )


def test_playok_faults():
    assert fault_of(f"{TAGS}1. g7 black 2. f9") == (
        "Line 6: move 2, “black”, is not a square or a line.",
        "g7",
    )
    assert "another game" in fault_of(TAGS.replace("61,15", "20") + "1. e4")[0]
    assert "missing" in read_text(f'[Result "1-0"]{TAGS}1. g7 h1').notices[0]


def test_a_link_without_a_size_asks_for_rules():
    link = (CLUB_RECORDS / "link-gomocalc.txt").read_text(encoding="utf-8")
    with pytest.raises(NeedsRules) as caught:
        read_text(link, PRESETS["3x3"])
    assert caught.value.suggestion == PRESETS["15x15"]
    assert main_line(read_text(link, PRESETS["15x15"]).games[0]) == "g7 h9 f9 e6"


def test_a_link_above_a_record_is_only_its_title():
    assert main_line(read_text(f"playok.com/p/?g=gm+h8\n{TAGS}1. a1 1-0").games[0]) == "a1"


def test_each_link_in_a_message_is_a_game():
    packed = base64.urlsafe_b64encode(f"{TAGS}1. a1 b2 1-0".encode()).decode().rstrip("=")
    text = f"""Look: https://v1.renjuportal.com/board/?x=1&mv=7786, and
        <www.playok.com/p/?g=gm%2Bh8h10#9> or https://www.playok.com/p/?g=gm.{packed}"""
    assert list(map(main_line, read_text(text).games)) == ["h8 i9", "h8 h10", "a1 b2"]
    assert read_text(text).notices == []


@pytest.mark.parametrize(
    ("link", "cause", "kept"),
    [
        ("https://www.playok.com/p/?g=gm123456", "does not hold the moves", None),
        ("https://example.org/a1b2", "does not hold the moves", None),
        ("https://www.playok.com/p/?g=gm.a", "damaged", None),
        ("https://www.playok.com/p/?g=gm+h8--i9", "a pass after move 1", "h8"),
        ("https://www.playok.com/p/?g=gm+h8,i9", "move 2, “,”, is not a square", "h8"),
        ("https://renjuportal.com/board?mvs=77ff", "move 2, ff, is off the board", "h8"),
        ("https://renjuportal.com/board?mvs=778", "move 2, “8…”, is not a square", "h8"),
    ],
)
def test_link_faults(link, cause, kept):
    message, partial = fault_of(link)
    assert (cause in message, partial) == (True, kept)


def test_rif_takes_rules_and_events_from_its_tables():
    first, second, third = read_text("""<database>
        <rules><rule id="1" category="1"><info>a1</info></rule><rule id="2" category="2"/></rules>
        <tournaments><tournament id="5" name="A &amp; B" year="2001" start="2001-08-02"/>
        </tournaments><games>
        <game tournament="5" rule="2" bresult="1"><move>h8
        i9</move><info>B=12</info></game>
        <game rule="1" black="9"><move/></game>
        <game rule="11" bresult="0.5"><move>h8</move></game></games></database>""").games
    assert [game.rules.variant for game in (first, second, third)] == ["exact", "renju", "exact"]
    assert (first.event, first.date, first.root.comment) == ("A & B", "2001-08-02", "B=12")
    assert (main_line(first), second.result, third.result.winner) == ("h8 i9", None, None)


@pytest.mark.parametrize(
    ("rest", "cause"), [("<game><move>h8 i1", "ends early"), ("<game a=>", "not valid XML")]
)
def test_broken_rif_keeps_the_games_before(rest, cause):
    records = read_text(f"<games><game><move>h8</move></game>\n{rest}")
    assert list(map(main_line, records.games)) == ["h8"]
    assert records.faults[2].place == "line 2"
    assert cause in records.faults[2].cause


def test_rif_expands_no_entities():
    text = '<!DOCTYPE d [<!ENTITY a "h8">]><database><game><move>&a;</move></game></database>'
    assert fault_of(text) == ("Line 1: the text is not valid XML.", None)


def test_c5_as_programs_write_it():
    first, second = read_text(
        "{{C5}[A[1]][B][后手胜][2017-7-29 14:00 重庆][CCGC];\nB(J,10)MARK[1];W(l, 10);}\n"
        "{[C5][A][B]平局[2018.01.02][];B(H,8)}"
    ).games
    assert (main_line(first), names(first), first.result.winner) == ("j10 l10", ["A[1]", "B"], 1)
    assert (first.date, first.event, second.date) == ("2017-07-29", "CCGC", "2018-01-02")


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("B(I,9)}", "move 2 is out of turn"),
        ("W(I,1", "“W(I,1” is not a move"),
        ("", "the file ends early"),
    ],
)
def test_c5_faults(rest, cause):
    assert fault_of("{[C5][A][B];B(H,8);" + rest) == (f"Line 1: {cause}.", "h8")


def test_a_missing_turn_at_playok_does_not_shift_the_colours():
    assert fault_of(f"{TAGS}1. g7 h9 2. f9 white 3. -- e6 4. a1 5. a2 a3 1-0") == (
        "Line 6: the number 5 is out of step, so a move is missing or extra.",
        "g7 h9 f9 e6 a1",
    )


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (f'[Result "0-1"]{TAGS}1. g7 h9 1-0', "“0-1 / 1-0” is not clear"),
        (f'[Result "Black wins"]{TAGS}1. g7 h9', "“Black wins” is not clear"),
        ('<game bresult="2"><move>h8</move></game>', "“bresult=2” is not clear"),
        ('<database><rule id="3" name="Caro"/><game rule="3"/></database>', "not play “Caro”"),
        ("{[C5][A][B][中断][2018.01.02][];B(H,8)}", "“中断” is not clear"),
        ("https://playok.com/p/?g=gm+h8i9\nj10k11", "“j10k11” was not read"),
        ("https://renjuportal.com/board?mvs=7786\n6655", "“6655” was not read"),
        ("playok.com/p/?g=gm+h8 playok.com/p/?g=gm123", "gm123” was not read"),
    ],
)
def test_what_is_not_understood_gets_a_notice(text, notice):
    records = read_text(text)
    assert (records.games[0].result, notice in records.notices[0]) == (None, True)


@pytest.mark.parametrize("result", ["[平局]", "平局", "[和棋]"])
def test_a_draw_in_c5(result):
    (game,) = read_text(f"{{[C5][A][B]{result}[2018.01.02][Cup];B(H,8)}}").games
    assert (game.result, game.event) == (Result(None, Ending.AGREEMENT), "Cup")
