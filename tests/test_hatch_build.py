"""The build hook, on a project of one small module so that compiling takes a moment."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tictac_desktop.ai import is_compiled

ROOT = Path(__file__).parent.parent
needs_compiler = pytest.mark.skipif(not is_compiled(), reason="there may be no C compiler")
needs_cc = pytest.mark.skipif(sys.platform == "win32", reason="CC does not choose the compiler")


@pytest.fixture
def project(tmp_path):
    for name in ("hatch_build.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "resources").mkdir()
    search = tmp_path / "tictac_desktop" / "ai"
    search.mkdir(parents=True)
    (search.parent / "__init__.py").write_text('__version__ = "1.0"')
    (search / "__init__.py").touch()
    (search / "hot.py").write_text("def twice(n):\n    return 2 * n\n")
    (search / "hot.pxd").write_text("cpdef int twice(int n)\n")
    (search / "stale.so").touch()
    return tmp_path


def build(project, **variables):
    script = "import hatchling.build; hatchling.build.build_wheel('dist')"
    environment = {**os.environ, "TICTAC_REQUIRE_COMPILED": "", **variables}
    command = [sys.executable, "-c", script]
    return subprocess.run(command, cwd=project, env=environment, capture_output=True, text=True)


def wheel(project):
    """The wheel's platform tag, and the compiled modules in it."""
    (path,) = project.glob("dist/*.whl")
    with zipfile.ZipFile(path) as archive:
        compiled = [name for name in archive.namelist() if name.endswith((".so", ".pyd"))]
    return path.stem.rpartition("-")[2], [name.partition(".")[0] for name in compiled]


@needs_compiler
def test_a_wheel_ships_the_compiled_modules_for_its_platform(project):
    assert build(project).returncode == 0
    platform, compiled = wheel(project)
    assert platform != "any"
    assert compiled == ["tictac_desktop/ai/hot"]


@needs_cc
def test_without_a_compiler_the_wheel_is_plain_python(project):
    done = build(project, CC=str(project / "missing"))
    assert "The search was not compiled" in done.stderr
    assert wheel(project) == ("any", [])


@needs_cc
def test_a_packager_can_insist_on_compiling(project):
    done = build(project, CC=str(project / "missing"), TICTAC_REQUIRE_COMPILED="1")
    assert "CompileError" in done.stderr
    assert not list(project.glob("dist/*.whl"))
