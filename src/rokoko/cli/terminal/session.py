"""One sitting at a game: whose move it is, the bots, forced steps, undo and saving."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

import rokoko
from rokoko import Game
from rokoko.cli.terminal.choices import Choices
from rokoko.cli.terminal.dialogue import Dialogue, Undo
from rokoko.cli.terminal.log import story
from rokoko.cli.terminal.marks import Marks
from rokoko.cli.terminal.saving import SavedGame
from rokoko.cli.terminal.screen import Screen
from rokoko.cli.terminal.seats import Seat
from rokoko.cli.terminal.table import show_table
from rokoko.game.turns import automatic_move
from rokoko.game.undo import undo_point

_ON_THE_TABLE = ("round", "favour", "hire", "warehouse", "workshop", "guests", "decorations")


class Session:
    def __init__(
        self,
        game: Game,
        seats: Sequence[Seat],
        marks: Marks,
        screen: Screen,
        saved: SavedGame | None,
    ) -> None:
        self.game, self.marks, self.screen, self.saved = game, marks, screen, saved
        self.bots = {
            place: rokoko.bot(seat.bot, seed=random.Random(f"{game.seed}/{place}").getrandbits(31))
            for place, seat in enumerate(seats)
            if seat.bot is not None
        }
        self.people = [place for place in range(game.players) if place not in self.bots]
        self.at_keyboard: int | None = None
        self.may_regret = False
        self.last_drawn: object = None
        # For each reader of the log, how many events they have been told: all before this round.
        rounds = [n for n, event in enumerate(game.events(None)) if event["type"] == "round"]
        self.told = dict.fromkeys(self.people or [0], rounds[-1])

    def run(self) -> None:
        while not self.game.is_over:
            try:
                self._advance()
            except Undo:
                self._undo()
        self._tell(min(self.told, key=self.told.__getitem__))

    def _advance(self) -> None:
        waiting = self.game.to_move
        if bots := [seat for seat in waiting if seat in self.bots]:
            self._pause_for_second_thoughts()
            self._let_a_bot_move(bots[0])
            return
        seat = self.at_keyboard if self.at_keyboard in waiting else waiting[0]
        assert seat is not None
        if move := automatic_move(self.game, seat):
            if seat != self.at_keyboard:
                self._pause_for_second_thoughts()
            self._play(move, seat)
        else:
            self._let_a_person_move(seat)

    def _pause_for_second_thoughts(self) -> None:
        """Bots answer at once, and the first card they show puts an end to undoing."""
        seat = self.at_keyboard
        if seat is None or not (self.may_regret and self.screen.has_keyboard):
            return
        self.may_regret = False
        if len(self.people) > 1:
            self._hide()
        elif self._before_last_choice() is not None:
            self._tell(seat)
            self._dialogue(seat).wait(self.marks.say("go_on"))

    def _let_a_bot_move(self, seat: int) -> None:
        self.screen.busy(self.marks.say("thinking", name=self.marks.short_name(seat).plain))
        move = self.bots[seat].choose(self.game, seat)
        if not self.people and move.startswith("use "):
            self._tell(0)
        self._play(move, seat)

    def _let_a_person_move(self, seat: int) -> None:
        if seat != self.at_keyboard and len(self.people) > 1:
            self._pass_the_keyboard(seat)
        self.at_keyboard = seat
        self._draw_the_table(seat)
        self._tell(seat)
        dialogue, menu = self._dialogue(seat), Choices(self.marks, self.game, seat).menu()
        for move in dialogue.choose(menu):
            self._play(move, seat)
            # Whoever chose to pass has said that they are done.
            self.may_regret = move != "pass"

    def _draw_the_table(self, seat: int) -> None:
        """Before a hand or an action is chosen, if anything on it has changed."""
        view: Mapping[str, Any] = self.game.view(seat)
        if self.last_drawn is None or view["step"] in ("pick", "use", "action"):
            table = [view[key] for key in _ON_THE_TABLE], [p["livres"] for p in view["players"]]
            if table != self.last_drawn:
                show_table(self.screen, self.marks, self.game, seat)
                self.last_drawn = table

    def _pass_the_keyboard(self, seat: int) -> None:
        self._hide()
        self._dialogue(None).wait(self.marks.say("take_over", name=self.marks.narrator.name(seat)))
        self.last_drawn = None

    def _hide(self) -> None:
        """The one who leaves sees how their turn ended, and may undo it, before it is wiped."""
        if self.at_keyboard is not None:
            self._tell(self.at_keyboard)
            self._dialogue(self.at_keyboard).wait(self.marks.say("hide"))
            self.screen.wipe()
            self.at_keyboard = None

    def _undo(self) -> None:
        earlier = self._before_last_choice()
        if earlier is None:
            self.screen.warn(self.marks.say("cannot_undo"))
            return
        self.game, self.may_regret = earlier, False
        events = len(earlier.events(None))
        self.told = {reader: min(told, events) for reader, told in self.told.items()}
        self._save()
        self.screen.show(self.marks.say("undone"))

    def _before_last_choice(self) -> Game | None:
        seat, game = self.at_keyboard, self.game
        while seat is not None and (point := undo_point(game, seat, self.bots)) is not None:
            game = game.at(point)
            if not automatic_move(game, seat):
                return game
        return None

    def _play(self, move: str, seat: int) -> None:
        self.game.play(move, seat)
        self._save()

    def _save(self) -> None:
        if self.saved and (trouble := self.saved.update(self.game)):
            self.screen.alert(trouble)

    def _tell(self, reader: int) -> None:
        # A spectator's events, so that no secret is ever in the log.
        events = self.game.events(None)
        if paragraphs := story(self.marks, events[self.told[reader] :]):
            self.screen.show(*([""] if self.people else []), *paragraphs)
        self.told[reader] = len(events)

    def _dialogue(self, seat: int | None) -> Dialogue:
        return Dialogue(self.screen, self.marks, self.game, seat, alone=len(self.people) == 1)
