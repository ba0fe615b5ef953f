"""The lobby: invitations, who sits where, and the start."""

from dataclasses import replace

from rokoko.bots import LEVELS
from rokoko.components.schema import MIN_PLAYERS
from rokoko.game.game import Game
from rokoko.table import names, tokens
from rokoko.table.errors import Conflict, Forbidden, Invalid, Missing
from rokoko.table.table import Seat, Table


def level(bot: str | None) -> str | None:
    if bot is not None and bot not in LEVELS:
        raise Invalid("unknown_bot", levels=", ".join(LEVELS))
    return bot


def invite(table: Table, host_token: str) -> str:
    invitation = tokens.derive("invitation", host_token)
    table.invitations = [*table.invitations, tokens.digest(invitation)]
    return invitation


def invitation_for(table: Table, token: str | None) -> str | None:
    """The invitation that this token's holder may pass on: only a host has one."""
    if token is None or table.started:
        return None
    invitation = tokens.derive("invitation", token)
    return invitation if tokens.digest(invitation) in table.invitations else None


def join(
    table: Table, invitation: str, name: str, wanted: int | None = None, request: str | None = None
) -> tuple[int, str]:
    """The seat and its token: the same again for the same `request`, if an answer was lost."""
    if tokens.digest(invitation) not in table.invitations:
        raise Forbidden("wrong_invitation")
    token = tokens.derive(f"guest {table.id}", request or tokens.new_secret())
    if (number := table.find(token)) is not None:
        return number, token
    _check_lobby(table)
    free = [number for number, seat in enumerate(table.seats) if seat.is_open]
    if not free:
        raise Conflict("table_full")
    if wanted is not None and wanted not in free:
        raise Conflict("seat_taken")
    name = names.cleaned(name)
    for seat in table.seats:
        if seat.name and names.look(seat.name) == names.look(name):
            raise Conflict("name_taken", name=seat.name)
    number = free[0] if wanted is None else wanted
    hosts = not any(seat.host for seat in table.seats)
    table.seats[number] = Seat(name, key=tokens.digest(token), host=hosts)
    if hosts:
        invite(table, token)
    return number, token


def reseat(table: Table, by: int, number: int, bot: str | None) -> None:
    """Put a bot in a guest's or a bot's place, or open it. Guests may only give up their own."""
    _check_lobby(table)
    if not 0 <= number < len(table.seats):
        raise Missing("no_such_seat")
    if number != by or bot:
        _check_host(table, by)
    if table.seats[number].host:
        raise Conflict("host_stays")
    table.seats[number] = Seat(bot=level(bot))


def start(table: Table, by: int, bot: str | None) -> None:
    """Begin, with `bot` in the places still open, or without those places."""
    _check_host(table, by)
    _check_lobby(table)
    seats = [Seat(bot=level(bot)) if seat.is_open else seat for seat in table.seats]
    seats = [seat for seat in seats if not seat.is_open]
    if len(seats) < MIN_PLAYERS:
        raise Conflict("too_few")
    table.seats, table.started = seats, True
    if len(seats) != table.game.players:
        table.game = new_deal(table)


def set_limit(table: Table, by: int, seconds: int | None) -> None:
    """In play, only where there is none. That frees a table from someone who has gone, and
    binds the host like the rest."""
    _check_host(table, by)
    if table.started and table.options.turn_seconds:
        raise Conflict("limit_is_set")
    table.options = replace(table.options, turn_seconds=seconds)


def new_deal(table: Table) -> Game:
    return Game(len(table.seats), None, table.game.components, *table.game.variant)


def _check_host(table: Table, seat: int) -> None:
    if not table.seats[seat].host:
        raise Forbidden("host_only")


def _check_lobby(table: Table) -> None:
    if table.started:
        raise Conflict("already_started")
