"""What Play will start, in words."""

from tictac_desktop import ai
from tictac_desktop.controller.home_choices import HomeChoices
from tictac_desktop.controller.suitability import mostly_drawn
from tictac_desktop.engine import PRESETS
from tictac_desktop.engine.players import FULL_STARS
from tictac_desktop.language import translate
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording


def caption(choices: HomeChoices) -> list[str]:
    """With the names, and without. The ticked faces show who plays as well."""
    names, game = wording.names_of(choices.players), wording.game_title(choices.settings.rules)
    named = translate("Summary", "{players} play {game}")
    counted = translate("Summary", "{game} for {count} players")
    return [
        named.format(players=wording.joined(names), game=game),
        counted.format(game=game, count=len(names)),
        game,
    ]


def offers_quick_start(choices: HomeChoices) -> bool:
    rules = choices.settings.rules
    return ui_of(rules).deals_for_speed(rules)


def details(choices: HomeChoices) -> list[str]:
    """Whatever lies behind Options, and then the same with ever fewer of its lesser parts."""
    settings, rules = choices.settings, choices.settings.rules
    parts, match = wording.game_facts(rules), choices.continued
    lesser = parts[::-1]
    if match:
        text = translate("Summary", "The match goes on: {score}")
        parts.insert(0, text.format(score=wording.standing(match)))
    for robot in choices.players:
        if robot.adapts:
            parts.append(translate("Summary", "my level"))
        elif robot.level and robot.stars != FULL_STARS:
            parts.append(wording.stars_name(ai.rung_of(rules, robot.level, robot.stars).stars))
    remarks = _on_robots(choices)
    parts += remarks
    if settings.goal is not None:
        parts.append(translate("Summary", "first to %n", None, settings.goal))
    if choices.swap2:
        parts.append("Swap2")
    elif choices.even_start:
        quick, even = translate("Summary", "quick start"), translate("Summary", "even start")
        parts.append(quick if offers_quick_start(choices) else even)
    clock = settings.clock
    parts.append(wording.clock_name(clock) if clock else translate("Summary", "no clock"))
    if not clock:
        lesser.insert(0, parts[-1])
    if not match:
        starter = wording.names_of(choices.players)[choices.starter]
        parts.append(translate("Summary", "{player} starts").format(player=starter))
        lesser.append(parts[-1])
    lesser += remarks
    kept = [[each for each in parts if each not in lesser[:n]] for n in range(len(lesser) + 1)]
    if match:  # Continue has the score too.
        kept.append([translate("Summary", "The match goes on"), *kept[-1][1:]])
    kept += [kept[-1][:n] for n in range(len(kept[-1]) - 1, 0, -1)]
    return [wording.sentence(" · ".join(each)) for each in kept if each]


def _on_robots(choices: HomeChoices) -> list[str]:
    """Why the robot may not be what a rating on show would lead someone to expect."""
    rules, remarks = choices.settings.rules, []
    robots = [each for each in choices.players if each.level]
    if any(each.adapts and (each.level, each.stars) == ai.ladder(rules)[0][:2] for each in robots):
        remarks.append(translate("Summary", "starts easy, rises as you beat robots"))
    # The ladders are not loaded for a preset, which has its own.
    if robots and rules not in PRESETS.values() and (preset := ai.borrowed_from(rules)):
        text = translate("Summary", "ratings from {game}")
        remarks.append(text.format(game=wording.short_name(PRESETS[preset])))
    return remarks


def warnings(choices: HomeChoices) -> str:
    notes = []
    if (playing := choices.at_stake) and not choices.continued:
        note = translate("Summary", "Play starts a new score. So far it is {score}.")
        notes.append(note.format(score=wording.standing(playing.match)))
    if choices.leaves_a_game:
        notes.append(
            translate("Summary", "Play leaves your unfinished game. Continue goes back to it.")
        )
    if choices.benched:
        note = translate(
            "Summary", "Master stands in for {engines}: engines play only five in a row, for two."
        )
        notes.append(note.format(engines=wording.joined(choices.benched)))
    if mostly_drawn(choices.settings.rules):
        for_three = next(each for each in PRESETS.values() if each.players == 3)
        note = translate("Summary", "Three will mostly draw here. Try {game} or a larger board.")
        notes.append(note.format(game=wording.game_name(for_three)))
    return " ".join(notes)
