"""What courses, chapters and puzzles are called."""

from tictac_desktop.ai.coach.results import Aim
from tictac_desktop.controller.courses import Chapter, Course, LessonChapter
from tictac_desktop.engine import Rules
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording


def lesson_words(text: str) -> str:
    return translate("Lessons", text) if text else ""


def game_line(rules: Rules) -> str:
    return f"{wording.game_name(rules)} · {wording.board_summary(rules)}"


def course_name(course: Course) -> str:
    rules = course.boards[0]
    if not ui_of(rules).named_by_size:
        return wording.game_name(rules)
    if len(course.boards) == 1:
        return wording.board_size(rules)
    return wording.sentence(wording.run_name(rules.target))


def aim_title(aim: Aim, win_in: int) -> str:
    if aim is Aim.DEFEND:
        return translate("Titles", "Stop a win in {moves}").format(moves=win_in)
    return translate("Titles", "Win in {moves}").format(moves=win_in)


def chapter_words(chapter: Chapter) -> tuple[str, str]:
    """Its title, and a line about it."""
    if isinstance(chapter, LessonChapter):
        return lesson_words(chapter.lesson.title), lesson_words(chapter.lesson.about)
    if chapter.aim is Aim.DEFEND:
        lines = [
            translate("Titles", "They are about to win. Stop them!"),
            translate("Titles", "Spot the trap before it shuts"),
            translate("Titles", "Only one move holds"),
            translate("Titles", "See the danger from far away"),
        ]
    else:
        lines = [
            translate("Titles", "Find the square that finishes"),
            translate("Titles", "Leave them no way out"),
            translate("Titles", "Think one step further"),
            translate("Titles", "Keep them busy until the end"),
            translate("Titles", "Plan the whole attack"),
            translate("Titles", "The hardest of all"),
        ]
    return aim_title(chapter.aim, chapter.win_in), lines[min(chapter.win_in, len(lines)) - 1]
