"""Compiling behind the game, in a copy of the project whose search is two small modules."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.forms import long
from tools.bootstrap.environment import program
from tools.bootstrap.search import no_compiler_message
from tools.bootstrap.shell import ROOT

pytestmark = pytest.mark.skipif(
    sys.platform == "win32" or not shutil.which("cc"), reason="chooses its compiler with CC"
)

SOURCES = {
    "__init__.py": "from tictac_desktop.ai.core.compiled import is_compiled",
    "core/__init__.py": "",
    "part.py": "class Part:\n    def size(self):\n        return 21\n",
    "part.pxd": "cdef class Part:\n    cpdef int size(self)\n",
    "whole.py": "def twice(part):\n    return 2 * part.size()\n",
    "whole.pxd": "from tictac_desktop.ai.part cimport Part\ncpdef int twice(Part part)\n",
}
START = """
import sys, pathlib
from tools.bootstrap import search
search.compile_in_background(pathlib.Path(sys.executable))
"""
# It loads one module, waits for a line, and loads the other.
SEARCH = """
from tictac_desktop.ai import is_compiled, part
from tictac_desktop.ai.core.compiled import is_outdated
print(flush=True)
input()
from tictac_desktop.ai import whole
forms = {not module.__file__.endswith(".py") for module in (part, whole)}
print(whole.twice(part.Part()), forms == {is_compiled()}, is_compiled(), is_outdated())
"""
PLAIN, OUTDATED, COMPILED = "42 True False False", "42 True False True", "42 True True False"


class Checkout:
    def __init__(self, root, compiler):
        self.root, self.search = root, root / "tictac_desktop/ai"
        shutil.copytree(ROOT / "tools/bootstrap", root / "tools/bootstrap")
        (self.search / "core").mkdir(parents=True)
        ours = ("__init__.py", "system.py", "ai/core/compiled.py")
        for name in ("hatch_build.py", *(f"tictac_desktop/{name}" for name in ours)):
            shutil.copy(ROOT / name, root / name)
        for name, text in SOURCES.items():
            (self.search / name).write_text(text)
        venv.create(root / ".venv", symlinks=True)
        self.python = program("python", root / ".venv")
        self.env = os.environ | {
            **compiler,
            "PYTHONPATH": sysconfig.get_path("purelib"),
            "TICTAC_REQUIRE_COMPILED": "",
        }

    def begin(self, script, **variables):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        command = [self.python, "-c", script]
        return subprocess.Popen(
            command, cwd=self.root, env=self.env | variables, text=True, **pipes
        )

    def run(self, script, **variables):
        """All that the script and its background process print."""
        return self.begin(script, **variables).communicate("\n")[0].strip()


@pytest.fixture(scope="module")
def compiled(tmp_path_factory, quick_compiler):
    """A checkout that was started without a compiler and then twice at once with one."""
    checkout = Checkout(tmp_path_factory.mktemp("checkout"), quick_compiler)
    checkout.without = checkout.run(START, CC="no-such-compiler"), checkout.run(SEARCH)
    early = checkout.begin(SEARCH)
    early.stdout.readline()
    starts = [checkout.begin(START) for _ in range(2)]
    checkout.said = "".join(start.communicate()[0] for start in starts)
    checkout.early = early.communicate("\n")[0].strip()
    return checkout


@pytest.mark.long
def test_without_a_compiler_it_says_so_and_the_search_runs_plain(compiled):
    said, form = compiled.without
    assert said.startswith("No working C compiler was found")
    assert form == PLAIN


@pytest.mark.long
def test_a_compiler_that_comes_later_is_used_and_only_once(compiled):
    assert compiled.said.count("in the background") == 1 == compiled.said.count("is compiled")
    assert compiled.run(SEARCH) == COMPILED
    assert compiled.run(START) == ""


def test_a_process_that_began_plain_stays_plain(compiled):
    assert compiled.early == OUTDATED


@pytest.mark.parametrize("name", ["part", long("whole")])
@pytest.mark.long
def test_half_a_set_is_not_used_and_is_made_whole(compiled, name):
    next(compiled.search.glob(f"{name}.*.so")).unlink()
    assert compiled.run(SEARCH) == PLAIN
    assert "is compiled" in compiled.run(START)
    assert compiled.run(SEARCH) == COMPILED


def test_stale_modules_are_gone_before_the_game_starts(compiled, tmp_path):
    copy = Path(shutil.copytree(compiled.root, tmp_path / "copy", symlinks=True))
    (copy / "tictac_desktop/ai/part.py").write_text(SOURCES["part.py"].replace("21", "4"))
    script = f"import os; os.chdir({str(copy)!r})\n{START}\n{SEARCH}"
    assert "8 True False False" in compiled.run(script, CC="no-such-compiler")


@pytest.mark.long
def test_what_a_killed_compiler_left_is_not_trusted(compiled):
    next((compiled.root / "build/search/lib").rglob("whole.*.so")).write_bytes(b"\x7fELF")
    next(compiled.search.glob("whole.*.so")).unlink()
    (compiled.root / "build/search.unfinished").touch()
    compiled.run(START)
    assert compiled.run(SEARCH) == COMPILED


@pytest.mark.parametrize(
    ("platform", "remedy"), [("win32", "C++ Build Tools"), ("darwin", "xcode-select --install")]
)
def test_each_system_is_told_where_its_compiler_is(platform, remedy):
    assert remedy in no_compiler_message(platform)
