"""Quiet cues for moves and results. Without an audio device or library, the game is silent."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, QTimer

from tictac_desktop.assets import resource
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.change import Change
from tictac_desktop.controller.model import GameModel
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.storage.user.settings import Settings

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioDevice, QSoundEffect

CUES = ("place", "choose", "win", "match", "draw")
_QUIET = "qt.multimedia*=false"


def cue_for(model: GameModel, ended: bool) -> str:
    """The sound of the last move. `ended` says that it completed a game, a lesson or a puzzle."""
    result = model.shown_result
    if result is not None and not result.winners:
        return "draw"
    if result is not None or ended:
        return "match" if ended and model.match.winner is not None else "win"
    return "place" if model.position.line is None else "choose"


@contextmanager
def _bare_audio() -> Iterator[None]:
    """Start Qt's audio without its video plugin, which costs 13 MiB, and without its warnings.

    It warns of each sound system that is missing, partly outside its own logging category.
    """
    plugin_folders = QCoreApplication.libraryPaths()
    QCoreApplication.setLibraryPaths([])
    QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
    try:
        yield
    finally:
        QLoggingCategory.setFilterRules(_QUIET)
        QCoreApplication.setLibraryPaths(plugin_folders)


@cache
def _audio_loads() -> bool:
    with _bare_audio(), suppress(ImportError):
        from PySide6.QtMultimedia import QMediaDevices

        QMediaDevices.defaultAudioOutput()  # Which is what starts it.
        return True
    return False


def _default_speakers() -> "QAudioDevice | None":
    if not _audio_loads():
        return None
    from PySide6.QtMultimedia import QMediaDevices

    device = QMediaDevices.defaultAudioOutput()
    return None if device.isNull() else device


class Sounds(QObject):
    def __init__(
        self, activities: ActivityManager, stored_settings: StoredValues[Settings], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._activities, self._stored_settings = activities, stored_settings
        self._effects: dict[str, QSoundEffect] = {}
        self._device: QAudioDevice | None = None  # The one that the effects were made for.
        self._volume = stored_settings.values.volume
        self._cue = ""
        # The first cue loads the audio library, which must not hold up the painting of the move.
        self._soon = QTimer(self, singleShot=True, interval=20)
        self._soon.timeout.connect(self._sound)
        activities.changed.connect(self._follow)
        stored_settings.changed.connect(self._try_volume)

    def _follow(self, change: Change) -> None:
        if change & (Change.MOVE | Change.RESULT):
            self._play(cue_for(self._activities.model, Change.RESULT in change))

    def _try_volume(self) -> None:
        if self._stored_settings.values.volume != self._volume:
            self._volume = self._stored_settings.values.volume
            self._play("place")

    def _play(self, cue: str) -> None:
        if self._stored_settings.values.sound and self._volume:
            self._cue = cue
            self._soon.start()

    def _sound(self) -> None:
        if (device := _default_speakers()) != self._device:
            self._load(device)
        if effect := self._effects.get(self._cue):
            effect.setVolume((self._volume / 100) ** 2)  # The ear is far from linear.
            effect.play()

    def _load(self, device: "QAudioDevice | None") -> None:
        """Speakers come and go, and an effect stays with the device that it was made for."""
        from PySide6.QtCore import QUrl
        from PySide6.QtMultimedia import QSoundEffect

        for effect in self._effects.values():
            effect.deleteLater()
        self._device = device
        with _bare_audio():
            self._effects = (
                {} if device is None else {cue: QSoundEffect(device, self) for cue in CUES}
            )
            for cue, effect in self._effects.items():
                effect.setSource(QUrl.fromLocalFile(resource("sounds", f"{cue}.wav")))
