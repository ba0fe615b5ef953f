"""Games that are a few moves from their end, brought to an edition as a copy would bring them."""

import random
from dataclasses import replace
from functools import cache

import rokoko
from rokoko.table import copies, factory
from rokoko.table.table import Options


@cache
def _moves(players, seed, seat, wins):
    """One side plays well and the other at random, so that the last turns decide nothing."""
    game, chance = rokoko.Game(players, seed, "balanced"), random.Random(1)
    bot = rokoko.bot("apprentice", seed=1)
    while not game.is_over:
        mover = game.to_move[0]
        well = (mover == seat) == wins
        game.play(
            bot.choose(game, mover) if well else chance.choice(game.legal_moves(mover)), mover
        )
    own = [at for at, (mover, move) in enumerate(game.moves) if mover == seat and "use" in move]
    return game.moves[: own[-2]]


def with_moves(table, wins):
    seat = table.people[0]
    for mover, move in _moves(len(table.seats), table.seed, seat, wins):
        table.game.play(move, mover)
    table.changes = table.game.move_count
    return table


def copy_of(table, tokens):
    table.components = "the set"
    rows = [
        {"kind": "set", "id": table.components, "text": table.game.components.fingerprint},
        {"kind": "game", "id": table.id, "text": copies.text_of(table), "tokens": tokens},
    ]
    return {"rows": rows}


def against(*levels, **options):
    """A new table, and the person's token."""
    seats = [factory.seat_for("Ana"), *(factory.seat_for(bot=f"level{n}") for n in levels)]
    table, made = factory.new_game(seats, Options(), 1, rokoko.components.shipped("balanced"))
    table.options = replace(table.options, **{"chosen_deal": False, **options})
    return table, [made["seats"][0]["token"]]


def copy_against(*levels, wins=True, **options):
    table, tokens = against(*levels, **options)
    return copy_of(with_moves(table, wins), tokens)


def nearly_over(edition, *levels, **options):
    """The person's seat, against those levels."""
    _, (seat,) = edition.restore(copy_against(*levels, **options))
    return seat
