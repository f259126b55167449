import pytest
from hypothesis import given

from tests import strategies
from tests.storage.games import MISREAD, game_of, games, lines, main_line, names
from tictac_desktop.engine import PRESETS, Ending, Result, Rules
from tictac_desktop.storage import RecordError, load_game
from tictac_desktop.storage.errors import NeedsRules
from tictac_desktop.storage.formats.records import read_text
from tictac_desktop.storage.formats.typed import move_text

PASS = "Line 1: there is a pass after move 2, and TicTac has no passes."
DOUBT = "Line 1: it is not clear whether moves or a remark follow “{}”."
CLUB = PRESETS["15x15"]
HEADER = "TicTac: Classic, 15x15, 5 in a row, 2 players\n"
PAST_SIX = "a1 a8 b1 c8 c1 e8 e1 g8 f1 i8 d1 k8 g1"


@given(games(strategies.rules(max_side=26)))
def test_a_copy_pastes_back_whatever_the_current_rules(game):
    records = read_text(move_text.dumps(game), PRESETS["3x3"])
    (again,) = records.games
    assert (again.position, names(again), records.notices) == (game.position, names(game), [])


def test_a_copy_of_an_unknown_kind_is_refused_by_name():
    with pytest.raises(RecordError, match="does not know the game “Hex four”"):
        read_text("TicTac: Hex four, 3x3, 3 in a row, 2 players\nb2 a1", PRESETS["3x3"])


@pytest.mark.parametrize(
    "text",
    [
        "a3f6b10",
        "A3,F6;B10.",
        "a3-f6-b10",
        "1. a3 f6 2. b10",
        "1.a3 2.f6 3.b10 1-0",
        "1) a3\n2) f6\n3) b10\n4)",
        "1\ta3\tf6\n2\tb10",
        "X a3 → O f6 → X b10",
        "1. X: a3\n2. O: f6\n3. X: b10\nX wins!",
        "Black a3, White f6, Black b10",
        "Player 1 plays a3, then Player 2 plays f6 and Player 1 b10",
        "Ann: a3\nBob: f6\nAnn: b10",
        "Game 1\n======\n\na3 f6 b10\n\nWhat a start",
        "Round 2 at table B4\na3 f6 b10",
        "Our 11x11 game of 3 May: a3 f6 b10",
        "Moves: a3 {risky, c3 is safer} f6 # so is d4\nb10",
        '["a3", "f6", "b10"]',
        "a 3, f 6, b 10",
        "a3:f6:b10",
        "-- a3\n-- f6\n-- b10",
        "a3 -- f6 -- b10",
        "(a3, f6) (b10)",
        "(1) a3 (2) f6 (3) b10",
        "a3 (a very good start) f6 b10 (forced)",
        "a3 f6 {two lines,\nwith c3} b10",
        "1. a3\n1. f6\n2. b10",
        "Game: a3\nf6\nb10",
        "a3 f6 b10 pass",
        "2024-01-02 12:30 a3 f6 b10",
        "See https://example.org/c3d4\na3 f6 b10",
        "\uff413\u3001f6\u00a0b10",
    ],
)
def test_classic_as_people_type_it(text):
    assert main_line(read_text(text, PRESETS["11x11"]).games[0]) == "a3 f6 b10"


@pytest.mark.parametrize(
    "text",
    [
        "C3, column A, A5, row 2",
        "c3 a a5 2",
        "c3 a a5 2.",
        "c3\na\na5\n2\n",
        "1. C3 A 2. A5 2",
        "1 c3 a\n2 a5 2",
        "X c3 col. a → O a5 Row: 2",
        "X C3, X column A, O A5, O row 2",
        "c3/A a5/row2",
        "c3 (column a) a5 (2)",
        "c3 column\u00a0A a5 row\t2",
    ],
)
def test_line_choice_as_people_type_it(text):
    assert main_line(read_text(text, PRESETS["line-choice"]).games[0]) == "c3 a a5 2"


def test_a_chosen_row_before_a_full_stop_is_not_a_move_number():
    assert main_line(read_text("c3 2. a2 b. b1", PRESETS["line-choice"]).games[0]) == "c3 2 a2 b b1"


def test_column_x_is_not_a_player_or_a_size():
    assert main_line(read_text("x1 o2 a3x4", Rules(26, 26, 5)).games[0]) == "x1 o2 a3 x4"


