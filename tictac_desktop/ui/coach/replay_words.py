"""What the coach says at each step of a replay."""

from tictac_desktop.ai.coach.results import Deed, Finding, Step
from tictac_desktop.controller.activities.replay import Frame, Part
from tictac_desktop.engine import Game, Square
from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.play.remarks import Words, filled, named, number_of


def frame_words(frame: Frame, finding: Finding, game: Game) -> Words:
    sentences = [_step(step, game) for step in frame.steps]
    if frame.part is Part.REASON:
        title = translate("Replay", "Move {number}: {player} chose {move}")
        sentences = [translate("Replay", "The ? marks it. The tick shows a better move.")]
    elif frame.part is Part.ALLOWED:
        title = translate("Replay", "What {move} allowed")
        last = frame.steps[-1]
        taken = last.move == finding.better and last.player != finding.player
        if taken and isinstance(last.move, Square):
            sentences.append(translate("Replay", "The tick says: get there first!"))
    elif frame.sketch.ghosts:
        title = translate("Replay", "What could follow {better}")
    else:
        title = translate("Replay", "{better} is better")
        sentences += _promise(finding, frame, game)
    title = filled(
        title,
        finding.played,
        number=str(number_of(finding.index, game)),
        player=wording.name_of(game, finding.player),
        move=named([finding.played], game),
        better=named([finding.better], game),
    )
    return Words(title, " ".join(sentences))


def _promise(finding: Finding, frame: Frame, game: Game) -> list[str]:
    """What is proved of the better move, if that is good news and still to come."""
    value = finding.before
    if value is None or not value.proved or value.score < 0 or frame.sketch.position.outcome:
        return []
    win = translate("Replay", "Now {player} can force a win.")
    text = win if value.score else translate("Replay", "Now {player} can hold a draw.")
    return [text.format(player=wording.name_of(game, finding.player))]


def _step(step: Step, game: Game) -> str:
    threatens = translate("Replay", "{player} plays {move} and threatens {squares}.")
    text = {
        Deed.WINS: translate("Replay", "{player} plays {move} and wins."),
        Deed.FORKS: threatens,
        Deed.THREATENS: threatens,
        Deed.BLOCKS: translate("Replay", "{player} blocks on {move}."),
        Deed.MAKES_THREE: translate("Replay", "{player} plays {move} and has an open three."),
        Deed.PLACES: translate("Replay", "{player} plays {move}."),
        Deed.GIVES_SAFE_LINE: translate("Replay", "{player} gives {move}, which is safe."),
        Deed.GIVES_ONLY_SAFE_LINE: translate("Replay", "{player} has one safe line: {move}."),
        Deed.GIVES_WINNING_LINE: translate("Replay", "{player} gives {move}, which is not safe."),
        Deed.HAS_NO_SAFE_LINE: translate("Replay", "{player} has no safe line, and gives {move}."),
    }[step.reason]
    return text.format(
        player=wording.name_of(game, step.player),
        move=named([step.move], game),
        squares=named(step.squares, game),
    )
