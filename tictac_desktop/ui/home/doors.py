"""The cards beside the set-up, which lead elsewhere: Continue, Lessons, Puzzles, Standings."""

from collections.abc import Collection
from datetime import date
from itertools import chain

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from tictac_desktop.controller.activities.match import MatchActivity
from tictac_desktop.controller.learner import Learner
from tictac_desktop.controller.roster import Roster
from tictac_desktop.engine import Player
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.buttons import Button, paint_pressable, raised
from tictac_desktop.ui.kit.colours import readable
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.overrides import safe_overrides
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import paint_box


@safe_overrides
class Door(Button):
    def __init__(self, styling: Styling, title: str) -> None:
        super().__init__(styling, title)
        self._done: float | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setMaximumHeight(px(80))

    def describe(self, line: str, done: float | None = None) -> None:
        """`done` fills a bar, from 0 to 1."""
        self._done = done
        self.setAccessibleDescription(line)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(192), px(80))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(96), px(32))

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, narrow = self.styling.theme, self.width() < px(176)
        pad = px(9 if narrow else 14)
        box = QRectF(self.rect()).adjusted(pad, min(pad, self.height() * 0.13), -pad, -4)
        title_font, font = font_of(Type.STRONG if narrow else Type.NAME), font_of(Type.TEXT)
        title = QRectF(box.left(), box.top(), box.width(), QFontMetrics(title_font).height())
        box.setTop(title.bottom() + 2)
        with QPainter(self) as painter:
            fill = paint_pressable(painter, self, theme, raised(theme)).fill
            write(painter, title, self.text(), theme.text, title_font)
            if self._done is not None and box.height() >= px(32):
                bar = QRectF(box.left(), box.bottom() - px(12), box.width(), px(6))
                paint_box(painter, bar, theme.window, theme.edge, pill=True)
                if self._done:
                    bar.setWidth(max(bar.height(), bar.width() * self._done))
                    paint_box(painter, bar, theme.good, theme.good, pill=True)
                box.setBottom(bar.top())
            painter.setFont(font)
            painter.setPen(QColor(readable(theme.quiet, fill)))
            text = _shortened(self.accessibleDescription(), painter.fontMetrics(), box.toRect())
            painter.drawText(box, Qt.TextFlag.TextWordWrap, text)


def _shortened(text: str, metrics: QFontMetrics, box: QRect) -> str:
    """As many words of `text` as wrap into `box`, with an ellipsis for any others."""
    words = text.split(" ")
    cuts = (" ".join(words[:count]) + "…" for count in reversed(range(1, len(words))))
    for cut in chain([text], cuts):
        if metrics.boundingRect(box, Qt.TextFlag.TextWordWrap, cut).height() <= box.height() + 1:
            return cut
    return ""


class Doors(QWidget):
    def __init__(
        self,
        match_activity: MatchActivity,
        roster: Roster,
        learner: Learner,
        styling: Styling,
        actions: Actions,
    ) -> None:
        super().__init__()
        self._match_activity, self._roster, self._learner = match_activity, roster, learner
        # Reading the progress takes a moment, which must not hold up the page.
        self._soon = QTimer(self, singleShot=True, interval=50)
        self._soon.timeout.connect(self._describe_training)
        self.resume = Door(styling, self.tr("Continue"))
        self.lessons = Door(styling, self.tr("Lessons"))
        self.puzzles = Door(styling, self.tr("Puzzles"))
        self.standings = Door(styling, self.tr("Standings"))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(px(10))
        for door, command in (
            (self.resume, "continue"),
            (self.lessons, "lessons"),
            (self.puzzles, "puzzles"),
            (self.standings, "standings"),
        ):
            door.clicked.connect(actions[command].trigger)
            column.addWidget(door, 1)
        column.addStretch()

    def refresh(self) -> None:
        self.resume.setVisible(self._match_activity.has_game)
        self.resume.describe(self._game_line())
        self._soon.start()
        if leader := self._roster.leader():
            text = self.tr("{player} leads, with %n win(s)", None, leader[1])
            self.standings.describe(text.format(player=wording.player_name(Player(leader[0]), 0)))
        else:
            self.standings.describe(self.tr("Who wins most, and every game so far"))

    def _game_line(self) -> str:
        game, match = self._match_activity.model.game, self._match_activity.model.match
        names = wording.names_of(match.players)
        if (winner := self._match_activity.match_winner) is not None:
            return self.tr("{player} won the match").format(player=names[winner])
        people = wording.score_line(match) if match.played else wording.joined(names)
        if self._match_activity.model.result is not None:
            return people
        mover = wording.name_of(game, game.position_at(game.played).to_move)
        return self.tr("{player} to play").format(player=mover) + f" · {people}"

    def _describe_training(self) -> None:
        learner = self._learner
        self._describe_lessons(learner.training.lessons, learner.id)
        self._describe_puzzles(learner.training.stars)

    def _describe_lessons(self, finished: Collection[str], learner: str) -> None:
        from tictac_desktop.storage.lessons import load_lessons

        ids = [lesson.id for lesson in load_lessons()] if finished else []
        if done := sum(each in finished for each in ids):
            person = self._roster.get(learner)
            if person is None:
                text = self.tr("{done} of {count} finished")
            else:
                text = self.tr("{player} has finished {done} of {count}")
            name = person and wording.player_name(Player(person), 0)
            self.lessons.describe(
                text.format(player=name, done=done, count=len(ids)), done / len(ids)
            )
        else:
            self.lessons.describe(self.tr("New here? Learn to play"))

    def _describe_puzzles(self, solved: Collection[str]) -> None:
        from tictac_desktop.controller.puzzle_index import entries, id_of_the_day

        if id_of_the_day(date.today()) in solved:
            text = self.tr("Today’s puzzle is solved")
        else:
            text = self.tr("Today’s puzzle is waiting")
        self.puzzles.describe(text, len(entries().keys() & solved) / len(entries()) or None)
