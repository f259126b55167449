"""Installs the wheel, the portable folder or the .deb, and has it played."""

import os
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

from tools.bootstrap import apt, environment
from tools.bootstrap.shell import ROOT, Failure, Stamp, run, say
from tools.release.freeze import DIST, NAME
from tools.release.linux import DEB, TARBALL
from tools.release.toolchain import CACHE, PACKAGING
from tools.smoke.games import Installation, play
from tools.smoke.guards import built, untouched
from tools.smoke.screen import Screen, running, wait_for

_DEBIAN = "bookworm"
_USER_ID = 1000
_PATH = "/usr/sbin:/usr/bin:/sbin:/bin"


def wheel(scratch: Path, screen: Screen) -> None:
    """The project as pip installs it, away from the checkout."""
    say("Building the wheel and installing it into a new environment")
    environment.make_venv(scratch / "venv")
    environment.pip_install(ROOT, python=environment.program("python", scratch / "venv"))
    play(_installation("wheel", scratch / "venv/bin", scratch, screen), screen)


def manylinux(scratch: Path, screen: Screen) -> None:
    """The wheels in dist/, of which pip picks its own, and may compile nothing."""
    if not any(DIST.glob("*manylinux*.whl")):
        raise Failure(f"There is no Linux wheel in {DIST}. cibuildwheel makes them.")
    say("Installing the built wheel into a new environment")
    environment.make_venv(scratch / "venv")
    python = environment.program("python", scratch / "venv")
    options = ["--only-binary", ":all:", "--find-links", str(DIST)]
    # Ours alone first, so that it cannot come from an index.
    for reach in (["--no-index", "--no-deps"], []):
        environment.pip_install(*options, *reach, NAME, python=python, env={"PATH": ""})
    run(python, "-I", PACKAGING / "try_wheel.py", cwd=scratch)
    play(_installation("manylinux", scratch / "venv/bin", scratch, screen), screen)


def folder(scratch: Path, screen: Screen) -> None:
    """The portable folder on X11."""
    play(_installation("folder", _unpack(scratch), scratch, screen), screen)


def wayland(scratch: Path, screen: Screen) -> None:
    """The portable folder on Wayland. Weston runs in an X window, which gives it a keyboard."""
    apt.need({"weston": "weston"}, "the Wayland test")
    on_x11 = _installation("wayland", _unpack(scratch), scratch, screen)
    env = {**on_x11.env, "XDG_RUNTIME_DIR": str(scratch)}
    weston = ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=smoke"]
    with running([*weston, "--width=1240", "--height=840"], env, scratch / "weston.log"):
        wait_for("weston", lambda: "Weston" in screen.focused_title())
        wait_for("weston's socket", (scratch / "smoke").exists)
        del env["DISPLAY"]
        installed = replace(
            on_x11,
            env=env | {"WAYLAND_DISPLAY": "smoke", "WAYLAND_DEBUG": "client"},
            has_keyboard=lambda: _keyboard_events(on_x11.log)[-1:] == ["enter"],
        )
        play(installed, screen)


def deb(scratch: Path, screen: Screen) -> None:
    """The .deb, in a minimal Debian without Python, as an ordinary user."""
    root = _minimal_debian(scratch, built(DEB, "linux"))
    home = root / "home/player"
    as_player: list[str | Path] = ["chroot", f"--userspec={_USER_ID}:{_USER_ID}", root]
    env = {"PATH": _PATH, "HOME": "/home/player", "LANG": "C.UTF-8", "DISPLAY": screen.display}
    _in(root, "useradd", "--create-home", f"--uid={_USER_ID}", "player")

    say("Without its system libraries, the program names them")
    _in(root, "dpkg-deb", "--extract", "/tictac.deb", "/opt/bare")
    bare = subprocess.run(
        [*as_player, f"/opt/bare/usr/bin/{NAME}"], env=env, capture_output=True, text=True
    )
    if bare.returncode != 1 or not re.fullmatch(r".*sudo apt install .*libegl1.*\n", bare.stderr):
        raise Failure(f"{bare.stderr}That, with status {bare.returncode}, is not one line of help.")

    say("Installing the .deb, without what it only recommends")
    _apt_install(root)
    if any(root.glob("usr/bin/python*")):
        raise Failure("The package brought a system Python with it.")
    installed = Installation(
        "deb",
        [*as_player, NAME],
        [*as_player, "pbrain-tictac"],
        env,
        home / ".local/share" / NAME,
        home / ".config" / NAME,
        lambda: "TicTac" in screen.focused_title(),
        scratch / "app.log",
    )
    play(installed, screen)

    say("Installing over it, then removing it")
    with untouched(home):
        _in(root, "dpkg", "--install", "/tictac.deb")
        _in(root, "dpkg", "--purge", NAME)
    if left := list((root / "usr").rglob("*tictac*")):
        raise Failure(f"Removing the package left {left}.")


def _installation(name: str, programs: Path, scratch: Path, screen: Screen) -> Installation:
    home = scratch / "home"
    home.mkdir()
    return Installation(
        name,
        [programs / NAME],
        [programs / "pbrain-tictac"],
        {"PATH": _PATH, "HOME": str(home), "LANG": "C.UTF-8", "DISPLAY": screen.display},
        home / ".local/share" / NAME,
        home / ".config" / NAME,
        lambda: "TicTac" in screen.focused_title(),
        scratch / "app.log",
    )


def _keyboard_events(log: Path) -> list[str]:
    return re.findall(r"wl_keyboard.\d+\.(enter|leave)", log.read_text())


def _unpack(scratch: Path) -> Path:
    run("tar", "-xJf", built(TARBALL, "linux"), cwd=scratch)
    return scratch / NAME


def _minimal_debian(scratch: Path, package: Path) -> Path:
    """A throw-away copy of a cached Debian, with `package` at /tictac.deb but not installed."""
    if not apt.is_root():
        raise Failure("The .deb test runs in a chroot, so it needs root.")
    base = CACHE / "debian"
    stamp = Stamp(base / "debootstrap.stamp", _DEBIAN)
    if not stamp.is_current():
        apt.need({"debootstrap": "debootstrap"}, "the .deb test")
        say(f"Making a minimal Debian in {base}")
        shutil.rmtree(base, ignore_errors=True)
        run("debootstrap", "--variant=minbase", _DEBIAN, base, capture=True)
        stamp.write()
    for file in ("etc/resolv.conf", "etc/hosts"):
        shutil.copy(f"/{file}", base / file)
    shutil.copy(package, base / "tictac.deb")
    _in(base, "apt-get", "update")
    _apt_install(base, "--download-only")  # Into the cache, for the next run too.
    run("cp", "--archive", base, scratch / "root")
    return scratch / "root"


def _apt_install(root: Path, *options: str) -> None:
    quick = ["-o", "Dpkg::Options::=--force-unsafe-io", "-o", "Dpkg::Use-Pty=0"]
    _in(
        root, "apt-get", "install", "-y", "--no-install-recommends", *quick, *options, "/tictac.deb"
    )


def _in(root: Path, *command: str) -> None:
    env = {"PATH": f"{_PATH}:{os.environ['PATH']}", "LC_ALL": "C", "TMPDIR": "/tmp"}
    run("chroot", root, *command, env=env | {"DEBIAN_FRONTEND": "noninteractive"}, capture=True)
