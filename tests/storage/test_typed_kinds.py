"""Lists of moves of the kinds in which a column is a move, or a square is played twice."""

import pytest

from tests.kinds import oracle
from tictac_desktop.engine import PRESETS, Game, Position
from tictac_desktop.engine.match import Match
from tictac_desktop.storage.errors import NeedsRules, RecordError
from tictac_desktop.storage.formats.records import read_text
from tictac_desktop.storage.formats.typed import move_text

DROP, VANISHING = PRESETS["drop-four"], PRESETS["vanishing"]
DROPPED = Position.after(DROP, ["b1", "b2", "a1", "c1", "b3"])


@pytest.mark.parametrize("name", PRESETS)
def test_a_copied_game_pastes_back(name):
    rules = PRESETS[name]
    for seed in range(12 if rules.columns < 10 else 1):
        end = oracle.random_game(rules, seed)[-1]
        read = read_text(move_text.dumps(Game.reaching(end, Match.of_guests(rules.players))))
        assert ([game.position for game in read.games], read.notices) == ([end], [])


def test_lines_of_vanishing_that_start_alike_are_one_game():
    round_ = "a1 b2 c3 a2 c2 c1 b3 a1 b2 c3 a2 c2 c1 b3"
    end = Position.after(VANISHING, f"{round_} {round_}".split())
    for text, rules in (
        (f"Vanishing\n{round_}\n{round_}", None),
        (f"{round_}\n{round_}", VANISHING),
    ):
        assert [game.position for game in read_text(text, rules).games] == [end]


@pytest.mark.parametrize(
    "moves",
    [
        "b b a c b",
        "B, B, A, C, B",
        "b-b-a-c-b",
        "bbacb",
        "22132",
        "2 2 1 3 2",
        "1. b b 2. a c 3. b",
        "1.b b\n2.a c\n3.b",
        "b b\na c\nb",
        "Ann: b Bob: b Ann: a Bob: c Ann: b",
        "column b, column b, column a, column c, column b",
        "b1 b a c b3",
        "A good game\nb b a c b",
    ],
)
def test_columns_are_enough_in_drop_four(moves):
    headers = ("Drop four\n", "drop four: ", "TicTac: Drop four\r\n")
    texts = [(header + moves, None) for header in headers]
    for text, rules in (*texts, (f"Drop four, 7x6, 4 in a row\n{moves}", None), (moves, DROP)):
        assert [game.position for game in read_text(text, rules).games] == [DROPPED], text


def test_digits_are_read_with_a_notice():
    assert read_text("Drop four\n22132").notices == [
        "The digits were read as columns, with 1 for a."
    ]


@pytest.mark.parametrize("rules", [None, PRESETS["6x6"]])
def test_drop_four_is_proposed_for_a_list_of_columns(rules):
    with pytest.raises(NeedsRules) as caught:
        read_text("b b a c b", rules)
    assert caught.value.suggestion == DROP


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Drop four\nd d d d d d d", "move 7, d6, is in a full column"),
        ("Drop four\nd1 d3", "move 2, d3, has an empty square below it"),
        ("Drop four\nd h", "move 2, h, is off the board"),
        ("Drop four\n3302", "move 1, 3302, is off the board"),
        ("Drop four\n4453 2", "move 1, “4453 2”, is not a square or a line"),
        ("Ultimate\ne5 a1", "move 2, a1, is in the wrong small board"),
        ("Ultimate\nd4 b2 e4 e2 f4 h2 e5", "move 7, e5, is in a won or full small board"),
        ("TicTac: Quantum, 3x3, 3 in a row, 2 players\na1", "Quantum"),
    ],
)
def test_a_refused_list_says_why(text, cause):
    with pytest.raises(RecordError, match=cause):
        read_text(text)


@pytest.mark.parametrize(
    "text", ["Drop four\nO d1 X d2", "Ultimate\n1. O e5 X d4", "Vanishing\nO: b2 a1"]
)
def test_o_cannot_begin_a_game_that_starts_from_the_empty_board(text):
    with pytest.raises(RecordError, match="Line 2: move 1 is out of turn"):
        read_text(text)
