"""The client, with engines that keep to the protocol."""

import pytest

from tests.ai.gomocup.fake_engine import close_engines, needs_scripts
from tests.forms import long
from tictac_desktop.ai.gomocup.engines import engine_move, engine_name
from tictac_desktop.engine import Position, Rules, parse_move
from tictac_desktop.engine.clock import Limit, TimeControl
from tictac_desktop.engine.swap2 import Choice, Duty

pytestmark = needs_scripts
RULES = Rules(15, 15, 5)
SECOND = Limit(1.0)
FIRST_CHOICE, LAST_CHOICE = Duty(1, choices=tuple(Choice)), Duty(0, choices=(Choice.X, Choice.O))


def ask(engine, moves="", duty=None, rules=RULES):
    return str(engine_move(engine.program, Position.after(rules, moves.split()), duty, SECOND))


@pytest.mark.parametrize(
    ("quirks", "name"),
    [
        ("", "Fake One"),
        ("def start(): say('ERROR only 15')", "Fake One"),
        ("def about(): say('UNKNOWN')", "fake"),
        ("def about(): say('name=\"\"')", "fake"),
        long("def about(): say('An old brain, by nobody')", "fake"),
    ],
)
def test_an_engine_is_named_and_ended(fake, quirks, name):
    engine = fake(quirks)
    assert engine_name(engine.program) == name
    assert engine.heard()[-1] == "END"
    assert not engine.is_running()


@pytest.mark.parametrize(
    "quirks",
    [
        "ending = '\\r'",
        "ending = '\\r\\n\\r\\n'",
        "def think(): say('SUGGEST ' + free())",
        "def think(): say('MESSAGE 9,9', 'DEBUG ERROR 8,8'); play(free())",
        "def think(): say('\\x08\\x1b[0m ' + free().replace(',', ' , ')); taken.append(free())",
        "def think(): os.write(2, b'9,9\\n'); os.write(1, b'\\xff\\xfe\\n'); play(free())",
        "def think(): say('MESSAGE ' + 'x' * 100_000); play(free())",
        "def start(): say('Welcome!', 'OK - everything is good')",
    ],
)
def test_every_legal_reply_is_understood(fake, quirks):
    engine = fake(quirks)
    assert (ask(engine), ask(engine, "a15 h8")) == ("a15", "b15")
    assert len(engine.processes()) == 1


def test_a_game_goes_on_by_turns_and_an_undo_sends_the_board(fake):
    engine = fake()
    moves = [ask(engine, moves) for moves in ("", "a15 c2", "a15 b15", "h8")]
    assert moves == ["a15", "b15", "c15", "a15"]
    assert "|".join(engine.heard()) == (
        "START 15|BEGIN|TURN 2,13|RESTART|BOARD|0,0,1|1,0,2|DONE|RESTART|BOARD|7,7,2|DONE"
    )


def test_an_engine_without_restart_is_run_again(fake):
    engine = fake("def restart(): say('UNKNOWN')")
    assert (ask(engine, "a15"), ask(engine)) == ("b15", "a15")
    assert engine.heard()[-4:] == ["RESTART", "END", "START 15", "BEGIN"]


def test_each_game_has_its_own_board_and_rule(fake):
    engine = fake()
    assert ask(engine, rules=Rules(15, 15, 5, variant="renju")) == "a15"
    assert ask(engine, "a15 h8", rules=Rules(15, 15, 5, variant="exact")) == "b15"
    assert ask(engine, rules=Rules(13, 6, 5)) == "a6"
    assert [line[-1] for line in engine.heard(info=True) if "rule" in line] == ["4", "1", "0"]
    assert engine.heard()[-2:] == ["RECTSTART 13,6", "BEGIN"]


@pytest.mark.parametrize(
    ("variant", "marks", "to_move", "owners"),
    [
        ("freestyle", {"a1": 0, "b1": 0, "c1": 1}, 1, "212"),
        ("freestyle", {"a1": 0, "b1": 0, "c1": 1, "d1": 1}, 1, "1212"),
        ("renju", {"a1": 0, "b1": 0, "c1": 1, "d1": 1}, 1, "2112"),
        ("freestyle", {"a1": 0, "b1": 0, "c1": 0, "d1": 1}, 0, "1112"),
    ],
)
def test_a_set_up_is_sent_as_if_it_had_been_played(fake, variant, marks, to_move, owners):
    engine, position = fake(), Position.from_setup(Rules(9, 9, 5, variant=variant), marks, to_move)
    assert engine_move(engine.program, position, None, SECOND) == parse_move("a9")
    entries = engine.heard()[2:-1]
    assert "".join(entry[-1] for entry in entries) == owners
    assert sorted(entries) == [
        f"{column},8,{1 if mark == to_move else 2}" for column, mark in enumerate(marks.values())
    ]


