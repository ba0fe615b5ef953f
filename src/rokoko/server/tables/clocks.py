"""Turns, time limits and stand-ins. A deadline is a stored instant, so a restart cannot move it."""

from rokoko.server.tables.table import Seat, Table

_TURNS_REMEMBERED = 4


def step(table: Table) -> str:
    return str(table.game.view(None)["step"])


def between_turns(table: Table) -> bool:
    return step(table) in ("use", "over")


def turns(table: Table) -> dict[int, str]:
    """For each seat that owes a move, a name for its turn that no other turn of its shares."""
    if not (to_move := table.to_move):
        return {}
    view = table.game.view(None)
    if view["step"] == "pick":
        return dict.fromkeys(to_move, f"hand {view['round']}")
    cards = sum(seat == to_move[0] and move.startswith("use ") for seat, move in table.game.moves)
    return {to_move[0]: f"card {cards + (view['step'] == 'use')}"}


def wind(table: Table, now: float) -> None:
    """After any change: stop the clocks of the turns that ended, and start those that began."""
    limit = table.options.turn_seconds
    if limit is None and not any(seat.subscriptions or seat.turn for seat in table.seats):
        return
    current = turns(table)
    for number, seat in enumerate(table.seats):
        turn = current.get(number) if seat.key else None
        if turn != seat.turn:
            _stop(seat, now)
            seat.turn = turn
            if turn and limit and _is_waited_for(table, seat):
                seat.deadline = now + seat.time_left.get(turn, limit)
        elif turn and limit and seat.deadline is None and seat.away is None:
            seat.deadline = now + limit


def _stop(seat: Seat, now: float) -> None:
    if seat.turn and seat.deadline is not None:
        ended = {**seat.time_left, seat.turn: max(0.0, seat.deadline - now)}
        seat.time_left = dict(list(ended.items())[-_TURNS_REMEMBERED:])
    seat.deadline = None


def _is_waited_for(table: Table, seat: Seat) -> bool:
    # When everybody has timed out, the likely cause is an outage. Stand-ins then keep to the
    # clock's pace, or they would finish the game in the minute that it takes to mend.
    deserted = all(other.away for other in table.seats if other.key)
    return seat.away is None or (seat.away == "time" and deserted)


def forget_interrupted_turns(table: Table) -> None:
    """After an undo: a turn that has now not begun will have its whole time when it does."""
    current = turns(table)
    for number, seat in enumerate(table.seats):
        if seat.turn != current.get(number):
            seat.time_left = {
                turn: left for turn, left in seat.time_left.items() if turn != seat.turn
            }
            seat.turn = seat.deadline = None


def overdue(table: Table, now: float) -> list[Seat]:
    return [seat for seat in table.seats if seat.deadline is not None and seat.deadline <= now]


def run_out(table: Table, now: float) -> None:
    for seat in overdue(table, now):
        seat.away, seat.deadline = "time", None


def leave(table: Table, number: int, now: float) -> None:
    seat = table.seats[number]
    _stop(seat, now)
    seat.away = "left"


def come_back(table: Table, number: int) -> None:
    seat = table.seats[number]
    if seat.away == "left":
        # Leaving and returning must not buy a new clock: `wind` restarts it where it stopped.
        seat.turn = None
    seat.away = None


def bot_to_move(table: Table) -> int | None:
    """A seat that a bot, or a stand-in, should be playing now."""
    for number in table.to_move:
        seat = table.seats[number]
        if seat.bot or (seat.away and seat.deadline is None):
            return number
    return None


def next_due(table: Table, bots_at: float) -> float | None:
    """When some process must next look at this table, if no request does."""
    moments = [seat.deadline for seat in table.seats if seat.deadline is not None]
    if bot_to_move(table) is not None:
        moments.append(bots_at)
    return min(moments, default=None)
