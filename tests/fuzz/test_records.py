"""Damaged records, opened and pasted. Only RecordError may come out, and what is read is usable."""

import base64
from contextlib import suppress
from functools import partial

import pytest

from tests.fuzz.mutation import mutant
from tests.fuzz.samples import OTHER_KINDS, full_games
from tests.storage.games import CLUB_RECORDS, DATA, RECORDS, everything, main_line
from tictac_desktop.engine import PRESETS, Rules, swap2
from tictac_desktop.storage import RecordError
from tictac_desktop.storage.errors import NeedsRules
from tictac_desktop.storage.formats import native, sgf
from tictac_desktop.storage.formats.clubs import psq
from tictac_desktop.storage.formats.records import read_file, read_text
from tictac_desktop.storage.formats.typed import move_text
from tictac_desktop.storage.history.rows import Entry

FILES = [
    *(path for path in sorted(CLUB_RECORDS.glob("[!.]*")) if path.suffix != ".json"),
    *(RECORDS / name for name in ("variations.sgf", "gb2312.sgf", "tournament.psq")),
    *(DATA / "versions" / f"game-{version}.tictac" for version in (1, 2)),
]
GAMES = full_games()
SAMPLES = {path.name: path.read_bytes() for path in FILES} | {
    "typed": b"G1: 1. a3 f6 (1... f7 2. c3 [2. c4]) 2. b3 (not c3) pass\nBetter: f4\n1. h8 i9",
    "lists": b"h8 i9 g7\nf6 h9 f9\nAnn: a3\nBob: f6",
    "lines": b"1. X c3 column a 2. O a5 2 (a4 3)",
    "library": b"\xffRenLib\xff\x03\x04" + b"\xff" * 10
    + b"\0\x08a\0\x78\x09\0\x01bc\0\x001\0\x01\xc3\0\x01A\0\0\x80\x69\x40\xef\x60o\xa1",
    "packed link": b"playok.com/p/?g=gm." + base64.b64encode(b'[Black "Ann"]\n1. h8 i9 2. g7 *'),
    "copied": move_text.dumps(GAMES["evening"]).encode(),
    "columns": b"Drop four\n1. d d 2. c e 4435",
    **{f"copied {name}": move_text.dumps(GAMES[name]).encode() for name in OTHER_KINDS},
    "exported": sgf.dumps(GAMES["study"]),
    **{name: native.dumps(game).encode() for name, game in GAMES.items()},
}  # fmt: skip
RULES = [None, PRESETS["11x11"], PRESETS["line-choice"], Rules(15, 15, 5, variant="renju")]
RULES += [PRESETS[name] for name in OTHER_KINDS]


def use(game):
    """Do to `game` what the app does to one that it has opened."""
    assert everything(native.loads(native.dumps(game))) == everything(game)
    assert Entry.of(game).finished == (game.result is not None)
    marks = range(game.rules.players)
    assert all((game.time_left(mark) or 0) >= 0 for mark in marks)
    assert (duty := swap2.duty(game)) is None or duty.mark in marks
    match = game.match
    match = match.after(game.round(game.result)) if game.result else match
    assert len(set(match.next_seats(len(marks)))) == len(marks)
    for writer in (sgf, psq, move_text):
        exported = None
        with suppress(RecordError):  # Not every format holds every game.
            exported = writer.dumps(game)
        if exported:
            text = exported if writer is move_text else exported.decode()
            assert main_line(read_text(text).games[0]) == main_line(game)


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.one_case
def test_a_damaged_record_raises_record_error_and_nothing_else(tmp_path, rounds, name):
    path, causes = tmp_path / "mutant", set()
    for rng in rounds:
        path.write_bytes(data := mutant(SAMPLES[name], list(SAMPLES.values()), rng))
        pasted = data.decode(errors="surrogateescape")
        read = rng.choice([partial(read_file, path), partial(read_text, pasted)])
        try:
            games = read(rng.choice(RULES)).games
        except RecordError as error:
            causes.add(str(error))
            games = [error.partial] if error.partial else []
            if isinstance(error, NeedsRules) and error.fits(error.suggestion):
                games += read(error.suggestion).games
        for game in games:
            use(game)
    assert len(causes) > 1
