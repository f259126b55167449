"""What the prompt says during the Swap2 opening."""

from collections.abc import Callable

from tictac_desktop.controller.model import GameModel
from tictac_desktop.engine.swap2 import Choice, Duty
from tictac_desktop.language import translate
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.play.status import Offer, Status, Tone


def swap2_status(
    model: GameModel,
    duty: Duty,
    usual: Status,
    names: list[str],
    selected: bool,
    sides: Callable[[str], str],
) -> Status:
    """For a person. `usual` is what the prompt would say of an ordinary move.

    `sides` calls X and O what the table does.
    """
    player, other = names[model.actor], names[1 - model.actor]
    if duty.choices:
        more = Offer("place_more", translate("Swap2", "Place two more"))
        return Status(
            model.actor,
            sides(translate("Swap2", "{player}, pick a side")).format(player=player),
            sides(translate("Swap2", "O moves next.")),
            button=Offer("take_o", sides(translate("Swap2", "Take O"))),
            other=Offer("take_x", sides(translate("Swap2", "Take X"))),
            third=more if Choice.MORE in duty.choices else None,
            tone=Tone.LOOK_HERE,
        )
    mark = wording.mark_name(model.position.to_move)
    title = translate("Swap2", "{player}, place an {mark}")
    if sides(mark) != mark:
        title = translate("Swap2", "{player}, place a stone for {mark}")
    title = title.format(player=player, mark=sides(mark))
    detail = translate(
        "Swap2", "%n more mark(s), and then {player} picks a side.", None, duty.to_place
    )
    return usual._replace(
        title=title, detail=usual.detail if selected else detail.format(player=other)
    )
