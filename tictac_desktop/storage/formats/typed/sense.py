"""Decides what the doubtful words of a typed list mean: names, dashes and brackets."""

from itertools import groupby, pairwise

from tictac_desktop.storage.errors import Notify
from tictac_desktop.storage.formats.typed.words import Word

DOUBT = "doubt"  # The kind of a word after which the moves cannot be trusted.
HEADING = "heading"  # Of a word before the list, which may name the player who starts.


def settle(words: list[Word], text: str, skip: Notify) -> list[Word]:
    """`words` with only the passes and brackets that are meant as such. `skip` gets the remarks."""
    return _variations_only(_passes_only(_without_remarks(words, text, skip)))


def _squares(words: list[Word]) -> int:
    return sum(word.kind == "square" for word in words)


def _first_square(words: list[Word]) -> int:
    return next((i for i, word in enumerate(words) if word.kind == "square"), len(words))


def _without_remarks(words: list[Word], text: str, skip: Notify) -> list[Word]:
    """`Ann: a3` names a player if the list begins that way. Otherwise `Better: f6` is a remark."""
    lines = [list(group) for _, group in groupby(words, lambda word: word.line)]
    named = [i for i, word in enumerate(words) if word.kind == "name"]
    headed = False  # As in `Opening: h8 i9`.
    if named and named[0] < _first_square(words):
        if len(named) > 1 and _squares(words[: named[1]]) == 1:
            return words
        # One square after a name and above a whole list is more likely a code: `Opening: D4`.
        if headed := _squares(lines[0]) > 1 or len(lines) == 1 or _squares(lines[1]) < 2:
            lines[0] = [
                word._replace(kind=HEADING) if word is words[named[0]] else word
                for word in lines[0]
            ]
    kept = []
    for line in lines:
        at = next((i for i, word in enumerate(line) if word.kind == "name"), len(line))
        before, remark = line[:at], line[at:]
        kept += before
        # Nothing shows where these would end and the game go on.
        if len(remark) == 1 or ((headed or _squares(before)) and _squares(remark) > 1):
            kept.append(remark[0]._replace(kind=DOUBT, text=f"{remark[0].text}:"))
        elif remark:
            skip(text[remark[0].offset : remark[-1].offset + len(remark[-1].text)])
    return kept


def _passes_only(words: list[Word]) -> list[Word]:
    """Dashes that stand between all the moves of their lines only separate them."""
    pairs = [(a.kind, b.kind) for a, b in pairwise(words) if a.line == b.line]
    dashes = sum(word.text == "--" for word in words)
    between = pairs.count(("square", "pass")) == pairs.count(("pass", "square")) == dashes
    if dashes > 1 and between and ("square", "square") not in pairs:
        return [word for word in words if word.text != "--"]
    if words and words[0].text == "--":  # A bullet, and so are those that start the other lines.
        return [b for a, b in pairwise(words) if b.text != "--" or a.line == b.line]
    return words


def _variations_only(words: list[Word]) -> list[Word]:
    """Brackets without a square are punctuation, and so is the kind around the first move."""
    kept: dict[int, Word] = {}
    stack: list[tuple[int, int]] = []  # Where each opened, and after how many squares.
    squares, punctuation = 0, set[str]()
    for index, word in enumerate(words):
        if word.kind == "open":
            stack.append((index, squares))
        elif word.kind != "close":
            if word.kind == "square" and not squares:
                punctuation = {words[opened].text for opened, _ in stack}
            squares += word.kind == "square"
            kept[index] = word
        elif stack:
            opened, before = stack.pop()
            if squares > before and words[opened].text not in punctuation:
                kept[opened], kept[index] = words[opened], word
                if words[index - 1].kind == "count":  # A row, and not the `2)` of a numbered list.
                    kept[index - 1] = words[index - 1]._replace(kind="line")
    for opened, before in stack:
        if squares > before > 0:
            kept[opened] = words[opened]._replace(kind=DOUBT)
    return [kept[index] for index in sorted(kept)]
