"""Gathers the licence texts of all that a bundle contains, from the packages that it came from."""

import json
import re
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from tools.bootstrap.shell import ROOT, Failure
from tools.release.toolchain import Toolchain, conda_environment

# Qt's wheels carry no licence texts, so each is taken from a conda-forge package that does.
_QT_TEXTS = {
    "pyside6": "LGPL-3.0",
    "make": "GPL-3.0",
    "openssl": "Apache-2.0",
    "double-conversion": "double-conversion",
    "freetype": "FreeType",
    "icu": "ICU",
    "libharfbuzz": "HarfBuzz",
    "libpng": "libpng",
    "libzlib": "zlib",
    "xorg-libx11": "X11",
}
# No package there has these, so they come from the wheel of SPDX's list.
_STANDARD_TEXTS = ("AFL-2.1", "Imlib2", "MPL-2.0")
_WHEELS = {
    "cffi": "cffi",
    "chardet": "chardet",
    "fontpkg_nunito": "Nunito",
    "json_repair": "json_repair",
    "lucide": "Lucide",
    "miniaudio": "miniaudio",
    "platformdirs": "platformdirs",
    "pyinstaller": "PyInstaller",
}
_TITLES = {"python": "Python", "libpython": "Python", "libzlib": "zlib"}
_PUBLIC_DOMAIN = {"libsqlite"}


@dataclass(frozen=True)
class _CondaPackage:
    name: str
    libraries: frozenset[str]
    texts: tuple[Path, ...]


def add(folder: Path, bundle: Path, toolchain: Toolchain) -> None:
    """Write one .txt into `folder` for each part of `bundle`."""
    shutil.copy(ROOT / "LICENSE", folder / "TicTac.txt")
    for package in _packages(conda_environment("licences", "--no-deps", *_QT_TEXTS)):
        _write(folder, _QT_TEXTS[package.name], package.texts)
    for name in _STANDARD_TEXTS:
        _write(folder, name, _texts([toolchain.site_packages / f"spdx/data/{name}.txt"]))
    qt = next(toolchain.site_packages.glob("shiboken6-*.dist-info")).stem.partition("-")[2]
    (folder / "Versions.txt").write_text(f"Qt, PySide6 and shiboken6: {qt}\n", "utf-8")
    bundled = {file.name.lower() for file in bundle.rglob("*")}
    for package in _packages(toolchain.prefix):
        if package.libraries & bundled and package.name not in _PUBLIC_DOMAIN:
            _write(folder, _TITLES.get(package.name, package.name), package.texts)
    for wheel, title in _WHEELS.items():
        _write(folder, title, _texts(toolchain.site_packages.glob(f"{wheel}-*/licenses/**/*")))
    require_named_texts(folder)


def require_named_texts(folder: Path) -> None:
    """Fail unless `folder` has every text that its NOTICE.txt refers to."""
    named = set(re.findall(r"[\w.-]+\.txt", (folder / "NOTICE.txt").read_text("utf-8")))
    if missing := sorted(name for name in named if not (folder / name).exists()):
        raise Failure(f"NOTICE.txt refers to {', '.join(missing)}, which the package lacks.")


def _packages(prefix: Path) -> Iterator[_CondaPackage]:
    for file in sorted(prefix.glob("conda-meta/*.json")):
        record = json.loads(file.read_text("utf-8"))
        names = (PurePosixPath(path.lower()) for path in record["files"])
        yield _CondaPackage(
            record["name"],
            frozenset(n.name for n in names if {".so", ".dll", ".dylib"} & set(n.suffixes)),
            _texts(Path(record["extracted_package_dir"]).glob("info/licenses/**/*")),
        )


def _texts(paths: Iterable[Path]) -> tuple[Path, ...]:
    plain = (path for path in paths if path.suffix.lower() not in (".rtf", ".docx"))
    return tuple(sorted(path for path in plain if path.is_file()))


def _write(folder: Path, title: str, texts: tuple[Path, ...]) -> None:
    if not texts:
        raise Failure(f"No licence text was found for {title}, so it may not be shipped.")
    whole = "\n\n".join(text.read_text("utf-8", errors="replace") for text in texts)
    (folder / f"{title}.txt").write_text(whole, "utf-8")
