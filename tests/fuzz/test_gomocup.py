"""Damaged commands to our brain, and damaged replies to our client."""

import re
from contextlib import closing

import pytest

from tests.ai.gomocup.fake_engine import FakeEngine, needs_scripts
from tests.fuzz.mutation import with_other_bytes
from tictac_desktop.ai.gomocup.brain import Conversation
from tictac_desktop.ai.gomocup.client import EngineClient
from tictac_desktop.ai.gomocup.faults import EngineFailed, FaultKind
from tictac_desktop.engine import PRESETS, Position
from tictac_desktop.engine.clock import Limit
from tictac_desktop.engine.swap2 import Choice, Duty

COMMANDS = {
    "game": b"INFO time_left 900\nINFO timeout_match 0\nBEGIN\nTURN 0,0\nTAKEBACK 0,0\nABOUT",
    "board": b"INFO rule 4\nBOARD\n0,0,1\n1,0,1\n2,0,1\n0,5,2\n1,5,2\n2,5,2\n9,9,2\nDONE\nTURN 3,5",
    "swap2": b"INFO rule 1\nSWAP2BOARD\n7,7\n8,7\n9,9\nDONE\nRESTART\nSWAP2BOARD\nDONE",
    "narrow": b"RECTSTART 5,3\nBOARD\n0,0,2\n1,1,1\n4,2,2\nDONE\nTURN 2,2\nTURN 0,1\nEND",
}
REPLY = re.compile(r"OK|SWAP|(ERROR|UNKNOWN) .+|name=.+|\d+,\d+( \d+,\d+)*", re.ASCII)
REPLIES = [b"MESSAGE 3 deep\r\n7,8", b"SUGGEST 1,1", b"8,8 8,6", b"SWAP", b'name="A", b="1"', b"OK"]
POSITION = Position.after(PRESETS["15x15"], ["h8", "i8", "j6"])


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.one_case
def test_the_brain_answers_any_command_within_the_protocol(slow_rounds, name):
    replies = set()
    for rng in slow_rounds:
        data = with_other_bytes(COMMANDS[name], list(COMMANDS.values()), rng)
        lines = re.split("[\r\n]", data.decode(errors="replace"))
        replies.update(Conversation(["INFO timeout_turn 0", "START 11", *lines]).replies())
    assert [reply for reply in replies if not REPLY.fullmatch(reply)] == []
    assert {"ERROR", "UNKNOWN", "OK"} < {reply.split()[0] for reply in replies}


@needs_scripts
@pytest.mark.parametrize("question", ["think", "swap2", "about"])
def test_the_client_gives_a_legal_answer_or_a_fault(tmp_path, slow_rounds, question):
    # The closing ERROR saves waiting for a reply that the client can use.
    quirk = f"def {question}(): os.write(1, open('reply', 'rb').read() + b'\\nERROR\\n')"
    engine, duty = FakeEngine(tmp_path / "pbrain-fake", quirk), Duty(1, choices=tuple(Choice))
    answered = 0
    for rng in slow_rounds:
        good = rng.choice({"think": REPLIES[:2], "swap2": REPLIES[2:4]}.get(question, REPLIES[4:5]))
        (tmp_path / "reply").write_bytes(with_other_bytes(good, REPLIES, rng) + b"\n" + good)
        with closing(EngineClient(engine.program)) as client:
            try:
                if question == "think":
                    assert client.move(POSITION, Limit(1)) in POSITION.legal_moves()
                elif question == "swap2":
                    assert client.swap2_step(POSITION, duty, Limit(1)) in duty.choices
                else:
                    assert 0 < len(client.name()) <= 40
                answered += 1
            except EngineFailed as failure:
                kind = failure.fault.kind
                assert kind in (FaultKind.ILLEGAL_MOVE, FaultKind.REFUSES)
    assert answered
