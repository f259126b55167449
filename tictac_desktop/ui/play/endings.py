"""Says who has won a game or a match, and how."""

from tictac_desktop.controller.ladder import Ladder
from tictac_desktop.controller.model import GameModel
from tictac_desktop.engine import Ending, Position, Result, Square
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.play.reasons import with_reason
from tictac_desktop.ui.play.status import Offer, Status, Tone


def game_ending(model: GameModel, result: Result, names: list[str]) -> Status:
    """For any game. `names` are in the order of the marks."""
    winners = [names[mark] for mark in result.winners]
    if result.winner is not None:
        title = translate("Endings", "{player} wins!").format(player=winners[0])
    elif winners:
        title = translate("Endings", "{players} share the win")
        title = title.format(players=wording.joined(winners))
    else:
        title = translate("Endings", "It is a draw")
    if model.browsing and model.result is not None:
        detail = translate("Endings", "Only in this variation. The result of the game stands.")
        return Status(result.winner, title, detail)
    tone = Tone.PLAIN if result.winner is None else Tone.WIN
    ending = Status(result.winner, title, _how(model.position, result, names), tone=tone)
    return with_reason(ending, model.game, model.position, result, names)


def match_ending(model: GameModel, ending: Status, names: list[str]) -> Status:
    """Adds what the result means for the match, and the way on."""
    game, match = model.game, model.match
    people = wording.names_of(match.players)
    if match.winner is not None:
        title = translate("Endings", "{player} wins the match!")
        detail = translate("Endings", "Final score: {score}.").format(
            score=wording.score_line(match)
        )
        # Where others had still to have their turn, it need not be this game's winner.
        marks = [mark for mark in range(game.rules.players) if game.seats[mark] == match.winner]
        detail = f"{ending.detail} {detail}".strip()
        title = title.format(player=names[marks[0]] if marks else people[match.winner])
        button = Offer("rematch", translate("Endings", "New match"))
        mark = marks[0] if marks else None
        return Status(mark, title, detail, button, tone=Tone.TRIUMPH, lead=ending.lead)
    if match.at_goal is not None:
        text = translate("Endings", "The match goes on until everyone has had a turn.")
        ending = ending._replace(detail=f"{ending.detail} {text}".strip())
    goes_on = match.goal is not None or len(match.present) > game.rules.players
    label = translate("Endings", "Next game") if goes_on else translate("Endings", "Rematch")
    return ending._replace(button=Offer("rematch", label))


def way_on(ladder: Ladder) -> Offer:
    """The main button at the end of a game. A star that help has cost is still to be had."""
    now, onward = ladder.challenge, ladder.onward
    if now is None or not (ladder.beaten and ladder.holds(now)):
        return Offer("rematch", translate("Endings", "Try again"), "rotate-ccw")
    if onward is None:
        return Offer("ladder", translate("Endings", "See your stars"), "mountain")
    if onward.rung.level == now.rung.level:
        label = translate("Endings", "Go for {stars}")
    else:
        label = translate("Endings", "Play {robot}")
    robot, stars = wording.robot_name(onward.rung.level), wording.stars_name(onward.rung.stars)
    return Offer("next_rung", label.format(robot=robot, stars=stars), "play")


def _on_the_board(
    position: Position, runs: tuple[tuple[Square, ...], ...], names: list[str]
) -> str:
    text = ui_of(position.rules).ending(position)
    if not runs or (maker := position.mark_at(runs[0][0])) is None:
        return text
    first, last = (wording.move_name(runs[0][end], position.rules) for end in (0, -1))
    filled = text.format(
        run=wording.run_name(len(runs[0])), first=first, last=last, player=names[maker]
    )
    return filled if text.startswith("{player}") else wording.sentence(filled)


def _how(position: Position, result: Result, names: list[str]) -> str:
    if position.outcome is not None:
        return _on_the_board(position, position.outcome.runs, names)
    if result.reason is Ending.TIME and not result.winners:
        text = translate("Endings", "{player} ran out of time, but nobody else could still win.")
        return text.format(player=names[position.to_move])
    text = {
        Ending.RESIGNATION: translate("Endings", "{player} gave up."),
        Ending.TIME: translate("Endings", "{player} ran out of time."),
        Ending.AGREEMENT: translate("Endings", "The players agreed on it."),
        Ending.FOUL: translate("Endings", "{player} made a forbidden move."),
    }.get(result.reason, "")
    losers = [name for mark, name in enumerate(names) if mark not in result.winners]
    return text.format(player=wording.joined(losers))
