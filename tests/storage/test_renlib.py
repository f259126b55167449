import pytest

from tests.storage.games import MISREAD, lines
from tests.storage.libraries import HEADER, library
from tictac_desktop.storage import RecordError, load_game, load_games
from tictac_desktop.storage.formats.records import read_file
from tictac_desktop.storage.formats.renlib import items
from tictac_desktop.storage.formats.renlib import library as renlib


@pytest.fixture
def read(tmp_path):
    def read(body, header=HEADER):
        (tmp_path / "f").write_bytes(header + body)
        return read_file(tmp_path / "f")

    return read


def test_a_root_comments_and_labels(read):
    (game,) = read(
        b"\x00\x08root\0\0"
        + b"\x78\x09\0\x01" + "花月\b黑方必胜\0".encode("gbk") + b"1\0"
        + b"\x01\xc3\0\x01AB\0\0"
        + b"\xef\x60old\xa1"
    ).games  # fmt: skip
    assert lines(game) == ["h8 o1"]
    assert [node.comment for node in game.root.walk()] == ["root", "花月\n黑方必胜", "old!"]
    labels = [{str(at): text for at, text in node.labels.items()} for node in game.root.walk()]
    assert labels == [{"h8": "1"}, {"a15": "AB"}, {}]


def test_a_pass_in_a_variation_ends_it_with_a_notice(read):
    records = read(b"\x78\x00\x68\xc0\x00\x80\x69\x40\x79\x40")
    assert lines(records.games[0]) == ["h8 h9", "h8 i8"]
    assert "a pass after move 1" in records.notices[0]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (b"\x78\x00\x68", "byte 23: the file ends early"),
        (b"\x78\xc0", "byte 22: the file ends early"),
        (b"\x78\x00\x68\x48cut", "byte 27: the file ends early"),
        (b"\x78\x00\x70\x40", "byte 22: the file is damaged"),
        (b"\x78\x40\x68\x40", "byte 22: the file is damaged"),
        (b"\x78\x00\x78\x40", "byte 22: move 2, h8, is on a taken square"),
        (b"\x78\x00\x00\x00\x68\x40", "byte 22: there is a pass after move 1"),
    ],
)
def test_faults_keep_the_moves_before(read, body, message):
    with pytest.raises(RecordError, match=message) as caught:
        read(body)
    assert lines(caught.value.partial) == ["h8"]


def test_a_single_line_need_not_mark_its_end(read):
    assert lines(read(b"\x78\x00\x68\x80").games[0]) == ["h8 h9"]


def test_a_newer_library_is_refused(read):
    with pytest.raises(RecordError, match="newer RenLib"):
        read(b"\x78\x40", HEADER.replace(b"\x03", b"\x04"))


def test_one_odd_comment_spoils_only_itself():
    comments = [node.comment for node in load_game(MISREAD / "one-odd-comment.lib").played.path()]
    assert comments[0] == "黑棋第一手下在棋盘的正中央，这是规定。"  # noqa: RUF001
    assert ["\ufffd" in comment for comment in comments] == [False, False, False, True]


def notes(games):
    return {(tuple(node.moves()), node.comment) for game in games for node in game.root.walk()}


@pytest.fixture
def split(monkeypatch):
    """Makes a library of a few thousand moves a large one."""

    def split():
        for name, value in (("MAX_MOVES", 1000), ("_PART_BYTES", 500), ("_SMALL_BYTES", 50)):
            monkeypatch.setattr(renlib, name, value)

    return split


@pytest.mark.parametrize("seed", range(3))
def test_the_openings_of_a_large_library_hold_all_of_it(tmp_path, split, seed):
    (path := tmp_path / "f").write_bytes(library(3000, seed))
    (whole,) = load_games(path)
    split()
    games = load_games(path)
    assert notes(games) == notes([whole])
    assert sorted(line for game in games for line in lines(game)) == sorted(lines(whole))
    assert lines(load_game(path))[0] == lines(whole)[0]
    assert len({game.event for game in games}) == len(games) > 10
    for game, opening in zip(games, read_file(path).openings, strict=True):
        lead = game.event.partition(" (")[0]
        assert all(line.startswith(lead) for line in lines(game))
        assert (game.imported, opening.size <= 250) == (True, True)


def test_a_large_library_that_is_cut_keeps_the_rest(tmp_path, split):
    (path := tmp_path / "f").write_bytes(library(3000)[:5001])
    with pytest.raises(RecordError) as caught:
        load_game(path)
    split()
    *games, fault = load_games(path)
    assert (notes(games), str(fault)) == (notes([caught.value.partial]), str(caught.value))


def test_a_line_without_end_is_not_followed_without_end(read):
    records = read(b"\x78\x00" * 200_000)
    assert [lines(game) for game in records.games] == [["h8"]]


def test_too_many_moves_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(items, "MAX_MOVES", 2000)
    (tmp_path / "f").write_bytes(library(3000))
    with pytest.raises(RecordError, match="limit of 2,000 moves"):
        load_games(tmp_path / "f")
