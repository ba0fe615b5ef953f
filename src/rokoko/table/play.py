"""Moves and undo at a table. The game judges a move; this decides who may send one, and when."""

from collections.abc import Sequence

from rokoko.errors import IllegalMove
from rokoko.game.game import Game
from rokoko.game.turns import automatic_move, ended_turn, is_pick, turn_name
from rokoko.game.undo import undo_point
from rokoko.table import clocks
from rokoko.table.errors import Conflict, Invalid
from rokoko.table.table import Table

HOLD_SECONDS = 3.0


def move(table: Table, seat: int, version: int, text: str) -> None:
    """Plays exactly one step. The public API's programs send every step themselves."""
    table.check_version(seat, version)
    clocks.check_time(table, seat)
    apply(table, seat, [text])
    _note_action(table, seat, choices_only=False)


def choose(
    table: Table, seat: int, version: int, moves: Sequence[str], hold_from: float | None = None
) -> None:
    """Plays a person's choice, and the forced moves that follow it in the same turn.

    With `hold_from` (the time now), a choice that ends the turn is held, and can be undone unseen.
    """
    table.check_version(seat, version)
    clocks.check_time(table, seat)
    after, played = rehearse(table.game, seat, moves)
    if hold_from is None or "draw" in played or not ended_turn(after, seat, played[-1]):
        apply(table, seat, played)
        _note_action(table, seat, choices_only=True)
    else:
        # A clock waits for a held choice, so sending another must not make the wait longer.
        held = table.seats[seat].hold
        until = held["until"] if held else hold_from + HOLD_SECONDS
        _note_action(table, seat, choices_only=True)
        table.seats[seat].hold = {"moves": list(moves), "until": until}
        table.seats[seat].version += 1


def release(table: Table, seat: int, version: int) -> None:
    """Plays the held choice now. If it has been played already, this does nothing."""
    if table.seats[seat].hold:
        table.check_version(seat, version)
        play_held(table, seat)
        clocks.come_back(table, seat)


def play_held(table: Table, seat: int) -> None:
    occupant = table.seats[seat]
    assert occupant.hold
    apply(table, seat, rehearse(table.game, seat, occupant.hold["moves"])[1])
    occupant.hold, occupant.chose_at = None, table.game.move_count


def rehearse(game: Game, seat: int, moves: Sequence[str]) -> tuple[Game, list[str]]:
    """Returns a copy of the game after the choice and its forced moves, and all those moves."""
    trial = game.copy()
    played: list[str] = []
    for text in moves:
        # Whether a later move is refused would tell of a tile, or a round, not yet seen.
        if played and (played[-1] == "draw" or ended_turn(trial, seat, played[-1])):
            raise Invalid("one_choice")
        _play(trial, seat, text)
        played.append(text)
    while not ended_turn(trial, seat, played[-1]) and (forced := automatic_move(trial, seat)):
        trial.play(forced, seat)
        played.append(forced)
    return trial, played


def preview(table: Table, seat: int) -> Game | None:
    """The game after the seat's held choice, unless that would show the next round or the end."""
    if not (hold := table.seats[seat].hold):
        return None
    after, _ = rehearse(table.game, seat, hold["moves"])
    return after if after.round == table.game.round and not after.is_over else None


def forced_move(table: Table, seat: int) -> str | None:
    """What the table plays for a person before asking, such as the last card in their hand."""
    occupant = table.seats[seat]
    is_waiting = occupant.away or occupant.hold or clocks.has_run_out(table, seat)
    return automatic_move(table.game, seat) if occupant.choices_only and not is_waiting else None


def apply(table: Table, seat: int, moves: Sequence[str]) -> None:
    for text in moves:
        _play(table.game, seat, text)
        table.changes += 1
        for number, other in enumerate(table.seats):
            # Hands are picked all at once, so a pick must not spoil another seat's.
            if number == seat or not is_pick(text):
                other.version += 1


def undo(
    table: Table, seat: int, version: int, choices_only: bool = True, takeback: bool = False
) -> None:
    """Goes back to before the last choice, or the last step. Where the table allows it, a
    `takeback` may undo moves that revealed something, and marks the game as helped."""
    table.check_version(seat, version)
    clocks.check_time(table, seat)
    occupant = table.seats[seat]
    if occupant.hold:
        occupant.version += 1
    else:
        point = _undo_point(table, seat, choices_only)
        if point is None and takeback:
            point = takeback_point(table, seat, choices_only)
            occupant.takebacks += point is not None
        if point is None:
            raise Conflict("cannot_undo")
        if turn := _turn_reopened(table, seat, point):
            occupant.reopened = [*occupant.reopened, turn]
        _rewind(table, seat, point)
        # A turn that the stand-in played and the person takes back gets a new clock.
        occupant.time_left = {name: left for name, left in occupant.time_left.items() if left}
    _note_action(table, seat, choices_only)
    clocks.forget_interrupted_turns(table)


def restart(table: Table, seat: int, version: int) -> None:
    """Begins a new try at a commission. The help that the last one had does not mark it."""
    table.check_version(seat, version)
    if not table.commission or table.status == "over":
        raise Conflict("cannot_undo")
    _rewind(table, seat, 0)
    table.seats[seat].hints = table.seats[seat].takebacks = 0
    _note_action(table, seat, choices_only=True)


def can_undo(table: Table, seat: int) -> bool:
    return bool(table.seats[seat].hold) or _undo_point(table, seat) is not None


def _undo_point(table: Table, seat: int, choices_only: bool = True) -> int | None:
    """A timed turn reopens only once: that restarts the next one's clock, and could stall play."""
    point = table.undo_point(seat, choices_only)
    if point is None or _turn_reopened(table, seat, point) in table.seats[seat].reopened:
        return None
    return point


def _turn_reopened(table: Table, seat: int, point: int) -> str | None:
    """The ended turn that an undo to `point` would reopen, where the clock matters to others."""
    if not table.options.turn_seconds or not (table.options.counts or table.people[1:]):
        return None
    turn = turn_name(table.game.at(point), seat)
    return None if turn == table.seats[seat].turn or table.game.step == "pick" else turn


def takeback_point(table: Table, seat: int, choices_only: bool = True) -> int | None:
    if not table.options.takebacks:
        return None
    return undo_point(table.game, seat, table.bots, choices_only, takeback=True)


def _rewind(table: Table, seat: int, point: int) -> None:
    undone = table.game.moves[point:]
    only_picks = table.game.step == "pick" and all(is_pick(text) for _, text in undone)
    movers = {mover for mover, _ in undone}
    table.game = table.game.at(point)
    table.epoch += 1
    table.changes += 1
    for number, other in enumerate(table.seats):
        if number in movers or not only_picks:
            other.version += 1
            other.hold = None
        other.stood_in = [(at, min(end, point)) for at, end in other.stood_in if at < point]


def _note_action(table: Table, seat: int, choices_only: bool) -> None:
    occupant = table.seats[seat]
    occupant.choices_only, occupant.hold = choices_only, None
    occupant.chose_at = table.game.move_count
    clocks.come_back(table, seat)


def _play(game: Game, seat: int, text: str) -> None:
    try:
        game.play(text, seat)
    except IllegalMove as illegal:
        raise Invalid("illegal_move", cause=illegal) from None
