"""The three tables of the Standings tab."""

from collections.abc import Mapping
from dataclasses import astuple

from tictac_desktop.engine import Rules
from tictac_desktop.language import translate
from tictac_desktop.storage.history.statistics import Statistics, Streak, Tally, Who
from tictac_desktop.ui.history import pictures, texts
from tictac_desktop.ui.history.rows import Cell, Rows, RowTable, Words
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.sizes import px
from tictac_desktop.ui.kit.styling import Styling


class Leaderboard(RowTable):
    def __init__(self, styling: Styling) -> None:
        headings = [translate("History", "Player"), translate("History", "Won")]
        name = translate("History", "Standings")
        super().__init__(styling, name, Rows(headings, self._cell), [0, 3.6], 3.9)
        self._statistics = Statistics()
        self._streaks: Mapping[Who, Streak] = {}
        self._players: list[Who] = []

    @property
    def chosen(self) -> Who | None:
        return next((self._players[row] for row in self.selected_rows()), None)

    def show_players(self, statistics: Statistics, streaks: Mapping[Who, Streak]) -> None:
        """Whoever was selected stays so, if they are still listed."""
        chosen, ranking = self.chosen, statistics.ranking()
        if any(who.person.id for who in ranking):  # "Player 1" is nobody's rival for the lead.
            ranking = [who for who in ranking if not who.nameless]
        self._statistics, self._streaks, self._players = statistics, streaks, ranking
        self.rows.reset(len(self._players))
        self.select_row(self._players.index(chosen) if chosen in self._players else 0)

    def _cell(self, row: int, column: int) -> Cell:
        who, theme = self._players[row], self.styling.theme
        tally, colour = self._statistics.totals[who], pictures.colour_of(who, theme)
        if column:
            leads = who == self._statistics.leader()
            crown = [Words(translate("History", "Leader"), colour)] if leads else []
            return Cell([[Words(str(tally.wins), colour, bold=True, scale=1.5)], crown])
        name, streak = texts.who_name(who), self._streaks.get(who, Streak())
        first = [Words(name, colour if who.person.id else "", bold=True, scale=1.1)]
        rest = translate("History", "Drawn {draws} · Lost {losses}")
        lines = [first, [Words(rest.format(draws=tally.draws, losses=tally.losses), theme.quiet)]]
        if run := texts.streak(streak):
            lines.append([Words(run, theme.good if streak.now > 1 else theme.quiet)])
        ratio = self.devicePixelRatioF()
        return Cell(lines, pictures.badge(name, colour, theme.card, px(35), ratio))


class RatingTable(RowTable):
    """One player's rating in each kind of game."""

    def __init__(self, styling: Styling) -> None:
        headings = [translate("History", "Game"), translate("History", "Rating")]
        name = translate("History", "Ratings")
        super().__init__(styling, name, Rows(headings, self._cell), [0, 3], 1.6)
        self._ratings: list[tuple[Rules, int]] = []

    @property
    def chosen(self) -> Rules | None:
        return next((self._ratings[row][0] for row in self.selected_rows()), None)

    def show_ratings(self, ratings: Mapping[Rules, int]) -> None:
        chosen, self._ratings = self.chosen, list(ratings.items())
        self.rows.reset(len(ratings))
        self.select_row(list(ratings).index(chosen) if chosen and chosen in ratings else 0)

    def _cell(self, row: int, column: int) -> Cell:
        rules, rating = self._ratings[row]
        return Cell([[Words(str(rating), bold=True) if column else Words(texts.kind_name(rules))]])


class RivalTable(RowTable):
    """One player's games against each of the others."""

    def __init__(self, styling: Styling) -> None:
        headings = [translate("History", "Against"), translate("History", "Score")]
        name = translate("History", "Head to head")
        super().__init__(styling, name, Rows(headings, self._cell), [0, 0], 1.6)
        self._rivals: list[tuple[Who, Tally]] = []

    def show_rivals(self, versus: Mapping[Who, Tally]) -> None:
        """People first, the most played at the top, and then the computer's levels."""
        rivals = {who: tally for who, tally in versus.items() if not who.nameless}
        if guests := [astuple(tally) for who, tally in versus.items() if who.nameless]:
            rivals[Who()] = Tally(*map(sum, zip(*guests, strict=True)))
        self._rivals = sorted(
            rivals.items(), key=lambda pair: (pair[0].player.level or 0, -pair[1].games)
        )
        self.rows.reset(len(self._rivals))

    def _cell(self, row: int, column: int) -> Cell:
        who, tally = self._rivals[row]
        if column == 0:
            name = wording.level_name(who.player.level) if who.player.level else texts.who_name(who)
            name = translate("History", "Guests") if who.nameless else name
            colour = pictures.colour_of(who, self.styling.theme)
            return Cell([[Words(name, colour, bold=bool(who.person.id))]])
        score = [Words(f"{tally.wins} : {tally.losses}", bold=True)]
        draws = Words(
            "· " + translate("History", "%n draw(s)", None, tally.draws), self.styling.theme.quiet
        )
        return Cell([[*score, draws] if tally.draws else score])
