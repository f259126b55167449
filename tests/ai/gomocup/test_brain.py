import re
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tictac_desktop.ai.gomocup.brain import Conversation, thinking_seconds
from tictac_desktop.engine import Position, Rules, Square

FOUR_OF_OURS = "0,0,1|1,0,1|2,0,1|3,0,1|0,5,2|1,5,2|2,5,2|9,9,2"


def replies(commands, start="START 11|"):
    lines = f"INFO timeout_turn 20|{start}{commands}".split("|")
    return list(Conversation(lines).replies())[1 if start else 0 :]


def test_the_program_plays_over_pipes_and_survives_rubbish():
    commands = (
        b"ABOUT\r\n\xff\xfe\r\nSTART 20\r\nINFO timeout_turn 20\r\n\r\nBEGIN\r\nEND\r\nABOUT\r\n"
    )
    run = subprocess.run(
        [sys.executable, "-m", "tictac_desktop.ai.gomocup.brain"],
        input=commands,
        capture_output=True,
        cwd=Path(__file__).parents[3],
        timeout=60,
    )
    about, unknown, ok, move = run.stdout.decode().splitlines()
    assert (run.returncode, run.stderr, ok) == (0, b"", "OK")
    assert about.startswith('name="TicTac", version="')
    assert unknown.startswith("UNKNOWN")
    assert re.fullmatch(r"\d+,\d+", move)


def test_a_board_may_come_in_any_order():
    assert replies(f"BOARD|{FOUR_OF_OURS}|DONE") == ["4,0"]


def test_x_is_the_column_and_y_counts_from_the_top():
    board = "BOARD|12,0,2|12,1,2|12,2,2|12,3,2|0,0,1|0,5,1|5,5,1|done"
    assert replies(board, start="RECTSTART 13,6|") == ["12,4"]


def test_takeback_and_restart_free_squares():
    commands = f"BOARD|{FOUR_OF_OURS}|DONE|TAKEBACK 4,0|TAKEBACK 9,9|TURN 9,9|RESTART|TURN 9,9"
    *earlier, last = replies(commands)
    assert earlier == ["4,0", "OK", "OK", "4,0", "OK"]
    assert re.fullmatch(r"\d+,\d+", last)


@pytest.mark.parametrize(
    "command",
    [
        *("START", "START x", "START 4", "START 27", "START " + "9" * 5000, "RECTSTART 9"),
        *("TURN", "TURN 1", "TURN 1,2,3", "TURN 11,0", "TURN 0,-1", "TURN ²,1", "TURN 0,0"),
        *("TAKEBACK 7,7", "BEGIN", "BOARD|1,1|DONE", "BOARD|1,1,3|DONE", "BOARD|1,1,1|DONE"),
        *("BOARD|1,1,1|1,1,2|DONE", f"BOARD|{FOUR_OF_OURS}|4,0,1|9,8,2|DONE"),
        *("INFO rule 2|TURN 9,9|INFO rule 0", "INFO rule 8|SWAP2BOARD|DONE|INFO rule 0"),
        *("SWAP2BOARD|1,1|DONE", "SWAP2BOARD|1,1|2,2|1,1|DONE", "SWAP2BOARD|1,1|2,2|3,11|DONE"),
    ],
    ids=lambda command: command[:30],
)
def test_a_bad_command_gets_an_error_and_changes_nothing(command):
    setup = f"BOARD|{FOUR_OF_OURS}|DONE|TAKEBACK 4,0|TAKEBACK 9,9"
    *_, error, move = answers = replies(f"{setup}|{command}|TURN 9,9")
    assert (len(answers), error[:6], move) == (5, "ERROR ", "4,0")


@pytest.mark.parametrize("command", ["BEGIN", "TURN 1,1", "RESTART", "TAKEBACK 1,1", "BOARD|DONE"])
def test_start_must_come_first(command):
    assert replies(command, start="") == ["ERROR START must come first"]


def test_info_is_never_answered():
    assert replies("INFO|INFO timeout_turn soon|INFO folder /tmp|INFO time_left -5") == []


@pytest.mark.parametrize("ending", ["", "|END|DONE|ABOUT"])
def test_an_unfinished_board_gets_no_move(ending):
    assert replies(f"BOARD|1,1,2{ending}") == []


