"""Reads the objects of a `.tictac` file so that a bad value costs only itself."""

from collections.abc import Iterable
from typing import Self, TypeVar

from tictac_desktop.language import translate
from tictac_desktop.storage.errors import Notify, RecordError, at_key, excerpt
from tictac_desktop.storage.validators import JsonObject, T, Validator, json_object

_Default = TypeVar("_Default")


class Fields:
    """One object. The first of all `faults` is the one to tell; `path` ends in a dot."""

    def __init__(
        self, content: JsonObject, faults: list[RecordError], notify: Notify, path: str = ""
    ) -> None:
        self.path, self.faults = path, faults
        self._content, self._notify = content, notify

    def get(self, key: str, read: Validator[T], default: _Default) -> T | _Default:
        """The value of `key`, or `default` if it is absent or, with a fault noted, bad."""
        if (value := self._content.get(key)) is None:
            return default
        try:
            return read(value)
        except ValueError:
            self.reject(key)
            return default

    def is_good(self, key: str, read: Validator[object]) -> bool:
        """Whether `key` is absent or valid."""
        return self._content.get(key) is None or self.get(key, read, self) is not self

    def part(self, key: str, keys: Iterable[str], read: Validator[T], default: T) -> T:
        """Like `get`, for an object with `keys` that is good or bad as a whole."""
        if isinstance(value := self._content.get(key), dict):
            self.inner(key, value, keys)
        return self.get(key, read, default)

    def inner(self, name: str, value: object, keys: Iterable[str]) -> Self:
        """The object `value`, which stands here under `name` and may have `keys`."""
        try:
            content = json_object(value)
        except ValueError:
            self.reject(name)
            content = {}
        inner = type(self)(content, self.faults, self._notify, f"{self.path}{name}.")
        inner.expect(keys)
        return inner

    def expect(self, keys: Iterable[str]) -> None:
        """Report every key but `keys`."""
        for key in sorted(self._content.keys() - keys):
            notice = translate("Records", "TicTac does not know “{name}”, and left it out.")
            self._notify(notice.format(name=excerpt(self.path + key, 40)))

    def reject(self, key: str) -> None:
        if not self.faults:
            cause = translate("Records", "this value is not valid")
            self.faults.append(RecordError(cause, at_key(self.path + key)()))
