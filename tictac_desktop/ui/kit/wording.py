"""Names for the things of the game, in the player's language."""

import unicodedata
from collections.abc import Sequence
from itertools import chain, count
from math import ceil

from tictac_desktop.engine import Axis, Game, Line, Move, Player, Rules
from tictac_desktop.engine.clock import TimeControl
from tictac_desktop.engine.match import Match
from tictac_desktop.engine.players import FACES, with_animals
from tictac_desktop.engine.renju import Foul
from tictac_desktop.engine.rules import EXACT, FREESTYLE, RENJU, kind_of
from tictac_desktop.language import translate
from tictac_desktop.storage.animals import animal_name
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit.faces import ROBOTS


def notation(move: Move, rules: Rules) -> str:
    """`c3`, `c` or `3` as the board shows it."""
    return kind_of(rules).notation(str(move))


def move_name(move: Move, rules: Rules) -> str:
    """ "C3", "column B" or "row 4"."""
    text = notation(move, rules)
    return line_name(move.axis, text) if isinstance(move, Line) else text


def line_name(axis: Axis, label: str) -> str:
    if axis is Axis.COLUMN:
        return translate("Names", "column {letter}").format(letter=label)
    return translate("Names", "row {number}").format(number=label)


def mark_name(mark: int) -> str:
    return ("X", "O", translate("Names", "triangle"))[mark]


def level_name(level: int) -> str:
    return (
        translate("Names", "Beginner"),
        translate("Names", "Casual"),
        translate("Names", "Steady"),
        translate("Names", "Sharp"),
        translate("Names", "Expert"),
        translate("Names", "Master"),
    )[level - 1]


def stars_name(stars: int) -> str:
    return (
        translate("Names", "one star"),
        translate("Names", "two stars"),
        translate("Names", "three stars"),
    )[stars - 1]


def strength_name(level: int, stars: int) -> str:
    return f"{level_name(level)} · {stars_name(stars)}"


def rating_name(rating: int, provisional: bool) -> str:
    text = translate("Names", "{rating} (provisional)") if provisional else "{rating}"
    return text.format(rating=rating)


def robot_name(level: int) -> str:
    return ROBOTS[level - 1].capitalize()


def player_name(player: Player, seat: int, namesake: bool = False) -> str:
    """A guest is called by their animal, and marked as a guest if they have a `namesake`."""
    if player.name.strip():
        return _isolated(" ".join(player.name.splitlines()))
    if player.engine:
        return player.engine
    if player.level:
        return robot_name(player.level)
    text = translate("Names", "{animal} (guest)") if namesake else "{animal}"
    return text.format(animal=animal_name(player.person.face or FACES[seat]))


def names_of(players: Sequence[Player]) -> list[str]:
    """A name for each of the players at one table. Any that would repeat another gets a number."""
    names: list[str] = []
    given = {player.name.strip().casefold() for player in players}
    for place, player in enumerate(with_animals(players)):
        name = player_name(player, place)
        if name.casefold() in given:
            name = player_name(player, place, namesake=True)
        taken = {each.strip().casefold() for each in names}
        numbered = (f"{name} {number}" for number in count(2))
        names.append(next(n for n in chain([name], numbered) if n.strip().casefold() not in taken))
    return names


def names_by_mark(game: Game) -> list[str]:
    names = names_of(game.match.players)
    return [names[place] for place in game.seats]


def name_of(game: Game, mark: int) -> str:
    """The name of whoever plays `mark`."""
    return names_by_mark(game)[mark]


def joined(names: Sequence[str]) -> str:
    """ "Fox, Hare and Bear"."""
    if len(names) < 2:
        return "".join(names)
    text = translate("Names", "{others} and {last}")
    return text.format(others=", ".join(names[:-1]), last=names[-1])


def either(names: Sequence[str]) -> str:
    """ "A, C or 3"."""
    if len(names) < 2:
        return "".join(names)
    text = translate("Names", "{others} or {last}")
    return text.format(others=", ".join(names[:-1]), last=names[-1])


def score_line(match: Match) -> str:
    """ "Fox 2, Hare 1", the leader first."""
    each = with_scores(names_of(match.players), match.scores)
    return ", ".join(each[index] for index in match.ranking)


def standing(match: Match) -> str:
    """ "Fox 2 - 1 Hare", or a list for more. Those who have left are not in it."""
    names, scores = names_of(match.players), match.scores
    if len(match.present) == 2:
        one, other = match.present
        return f"{names[one]} {scores[one]} \N{EN DASH} {scores[other]} {names[other]}"
    each = with_scores(names, scores)
    return ", ".join(each[place] for place in match.ranking if place in match.present)


