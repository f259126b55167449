"""The Linux packages: a .deb and a portable tar.xz."""

import gzip
import os
import platform
import re
import shutil
import time
from collections.abc import Iterable
from pathlib import Path
from string import Template

from tictac_desktop import __version__, system
from tools.bootstrap import apt, minimums
from tools.bootstrap.shell import ROOT, Failure, empty_folder, run, say
from tools.release import toolchain
from tools.release.freeze import NAME, Frozen, freeze, package_path

# Ask for no more than Qt does. Windows and macOS, which only import this, have other names.
NEWEST_GLIBC = minimums.GLIBC.get(platform.machine(), minimums.GLIBC["x86_64"])
DEB = package_path(f"linux-{platform.machine()}.deb")
TARBALL = package_path(f"linux-{platform.machine()}.tar.xz")

_FILES = toolchain.PACKAGING / "linux"
_APPSTREAM_ID = "org.tictac_desktop.tictac"
_GLIBC = re.compile(r"ld-linux.*|lib(c|dl|m|mvec|pthread|resolv|rt|util)\.so\.\d")
_REQUIRED = system.ALL_WINDOW_LIBRARIES
_TOOLS = {
    "appstreamcli": "appstream",
    "desktop-file-validate": "desktop-file-utils",
    "dpkg-deb": "dpkg",
    "readelf": "binutils",
    "xz": "xz-utils",
}


def build() -> list[Path]:
    apt.need(_TOOLS, "the Linux packages")
    # PyInstaller leaves out a part of Qt that it cannot load.
    apt.install(apt.missing_libraries(_REQUIRED), "Qt")
    frozen = freeze("linux", toolchain.native())
    # conda-forge's Python comes with 25 MiB of debugging information.
    python = [*frozen.folder.rglob("libpython*"), *frozen.folder.rglob("lib-dynload/*")]
    run("strip", "--strip-unneeded", *python, capture=True)
    _normalise_modes(frozen.folder)
    libraries = system_libraries(frozen.folder)

    say(f"Writing {DEB.name}")
    tree = _lay_out(frozen, libraries)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, DEB, capture=True)
    say(f"Writing {TARBALL.name}")
    owner = ["--owner=0", "--group=0", "--numeric-owner", "--sort=name"]
    run("tar", *owner, "-cJf", TARBALL, NAME, cwd=frozen.folder.parent, env={"XZ_OPT": "-T0"})
    return [DEB, TARBALL]


def system_libraries(folder: Path) -> set[str]:
    """What the programs in `folder` take from the system. Fails if that is too new a glibc."""
    paths = list(folder.rglob("*"))
    needed: set[str] = set()
    for file in filter(_is_elf, paths):
        headers = run("readelf", "-dVW", file, env={"LC_ALL": "C"}, capture=True)
        needed.update(re.findall(r"\(NEEDED\).*\[(.+)\]", headers))
        for major, minor in re.findall(r"Name: GLIBC_(\d+)\.(\d+)", headers):
            if (int(major), int(minor)) > NEWEST_GLIBC:
                raise Failure(f"{file} needs glibc {major}.{minor}. Build on an older system.")
    return {name for name in needed - {path.name for path in paths} if not _GLIBC.fullmatch(name)}


def relations(libraries: set[str]) -> dict[str, str]:
    """The .deb's `depends` and `recommends`, for a bundle that links to `libraries`."""
    if unknown := libraries - _REQUIRED.keys():
        raise Failure(f"tictac_desktop/system.py does not list {', '.join(sorted(unknown))}.")
    linked = sorted({_REQUIRED[library] for library in libraries})
    return {
        "depends": ", ".join(["libc6 (>= {}.{})".format(*NEWEST_GLIBC), *linked]),
        "recommends": ", ".join(system.SOUND_LIBRARIES.values()),  # Loaded only when needed.
    }


def _lay_out(frozen: Frozen, libraries: set[str]) -> Path:
    tree = empty_folder(frozen.work / "deb")
    share = tree / "usr/share"
    shutil.copytree(frozen.folder, tree / "usr/lib" / NAME, symlinks=True)
    (tree / "usr/bin").mkdir()
    fields = {"version": __version__, "date": time.strftime("%Y-%m-%d", time.gmtime())}
    for command in (NAME, "pbrain-tictac"):
        (tree / "usr/bin" / command).symlink_to(f"../lib/{NAME}/{command}")
        page = gzip.compress(_filled(f"{command}.6", fields), mtime=0)
        _put(share / f"man/man6/{command}.6.gz", page)

    desktop_entry = share / f"applications/{NAME}.desktop"
    metainfo = share / f"metainfo/{_APPSTREAM_ID}.metainfo.xml"
    _put(desktop_entry, _filled(desktop_entry.name, fields))
    _put(metainfo, _filled("metainfo.xml", fields))
    _put(share / f"mime/packages/{NAME}.xml", _filled("mime.xml", fields))
    run("desktop-file-validate", desktop_entry, capture=True)
    _validate_metainfo(metainfo)

    icons = {"scalable": ROOT / "resources/icons/tictac.svg"}
    for png in frozen.icons.glob("tictac-*.png"):
        size = png.stem.removeprefix("tictac-")
        icons[f"{size}x{size}"] = png
    for size, icon in icons.items():
        _put(share / f"icons/hicolor/{size}/apps/{NAME}{icon.suffix}", icon.read_bytes())
    notices = (ROOT / "LICENSE", frozen.folder / "NOTICE.txt")
    _put(share / f"doc/{NAME}/copyright", b"\n".join(file.read_bytes() for file in notices))

    fields["architecture"] = run("dpkg", "--print-architecture", capture=True).strip()
    fields["size"] = str(_kibibytes(tree.rglob("*")))
    _put(tree / "DEBIAN/control", _filled("control", fields | relations(libraries)))
    _normalise_modes(tree)
    return tree


def _validate_metainfo(metainfo: Path) -> None:
    try:
        run("appstreamcli", "validate", "--no-net", "--no-color", metainfo, capture=True)
    except Failure as failure:
        # Newer versions warn that no home page is named. The project has none.
        complaints = re.findall(r"^[EW]: .*", str(failure), re.MULTILINE)
        if len(complaints) != 1 or "url-homepage-missing" not in complaints[0]:
            raise


def _filled(template: str, fields: dict[str, str]) -> bytes:
    return Template((_FILES / template).read_text("utf-8")).substitute(fields).encode()


def _put(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _normalise_modes(tree: Path) -> None:
    """Let every user read everything, whatever the builder's umask. Libraries need not run."""
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            runs = path.is_dir() or (os.access(path, os.X_OK) and not path.suffix)
            path.chmod(0o755 if runs else 0o644)


def _kibibytes(paths: Iterable[Path]) -> int:
    return sum(-(-path.lstat().st_size // 1024) for path in paths)


def _is_elf(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"
