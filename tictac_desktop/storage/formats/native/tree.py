"""The moves of a `.tictac` file.

The tree is stored flat, as a main line (line 0) and numbered variations, so that no depth of
nesting recurses. A node is named by its line and the number of moves that lead to it.
"""

from itertools import count

from tictac_desktop.engine import Game, Node, Position, Square, parse_move
from tictac_desktop.storage import validators as check
from tictac_desktop.storage.codecs import to_json
from tictac_desktop.storage.errors import at_key
from tictac_desktop.storage.formats.common.building import Builder
from tictac_desktop.storage.formats.common.gauge import Gauge
from tictac_desktop.storage.formats.common.limits import MAX_MOVES, check_moves
from tictac_desktop.storage.formats.native.fields import Fields
from tictac_desktop.storage.validators import JsonObject

_LINE_KEYS = ("moves", "millis", "comments", "labels")
_ADDRESS_KEYS = ("line", "move")
KEYS = (*_LINE_KEYS, "variations", "played", "cursor")


def write(game: Game) -> JsonObject:
    lines: list[JsonObject] = []
    addresses: dict[Node, JsonObject] = {}
    starts: list[tuple[Node, int, JsonObject]] = [(game.root, 0, {})]
    for number, (node, depth, line) in enumerate(starts):  # The list grows as branches are found.
        moves, millis, comments, labels = [], [], {}, {}
        while True:
            if node.move is not None:
                moves.append(str(node.move))
                millis.append(min(node.millis, check.MAX_COUNT))
            if node.comment:
                comments[str(depth)] = node.comment
            if node.labels:
                labels[str(depth)] = to_json(node.labels)
            if node is game.played or node is game.cursor:
                addresses[node] = {"line": number, "move": depth}
            if not node.children:
                break
            for other in node.children[1:]:
                starts.append((other, depth + 1, {"from": {"line": number, "move": depth}}))
            node, depth = node.children[0], depth + 1
        line["moves"] = " ".join(moves)
        extras = {"millis": any(millis) and millis, "comments": comments, "labels": labels}
        lines.append(line | {key: value for key, value in extras.items() if value})
    content = lines[0]
    if len(lines) > 1:
        content["variations"] = lines[1:]
    if game.played is not game.root.end():
        content["played"] = addresses[game.played]
    if game.cursor is not game.played:
        content["cursor"] = addresses[game.cursor]
    return content


class TreeReader:
    def __init__(self, start: Position, gauge: Gauge) -> None:
        self._rules, self._gauge, self._builder = start.rules, gauge, Builder(start)
        self._moves, self._done = 0, count()
        # For each line: how many moves lead to the node that it leaves, and its nodes from there.
        self._lines: list[tuple[int, list[Node]]] = []

    def read(self, fields: Fields, game: Game) -> None:
        """Give `game` its moves, and its places among them."""
        variations = fields.get("variations", check.list_of(check.unchecked), ())
        check_moves(len(variations))
        lines = []
        for number, value in enumerate((None, *variations)):
            name = f"variations.{number}"
            line = fields.inner(name, value, ("from", *_LINE_KEYS)) if number else fields
            lines.append((line, words := line.get("moves", _words, [])))
            self._moves += len(words)
            check_moves(self._moves)
            self._gauge.step(0)
        for number, (line, words) in enumerate(lines):
            start = line.part("from", _ADDRESS_KEYS, self._find, None) if number else None
            if start is None and number:
                line.reject("from")
                self._lines.append((0, []))
            else:
                self._read_line(line, words, *(start or (0, self._builder.root)))
                self._read_notes(line)
        game.root = self._builder.root
        game.played = fields.part("played", _ADDRESS_KEYS, self._node, game.root.end())
        game.cursor = fields.part("cursor", _ADDRESS_KEYS, self._node, game.played)

    def _read_line(self, line: Fields, words: list[str], depth: int, start: Node) -> None:
        nodes, place = [start], at_key(line.path + "moves")
        for word in words:
            if (node := self._builder.play(nodes[-1], word, place)) is None:
                line.faults.extend(filter(None, [self._builder.fault]))
                break
            nodes.append(node)
            self._gauge.step(next(self._done) / self._moves)
        self._lines.append((depth, nodes))
        times = line.get("millis", check.list_of(check.count), ())
        for node, millis in zip(nodes[1:], times, strict=False):
            node.millis = millis

    def _read_notes(self, line: Fields) -> None:
        kinds = (("comments", "comment", check.text), ("labels", "labels", self._labels))
        for key, attribute, read in kinds:
            for move, value in line.get(key, check.json_object, {}).items():
                try:
                    node = self._node({"line": len(self._lines) - 1, "move": move})
                    setattr(node, attribute, read(value))
                except ValueError:
                    line.reject(f"{key}.{move}")

    def _labels(self, value: object) -> dict[Square, str]:
        labels = {}
        for name, label in check.dict_of(check.text)(value).items():
            square = parse_move(name)
            if not isinstance(square, Square) or not self._rules.on_board(square):
                raise ValueError(name)
            labels[square] = label
        return labels

    def _find(self, value: object) -> tuple[int, Node]:
        """How many moves lead to the node at an address, and that node."""
        address = check.json_object(value)
        depth, nodes = self._lines[check.number(0, len(self._lines) - 1)(address.get("line", 0))]
        move = check.number(depth, depth + len(nodes) - 1)(address.get("move"))
        return move, nodes[move - depth]

    def _node(self, address: object) -> Node:
        return self._find(address)[1]


def _words(value: object) -> list[str]:
    words = " ".join(map(check.text, value)) if isinstance(value, list) else check.text(value)
    return words.replace(",", " ").split(maxsplit=MAX_MOVES)