def with_scores(names: Sequence[str], scores: Sequence[int]) -> list[str]:
    gap = ": " if any(name[-1].isdigit() for name in names) else " "  # Not "Pip 2 1".
    return [f"{name}{gap}{score}" for name, score in zip(names, scores, strict=True)]


def colour_name(colour: int) -> str:
    return (
        translate("Names", "Blue"),
        translate("Names", "Orange"),
        translate("Names", "Green"),
        translate("Names", "Purple"),
        translate("Names", "Pink"),
        translate("Names", "Gold"),
        translate("Names", "Red"),
        translate("Names", "Slate"),
    )[colour]


def clock_name(control: TimeControl) -> str:
    """ "20 s a turn" or "3 min + 2 s"."""
    seconds = translate("Names", "{seconds} s")
    minutes, rest = divmod(control.seconds, 60)
    whole = translate("Names", "{minutes} min").format(minutes=minutes)
    time = seconds.format(seconds=control.seconds) if rest else whole
    if control.per_turn:
        return translate("Names", "{time} a turn").format(time=time)
    return f"{time} + {seconds.format(seconds=control.increment)}" if control.increment else time


def clock_face(seconds: float) -> str:
    """ "2:05". It shows 0:00 only once the time is really up."""
    return "{}:{:02}".format(*divmod(ceil(seconds), 60))


def move_sentence(game: Game, mark: int, move: Move) -> str:
    if isinstance(move, Line):
        text = translate("Names", "{player} chose {move}.")
    else:
        text = translate("Names", "{player} placed on {move}.")
    return text.format(player=name_of(game, mark), move=move_name(move, game.rules))


def variant_name(variant: str) -> str:
    return {
        FREESTYLE: translate("Names", "Five or more"),
        EXACT: translate("Names", "Exactly five"),
        RENJU: translate("Names", "Renju"),
    }[variant]


def foul_sentence(foul: Foul, square: str) -> str:
    return {
        Foul.DOUBLE_THREE: translate("Names", "X may not play {square}: it makes two open threes."),
        Foul.DOUBLE_FOUR: translate("Names", "X may not play {square}: it makes two fours."),
        Foul.OVERLINE: translate(
            "Names", "X may not play {square}: it makes six or more in a row."
        ),
    }[foul].format(square=square)


def why_unrated() -> str:
    return translate(
        "Names",
        "A game is not rated after a hint, a move taken back against the computer or a "
        "substitution. Nor is one with helps or a guest, from a set-up position, against an "
        "outside engine, or played elsewhere.",
    )


def game_title(rules: Rules) -> str:
    """What every page calls a game: the title of its card at Home, if it has one."""
    card = ui_of(rules).cards(rules).get(ui_of(rules).card_of(rules) or "")
    return card.title if card and rules.variant == FREESTYLE else short_name(rules)


def game_facts(rules: Rules) -> list[str]:
    """The board and the target, unless the title says them."""
    facts = [board_size(rules), *[run_name(rules.target)] * ui_of(rules).won_by_runs]
    return [each for each in facts if each.casefold() != game_title(rules).casefold()]


def short_name(rules: Rules) -> str:
    """What tells a game from the others: its size, where many boards share one name."""
    plain = ui_of(rules).named_by_size and game_name(rules) == ui_of(rules).name(rules)
    return board_size(rules) if plain else game_name(rules)


def game_name(rules: Rules) -> str:
    if rules.variant != FREESTYLE:
        return variant_name(rules.variant)
    return ui_of(rules).name(rules)


def board_size(rules: Rules) -> str:
    return f"{rules.columns}×{rules.rows}"


def run_name(length: int) -> str:
    """ "three in a row", with the usual lengths spelled out."""
    spelled = {
        3: translate("Names", "three in a row"),
        4: translate("Names", "four in a row"),
        5: translate("Names", "five in a row"),
    }
    return spelled.get(length) or translate("Names", "{length} in a row").format(length=length)


def sentence(text: str) -> str:
    """`text` with a capital, for a sentence that starts with one of the names above."""
    return text[:1].upper() + text[1:]


def _isolated(name: str) -> str:
    # A right-to-left name would otherwise turn the sentence around it back to front.
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL", "RLO") for char in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if right_to_left else name
