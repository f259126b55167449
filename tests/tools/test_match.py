import random
import sys

import pytest

from tests.ai.gomocup.fake_engine import FakeEngine, needs_scripts
from tictac_desktop.ai.core.limits import Budget
from tictac_desktop.ai.searches.classic import assess
from tictac_desktop.engine import PRESETS, Position
from tools.match import Match, main, play_games
from tools.match_players import Entrant, win_or_block
from tools.match_starts import even_opening
from tools.match_statistics import Sprt, wilson_interval


def engine(folder, reply):
    return FakeEngine(folder / "pbrain-test", f"def think(): play({reply})").program


@pytest.mark.parametrize("game", ["line-choice", "line-choice-3"])
def test_each_start_is_played_from_every_seat(game):
    rules = PRESETS[game]
    count = rules.players
    match = Match(rules, (Entrant("simple", 1),) * count, random_marks=3, seed=1)
    games = list(play_games(match, 2 * count))
    starts = [game.end.moves[:5] for game in games]
    assert starts == [starts[0]] * count + [starts[-1]] * count
    assert starts[0] != starts[-1]
    assert [game.seats[0] for game in games] == [*range(count)] * 2


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize(("moves", "move"), [("a1 b1 a2 b2", "a3"), ("a1 b1 a2", "a3")])
def test_the_simple_player_wins_or_else_blocks(moves, move):
    position = Position.after(PRESETS["3x3"], moves.split())
    assert str(win_or_block(position, random.Random())) == move


@needs_scripts
@pytest.mark.parametrize("opening", ["0", "3"])
def test_an_executable_plays_both_colours(tmp_path, capsys, opening):
    record = tmp_path / "games.txt"
    players = ["3", engine(tmp_path, "free()") + "@0.5"]
    assert main([*players, "--games=2", "--opening", opening, f"--record={record}"]) == 0
    assert "pbrain-test: won 0, drew 0, lost 2; score 0.0%" in capsys.readouterr().out
    first, second = record.read_text("utf-8").splitlines()
    assert first.startswith("level 3, pbrain-test\tX\t")
    assert second.startswith("pbrain-test, level 3\tO\t")
    assert "a11" in second.split()


@needs_scripts
@pytest.mark.parametrize(
    ("reply", "message"),
    [
        ("'11,0'", "played 11,0, but it is not on the board"),
        ("'ERROR no'", "answered ERROR no"),
        ("sys.exit()", "has ended"),
    ],
)
def test_a_failing_executable_stops_the_match(tmp_path, capsys, reply, message):
    assert main(["simple", engine(tmp_path, reply)]) == 1
    assert message in capsys.readouterr().err


@needs_scripts
@pytest.mark.parametrize(("variant", "rule"), [("freestyle", 0), ("exact", 1), ("renju", 4)])
@pytest.mark.one_case
def test_an_executable_is_told_the_variant(tmp_path, variant, rule):
    other = FakeEngine(tmp_path / "other")
    assert main(["simple", other.program, "--games=2", f"--variant={variant}"]) == 0
    assert [line for line in other.heard(info=True) if "rule" in line] == [f"INFO rule {rule}"] * 2


@needs_scripts
def test_a_failure_in_another_job_is_reported(tmp_path, capsys):
    other = FakeEngine(tmp_path / "other", "def rectstart(): say('UNKNOWN')")
    assert main(["simple", other.program, "--rows=9", "--games=2", "--jobs=2"]) == 1
    assert "other answered UNKNOWN" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["6"], "players must be a whole number from 2 to 3"),
        (["6", "7"], "'7' is not a level"),
        (["6", "5@0"], "must be more than 0 seconds"),
        (["6", "5", "--sprt", "5", "0"], "LOW below HIGH"),
        (["6", "5", "--game=6x6", "--even"], "need two-player Classic with target 5"),
        (["6", "5", "--starts=no-such-file"], "no-such-file"),
        (["6", "5", "--games=0"], "must be at least 1"),
        (["6", "5", "--game=6x6", "--variant=renju"], "renju needs two-player Classic"),
        (["6", sys.executable, "--game=6x6"], "only two-player Classic with target 5"),
    ],
)
def test_bad_arguments_are_explained(capsys, arguments, message):
    with pytest.raises(SystemExit):
        main(arguments)
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(("elo", "right"), [(0, False), (40, True)])
def test_the_sequential_test_errs_about_once_in_twenty(elo, right):
    rng, chance, verdicts = random.Random(1), 1 / (1 + 10 ** (-elo / 400)), []
    for _ in range(200):
        test = Sprt(0, 40)
        while test.passed is None:
            test.add((rng.random() < chance) + (rng.random() < chance))
        verdicts.append(test.passed)
    assert 2 <= verdicts.count(not right) <= 18


def test_a_few_equal_results_decide_nothing():
    test = Sprt(0, 20)
    for _ in range(5):
        test.add(2)
    assert test.passed is None


@pytest.mark.parametrize(
    ("players", "verdict"), [(["3", "simple"], "passed"), (["simple", "3"], "failed")]
)
def test_the_sequential_test_ends_the_match(tmp_path, capsys, players, verdict):
    record = tmp_path / "games.txt"
    assert main([*players, "--game=6x6", "--sprt", "0", "100", f"--record={record}"]) == 0
    assert f"against 0: {verdict}" in capsys.readouterr().out
    assert len(record.read_text("utf-8").splitlines()) < 100


def test_an_even_opening_is_repeatable_and_still_even_at_a_longer_look():
    first, again = (even_opening(PRESETS["15x15"], random.Random(1)) for _ in range(2))
    assert first == again
    assert 3 <= first.marks <= 5
    assert abs(assess(first, Budget(60), 60_000).score) < 0.4


def test_starts_are_read_from_a_file_as_notepad_saves_it(tmp_path):
    starts, record = tmp_path / "starts.txt", tmp_path / "games.txt"
    starts.write_bytes(b"\xef\xbb\xbfa1 B2\r\n\r\nc3\r\n")
    options = ["--game=6x6", "--games=4", f"--starts={starts}", f"--record={record}"]
    assert main(["1", "1", *options]) == 0
    games = [line.split("\t")[2] for line in record.read_text("utf-8").splitlines()]
    assert [game[:5] for game in games[:2]] == ["a1 b2"] * 2
    assert [game[:2] for game in games[2:]] == ["c3"] * 2


@pytest.mark.parametrize(
    ("text", "message"),
    [("a1\na1 a1", "line 2"), ("a1 what", "line 1"), ("a1 b1 a2 b2 a3", "over"), ("", "no starts")],
)
def test_a_bad_start_is_explained(tmp_path, capsys, text, message):
    (tmp_path / "starts.txt").write_text(text, "utf-8")
    with pytest.raises(SystemExit):
        main(["1", "1", "--game=3x3", f"--starts={tmp_path / 'starts.txt'}"])
    assert message in capsys.readouterr().err


@needs_scripts
def test_fixed_nodes_reach_an_executable_that_is_started_once(tmp_path):
    other = FakeEngine(tmp_path / "other")
    assert main(["6", other.program, "--games=4", "--nodes=200"]) == 0
    assert "INFO max_node 200" in other.heard(info=True)
    assert other.heard().count("START 11") == 1
