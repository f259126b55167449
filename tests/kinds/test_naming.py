"""Code asks a kind for what it needs, and so has no cause to name one."""

import re
from pathlib import Path

import tictac_desktop

PACKAGE = Path(tictac_desktop.__file__).parent
NAME = r"(?i:(?<![a-z])line([ _.-]|\\s)?choice)|LineChoice"


def test_only_the_tables_and_stored_forms_name_line_choice():
    sources = (path for suffix in ("py", "pxd") for path in PACKAGE.rglob(f"*.{suffix}"))
    naming = {
        path.relative_to(PACKAGE).as_posix()
        for path in sources
        if re.search(NAME, path.read_text(encoding="utf-8"))
    }
    assert {name for name in naming if "line_choice" not in name} == {
        "engine/kinds/__init__.py",
        "ai/kinds/__init__.py",
        "ui/kinds/__init__.py",
        "engine/rules.py",
        "storage/history/migrations.py",
    }
