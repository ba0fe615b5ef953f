"""The terminal as an adapter of `table`: who has the keyboard, what they are shown, and saving."""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rich.text import Text

from rokoko import Game
from rokoko.table import bots, play, scheduler
from rokoko.table.factory import note_of
from rokoko.table.names import narrator
from rokoko.table.table import Table
from rokoko.terminal.board import show_table
from rokoko.terminal.choices import Choices
from rokoko.terminal.dialogue import Dialogue, Quit, Undo
from rokoko.terminal.formatter import Formatter
from rokoko.terminal.log import log_of
from rokoko.terminal.players import show_seats
from rokoko.terminal.saving import SavedGame
from rokoko.terminal.scores import scores_as_data, show_result, show_scores
from rokoko.terminal.screen import Screen
from rokoko.terminal.streams import is_closed_pipe

# The terminal's clock never moves, so a held choice waits for Enter however long that takes.
_NOW = 0.0
_ON_THE_TABLE = ("round", "favour", "hire", "warehouse", "workshop", "guests", "decorations")


class Session:
    def __init__(self, table: Table, path: Path | None, lang: str, *, as_json: bool) -> None:
        self.table, self.people, self.as_json = table, table.people, as_json
        self.fmt = Formatter(narrator(table, lang))
        # With --json, standard output is the JSON's alone.
        self.screen = Screen(stderr=as_json)
        self.screen.quiet = as_json and not self.people
        self.saved = SavedGame(path, [note_of(seat) for seat in table.seats], lang)
        # A script that runs games of bots wants no file of each, unless one is cut short.
        self.autosaves = path is not None or not self.screen.quiet
        if table.game.is_over and path is not None and path.exists():
            self.autosaves = False
        self.at_keyboard: int | None = None
        self.last_drawn: object = None
        # For each reader of the log, how many events they have seen: at first, all earlier rounds.
        rounds = [n for n, event in enumerate(table.game.events()) if event["type"] == "round"]
        self.told = dict.fromkeys(self.people or [0], rounds[-1])

    def run(self) -> None:
        """Plays until the game ends, or until the person leaves."""
        try:
            if self.autosaves:
                self.saved.begin(self.table.game)
            show_seats(self.screen, self.fmt, self.table.seats)
            if self.people:
                self.screen.show(Text(self.fmt.say("welcome"), "faint"))
            self._play()
        except (KeyboardInterrupt, EOFError, Quit):
            self.screen.clear_status()
            self._say_how_to_resume(to_stderr=self.as_json)
            return
        except OSError as error:
            if is_closed_pipe(error) and self.people:
                self._say_how_to_resume(to_stderr=True)
            raise
        show_scores(self.screen, self.fmt, self.table.game)
        show_result(self.screen, self.fmt, self.table)
        if self.saved.is_saved:
            self.screen.show(self.fmt.say("replay"))
            self.screen.print(f"  {self.saved.command('replay')}", soft_wrap=True)
        if self.as_json:
            print(json.dumps(scores_as_data(self.table)))

    def _play(self) -> None:
        table = self.table
        while True:
            scheduler.advance(table, _NOW)
            if self.autosaves and (trouble := self.saved.update(self._game_to_save())):
                self.screen.alert(trouble)
            if table.game.is_over:
                return self._show_news(min(self.told, key=self.told.__getitem__))
            seat = self.at_keyboard if self.at_keyboard in table.to_move else table.to_move[0]
            try:
                if table.seats[seat].hold:
                    self._confirm(seat)
                elif (bot := bots.to_move(table)) is not None:
                    self._let_a_bot_move(bot)
                else:
                    self._let_a_person_move(seat)
            except Undo:
                self._undo()

    def _let_a_bot_move(self, seat: int) -> None:
        table = self.table
        self.screen.show_status(self.fmt.say("thinking", name=self.fmt.short_name(seat).plain))
        turn = bots.job(table, seat, bots.level_of(table, seat), None)()
        if not self.people and table.game.step == "use":
            self._show_news(0)
        bots.finish(table, seat, table.version(seat), turn)

    def _let_a_person_move(self, seat: int) -> None:
        if seat != self.at_keyboard and len(self.people) > 1:
            self._hide_hand()
            self._dialogue().wait(self.fmt.say("take_over", name=self.fmt.narrator.name(seat)))
        self.at_keyboard = seat
        self._draw_the_table(seat)
        self._show_news(seat)
        moves = self._dialogue().choose(Choices(self.fmt, self.table.game, seat).menu())
        # Whoever chose to pass has said that they are done.
        waits = self.screen.has_keyboard and moves[-1] != "pass"
        play.choose(self.table, seat, self.table.version(seat), moves, _NOW if waits else None)

    def _confirm(self, seat: int) -> None:
        """The table holds a choice that ends a turn. It can be undone until Enter plays it."""
        if len(self.people) > 1:
            self._hide_hand()
        else:
            self._show_news(seat)
            self._dialogue().wait(self.fmt.say("go_on"))
        play.release(self.table, seat, self.table.version(seat))

    def _draw_the_table(self, seat: int) -> None:
        """Before a hand or an action is chosen, if anything on it has changed."""
        view: Mapping[str, Any] = self.table.game.view(seat)
        if self.last_drawn is None or view["step"] in ("pick", "use", "action"):
            table = [view[key] for key in _ON_THE_TABLE], [p["livres"] for p in view["players"]]
            if table != self.last_drawn:
                show_table(self.screen, self.fmt, self.table.game, seat)
                self.last_drawn = table

    def _hide_hand(self) -> None:
        """Clears the screen, once its player has seen how their turn ended and could undo it."""
        if self.at_keyboard is not None:
            self._show_news(self.at_keyboard)
            self._dialogue().wait(self.fmt.say("hide"))
            self.screen.wipe()
            self.at_keyboard = self.last_drawn = None

    def _undo(self) -> None:
        seat = self.at_keyboard
        if seat is None or not play.can_undo(self.table, seat):
            self.screen.warn(self.fmt.say("cannot_undo"))
            return
        play.undo(self.table, seat, self.table.version(seat))
        events = len(self.table.game.events())
        self.told = {reader: min(told, events) for reader, told in self.told.items()}
        self.screen.show(self.fmt.say("undone"))

    def _show_news(self, reader: int) -> None:
        # A spectator's events, so that no secret is ever in the log.
        events = self._game_to_show().events()
        if paragraphs := log_of(self.fmt, events[self.told[reader] :]):
            self.screen.show(*([""] if self.people else []), *paragraphs)
        self.told[reader] = len(events)

    def _dialogue(self) -> Dialogue:
        return Dialogue(self.screen, self.fmt, self.table, self._game_to_show(), self.at_keyboard)

    def _game_to_show(self) -> Game:
        return play.preview(self.table, self.at_keyboard or 0) or self.table.game

    def _game_to_save(self) -> Game:
        """With any held choice, so that leaving before Enter does not lose it."""
        for seat, occupant in enumerate(self.table.seats):
            if occupant.hold:
                return play.rehearse(self.table.game, seat, occupant.hold["moves"])[0]
        return self.table.game

    def _say_how_to_resume(self, *, to_stderr: bool) -> None:
        # Ctrl-C may have come between a move and its save.
        trouble = self.saved.update(self._game_to_save())
        lines = ["", trouble] if trouble else [""]
        if self.saved.is_saved:
            lines += [self.fmt.say("resume"), f"  {self.saved.command('play --resume')}"]
        else:
            lines.append(self.fmt.say("not_saved"))
        print(*lines, sep="\n", file=sys.stderr if to_stderr else sys.stdout)