@pytest.mark.parametrize("command", ["BOARD|7,7,2|8,8,1|9,5,2|DONE", "SWAP2BOARD|DONE"])
@pytest.mark.parametrize("pause", [0, 0.3])
def test_end_stops_thought_at_once_and_nothing_is_printed(command, pause):
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [sys.executable, "-m", "tictac_desktop.ai.gomocup.brain"],
        cwd=Path(__file__).parents[3],
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        text=True,
    ) as brain:
        print("START 15", file=brain.stdin, flush=True)
        assert brain.stdout.readline() == "OK\n"
        print(
            "INFO timeout_turn 20000", *command.split("|"), sep="\n", file=brain.stdin, flush=True
        )
        time.sleep(pause)
        print("END", file=brain.stdin, flush=True)
        assert brain.wait(1) == 0
        assert brain.stdout.read() + brain.stderr.read() == ""


@pytest.mark.parametrize("clock", [2000, 10_000, 180_000])
def test_the_match_clock_lasts_until_the_board_is_full(clock):
    left, overhead = clock, 8
    for turns in range(113, 0, -1):
        info = {"timeout_turn": 30_000, "timeout_match": clock, "time_left": left}
        left -= round(1000 * thinking_seconds(info, turns)) + overhead
    assert 0 < left < clock / 2


def board(own, others):
    entries = [f"{at},1" for at in own.split()] + [f"{at},2" for at in others.split()]
    return "|".join(["BOARD", *entries, "DONE"])


SIX_AT_3_0 = "0,0 1,0 2,0 4,0 5,0"
FOUR_TO_10_9 = "10,5 10,6 10,7 10,8"  # It needs a mark of the other side on 10,4.


@pytest.mark.parametrize(
    ("rule", "holding", "move"),
    [
        (0, "X", "3,0"),
        (1, "X", "10,9"),
        (1, "O", "10,9"),
        (4, "X", "10,9"),
        (4, "O", "3,0"),
        (5, "X", "10,9"),
        (5, "O", "3,0"),
    ],
)
def test_six_in_a_row_is_played_only_where_it_wins(rule, holding, move):
    others = f"{FOUR_TO_10_9} 0,10 2,8" + (" 5,10" if holding == "O" else "")
    assert replies(f"INFO rule {rule}|{board(f'{SIX_AT_3_0} 10,4', others)}") == [move]


def test_the_rule_may_come_before_start_and_a_standing_six_has_not_won():
    commands = board(f"{SIX_AT_3_0} 3,0 10,4", f"{FOUR_TO_10_9} 0,10 2,8 5,10")
    assert replies(commands, start="INFO rule 1|START 11|") == ["10,9"]
    assert replies(commands) == ["ERROR the game is over"]


def test_x_does_not_block_on_a_forbidden_square():
    commands = board(f"{SIX_AT_3_0} 3,5", "3,1 3,2 3,3 3,4 9,9 0,9")
    assert replies(f"INFO rule 1|{commands}") == ["3,0"]
    (move,) = replies(f"INFO rule 4|{commands}")
    assert re.fullmatch(r"\d+,\d+", move)
    assert move != "3,0"


def swap2(points, rule=0, then=""):
    commands = "|".join(
        ["INFO timeout_turn 200", f"INFO rule {rule}", "SWAP2BOARD", *points.split()]
    )
    return replies(f"{commands}|DONE|{then}", start="START 15|")


@pytest.mark.parametrize("rule", [0, 1, 4])
def test_swap2_is_opened_with_three_marks(rule):
    (reply,) = swap2("", rule)
    squares = [Square(*map(int, point.split(","))) for point in reply.split()]
    assert Position.after(Rules(15, 15, 5), squares).marks == 3


@pytest.mark.parametrize("points", ["7,7 0,0 8,7", "7,7 0,0 8,7 14,0 7,8"])
def test_swap2_takes_x_when_x_is_ahead(points):
    swap, move = swap2(points, then="TURN 0,14")
    assert swap == "SWAP"
    assert re.fullmatch(r"\d+,\d+", move)


@pytest.mark.parametrize("points", ["0,0 7,7 14,0", "0,0 7,7 14,0 8,7 0,14"])
def test_swap2_takes_o_with_a_move_when_o_is_ahead(points):
    first, second = swap2(points, then="TURN 14,14")
    assert re.fullmatch(r"\d+,\d+ \d+,\d+", f"{first} {second}")
    assert len({first, second, *points.split()}) == len(points.split()) + 2


def test_a_limit_on_nodes_ends_a_search_that_has_all_the_time_in_the_world():
    (move,) = replies("INFO timeout_turn 3600000|INFO max_node 200|TURN 5,5")
    assert max(abs(int(number) - 5) for number in move.split(",")) in (1, 2)
