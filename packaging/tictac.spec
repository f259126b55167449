"""PyInstaller's recipe for all three systems: one folder, two programs.

`tools/dev.py package` runs it on a copy of the sources, once the search is compiled and the icons
are rendered.
"""

import ast
import compileall
import glob
import os
import re
import runpy
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(SPECPATH).resolve().parent
PACKAGE = ROOT / "tictac_desktop"
ICONS = ROOT / "build" / "icons"
PLAIN = ROOT / "build" / "plain"
VERSION = runpy.run_path(str(PACKAGE / "__init__.py"))["__version__"]
LANGUAGES = {path.stem.partition("_")[2] for path in ROOT.glob("resources/translations/tictac_*")}

# The system has these, and its own graphics drivers may need its own, newer copies. Expat is
# bundled all the same: our Python needs functions that an older system's lacks.
SYSTEM_LIBRARIES = re.compile(
    r"lib(gcc_s|lzma|stdc\+\+|z|zstd)\.so.*|(api-ms-win-.*|opengl32sw|ucrtbase)\.dll",
    re.IGNORECASE,
)
UNUSED_MODULES = [
    *("Cython", "cython", "setuptools", "PIL"),
    *("_hashlib", "_ssl", "ssl", "bz2", "lzma", "readline", "tkinter", "unittest", "pydoc"),
]


def folder_of(package):
    return Path(find_spec(package).origin).parent


def all_modules():
    """Ours, since some are imported by name, and whatever the compiled ones import unseen."""
    for source in PACKAGE.rglob("*.py"):
        if source.stem != "__main__":
            yield ".".join(source.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        if source.with_suffix(".pxd").exists():
            for node in ast.walk(ast.parse(source.read_bytes())):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    yield node.module


def plain_libraries():
    """A folder with chardet, which also comes compiled, as Python only.

    PyInstaller cannot see what its compiled modules import, and those would take the Windows zip
    over its limit.
    """
    compiled = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(folder_of("chardet"), PLAIN / "chardet", ignore=compiled, dirs_exist_ok=True)
    return PLAIN


def unpacked_shiboken():
    """The Python that Shiboken embeds, as bytecode in the folder where it looks first.

    Otherwise it compiles that at every start, which is a tenth of the launch.
    """
    copy = ROOT / "build" / "shiboken"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(folder_of("shiboken6"), copy / "shiboken6")
    unpack = [sys.executable, "-B", "-c", "import shiboken6"]
    subprocess.run(unpack, cwd=copy, env=os.environ | {"SBK_EMBED": "0"}, check=True)
    folder = copy / "shiboken6" / "files.dir"
    compileall.compile_dir(folder, stripdir=str(folder), legacy=True, quiet=1)
    return [(str(file), str(file.parent.relative_to(copy))) for file in folder.rglob("*.pyc")]


def kept_strings():
    """What start/bytecode.py would keep, if a package could write to its own folder."""
    script = """
import sys, PySide6.QtCore
from tictac_desktop.start import bytecode
bytecode.STRINGS.unlink(missing_ok=True)
bytecode.STRINGS.parent.mkdir(parents=True, exist_ok=True)
with bytecode.of_strings():
    import tictac_desktop.start.running, tictac_desktop.ui.home.page, tictac_desktop.ui.play.page
    sys.dont_write_bytecode = False
print(bytecode.STRINGS, end="")
"""
    file = subprocess.check_output([sys.executable, "-B", "-c", script], cwd=ROOT, text=True)
    return [(file, "tictac_desktop/start/__pycache__")]


def wanted(entry):
    place, origin, kind = Path(entry[0]), Path(entry[1]), entry[2]
    if SYSTEM_LIBRARIES.fullmatch(place.name) or place.suffix == ".ts" or "mypyc" in place.name:
        return False
    if place.parts[0] == "PySide6" and place.suffix == ".qm":
        return place.stem.removeprefix("qtbase_") in LANGUAGES
    if kind == "BINARY":  # Nothing of the build machine's own.
        return any(origin.resolve().is_relative_to(top) for top in (Path(sys.prefix), ROOT))
    return True


def windows_version(name, description):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "CompanyName": "The TicTac developers",
        "FileDescription": description,
        "FileVersion": VERSION,
        "LegalCopyright": "The TicTac developers, MIT licence",
        "OriginalFilename": f"{name}.exe",
        "ProductName": "TicTac",
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language]
    )


def program(name, script, description, console):
    # On Linux, Qt finds its plugins without PyInstaller's hook. The hook would load Qt into the
    # thinking process, and would fail before the app could name a missing library.
    skipped = {"start_app", "start_brain"} - {script}
    if sys.platform == "linux":
        skipped.add("pyi_rth_pyside6")
    extras = {}
    if sys.platform == "win32":
        extras = {"icon": str(ICONS / "tictac.ico"), "version": windows_version(name, description)}
    scripts = [entry for entry in analysis.scripts if entry[0] not in skipped]
    return EXE(archive, scripts, exclude_binaries=True, name=name, console=console, **extras)


analysis = Analysis(
    ["start_app.py", "start_brain.py"],
    pathex=[str(ROOT), str(plain_libraries())],
    datas=[
        (str(ROOT / "resources"), "tictac_desktop/resources"),
        (str(ROOT / "docs" / "guide"), "tictac_desktop/guide"),
        (str(PLAIN / "chardet" / "models" / "*.bin"), "chardet/models"),
        (glob.escape(str(folder_of("fontpkg_nunito") / "files/Nunito[wght].ttf")), "fontpkg_nunito/files"),
        (str(folder_of("lucide") / "lucide.zip"), "lucide"),
        *(unpacked_shiboken() + kept_strings() if sys.platform == "linux" else []),
    ],
    hiddenimports=sorted({*all_modules(), "_cffi_backend", "lucide"}),
    excludes=UNUSED_MODULES,
    noarchive=True,  # Both programs then share one copy of the modules.
)
archive = PYZ(analysis.pure)
folder = COLLECT(
    program("tictac-desktop", "start_app", "TicTac", console=False),
    program("pbrain-tictac", "start_brain", "TicTac's Gomocup player", console=True),
    list(filter(wanted, analysis.binaries + analysis.datas)),
    name="tictac-desktop",
)

if sys.platform == "darwin":
    GAME_TYPE = "org.tictac-desktop.game"
    BUNDLE(
        folder,
        name="TicTac.app",
        icon=str(ICONS / "tictac.icns"),
        bundle_identifier="org.tictac-desktop.TicTac",
        version=VERSION,
        info_plist={
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeIconFile": "tictac.icns",
                    "CFBundleTypeName": "TicTac game",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [GAME_TYPE],
                }
            ],
            "CFBundleExecutable": "tictac-desktop",
            "CFBundleLocalizations": sorted(LANGUAGES | {"en"}),
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "LSBackgroundOnly": False,  # PyInstaller sets it on seeing the console program.
            "LSMinimumSystemVersion": "14.4",
            "NSHighResolutionCapable": True,
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeDescription": "TicTac game",
                    "UTTypeIdentifier": GAME_TYPE,
                    "UTTypeTagSpecification": {"public.filename-extension": ["tictac"]},
                }
            ],
        },
    )