@pytest.mark.parametrize(
    ("limit", "turn", "match", "left"),
    [
        (Limit(2.5), 2500, 100_000_000, 100_000_000),
        (Limit(5, 58, TimeControl(60)), 500, 60_000, 58_000),
        (Limit(5, 8, TimeControl(10, per_turn=True)), 2000, 100_000_000, 100_000_000),
    ],
)
def test_the_engine_is_told_its_time(fake, limit, turn, match, left):
    engine = fake()
    engine_move(engine.program, Position(RULES), None, limit)
    assert engine.heard(info=True)[:3] == [
        f"INFO timeout_turn {turn}",
        f"INFO timeout_match {match}",
        f"INFO time_left {left}",
    ]


def test_the_opener_gives_its_three_marks_one_at_a_time(fake):
    engine = fake("def swap2(): say('7,7 8,7 9,9')")
    steps = [ask(engine, moves, Duty(0, 3 - n)) for n, moves in enumerate(("", "h8", "h8 i8"))]
    assert steps == ["h8", "i8", "j6"]
    assert engine.heard() == ["START 15", "SWAP2BOARD", "DONE"]


@pytest.mark.parametrize(
    ("moves", "duty"), [("h8 i8 j6", FIRST_CHOICE), ("h8 i8 j6 c3 c4", LAST_CHOICE)]
)
def test_swap_takes_x_and_one_point_takes_o(fake, moves, duty):
    swapper, stayer = fake("def swap2(): say('SWAP')"), fake("def swap2(): say('8,8')", "other")
    assert ask(swapper, moves, duty) == Choice.X
    assert swapper.heard()[1:5] == ["SWAP2BOARD", "7,7", "8,7", "9,9"]
    assert (ask(stayer, moves, duty), ask(stayer, moves)) == (Choice.O, "i7")
    assert ask(stayer, f"{moves} i7 a15") == "b15"
    assert stayer.heard()[-3:] == ["8,8,1", "0,0,2", "DONE"]


def test_two_points_ask_for_more(fake):
    engine = fake("def swap2(): say('8,8 8,6')")
    assert ask(engine, "h8 i8 j6", FIRST_CHOICE) == Choice.MORE
    assert ask(engine, "h8 i8 j6", Duty(1, 2)) == "i7"
    assert ask(engine, "h8 i8 j6 i7", Duty(1, 1)) == "i9"


def test_an_engine_that_wants_owners_in_swap2_is_asked_again(fake):
    engine = fake("def swap2(): say('SWAP' if '7,7,2' in open(log.name).read() else 'ERROR owner')")
    assert ask(engine, "h8 i8 j6", FIRST_CHOICE) == Choice.X
    assert engine.heard()[-6:] == ["START 15", "SWAP2BOARD", "7,7,2", "8,7,1", "9,9,2", "DONE"]


@pytest.mark.parametrize("answer", ["say('UNKNOWN')", "say('unknown', 'UNKNOWN')", "say('ERROR')"])
@pytest.mark.parametrize(("moves", "duty"), [("", Duty(0, 3)), ("h8 i8 j6", FIRST_CHOICE)])
def test_our_own_player_opens_for_an_engine_without_swap2(fake, answer, moves, duty):
    engine, quick = fake(f"def swap2(): {answer}"), Limit(0.05)
    position = Position.after(RULES, moves.split())
    step = engine_move(engine.program, position, duty, quick)
    assert step in (duty.choices or position.legal_moves())
    asked = engine.heard().count("SWAP2BOARD")
    position = Position.after(RULES, ["h8", "i8", "j6"])
    assert engine_move(engine.program, position, Duty(1, 2), quick) in position.legal_moves()
    assert ask(engine, "h8 i8 j6") == "a15"
    assert engine.heard().count("SWAP2BOARD") == asked


def test_a_step_begun_by_another_is_finished_with_ordinary_moves(fake):
    engine = fake()
    assert (ask(engine, "h8", Duty(0, 2)), ask(engine, "h8 a15", Duty(0, 1))) == ("a15", "b15")


def test_two_engines_are_kept_running_until_they_are_closed(fake):
    engines = [fake(name=name) for name in "abc"]
    for index in (0, 1, 0, 2):
        ask(engines[index])
    assert [engine.is_running() for engine in engines] == [True, False, True]
    close_engines()
    assert [engine.is_running() for engine in engines] == [False] * 3
