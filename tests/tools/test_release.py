import os
import re
import shutil
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from PySide6.QtCore import QLibraryInfo

from tools.bootstrap.shell import ROOT, Failure
from tools.release import licences, linux, targets
from tools.release.freeze import mirror, require_compiled


def write(root, *names, text=""):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def test_the_pins_satisfy_the_project():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    pins = (ROOT / "packaging/requirements.txt").read_text("utf-8")
    versions = dict(re.findall(r"^([\w-]+)==(\S+)", pins, re.MULTILINE))
    for text in project["project"]["dependencies"] + project["build-system"]["requires"]:
        requirement = Requirement(text)
        assert versions[canonicalize_name(requirement.name)] in requirement.specifier


def test_the_mirror_follows_the_sources_and_nothing_else(tmp_path):
    origin, copy = tmp_path / "origin", tmp_path / "copy"
    write(origin, "app/same.py", "app/edited.py", "app/gone.py", "app/old.so", "top.py", "other.py")
    mirror(origin, copy, ("app", "top.py"))
    os.utime(copy / "app/same.py", (1000, 1000))
    write(copy, "app/built.pyd")
    write(origin, "app/edited.py", text="new")
    (origin / "app/gone.py").unlink()
    mirror(origin, copy, ("app", "top.py"))
    assert {path.name for path in copy.rglob("*.*")} == {"same.py", "edited.py", "top.py"}
    assert (copy / "app/edited.py").read_text() == "new"
    assert (copy / "app/same.py").stat().st_mtime == 1000


def test_a_bundle_needs_every_compiled_module(tmp_path):
    source, bundle = tmp_path / "source", tmp_path / "bundle"
    with pytest.raises(Failure, match="all of it"):
        require_compiled(source, bundle, ".pyd")
    write(source / "tictac_desktop/ai", "a.py", "a.pxd", "deep/b.py", "deep/b.pxd", "plain.py")
    write(bundle / "tictac_desktop/ai", "a.cp311-win_amd64.pyd", "deep/b.pyc", "deep/b.linux.so")
    with pytest.raises(Failure, match=r"search: tictac_desktop/ai/deep/b\.py$"):
        require_compiled(source, bundle, ".pyd")
    write(bundle / "tictac_desktop/ai", "deep/b.cp311-win_amd64.pyd")
    require_compiled(source, bundle, ".pyd")


def test_a_bundle_needs_every_text_that_the_notice_names(tmp_path):
    write(tmp_path, "NOTICE.txt", "X11.txt", text="See X11.txt, and the licence (AFL-2.1.txt).")
    with pytest.raises(Failure, match=r"refers to AFL-2\.1\.txt, which"):
        licences.require_named_texts(tmp_path)
    write(tmp_path, "AFL-2.1.txt")
    licences.require_named_texts(tmp_path)


def test_the_deb_depends_on_what_it_links_to_and_only_recommends_sound(monkeypatch):
    monkeypatch.setattr(linux, "NEWEST_GLIBC", (2, 34))
    assert linux.relations({"libGL.so.1", "libxcb.so.1"}) == {
        "depends": "libc6 (>= 2.34), libgl1, libxcb1",
        "recommends": "libpulse0",
    }
    with pytest.raises(Failure, match=r"does not list libnew\.so\.1"):
        linux.relations({"libGL.so.1", "libnew.so.1"})


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("readelf"), reason="reads ELF")
def test_a_bundle_is_read_for_its_libraries_and_its_glibc(tmp_path, monkeypatch):
    libraries = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.LibrariesPath))
    shutil.copy(libraries / "libQt6DBus.so.6", tmp_path)
    write(tmp_path, "libQt6Core.so.6")
    needed = linux.system_libraries(tmp_path)
    assert "libdbus-1.so.3" in needed
    assert not needed & {"libQt6Core.so.6", "libc.so.6"}
    monkeypatch.setattr(linux, "NEWEST_GLIBC", (2, 1))
    with pytest.raises(Failure, match=r"libQt6DBus\.so\.6 needs glibc 2\."):
        linux.system_libraries(tmp_path)


def test_a_package_may_not_pass_its_size(tmp_path):
    package = tmp_path / "game.deb"
    package.write_bytes(bytes(2**20))
    targets.check_sizes([package], 1)
    package.write_bytes(bytes(2**20 + 1))
    with pytest.raises(Failure, match=r"game\.deb is over its limit of 1 MiB"):
        targets.check_sizes([package], 1)


def test_checksums_are_in_the_form_of_sha256sum(tmp_path):
    write(tmp_path, "game.zip", text="abc")
    targets.write_checksums([tmp_path / "game.zip"], tmp_path / "sums")
    assert (tmp_path / "sums").read_bytes() == (
        b"ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  game.zip\n"
    )
