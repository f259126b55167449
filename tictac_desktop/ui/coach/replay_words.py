"""What the coach says at each step of a replay."""

from tictac_desktop.ai.coach.faults import OVERSIGHTS, SOONER
from tictac_desktop.ai.coach.results import Deed, Finding, Review, Step
from tictac_desktop.controller.activities.replay import Frame, Part
from tictac_desktop.engine import Game, Square
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds.coach import coach_of
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.play.remarks import (
    Words,
    filled,
    lapse_words,
    named,
    number_of,
    spelt,
    still_lost,
)


def frame_words(frame: Frame, finding: Finding, game: Game) -> Words:
    brief = frame.steps[2:]  # The prompt has room for two sentences.
    steps = [step for step in frame.steps if not (brief and step.reason.routine)]
    sentences = [_step(step, game) for step in steps[-2:]]
    if frame.part is Part.REASON:
        title = translate("Replay", "Move {number}: {player} chose {move}")
        sentences = [translate("Replay", "The ? marks it. The tick shows a better move.")]
        if finding.only_delays:
            sentences = [translate("Replay", "The ? marks it. The tick shows a better try.")]
    elif frame.part is Part.ALLOWED:
        title = translate("Replay", "What {move} allowed")
        last = frame.steps[-1]
        taken = last.move == finding.better and last.player != finding.player
        if taken and isinstance(last.move, Square):
            sentences.append(translate("Replay", "The tick says: get there first!"))
    elif frame.sketch.ghosts:
        title = translate("Replay", "What could follow {better}")
    else:
        title = _verdict(finding)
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


def better_words(finding: Finding, review: Review, game: Game) -> Words:
    """For the card, while the board shows the better move in place of the mistake."""
    better, played = named([finding.better], game), named([finding.played], game)
    title = translate("Replay", "{better} instead of {move}")
    telling = [step for step in finding.better_steps[:1] if step.reason is not Deed.PLACES]
    if finding.only_delays:
        text = f"{_lost_since(finding, review, game)} {still_lost(finding, game)}".strip()
    elif telling and isinstance(finding.better, Square):
        text = _step(telling[0], game)
    else:
        text = _merit(finding, game)
    return Words(filled(title, finding.better, better=better, move=played), text)


def goal_words(finding: Finding, game: Game) -> Words:
    """What to look for in trying again."""
    idea = finding.overlooked
    text = lapse_words(finding, game).goal
    if not text and idea and idea.player != finding.player:
        text = translate("Replay", "{rival} has a plan. Find the best answer to it.")
        text = text.format(rival=wording.name_of(game, idea.player))
    usual = translate("Replay", "Find the best move in place of {move}.")
    title = translate("Replay", "Your turn, {player}")
    return Words(
        title.format(player=wording.name_of(game, finding.player)),
        text or usual.format(move=named([finding.played], game)),
    )


def _verdict(finding: Finding) -> str:
    if not finding.only_delays:
        return translate("Replay", "{better} is better")
    if finding.proved and finding.kind in (*OVERSIGHTS, *SOONER):
        return translate("Replay", "{better} holds out longer")
    return translate("Replay", "{better} is a better try")


def _lost_since(finding: Finding, review: Review, game: Game) -> str:
    if (since := review.lost_since(finding)) is None:
        return ""
    text = translate("Replay", "{rival} already had a sure way to win after move {number}.")
    if since <= game.dealt:
        text = translate("Replay", "{rival} had a sure way to win from the very start.")
    rival = wording.name_of(game, 1 - finding.player)
    return text.format(rival=rival, number=number_of(since - 1, game))


def _merit(finding: Finding, game: Game) -> str:
    """Of a better move that neither threatens nor blocks a win."""
    idea = finding.overlooked
    if merit := lapse_words(finding, game).merit:
        return merit
    if idea and idea.player != finding.player:
        text = translate("Replay", "It gets in the way of {rival}.")
        return text.format(rival=wording.name_of(game, idea.player))
    text = translate("Replay", "It gives {player} better chances.")
    return text.format(player=wording.name_of(game, finding.player))


def _promise(finding: Finding, frame: Frame, game: Game) -> list[str]:
    """What is proved of the better move, if that is still to come."""
    value = finding.before
    if value is None or not value.proved or frame.sketch.position.outcome:
        return []
    if finding.only_delays:
        return [still_lost(finding, game)]
    if value.score and not finding.rewarded:  # Too long to show, so it would be an empty claim.
        return []
    win = translate("Replay", "Now {player} can force a win.")
    text = win if value.score else translate("Replay", "Now {player} can hold a draw.")
    return [text.format(player=wording.name_of(game, finding.player))]


def _step(step: Step, game: Game) -> str:
    text, own = coach_of(game.rules).step(step)
    fields = spelt({"player": step.player, "move": [step.move], "squares": step.squares}, game)
    return text.format(**fields | spelt(own, game))
