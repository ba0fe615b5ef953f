"""The states that a table sends. Each is built only from what one seat may see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, cast

from rokoko.career import goals
from rokoko.career.counts import SEAT
from rokoko.components import shown_name
from rokoko.engine.rounds import HAND_SIZE, ROUNDS
from rokoko.game.game import state_of
from rokoko.game.offers import cheapest_payment, loses_last_master, offers
from rokoko.game.outlook import outlook
from rokoko.game.records import record_text
from rokoko.game.sources import sources
from rokoko.game.standings import standings
from rokoko.table import clocks, contract, factory, frames, names, play, seating
from rokoko.table.contract import narrowed
from rokoko.table.errors import Invalid, Missing
from rokoko.table.outcome import absence, outcome
from rokoko.table.remarks import add_remarks
from rokoko.table.table import Table
from rokoko.table.tokens import Credential, PlayerId
from rokoko.words import say
from rokoko.words.narrator import Narrator

MOST_FRAMES = 60
MOST_MOVES_TOLD = 3000  # Ten games' worth. Only a very odd set makes more.


@dataclass(frozen=True)
class Cursor:
    """How far a page has followed the game. After an undo its count of moves means nothing."""

    since: int | None = None
    epoch: int | None = None

    def in_game(self, table: Table) -> int | None:
        if self.since is None or self.epoch != table.epoch:
            return None
        return self.since if 0 <= table.game.move_count - self.since <= MOST_MOVES_TOLD else None


def public_state(table: Table, seat: int | None) -> dict[str, Any]:
    started = table.started
    return {
        "seat": seat,
        "version": table.version(seat),
        "view": table.game.view(seat) if started else None,
        "legal_moves": table.game.legal_moves(seat) if started and seat is not None else [],
        "is_over": table.status == "over",
    }


def page_state(
    table: Table, token: Credential | None, lang: str, cursor: Cursor, now: float
) -> contract.State | contract.Lobby:
    game, seat = table.game, table.viewer(token)
    sent: contract.Sent = {
        **_heading(table, lang, [seat]),
        "seat": seat,
        "version": table.version(seat),
        "legal_moves": [],
        "is_over": table.status == "over",
        "lang": lang,
        "now": now,
        "invitation": seating.invitation_for(table, token),
        "revision": table.revision,
        "at": game.move_count,
        "epoch": table.epoch,
        "hand_size": HAND_SIZE,
        "offers": [],
        "payment": None,
        "held": None,
        "can_hint": table.allows_hints,
        "can_undo": False,
        "can_take_back": False,
        "chose_at": None,
        "absence": absence(table, seat),
        "may_accept_rating": seat is not None and seating.may_accept_rating(table, seat),
        "by_profile": isinstance(token, PlayerId),
        "progress": None,
        "since": 0,
        "events": [],
        "frames": [],
        "sources": sources(state_of(game), game.components, lang) if game.is_over else {},
    }
    if not table.started:
        return {**sent, "view": None, "standings": None}
    narrator = Narrator(game.components, game.players, lang, [it["name"] for it in sent["seats"]])
    if "standings" not in table.derived:
        table.derived["standings"] = standings(game)
    state: contract.State = {
        **sent,
        "view": game.view(seat),
        "standings": table.derived["standings"],
        "outlook": outlook(game, seat),
    }
    _add_history(state, table, narrator, cursor.in_game(table))
    if seat is not None:
        _add_choices(state, table, seat, narrator)
    if commission := table.commission:
        state["progress"] = goals.progress(commission.medals, game, lang)
        for frame in state["frames"]:
            frame["progress"] = goals.progress(commission.medals, game.at(frame["at"]), lang)
        if state["held"] and (after := play.preview(table, SEAT)):
            state["held"]["frame"]["progress"] = goals.progress(commission.medals, after, lang)
    return state


def _add_choices(state: contract.State, table: Table, seat: int, narrator: Narrator) -> None:
    game, occupant = table.game, table.seats[seat]
    state["chose_at"] = occupant.chose_at
    state["can_undo"] = play.can_undo(table, seat)
    state["can_take_back"] = not state["can_undo"] and play.takeback_point(table, seat) is not None
    if occupant.hold:
        after, _ = play.rehearse(game, seat, occupant.hold["moves"])
        events = after.events(seat, game.move_count)
        own = [event for event in events if event["type"] not in frames.ROUND_END]
        state["held"] = {
            **occupant.hold,
            "frame": (
                frames.frame(after, seat)
                if own == events
                else frames.closing_frame(after, after.move_count, seat)
            ),
            "events": [frames.worded(after, event, narrator) for event in own],
        }
        return
    state["legal_moves"] = game.legal_moves(seat)
    if state["legal_moves"] and not occupant.away:
        state["offers"] = cast(list[contract.Offer], offers(game, seat))
        state["payment"] = cheapest_payment(game) if game.step == "pay" else None
    for offer in state["offers"]:
        if "reason" in offer:
            offer["why"] = narrator.reason(offer["reason"])
        elif loses_last_master(game, seat, offer["move"]):
            offer["last_master"] = True
        elif offer["move"] == "exchange":
            offer["times"] = min(10, state_of(game).players[seat].livres // -offer["livres"])


def _add_history(
    state: contract.State, table: Table, narrator: Narrator, since: int | None
) -> None:
    seat, last = state["seat"], table.game.move_count
    state["since"] = since or 0
    for event in table.game.events(seat, max(since or 0, last - MOST_MOVES_TOLD)):
        told = frames.worded(table.game, event, narrator)
        if event["seat"] is not None and event["type"] not in ("round", "income"):
            turns = table.seats[event["seat"]].stood_in
            if any(at < event["at"] <= end for at, end in turns):
                told["stand_in"] = True
                told["text"] = told["text"] and say(
                    narrator.lang, "game.by_stand_in", deed=told["text"]
                )
        state["events"].append(told)
    add_remarks(table, state["events"], narrator.lang)
    if since is not None and since < last:
        first = max(since, last - 1 - MOST_FRAMES)
        state["frames"] = frames.frames_since(table.game, first, seat, state["events"])


def position(
    table: Table, token: Credential | None, lang: str, at: int, seat: int | None = None
) -> contract.Frame:
    """An earlier moment as the token's seat saw it or, once the game is over, as any did."""
    viewer = table.viewer(token)
    if seat not in (None, viewer) or not table.started:
        table.check_over()
        viewer = seat
    if at > table.game.move_count:
        raise Invalid("no_such_move", n=table.game.move_count)
    if viewer is not None and viewer >= len(table.seats):
        raise Missing("no_such_seat")
    frame = frames.frame(then := table.game.at(at), viewer)
    if table.commission:
        frame["progress"] = goals.progress(table.commission.medals, then, lang)
    return frame


