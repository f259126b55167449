from operator import attrgetter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.storage.games import MISREAD, RECORDS, game_of, games, lines, main_line, names, tree
from tictac_desktop.engine import PRESETS, Ending, Position, Result, Rules
from tictac_desktop.storage import RecordError, load_game
from tictac_desktop.storage.formats import sgf
from tictac_desktop.storage.formats.records import read_file, read_text

classic = st.builds(Rules, st.integers(4, 26), st.integers(3, 26), st.integers(3, 4))


@given(games(classic) | games(classic, set_up=True))
def test_round_trip_without_the_moves_taken_back(game):
    (again,) = read_text(sgf.dumps(game).decode()).games
    game.root.end(stop=game.played).children.clear()
    assert (again.rules, names(again), tree(again)) == (game.rules, names(game), tree(game))
    assert (again.setup, again.imported) == (game.setup, True)
    assert again.started.astimezone().date() == game.started.astimezone().date()


def test_what_other_programs_expect_is_written():
    text = sgf.dumps(game_of("a11 c2", Rules(12, 11, 5))).decode()
    assert text.startswith("(;FF[4]GM[4]CA[UTF-8]")
    assert "SZ[12:11]" in text
    assert text.endswith(";B[aa];W[cj])\n")


@pytest.mark.parametrize(
    ("rules", "why"),
    [(PRESETS["line-choice"], "a game of Line choice"), (Rules(6, 6, 3, 3), "third player")],
)
def test_a_game_that_does_not_fit_says_why(rules, why):
    with pytest.raises(RecordError, match=why):
        sgf.dumps(game_of("", rules))


def test_variations_and_comments_are_kept():
    game = load_game(RECORDS / "variations.sgf")
    assert lines(game) == ["h8 i9 j8", "h8 g9 f10", "h8 g9 i7"]
    assert game.root.children[0].comment == "a ] and a \\"


@pytest.mark.parametrize(
    "text",
    [
        "(GM[11]SZ[15x15];B[hh];W[ig])",
        "(;GaMe[4]SiZe[15];Black[hh];White[ig])",
        "(;SZ[];;B [hh] BL[3]\n;\nW[ ig ];B[];W[tt];B[resign])",
        "(;B[hh]W[ig])",
        "(;B[h8];W[I9])",
        "(;B[hh];AW[ig])",
        "(;AE[aa];B[hh];AE[bb]W[ig])",
        "(;(;(;B[hh]))(;B[hh];W[ig]))",
        "(;PB[[club]Ann (3d)];B[hh]\n  page 2\n;W[ig]\n=====\n)",
        "Sent by a friend :-)\n(;B[hh];W[ig])\nRegards (really)",
    ],
)
def test_habits_of_other_programs(text):
    (game,) = read_text(text).games
    assert (game.rules, main_line(game)) == (Rules(15, 15, 5), "h8 i9")


@pytest.mark.parametrize(
    ("text", "message", "kept"),
    [
        ("(;B[hh]\n;W[ig]\n;B[hh])", "Line 3: move 3, h8, is on a taken square.", "h8 i9"),
        ("(;B[hh];W[zz])", "Line 1: move 2, zz, is off the board.", "h8"),
        ("(;B[hh];W[];B[ig])", "Line 1: move 2 is out of turn.", "h8"),
        ("(;B[hh];W[hhh])", "Line 1: move 2, “hhh”, is not a square or a line.", "h8"),
        ("(;B[hh](;W[hh])(;W[ig]))", "Line 1: move 2, h8, is on a taken square.", "h8 i9"),
        ("(;B[hh]\n;W ig];B[aa])", "Line 2: “W” does not belong here.", "h8"),
        ("(;B[hh]);W[ig])", "Line 1: “)” does not belong here.", "h8"),
        ("(;B[hh]\n;W[ig]\n", "Line 2: the file ends early.", "h8 i9"),
        (
            "(;B[hh];AB[aa:cc])",
            "Line 1: it sets up a position that taking turns cannot reach.",
            "h8",
        ),
    ],
)
def test_faults_name_the_place_and_keep_the_moves_before(text, message, kept):
    with pytest.raises(RecordError) as caught:
        read_text(text)
    assert (str(caught.value), main_line(caught.value.partial)) == (message, kept)


