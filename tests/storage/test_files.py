import os
import subprocess
import sys

import pytest

from tictac_desktop.storage.user.files import set_aside, write_atomic

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and signals")


def write_in_a_process(path, preparation):
    code = (
        "import os, resource, signal, sys, pathlib\n"
        "from tictac_desktop.storage.user.files import write_atomic\n"
        f"{preparation}\n"
        "write_atomic(pathlib.Path(sys.argv[1]), b'new' * 1000)"
    )
    return subprocess.run([sys.executable, "-c", code, path], capture_output=True, text=True)


def test_writing_makes_folders_and_replaces_the_contents(tmp_path):
    folder = tmp_path / "new"
    longest = 250 if os.name == "posix" else 254 - len(str(folder))  # Windows limits the path.
    path = folder / ("n" * longest)
    write_atomic(path, b"one")
    write_atomic(path, b"two")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"two"]


@posix
def test_a_link_is_followed_and_permissions_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_atomic(link, b"new")
    assert (link.is_symlink(), real.read_bytes()) == (True, b"new")
    assert real.stat().st_mode & 0o777 == 0o640


@posix
def test_a_write_that_runs_out_of_room_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "game"
    path.write_bytes(b"old")
    run = write_in_a_process(path, "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))")
    assert "OSError" in run.stderr
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@posix
def test_repeated_kills_leave_no_pile_of_files(tmp_path):
    path = tmp_path / "game"
    path.write_bytes(b"old")
    for _ in range(3):
        run = write_in_a_process(path, "os.fsync = lambda _: os.kill(os.getpid(), signal.SIGKILL)")
        assert (run.returncode, path.read_bytes()) == (-9, b"old")
        assert len(list(tmp_path.iterdir())) == 2
    write_atomic(path, b"new")
    assert list(tmp_path.iterdir()) == [path]


@posix
@pytest.mark.parametrize("make", ["mkdir", "mkfifo"])
def test_only_an_ordinary_file_is_replaced(tmp_path, make):
    getattr(os, make)(tmp_path / "odd")
    with pytest.raises(OSError, match="odd"):
        write_atomic(tmp_path / "odd", b"new")
    assert not (tmp_path / "odd").is_file()


def test_setting_aside_never_overwrites(tmp_path):
    path = tmp_path / "settings.json"
    kept = []
    for contents in (b"1", b"2", b"3"):
        path.write_bytes(contents)
        kept.append(set_aside(path))
    assert [file.read_bytes() for file in kept] == [b"1", b"2", b"3"]
    assert (kept[0].name, path.exists()) == ("settings.damaged.json", False)
