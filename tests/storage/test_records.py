import json
import os
import random
import shutil
import subprocess
import sys
from itertools import islice, permutations

import pytest

from tests.storage.games import CLUB_RECORDS, DATA, RECORDS, game_of, main_line, names, tree
from tictac_desktop.engine import PRESETS, Game, Position, Rules
from tictac_desktop.engine.match import Match
from tictac_desktop.storage import RecordError, load_game, load_games
from tictac_desktop.storage.formats import native, sgf
from tictac_desktop.storage.formats.clubs import psq
from tictac_desktop.storage.formats.common import limits
from tictac_desktop.storage.formats.common.limits import MAX_BYTES, MAX_GAMES, MAX_MOVES
from tictac_desktop.storage.formats.records import read_file, read_text
from tictac_desktop.storage.formats.typed import move_text

EXPECTED = json.loads((RECORDS / "expected.json").read_text(encoding="utf-8"))
PLAIN = load_game(RECORDS / "plain.sgf")
SAMPLES = {
    "sgf": (RECORDS / "variations.sgf").read_text(encoding="utf-8"),
    "psq": (RECORDS / "tournament.psq").read_text(encoding="utf-8"),
    "tictac": (DATA / "versions" / "game-1.tictac").read_text(encoding="utf-8"),
    "copied": move_text.dumps(PLAIN),
    "typed": "1. a3 f6\n2. b3 f4\n",
    "annotated": "G1: 1. a3 f6 (1... f7 2. c3 (2. c4)) 2. b3 (not c3) pass\nBetter: f4\n",
    "playok": (CLUB_RECORDS / "playok-swapped.txt").read_text(encoding="utf-8"),
    "rif": (CLUB_RECORDS / "two-games.rif").read_text(encoding="utf-8").split("\n<game id")[0]
    + "</games></database>",
    "c5": (CLUB_RECORDS / "contest-c5.txt").read_text(encoding="gb2312"),
    "link": (CLUB_RECORDS / "link-playok.txt").read_text(encoding="utf-8"),
}


@pytest.mark.parametrize("name", [name for name in EXPECTED if "moves" in EXPECTED[name]])
def test_good_records(name):
    expected, game = EXPECTED[name], load_game(RECORDS / name)
    assert game.rules == Rules(expected["columns"], expected["rows"], expected["target"])
    assert main_line(game) == expected["moves"]
    assert (game.outcome and game.outcome.winner) == expected.get("winner")
    if "names" in expected:
        assert names(game) == expected["names"]
    assert bool(read_file(RECORDS / name).notices) == (name in ("wrong-charset.sgf", "gb2312.sgf"))


@pytest.mark.parametrize("name", [name for name in EXPECTED if "error" in EXPECTED[name]])
def test_bad_records(name):
    with pytest.raises(RecordError) as caught:
        load_game(str(RECORDS / name))
    assert str(caught.value).startswith(f"{name}, line 1: ")
    assert EXPECTED[name]["error"] in str(caught.value)


@pytest.mark.parametrize("kind", SAMPLES)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "\r\n\r\n").encode(),
        lambda text: text.upper().encode(),
        lambda text: text.lower().encode(),
        lambda text: f"Club night (round 2; 11x11), 2024-01-02\n\n{text}".encode(),
    ],
)
def test_the_way_a_file_is_saved_and_named_changes_nothing(tmp_path, kind, save):
    (tmp_path / "game.jpg").write_bytes(save(SAMPLES[kind]))
    (game,) = read_file(tmp_path / "game.jpg", PRESETS["11x11"]).games
    (original,) = read_text(SAMPLES[kind], PRESETS["11x11"]).games
    assert (game.rules, game.position) == (original.rules, original.position)
    assert len(tree(game)) == len(tree(original))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "there is no such file"),
        (lambda path: path.mkdir(), "it is a folder"),
        (lambda path: path.write_bytes(b""), "it is empty"),
        (lambda path: path.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR a1"), "it is not text"),
        (lambda path: path.write_bytes(b"Dear diary"), "it holds no game"),
        (lambda path: path.write_bytes(b'{"theme": "dark"}'), "it does not give the rules"),
        (lambda path: path.write_bytes(b" " * (MAX_BYTES + 1)), "it is larger than the limit"),
        pytest.param(
            lambda path: os.mkfifo(path),
            "it is not an ordinary file",
            marks=pytest.mark.skipif(os.name != "posix", reason="needs a named pipe"),
        ),
    ],
)
def test_what_is_not_a_game_is_named(tmp_path, make, cause):
    make(tmp_path / "{odd}")
    with pytest.raises(RecordError) as caught:
        load_game(tmp_path / "{odd}")
    assert str(caught.value).startswith("{odd}: " + cause)


