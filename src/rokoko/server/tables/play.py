"""Moves and undo at a table. The game judges a move; this decides who may send one, and when."""

from collections.abc import Sequence

from rokoko import IllegalMove
from rokoko.game.turns import automatic_move
from rokoko.game.undo import undo_point
from rokoko.server.refusals import Refusal
from rokoko.server.tables import clocks
from rokoko.server.tables.table import Table


def play(table: Table, seat: int, version: int, moves: Sequence[str], auto: bool = False) -> None:
    """A person's moves. With `auto`, the steps of that turn that need no choice follow."""
    _check_version(table, seat, version)
    for move in moves:
        apply(table, seat, move)
    while auto and not clocks.between_turns(table) and (step := automatic_move(table.game, seat)):
        apply(table, seat, step)
    table.seats[seat].away = None


def apply(table: Table, seat: int, move: str) -> None:
    try:
        table.game.play(move, seat)
    except IllegalMove as illegal:
        raise Refusal(422, "illegal_move", cause=illegal) from None
    table.changes += 1
    for number, other in enumerate(table.seats):
        # Hands are picked all at once, so a pick must not spoil another seat's.
        if number == seat or not _is_pick(move):
            other.version += 1


def undo(table: Table, seat: int, version: int, to_choice: bool = False) -> None:
    """One move back or, with `to_choice`, past those that a page would only play again."""
    _check_version(table, seat, version)
    point = undo_point(table.game, seat, table.bots, choices_only=to_choice)
    if point is None:
        raise Refusal(409, "cannot_undo")
    undone = table.game.moves[point:]
    only_picks = clocks.step(table) == "pick" and all(_is_pick(move) for _, move in undone)
    movers = {seat, *(mover for mover, _ in undone)}
    table.game = table.game.at(point)
    table.epoch += 1
    table.changes += 1
    for number, other in enumerate(table.seats):
        if number in movers or not only_picks:
            other.version += 1
    table.seats[seat].away = None
    clocks.forget_interrupted_turns(table)


def _check_version(table: Table, seat: int, version: int) -> None:
    if not table.started:
        raise Refusal(409, "not_started")
    if version != table.seats[seat].version:
        raise Refusal(409, "stale_version")


def _is_pick(move: str) -> bool:
    return move.startswith("pick ")
