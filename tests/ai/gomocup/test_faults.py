"""The client, with engines that misbehave."""

import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.ai.gomocup.fake_engine import close_engines, needs_scripts
from tictac_desktop.ai.gomocup import client, connection
from tictac_desktop.ai.gomocup.client import EngineClient
from tictac_desktop.ai.gomocup.engines import engine_move, engine_name
from tictac_desktop.ai.gomocup.faults import EngineFailed, EngineFault, FaultKind
from tictac_desktop.ai.process.wire import Job, Unpacker, pack
from tictac_desktop.engine import PRESETS, Position, Refusal, Rules, parse_move
from tictac_desktop.engine.clock import Limit
from tictac_desktop.engine.swap2 import Duty

pytestmark = needs_scripts
EMPTY = Position(Rules(15, 15, 5))
OPENED = EMPTY.play("h8")
SECOND = Limit(1.0)


class Time:
    """The client's time, which passes only when a test says so, however slow the machine is."""

    def __init__(self):
        self.now, self._give_up = 0.0, time.monotonic() + 120

    def monotonic(self):
        assert time.monotonic() < self._give_up, "gave up waiting"
        return self.now

    def sleep(self, seconds):
        self.now += seconds

    def passing(self, once):
        """A `stop` that never stops, but moves time on whenever it is asked and `once` holds."""
        return lambda: self.sleep(0.1 if once() else 0)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    clock = Time()
    for module in (client, connection):
        monkeypatch.setattr(module, "time", clock)
    return clock


def signal(engine):
    """The file that `tell` makes in the engine, and that its `wait` waits for."""
    return Path(f"{engine.program}.signal")


@pytest.mark.parametrize(
    ("thinking", "fault"),
    [
        ("sys.exit('out of memory')", EngineFault(FaultKind.CRASHED, "out of memory")),
        ("os._exit(1)", EngineFault(FaultKind.CRASHED)),
        ("say('ERROR no renju')", EngineFault(FaultKind.REFUSES, "ERROR no renju")),
        ("say('7,7')", EngineFault(FaultKind.ILLEGAL_MOVE, "7,7", Refusal.TAKEN)),
        ("say('-1,15')", EngineFault(FaultKind.ILLEGAL_MOVE, "-1,15", Refusal.OFF_BOARD)),
        ("say('SUGGEST 7,7')", EngineFault(FaultKind.ILLEGAL_MOVE, "SUGGEST 7,7", Refusal.TAKEN)),
        ("say('1,1 2,2')", EngineFault(FaultKind.ILLEGAL_MOVE, "1,1 2,2")),
        ("say('SWAP')", EngineFault(FaultKind.ILLEGAL_MOVE, "SWAP")),
    ],
)
def test_a_failing_engine_is_ended_with_its_children(fake, thinking, fault):
    engine = fake(f"def think(): have_child(); {thinking}")
    assert engine_move(engine.program, OPENED, None, SECOND) == fault
    assert len(engine.processes()) == 2
    assert engine.ends_soon()


@pytest.mark.parametrize(
    ("stream", "text"), [(1, "DEBUG on and on\\n"), (1, "no end of line"), (2, "warning\\n")]
)
def test_a_flood_is_cut_off(fake, stream, text):
    engine = fake(f"def think():\n    while True: os.write({stream}, b'{text}' * 100)")
    fault = engine_move(engine.program, OPENED, None, SECOND)
    assert fault.kind is FaultKind.FLOODS
    assert 0 < len(fault.detail) <= 120
    assert engine.ends_soon()


def test_a_flood_between_moves_is_cut_off_at_once(fake):
    engine = fake("def think():\n    play(free()); wait()\n    while True: say('z' * 999)")
    assert engine_move(engine.program, EMPTY, None, SECOND) == parse_move("a15")
    signal(engine).touch()
    assert engine.ends_soon()
    assert engine_move(engine.program, OPENED, None, SECOND).kind is FaultKind.FLOODS


def test_a_hang_is_given_up_within_the_grace(fake, clock):
    # More than a pipe holds, so that some of it has been read by the time of `tell`.
    chatter = "say(*['MESSAGE soon'] * 20_000); tell()"
    engine = fake(f"def think():\n {chatter}\n while True: say('MESSAGE soon'); time.sleep(0.05)")
    stop = clock.passing(signal(engine).exists)
    with pytest.raises(EngineFailed) as failure:
        EngineClient(engine.program, grace=1).move(EMPTY, Limit(0.5), stop)
    assert 0.5 < clock.now < 1.5
    assert failure.value.fault == EngineFault(FaultKind.HANGS, "MESSAGE soon")
    assert engine.ends_soon()


def test_an_engine_that_ignores_swap2_has_the_opening_made_for_it(fake, clock):
    engine = fake("def swap2(): tell()")
    stop = clock.passing(signal(engine).exists)
    step = EngineClient(engine.program, grace=1).swap2_step(EMPTY, Duty(0, 3), Limit(0.1), stop)
    assert (step in EMPTY.legal_moves(), engine.ends_soon()) == (True, True)


