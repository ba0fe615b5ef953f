"""A study or a puzzle as a kind of table. No adapter stores one: its id holds all of it."""

from dataclasses import dataclass, field
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from rokoko.puzzles.collection import Puzzle, shipped
from rokoko.puzzles.defence import holding
from rokoko.table import factory, play, scheduler
from rokoko.table.errors import Invalid, Missing
from rokoko.table.study import links
from rokoko.table.table import Hold, Options, Seat, Table
from rokoko.table.tokens import Credential

ID_PREFIX = "study:"

_DEFENDER = "level12"

Count = Annotated[int, Meta(ge=0, le=10**9)]
Moves = Annotated[list[tuple[int, str]], Meta(max_length=factory.RECORD_MOVES)]


class Line(Struct, frozen=True, omit_defaults=True):
    """Where a study starts, and what has been played since."""

    position: str = ""
    """A link's text. A puzzle has none."""
    puzzle: str = ""
    name: str = ""
    moves: Moves = []
    choices: list[Count] = []
    """The move counts that Undo can go back to."""
    hold: Hold | None = None
    answered: Count | None = None
    """In a puzzle, the move count at which the defence last began to answer."""
    shown: bool = False
    """Whether the moves are the puzzle's solution, and not the player's own."""
    revision: Count = 0
    epoch: Count = 0


@dataclass
class Study(Table):
    """Whoever holds it plays it, with no token: a puzzle's own seat, or else every seat."""

    line: Line = field(default_factory=Line)
    puzzle: Puzzle | None = None
    own_seat: int = 0
    """The seat whose position it is."""

    @property
    def allows_hints(self) -> bool:
        return self.puzzle is None

    def viewer(self, token: Credential | None) -> int:
        to_move = self.to_move
        stays = self.puzzle or self.own_seat in to_move or not to_move
        return self.own_seat if stays else to_move[0]

    def player(self, token: Credential | None) -> int:
        return self.viewer(token)

    def undo_point(self, seat: int, choices_only: bool = True) -> int | None:
        return self.line.choices[-1] if self.line.choices else None


def read(study_id: str) -> Study:
    try:
        line = msgspec.json.decode(study_id.removeprefix(ID_PREFIX), type=Line)
    except ValueError:
        raise Invalid("broken_link") from None
    return build(line)


def build(line: Line) -> Study:
    """Returns the study after the line's moves, and the forced moves that follow them."""
    if not line.puzzle:
        start, own_seat = links.read(line.position)
        puzzle, game = None, start.copy()
    elif puzzle := shipped().get(line.puzzle):
        own_seat, game = puzzle.seat, holding(puzzle.game(), puzzle.seat, line.moves)
    else:
        raise Missing("no_such_puzzle")
    seats = [
        Seat(bot=_DEFENDER) if puzzle and seat != own_seat else Seat(key="", choices_only=True)
        for seat in range(game.players)
    ]
    if puzzle and line.name:
        seats[own_seat].name = factory.seat_for(line.name).name
    study = Study("", Options(), seats, game, True, puzzle=puzzle, own_seat=own_seat)
    for seat, move in line.moves:
        play.apply(study, seat, [move])
    if line.hold:
        play.rehearse(game, own_seat, line.hold["moves"] or [""])
        seats[own_seat].hold = line.hold
    scheduler.advance(study, 0)
    choices = [at for at in line.choices if at < game.move_count]
    return _labelled(study, replace(line, moves=game.moves, choices=choices))


def _labelled(study: Study, line: Line) -> Study:
    """Gives the study the id and the versions of the line that led to it."""
    study.line, study.id = line, ID_PREFIX + msgspec.json.encode(line).decode()
    study.revision, study.epoch = line.revision, line.epoch
    for occupant in study.seats:
        occupant.version = line.revision
    return study


def after_edit(study: Study, draft: Study) -> Study:
    """Returns the next revision. Only a puzzle holds a turn's end: a study can always be undone."""
    seat, line = study.viewer(None), study.line
    if draft.seats[seat].hold and not study.puzzle:
        play.play_held(draft, seat)
    has_chosen = draft.game.move_count > study.game.move_count
    line = replace(
        line,
        moves=draft.game.moves,
        choices=[*line.choices, study.game.move_count] if has_chosen else line.choices,
        hold=draft.seats[seat].hold,
        revision=line.revision + 1,
        epoch=draft.epoch,
    )
    after = build(line)
    # Another seat may know other things, so its page must read the whole log again.
    return _labelled(after, replace(after.line, epoch=line.epoch + (after.viewer(None) != seat)))


def restarted(study: Study) -> Study:
    line = study.line
    start = Line(line.position, line.puzzle, line.name)
    return build(replace(start, revision=line.revision + 1, epoch=line.epoch + 1))
