"""The steps from each version of the history to the next.

A migration stands on SQL and plain JSON, not on today's readers, so that it never has to change.
"""

import json
import os
import sqlite3
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import permutations

from tictac_desktop.engine.players import FACES, free_face
from tictac_desktop.storage.history.keys import SEATS, name_key, search_key

_INDEXES = (
    "CREATE INDEX by_date ON games (started)",
    "CREATE INDEX by_rules ON games (rules)",
    "CREATE INDEX by_match ON games (match, started)",
    "CREATE INDEX by_players ON games (seat0, seat1, seat2, winners, imported, rules)",
)
_VERSION_2 = (
    # `became` is NULL for a listed player, the id of another after a merge, and '' once removed.
    """CREATE TABLE profiles (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, colour INTEGER NOT NULL,
        helps TEXT NOT NULL DEFAULT '{}', played INTEGER, became TEXT)""",
    # Names exactly as version 1 had them, by which its files find their players.
    "CREATE TABLE spellings (name TEXT PRIMARY KEY, profile TEXT NOT NULL)",
    "CREATE TABLE searchable (id TEXT PRIMARY KEY, words TEXT NOT NULL)",
    "ALTER TABLE games RENAME TO old_games",
    # `winners` has a bit for each seat that won: 0 is a draw, and NULL an unfinished game.
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, started INTEGER NOT NULL, rules TEXT NOT NULL,
        seat0 TEXT NOT NULL, seat1 TEXT NOT NULL, seat2 TEXT, starter INTEGER NOT NULL,
        winners INTEGER, reason TEXT, helped INTEGER NOT NULL, imported INTEGER NOT NULL,
        match TEXT NOT NULL, number INTEGER NOT NULL, date TEXT NOT NULL, cells BLOB NOT NULL)""",
    """INSERT INTO games (rowid, id, started, rules, seat0, seat1, seat2, starter,
            winners, reason, helped, imported, match, number, date, cells)
        SELECT rowid, id, started, rules, seat0, seat1, seat2, starter,
            CASE result WHEN -2 THEN NULL WHEN -1 THEN 0 ELSE 1 << result END,
            CASE result WHEN -2 THEN NULL WHEN -1 THEN 'full_board' ELSE 'run' END,
            0, ifnull(id GLOB 'opened-*', 0), ifnull(id, ''), 1, '', cells
        FROM old_games""",
    "DROP TABLE old_games",
    *_INDEXES,
)


_VERSION_3 = (
    # `player` is the id of a saved player, '' for the guests, or an id that nobody has claimed.
    "CREATE TABLE lessons (player TEXT NOT NULL, id TEXT NOT NULL, UNIQUE (player, id))",
    """CREATE TABLE stars (
        player TEXT NOT NULL, id TEXT NOT NULL, stars INTEGER NOT NULL, UNIQUE (player, id))""",
    """CREATE TABLE mistakes (
        player TEXT NOT NULL, id TEXT NOT NULL, mistake TEXT NOT NULL, UNIQUE (player, id))""",
    # The stars still to be had, for a puzzle that was tried and not yet solved.
    """CREATE TABLE attempts (
        player TEXT NOT NULL, id TEXT NOT NULL, stars INTEGER NOT NULL, UNIQUE (player, id))""",
    "ALTER TABLE games RENAME COLUMN helped TO rated",
    "UPDATE games SET rated = NOT (rated OR imported OR cells = zeroblob(length(cells)))",
)
_VERSION_4 = (
    # `details` is JSON: the rest of the Person.
    "ALTER TABLE profiles RENAME TO old_profiles",
    """CREATE TABLE profiles (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, details TEXT NOT NULL, played INTEGER,
        became TEXT)""",
    """INSERT INTO profiles (rowid, id, name, details, played, became)
        SELECT rowid, id, name, '{}', played, became FROM old_profiles""",
    # The seats and the bits of `winners` now go by mark, X first. So does `stars`, which has a
    # digit for each seat, and says how strongly a robot there played. The game that ends a match
    # has its `champion`, as a seat has its player.
    "ALTER TABLE games RENAME TO old_games",
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, started INTEGER NOT NULL, rules TEXT NOT NULL,
        seat0 TEXT NOT NULL, seat1 TEXT NOT NULL, seat2 TEXT,
        winners INTEGER, reason TEXT, rated INTEGER NOT NULL, imported INTEGER NOT NULL,
        match TEXT NOT NULL, number INTEGER NOT NULL, date TEXT NOT NULL, cells BLOB NOT NULL,
        stars TEXT NOT NULL DEFAULT '333', champion TEXT)""",
    """INSERT INTO games (rowid, id, started, rules, seat0, seat1, seat2,
            winners, reason, rated, imported, match, number, date, cells)
        SELECT row, id, started, rules,
            CASE x WHEN 0 THEN seat0 WHEN 1 THEN seat1 ELSE seat2 END,
            CASE (x + 1) % n WHEN 0 THEN seat0 WHEN 1 THEN seat1 ELSE seat2 END,
            CASE WHEN n = 2 THEN NULL WHEN x = 0 THEN seat2 WHEN x = 1 THEN seat0 ELSE seat1 END,
            ((winners >> x) | (winners << (n - x))) & ((1 << n) - 1), reason,
            rated, imported, match, number, date, cells
        FROM (SELECT rowid AS row, *, 2 + (seat2 NOT NULL) AS n,
            (starter = 1) + 2 * (starter = 2 AND seat2 NOT NULL) AS x FROM old_games)""",
    "DROP TABLE old_games",
    *_INDEXES,
    # The puzzle that a player was set on a day, where that is known, and whether they solved it.
    """CREATE TABLE days (
        player TEXT NOT NULL, day TEXT NOT NULL, puzzle TEXT NOT NULL, solved INTEGER NOT NULL,
        UNIQUE (player, day))""",
)
_VERSION_5 = (
    # A record with a `last_round` has the earlier rounds of its match here, and not in its text.
    """CREATE TABLE rounds (
        match TEXT NOT NULL, id TEXT NOT NULL, previous TEXT NOT NULL, round TEXT NOT NULL,
        UNIQUE (match, id))""",
    "ALTER TABLE records ADD COLUMN last_round TEXT NOT NULL DEFAULT ''",
    # A person's latest games of one kind are then found without sorting all of them.
    "DROP INDEX IF EXISTS by_rules",
    "CREATE INDEX by_rules ON games (rules, started)",
)
# Version 2 took these files for games of our own: one with somebody who is not saved here, and a
# second ending of a game that was there already.
_NOT_OURS = """
    SELECT id, tictac FROM games AS file JOIN records USING (id)
    WHERE id GLOB 'opened-*' AND NOT imported AND (
        seat0 GLOB 'name *' OR seat1 GLOB 'name *' OR seat2 GLOB 'name *'
        OR EXISTS (
            SELECT 1 FROM games WHERE started = file.started AND winners NOT NULL AND NOT imported
                AND (rules, seat0, seat1) = (file.rules, file.seat0, file.seat1)
                AND id <> file.id AND (id NOT GLOB 'opened-*' OR rowid < file.rowid)))"""
