"""How the history names people, kinds of game, results and days."""

from dataclasses import replace

from PySide6.QtCore import QDate, QDateTime, QLocale

from tictac_desktop.engine import Ending, Rules
from tictac_desktop.engine.players import Person
from tictac_desktop.engine.rules import kind_of
from tictac_desktop.language import translate
from tictac_desktop.storage.history.database import Entry
from tictac_desktop.storage.history.statistics import Streak, Who
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording

_LONGEST_NAME = 24
_SHORT = QLocale.FormatType.ShortFormat


def who_name(who: Who) -> str:
    name = who.person.name
    name = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
    return wording.player_name(replace(who.player, person=Person(name)), who.place, who.namesake)


def kind_name(rules: Rules) -> str:
    """What tells a kind of game from the others, and no more, since there is little room."""
    usual = any(
        (each.columns, each.rows, each.target) == (rules.columns, rules.rows, rules.target)
        for each in kind_of(rules).presets.values()
    )
    parts = list(dict.fromkeys([wording.game_title(rules), wording.board_size(rules)]))
    parts += [translate("History", "three players")] if rules.players == 3 else []
    parts += [] if usual else [wording.run_name(rules.target)]
    return " · ".join(parts)


def result(entry: Entry) -> str:
    names = [who_name(entry.players[seat]) for seat in entry.winners]
    if len(names) == 2:
        return translate("History", "{one} and {other} won").format(one=names[0], other=names[1])
    if names:
        return translate("History", "{name} won").format(name=names[0])
    return translate("History", "Draw") if entry.finished else translate("History", "Unfinished")


def reason(entry: Entry) -> str:
    loser = next(who for seat, who in enumerate(entry.players) if seat not in entry.winners)
    by_runs = ui_of(entry.rules).won_by_runs
    match entry.reason:
        case Ending.RUN if by_runs:
            return wording.run_name(entry.rules.target)
        case Ending.FULL_BOARD if drawn := ui_of(entry.rules).drawn():
            return drawn
        case Ending.FULL_BOARD if 0 not in entry.cells:
            return translate("History", "the board was full")
        case Ending.AGREEMENT:
            return translate("History", "agreed by the players")
        case Ending.RESIGNATION if entry.winners:
            text = translate("History", "{name} gave up")
        case Ending.TIME if entry.winners:
            text = translate("History", "{name} ran out of time")
        case Ending.TIME:
            return translate("History", "out of time, but no loss was possible")
        case Ending.FOUL if entry.winners:
            text = translate("History", "{name} broke a rule")
        case _:
            marks = len(entry.cells) - entry.cells.count(0)
            return translate("History", "%n mark(s)", None, marks)
    return text.format(name=who_name(loser))


def details(entry: Entry, brief: bool = False) -> str:
    """Which game it was (unless `brief`), why it ended, and whether it counts."""
    kind, why = kind_name(entry.rules), reason(entry)
    parts = [why] if brief else [kind] if why.casefold() in kind.casefold() else [kind, why]
    parts += [] if entry.rated or entry.imported else [translate("History", "not rated")]
    return " · ".join(parts)


def streak(run: Streak) -> str:
    """The run that goes on, or else the best; nothing for a single win."""
    if run.now > 1:
        return translate("History", "%n win(s) in a row!", None, run.now)
    return translate("History", "Best run: %n win(s)", None, run.best) if run.best > 1 else ""


def day(seconds: float) -> str:
    date = QDateTime.fromSecsSinceEpoch(int(seconds)).date()
    match date.daysTo(QDate.currentDate()):
        case 0:
            return translate("History", "Today")
        case 1:
            return translate("History", "Yesterday")
    return QLocale().toString(date, _SHORT)


def when(entry: Entry) -> tuple[str, str]:
    """The day and the time. A record's own date is shown as it is: it may be only a year."""
    if entry.date:
        return entry.date[:_LONGEST_NAME], ""
    seconds = int(entry.started.timestamp())
    return day(seconds), QLocale().toString(QDateTime.fromSecsSinceEpoch(seconds).time(), _SHORT)
