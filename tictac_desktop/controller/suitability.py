"""Which games suit which players."""

from dataclasses import replace

from tictac_desktop.engine import PRESETS, Rules
from tictac_desktop.engine.rules import FREESTYLE, Feature


def mostly_drawn(rules: Rules) -> bool:
    """Whether three players lack the room to win. With a target of three, that is up to 4×4."""
    room = (2 * rules.target - 2) ** 2
    return rules.players == 3 and rules.columns * rules.rows <= room


def suits_three(rules: Rules) -> bool:
    """Whether three can play this game at once, with room to win."""
    return rules.has(Feature.THREE_PLAYERS) and not mostly_drawn(for_players(rules, 3))


def engines_play(rules: Rules) -> bool:
    """Their protocol knows only five in a row for two."""
    return rules.five_in_a_row


def for_players(rules: Rules, players: int) -> Rules:
    """As they are, if the kind is for two. It may have a usual board for each number."""
    if not rules.has(Feature.THREE_PLAYERS):
        return rules
    usual = {each.players: each for each in reversed(PRESETS.values()) if each.kind == rules.kind}
    if rules in usual.values() and players in usual:
        return usual[players]
    return replace(rules, players=players, variant=rules.variant if players == 2 else FREESTYLE)