def test_a_forbidden_square_is_an_illegal_move(fake):
    position = Position.after(
        Rules(15, 15, 5, variant="renju"), ["f8", "a1", "g8", "a3", "h9", "a5", "h10", "a7"]
    )
    fault = engine_move(fake("def think(): say('7,7')").program, position, None, SECOND)
    assert fault == EngineFault(FaultKind.ILLEGAL_MOVE, "7,7", Refusal.FORBIDDEN)


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        ("SWAP", FaultKind.ILLEGAL_MOVE),
        ("1,1 2,2", FaultKind.ILLEGAL_MOVE),
        ("1,1 2,2 1,1", FaultKind.ILLEGAL_MOVE),
    ],
)
def test_a_bad_opening_is_refused_whole(fake, reply, kind):
    engine = fake(f"def swap2(): say('{reply}')")
    fault = engine_move(engine.program, EMPTY, Duty(0, 3), SECOND)
    assert (fault.kind, fault.detail) == (kind, reply)


def test_a_board_that_is_refused_is_not_taken_for_a_lack_of_swap2(fake):
    fault = engine_move(fake("def start(): say('ERROR 20')").program, EMPTY, Duty(0, 3), SECOND)
    assert fault == EngineFault(FaultKind.REFUSES, "ERROR 20")


def test_rules_are_refused_by_the_engine_or_by_the_protocol(fake):
    engine = fake("def rectstart(): say('UNKNOWN command')")
    rectangle = engine_move(engine.program, Position(Rules(9, 7, 5)), None, SECOND)
    assert rectangle == EngineFault(FaultKind.REFUSES, "UNKNOWN command")
    small = engine_move(engine.program, Position(PRESETS["3x3"]), None, SECOND)
    assert small == EngineFault(FaultKind.REFUSES)


def test_a_rule_that_is_refused_too_early_is_still_refused(fake):
    engine = fake("def info(): rest == 'rule 1' and say('ERROR freestyle only')")
    manager, rules = EngineClient(engine.program), Rules(15, 15, 5, variant="exact")
    manager.start(rules)
    with pytest.raises(EngineFailed) as failure:
        manager.move(Position(rules), SECOND)
    assert failure.value.fault == EngineFault(FaultKind.REFUSES, "ERROR freestyle only")
    # Sent with the question, so that no refusal can come before it and be dropped.
    assert [line.split()[1] for line in engine.heard(info=True)][2:] == ["time_left", "rule"]


def test_what_is_no_program_cannot_start(tmp_path):
    (text := tmp_path / "notes.txt").write_text("echo OK")
    (script := tmp_path / "script").write_text("echo OK")
    script.chmod(0o755)
    for program in (tmp_path / "missing", tmp_path, text, script, "echo OK", "", "a\0b"):
        fault = engine_name(str(program))
        assert (fault.kind, bool(fault.detail)) == (FaultKind.CANNOT_START, True)


def test_another_kind_of_program_is_not_an_engine(fake, clock):
    ending = fake("sys.exit('usage: other FILE')")
    assert engine_name(ending.program) == EngineFault(FaultKind.NOT_AN_ENGINE, "usage: other FILE")
    silent = fake("tell(); time.sleep(60)", "silent")
    with pytest.raises(EngineFailed) as failure:
        EngineClient(silent.program, grace=1.5).name(clock.passing(signal(silent).exists))
    assert failure.value.fault == EngineFault(FaultKind.NOT_AN_ENGINE)
    assert silent.ends_soon()


def test_a_stop_interrupts_and_the_next_answer_is_to_the_next_question(fake):
    engine, asked = fake("def think(): taken or (tell(), time.sleep(60)); play(free())"), []

    def stop():
        asked.append(signal(engine).exists())
        return asked[-1]

    fault = engine_move(engine.program, EMPTY, None, Limit(60), stop)
    assert (fault, asked.count(True)) == (EngineFault(FaultKind.INTERRUPTED), 1)
    assert engine_move(engine.program, EMPTY.play("a15"), None, SECOND) == parse_move("b15")


def test_an_engine_that_ignores_end_is_killed(fake, clock, monkeypatch):
    engine, wait = fake("def end(): tell()"), subprocess.Popen.wait
    engine_move(engine.program, EMPTY, None, SECOND)

    def wait_from_when_it_has_heard(process, timeout=None):
        while timeout == connection.END_SECONDS and not signal(engine).exists():
            clock.monotonic()
        return wait(process, timeout)

    monkeypatch.setattr(subprocess.Popen, "wait", wait_from_when_it_has_heard)
    close_engines()
    assert engine.heard()[-1] == "END"
    assert not engine.is_running()


@pytest.mark.parametrize("killed", [True, False], ids=["SIGKILL", "closed input"])
def test_no_engine_outlives_the_thinking_process(fake, killed):
    engine = fake("have_child()\ndef end(): pass")
    command = [sys.executable, "-c", "from tictac_desktop.ai.process.worker import main; main()"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) as worker:
        worker.stdin.write(pack(Job(1, "engine_move", (engine.program, EMPTY, None, SECOND))))
        assert Unpacker().feed(worker.stdout.read(65536))[0].value == parse_move("a15")
        assert engine.is_running()
        if killed:
            worker.kill()
        else:
            worker.stdin.close()
        worker.wait(60)
    assert engine.ends_soon()
