"""Keeps the checkout's compiled search up to date: at once for the tests, or behind the game."""

import os
import shutil
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

from tictac_desktop import system
from tools.bootstrap import apt
from tools.bootstrap.shell import (
    ROOT,
    Failure,
    Stamp,
    empty_if_stale,
    fingerprint,
    locked,
    run,
    say,
)

SEARCH = ROOT / "tictac_desktop" / "ai"
_BUILD = ROOT / "build"
_SCRIPT = ROOT / "hatch_build.py"
_REMEDIES = {
    "win32": "install Microsoft's C++ Build Tools, with the workload Desktop development with C++",
    "darwin": "run: xcode-select --install",
}


def compiled_sources(search: Path = SEARCH) -> list[Path]:
    """The modules that Cython compiles: those with a .pxd beside them."""
    modules = (pxd.with_suffix(".py") for pxd in sorted(search.rglob("*.pxd")))
    return [module for module in modules if module.exists()]


def search_files(search: Path = SEARCH) -> list[Path]:
    """Every file whose change makes the compiled modules stale."""
    return [*compiled_sources(search), *search.rglob("*.pxd")]


def missing_packages() -> list[str]:
    """What Debian or Ubuntu would have to install before compiling."""
    if sys.platform != "linux":
        return []
    missing = [] if shutil.which("gcc") else ["gcc", "libc6-dev"]
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        missing.append(f"{apt.PYTHON}-dev")
    return missing


def compile_now(python: Path) -> None:
    """Compile what is stale. Without a compiler, say so, and leave the search as plain Python."""
    if not _is_current(python):
        _remove_modules()
        _compile(python, "Compiling the search on every core")


def compile_in_background(python: Path) -> None:
    """Like `compile_now`, in a process that goes on to its end even if the game does not."""
    if _is_current(python):
        return
    _remove_modules()
    command = [os.fspath(python), "-m", __name__]
    # In a group of its own, since Ctrl+C is meant for the game.
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.IDLE_PRIORITY_CLASS
        subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, creationflags=flags)
    else:
        subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, process_group=0)


def no_compiler_message(platform: str = sys.platform) -> str:
    if platform in _REMEDIES:
        remedy = _REMEDIES[platform]
    elif packages := missing_packages():
        remedy = f"install one. On Debian or Ubuntu, run: {system.install_command(packages)}"
    else:
        remedy = "mend it. This shows what is wrong: .venv/bin/python hatch_build.py --probe"
    return (
        "No working C compiler was found, so the computer plays more weakly.\n"
        f"For its full strength, {remedy}\nThe next start will then compile the search."
    )


def _stamp(python: Path) -> Stamp:
    # A module serves one version of Python, and that of .venv need not be the one that runs this.
    made_from = [_SCRIPT, python.parents[1] / "pyvenv.cfg", *search_files()]
    return Stamp(_BUILD / "search.stamp", fingerprint(made_from))


def _modules() -> list[Path]:
    return [*SEARCH.rglob("*.so"), *SEARCH.rglob("*.pyd")]


def _is_current(python: Path) -> bool:
    there = {module.with_name(module.name.partition(".")[0] + ".py") for module in _modules()}
    return there >= set(compiled_sources()) and _stamp(python).is_current()


def _remove_modules() -> None:
    """Python prefers a compiled module to its source, so a stale one must go before all else."""
    try:
        for module in _modules():
            module.unlink(missing_ok=True)
    except PermissionError as error:  # Windows keeps a library that is loaded.
        raise Failure(f"Cannot replace {error.filename}. Close TicTac and try again.") from error


def _has_compiler(python: Path) -> bool:
    try:
        if sys.platform == "darwin" and "CC" not in os.environ:
            # Without Apple's tools, `cc` would open a dialog at every start.
            run("xcode-select", "--print-path", capture=True)
        run(python, _SCRIPT, "--probe", capture=True)
    except Failure:
        return False
    return True


def _compile(python: Path, announcement: str) -> bool:
    """Returns whether it compiled anything."""
    with locked(_BUILD / "search.lock"):
        if _is_current(python):  # Another process has just done it.
            return False
        if apt.can_install():
            apt.offer(missing_packages(), "the computer's full strength")
        if not _has_compiler(python):
            if os.environ.get("TICTAC_REQUIRE_COMPILED"):
                raise Failure(no_compiler_message())
            print(no_compiler_message(), file=sys.stderr)
            return False
        say(announcement)
        stamp, unfinished = _stamp(python), _BUILD / "search.unfinished"
        if unfinished.exists():  # A compiler that was killed may have left half a file.
            shutil.rmtree(_BUILD / "search", ignore_errors=True)
        empty_if_stale(_BUILD / "search", fingerprint([_SCRIPT]))
        unfinished.touch()
        try:
            run(python, _SCRIPT, capture=True)
        except Failure:
            unfinished.unlink()  # It ended by itself.
            raise
        unfinished.unlink()
        stamp.write()
        return True


def _behind_the_game() -> None:
    if sys.platform != "win32":
        os.nice(15)
    announcement = (
        "Compiling the search on every core, in the background. You can play meanwhile;\n"
        "    the computer is weaker for that minute or two."
    )
    try:
        if _compile(Path(sys.executable), announcement):
            with suppress(OSError):  # The terminal may be gone by now.
                say("The search is compiled. The computer is at full strength from its next move.")
    except Failure as failure:
        sys.exit(f"{failure}\nThe search was not compiled.")


if __name__ == "__main__":
    _behind_the_game()