@pytest.mark.parametrize(
    ("text", "message", "kept"),
    [
        ("a1 b2\na1", "Line 2: move 3, a1, is on a taken square.", "a1 b2"),
        ("a1 b2 zz c3", "Line 1: move 3, “zz”, is not a square or a line.", "a1 b2"),
        ("a1\nbb\nc3", "Line 2: move 2, “bb”, is not a square or a line.", "a1"),
        ("a1 b2 pass c3", PASS, "a1 b2"),
        ("1. a1 b2 2. -- c3", PASS, "a1 b2"),
        ("a1 b2 Better: c3 c1", DOUBT.format("Better:"), "a1 b2"),
        (f"{HEADER.strip()} Ann: a1 Bob: b2 Better: c3", DOUBT.format("Better:"), "a1 b2"),
        ("a1 b2 (c3 c1", DOUBT.format("("), "a1 b2"),
        (
            "1. a1 b2 (4. c3)",
            "Line 1: it is not clear which move this variation replaces.",
            "a1 b2",
        ),
        ("X: a1 a2\nO: b1 b2", "Line 1: move 2 is out of turn.", "a1"),
    ],
)
def test_a_fault_that_no_rules_would_mend(text, message, kept):
    with pytest.raises(RecordError) as caught:
        read_text(text, PRESETS["3x3"])
    assert not isinstance(caught.value, NeedsRules)
    assert (str(caught.value), main_line(caught.value.partial)) == (message, kept)


@pytest.mark.parametrize(
    ("text", "given", "suggestion"),
    [
        ("a1 b1 a2 b2 a3", None, PRESETS["3x3"]),
        ("a1 b1 a2 b2 a3 b3 a4", PRESETS["3x3"], PRESETS["6x6"]),
        ("h8i9j10", PRESETS["3x3"], PRESETS["11x11"]),
        ("13x13\nh8 i9", None, Rules(13, 13, 5)),
        ("h8 i9 (m13)", None, CLUB),
        (PAST_SIX, None, Rules(15, 15, 5, variant="exact")),
        ("z26", None, Rules(26, 26, 5)),
        ("c3 a a5 2 b2", PRESETS["11x11"], PRESETS["line-choice"]),
    ],
)
def test_rules_that_fit_are_suggested(text, given, suggestion):
    with pytest.raises(NeedsRules) as caught:
        read_text(text, given)
    assert caught.value.suggestion == suggestion
    assert caught.value.fits(suggestion)
    assert not caught.value.fits(given or Rules(3, 3, 3, line_choice=True))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("h8 i9 g7 (j10 k11) f6", ["h8 i9 g7 f6", "h8 i9 j10 k11"]),
        ("h8 i9 [h9] (g9 f9 (f8)) g7", ["h8 i9 g7", "h8 h9", "h8 g9 f9", "h8 g9 f8"]),
        ("1. h8 i9 2. g7 f6 (2. j10) 3. k4", ["h8 i9 g7 f6 k4", "h8 i9 j10"]),
        ("1. h8 i9 (1... h9 2. g7) 2. g7", ["h8 i9 g7", "h8 h9 g7"]),
        ("X h8 O i9 (O h9 X g7) X g7", ["h8 i9 g7", "h8 h9 g7"]),
    ],
)
def test_a_bracketed_variation_is_a_variation(text, expected):
    assert lines(read_text(text, CLUB).games[0]) == expected


def test_brackets_that_might_hold_the_answers_get_a_notice():
    assert "as variations" in read_text("h8 (i9) g7 (f6)", CLUB).notices[0]


