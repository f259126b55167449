"""Reads and writes a whole `.tictac` file."""

import json
from functools import partial

from tictac_desktop.engine import Ending, Game, Move, Result, Rules, Setup, parse_move, swap2
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.language import translate
from tictac_desktop.storage import validators as check
from tictac_desktop.storage.codecs import keys_of, read_clock, read_rules, read_setup, to_json
from tictac_desktop.storage.errors import NewerVersion, Notify, RecordError, ignore
from tictac_desktop.storage.formats.common.decoding import Parsed, encodable, read_json
from tictac_desktop.storage.formats.common.gauge import Gauge
from tictac_desktop.storage.formats.native import people, tree
from tictac_desktop.storage.formats.native.fields import Fields
from tictac_desktop.storage.formats.native.older import MIGRATIONS, one_match
from tictac_desktop.storage.versions import latest, migrate, version_of

VERSION = latest(MIGRATIONS)

_KEYS = (
    *("format", "version", "id", "started", "rules", "setup", "dealt", "clock", "spent"),
    *("result", "helped", "undone", "imported", "event", "date", "swap2", "ladder", "star_lost"),
    *people.KEYS,
    *tree.KEYS,
)
_encode = json.JSONEncoder(ensure_ascii=False).encode


def dumps(game: Game) -> str:
    """The text of a `.tictac` file. Values that a plain game does not need are left out."""
    extras = {
        "event": game.event,
        "date": game.date,
        "imported": game.imported,
        "helped": game.helped,
        "ladder": game.ladder,
        "star_lost": game.star_lost,
        "undone": " ".join(map(str, game.undone)),
        "clock": game.clock,
        "spent": min(game.spent, check.MAX_COUNT),
        "setup": game.setup,
        "dealt": game.dealt,
        "result": game.declared,
    }
    content = {
        "format": "tictac",
        "version": VERSION,
        "id": game.id,
        "started": game.started.isoformat(),
        "rules": to_json(game.rules),
        **people.write(game),
        **{key: to_json(value) for key, value in extras.items() if value},
        **({} if game.swap2 is None else {"swap2": game.swap2}),
        **tree.write(game),
    }
    body = ",\n".join(f'  "{key}": {_lay_out(value)}' for key, value in content.items())
    return encodable(f"{{\n{body}\n}}\n")


def _lay_out(value: object) -> str:
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n    " + ",\n    ".join(map(_encode, value)) + "\n  ]"
    return _encode(value)


def loads(text: str) -> Game:
    """The game in `text`. Raises RecordError, with all the good values as its `partial`."""
    return read(text, ignore)


def read(data: bytes | str, notify: Notify, gauge: Gauge | None = None) -> Game:
    """Like `loads`, and tells `notify` what was mended or left out."""
    gauge = gauge or Gauge()
    parsed = read_json(data, notify, gauge)
    try:
        return _read_game(parsed, notify, gauge)
    except NewerVersion:
        raise
    except RecordError as error:
        if parsed.fault is None:
            raise
        parsed.fault.partial = error.partial  # Broken JSON is the cause of whatever else is wrong.
        raise parsed.fault from None


def has_ids(text: str) -> bool:
    """Whether `text` is of a version that knows saved people. The first had only their names."""
    try:
        return version_of(json.loads(text), MIGRATIONS) > 1
    except ValueError:
        return False


def _read_game(parsed: Parsed, notify: Notify, gauge: Gauge) -> Game:
    content, faults = parsed.content, [parsed.fault] if parsed.fault else []
    if str(content.get("format", "tictac")).strip().lower() != "tictac":
        raise RecordError(translate("Records", "it is not a TicTac game"))
    try:
        version = version_of(content, MIGRATIONS)
    except NewerVersion:
        raise
    except ValueError:
        Fields(content, faults, notify).reject("version")
        version = 1
    content = migrate(content, version, MIGRATIONS)
    rules = read_rules(content.get("rules"))
    if version < 4:
        content = one_match(content, Fields(content, faults, notify), rules.players)
    fields = Fields(content, faults, notify)
    fields.expect(_KEYS)
    game = Game(rules, *people.read(fields, rules.players))
    if fields.is_good("setup", read_start := partial(read_setup, rules=rules)):
        # Without their set-up, the moves would be another game.
        game.setup = fields.part("setup", keys_of(Setup), read_start, None)
        tree.TreeReader(game.start, gauge).read(fields, game)
    _read_details(fields, game)
    if faults:
        faults[0].partial = game
        raise faults[0]
    return game


def _read_details(fields: Fields, game: Game) -> None:
    game.id = fields.get("id", check.identifier, game.id)
    game.started = fields.get("started", check.moment, game.started)
    game.event = fields.get("event", check.text, "")
    game.date = fields.get("date", check.text, "")
    game.imported = fields.get("imported", check.flag, False)
    game.helped = fields.get("helped", check.flag, False)
    game.ladder = fields.get("ladder", check.flag, False)
    game.star_lost = fields.get("star_lost", check.flag, False)
    game.undone = fields.get("undone", _moves, ())
    game.clock = fields.part("clock", keys_of(TimeControl), read_clock, None)
    game.spent = fields.get("spent", check.count, 0)
    game.dealt = fields.get("dealt", check.count, 0)
    game.swap2 = fields.get("swap2", partial(_choices, game), None)
    game.declared = fields.part("result", keys_of(Result), partial(_result, game.rules), None)


def _moves(value: object) -> tuple[Move, ...]:
    return tuple(map(parse_move, check.text(value).split()))


def _choices(game: Game, value: object) -> tuple[str, ...]:
    choices = check.list_of(check.one_of(list(swap2.Choice)))(value)
    if not swap2.is_possible(game, choices):
        raise ValueError(value)
    return choices


def _result(rules: Rules, value: object) -> Result:
    mark = check.or_none(check.number(0, rules.players - 1))
    read = check.object_of(Result, winner=mark, reason=check.one_of(list(Ending)), loser=mark)
    result = read(value)
    if result.loser is not None and (rules.players == 2 or result.winner is not None):
        raise ValueError(value)
    return result
