"""Stored values, such as the settings, that signal and save each change."""

from dataclasses import replace
from pathlib import Path
from typing import Any, Generic

from PySide6.QtCore import QObject, Signal

from tictac_desktop.controller.notices import Notices
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import system_cause
from tictac_desktop.storage.user.values import Values, ValuesFile


class StoredValues(QObject, Generic[Values]):
    changed = Signal()

    def __init__(self, path: Path, defaults: Values, notices: Notices) -> None:
        super().__init__()
        self._file = ValuesFile(path, defaults)
        self._notices = notices

    @property
    def values(self) -> Values:
        return self._file.values

    def report(self) -> None:
        """Post what went wrong in reading, which has to wait until the language is known."""
        if self._file.problem is not None:
            self._notices.post(self._file.problem())

    def change(self, **changes: Any) -> None:
        if replace(self.values, **changes) == self.values:
            return
        name = self._file.path.name
        try:
            self._file.change(**changes)
        except OSError as error:
            text = translate("Settings", "{file} cannot be saved ({cause}).")
            self._notices.post(text.format(file=name, cause=system_cause(error)), topic=name)
        else:
            self._notices.withdraw(name)
        self.changed.emit()