@pytest.mark.parametrize(
    ("before", "repeated", "after", "limit"),
    [
        ("(", ";B[aa]", ")", MAX_MOVES),
        ("Piskvorky 20x20, 0:0, 0\n", "1,1\n", "", MAX_MOVES),
        ("", "a1 ", "", MAX_MOVES),
        ('{"rules": {"columns": 3, "rows": 3, "target": 3}, "moves": "', "a1 ", '"}', MAX_MOVES),
        ("", "(;SZ[1])", "", MAX_GAMES),
    ],
)
def test_limits(before, repeated, after, limit):
    with pytest.raises(RecordError, match=f"limit of {limit:,}"):
        read_text(before + repeated * (limit + 1) + after)


def test_an_sgf_of_nothing_but_brackets_is_refused(monkeypatch):
    monkeypatch.setattr("tictac_desktop.storage.formats.common.limits.MAX_PARTS", 50)
    with pytest.raises(RecordError, match="far more parts"):
        read_text("(;SZ[9]" + "(" * 60)


def test_deep_nesting_does_not_overflow():
    assert (
        main_line(read_text("(;SZ[9]" + "(;C[x]" * 6000 + ";B[aa]" + ")" * 6001).games[0]) == "a9"
    )
    # Every move of a full board starts a variation inside the one before.
    points = [chr(97 + x) + chr(97 + y) for y in range(26) for x in range(26)]
    random.Random(1).shuffle(points)
    nested = "".join(
        f"(;{'BW'[i % 2]}[{points[-1]}])(;{'BW'[i % 2]}[{point}]"
        for i, point in enumerate(points[:-1])
    )
    (game,) = read_text(f"(;SZ[26]TARGET[26]{nested}{')' * 676}").games
    assert len(tree(game)) == 1351
    assert tree(native.loads(native.dumps(game))) == tree(game)
    assert tree(read_text(sgf.dumps(game).decode()).games[0]) == tree(game)


def test_start_up_imports_no_other_format_and_nothing_that_guesses(tmp_path):
    shutil.copytree(DATA / "versions" / "released-1", tmp_path, dirs_exist_ok=True)
    code = """if True:
        import pathlib, sys
        from tictac_desktop.storage.formats import native
        from tictac_desktop.storage.user import settings, values
        native.read(pathlib.Path(sys.argv[1], "autosave.tictac").read_bytes(), print)
        values.ValuesFile(pathlib.Path(sys.argv[1], "settings.json"), settings.Settings())
        assert "sqlite3" not in sys.modules
        from tictac_desktop.storage.history.database import Filter, History
        history = History(pathlib.Path(sys.argv[1], "history.sqlite"))
        assert history.people.all() and history.statistics(Filter()).leader()
        unwanted = ("sgf", "chardet", "json_repair")
        print([name for name in sys.modules if any(word in name for word in unwanted)])
    """
    printed = subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True)
    assert printed.strip() == "[]"


@pytest.mark.parametrize("kind", SAMPLES)
def test_only_our_own_files_are_not_imported(kind):
    assert read_text(SAMPLES[kind], PRESETS["11x11"]).games[0].imported == (kind != "tictac")


@pytest.mark.parametrize("writer", [psq, move_text])
def test_an_export_that_cannot_hold_a_set_up_says_so(writer):
    start = Position.from_setup(PRESETS["11x11"], {"a1": 1})
    with pytest.raises(RecordError, match="no way to record a position that was set up"):
        writer.dumps(Game.reaching(start, Match.of_guests(2)))


