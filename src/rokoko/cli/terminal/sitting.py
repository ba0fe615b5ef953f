"""The beginning and the end of a sitting: the welcome, the scores, and how to come back."""

import sys

from rich.text import Text

from rokoko.cli.common import language
from rokoko.cli.streams import is_closed_pipe
from rokoko.cli.terminal.dialogue import Quit
from rokoko.cli.terminal.marks import Marks
from rokoko.cli.terminal.opening import Opening
from rokoko.cli.terminal.players import show_company
from rokoko.cli.terminal.saving import SavedGame
from rokoko.cli.terminal.scores import scores_as_json, show_scores
from rokoko.cli.terminal.screen import Screen
from rokoko.cli.terminal.seats import names_of
from rokoko.cli.terminal.session import Session
from rokoko.words.narrator import Narrator


def sit_down(opening: Opening, *, as_json: bool) -> None:
    game, seats, lang = opening.game, opening.seats, language()
    marks = Marks(Narrator(game.components, game.players, lang, names_of(seats, lang)))
    has_people = any(seat.bot is None for seat in seats)
    # With --json, standard output is the JSON's alone.
    screen = Screen(stderr=as_json)
    screen.quiet = as_json and not has_people
    saved = SavedGame(opening.path, seats)
    # A script that runs games of bots wants no file of each, unless one is cut short.
    saves_each_move = opening.path is not None or not screen.quiet
    if game.is_over and opening.path is not None and opening.path.exists():
        saves_each_move = False
    session = Session(game, seats, marks, screen, saved if saves_each_move else None)
    try:
        if saves_each_move:
            saved.begin(game)
        show_company(screen, marks, seats)
        if has_people:
            screen.show(Text(marks.say("welcome"), "faint"))
        session.run()
    except (KeyboardInterrupt, EOFError, Quit):
        screen.rest()
        _say_how_to_resume(session, saved, to_stderr=as_json)
        return
    except OSError as error:
        if is_closed_pipe(error) and has_people:
            _say_how_to_resume(session, saved, to_stderr=True)
        raise
    show_scores(screen, marks, session.game)
    if saved.is_saved:
        screen.show(marks.say("replay"))
        screen.print(f"  {saved.command('replay')}", soft_wrap=True)
    if as_json:
        print(scores_as_json(session.game))


def _say_how_to_resume(session: Session, saved: SavedGame, *, to_stderr: bool) -> None:
    # Ctrl-C may have come between a move and its save.
    trouble = saved.update(session.game)
    words = session.marks.say
    lines = ["", trouble] if trouble else [""]
    if saved.is_saved:
        lines += [words("resume"), f"  {saved.command('play --resume')}"]
    else:
        lines.append(words("not_saved"))
    print(*lines, sep="\n", file=sys.stderr if to_stderr else sys.stdout)