def test_a_variation_in_line_choice_replaces_the_mark():
    (game,) = read_text("1. c3 a 2. a5 2 (a4 3)", PRESETS["line-choice"]).games
    assert lines(game) == ["c3 a a5 2", "c3 a a4 3"]


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        ("G1: h8 i9 g7", "G1:"),
        ("G1:\nh8 i9 g7", "G1:"),
        ("P1: h8\nP2: i9\nP1: g7", "P1:"),
        ("h8 i9 g7\nBetter: f6", "Better: f6"),
        ("h8 i9 Better: f6\ng7", "Better: f6"),
        ("Game: h8 i9 g7\nBetter: f6", "Better: f6"),
        ("Opening: D4\nh8 i9 g7", "Opening: D4"),
        ("h8 i9 (f6 is better) g7", "(f6 is better)"),
    ],
)
def test_a_label_or_a_remark_is_not_a_move(text, skipped):
    records = read_text(text, CLUB)
    assert list(map(lines, records.games)) == [["h8 i9 g7"]]
    assert records.notices[0] == f"“{skipped}” was not read as moves."


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("h8 i9 g7\nh8 h9 f9", ["h8 i9 g7", "h8 h9 f9"]),
        ("h8 i9\nh8 h9", ["h8 i9", "h8 h9"]),
        ("h8 i9 g7\nf6 h8 f9", ["h8 i9 g7", "f6 h8 f9"]),
        ("G1: h8 i9\nG2: f6 h9", ["h8 i9", "f6 h9"]),
        ("Game 1: h8 i9\nGame 2: f6 h9", ["h8 i9", "f6 h9"]),
        ("1. h8 i9\n2. g7\n\nNext day\n1. f6 h9", ["h8 i9 g7", "f6 h9"]),
        (f"{HEADER}h8 i9\n{HEADER}f6", ["h8 i9", "f6"]),
        ("h8 i9 g7\nf6 h9 f9", ["h8 i9 g7 f6 h9 f9", "h8 i9 g7", "f6 h9 f9"]),
        ("h8 i9\nf6 h9", ["h8 i9 f6 h9"]),
        ("a1 a2 a3 a4 a5 a6 a7 a8\nb1 b2 b3", ["a1 a2 a3 a4 a5 a6 a7 a8 b1 b2 b3"]),
    ],
)
def test_several_lists_are_not_joined_without_asking(text, expected):
    assert list(map(main_line, read_text(text, CLUB).games)) == expected


def test_one_question_about_rules_serves_every_list():
    with pytest.raises(NeedsRules) as caught:
        read_text("a1 b2\na1 o15", PRESETS["3x3"])
    assert caught.value.suggestion == CLUB


@pytest.mark.parametrize("header", ["", HEADER])
def test_playing_on_past_six_is_exactly_five(header):
    records = read_text(header + PAST_SIX, CLUB)
    assert (records.games[0].rules.variant, records.games[0].result) == ("exact", None)
    assert "Exactly five" in records.notices[0]


@pytest.mark.parametrize("variant", ["exact", "renju"])
def test_a_copy_keeps_the_variant(variant):
    game = game_of("h8 i9", Rules(15, 15, 5, variant=variant))
    assert read_text(move_text.dumps(game)).games[0].position == game.position


def test_a_move_after_a_mark_is_not_a_name():
    (game,) = read_text(f"{HEADER}O: Player 2\nX: h8\nO: i9").games
    assert (names(game), main_line(game)) == (["", "Player 2"], "h8 i9")


NAMED = f"{HEADER}X: Fox\nO: Hare\n"


@pytest.mark.parametrize(
    ("file", "moves", "winner"),
    [
        ("o-first.txt", "h8 a1 i8 a2 j8 a3 k8 a4 l8", "Hare"),
        ("closing-result.txt", "h8 i9 g7 j10", "Hare"),
        ("row-first.txt", "h8 i9 g7", None),
    ],
)
def test_typed_files(file, moves, winner):
    game = load_game(MISREAD / file)
    assert (main_line(game), game.result and game.player(game.result.winner).name) == (
        moves,
        winner,
    )


@pytest.mark.parametrize(
    "text",
    ["O h8 X i9", "White h8 i9", "W h8 B i9", "○ h8 ● i9", "Hare: h8 Fox: i9", "Hare: h8 i9"],
)
def test_the_first_label_says_who_starts(text):
    (game,) = read_text(NAMED + text).games
    assert (game.start.to_move, main_line(game), names(game)) == (1, "h8 i9", ["Fox", "Hare"])


def test_names_before_the_moves_are_the_players():
    (game,) = read_text("Ann: h8 Bob: i9 Ann: g7\nBob resigns", CLUB).games
    assert (names(game), game.result) == (["Ann", "Bob"], Result(0, Ending.RESIGNATION))


@pytest.mark.parametrize(
    ("text", "cause", "kept"),
    [
        ("1. h8 a1 2. i8 3. j8 a3", "number 3 is out of step", "h8 a1 i8"),
        ("1. h8 2. i8 a2", "number 2 is out of step", "h8 i8"),
        ("1. h8 a1 i8 2. a2", "number 2 is out of step", "h8 a1 i8"),
        ("1. h8 2. a1 4. a2", "number 4 is out of step", "h8 a1"),
        ("1. h8 a1 2. i8 a2 4. k8", "number 4 is out of step", "h8 a1 i8 a2"),
        ("1. h8 a1 2... a2", "number 2 is out of step", "h8 a1"),
        ("1 h8 a1\n2 i8\n3 j8", "number 3 is out of step", "h8 a1 i8"),
        ("5. h8 a1 6. i8", "number 5 is out of step", ""),
        ("1. h8 -- 2. i8", "a pass after move 1", "h8"),
        ("X h8 i9 O g7", "move 2 is out of turn", "h8"),
        ("X h8 X i9", "move 2 is out of turn", "h8"),
        ("X h8 T i9", "move 2 is out of turn", "h8"),
        ("Fox: h8 Black: i9", "move 2 is out of turn", "h8"),
        ("Player 1 h8, Player 2 i9, Player 2 g7", "move 3 is out of turn", "h8 i9"),
        ("8,8 9,9", "“8,8 9,9”, is not a square", ""),
    ],
)
def test_numbers_and_labels_are_checked(text, cause, kept):
    with pytest.raises(RecordError, match=cause) as caught:
        read_text(NAMED + text)
    assert main_line(caught.value.partial) == kept