def test_load_games_gives_each_game_or_its_error(tmp_path):
    (path := tmp_path / "f").write_text("(;GM[4]SZ[40])\n(;GM[4];B[aa])\n(;GM[4];B[hh];W[hh])")
    large, good, taken = load_games(path)
    assert (main_line(good), main_line(taken.partial)) == ("a15", "h8")
    assert str(large).startswith("f, line 1: a board of 40×40")
    path.write_text("(;GM[4]SZ[40])\n(;GM[4]SZ[1])")
    assert [type(item) for item in load_games(path)] == [RecordError] * 2
    with pytest.raises(RecordError, match="no such file"):
        load_games(tmp_path / "missing")


def test_a_script_hears_of_a_repair_in_the_log(tmp_path, caplog):
    (tmp_path / "f").write_text("Title\n" + SAMPLES["tictac"], encoding="utf-8")
    assert main_line(load_game(tmp_path / "f")) == "c3 a a5 2"
    assert "mended" in caplog.text


def many_lines(count):
    """A game with a variation for each of `count` pairs of first moves."""
    game = game_of("", Rules(26, 26, 5))
    for first, second in islice(permutations(game.rules.squares(), 2), count):
        game.root.add(first).add(second).millis = 10**9
    game.played = game.cursor = game.root.end()
    return game


LONG = {
    "tictac": lambda: native.dumps(many_lines(3000)),
    "sgf": lambda: sgf.dumps(many_lines(3000)).decode(),
    "psq": lambda: SAMPLES["psq"] * 300,
    "playok": lambda: SAMPLES["playok"] * 300,
    "rif": lambda: SAMPLES["rif"].partition("?>")[2] * 1500,
    "c5": lambda: SAMPLES["c5"] * 300,
    "link": lambda: SAMPLES["link"] * 300,
    "broken json": lambda: "Title\n" + native.dumps(many_lines(300)).replace("]}", "],}"),
    "typed": lambda: "# a remark\n" * 3000 + SAMPLES["typed"],
}


@pytest.mark.parametrize("kind", LONG)
@pytest.mark.one_case
def test_reading_reports_its_progress_and_can_be_cancelled(tmp_path, kind):
    class Cancelled(ValueError):
        """Of the kind that the readers catch most."""

    def cancel(fraction):
        if fraction > 0.3:
            raise Cancelled

    (tmp_path / "f").write_text(text := LONG[kind](), "utf-8")
    for read, source in ((read_file, tmp_path / "f"), (read_text, text)):
        seen = []
        read(source, PRESETS["11x11"], seen.append)
        assert (seen[0], seen[-1], sorted(seen)) == (0, 1, seen)
        assert len(set(seen)) > 10
        with pytest.raises(Cancelled):
            read(source, PRESETS["11x11"], cancel)


def test_mending_json_can_be_cancelled_before_any_move_is_read():
    def cancel(fraction):
        if fraction:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        read_text('{"a": [' + "1, " * 5000, progress=cancel)


def test_an_endless_line_is_refused_without_being_searched():
    with pytest.raises(RecordError, match="Line 2: this line is too long"):
        read_text("a1\n" + "word " * 100_000)


def test_there_is_room_up_to_the_move_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_MOVES", 4)
    game = game_of("a1 b2 c3")
    assert [limits.has_room(game, moves) for moves in (1, 2)] == [True, False]


@pytest.mark.parametrize("piece", ["a", "黑", "\0"])
def test_a_game_with_room_can_be_opened_again(monkeypatch, piece):
    monkeypatch.setattr(limits, "MAX_BYTES", 200_000)
    game = many_lines(1000)
    while limits.has_room(game, 0, 500):
        game.played.comment += piece * 500
    assert game.played.comment
    assert not limits.has_room(game_of("a1"), 0, 200_000)
    assert 100_000 < len(native.dumps(game).encode()) <= 200_000
    assert limits.has_room(game, 0, -1)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize(
    "text",
    [
        '{"rules": {"columns": 3, "rows": 3, "target": 3}, "players": ["François"],'
        ' "moves": "a1", "comments": {"1": "(;CA[koi8-r]"}}',
        'TicTac: Classic, 3x3, 3 in a row, 2 players\nX: "François"\na1 {CA[koi8-r]}',
        "(;C[It said CA[koi8-r]PB[François];B[hh])",
    ],
    ids=["tictac", "text", "sgf"],
)
def test_a_comment_does_not_declare_an_encoding(tmp_path, text, encoding):
    (tmp_path / "f").write_bytes(text.encode(encoding))
    assert load_game(tmp_path / "f").player(0).name == "François"
