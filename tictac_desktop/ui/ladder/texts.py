"""What the ladder says about a rung before a game."""

from tictac_desktop import ai
from tictac_desktop.controller.ladder import Challenge, ladder_games
from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.language import translate
from tictac_desktop.storage.history.ratings import Point
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording


def game_names() -> list[tuple[Rules, str]]:
    """As at Home, and in its order. Boards that share a card are told apart by their size."""
    cards = {rules: ui_of(rules).cards(rules) for rules in ladder_games()}
    places = {rules: each[ui_of(rules).card_of(rules) or ""].place for rules, each in cards.items()}
    names = []
    for rules in sorted(places, key=places.__getitem__):
        title, shared = wording.game_title(rules), [*places.values()].count(places[rules]) > 1
        names.append((rules, f"{title} · {wording.board_size(rules)}" if shared else title))
    return names


def headline(challenge: Challenge, due: bool) -> str:
    text = (
        translate("Ladder", "Next: {robot}, for {stars}")
        if due
        else translate("Ladder", "{robot}, at {stars}")
    )
    level, stars = challenge.rung[:2]
    return text.format(robot=wording.robot_name(level), stars=wording.stars_name(stars))


def rule(challenge: Challenge, held: bool, spoilt: bool) -> str:
    if spoilt:
        return translate("Ladder", "Your last game lost its star.")
    if held:
        return translate("Ladder", "This star is yours already. You start.")
    if challenge.rung.unbeatable:
        return translate("Ladder", "Nobody can win here: a draw without a hint or Undo will do.")
    return translate("Ladder", "Win without a hint or Undo. You start.")


def odds(challenge: Challenge, rating: Point | None) -> str:
    if not challenge.person.id:
        return translate("Ladder", "Guests share their stars, and have no rating.")
    if challenge.rung.unbeatable:
        return translate("Ladder", "This game does not change your rating.")
    if preset := ai.borrowed_from(challenge.rules):
        text = translate("Ladder", "These ratings were measured in {game}.")
        return text.format(game=wording.short_name(PRESETS[preset]))
    if rating is None:
        return translate("Ladder", "Your first game without help gives you a rating.")
    lead = rating.rating - challenge.rung.rating
    if rating.provisional:
        text = translate("Ladder", "You are rated {rating}. More games will tell.")
    elif lead > 100:
        text = translate("Ladder", "You are rated {rating}, so you are the favourite.")
    elif lead > -100:
        text = translate("Ladder", "You are rated {rating}, so it should be close.")
    else:
        text = translate("Ladder", "You are rated {rating}, so a win would be a feat.")
    return text.format(rating=wording.rating_name(rating.rating, rating.provisional))
