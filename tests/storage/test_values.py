"""Versions and migrations of the small JSON files."""

import json
from dataclasses import dataclass
from typing import ClassVar

import pytest

from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.storage.codecs import read_clock
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.storage.user.values import ValuesFile, stored
from tictac_desktop.storage.validators import or_none


@dataclass(frozen=True)
class Timer:
    MIGRATIONS: ClassVar = (
        lambda old: {"seconds": old["minutes"] * 60},
        lambda old: {"clock": {"seconds": old["seconds"]}},
    )
    clock: TimeControl | None = stored(None, or_none(read_clock))  # noqa: RUF009


@pytest.fixture
def path(tmp_path):
    return tmp_path / "values.json"


@pytest.mark.parametrize("old", [{"version": 1, "minutes": 2}, {"version": 2, "seconds": 120}])
def test_each_version_is_migrated_once_and_the_old_file_is_kept(path, old):
    path.write_text(json.dumps(old))
    for _ in range(2):
        file = ValuesFile(path, Timer())
        assert (file.values.clock, file.problem) == (TimeControl(120), None)
    clock = {"seconds": 120, "increment": 0, "per_turn": False}
    assert json.loads(path.read_text()) == {"version": 3, "clock": clock}
    (copy,) = set(path.parent.iterdir()) - {path}
    assert copy.name == f"values.version-{old['version']}.json"
    assert json.loads(copy.read_text()) == old


def test_a_second_old_file_does_not_replace_the_first_copy(path):
    for minutes in (1, 2):
        path.write_text(json.dumps({"version": 1, "minutes": minutes}))
        ValuesFile(path, Timer())
    assert json.loads(path.with_name("values.version-1.json").read_text())["minutes"] == 1
    assert json.loads(path.with_name("values.version-1-2.json").read_text())["minutes"] == 2


def test_a_file_that_a_migration_cannot_take_is_set_aside(path):
    path.write_text('{"version": 1}')
    assert "values.damaged.json" in ValuesFile(path, Timer()).problem()


def test_a_newer_file_is_used_but_never_written(path):
    path.write_text(text := '{"version": 4, "clock": {"seconds": 9}}')
    file = ValuesFile(path, Timer())
    assert (file.values.clock, "newer" in file.problem()) == (TimeControl(9), True)
    file.change(clock=None)
    assert path.read_text() == text


def test_an_unknown_key_is_named(path):
    path.write_text('{"version": 3, "klock": null}')
    assert "“klock”" in ValuesFile(path, Timer()).problem()


def test_our_keys_may_have_any_case_and_the_users_keep_theirs(path):
    engines = {"StrongOne": "one", "strongone": "two", " Éclair": "three"}
    rules = {"Columns": 6, "ROWS": 6, "target": 4}
    path.write_text(json.dumps({"Version": 2, "ENGINES": engines, "Rules": rules}))
    for _ in range(2):
        file = ValuesFile(path, Settings())
        assert (file.values.engines, file.values.rules.rows, file.problem) == (engines, 6, None)
        file.change(sound=False)


def test_an_engine_that_was_saved_in_lower_case_is_still_found(path):
    engines = {"strongone": "one", "otherone": "two"}
    path.write_text(json.dumps({"version": 2, "engines": engines, "table": ["engine StrongOne"]}))
    settings = ValuesFile(path, Settings()).values
    assert settings.engines == {"StrongOne": "one", "otherone": "two"}
    assert [settings.engines.get(name) for name in ("OtherOne", "Third")] == ["two", None]
