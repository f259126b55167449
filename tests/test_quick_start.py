"""What makes a launch quick must change nothing else."""

import builtins
import collections
import dataclasses
import re
import shutil
import subprocess
import sys
from enum import Enum, EnumType
from importlib.machinery import SourceFileLoader
from importlib.util import spec_from_file_location
from zipfile import ZipFile

import pytest

from tictac_desktop.start import bytecode, enums
from tictac_desktop.ui.kit.icons import archive_path, icon_source


@pytest.fixture
def compiled(monkeypatch):
    """The sources that Python has really compiled."""
    sources, plain = [], builtins.compile

    def noting(source, *rest, **options):
        sources.append(source)
        return plain(source, *rest, **options)

    monkeypatch.setattr(builtins, "compile", noting)
    monkeypatch.setattr(sys, "dont_write_bytecode", False)
    return sources


def start(file, number=1):
    with bytecode.of_strings(file):
        point = dataclasses.make_dataclass("Point", [("x", int, number)], frozen=True)
        pair = collections.namedtuple("Pair", "a b")
        value = eval(compile(f"{number} + 1", "sum.py", "eval"))
    with pytest.raises(dataclasses.FrozenInstanceError):
        point().x = 0
    assert (repr(point()), pair(b=3, a=2), value) == (f"Point(x={number})", (2, 3), number + 1)


def test_a_second_start_compiles_only_what_has_changed(tmp_path, compiled):
    noting = builtins.compile
    start(tmp_path / "kept")
    assert len(compiled) >= 3
    compiled.clear()
    start(tmp_path / "kept")
    assert compiled == []
    start(tmp_path / "kept", 2)
    assert compiled == ["2 + 1"]
    assert builtins.compile is noting
    assert not hasattr(dataclasses, "exec")


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"sum", b"sun")]
)
def test_damaged_bytecode_is_made_again(tmp_path, compiled, damage):
    file = tmp_path / "kept"
    start(file)
    first = list(compiled)
    file.write_bytes(damage(file.read_bytes()))
    start(file)
    start(file)
    assert compiled == first * 2


def test_bytecode_is_kept_only_where_it_may_be(tmp_path, compiled, monkeypatch):
    start(tmp_path / "no such folder" / "kept")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    start(tmp_path / "kept")
    assert list(tmp_path.iterdir()) == []


def test_kept_code_inherits_the_future_as_any_other(tmp_path, compiled):
    inner = "exec(compile('x: int', 'inner.py', 'exec'), space)"
    for future, wanted in (("", int), ("from __future__ import annotations\n", "int")):
        space = {}
        with bytecode.of_strings(tmp_path / "kept"):
            exec(future + inner, {"space": space})
        assert space["__annotations__"] == {"x": wanted}


def test_a_module_comes_from_the_one_file_until_it_is_edited(tmp_path, compiled, monkeypatch):
    monkeypatch.setattr(sys, "pycache_prefix", str(own := tmp_path / "own"))
    source, plain = tmp_path / "sample.py", SourceFileLoader.get_code

    def answer():
        """And whether Python had to compile it, having lost its own bytecode."""
        shutil.rmtree(own, ignore_errors=True)
        with bytecode.of_modules(tmp_path / "kept"):
            code = spec_from_file_location("sample", source).loader.get_code("sample")
        exec(code, space := {})
        return space["answer"], own.exists()

    source.write_text("answer = 1")
    assert [answer(), answer()] == [(1, True), (1, False)]
    source.write_text("answer = 22")
    assert [answer(), answer()] == [(22, True), (22, False)]
    assert SourceFileLoader.get_code is plain


def test_an_icon_is_read_as_zipfile_reads_it():
    with ZipFile(archive_path()) as archive:
        # The short names end many longer ones.
        for file in {*archive.namelist()[::20], *sorted(archive.namelist(), key=len)[:60]}:
            assert icon_source.__wrapped__(file.removesuffix(".svg")) == archive.read(file)
    with pytest.raises(KeyError):
        icon_source("ouse")


QT_ENUMS = """
import contextlib, enum, re, sys
from tictac_desktop.start import enums
with enums.quick() if sys.argv[1] == "quick" else contextlib.nullcontext():
    from PySide6.QtCore import QEvent, QLocale, Qt
    from PySide6.QtGui import QIcon, QKeySequence, QPainter
    from PySide6.QtWidgets import QGraphicsItem, QSizePolicy
for base in (enum.Enum, enum.IntEnum, enum.Flag, enum.IntFlag):
    for each in base.__subclasses__():
        if each.__module__.startswith("PySide6"):
            print(each.__qualname__, re.sub("0x[0-9a-f]+", "", enums.contents(each)))
print(QEvent(QEvent.Type(2000)).type().value, Qt.Key(65).name, Qt.Key["Key_A"] + 1)
"""


def test_qt_has_the_same_enums_however_they_are_made():
    quick, plain = (
        subprocess.check_output([sys.executable, "-c", QT_ENUMS, way], text=True).splitlines()
        for way in ("quick", "plain")
    )
    assert len(plain) > 100
    assert plain[-1] == "2000 Key_A 66"
    assert quick == plain


@pytest.mark.parametrize("names", ["Ab Cd", ["Ab", "Cd"], [("value", 1), ("Cd", "2")], []])
def test_other_enums_are_left_to_python(names):
    with enums.quick():
        made = Enum("Made", names)
    quick, plain = (
        re.sub("0x[0-9a-f]+", "", enums.contents(e)) for e in (made, Enum("Made", names))
    )
    assert quick == plain


def test_a_python_whose_enums_differ_makes_them_itself(monkeypatch):
    plain = EnumType._create_

    def newer(*arguments, **options):
        made = plain(*arguments, **options)
        made.count = len(made)
        return made

    if sys.version_info < (3, 13):
        with enums.quick():
            assert EnumType._create_ is not plain
    monkeypatch.setattr(enums, "_PLAIN", newer)
    with enums.quick():
        assert EnumType._create_ is plain
