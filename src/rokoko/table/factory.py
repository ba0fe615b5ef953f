"""New tables: from a form, a record, a point of a finished game, the lesson, or a rematch.

A `request` is a random secret of the caller's. Sent again, it makes the same table and tokens.
"""

import random
from collections.abc import Sequence
from dataclasses import replace

from rokoko.bots import LEVELS
from rokoko.career.commission import Commission
from rokoko.coach import lesson as script
from rokoko.components import ComponentSet, shipped
from rokoko.game.game import Game
from rokoko.table import contract, names, seating, tokens
from rokoko.table.bots import STAND_IN
from rokoko.table.errors import Invalid
from rokoko.table.outcome import is_shipped
from rokoko.table.table import Options, Seat, Table
from rokoko.variant import PUBLISHED, Variant

Made = tuple[Table, contract.Created]

RECORD_MOVES = 3000
RATED_TURN = 3 * 24 * 3600
"""The limit of a rated table that was given none: walking away must not escape a loss."""


def seat_for(name: str | None = None, bot: str | None = None, open: bool = False) -> Seat:
    """A seat as a form asks for it."""
    if (name is not None) + (bot is not None) + open > 1:
        raise Invalid("mixed_seat")
    if name is not None:
        return Seat(name=names.cleaned(name), key="")
    return Seat(bot=seating.level(bot))


def new_game(
    seats: Sequence[Seat],
    options: Options,
    seed: int | None = None,
    components: ComponentSet | None = None,
    variant: Variant = PUBLISHED,
    shuffle: bool = False,
    request: str | None = None,
) -> Made:
    online = any(seat.is_open for seat in seats)
    if online or sum(seat.is_person for seat in seats) > 1:
        if seed is not None:
            raise Invalid("seed_is_secret")
        if options.takebacks:
            raise Invalid("takebacks_alone")
    game = Game(len(seats), seed, components, *variant)
    options = replace(options, online=online, chosen_deal=seed is not None)
    if options.rated:
        _check_rated(game, seats, options)
        options = replace(options, turn_seconds=options.turn_seconds or RATED_TURN)
    return _make(game, seats, options, request, shuffle)


def _check_rated(game: Game, seats: Sequence[Seat], options: Options) -> None:
    if options.hints or options.takebacks or options.chosen_deal:
        raise Invalid("rated_no_help")
    if sum(seat.is_person for seat in seats) > 1:
        raise Invalid("rated_one_seat")
    if not is_shipped(game.components):
        raise Invalid("rated_shipped_set")


def lesson(name: str, request: str | None = None) -> Made:
    seats = [seat_for(name), seat_for(bot=script.RIVAL_LEVEL)]
    options = Options(takebacks=True, lesson=script.EDITION)
    edition = script.EDITIONS[script.EDITION]
    return new_game(seats, options, edition.seed, shipped(edition.components), request=request)


def commission(chosen: Commission, name: str, request: str | None = None) -> Made:
    seats = [seat_for(name), *(seat_for(bot=bot) for bot in chosen.rivals)]
    options = Options(takebacks=True, chosen_deal=True, commission=chosen.id)
    return _make(chosen.start.copy(), seats, options, request)


def from_position(
    game: Game, seats: Sequence[Seat], hints: bool = False, request: str | None = None
) -> Made:
    if len(seats) != game.players:
        raise Invalid("seat_count", n=game.players)
    # Whoever brings a position knows its deal, so no guest may be invited to it.
    if any(seat.is_open for seat in seats):
        raise Invalid("deal_is_known")
    alone = sum(seat.is_person for seat in seats) == 1
    return _make(game, seats, Options(hints, takebacks=alone, chosen_deal=True), request)


def play_on(
    table: Table,
    viewer: int | None,
    at: int,
    seats: Sequence[Seat] | None = None,
    request: str | None = None,
) -> Made:
    """A new table from move `at` of a finished game. By default, bots replace remote friends."""
    table.check_over()
    if at > table.game.move_count:
        raise Invalid("no_such_move", n=table.game.move_count)
    seats = seats or [
        seat if seat.bot or number == (viewer or 0) or not table.options.online else _A_BOT
        for number, seat in enumerate(table.seats)
    ]
    return from_position(table.game.at(at), seats, table.options.hints, request)


def rematch(table: Table) -> Table:
    """Returns a new game for the same people and tokens, rotated so that the next one starts."""
    table.check_over()
    # It starts at once, so with several people it is rated only for those who then accept that.
    rated = table.options.rated and len(table.people) == 1
    options = replace(
        table.options, lesson=0, chosen_deal=False, day=None, commission=None, league=None
    )
    seats = [
        Seat(
            name if it.bot else it.name,
            it.bot,
            it.key,
            it.host,
            subscriptions=it.subscriptions,
            player=it.player,
            rated=rated and it.player is not None,
        )
        if it.key != "" or it.name
        else Seat(bot=STAND_IN)  # Its player has been deleted.
        for it, name in zip(table.seats, names.names(table, "en"), strict=True)
    ]
    return Table(
        id=tokens.derive("rematch", table.id),
        options=options,
        seats=seats[1:] + seats[:1],
        game=seating.new_deal(table),
        started=True,
        owner=table.owner,
    )


def _make(
    game: Game, seats: Sequence[Seat], options: Options, request: str | None, shuffle: bool = False
) -> Made:
    secret = request or tokens.new_secret()
    places = list(range(len(seats)))
    if shuffle:
        random.Random(secret).shuffle(places)
    started = not any(seat.is_open for seat in seats)
    table = Table(tokens.derive("game", secret), options, list(seats), game, started)
    made: contract.Created = {"id": table.id, "seats": []}
    for place, seat in zip(places, seats, strict=True):
        if seat.is_person:
            token = tokens.derive(f"seat {place}", secret)
            table.seats[place] = Seat(seat.name, key=tokens.digest(token), host=True)
            made["seats"].append({"seat": place, "token": token})
        else:
            table.seats[place] = Seat(bot=seat.bot)
            made["seats"].append(
                {"seat": place, "bot": seat.bot} if seat.bot else {"seat": place, "open": True}
            )
    if not started:
        hosts = [seat["token"] for seat in made["seats"] if "token" in seat] or [secret]
        for token in hosts:
            made.setdefault("invitation", seating.invite(table, token))
    return table, made


_A_BOT = Seat(bot=STAND_IN)


def note_of(seat: Seat) -> str:
    """A record notes a seat as `rokoko play` takes one: a bot's level, or `human:NAME`."""
    return seat.bot or (f"human:{seat.name}" if seat.name else "human")


def noted_seats(game: Game, notes: Sequence[str] | None) -> list[Seat]:
    """Who sat where by a record's notes. With none, one person plays on against bots."""
    if notes is None:
        return [Seat(key="") if not n or game.is_over else _A_BOT for n in range(game.players)]
    return [Seat(bot=note) if note in LEVELS else _noted_person(note) for note in notes]


def _noted_person(note: str) -> Seat:
    kind, _, name = note.partition(":")
    try:
        return seat_for((name if kind == "human" else note)[: names.NAME_LENGTH])
    except Invalid:
        return Seat(key="")