_BAD_JSON = (ValueError, TypeError, AttributeError, LookupError, RecursionError)


def _add_players_and_matches(database: sqlite3.Connection) -> None:
    for statement in _VERSION_2:
        database.execute(statement)
    _rules_as_json(database)
    _names_to_profiles(database)
    query = """SELECT id, tictac FROM records WHERE instr(tictac, '"comments"')"""
    for game_id, text in database.execute(query):
        try:
            game = json.loads(text)
            lines = [game, *game.get("variations", ())]
            words = "\n".join(note for line in lines for note in line.get("comments", {}).values())
        except _BAD_JSON:
            continue  # A damaged game stays as it is, and says so when it is opened.
        database.execute("INSERT INTO searchable VALUES (?, ?)", (game_id, search_key(words)))


def _rules_as_json(database: sqlite3.Connection) -> None:
    for (old,) in database.execute("SELECT DISTINCT rules FROM games").fetchall():
        try:
            columns, rows, target, players, line_choice = map(int, old.split())
        except ValueError:
            continue
        rules = {"columns": columns, "rows": rows, "target": target, "players": players}
        new = json.dumps(rules | {"line_choice": bool(line_choice), "variant": "freestyle"})
        database.execute("UPDATE games SET rules = ? WHERE rules = ?", (new, old))


