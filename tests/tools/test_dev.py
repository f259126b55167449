import ast
import os
import subprocess
import sys

import pytest

from tools.bootstrap import apt
from tools.bootstrap.minimums import Computer, doubt, obstacle, this_computer
from tools.bootstrap.search import search_files
from tools.bootstrap.shell import ROOT, Failure, Stamp, fingerprint, run

DEV = ROOT / "tools" / "dev.py"


def dev(*arguments):
    """Run dev.py with nothing but the standard library in reach."""
    return subprocess.run([sys.executable, "-S", DEV, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize(("arguments", "status"), [([], 2), (["dance"], 2), (["--help"], 0)])
def test_without_a_command_it_lists_them(arguments, status):
    done = dev(*arguments)
    assert done.returncode == status
    assert "tools/dev.py play" in done.stdout


def test_a_package_for_another_system_is_refused():
    target, host = ("linux", "Linux") if sys.platform != "linux" else ("macos", "macOS")
    done = dev("package", target)
    assert done.returncode == 1
    assert done.stderr == f"The {target} packages can only be built on {host}.\n"


@pytest.mark.skipif(sys.platform != "linux", reason="the smoke tests run on Linux")
def test_the_smoke_test_needs_only_the_standard_library():
    assert "wayland" in dev("smoke", "--help").stdout


def as_old_python(path):
    ast.parse(DEV.read_bytes(), feature_version=(3, 6))
    script = (
        "import runpy, sys; sys.version_info = (3, 8, 0); sys.argv[1:] = ['--help'];"
        f"runpy.run_path({str(DEV)!r}, run_name='__main__')"
    )
    env = {**os.environ, "PATH": str(path)}
    return subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, text=True)


def test_an_old_python_says_so(tmp_path):
    done = as_old_python(tmp_path)
    assert done.returncode == 1
    assert done.stderr.startswith("TicTac needs Python 3.11 or later, and this is 3.8.")


@pytest.mark.skipif(sys.platform == "win32", reason="links need special rights")
def test_an_old_python_hands_over_to_a_newer_one(tmp_path):
    (tmp_path / "python3.13").symlink_to(os.path.realpath(sys.executable))
    assert "tools/dev.py play" in as_old_python(tmp_path).stdout


@pytest.mark.parametrize(
    ("computer", "words"),
    [
        (Computer("linux", "x86_64", (2, 31)), "glibc 2.34 or later here, and this is 2.31."),
        (Computer("linux", "aarch64", (2, 36)), "glibc 2.39 or later here, and this is 2.36."),
        (Computer("linux", "x86_64", ()), "another C library"),
        (Computer("linux", "riscv64", (2, 41)), "not published for linux on riscv64"),
        (Computer("darwin", "arm64", (14, 3, 1)), "macOS 14.4 or later here, and this is 14.3.1."),
        (Computer("win32", "AMD64", (6, 3, 9600)), "Windows 10 or later"),
        (Computer("win32", "AMD64", (10, 0, 26100), bits=32), "a 64-bit Python"),
    ],
)
def test_a_computer_that_qt_does_not_serve_is_told_why(computer, words):
    assert words in obstacle(computer)


def test_the_oldest_systems_and_this_one_are_let_in():
    oldest = [("linux", "x86_64", (2, 34)), ("linux", "aarch64", (2, 39))]
    oldest += [("darwin", "x86_64", version) for version in ((14, 4), (10, 16))]
    assert not any(map(obstacle, [this_computer(), *(Computer(*each) for each in oldest)]))
    assert "macOS 26" in doubt(Computer("darwin", "arm64", (15, 7)))
    assert doubt(Computer("darwin", "arm64", (26, 0))) is None


def test_only_a_compiled_source_makes_the_search_stale(tmp_path):
    for name in ("fast.py", "fast.pxd", "plain.py"):
        (tmp_path / name).touch()

    def stamp():
        return Stamp(tmp_path / "stamp", fingerprint(search_files(tmp_path)))

    assert not stamp().is_current()
    for name, stale in [("plain.py", False), ("fast.py", True), ("fast.pxd", True)]:
        stamp().write()
        (tmp_path / name).write_text("changed")
        assert stamp().is_current() is not stale


def test_without_apt_the_command_is_given(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    apt.need({}, "nothing")
    with pytest.raises(Failure, match=r"missing for dancing\. .* sudo apt install shoes tango$"):
        apt.need({"tango": "tango", "/no/shoes": "shoes"}, "dancing")


def test_a_failed_step_shows_its_output():
    with pytest.raises(Failure, match=r"^42\nFailed with status 3"):
        run(sys.executable, "-c", "print(6 * 7); exit(3)", capture=True)
    with pytest.raises(Failure, match="Cannot run no-such-program"):
        run("no-such-program")
