"""Where each player's points come from, in words. The points are the engine's."""

from collections.abc import Iterator

from rokoko.components import ComponentSet
from rokoko.engine import scoring
from rokoko.engine.bits import bit, count, has, last, members
from rokoko.engine.bonuses import takings
from rokoko.engine.box import FIREWORKS, HALLS, ROW, STATUES, hall_spaces
from rokoko.engine.state import State
from rokoko.game.contract import Source
from rokoko.game.standings import terrace
from rokoko.game.views import by_colour
from rokoko.words import say
from rokoko.words.bonuses import bonus_phrase
from rokoko.words.phrases import amount, capitalised

_PLACES = {scoring.FIRST: "first", scoring.SECOND: "second"}

Line = tuple[str, str, int]
"""The part of the score, the reason, and its points."""


def sources(state: State, components: ComponentSet, lang: str) -> dict[str, list[Source]]:
    """By part. Their points add up to the score."""
    seats = range(state.box.seats)
    halls = [(seat, _hall(state, seat, hall, lang)) for hall in range(HALLS) for seat in seats]
    others = [(seat, _others(state, components, seat, lang)) for seat in seats]
    why: dict[str, list[Source]] = {part: [] for part in scoring.PARTS}
    for seat, lines in halls + others:
        for part, text, points in lines:
            why[part].append({"seat": seat, "text": capitalised(text), "points": points})
    return why


def _placed(state: State, seat: int, majority: int, facts: list[str], lang: str) -> tuple[str, int]:
    player = state.players[seat]
    place = _PLACES.get(scoring.place(state, player, majority), "unplaced")
    text = say(lang, f"pad.why.{place}", facts=", ".join(facts))
    return text, scoring.majority_points(state, player, majority)


def _hall(state: State, seat: int, number: int, lang: str) -> Iterator[Line]:
    player = state.players[seat]
    if guests := player.guests & hall_spaces(number):
        facts = [say(lang, "pad.why.dresses", n=count(guests))]
        if masters := count(guests & state.box.master_spaces):
            facts.append(say(lang, "pad.why.masters", n=masters))
        if has(player.decorations, number):
            facts.append(say(lang, "pad.why.musician"))
        text, points = _placed(state, seat, number, facts, lang)
        name = say(lang, f"game.hall.{'other' if number else 'king'}", number=number + 1)
        yield "halls", f"{name}: {text}", points


def _others(state: State, components: ComponentSet, seat: int, lang: str) -> Iterator[Line]:
    player, spaces = state.players[seat], state.box.decorations
    if fireworks := player.decorations & FIREWORKS:
        facts = [say(lang, "pad.why.fireworks", n=count(fireworks), last=last(fireworks) % ROW + 1)]
        yield "fireworks", *_placed(state, seat, scoring.FIREWORKS_MAJORITY, facts, lang)
    for guest, space in terrace(state, seat):
        lifted = player.copy()
        lifted.guests, lifted.decorations = bit(guest), bit(space)
        worth, times = scoring.guest_prestige(state, guest), spaces[space].multiplier
        text = say(lang, "pad.why.lift", prestige=worth, times=times)
        yield "terrace", text, scoring.terrace_points(state, lifted)
    for card in members(player.staff & state.box.crowns):
        gains = takings(state.box, player, state.box.cards[card], count(player.staff))
        yield "employees", bonus_phrase(lang, components.cards[card]), gains[1]
    colours = by_colour(player.colours).items()
    wardrobe = ", ".join(say(lang, f"game.silk.next.{it}", n=n) for it, n in colours)
    statues = count(player.decorations & STATUES)
    worn = [scoring.guest_prestige(state, guest) for guest in members(player.guests)]
    texts = {
        "tokens": say(lang, "pad.why.tokens"),
        "livres": amount(lang, "livres", player.livres),
        "favour": say(lang, "pad.why.favour"),
        "statues": say(lang, "pad.why.statues", n=statues, colours=wardrobe),
        "dresses": " + ".join(map(str, worn)),
        "decorations": " + ".join(str(spaces[it].prestige) for it in members(player.decorations)),
        "all_halls": say(lang, "pad.why.all_halls"),
    }
    for part, points in zip(scoring.PARTS, scoring.parts(state, seat), strict=True):
        if part in texts and (points or (part == "livres" and player.livres)):
            yield part, texts[part], points
