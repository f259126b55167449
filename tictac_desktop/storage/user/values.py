"""A small versioned JSON file that holds the fields of one dataclass, such as the settings.

The dataclass may have `MIGRATIONS`, a chain as `versions` describes it.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import field, fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from tictac_desktop.language import translate
from tictac_desktop.storage.codecs import keys_of, to_json
from tictac_desktop.storage.errors import NewerVersion, excerpt, system_cause
from tictac_desktop.storage.formats.common.decoding import read_json
from tictac_desktop.storage.formats.common.limits import MAX_BYTES
from tictac_desktop.storage.user.files import keep_old_version, set_aside, write_atomic
from tictac_desktop.storage.validators import JsonObject, T, Validator
from tictac_desktop.storage.versions import Migration, latest, migrate, version_of

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Values = TypeVar("Values", bound="DataclassInstance")


def stored(default: T, read: Validator[T]) -> T:
    """A dataclass field whose JSON value `read` converts, or rejects by raising ValueError."""
    if isinstance(default, dict):  # A dataclass takes no mutable default.
        return field(default_factory=lambda: copy(default), metadata={"read": read})
    return field(default=default, metadata={"read": read})


def good_values(kind: "DataclassInstance", content: JsonObject) -> dict[str, Any]:
    """Those in `content` that the `stored` fields of `kind` accept, by name."""
    good = {}
    for spec in fields(kind):
        if spec.name in content:
            with suppress(ValueError, TypeError):
                good[spec.name] = spec.metadata["read"](content[spec.name])
    return good


class ValuesFile(Generic[Values]):
    """Reads `path` at once, keeping every good value.

    `problem`, if set, words what went wrong. It is a function because this file may be the one
    that names the language.
    """

    def __init__(self, path: Path, defaults: Values) -> None:
        self.path = path
        self.values = defaults
        self.problem: Callable[[], str] | None = None
        self._chain: Sequence[Migration] = getattr(defaults, "MIGRATIONS", ())
        # A file that is newer, or that could be neither read nor moved, is left as it is.
        self._writable = True
        try:
            with path.open("rb") as file:
                data = file.read(MAX_BYTES)
            self._read(data)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._writable, failure = False, error
            self.problem = lambda: translate(
                "Settings", "{file} cannot be used ({cause}). Changes last until you quit."
            ).format(file=path.name, cause=system_cause(failure))

    def change(self, **changes: Any) -> None:
        """Apply and save `changes`. They apply even when saving raises OSError."""
        self.values = replace(self.values, **changes)
        if self._writable:
            content = {"version": latest(self._chain), **to_json(self.values)}
            written = json.dumps(content, indent=2, ensure_ascii=False) + "\n"
            write_atomic(self.path, written.encode(errors="backslashreplace"))

    def _read(self, data: bytes) -> None:
        repairs: list[str] = []
        content, fault = read_json(data, repairs.append)
        whole, version = not (fault or repairs), latest(self._chain)
        try:
            version = version_of(content, self._chain)
            content = migrate(content, version, self._chain)
        except NewerVersion:
            self._take(content)
            self._leave_newer()
            return
        except (ValueError, TypeError, LookupError):  # A migration may meet any value too.
            whole = False
        if not self._take(content) or not whole:
            self._set_aside()
        elif version < latest(self._chain):
            keep_old_version(self.path, data, version)
            self.change()
        elif unknown := sorted(content.keys() - {"version", *keys_of(self.values)}):
            self.problem = lambda: translate(
                "Settings", "TicTac does not know “{name}” in {file}, and left it out."
            ).format(file=self.path.name, name=excerpt(", ".join(unknown), 60))

    def _take(self, content: JsonObject) -> bool:
        """Take the good values, and say whether that was all of them."""
        good = good_values(self.values, content)
        self.values = replace(self.values, **good)
        return good.keys() == content.keys() & keys_of(self.values)

    def _leave_newer(self) -> None:
        self._writable = False
        self.problem = lambda: translate(
            "Settings",
            "{file} is from a newer TicTac and is left as it is. Changes last until you quit.",
        ).format(file=self.path.name)

    def _set_aside(self) -> None:
        aside = set_aside(self.path)
        self.problem = lambda: translate(
            "Settings",
            "{file} was damaged. What could be read is kept, and the file is now {copy}.",
        ).format(file=self.path.name, copy=aside.name)
        self.change()