def record(table: Table) -> str:
    table.check_over()
    return record_so_far(table)


def record_so_far(table: Table) -> str:
    """It holds the seed, and so all that is hidden in a running game."""
    return record_text(table.game, [factory.note_of(seat) for seat in table.seats])


def summaries(
    known: Sequence[tuple[Table, Sequence[Credential]]],
    lang: str,
    unread: Mapping[str, int] | None = None,
) -> list[contract.Summary]:
    """Returns a line for each table and its tokens: the caller's turns first, finished last."""
    lines = [
        _summary(table, tokens, lang, (unread or {}).get(table.id, 0)) for table, tokens in known
    ]
    return sorted(
        lines, key=lambda it: (not it["your_turn"], it["status"] == "over", -it["updated"])
    )


def _summary(
    table: Table, tokens: Sequence[Credential], lang: str, unread: int
) -> contract.Summary:
    mine = [table.find(token) for token in tokens]
    waited_for = [table.seats[seat] for seat in table.to_move if seat in mine]
    own = next((seat for seat in mine if seat is not None), None)
    return {
        **_heading(table, lang, mine),
        "round": table.game.round if table.started else 0,
        "mine": mine,
        "to_move": table.to_move,
        "your_turn": bool(waited_for),
        "deadline": min((seat.deadline for seat in waited_for if seat.deadline), default=None),
        "totals": [score["total"] for score in table.game.scores()],
        "updated": table.ended or table.updated,
        "unread": unread,
        "rated": table.options.rated
        and not any(it.player and not it.rated for it in table.seats_of(tokens)),
        "absence": absence(table, own),
    }


def _heading(table: Table, lang: str, viewers: Sequence[int | None]) -> contract.Heading:
    game, result = table.game, outcome(table)
    # A rival's hint or stand-in does not mark the viewer's game. A spectator is told of anyone's.
    own = [number for number in viewers if number is not None] or table.people
    by_seat = zip(table.seats, names.names(table, lang), result.places, result.left, strict=True)
    seats = [
        narrowed(contract.Seat, dict(vars(it), name=name, open=it.is_open, place=place, left=left))
        for it, name, place, left in by_seat
    ]
    return {
        "id": table.id,
        "status": table.status,
        "seats": seats,
        "options": narrowed(contract.TableOptions, game.variant._asdict() | vars(table.options)),
        "set": shown_name(game.components),
        "rounds": ROUNDS,
        "winners": result.winners,
        "won_on_livres": result.won_on_livres,
        "rematch": table.rematch,
        "helped": any(result.helped[number] and not result.left[number] for number in own),
        "deserted": clocks.is_deserted(table),
        "commission": table.commission.brief(lang) if table.commission else None,
        "medal": result.medal,
    }
