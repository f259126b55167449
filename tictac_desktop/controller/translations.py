"""Keeps Qt's translators in step with the language setting."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from tictac_desktop.assets import resource
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.language import use_translator
from tictac_desktop.storage.user.settings import LANGUAGES, Settings


def system_language() -> str:
    """The first of the user's preferred languages that the app speaks, else English."""
    wanted = (name.split("-")[0] for name in QLocale.system().uiLanguages())
    return next((code for code in wanted if code in LANGUAGES), "en")


class Translations(QObject):
    def __init__(
        self, stored_settings: StoredValues[Settings], parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._stored_settings = stored_settings
        self._ours, self._qt = QTranslator(self), QTranslator(self)
        self.language = ""
        use_translator(QCoreApplication.translate)
        stored_settings.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        setting = self._stored_settings.values.language
        language = system_language() if setting == "system" else setting
        if language == self.language:
            return
        self.language = language
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        # English has a file too, for its plural forms.
        for translator, name, folder in (
            (self._qt, "qtbase", qt_folder),
            (self._ours, "tictac", str(resource("translations"))),
        ):
            QCoreApplication.removeTranslator(translator)
            if translator.load(f"{name}_{language}", folder):
                QCoreApplication.installTranslator(translator)
