"""Who sits where: new tables, the lobby, and the rematch."""

from dataclasses import replace

from rokoko import Game
from rokoko.server import tokens
from rokoko.server.refusals import Refusal
from rokoko.server.tables import wording
from rokoko.server.tables.table import Options, Seat, Table

FEWEST_PLAYERS = 2


def person(name: str | None, host: bool) -> tuple[Seat, str]:
    """A seat and its token, which the server never sees again but in requests."""
    token = tokens.new_token()
    return Seat(name=name, key=tokens.digest(token), host=host), token


def new_table(game: Game, seats: list[Seat], options: Options, components: str) -> Table:
    return Table(
        id=tokens.new_game_id(),
        options=options,
        seats=seats,
        components=components,
        game=game,
        started=not any(seat.is_open for seat in seats),
    )


def invite(table: Table, invitation: str) -> None:
    table.invitations = [*table.invitations, tokens.digest(invitation)]


def invitation_for(table: Table, token: str | None) -> str | None:
    """The invitation that this token's holder may pass on: only a host has one."""
    if token is None or table.started:
        return None
    invitation = tokens.invitation_of(token)
    return invitation if tokens.digest(invitation) in table.invitations else None


def join(table: Table, invitation: str, name: str, wanted: int | None) -> tuple[int, str]:
    if tokens.digest(invitation) not in table.invitations:
        raise Refusal(403, "wrong_invitation")
    _check_lobby(table)
    free = [number for number, seat in enumerate(table.seats) if seat.is_open]
    if not free:
        raise Refusal(409, "table_full")
    if wanted is not None and wanted not in free:
        raise Refusal(409, "seat_taken")
    if any(seat.name and seat.name.casefold() == name.casefold() for seat in table.seats):
        raise Refusal(409, "name_taken", name=name)
    number = free[0] if wanted is None else wanted
    hosts = not any(seat.host for seat in table.seats)
    table.seats[number], token = person(name, hosts)
    if hosts:
        invite(table, tokens.invitation_of(token))
    return number, token


def reseat(table: Table, by: int, number: int, bot: str | None) -> None:
    """Put a bot in a guest's or a bot's place, or open it. Guests may only give up their own."""
    _check_lobby(table)
    if not 0 <= number < len(table.seats):
        raise Refusal(404, "no_such_seat")
    if number != by or bot:
        _check_host(table, by)
    if table.seats[number].host:
        raise Refusal(409, "host_stays")
    table.seats[number] = Seat(bot=bot)


def start(table: Table, by: int, bot: str | None) -> None:
    """Begin, with `bot` in the places still open, or without those places."""
    _check_host(table, by)
    _check_lobby(table)
    seats = [Seat(bot=bot) if seat.is_open else seat for seat in table.seats]
    table.seats = [seat for seat in seats if not seat.is_open]
    if len(table.seats) < FEWEST_PLAYERS:
        raise Refusal(409, "too_few")
    if len(table.seats) != table.game.players:
        table.game = _new_deal(table)
    table.started = True


def set_limit(table: Table, by: int, seconds: int | None) -> None:
    """In play, only where there is none. That frees a table from someone who has gone, and
    binds the host like the rest."""
    _check_host(table, by)
    if table.started and table.options.turn_seconds:
        raise Refusal(409, "limit_is_set")
    table.options = replace(table.options, turn_seconds=seconds)


def rematch(table: Table) -> Table:
    """The same people with the same tokens, moved round so that the next of them starts."""
    seats = [
        Seat(
            name=name if seat.bot else seat.name,
            bot=seat.bot,
            key=seat.key,
            host=seat.host,
            away=seat.away,
            subscriptions=seat.subscriptions,
        )
        for seat, name in zip(table.seats, wording.names(table, "en"), strict=True)
    ]
    again = new_table(_new_deal(table), seats[1:] + seats[:1], table.options, table.components)
    return replace(again, id=tokens.rematch_of(table.id), owner=table.owner)


def _new_deal(table: Table) -> Game:
    game = table.game
    return Game(players=len(table.seats), components=game.components, warehouse=game.warehouse)


def _check_host(table: Table, seat: int) -> None:
    if not table.seats[seat].host:
        raise Refusal(403, "host_only")


def _check_lobby(table: Table) -> None:
    if table.started:
        raise Refusal(409, "already_started")
