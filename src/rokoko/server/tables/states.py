"""All that leaves the server about a table, built from what one seat may see and nothing else."""

import time
from dataclasses import dataclass
from typing import Any

from cachetools import LRUCache, cached

from rokoko import Game
from rokoko.engine.rounds import HAND_SIZE, ROUNDS
from rokoko.game.offers import cheapest_payment, loses_last_master, offers
from rokoko.game.standings import standings
from rokoko.game.turns import automatic_move
from rokoko.game.undo import undo_point
from rokoko.server.tables import seating, wording
from rokoko.server.tables.table import Table
from rokoko.words.narrator import Narrator

Json = dict[str, Any]

MOST_FRAMES = 60


@dataclass(frozen=True)
class Cursor:
    """How far a page has followed the game. After an undo its count of moves means nothing."""

    since: int | None = None
    epoch: int | None = None

    def in_game(self, table: Table) -> int | None:
        if self.since is None or self.epoch != table.epoch or self.since > table.game.move_count:
            return None
        return self.since


def public_state(table: Table, seat: int | None) -> Json:
    started = table.started
    return {
        "seat": seat,
        "version": table.version(seat),
        "view": table.game.view(seat) if started else None,
        "legal_moves": table.game.legal_moves(seat) if started and seat is not None else [],
        "is_over": table.status == "over",
    }


def seats(table: Table, lang: str) -> list[Json]:
    return [
        {
            "name": name,
            "bot": seat.bot,
            "open": seat.is_open,
            "host": seat.host,
            "away": seat.away,
            "deadline": seat.deadline,
            "hints": seat.hints,
        }
        for seat, name in zip(table.seats, wording.names(table, lang), strict=True)
    ]


def page_state(table: Table, token: str | None, lang: str, cursor: Cursor) -> Json:
    state = _seen_from(table, table.viewer(token), lang, cursor)
    return state | {"now": time.time(), "invitation": seating.invitation_for(table, token)}


# A mover's page is told twice within a moment: in the answer, and on its socket.
@cached(LRUCache(32), key=lambda table, *asked: (table.id, table.revision, *asked))
def _seen_from(table: Table, seat: int | None, lang: str, cursor: Cursor) -> Json:
    state: Json = public_state(table, seat) | {
        "id": table.id,
        "status": table.status,
        "lang": lang,
        "revision": table.revision,
        "at": table.game.move_count,
        "epoch": table.epoch,
        "seats": seats(table, lang),
        "options": table.options,
        "rematch": table.rematch,
        "winners": list(table.game.winners),
        "rounds": ROUNDS,
        "hand_size": HAND_SIZE,
        "standings": None,
        "prompt": "",
        "offers": [],
        "payment": None,
        "automatic": None,
        "can_undo": False,
        "since": 0,
        "events": [],
        "frames": [],
    }
    if table.started:
        narrator = wording.narrator(table, lang)
        state |= {"standings": _standings(table), "prompt": narrator.prompt(state["view"])}
        state |= _history(table, seat, narrator, cursor.in_game(table))
        if seat is not None:
            state["can_undo"] = undo_point(table.game, seat, table.bots) is not None
            # A page left open must not play forced steps, and so take the seat from its stand-in.
            if state["legal_moves"] and not table.seats[seat].away:
                state |= _choices(table.game, seat, state["view"], narrator)
    return state


def _standings(table: Table) -> Any:
    if "standings" not in table.derived:
        table.derived["standings"] = standings(table.game)
    return table.derived["standings"]


def _choices(game: Game, seat: int, view: Json, narrator: Narrator) -> Json:
    worded: list[Any] = []
    for offer in offers(game, seat):
        if "reason" in offer:
            worded.append(offer | {"why": narrator.reason(offer["reason"])})
        elif loses_last_master(game, seat, offer["move"]):
            worded.append(offer | {"last_master": True})
        else:
            worded.append(offer)
    return {
        "offers": worded,
        "payment": cheapest_payment(game) if view["step"] == "pay" else None,
        "automatic": automatic_move(game, seat),
    }


def _history(table: Table, seat: int | None, narrator: Narrator, since: int | None) -> Json:
    events = [
        {**event, "text": narrator.event(event)} for event in table.game.events(seat, since or 0)
    ]
    frames = []
    last = table.game.move_count
    if since is not None and (first := max(since, last - 1 - MOST_FRAMES)) < last - 1:
        game = table.game.at(first)
        for mover, move in table.game.moves[first:-1]:
            game.play(move, mover)
            frames.append(position(game, seat, narrator))
    return {"since": since or 0, "events": events, "frames": frames}


def position(game: Game, seat: int | None, narrator: Narrator) -> Json:
    view = game.view(seat)
    return {
        "at": game.move_count,
        "view": view,
        "standings": standings(game),
        "prompt": narrator.prompt(view),
    }


def summary(table: Table, tokens: list[str], lang: str) -> Json:
    """A line for the home page."""
    mine = [table.find(token) for token in tokens]
    waited_for = [table.seats[seat] for seat in table.to_move if seat in mine]
    return {
        "id": table.id,
        "status": table.status,
        "round": table.game.view(None)["round"] if table.started else 0,
        "rounds": ROUNDS,
        "seats": seats(table, lang),
        "options": table.options,
        "mine": mine,
        "to_move": table.to_move,
        "your_turn": bool(waited_for),
        "deadline": min((seat.deadline for seat in waited_for if seat.deadline), default=None),
        "winners": list(table.game.winners),
        "totals": [score["total"] for score in table.game.scores()],
        "updated": table.updated,
        "rematch": table.rematch,
    }


def box(table: Table, lang: str) -> Json:
    """The pieces and the board, with their words: the same for every seat, all game long."""
    components, narrator = table.game.components, wording.narrator(table, lang)
    data = components.data()
    board = components.board(len(table.seats))
    spaces = [
        f"hall{number}.{place}"
        for number, hall in enumerate(board.halls, 1)
        for place in range(1, len(hall.guests) + 1)
    ] + [
        f"{row}.{place}"
        for row, decorations in board.decoration_rows.items()
        for place in range(1, len(decorations) + 1)
    ]
    return {
        "components": data,
        "board": data["boards"][components.boards.index(board)],
        "words": {
            "cards": {card.id: narrator.card(card.id) for card in components.cards},
            "bonuses": {card.id: narrator.bonus(card.id) for card in components.cards},
            "tiles": {tile.id: narrator.tile(tile.id) for tile in components.resources},
            "dresses": {dress.id: narrator.dress(dress.id) for dress in components.dresses},
            "dress_names": {
                dress.id: narrator.dress_name(dress.id) for dress in components.dresses
            },
            "spaces": {space: narrator.space(space) for space in spaces},
            "space_notes": {space: narrator.space_note(space) for space in spaces},
            "halls": [narrator.hall(number) for number in range(1, len(board.halls) + 1)],
        },
    }
