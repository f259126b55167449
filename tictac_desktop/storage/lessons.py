"""Reads the guided lessons. Their English text is translated where it is shown."""

import re
from dataclasses import dataclass, replace
from typing import Any

from tictac_desktop.engine import PRESETS, Move, Position, Square, parse_move

_NAMED = re.compile(r"(?i)\b(?:([a-o]\d\d?)|(?:column|letter) ([a-o])|(?:row|number) (\d\d?))\b")


@dataclass(frozen=True)
class Saying:
    text: str = ""

    @property
    def outline(self) -> tuple[Move, ...]:
        """Every square and line that it names, so that nobody has to read coordinates."""
        return tuple(parse_move("".join(groups)) for groups in _NAMED.findall(self.text))

    def __bool__(self) -> bool:
        return bool(self.text)


@dataclass(frozen=True)
class Task:
    """One move for the learner to find, and the moves that the other players then `reply` with."""

    ask: str  # The task in a few words, for the prompt.
    say: Saying
    answers: tuple[Move, ...]  # Empty accepts any move that is not a trap.
    wrong: Saying
    traps: dict[Move, Saying]  # Wrong moves that have an explanation of their own.
    reply: tuple[Move, ...]

    def objection(self, move: Move) -> Saying:
        """Why `move` is wrong; empty if it is right."""
        right = move in self.answers or not self.answers
        return self.traps.get(move, Saying() if right else self.wrong)


@dataclass(frozen=True)
class Step:
    id: str  # As `Training` has it.
    position: Position
    tasks: tuple[Task, ...]
    done: Saying


@dataclass(frozen=True)
class Lesson:
    id: str
    title: str
    about: str  # A line for its card.
    steps: tuple[Step, ...]
    offer: str | None  # The preset to offer a game of at the end.
    last: bool  # For specialists, and so after the practice of its game.

    def texts(self) -> list[str]:
        texts = [self.title, self.about]
        for step in self.steps:
            for task in step.tasks:
                sayings = (task.say, task.wrong, *task.traps.values())
                texts += [task.ask, *(each.text for each in sayings)]
            texts.append(step.done.text)
        return list(dict.fromkeys(filter(None, texts)))


def read_lesson(lesson: dict[str, Any]) -> Lesson:
    steps, offer = tuple(map(_step, lesson["steps"])), lesson.get("offer")
    return Lesson(
        lesson["id"], lesson["title"], lesson["about"], steps, offer, lesson.get("last", False)
    )


def _step(step: dict[str, Any]) -> Step:
    rules = PRESETS[step["game"]]
    if "size" in step:
        rules = replace(rules, columns=step["size"], rows=step["size"])
    rules = replace(rules, variant=step.get("variant", rules.variant))
    squares = enumerate(step.get("marks", ()))
    marks: dict[Square | str, int] = {at: mark for mark, names in squares for at in names.split()}
    setup = Position.from_setup(rules, marks, step.get("to_move", 0)).setup
    position = Position.after(rules, _moves(step.get("moves", "")), setup)
    return Step(step["id"], position, tuple(map(_task, step["tasks"])), Saying(step["done"]))


def _task(task: dict[str, Any]) -> Task:
    traps = task.get("traps", {})
    return Task(
        ask=task["ask"],
        say=Saying(task["say"]),
        answers=_moves(task.get("answers", "")),
        wrong=Saying(task.get("wrong", "")),
        traps={move: Saying(why) for moves, why in traps.items() for move in _moves(moves)},
        reply=_moves(task.get("reply", "")),
    )


def _moves(text: str) -> tuple[Move, ...]:
    return tuple(map(parse_move, text.split()))
