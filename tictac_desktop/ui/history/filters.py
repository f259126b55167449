"""The search field and the filters above the list of games."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QSizePolicy, QWidget

from tictac_desktop.engine import Rules
from tictac_desktop.storage.history.database import Filter, Finish, History
from tictac_desktop.storage.history.statistics import Who
from tictac_desktop.ui.history import texts
from tictac_desktop.ui.history.filter_box import FilterBox
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling

_TYPING_PAUSE_MS = 150


@safe_overrides
class Filters(QWidget):
    changed = Signal()
    source_changed = Signal()  # Which calls for `offer`.
    search_entered = Signal()

    def __init__(self, styling: Styling) -> None:
        super().__init__()
        self.source: FilterBox[bool] = FilterBox(
            styling, self.tr("Whose games"), self.tr("Our games")
        )
        self.player: FilterBox[Who] = FilterBox(styling, self.tr("Player"), self.tr("All players"))
        self.rules: FilterBox[Rules] = FilterBox(styling, self.tr("Game"), self.tr("All games"))
        self.outcome: FilterBox[Finish] = FilterBox(
            styling, self.tr("Result"), self.tr("Any result")
        )
        self.search = QLineEdit(clearButtonEnabled=True)
        self.search.setAccessibleName(self.tr("Find a name or a comment"))
        self.search.setMaximumWidth(px(300))
        self.search.setMinimumSize(px(80), px(40))
        # It gives way before the filters do.
        self.search.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(px(8))
        for box in (self.source, self.player, self.rules, self.outcome):
            row.addWidget(box)
        row.addStretch()
        row.addWidget(self.search, 1)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.changed)
        self.search.textChanged.connect(lambda: self._pause.start())
        self.search.returnPressed.connect(self._finish_search)
        self.player.currentIndexChanged.connect(self._offer_outcomes)
        for box in (self.player, self.rules, self.outcome):
            box.currentIndexChanged.connect(self.changed)
        self.source.currentIndexChanged.connect(self.source_changed)

    @property
    def wanted(self) -> Filter:
        return Filter(
            self.player.value,
            self.rules.value,
            self.outcome.value,
            imported=bool(self.source.value),
            search=self.search.text(),
        )

    @property
    def has_games(self) -> bool:
        """Whether there are any to filter."""
        return self.player.count() > 1

    def offer(self, history: History) -> None:
        """Offer what `history` holds, keeping what is chosen if it can. Raises HistoryError."""
        has_imports = history.has(Filter(imported=True))
        self.source.offer([(True, self.tr("Imported games"))] if has_imports else [])
        self.source.setVisible(has_imports)
        wanted = Filter(imported=bool(self.source.value))
        self.player.offer([(who, texts.who_name(who)) for who in history.players(wanted)])
        self.rules.offer([(each, texts.kind_name(each)) for each in history.rule_sets(wanted)])
        self._offer_outcomes()
        self.setVisible(self.has_games or has_imports)

    def begin_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def resizeEvent(self, event: QResizeEvent) -> None:
        hint = self.search.accessibleName()
        fits = self.search.fontMetrics().horizontalAdvance(hint) + px(32) < self.search.width()
        self.search.setPlaceholderText(hint if fits else self.tr("Find"))

    def _finish_search(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self.changed.emit()
        self.search_entered.emit()

    def _offer_outcomes(self) -> None:
        decided = [(Finish.WON, self.tr("Won")), (Finish.LOST, self.tr("Lost"))]
        others = [(Finish.DRAWN, self.tr("Drawn")), (Finish.UNFINISHED, self.tr("Unfinished"))]
        self.outcome.offer((decided if self.player.value else decided[:1]) + others)
