"""The tasks of the thinking process, through a real one, from a set-up."""

import subprocess
import sys
from pathlib import Path

import pytest

from tictac_desktop.ai import is_compiled
from tictac_desktop.ai.coach.results import Aim, Fault, Verdict
from tictac_desktop.ai.process.wire import Answer, Job, Unpacker, pack
from tictac_desktop.engine import Position, Rules, parse_move

START = Position.from_setup(Rules(4, 4, 4), {"a1": 1, "b1": 1, "c1": 1}, to_move=0)
BLOCK = parse_move("d1")


@pytest.fixture
def ask():
    """Runs a task, and returns its last answer."""
    command = [sys.executable, "-c", "from tictac_desktop.ai.process.worker import main; main()"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as child:

        def ask(task, *arguments):
            child.stdin.write(pack(Job(1, task, arguments)))
            unpacker, messages = Unpacker(), []
            while not messages or isinstance(messages[-1], Answer):
                piece = child.stdout.read(65536)
                assert piece, "the process has ended"
                messages += unpacker.feed(piece)
            return messages[-2].value

        yield ask


def test_the_searches_see_the_set_up(ask):
    assert ask("prepare", START.rules) is None
    assert ask("move", START, 6, 0.05) == ask("hint", START, 0.1).move == BLOCK
    assert ask("rank", START, 1, 0.2).best[0].move == BLOCK


def test_a_move_is_asked_for_with_its_stars(ask):
    position = Position.after(Rules(6, 6, 4), ["a1", "f2", "b2", "a6", "c3"])
    one, three = (
        sum(str(ask("move", position, 1, 60, stars)) == "d4" for _ in range(600))
        for stars in (1, 3)
    )
    assert one < three


def test_a_mistake_is_reviewed_and_comes_back_as_a_puzzle(ask):
    game = START.play("a4").play("d1")
    (finding,) = ask("review", game).findings
    assert (finding.kind, finding.better) == (Fault.MISSED_BLOCK, BLOCK)
    puzzle = ask("puzzle", game, finding)
    assert (puzzle.position, puzzle.aim) == (START, Aim.DEFEND)
    assert ask("try", puzzle, START, BLOCK).verdict is Verdict.RIGHT


@pytest.mark.skipif(not is_compiled(), reason="the search is not compiled")
def test_a_process_that_began_plain_leaves_its_job_to_a_compiled_one():
    command = [sys.executable, "-m", "tools.uncompiled", "tictac_desktop", "--think"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, bufsize=0, cwd=Path(__file__).parents[2], **pipes) as child:
        child.stdin.write(pack(Job(1, "prepare", (START.rules,))))
        assert child.stdout.read(1) == b""
        assert b"has been compiled" in child.stderr.read()
