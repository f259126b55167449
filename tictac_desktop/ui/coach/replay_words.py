"""What the coach says at each step of a replay."""

from tictac_desktop.ai.coach.results import Deed, Finding, Lapse, Step
from tictac_desktop.controller.activities.replay import Frame, Part
from tictac_desktop.engine import Game, Square
from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.play.remarks import Words, filled, named, number_of


def frame_words(frame: Frame, finding: Finding, game: Game) -> Words:
    brief = frame.steps[2:]  # The prompt has room for two sentences.
    steps = [step for step in frame.steps if not (brief and step.reason is Deed.GIVES_SAFE_LINE)]
    sentences = [_step(step, game) for step in steps[-2:]]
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
        if all(step.reason is Deed.PLACES for step in steps):
            sentences = [_merit(finding, game)]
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


def goal_words(finding: Finding, game: Game) -> Words:
    """What to look for in trying again."""
    idea = finding.overlooked
    block = translate("Replay", "Find the square that blocks a threat.")
    keep = translate("Replay", "Find the move that keeps your safe lines.")
    threaten = translate("Replay", "Find the move that makes the strongest threat.")
    text = {
        Lapse.MISSED_WIN: translate("Replay", "Find the square that wins at once."),
        Lapse.GAVE_WINNING_LINE: translate("Replay", "Find a line that is safe to give."),
        Lapse.WEAK_SQUARE: translate("Replay", "Find the best square. It has many ways to win."),
        Lapse.MISSED_BLOCK: block,
        Lapse.LEFT_LINES_BARRED: block,
        Lapse.SPENT_SAFE_LINE: keep,
        Lapse.SPENT_LAST_SAFE_LINE: keep,
        Lapse.MISCOUNTED: keep,
        Lapse.MISSED_THREAT: threaten,
        Lapse.MISSED_DOUBLE_THREAT: threaten,
        Lapse.MISSED_WIDER_THREAT: threaten,
    }.get(finding.reason)
    if text is None and idea and idea.player != finding.player:
        text = translate("Replay", "{rival} has a plan. Find the best answer to it.")
        text = text.format(rival=wording.name_of(game, idea.player))
    usual = translate("Replay", "Find the best move in place of {move}.")
    title = translate("Replay", "Your turn, {player}")
    return Words(
        title.format(player=wording.name_of(game, finding.player)),
        text or usual.format(move=named([finding.played], game)),
    )


def _merit(finding: Finding, game: Game) -> str:
    """Of a better move that neither threatens nor blocks a win."""
    idea = finding.overlooked
    if finding.reason is Lapse.WEAK_SQUARE:
        return translate("Replay", "It has more ways to win.")
    if finding.reason is Lapse.FAR_AWAY:
        return translate("Replay", "It is close to the other marks.")
    if idea and idea.player != finding.player:
        text = translate("Replay", "It gets in the way of {rival}.")
        return text.format(rival=wording.name_of(game, idea.player))
    text = translate("Replay", "It gives {player} better chances.")
    return text.format(player=wording.name_of(game, finding.player))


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
        Deed.MAKES_THREE: translate("Replay", "{player} plays {move}: three, with both ends free."),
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
