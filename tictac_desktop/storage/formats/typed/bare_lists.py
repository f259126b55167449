"""Lists of moves that name no rules: reads them under those at hand, or proposes some that fit."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tictac_desktop.engine import (
    MAX_SIDE,
    MIN_SIDE,
    MIN_TARGET,
    PRESETS,
    Game,
    IllegalMove,
    Line,
    Move,
    Rules,
    Square,
    parse_move,
)
from tictac_desktop.engine.kinds import KINDS
from tictac_desktop.engine.kinds.base import Kind
from tictac_desktop.engine.rules import FIVE, FREESTYLE, Feature
from tictac_desktop.language import translate
from tictac_desktop.storage.errors import NeedsRules, RecordError
from tictac_desktop.storage.formats.common.building import Records
from tictac_desktop.storage.formats.common.details import CLUB_SIDE
from tictac_desktop.storage.formats.common.gauge import Gauge
from tictac_desktop.storage.formats.common.limits import LONGEST_GAME
from tictac_desktop.storage.formats.common.transcript import Heading
from tictac_desktop.storage.formats.typed.moves import Typed
from tictac_desktop.storage.formats.typed.replay import Replay

_GOMOCUP_SIDE = 20


class _Trial(NamedTuple):
    rules: Rules  # Exactly five, if the moves show that.
    moves: int  # How many are legal.
    finished: bool
    fault: RecordError | None


def read(lists: list[list[Typed]], records: Records, likeliest: Rules | None = None) -> None:
    """Add a game for each list to `records`, or else one NeedsRules for them all."""
    sample = _sample(lists)
    attempt = partial(_try, sample, records.gauge)
    given = attempt(records.rules) if records.rules else None
    if given is None or given.fault:
        best = max(map(attempt, _candidates(sample, likeliest)), key=_merit)
        if given is None or best.moves > given.moves:  # Otherwise other rules would not help.
            records.add_fault(_question(sample, given and given.fault, best.rules))
            return
    assert records.rules is not None
    records.collect(partial(read_game, each, records.rules, records) for each in lists)


def read_game(
    moves: list[Typed], rules: Rules, records: Records, names: tuple[str, ...] = ()
) -> Game:
    replay = Replay(moves, rules, records, names)
    return replay.transcript.game(replay.heading())


def _question(sample: list[list[Typed]], misfit: RecordError | None, best: Rules) -> NeedsRules:
    cause = translate("Records", "this list of moves does not say which rules it follows")
    why = misfit or RecordError(cause)

    def fits(rules: Rules) -> bool:
        return _try(sample, Gauge(), rules).fault is None

    return NeedsRules(why.cause, why.place, why.partial, fits=fits, suggestion=best)


def _sample(lists: list[list[Typed]]) -> list[list[Typed]]:
    """As much as the longest game, which can be tried under many rules while the player waits."""
    sample, room = [], LONGEST_GAME
    for each in lists:
        if room > 0:
            sample.append(each[:room])
        room -= len(each)
    while sample[-1] and sample[-1][-1].kind == "open":
        sample[-1].pop()
    return sample


def _try(lists: list[list[Typed]], gauge: Gauge, rules: Rules) -> _Trial:
    found, count, finished, fault = rules, 0, True, None
    for each in lists:
        transcript = Replay(each, rules, Records(gauge=gauge)).transcript
        count += sum(1 for _ in transcript.root.walk()) - 1
        finished &= transcript.position(transcript.root.end()).outcome is not None
        found = found if transcript.rules == rules else transcript.rules
        try:
            transcript.game(Heading())
        except RecordError as error:
            fault = fault or error
    return _Trial(found, count, finished, fault)


def _merit(trial: _Trial) -> tuple[int, bool, bool]:
    """Exactly five on a club's board is likelier than any longer target, finished or not."""
    rules = trial.rules
    usual = rules.target <= FIVE if rules.variant == FREESTYLE else rules.columns >= CLUB_SIDE
    return trial.moves, usual, trial.finished


def _candidates(lists: list[list[Typed]], likeliest: Rules | None) -> Iterator[Rules]:
    """Rule sets that the moves might follow, the likeliest first."""
    moves: list[Move] = []
    for move in (move for each in lists for move in each if move.kind == "move"):
        with suppress(IllegalMove):
            moves.append(parse_move(move.text))
    chooses = len(moves) > 1 and isinstance(moves[1], Line)
    kinds = {key: kind for key, kind in KINDS.items() if (Line in kind.turn) == chooses}
    on_any_board = [kind for kind in kinds.values() if Feature.ANY_BOARD in kind.features]
    if likeliest is not None:
        for kind in on_any_board:
            targets = {shape.target for shape in kind.presets.values()}
            target = min(targets) if len(targets) == 1 else likeliest.target
            with suppress(ValueError):  # The board is too small for it.
                yield replace(likeliest, target=target, kind=kind.id)
    yield from (rules for rules in PRESETS.values() if rules.kind in kinds)
    needed = max((max(m.column, m.row) + 1 for m in moves if isinstance(m, Square)), default=0)
    for kind in on_any_board:
        yield from _on_square_boards(kind, min(max(needed, MIN_SIDE), MAX_SIDE))


def _on_square_boards(kind: Kind, side: int) -> Iterator[Rules]:
    """For moves that need a board of `side` at least."""
    if Feature.CLUB_RULES in kind.features:
        for usual in (_GOMOCUP_SIDE, max(side, _GOMOCUP_SIDE)):
            yield Rules(usual, usual, FIVE, kind=kind.id)
    for players in (2, 3) if Feature.THREE_PLAYERS in kind.features else (2,):
        for target in sorted({*range(MIN_TARGET, min(side, 7) + 1), side}):
            yield Rules(side, side, target, players, kind=kind.id)
