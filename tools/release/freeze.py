"""From the checkout to a folder that runs without Python."""

import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from tictac_desktop import __version__
from tools.bootstrap import apt
from tools.bootstrap.search import compiled_sources
from tools.bootstrap.shell import ROOT, Failure, empty_if_stale, fingerprint, run, say
from tools.release import licences
from tools.release.toolchain import CACHE, PINS, Toolchain, native

NAME = "tictac-desktop"
DIST = ROOT / "dist"
_SOURCES = ("docs/guide", "hatch_build.py", "packaging", "resources", "tictac_desktop")
_COMPILED = (".so", ".pyd")
# Cython and the compiler notice changed sources, but not a change in these.
_COMPILER = (ROOT / "hatch_build.py", PINS)


@dataclass(frozen=True)
class Frozen:
    folder: Path  # On macOS, the .app.
    icons: Path  # tictac.ico, tictac.icns, and tictac-16.png up to tictac-512.png.
    work: Path  # Scratch space for whoever wraps the folder up.


def package_path(ending: str) -> Path:
    """Where the package whose name ends in `ending` belongs."""
    return DIST / f"{NAME}-{__version__}-{ending}"


def compiled_copy(target: str, toolchain: Toolchain, extras: tuple[str, ...] = ()) -> Path:
    """A copy of the sources and of `extras` in the cache, with the search compiled for `target`."""
    source = CACHE / f"build-{target}" / "source"
    mirror(ROOT, source, _SOURCES + extras)
    say("Compiling the search")
    if sys.platform == "linux":
        apt.need({"gcc": "gcc", "/usr/include/stdio.h": "libc6-dev"}, "compiling the search")
    empty_if_stale(source / "build", fingerprint(_COMPILER, toolchain.compiler_env))
    run(native().python, "hatch_build.py", cwd=source, env=toolchain.compiler_env, capture=True)
    return source


def freeze(target: str, toolchain: Toolchain) -> Frozen:
    """Build the folder for `target` in the cache. Nothing is written into the checkout."""
    source = compiled_copy(target, toolchain)
    work = source.parent
    icons = ("resources/icons/tictac.svg", "build/icons")
    native().run("packaging/render_icons.py", *icons, cwd=source)

    say("Freezing with PyInstaller")
    options = ["--noconfirm", "--clean", "--distpath", "../frozen", "--workpath", "../pyinstaller"]
    log = toolchain.run("-m", "PyInstaller", *options, "packaging/tictac.spec", cwd=source)
    (work / "pyinstaller.log").write_text(log, "utf-8")

    if target == "macos":
        folder = work / "frozen/TicTac.app"
        code, data = folder / "Contents/Frameworks", folder / "Contents/Resources"
    else:
        folder = work / "frozen" / NAME
        code = data = folder / "_internal"
    require_compiled(source, code, toolchain.extension_suffix)
    licences.add(data / "tictac_desktop/resources/licences", folder, toolchain)
    if target != "macos":
        shutil.copy(ROOT / "resources/licences/NOTICE.txt", folder)
    return Frozen(folder, source / "build/icons", work)


def mirror(origin: Path, copy: Path, names: tuple[str, ...]) -> None:
    """Make `copy` hold the sources under `names`, touching only the files that differ.

    Compiling is then incremental, even from a fresh clone. Compiled modules are never copied,
    and those of an earlier build are removed.
    """
    wanted = {
        file
        for file in _files(origin, names)
        if file.suffix not in _COMPILED and "__pycache__" not in file.parts
    }
    for file in _files(copy, names) - wanted:
        (copy / file).unlink()
    for file in wanted:
        content, place = (origin / file).read_bytes(), copy / file
        if not place.exists() or place.read_bytes() != content:
            place.parent.mkdir(parents=True, exist_ok=True)
            place.write_bytes(content)


def require_compiled(source: Path, bundle: Path, suffix: str) -> None:
    """Fail unless `bundle` has the machine code of every module that `source` compiles."""
    modules = [path.relative_to(source) for path in compiled_sources(source / "tictac_desktop/ai")]
    missing = [
        module.as_posix()
        for module in modules
        if not any((bundle / module.parent).glob(f"{module.stem}.*{suffix}"))
    ]
    if missing or not modules:
        raise Failure(f"The bundle lacks the compiled search: {', '.join(missing) or 'all of it'}")


def _files(root: Path, names: tuple[str, ...]) -> set[Path]:
    paths = (path for name in names for path in (root / name, *(root / name).rglob("*")))
    return {path.relative_to(root) for path in paths if path.is_file()}
