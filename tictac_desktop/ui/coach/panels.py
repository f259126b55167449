"""Which panel stands beside the board for each kind of activity."""

from collections.abc import Callable
from typing import Any

from tictac_desktop.controller.activities.base import ActivityKind
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.ui.coach.editor import EditorPanel
from tictac_desktop.ui.coach.lessons import LessonPanel
from tictac_desktop.ui.coach.panel import CoachPanel
from tictac_desktop.ui.coach.puzzles import PuzzlePanel
from tictac_desktop.ui.coach.review import ReviewPanel
from tictac_desktop.ui.kit.actions import Actions
from tictac_desktop.ui.kit.styling import Styling

# The first argument is the activity, whose class goes with its kind.
PANELS: dict[ActivityKind, Callable[[Any, ActivityManager, Styling, Actions], CoachPanel]] = {
    ActivityKind.LESSON: LessonPanel,
    ActivityKind.PUZZLE: PuzzlePanel,
    ActivityKind.REVIEW: ReviewPanel,
    ActivityKind.EDITOR: EditorPanel,
}
