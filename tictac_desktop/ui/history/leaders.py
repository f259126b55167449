"""The two lists of Standings: everyone's games, and one player's against each of the others."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetrics, QPainter

from tictac_desktop.language import translate
from tictac_desktop.storage.history.statistics import Statistics, Streak, Tally, Who
from tictac_desktop.ui.history import pictures, texts
from tictac_desktop.ui.history.rows import CENTRE, RowList, cut_left, cut_right
from tictac_desktop.ui.kit.colours import mix
from tictac_desktop.ui.kit.faces import Mood, paint_face
from tictac_desktop.ui.kit.fonts import Type, font_of, write
from tictac_desktop.ui.kit.icons import paint_icon
from tictac_desktop.ui.kit.podium import Place
from tictac_desktop.ui.kit.sizes import GAP, px
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.kit.surfaces import Slab
from tictac_desktop.ui.kit.theme import LIGHT


class Standing(NamedTuple):
    who: Who
    face: str
    tally: Tally
    streak: Streak
    leads: bool
    matches: int  # Won.
    rank: int  # From 1. Those with as many wins share one, as on the podium.
    dressed: Who  # For their colour.

    @property
    def place(self) -> Place:
        name, colour = texts.who_name(self.who), pictures.colour_of(self.dressed, LIGHT)
        return Place(name, self.face, colour, self.tally.wins, self.leads)


def standings(statistics: Statistics, streaks: Mapping[Who, Streak]) -> list[Standing]:
    people, leader = statistics.ranking(), statistics.leader()
    if any(who.person.id for who in people):  # A guest is nobody's rival for the lead.
        people = [who for who in people if not who.nameless]
    wins = {who: statistics.totals[who].wins for who in people}
    people.sort(key=lambda who: -wins[who])
    return [
        Standing(
            who,
            face,
            statistics.totals[who],
            streaks.get(who, Streak()),
            who == leader and sum(other >= wins[who] for other in wins.values()) == 1,
            statistics.matches[who],
            1 + sum(other > wins[who] for other in wins.values()),
            dressed,
        )
        for who, face, dressed in zip(
            people, pictures.faces_for(people), pictures.dressed(people), strict=True
        )
    ]


class Leaderboard(RowList):
    def __init__(self, styling: Styling) -> None:
        super().__init__(styling, translate("History", "Standings"), row_height=80)
        self._standings: Sequence[Standing] = ()

    @property
    def chosen(self) -> Standing | None:
        return next((self._standings[row] for row in self.selected_rows()), None)

    def show_standings(self, standings: Sequence[Standing]) -> None:
        """Whoever was selected stays so, if they are still listed. Else it is the best person."""
        chosen, people = self.chosen and self.chosen.who, [each.who for each in standings]
        self._standings = standings
        self.show_rows(len(people))
        first = next((row for row, who in enumerate(people) if who.player.is_person), 0)
        self.select_row(people.index(chosen) if chosen and chosen in people else first)

    def text(self, row: int) -> str:
        who, _, tally, streak, leads, matches, *_ = self._standings[row]
        lead = translate("History", "Leader") if leads else ""
        lines = (texts.who_name(who), _record(tally), _matches(matches), texts.streak(streak), lead)
        return "\n".join(filter(None, lines))

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        who, face, tally, streak, leads, matches, rank, dressed = self._standings[row]
        theme, small = self.styling.theme, font_of(Type.SMALL)
        colour, mood = pictures.colour_of(dressed, theme), Mood.GLAD if leads else Mood.CALM
        number = cut_left(box, px(26), px(6))
        write(painter, number, str(rank), theme.quiet, font_of(Type.HEADING), CENTRE)
        paint_face(painter, cut_left(box, px(54), px(GAP)), face, mood, colour)
        wins = cut_right(box, px(52 if tally.wins < 1000 else 72), px(6))
        write(painter, wins, str(tally.wins), colour, font_of(Type.TITLE), CENTRE)
        upper = QRectF(box.left(), box.top() + px(9), box.width(), px(22))
        name = write(painter, upper, texts.who_name(who), theme.text, font_of(Type.NAME))
        cut_left(upper, name, px(GAP))
        if (run := texts.streak(streak)) and upper.width() > px(64):
            ink = theme.good if streak.now > 1 else theme.quiet
            if streak.now > 1:
                paint_icon(painter, cut_left(upper, px(16), px(3)), "flame", ink)
            write(painter, upper, run, ink, font_of(Type.CAPTION))
        bar = QRectF(box.left(), upper.bottom() + px(3), box.width(), px(12))
        pictures.paint_tally(painter, bar, theme, tally, colour, mix(theme.card, theme.quiet, 0.15))
        lower = QRectF(box.left(), bar.bottom() + px(3), box.width(), px(18))
        cut_left(lower, write(painter, lower, _record(tally), theme.quiet, small), px(GAP))
        if matches and lower.width() > px(40):
            bold, won = font_of(Type.CAPTION), _matches(matches)
            paint_icon(painter, cut_left(lower, px(15), px(4)), "trophy", theme.text)
            whole = QFontMetrics(bold).horizontalAdvance(won) < lower.width()
            write(painter, lower, won if whole else str(matches), theme.text, bold)


class RivalList(RowList):
    """It stands on a card, so its rows have none."""

    def __init__(self, styling: Styling) -> None:
        super().__init__(styling, translate("History", "Head to head"), row_height=36)
        self.setSelectionMode(RowList.SelectionMode.NoSelection)
        self._who = Who()
        self._rivals: list[tuple[Who, Tally]] = []
        self._faces: list[str] = []  # Their own first.
        self.dressed: Mapping[Who, Who] = {}  # Those who have a colour in the list beside it.

    def show_rivals(self, own: Who, versus: Mapping[Who, Tally]) -> None:
        """People first, the most played at the top, and then the computer's levels."""
        rivals = {who: tally for who, tally in versus.items() if not who.nameless}
        if guests := [astuple(tally) for who, tally in versus.items() if who.nameless]:
            rivals[Who()] = Tally(*map(sum, zip(*guests, strict=True)))
        self._rivals = sorted(
            rivals.items(),
            key=lambda pair: (pair[0].player.level or 0, -pair[1].games, pair[0].order),
        )
        self._who = own
        self._faces = pictures.faces_for([own, *(who for who, _ in self._rivals)])
        self.show_rows(len(self._rivals))

    def slab(self, row: int) -> Slab:
        return Slab("")

    def text(self, row: int) -> str:
        who, tally = self._rivals[row]
        return f"{_rival_name(who)}\n{_record(tally)}"

    def _name_width(self, row_width: float) -> float:
        """That of the longest name, as long as the bar keeps some room."""
        measure = QFontMetrics(font_of(Type.NAME)).horizontalAdvance
        longest = max(measure(_rival_name(who)) for who, _ in self._rivals)
        return min(max(longest + 2, row_width * 0.22), row_width * 0.42)

    def paint_row(self, painter: QPainter, box: QRectF, row: int) -> None:
        """Like a football score: each number stands by the face of whoever won those games."""
        (who, tally), theme = self._rivals[row], self.styling.theme
        box.adjust(-px(GAP), 0, px(GAP), 0)
        name = cut_right(box, self._name_width(box.width()), px(8))
        mood = Mood.GLAD if tally.wins > tally.losses else Mood.CALM
        pictures.paint_who(painter, cut_left(box, px(36)), theme, self._faces[0], mood)
        mood = Mood.GLAD if tally.losses > tally.wins else Mood.CALM
        face = cut_right(box, px(36))
        if who.nameless:  # The row is for all guests, so no one animal suits it.
            paint_icon(painter, face.adjusted(px(5), 0, -px(5), 0), "users", theme.quiet)
        else:
            pictures.paint_who(painter, face, theme, self._faces[row + 1], mood)
        if tally.draws:
            draws = translate("History", "%n draw(s)", None, tally.draws)
            write(painter, name.translated(0, px(9)), draws, theme.quiet, font_of(Type.SMALL))
            name.translate(0, -px(8))
        write(painter, name, _rival_name(who), theme.text, font_of(Type.NAME))
        own, other = pictures.colours_of([self.dressed.get(n, n) for n in (self._who, who)], theme)
        figure, font = px(34 if tally.games < 100 else 52), font_of(Type.HEADING)
        write(painter, cut_left(box, figure), str(tally.wins), own, font, CENTRE)
        write(painter, cut_right(box, figure), str(tally.losses), other, font, CENTRE)
        bar = QRectF(box.left(), box.center().y() - px(6), box.width(), px(12))
        pictures.paint_tally(painter, bar, theme, tally, own, other)


def _rival_name(who: Who) -> str:
    return translate("History", "Guests") if who.nameless else texts.who_name(who)


def _matches(won: int) -> str:
    return translate("History", "%n match(es) won", None, won) if won else ""


def _record(tally: Tally) -> str:
    text = translate("History", "Won {wins} · Drawn {draws} · Lost {losses}")
    return text.format(wins=tally.wins, draws=tally.draws, losses=tally.losses)
