"""Why each player scores what they do. Facts come from the sheet, and points from the engine."""

from collections import Counter
from collections.abc import Iterator

from rokoko.components.schema import Card
from rokoko.engine import scoring
from rokoko.engine.bits import bit, count
from rokoko.engine.bonuses import takings
from rokoko.engine.box import FIREWORKS, KINGS_HALL
from rokoko.engine.state import State
from rokoko.words import say
from rokoko.words.bonuses import bonus_phrase
from rokoko.words.phrases import amount, capitalised
from rokoko.workbench.sheet import Sheet

_PLACES = {scoring.FIRST: "first", scoring.SECOND: "second"}

Line = tuple[str, str, int]
"""The part of the score, the reason, and its points."""


def reasons(sheet: Sheet, state: State, first_crown: int, lang: str) -> dict[str, list[object]]:
    """For each part, lines of `seat`, `text` and `points`. Those points add up to the score."""
    lines = [
        (seat, *line)
        for hall in range(len(sheet.halls))
        for seat in range(len(sheet.players))
        for line in _hall(sheet, state, seat, hall, lang)
    ]
    for seat in range(len(sheet.players)):
        lines += [(seat, *line) for line in _terrace(sheet, state, seat, lang)]
        lines += [(seat, *line) for line in _crowns(sheet, state, seat, first_crown, lang)]
        lines += [(seat, *line) for line in _others(sheet, state, seat, lang)]
    why: dict[str, list[object]] = {part: [] for part in scoring.PARTS}
    for seat, part, text, points in lines:
        why[part].append({"seat": seat, "text": capitalised(text), "points": points})
    return why


def _placed(state: State, seat: int, majority: int, facts: list[str], lang: str) -> tuple[str, int]:
    player = state.players[seat]
    place = _PLACES.get(scoring.place(state, player, majority), "unplaced")
    text = say(lang, f"pad.why.{place}", facts=", ".join(facts))
    return text, scoring.majority_points(state, player, majority)


def _hall(sheet: Sheet, state: State, seat: int, number: int, lang: str) -> Iterator[Line]:
    hall = sheet.halls[number]
    if guests := [guest for guest in hall.guests if guest.owner == seat]:
        facts = [say(lang, "pad.why.dresses", n=len(guests))]
        if masters := sum(guest.master for guest in guests):
            facts.append(say(lang, "pad.why.masters", n=masters))
        if hall.musician.owner == seat:
            facts.append(say(lang, "pad.why.musician"))
        text, points = _placed(state, seat, number, facts, lang)
        name = say(lang, f"game.hall.{'other' if number else 'king'}", number=number + 1)
        yield "halls", f"{name}: {text}", points


def _terrace(sheet: Sheet, state: State, seat: int, lang: str) -> Iterator[Line]:
    player = state.players[seat]
    if spaces := [n for n, space in enumerate(sheet.fireworks, 1) if space.owner == seat]:
        facts = [say(lang, "pad.why.fireworks", n=len(spaces), last=spaces[-1])]
        yield "fireworks", *_placed(state, seat, scoring.FIREWORKS_MAJORITY, facts, lang)
    guests, fireworks = player.guests & KINGS_HALL, player.decorations & FIREWORKS
    while guests and fireworks:
        guest, space = scoring.next_to_terrace(state, guests, fireworks)
        lifted = player.copy()
        lifted.guests, lifted.decorations = bit(guest), bit(space)
        worth, times = scoring.guest_prestige(state, guest), state.box.decorations[space].multiplier
        text = say(lang, "pad.why.lift", prestige=worth, times=times)
        yield "terrace", text, scoring.terrace_points(state, lifted)
        guests &= ~bit(guest)
        fireworks &= ~bit(space)


def _crowns(sheet: Sheet, state: State, seat: int, first: int, lang: str) -> Iterator[Line]:
    player = state.players[seat]
    for card, crown in enumerate(sheet.crowns, first):
        if crown.owner == seat:
            text = bonus_phrase(lang, Card(id="", rank="master", crown=True, bonus=crown.bonus))
            gains = takings(state.box, player, state.box.cards[card], count(player.staff))
            yield "employees", text, gains[1]


def _others(sheet: Sheet, state: State, seat: int, lang: str) -> Iterator[Line]:
    guests = [it for hall in sheet.halls for it in hall.guests if it.owner == seat]
    spaces = [it for row in sheet.rows for it in row if it.owner == seat]
    statues = sum(space.owner == seat for space in sheet.statues)
    colours = Counter(guest.colour for guest in guests)
    wardrobe = ", ".join(say(lang, f"game.silk.next.{it}", n=n) for it, n in colours.items())
    livres = sheet.players[seat].livres
    texts = {
        "tokens": say(lang, "pad.why.tokens"),
        "livres": amount(lang, "livres", livres),
        "favour": say(lang, "pad.why.favour"),
        "statues": say(lang, "pad.why.statues", n=statues, colours=wardrobe),
        "dresses": " + ".join(str(guest.prestige) for guest in guests),
        "decorations": " + ".join(str(space.prestige) for space in spaces),
        "all_halls": say(lang, "pad.why.all_halls"),
    }
    for part, points in zip(scoring.PARTS, scoring.parts(state, seat), strict=True):
        if part in texts and (points or (part == "livres" and livres)):
            yield part, texts[part], points