def _names_to_profiles(database: sqlite3.Connection) -> None:
    """Spellings of a name become one player, unless they sat in one game and so are two people."""
    played: dict[str, int] = {}
    met: set[tuple[str, ...]] = set()
    query = "SELECT started, seat0, seat1, seat2 FROM games WHERE NOT imported ORDER BY 1, rowid"
    for started, *seats in database.execute(query):
        names = [key[5:] for key in map(str, seats) if key.startswith("name ") and key[5:].strip()]
        played |= dict.fromkeys(names, started)
        met.update(permutations(names, 2))
    people: defaultdict[str, list[list[str]]] = defaultdict(list)
    for name in played:
        namesakes = people[name_key(name)]
        apart = (each for each in namesakes if not any((name, other) in met for other in each))
        if (spellings := next(apart, None)) is None:
            namesakes.append(spellings := [])
        spellings.append(name)
    taken: set[str] = set()
    for spellings in (each for namesakes in people.values() for each in namesakes):
        name, number = spellings[0].strip(), 1
        while name_key(name) in taken or (number > 1 and name_key(name) in people):
            number += 1
            name = f"{spellings[0].strip()} {number}"
        profile = os.urandom(16).hex()
        database.execute(
            "INSERT INTO profiles (id, name, colour) VALUES (?, ?, ?)",
            (profile, name, len(taken) % 8),
        )
        taken.add(name_key(name))
        rows = [(spelling, profile) for spelling in spellings]
        database.executemany("INSERT INTO spellings VALUES (?, ?)", rows)
    for number, seat in enumerate(SEATS):
        # Where two seats had the very same name, the later one stays a guest.
        first = "".join(f" AND {earlier} <> 'profile ' || profile" for earlier in SEATS[:number])
        database.execute(
            f"""UPDATE games SET {seat} = ifnull(
                (SELECT 'profile ' || profile FROM spellings WHERE name = substr({seat}, 6){first}),
                {seat}) WHERE NOT imported AND {seat} GLOB 'name *'"""
        )
    database.executemany(
        """UPDATE profiles SET played = max(ifnull(played, :when), :when)
            WHERE id = (SELECT profile FROM spellings WHERE name = :name)""",
        ({"name": name, "when": when} for name, when in played.items()),
    )


def _add_training_and_rate_truly(database: sqlite3.Connection) -> None:
    for statement in _VERSION_3:
        database.execute(statement)
    for game_id, text in database.execute(_NOT_OURS).fetchall():
        with suppress(*_BAD_JSON):
            text = json.dumps(json.loads(text) | {"imported": True})
            database.execute("UPDATE records SET tictac = ? WHERE id = ?", (text, game_id))
            database.execute("UPDATE games SET imported = 1, rated = 0 WHERE id = ?", (game_id,))
    query = """SELECT id, tictac FROM records WHERE instr(tictac, '"helps"')"""
    for game_id, text in database.execute(query).fetchall():
        with suppress(*_BAD_JSON):
            game = json.loads(text)
            kinds = ("threats", "hints", "time")[: 2 + ("clock" in game)]
            if any(each.get("helps", {}).get(kind) for each in game["players"] for kind in kinds):
                database.execute("UPDATE games SET rated = 0 WHERE id = ?", (game_id,))


def _seat_by_mark_and_give_faces(database: sqlite3.Connection) -> None:
    for statement in _VERSION_4:
        database.execute(statement)
    query = "SELECT rowid, name, colour, helps, became FROM old_profiles ORDER BY rowid"
    faces: list[str] = []
    # Those who are listed choose first, and of them those who are called after an animal.
    for row, name, colour, helps, _ in sorted(
        database.execute(query),
        key=lambda row: (row[4] is not None, name_key(str(row[1])) not in FACES),
    ):
        faces.append(free_face(faces, str(name)))
        details = {"colour": colour if isinstance(colour, int) else None, "face": faces[-1]}
        with suppress(*_BAD_JSON):
            details["helps"] = json.loads(helps)
        query = "UPDATE profiles SET details = ? WHERE rowid = ?"
        database.execute(query, (json.dumps(details), row))
    database.execute("DROP TABLE old_profiles")
    _name_champions(database)


def _name_champions(database: sqlite3.Connection) -> None:
    """Until then a match ended once a winner of a game led alone with the goal or more."""
    query = """SELECT id, tictac, winners, seat0, seat1, seat2 FROM games JOIN records USING (id)
        WHERE winners > 0 AND tictac GLOB '*"goal": [1-9]*'"""
    for game_id, text, winners, *keys in database.execute(query).fetchall():
        with suppress(*_BAD_JSON):
            game = json.loads(text)
            match, starter = game["match"], game.get("starter", 0)
            seats = game["seats"][starter:] + game["seats"][:starter]
            won = {place: keys[mark] for mark, place in enumerate(seats) if winners >> mark & 1}
            scores = Counter({n: each.get("wins", 0) for n, each in enumerate(match["people"])})
            scores.update(place for _, places in match.get("rounds", ()) for place in places)
            scores.update(list(won))
            (first, most), (_, next_most) = scores.most_common(2)
            if most >= match["goal"] and most > next_most:
                update = "UPDATE games SET champion = ? WHERE id = ?"
                database.execute(update, (won[first], game_id))


def _share_rounds(database: sqlite3.Connection) -> None:
    for statement in _VERSION_5:
        database.execute(statement)


MIGRATIONS = (
    _add_players_and_matches,
    _add_training_and_rate_truly,
    _seat_by_mark_and_give_faces,
    _share_rounds,
)
