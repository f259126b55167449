"""The build hook, on a project of one small module so that compiling takes a moment."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def has_compiler():
    return subprocess.call([sys.executable, ROOT / "hatch_build.py", "--probe"]) == 0


@pytest.fixture
def no_compiler(has_compiler, tmp_path):
    """The variables under which none is found."""
    if sys.platform == "win32" and has_compiler:
        pytest.skip("CC does not choose the compiler")
    return {"CC": str(tmp_path / "missing")}


@pytest.fixture
def project(tmp_path):
    for name in ("hatch_build.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "resources").mkdir()
    (tmp_path / "docs" / "guide").mkdir(parents=True)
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


@pytest.mark.long
def test_a_wheel_ships_the_compiled_modules_for_its_platform(project, has_compiler, quick_compiler):
    if not has_compiler:
        pytest.skip("needs a C compiler")
    assert build(project, **quick_compiler).returncode == 0
    platform, compiled = wheel(project)
    assert platform != "any"
    assert compiled == ["tictac_desktop/ai/hot"]


def test_without_a_compiler_the_wheel_is_plain_python(project, no_compiler):
    done = build(project, **no_compiler)
    assert "The search was not compiled" in done.stderr
    assert wheel(project) == ("any", [])


def test_a_packager_can_insist_on_compiling(project, no_compiler):
    done = build(project, TICTAC_REQUIRE_COMPILED="1", **no_compiler)
    assert ("PlatformError" if sys.platform == "win32" else "CompileError") in done.stderr
    assert not list(project.glob("dist/*.whl"))