def test_a_missing_move_is_a_fault():
    with pytest.raises(RecordError, match="line 6: the number 3 is out of step"):
        load_game(MISREAD / "missing-move.txt")


def test_three_players_keep_their_order():
    rules = Rules(6, 6, 3, 3)
    (game,) = read_text("1. X a1 O b1 T c1 2. X a2 O resigns", rules).games
    assert game.result == Result.lost_by(1, Ending.RESIGNATION, 3)
    with pytest.raises(RecordError, match="move 2 is out of turn"):
        read_text("X a1 T b1 O c1", rules)


@pytest.mark.parametrize(
    "text",
    ["0. h8 1. i9 2. g7 3. f6", "1. h8 i9 3. g7 f6", "1. h8 1... i9 2. g7 2... f6", "8h9i7g6f"],
)
def test_other_ways_to_count(text):
    assert main_line(read_text(text, CLUB).games[0]) == "h8 i9 g7 f6"


@pytest.mark.parametrize(
    ("closing", "winner", "reason"),
    [
        ("0-1", 1, Ending.UNKNOWN),
        ("1:0", 0, Ending.UNKNOWN),
        ("\nResult: 0 – 1", 1, Ending.UNKNOWN),
        ("½-½", None, Ending.AGREEMENT),
        ("1/2-1/2", None, Ending.AGREEMENT),
        ("\nDraw.", None, Ending.AGREEMENT),
        ("W+T", 1, Ending.TIME),
        ("(O wins)", 1, Ending.UNKNOWN),
        ("\nHare won on time", 1, Ending.TIME),
        ("\nWinner: Hare", 1, Ending.UNKNOWN),
        ("Player 2 wins", 1, Ending.UNKNOWN),
        ("and wins", 0, Ending.UNKNOWN),
        ("resigns", 0, Ending.RESIGNATION),
        ("0-1 (Black resigns)", 1, Ending.RESIGNATION),
    ],
)
def test_a_closing_result_is_kept(closing, winner, reason):
    records = read_text(f"{NAMED}1. h8 i9 2. g7 {closing}")
    assert ([game.result for game in records.games], records.notices) == (
        [Result(winner, reason)],
        [],
    )


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("h8 i9 Wolf wins", "“Wolf wins” is not clear"),
        ("h8 i9 1-0 O wins", "“1-0 O wins” is not clear"),
        ("h8 i9 White", "“white” is not clear"),
        ("O h8 X i9 1-0", "“1-0” is not clear"),
        ("h8 i9 (j10 wins)", "“wins” was not read"),
        ("h8 i9 (X gave up)", "“(X gave up)” was not read"),
        ("O starts\nh8 i9", "“O starts” was not read"),
        ("8g 9g\nh8 i9", "“8g 9g” was not read"),
        ("Caro\nh8 i9", "TicTac does not play “Caro”"),
        ("13x13\nh8 i9", "“13x13” was not read"),
    ],
)
def test_what_is_not_understood_gets_a_notice(text, notice):
    records = read_text(text, CLUB)
    assert (main_line(records.games[0]), records.games[0].result) == ("h8 i9", None)
    assert notice in " ".join(records.notices)


def test_a_result_ends_its_game_and_the_board_overrules_it():
    records = read_text("a1 b2 0-1 a1 b1 a2 b2 a3 ½-½", PRESETS["3x3"])
    assert [game.result.winner for game in records.games] == [1, 0]
    assert records.notices == ["The file says “½-½”, but the board decides."]


def test_numbers_may_count_the_games():
    games = read_text("1. h8 i9 g7\n2. h8 h9 f9", CLUB).games
    assert list(map(main_line, games)) == ["h8 i9 g7", "h8 h9 f9"]
