"""Finished tables, played through the table's own door."""

import random

from rokoko.club import results
from rokoko.table import clocks, play, seating
from tests.table.door import Door


def seated(*seats, **options):
    """A person's name is their player's id too. All but the first come as guests."""
    guests = [name for name in seats[1:] if name[0].isupper()]
    door = Door(*(None if seat in guests else seat for seat in seats), **options)
    door.change(seating.tie, 0, seats[0])
    for name in guests:
        door.change(seating.join, door.made["invitation"], name, player=name)
    if guests:
        door.change(seating.start, 0, None)
    return door


def finish(door, until=lambda table: False):
    chance = random.Random(1)
    while door.let_bots_play().table.status == "playing" and not until(door.table):
        seat = door.table.to_move[0]
        move = chance.choice(door.table.game.legal_moves(seat))
        door.change(play.move, seat, door.table.version(seat), move)
    return door


def leave(door, seat, away=True):
    door.change(clocks.set_away, seat, away, door.now)
    return door


def result(places, name="game", at=0.0, **own):
    """From `{who: place}`. A bot is a level's rating; `own` changes the first seat."""
    seats = [
        results.Finish(
            player=None if isinstance(who, int) else who,
            name=None,
            bot=f"level{who // 100}" if isinstance(who, int) else None,
            place=place,
            score={"dresses": 60 - 10 * place, "total": 60 - 10 * place},
            left=False,
            helped=False,
            accuracy=None,
            rated=not isinstance(who, int),
            anchor=who if isinstance(who, int) else None,
            rating=None,
            change=None,
        )
        for who, place in places.items()
    ]
    seats[0].update(own)
    return results.Result(game=name, at=at, seats=seats)
