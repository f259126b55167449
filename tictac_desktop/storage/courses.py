"""The courses that ship. Each is a folder of resources/courses/, with its lessons and puzzles."""

from functools import cache
from pathlib import Path
from typing import Any

from tictac_desktop.assets import read_table, resource
from tictac_desktop.storage.lessons import Lesson, read_lesson

VERSION = 2  # Of all these files.
# In the order of the Learn page.
COURSES: tuple[str, ...] = tuple(read_table(resource("courses", "order.json"), VERSION)["courses"])


def lessons_file(course: str) -> Path:
    return resource("courses", course, "lessons.json")


def puzzles_file(course: str) -> Path:
    return resource("courses", course, "puzzles.json")


def lessons_of(course: str) -> list[Lesson]:
    return list(map(read_lesson, read_table(lessons_file(course), VERSION)["lessons"]))


def all_lessons() -> list[Lesson]:
    return [lesson for course in COURSES for lesson in lessons_of(course)]


def entries_of(course: str) -> dict[str, dict[str, Any]]:
    """Each puzzle as it is stored, by its id and the shortest first. None is played out."""
    return {entry["id"]: entry for entry in _puzzles(course)["puzzles"]}


@cache
def entries() -> dict[str, dict[str, Any]]:
    """Those of every course."""
    return {key: entry for course in COURSES for key, entry in entries_of(course).items()}


def following(course: str, lesson: str) -> tuple[str, ...]:
    """The ids of the puzzles on the idea of `lesson`."""
    return tuple(_puzzles(course)["chapters"].get(lesson, ()))


@cache
def _puzzles(course: str) -> Any:
    return read_table(puzzles_file(course), VERSION)