@pytest.mark.parametrize(
    ("charset", "encoding", "name"),
    [
        ("Shift_JIS", "shift_jis", "評表"),  # The second bytes are `]` and `\`.
        ("Big5", "big5", "許功蓋"),
        ("gb2312", "utf-8", "黑方"),
        ("ISO-8859-1", "utf-8", "Zoë"),
        ("ISO-8859-1", "cp1252", "François"),
        ("windows-1251", "cp1251", "Юля"),
        ("EUC-KR", "cp949", "김철수"),
        ("windows-1250", "cp1250", "Łukasz"),
        ("ISO-8859-2", "iso8859-2", "Tomáš"),
        ("KOI8-R", "koi8-r", "Юля"),
        ("KOI8-R", "utf-8", "Юля"),
        ("EUC-JP", "euc-jp", "山田"),
        ("ISO-8859-1", "cp1251", "Ольга"),
        ("UTF-8", "cp1252", "Zoë"),
        ("punycode", "gb2312", "黑方"),
    ],
)
def test_character_sets(tmp_path, charset, encoding, name):
    text = f"(;PB[{name}]CA[{charset}]EV[Club night];B[hh]C[A good move.])"
    (tmp_path / "f").write_bytes(text.encode(encoding))
    records = read_file(tmp_path / "f")
    assert [(names(game)[0], main_line(game)) for game in records.games] == [(name, "h8")]
    assert (not records.notices) == (encoding == "utf-8")


@pytest.mark.parametrize(
    ("file", "people", "moves"),
    [
        ("cp1251-no-ca.sgf", ["Иван", "Ольга"], "h8 i9"),
        ("shift-jis-no-ca.sgf", ["やまだ", "すずき"], "h8 i9 j10 g9"),
    ],
)
def test_a_record_that_names_no_character_set(file, people, moves):
    game = load_game(MISREAD / file)
    assert (names(game), main_line(game)) == (people, moves)


def test_a_wrong_encoding_cannot_hide_a_move():
    with pytest.raises(RecordError, match=r"“;W\[ig” does not belong here"):
        read_text("(;B[hh]C[Zo螗;W[ig])")


def test_one_bad_game_does_not_lose_the_others(tmp_path):
    (tmp_path / "f").write_text("(;GM[4]SZ[40])\n(;GM[4];B[hh];W[i\n(;GM[4];B[aa])")
    records = read_file(tmp_path / "f")
    assert [main_line(game) for game in records.games] == ["h8", "a15"]
    assert records.notices == [
        "Game 1 is left out. Line 1: a board of 40×40 is over the limit of 26.",
        "Game 2 is cut short. Line 2: the file ends early.",
    ]
    with pytest.raises(RecordError, match="f, line 1"):
        load_game(tmp_path / "f")


def through_sgf(text):
    """The game in `text`, which must come back the same from an export."""
    (game,) = read_text(text).games
    (again,) = read_text(sgf.dumps(game).decode()).games
    for kept in (attrgetter("rules", "setup", "result", "event", "date"), tree):
        assert kept(again) == kept(game)
    return game


@pytest.mark.parametrize(
    ("text", "marks", "to_move", "moves"),
    [
        ("(;AB[hh]AW[ig])", {"h8": 0, "i9": 1}, 0, ""),
        ("(;AB[hh];W[ig])", {"h8": 0}, 1, "i9"),
        ("(;AB[hh][hi])", {"h8": 0, "h7": 0}, 1, ""),
        ("(;AB[hh]AW[ig]PL[W])", {"h8": 0, "i9": 1}, 1, ""),
        ("(;SZ[15];AB[aa:ac];AE[ab][oo];B[hh])", {"a15": 0, "a13": 0}, 0, "h8"),
        ("(;W[hh];B[ig])", {}, 1, "h8 i9"),
    ],
)
def test_a_set_up_and_the_side_to_move_are_kept(text, marks, to_move, moves):
    game = through_sgf(text)
    assert game.start == Position.from_setup(game.rules, marks, to_move)
    assert main_line(game) == moves


@pytest.mark.parametrize(
    ("text", "cause"),
    [("(;AB[zz])", "“zz” is not a valid value for AB"), ("(;AB[aa:ae]AW[ca:ce])", "both players")],
)
def test_an_impossible_set_up_is_refused(text, cause):
    with pytest.raises(RecordError, match=cause):
        read_text(text)


@pytest.mark.parametrize(
    ("written", "result"),
    [
        ("B+R", Result(0, Ending.RESIGNATION)),
        ("w+Time", Result(1, Ending.TIME)),
        ("W+F", Result(1, Ending.FOUL)),
        ("B+", Result(0, Ending.UNKNOWN)),
        ("0", Result(None, Ending.AGREEMENT)),
        ("1-0", Result(0, Ending.UNKNOWN)),
        ("0:1", Result(1, Ending.UNKNOWN)),
        ("½-½", Result(None, Ending.AGREEMENT)),
        ("Black wins", Result(0, Ending.UNKNOWN)),
        ("White won on time", Result(1, Ending.TIME)),
        ("Black resigns", Result(1, Ending.RESIGNATION)),
        ("白胜", Result(1, Ending.UNKNOWN)),
        ("Void", None),
        ("Bad light", None),
    ],
)
def test_the_result_is_kept(written, result):
    assert through_sgf(f"(;RE[{written}];B[hh];W[ig])").result == result


