"""The rows of the list of games: each match under a heading, read a page at a time."""

from bisect import bisect
from contextlib import suppress
from itertools import accumulate, pairwise

from tictac_desktop.storage.history.database import Entry, Filter, History, HistoryError
from tictac_desktop.storage.history.statistics import Statistics
from tictac_desktop.ui.history.game_list import InMatch, Listed, MatchHeading

_PAGE = 50


class Listing:
    def __init__(self, history: History, matches: list[list[str]]) -> None:
        self._history, self._matches = history, matches
        self._entries: dict[str, Entry | None] = {}
        self._headings: dict[str, MatchHeading] = {}
        # The first row of each match, and then the number of rows. A single game has no heading.
        self._starts = [0, *accumulate(len(ids) + (len(ids) > 1) for ids in matches)]
        self.headings = [row for row, end in pairwise(self._starts) if end - row > 1]
        self.games = sum(map(len, matches))

    def __len__(self) -> int:
        return self._starts[-1]

    def ids(self, rows: list[int]) -> list[str]:
        """The games in `rows`, each once. A heading stands for all of its games."""
        return list(dict.fromkeys(game_id for row in rows for game_id in self._ids_in(row)))

    def row_of(self, ids: list[str]) -> int | None:
        """The row that stands for just these games."""
        for start, match in zip(self._starts, self._matches if ids else [], strict=False):
            if match == ids:
                return start
            if len(ids) == 1 and ids[0] in match:
                return start + 1 + match.index(ids[0])
        return None

    def entry(self, row: int) -> Entry | None:
        """The game in `row`, or the newest under a heading. None if it cannot be read."""
        if (game_id := self._ids_in(row)[0]) not in self._entries:
            page = [self._ids_in(each)[0] for each in range(len(self))[row - row % _PAGE :][:_PAGE]]
            self._entries |= dict.fromkeys(page)  # If they cannot be read, do not ask again.
            with suppress(HistoryError):
                self._entries |= {entry.id: entry for entry in self._history.entries(page)}
        return self._entries[game_id]

    def listed(self, row: int) -> Listed:
        if row >= len(self):  # The list may ask once more before it hears of a change.
            return None
        (match, within), entry = self._find(row), self.entry(row)
        if len(match) > 1 and not within:
            return self._heading(entry) if entry else MatchHeading(Statistics(), None)
        return InMatch(entry) if entry and within else entry

    def _find(self, row: int) -> tuple[list[str], int]:
        """The match that has `row`, and how far that is below its first."""
        number = bisect(self._starts, row) - 1
        return self._matches[number], row - self._starts[number]

    def _ids_in(self, row: int) -> list[str]:
        """One game, or for a heading all those under it, newest first."""
        match, within = self._find(row)
        return [match[within - 1]] if within else match

    def _heading(self, entry: Entry) -> MatchHeading:
        """Of the whole match, also where a filter hides some of its games."""
        if entry.match not in self._headings:
            self._headings[entry.match] = MatchHeading(Statistics(), entry)
            with suppress(HistoryError):
                wanted = Filter(match=entry.match, imported=entry.imported)
                score = self._history.statistics(wanted)
                rule_sets = [game.rules for game in self._history.results(wanted)]
                self._headings[entry.match] = MatchHeading(score, entry, rule_sets)
        return self._headings[entry.match]._replace(newest=entry)
