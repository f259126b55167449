"""Compiles the search: every module under tictac_desktop/ai/ that has a .pxd beside it.

Hatchling runs this as a build hook. A wheel gets the compiled modules and a platform tag, and an
editable install gets them beside their sources. Without a working C compiler the build goes on
with the plain Python, unless TICTAC_REQUIRE_COMPILED is set.

Python prefers a compiled module to its source, so after editing one run

    python hatch_build.py [FOLDER]

`python hatch_build.py --probe` only tries the compiler, and fails if there is none that works.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import CCompilerError, ExecError, PlatformError

ROOT = Path(__file__).resolve().parent
SEARCH = ROOT / "tictac_desktop" / "ai"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The annotations are for mypy; the C types are in the .pxd.
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,  # So never divide a negative number: C and Python round it differently.
    "cpow": True,
}
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
COMPILER_ERRORS = (CCompilerError, ExecError, PlatformError)


def probe() -> None:
    """Build an empty module, so that a missing compiler shows before Cython's long work."""
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        build_extensions([Extension("probe", [str(source)])], Path(scratch))


def compile_modules(folder: Path, build: Path) -> dict[Path, Path]:
    """Compile what is out of date under `folder`, working in `build`.

    Returns each compiled file with the place, relative to the project, where it belongs.
    """
    sources = [pxd.with_suffix(".py").relative_to(ROOT) for pxd in sorted(folder.rglob("*.pxd"))]
    extensions = [
        Extension(".".join(source.with_suffix("").parts), [str(source)])
        for source in sources
        if source.exists()
    ]
    if not extensions:
        return {}
    extensions = cythonize(
        extensions,
        build_dir=str(build / "c"),
        compiler_directives=DIRECTIVES,
        nthreads=min(CORES, len(extensions)),
        quiet=True,
    )
    if sys.platform != "win32":
        for extension in extensions:
            # Fused arithmetic rounds differently from Python's, and both forms must agree.
            extension.extra_compile_args = ["-O3", "-g0", "-ffp-contract=off"]
    return build_extensions(extensions, build)


def build_extensions(extensions: list[Extension], build: Path) -> dict[Path, Path]:
    command = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    command.build_lib, command.build_temp = str(build / "lib"), str(build / "objects")
    command.parallel = CORES
    command.ensure_finalized()
    command.run()
    return {path: path.relative_to(build / "lib") for path in map(Path, command.get_outputs())}


def put_in_place(modules: dict[Path, Path]) -> None:
    """Copy compiled modules beside their sources."""
    for built, place in modules.items():
        # Writing over a library would crash any process that has it loaded; renaming does not.
        staged = built.with_suffix(".new")
        shutil.copy(built, staged)
        staged.replace(ROOT / place)


class CompileSearch(BuildHookInterface):
    """The build hook. It ships all the compiled modules or none, since they call each other."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        editable = version == "editable"
        self._scratch = tempfile.TemporaryDirectory()
        build = ROOT / "build" / "search" if editable else Path(self._scratch.name)
        try:
            probe()
            modules = compile_modules(SEARCH, build)
        except COMPILER_ERRORS as error:
            if os.environ.get("TICTAC_REQUIRE_COMPILED"):
                raise
            self.app.display_warning(
                f"The search was not compiled, so the computer will play more weakly: {error}"
            )
            return
        if editable:
            put_in_place(modules)
        else:
            build_data["pure_python"], build_data["infer_tag"] = False, True
            for built, place in modules.items():
                build_data["force_include"][str(built)] = place.as_posix()

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def main(arguments: list[str]) -> None:
    if arguments == ["--probe"]:
        probe()
        return
    chosen = Path(arguments[0]).resolve() if arguments else SEARCH
    if not (chosen.is_dir() and chosen.is_relative_to(SEARCH)):
        sys.exit(f"{chosen} is not a folder within {SEARCH}")
    os.chdir(ROOT)
    put_in_place(compile_modules(chosen, ROOT / "build" / "search"))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except COMPILER_ERRORS as error:
        sys.exit(str(error))
