"""Says why a game ended: a headline, a sentence, and whose face goes with them."""

from tictac_desktop.engine import Ending, Game, Position, Result, Square
from tictac_desktop.engine.causes import Cause, Why
from tictac_desktop.engine.threats import why_ended, winning_squares
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.faces import COACH, Mood, faces_of
from tictac_desktop.ui.play.status import Lead, Status


def with_reason(
    ending: Status, game: Game, position: Position, result: Result, names: list[str]
) -> Status:
    """`ending` says who won, and what the board shows. `names` are in the order of the marks."""
    why = why_ended(position)
    if why is None:
        return ending._replace(lead=_off_the_board(game, position, result))
    if result.winner is None:
        return ending._replace(lead=_draw())
    texts = ui_of(position.rules).reason(why)
    if not texts[0] or why.player is None:
        return ending
    fields = _fields(why, position, names) | {"winner": names[result.winner]}
    headline, sentence = (text.format(**fields) for text in texts)
    if why.line and texts[0].startswith("{move}"):  # Names and squares keep their own letters.
        headline = wording.sentence(headline)
    if why.cause is Cause.MISSED_BLOCK and (wins := _wins_missed(why, position)):
        headline = translate("Reasons", "{winner} took the chance").format(**fields)
        sentence = translate("Reasons", "{player} could have won first, on {wins}.")
        sentence = sentence.format(player=names[why.player], wins=wording.either(wins))
    elif why.cause is Cause.MISSED_BLOCK:
        headline = (_finish(position) or texts[0]).format(**fields)
    if "{winner}" in texts[0] and "{player}" not in texts[0]:  # The face goes with the name.
        mood = Mood.GLAD if game.player(result.winner).is_person else Mood.CALM
        lead = Lead(headline, result.winner, _face(game, result.winner), mood)
    else:
        lead = _about(headline, game, why.player)
    if not sentence:
        return ending._replace(lead=lead)
    if position.outcome and len(position.outcome.runs) > 1:  # A feat, which is worth its words.
        return ending._replace(lead=lead, detail=f"{sentence} {ending.detail}")
    return ending._replace(lead=lead._replace(spoken=ending.detail), detail=sentence)


def _finish(position: Position) -> str:
    """For a run that was finished at one of its ends, where there was no gap to find."""
    runs = position.outcome.runs if position.outcome else ()
    if not runs or position.last_move not in (runs[0][0], runs[0][-1]):
        return ""
    first, last = runs[0][0], runs[0][-1]
    if first.row == last.row:
        return translate("Reasons", "{winner} won along a row")
    if first.column == last.column:
        return translate("Reasons", "{winner} won in a column")
    return translate("Reasons", "{winner} won on a diagonal")


def _wins_missed(why: Why, position: Position) -> list[str]:
    """The review blames a missed win before a missed block, and the two must agree."""
    while position.previous and why.index is not None and len(position.moves) > why.index:
        position = position.previous
    return [wording.notation(square, position.rules) for square in winning_squares(position)]


def _fields(why: Why, position: Position, names: list[str]) -> dict[str, str]:
    rules = position.rules
    squares = [wording.notation(square, rules) for square in why.squares]
    instead = [wording.notation(move, rules) for move in why.instead]
    last = position.last_move
    return {
        "player": "" if why.player is None else names[why.player],
        "move": "" if why.index is None else wording.move_name(position.moves[why.index], rules),
        "square": wording.notation(last, rules) if isinstance(last, Square) else "",
        "squares": wording.joined(squares),
        "instead": wording.either(instead),
    }


def _off_the_board(game: Game, position: Position, result: Result) -> Lead | None:
    if result.reason is Ending.AGREEMENT:
        return _draw()
    headline = {
        Ending.TIME: translate("Reasons", "The clock decided it"),
        Ending.RESIGNATION: translate("Reasons", "The game ended early"),
        Ending.FOUL: translate("Reasons", "A rule decided it"),
    }.get(result.reason)
    losers = [mark for mark in range(game.rules.players) if mark not in result.winners]
    mark = losers[0] if result.winners else position.to_move
    return _about(headline, game, mark) if headline else None


def _draw() -> Lead:
    return Lead(translate("Reasons", "An even game"), None, COACH, Mood.GLAD)


def _about(headline: str, game: Game, loser: int) -> Lead:
    """A robot may look sad about it. A person is shown thinking it over."""
    mood = Mood.THINKING if game.player(loser).is_person else Mood.SAD
    return Lead(headline, loser, _face(game, loser), mood)


def _face(game: Game, mark: int) -> str:
    return faces_of(game.match.players)[game.seats[mark]]
