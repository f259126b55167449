"""Says in words what the game is waiting for, and what has just happened."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from tictac_desktop.controller.activities.base import ActivityKind, Allowed
from tictac_desktop.controller.activity_manager import ActivityManager
from tictac_desktop.controller.clock import waits_for_first_move
from tictac_desktop.controller.model import GameModel
from tictac_desktop.controller.stored_values import StoredValues
from tictac_desktop.controller.turn import Attempt
from tictac_desktop.engine import Move, Position, Refusal, Result, Square, swap2
from tictac_desktop.engine.rules import kind_of
from tictac_desktop.engine.threats import anyone_can_win, losing_lines, rivals
from tictac_desktop.storage.user.settings import Settings
from tictac_desktop.ui.kinds import ui_of
from tictac_desktop.ui.kit import wording
from tictac_desktop.ui.kit.faces import COACH, Mood, faces_of
from tictac_desktop.ui.kit.styling import Styling
from tictac_desktop.ui.play.endings import game_ending, match_ending, way_on
from tictac_desktop.ui.play.status import Offer, Status, Tone
from tictac_desktop.ui.play.swap2 import swap2_status
from tictac_desktop.ui.tables.pictures import in_stones, piece_name, stone_of


class Narrator(QObject):
    def __init__(
        self,
        activities: ActivityManager,
        stored_settings: StoredValues[Settings],
        styling: Styling,
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._activities, self._stored_settings = activities, stored_settings
        self._styling = styling

    @property
    def _model(self) -> GameModel:
        return self._activities.model

    @property
    def _in_match(self) -> bool:
        return self._activities.activity is self._activities.match_activity

    @property
    def _one_click(self) -> bool:
        rules = self._model.game.rules
        return ui_of(rules).board.places_at_once(self._stored_settings.values.placing, rules)

    @property
    def _stones(self) -> bool:
        return bool(stone_of(self._styling, self._model.game.rules, 0))

    def _sides(self, text: str) -> str:
        return in_stones(self._styling, self._model.game.rules, text)

    def as_on_table(self, text: str) -> str:
        """The players of a lesson or a puzzle are called X and O, unless there are stones."""
        practice = self._activities.activity.kind in (ActivityKind.LESSON, ActivityKind.PUZZLE)
        return self._sides(text) if practice else text

    @property
    def hurrying(self) -> bool:
        clock = self._activities.clock
        return self._in_match and clock.running and clock.hurrying(self._model.actor)

    @property
    def _greets_newcomer(self) -> bool:
        """Until they have placed their first mark, unless the coach has something to say."""
        activities, game, position = self._activities, self._model.game, self._model.position
        if position.to_move not in activities.threats.newcomers(activities.activity):
            return False
        asked = self._stored_settings.values.show_threats
        return not (asked or game.turns_of(position.to_move) or self._coaching())

    @property
    def _parts_with_newcomer(self) -> bool:
        """For one turn, in their first game without the threats."""
        activities, mark = self._activities, self._model.position.to_move
        ended = activities.threats.just_ended_for(activities.activity, mark)
        return ended and not (self._model.game.turns_of(mark) or self._coaching())

    def with_hint(self, status: Status) -> Status:
        """A hint is the coach's, and has the prompt to itself."""
        if self._activities.adviser.hint is None or status.detail != self._hint():
            return status
        return status._replace(mark=None, title="", face=COACH, mood=Mood.CALM)

    def status(self, shorten: Callable[[str], str] = str) -> Status:
        """Who must do what. Names pass through `shorten`, so as not to crowd out the rest."""
        status, game = self._words(shorten), self._model.game
        if status.mark is None:
            return status
        mood = Mood.CALM if self._activities.activity.paused else Mood.THINKING
        face = faces_of(game.match.players)[game.seats[status.mark]]
        if self._model.shown_result:  # A robot does not laugh at whom it has beaten.
            mood = Mood.GLAD if game.player(status.mark).is_person else Mood.CALM
        return status._replace(face=face, mood=mood)

    def _words(self, shorten: Callable[[str], str]) -> Status:
        model, activity, turn = self._model, self._activities.activity, self._activities.turn
        names = [shorten(name) for name in wording.names_by_mark(model.game)]
        if self._activities.board_hidden:
            return self._pause(names)
        if model.shown_result is not None:
            status = self._ending(model.shown_result, names)
        elif activity.paused and not (model.browsing or turn.can_play(turn.selection)):
            status = self._pause(names)
        elif activity.computer_to_move:
            status = self._computer_turn(model.position, names)
        else:
            status = self._person_turn(model.position, names)
            if model.duty is not None:
                selected = bool(turn.selection)
                status = swap2_status(model, model.duty, status, names, selected, self._sides)
        if model.browsing and not turn.can_play(turn.selection):
            status = status._replace(button=Offer("return", self.tr("Back to game")))
        if turn.refused is None or model.shown_result is not None:  # An ending keeps its reason.
            return status
        return self._with_refusal(status, turn.refused, names)

    def last_move(self) -> str:
        position = self._model.position
        if position.previous is None or position.last_move is None:
            return ""
        game = self._model.game
        if game.swap2 is not None and (self._model.duty or swap2.just_chosen(game)):
            mark, square = wording.mark_name(position.previous.to_move), position.last_move
            text = self.tr("{mark} was placed on {square}.")
            return self._sides(text.format(mark=mark, square=square))
        mover = position.previous.to_move
        return self.as_on_table(wording.move_sentence(game, mover, position.last_move))

    def news(self) -> str:
        """What else the board shows of the last move, for a screen reader."""
        game = self._model.game
        names = wording.names_by_mark(game)
        return ui_of(game.rules).board.news(self._model.position, names)

    def _pause(self, names: list[str]) -> Status:
        game, actor = self._model.game, self._model.actor
        if self._model.browsing:  # Behind the cover.
            actor = game.position_at(game.played).to_move
        detail = self.tr("{player} moves next.").format(player=names[actor])
        return Status(actor, self.tr("Paused"), detail, Offer("pause", self.tr("Resume")))

    def _ending(self, result: Result, names: list[str]) -> Status:
        status = game_ending(self._model, result, names)
        if self._in_match and not self._model.browsing:
            if self._activities.ladder.challenge:
                return status._replace(button=way_on(self._activities.ladder))
            return match_ending(self._model, status, names)
        return status._replace(button=Offer("advance", self.tr("Continue")))

    def _person_turn(self, position: Position, names: list[str]) -> Status:
        turn, button, other = self._activities.turn, None, None
        ready = turn.can_play(turn.selection)
        if position.choosing:
            button = Offer("place", self.tr("Choose")) if ready else None
        elif not self._one_click:
            button = Offer("place", self.tr("Place"), waiting=not ready)
        dead = not self._model.browsing and not anyone_can_win(position)
        if self._in_match and dead:
            other = Offer("draw", self.tr("End as a draw"))
        tone = Tone.LOOK_HERE if position.choosing else Tone.PLAIN
        title, detail = self._request(position, names), self._advice(names, dead)
        if self._greets_newcomer:
            detail += " " + self.tr("A “!” warns where someone can win.")
            other = Offer("show_threats", self.tr("Hide warnings"))
        elif self._parts_with_newcomer:
            detail += " " + self.tr("“!” is off now. Learn > Show Threats brings it back.")
            other = Offer("show_threats", self.tr("Show warnings"))
        if self.hurrying:
            tone = Tone.HURRY
            if detail != self._hint():
                detail = self.tr("Quick, your time is nearly up!") + " " + detail
        return Status(position.to_move, title, detail, button, other, tone)

    def _with_refusal(self, status: Status, refused: Attempt, names: list[str]) -> Status:
        position = self._model.position
        tone = Tone.LOOK_HERE if status.tone is Tone.PLAIN else status.tone
        if self._in_match and (line := self._activities.match_activity.second_thought):
            detail = self.last_move() + " " + self.tr("Take that back?")
            label = self.tr("Choose {line} instead").format(line=self._move(line))
            return status._replace(detail=detail, other=Offer("choose_again", label), tone=tone)
        return status._replace(detail=self._refusal(refused, position, names), tone=tone)

    def _refusal(self, refused: Attempt, position: Position, names: list[str]) -> str:
        duty = self._model.duty
        if duty and duty.choices and not self._activities.activity.computer_to_move:
            return self.tr("Choose a side first.")
        if refused.reason is Refusal.FORBIDDEN and isinstance(refused.move, Square):
            foul = position.forbidden()[refused.move]
            return self._sides(wording.foul_sentence(foul, str(refused.move)))
        if refused.move is None and refused.reason is Refusal.MUST_PLACE:
            if self._one_click:
                return self.tr("Select a square first with the arrow keys, or click one.")
            return self.tr("Select a square first: click one, or use the arrow keys.")
        if refused.reason is None:
            text = self.tr("Wait for {player} to move.")
        elif refused.reason is Refusal.TAKEN and isinstance(refused.move, Square):
            text = ui_of(position.rules).taken(position, refused.move)
        else:
            text = ui_of(position.rules).refusal(refused.reason)
        return text.format(
            player=names[self._model.actor],
            move=self._move(refused.move),
            line=self._move(position.line),
        )

    def _request(self, position: Position, names: list[str]) -> str:
        text = ui_of(position.rules).request(position)
        return text.format(
            player=names[position.to_move],
            next=names[position.to_place],
            line=self._move(position.line),
        )

    def _advice(self, names: list[str], dead: bool) -> str:
        position, turn = self._model.position, self._activities.turn
        if coaching := self._coaching():
            return coaching
        if turn.can_play(turn.selection):
            if position.choosing:
                text = self.tr("Press Enter to choose {move}.")
            elif self._one_click:
                text = self.tr("{move} is selected. Press Enter to place.")
            else:
                text = self.tr("{move} is selected. Click it again, or press Place.")
            return text.format(move=self._move(turn.selection))
        if turn.typed:
            return self.tr("You typed {text}. Finish with Enter, or press Esc.").format(
                text=kind_of(position.rules).notation(turn.typed)
            )
        if isinstance(turn.selection, Square) and position.mark_at(turn.selection) is not None:
            text = ui_of(position.rules).taken(position, turn.selection)
            return text.format(move=self._move(turn.selection))
        if self._model.browsing:
            if self._model.result is not None:
                return self.tr("You are exploring. Moves made here do not change the result.")
            return self.tr("You are looking back. Play from here, or go back to the game.")
        if Allowed.UNDO in self._activities.activity.allowed and dead:
            return self.tr("Nobody can win any more.")
        if position.choosing:
            return self._choosing_advice(position, names)
        if ui_of(position.rules).board.upright:
            one, two = self.tr("Click a column."), self.tr("Click a column, then Place.")
            how = one if self._one_click else two
        elif self._stones and self._one_click:
            how = self.tr("Click a crossing.")
        elif self._stones:
            how = self.tr("Click a crossing, then Place.")
        elif self._one_click:
            how = self.tr("Click a square.")
        else:
            how = self.tr("Click a square, then Place.")
        if self._in_match and waits_for_first_move(self._model.game):
            how += " " + self.tr("Then the clock starts.")
        rest = self._warning(position, names) or ui_of(position.rules).reminder(position)
        if self._in_match and not rest and self._activities.ladder.star_given_up:
            rest = self.tr("This game can no longer earn the star.")
        return f"{self._start(names)} {how} {rest}".strip()

    def _hint(self) -> str:
        adviser, selection = self._activities.adviser, self._activities.turn.selection
        if adviser.hint is None or selection not in (None, adviser.hint.move):
            return ""
        from tictac_desktop.ui.play.hints import hint_text

        return hint_text(adviser.hint, adviser.hint_step, self._model.game)

    def _coaching(self) -> str:
        adviser, selection = self._activities.adviser, self._activities.turn.selection
        if adviser.seeking_hint:
            return self.tr("Looking for a hint…")
        if hint := self._hint():
            return hint
        if selection is not None and selection in adviser.values:
            from tictac_desktop.ui.play.values import value_text

            return f"{self._move(selection)} · {value_text(adviser.values[selection])}"
        if adviser.values and not self._activities.turn.typed:
            return self.tr("W, L: a proven win or loss, and the moves to go. %: an estimate.")
        return ""

    def _choosing_advice(self, position: Position, names: list[str]) -> str:
        advice = self.tr("Click or type a letter or a number.")
        if warning := self._warning(position, names):
            return f"{advice} {warning}"
        full = [line for line in position.rules.lines() if position.refusal(line)]
        if len(full) == 1:
            only = self.tr("{line} is full.").format(line=self._move(full[0]))
            return f"{advice} {wording.sentence(only)}"
        several = self.tr("Full lines cannot be chosen.")
        return f"{advice} {several}" if full else advice

    def _warning(self, position: Position, names: list[str]) -> str:
        """Of the lines that would hand over a win, while threats show."""
        rules, activities = position.rules, self._activities
        warned = activities.threats.seen_by(activities.activity, position.to_move)
        if not (warned and (unsafe := losing_lines(position))):
            return ""
        text = ui_of(rules).warning(len(position.legal_moves()) - len(unsafe), len(unsafe))
        lines = wording.either([wording.notation(line, rules) for line in unsafe])
        return text.format(lines=lines, next=names[rivals(position)[0]])

    def _computer_turn(self, position: Position, names: list[str]) -> Status:
        if self._model.game.player(self._model.actor).name:
            text = self.tr("The computer plays for {player}…")
        elif position.choosing:
            text = self.tr("{player} is choosing a line…")
        else:
            text = self.tr("{player} is thinking…")
        actor = self._model.actor
        title, detail = text.format(player=names[actor]), self._start(names)
        button = (
            Offer("move_now", self.tr("Move now")) if self._activities.computer.can_hurry else None
        )
        return Status(actor, title, detail or self.last_move(), button)

    def _start(self, names: list[str]) -> str:
        """Who starts, until they have."""
        game, position = self._model.game, self._model.position
        if not self._in_match or self._model.browsing:
            return ""
        if swap2.just_chosen(game) and self._model.duty is None:
            text = self._sides(self.tr("{x} plays X, and {o} plays O."))
            return text.format(x=names[0], o=names[1])
        if len(position.moves) != game.dealt or self._greets_newcomer or self._parts_with_newcomer:
            return ""  # They have enough to read.
        if game.dealt and game.setup is None:
            text = self.tr("The first marks are dealt. {player} starts, as {mark}.")
        else:
            text = self.tr("{player} starts, as {mark}.")
        mark = piece_name(self._styling, game.rules, position.to_move)
        return text.format(player=names[position.to_move], mark=mark)

    def _move(self, move: Move | None) -> str:
        return wording.move_name(move, self._model.game.rules) if move else ""
