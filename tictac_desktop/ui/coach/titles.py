"""What courses, chapters and puzzles are called."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from tictac_desktop.ai.coach.results import Aim
from tictac_desktop.controller.courses import Chapter, Course
from tictac_desktop.engine import Rules
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording


def lesson_words(text: str) -> str:
    return translate("Lessons", text) if text else ""


def game_line(rules: Rules) -> str:
    return " · ".join([wording.game_title(rules), *wording.game_facts(rules)])


def day_name(day: date) -> str:
    #: The code of this translation's language, which need not be the system's.
    locale = QLocale(translate("TodayCard", "en"))
    #: A day and its month, in the letters of QDate::toString.
    return locale.toString(QDate(day.year, day.month, day.day), translate("TodayCard", "d MMMM"))


def streak_name(days: int) -> str:
    return translate("Flame", "%n day(s) in a row", None, days)


def course_name(course: Course) -> str:
    rules = course.boards[0]
    if not ui_of(rules).named_by_size:
        return wording.game_name(rules)
    if len(course.boards) == 1:
        return wording.board_size(rules)
    return wording.game_title(rules)


def aim_title(aim: Aim, win_in: int) -> str:
    if aim is Aim.DEFEND:
        return translate("Titles", "Stop a win in %n", None, win_in)
    return translate("Titles", "Win in {moves}").format(moves=win_in)


def chapter_words(chapter: Chapter) -> tuple[str, str]:
    """Its title, and a line about it."""
    if chapter.lesson:
        return lesson_words(chapter.lesson.title), lesson_words(chapter.lesson.about)
    title = translate("Titles", "Practice {number}").format(number=chapter.practice)
    return title, translate("Titles", "Think %n move(s) ahead", None, chapter.longest)
