"""The list of games: each with its board, its result, its players' faces and its day."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter

from tictac_desktop.engine import Rules
from tictac_desktop.language import translate
from tictac_desktop.storage.history.database import Entry
from tictac_desktop.storage.history.statistics import Statistics, Who
from tictac_desktop.ui.history import pictures, texts
from tictac_desktop.ui.history.rows import RIGHT, RowList, cut_left, cut_right
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.buttons import ENTER_KEYS
from tictac_desktop.ui.kit.faces import Mood, paint_face
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import GAP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab
from tictac_desktop.ui.kit.theme import GOLD
from tictac_desktop.ui.tables.pictures import paint_players_piece, piece_name

BOARD = 68
ROW = BOARD + 24
_HEADING, _FACE, _CROWN, _DATE = 56, 52, 19, 96
_NAMED, _LONG_NAMED = _FACE + 84, _FACE + 180  # The room for a face with a short name, or a long.
_WORDS = 600  # What the board, the result and the day keep, before names get more than the least.


class MatchHeading(NamedTuple):
    score: Statistics
    newest: Entry | None
    rule_sets: Sequence[Rules] = ()  # Of its finished games.

    @property
    def facts(self) -> str:
        """What was played, and the day of its newest game."""
        if (entry := self.newest) is None:
            return ""
        titles = list(dict.fromkeys(map(wording.game_title, [*self.rule_sets, entry.rules])))
        many = translate("History", "{count} different games").format(count=len(titles))
        return f"{wording.joined(titles) if len(titles) < 3 else many} · {texts.when(entry)[0]}"

    @property
    def scores(self) -> list[tuple[Who, str]]:
        """Each player, with their name and wins, the leader first."""
        totals = self.score.totals
        people = sorted(totals, key=lambda who: -totals[who].wins)
        names, wins = list(map(texts.who_name, people)), [totals[who].wins for who in people]
        return list(zip(people, wording.with_scores(names, wins), strict=True))


class InMatch(NamedTuple):
    entry: Entry


Listed = Entry | InMatch | MatchHeading | None  # None is a game that cannot be read.


@safe_overrides
class GameList(RowList):
    """Lists what `listed(row)` describes."""

    opened = Signal()
    delete_pressed = Signal()

    def __init__(self, styling: Styling, listed: Callable[[int], Listed], dates: bool) -> None:
        super().__init__(styling, translate("History", "Games"), ROW)
        self._listed, self._dates = listed, dates
        self.doubleClicked.connect(self.opened)

    def show_games(self, count: int, headings: Iterable[int] = ()) -> None:
        self.show_rows(0)  # Or the rows would keep the heights of the last headings.
        self.show_rows(count)
        height = px(_HEADING)
        for row in headings:
            self.setRowHeight(row, height)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.isAutoRepeat():
            self.opened.emit()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.delete_pressed.emit()
        else:
            super().keyPressEvent(event)

    def text(self, row: int) -> str:
        listed = self._listed(row)
        lines = list(summary(listed))
        if entry := _entry_of(listed):
            names = enumerate(map(texts.who_name, entry.players))
            seats = (f"{piece_name(self.styling, entry.rules, n)} {name}" for n, name in names)
            lines.append(", ".join(seats))
            lines += texts.when(entry) if self._dates else ()
        elif isinstance(listed, MatchHeading):
            lines.append(listed.facts)
        return "\n".join(filter(None, lines))

    def slab(self, row: int) -> Slab:
        if isinstance(self._listed(row), MatchHeading):
            theme = self.styling.theme
            return Slab(theme.tint(theme.accent), theme.edge if theme.high_contrast else "")
        return super().slab(row)

    def indent(self, row: int) -> int:
        return px(28) if isinstance(self._listed(row), InMatch) else 0

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        listed = self._listed(row)
        if isinstance(listed, MatchHeading):
            self._paint_heading(painter, box, listed)
            return
        if entry := _entry_of(listed):
            # Measured by the list, so that the rows of a match line up with the others.
            width = self.viewport().width()
            pictures.paint_entry(painter, cut_left(box, px(BOARD), px(18)), self.styling, entry)
            if self._dates and width > px(560):
                date = cut_right(box, px(_DATE), px(GAP)).translated(-px(6), 0)
                self.write_pair(painter, date, texts.when(entry), Type.STRONG, RIGHT)
            named = width > px(820 if self._dates else 680)
            spare = min((width - px(_WORDS)) / len(entry.players), px(_LONG_NAMED))
            each = max(spare, px(_NAMED)) if named else px(_FACE + 6)
            faces = len(entry.players) * each
            self._paint_players(painter, cut_right(box, faces, px(GAP)), entry, named)
        lines = summary(listed)
        if QFontMetrics(font_of(Type.TEXT)).horizontalAdvance(lines[1]) > box.width():
            lines = summary(listed, brief=True)  # The picture shows which game it was.
        self.write_pair(painter, box, lines, Type.HEADING)

    def _paint_players(self, painter: QPainter, box: QRectF, entry: Entry, named: bool) -> None:
        theme, share = self.styling.theme, box.width() / len(entry.players)
        colours, faces = (
            pictures.colours_of(entry.players, theme),
            pictures.faces_for(entry.players),
        )
        for mark, who in enumerate(entry.players):
            room, colour = cut_left(box, share), colours[mark]
            face = cut_left(room, px(_FACE), px(GAP))
            mood = Mood.GLAD if mark in entry.winners else Mood.SAD if entry.winners else Mood.CALM
            paint_face(painter, face, faces[mark], mood, colour)
            if mark in entry.winners:
                top, side = face.center().y() - px(_FACE / 2 + _CROWN * 0.68), px(_CROWN)
                crown = QRectF(face.center().x() - side / 2, top, side, side)
                paint_icon(painter, crown, "crown", GOLD, fill=GOLD)
            piece = QRectF(face.right() - px(15), face.center().y() + px(8), px(20), px(20))
            paint_players_piece(painter, piece, self.styling, entry.rules, mark, colour)
            if named:
                ink = theme.quiet if mood is Mood.SAD else theme.text
                write(
                    painter,
                    room.adjusted(0, 0, -px(6), 0),
                    texts.who_name(who),
                    ink,
                    font_of(Type.NAME),
                )

    def _paint_heading(self, painter: QPainter, box: QRectF, heading: MatchHeading) -> None:
        theme, font, scores = self.styling.theme, font_of(Type.NAME), heading.scores
        paint_icon(painter, cut_left(box, px(22), px(10)), "trophy", theme.accent)
        cut_left(box, write(painter, box, translate("History", "Match"), theme.text, font), px(24))
        faces = pictures.faces_for([who for who, _ in scores])
        for (_, text), face in zip(scores, faces, strict=True):
            if box.width() > px(64):
                pictures.paint_who(painter, cut_left(box, px(32), px(6)), theme, face)
                cut_left(box, write(painter, box, text, theme.text, font), px(20))
        if box.width() > px(96):
            box.adjust(0, 0, -px(6), 0)
            write(painter, box, heading.facts, theme.quiet, font_of(Type.STRONG), RIGHT)


def summary(listed: Listed, brief: bool = False) -> tuple[str, str]:
    """A headline, and the line under it."""
    if isinstance(listed, MatchHeading):
        return translate("History", "Match"), ", ".join(text for _, text in listed.scores)
    if (entry := _entry_of(listed)) is None:
        return translate("History", "A damaged game"), ""
    details = texts.details(entry, brief)
    if isinstance(listed, InMatch):
        text = translate("History", "Game {number} · {kind}")
        details = text.format(number=entry.number, kind=details)
    return texts.result(entry), details


def _entry_of(listed: Listed) -> Entry | None:
    if isinstance(listed, InMatch):
        return listed.entry
    return listed if isinstance(listed, Entry) else None