@pytest.mark.parametrize(("written", "notices"), [("Bad light", 1), ("2-0", 1), ("Void", 0)])
def test_a_result_that_is_not_understood_gets_a_notice(written, notices):
    assert len(read_text(f"(;RE[{written}];B[hh])").notices) == notices


def test_a_result_as_a_score_a_name_or_a_move():
    game = load_game(MISREAD / "result-1-0.sgf")
    assert game.player(game.result.winner).name == "Fox"
    assert through_sgf("(;PW[Hare]RE[Hare wins];B[hh])").result.winner == 1
    assert through_sgf("(;B[hh];W[resign])").result == Result(0, Ending.RESIGNATION)
    assert through_sgf("(;B[hh](;W[ig])(;W[resign]))").result is None


def test_the_board_overrules_a_result_with_a_notice():
    records = read_text("(;RE[W+R]AB[aa:ad];B[ae])")
    assert records.games[0].result == Result(0, Ending.RUN)
    assert records.notices == ["The file says “W+R”, but the board decides."]


def test_a_game_that_is_cut_short_has_no_result():
    with pytest.raises(RecordError) as caught:
        read_text("(;RE[B+R];B[hh];W[hh])")
    assert (caught.value.partial.result, caught.value.partial.imported) == (None, True)


@pytest.mark.parametrize(
    ("date", "day"), [("1996", "1996-01-01"), ("1996-12", "1996-12-01"), ("19961203", "1996-12-03")]
)
def test_a_date_is_kept_as_it_was_given(date, day):
    game = through_sgf(f"(;EV[Club \\] night]DT[{date}];B[hh])")
    assert (game.event, game.date) == ("Club ] night", date)
    assert game.started.astimezone().date().isoformat() == day


def test_an_export_invents_no_date():
    assert b"DT[" not in sgf.dumps(through_sgf("(;B[hh])"))


def test_labels_and_symbols_are_kept():
    game = through_sgf("(;B[hh]TR[aa][ba]LB[aa:A:1][zz:off]SQ[ca:da]CR[ea]MA[fa])")
    labels = {str(square): label for square, label in game.played.labels.items()}
    assert labels == {"a15": "A:1", "b15": "△", "c15": "□", "d15": "□", "e15": "○", "f15": "×"}


@pytest.mark.parametrize(
    ("variant", "values"),
    [
        ("renju", ["Renju", "4", "free renju", "Soosõrv-8", "RIF"]),
        ("exact", ["Standard", "1", "Gomoku - Swap 2"]),
        ("freestyle", ["Freestyle", "0", "Gomoku", "Japanese", ""]),
    ],
)
def test_the_rules_are_kept(variant, values):
    assert {through_sgf(f"(;RU[{value}];B[hh])").rules.variant for value in values} == {variant}


@pytest.mark.parametrize(
    ("value", "notices"), [("Caro", 1), ("9", 1), ("2", 1), ("Connect6", 1), ("Gomoku", 0)]
)
def test_rules_that_we_do_not_play_get_a_notice(value, notices):
    assert len(read_text(f"(;RU[{value}];B[hh])").notices) == notices


DOUBLE_THREE = "(;RU[Renju]{}AB[fh][gh][hi][hj]AW[aa][ca][ea];W[ga]{})"


def test_a_foul_loses_whatever_the_file_says():
    text = DOUBLE_THREE.format("RE[B+R]", ";B[hh]C[Oops]")
    game = through_sgf(text)
    assert (main_line(game), game.result) == ("g15", Result(1, Ending.FOUL))
    assert (game.played.comment, list(map(str, game.played.labels))) == ("Oops", ["h8"])
    assert "the board decides" in read_text(text).notices[-1]


@pytest.mark.parametrize("moves", ["(;B[oo])(;B[hh])", "(;B[hh])(;B[oo])"])
def test_a_foul_among_other_moves_decides_nothing(moves):
    game = through_sgf(DOUBLE_THREE.format("", moves))
    assert (lines(game), game.result) == (["g15 o1"], None)


def test_playing_on_after_a_foul_is_a_fault():
    with pytest.raises(RecordError, match="move 2, h8, is forbidden to X"):
        read_text(DOUBLE_THREE.format("", ";B[hh];W[oo]"))


def test_six_in_a_row_that_did_not_win_is_exactly_five():
    six = "(;{}AB[aa:ca][ea:fa];B[da]{})"
    assert through_sgf(six.format("", "")).result == Result(0, Ending.RUN)
    for text in (six.format("RE[W+R]", ""), six.format("RE[W+R]", ";W[hh]")):
        game = through_sgf(text)
        assert (game.rules.variant, game.result) == ("exact", Result(1, Ending.RESIGNATION))
