"""One plain line for each option that is picked."""

from tictac_desktop.ai.deals import starter_wins
from tictac_desktop.ai.ratings import borrowed_from
from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.engine import PRESETS
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import Rotation
from tictac_desktop.language import translate
from tictac_desktop.ui.home.summary import offers_quick_start
from tictac_desktop.ui.kit.wording import clock_name, short_name


def of_opening(choices: HomeChoices) -> str:
    if choices.swap2:
        return translate("Options", "One places three marks, and the other picks a side.")
    if offers_quick_start(choices):  # Said before it is picked too, or nobody would pick it.
        return translate(
            "Options", "A quick start deals a third of the board, so the game is shorter."
        )
    if choices.even_start:
        return translate("Options", "A few marks are dealt, so that starting is no gift.")
    if starter_wins(choices.settings.rules):
        return translate("Options", "On an empty board, whoever starts can force a win.")
    return translate("Options", "The game begins with no marks on the board.")


def of_robots(choices: HomeChoices) -> str:
    lines = []
    if any(each.adapts for each in choices.players):
        lines.append(translate("Options", "My level starts easy, and rises as you beat robots."))
    if preset := borrowed_from(choices.settings.rules):
        text = translate("Options", "For these rules, robots borrow their ratings from {game}.")
        lines.append(text.format(game=short_name(PRESETS[preset])))
    return " ".join(lines)


def of_goal(goal: int | None, queue: bool) -> str:
    if goal is None:
        return translate("Options", "Play as many games as you like.")
    text = translate("Options", "The first to score {wins} takes the match.")
    if queue:
        text = translate("Options", "Once all have played, whoever leads with {wins} or more wins.")
    return text.format(wins=goal)


def of_turns(rotation: Rotation) -> str:
    if rotation is Rotation.WINNER_STAYS:
        return translate("Options", "Whoever wins plays the next in the queue.")
    return translate("Options", "The players change after every game, until all have met.")


def of_clock(clock: TimeControl | None) -> str:
    if clock is None:
        return translate("Options", "Take all the time you need.")
    if clock.per_turn:
        text = translate("Options", "Each turn may take {time}.")
    elif clock.increment:
        text = translate("Options", "Each has {time} for the game, and gains {more} a turn.")
    else:
        text = translate("Options", "Each has {time} for the whole game.")
    more = translate("Names", "{seconds} s").format(seconds=clock.increment)
    return text.format(time=clock_name(TimeControl(clock.seconds)), more=more)
