"""The rows of the list of games: each match under a heading, read a page at a time."""

from contextlib import suppress
from typing import NamedTuple

from tictac_desktop.storage.history.database import Entry, Filter, History, HistoryError
from tictac_desktop.storage.history.statistics import Statistics
from tictac_desktop.ui.history.game_list import InMatch, Listed, MatchHeading

_PAGE = 50


class _Place(NamedTuple):
    ids: list[str]  # One game, or for a heading all those under it, newest first.
    grouped: bool = False


class Listing:
    def __init__(self, history: History, matches: list[list[str]]) -> None:
        self._history = history
        self._places: list[_Place] = []
        self._entries: dict[str, Entry | None] = {}
        self._scores: dict[str, Statistics] = {}
        self.headings: list[int] = []
        self.games = sum(map(len, matches))
        for ids in matches:
            if len(ids) > 1:
                self.headings.append(len(self._places))
                self._places.append(_Place(ids))
            self._places += (_Place([game_id], len(ids) > 1) for game_id in ids)

    def __len__(self) -> int:
        return len(self._places)

    def ids(self, rows: list[int]) -> list[str]:
        """The games in `rows`, each once. A heading stands for all of its games."""
        return list(dict.fromkeys(game_id for row in rows for game_id in self._places[row].ids))

    def row_of(self, ids: list[str]) -> int | None:
        """The row that stands for just these games."""
        return next((row for row, place in enumerate(self._places) if place.ids == ids), None)

    def entry(self, row: int) -> Entry | None:
        """The game in `row`, or the newest under a heading. None if it cannot be read."""
        if (game_id := self._places[row].ids[0]) not in self._entries:
            page = [place.ids[0] for place in self._places[row - row % _PAGE :][:_PAGE]]
            self._entries |= dict.fromkeys(page)  # If they cannot be read, do not ask again.
            with suppress(HistoryError):
                self._entries |= {entry.id: entry for entry in self._history.entries(page)}
        return self._entries[game_id]

    def listed(self, row: int) -> Listed:
        if row >= len(self._places):  # The list may ask once more before it hears of a change.
            return None
        place, entry = self._places[row], self.entry(row)
        if len(place.ids) > 1:
            return MatchHeading(self._score(entry) if entry else Statistics(), entry)
        return InMatch(entry) if entry and place.grouped else entry

    def _score(self, entry: Entry) -> Statistics:
        """Of the whole match, also where a filter hides some of its games."""
        if entry.match not in self._scores:
            self._scores[entry.match] = Statistics()
            with suppress(HistoryError):
                wanted = Filter(match=entry.match, imported=entry.imported)
                self._scores[entry.match] = self._history.statistics(wanted)
        return self._scores[entry.match]
