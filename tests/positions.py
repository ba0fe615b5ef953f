"""Small positions for tests, described in the game's words."""

from rokoko import Game, IllegalMove
from rokoko.components import standard, validate_components
from rokoko.engine.bits import NONE, bit
from rokoko.engine.piles import discard_dress
from rokoko.engine.silk import silk_of
from rokoko.game.game import notation_of, state_of

STARTING_STAFF = ["m1", "m2", "j1", "a1", "a2"]


def changed_set(**changes):
    """The standard set with some of its top-level keys replaced."""
    return validate_components(standard().data() | changes)


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def moves_of(game, verb):
    """What the legal moves with that verb name."""
    return {move.partition(" ")[2] for move in game.legal_moves() if move.split()[0] == verb}


def refusal(game, move, seat=None):
    try:
        game.play(move, seat)
    except IllegalMove as error:
        return str(error)
    raise AssertionError(f"{move} was legal")


def me(game, seat=0):
    return game.view(seat)["players"][seat]


def part(game, name):
    return [score[name] for score in game.scores()]


def pick_hands(game):
    while game.view(None)["step"] == "pick":
        game.play(game.legal_moves()[0])
    return game


def pass_round(game):
    """Everyone does nothing until the next round begins."""
    this_round = game.view(None)["round"]
    while not game.is_over and game.view(None)["round"] == this_round:
        legal = game.legal_moves()
        game.play("pass" if "pass" in legal else legal[0])
    return game


def position(
    use=None,
    *,
    players=3,
    components=None,
    round=1,
    staff=None,
    hand=None,
    silk=(),
    workshop=(),
    warehouse=None,
    hire=None,
    rented=None,
    funded=None,
    **purse,
):
    """Seat 0's first turn, with the card `use` in play if one is named.

    `staff`, `hand`, `silk` and the purse are seat 0's. `workshop` fills the windows from the
    right, so its last dress is free. `rented` gives seats their guest spaces, each with a
    dress after a colon or else with any; `funded` gives them decorations.
    """
    game = pick_hands(Game(players, 1, components))
    table = _Table(game)
    state = table.state
    state.round = round
    player = state.players[0]
    for name, amount in purse.items():
        setattr(player, name, amount)

    hand = [*(hand or ["m1", "m2", "j1"]), *([use] if use else [])]
    table.lift_cards([*(staff or STARTING_STAFF), *hand, *(hire or [])])
    player.hand = player.picked = table.cards(hand)
    player.staff = table.cards(staff or STARTING_STAFF) | player.hand
    player.supply = player.staff & ~player.hand
    if hire is not None:
        state.for_hire = table.cards(hire)

    for tile in silk:
        player.tiles |= table.lift_tiles([tile])
        player.silk += state.box.tiles[table.number("buy", tile)].silk
    if warehouse is not None:
        for segment in range(3):
            state.tile_pile |= state.segments[segment]
            state.segments[segment] = 0
        for segment, tiles in enumerate(warehouse):
            state.segments[segment] = table.lift_tiles(tiles)

    if workshop:
        for dress in [dress for dress in state.windows if dress != NONE]:
            discard_dress(state, table.lift_dress(dress))
        for window, dress in enumerate(workshop, len(state.windows) - len(workshop)):
            state.windows[window] = table.lift_dress(table.number("sew", dress)) if dress else NONE
    for seat, guests in (rented or {}).items():
        for guest in guests:
            table.rent(state.players[seat], *guest.split(":"))
    for seat, spaces in (funded or {}).items():
        for space in spaces:
            state.players[seat].decorations |= bit(table.number("fund", space))
            state.free_decorations &= ~bit(table.number("fund", space))
    return play(game, f"use {use}") if use else game


def bonus(card, **setting):
    """The bonus step of a card whose main action was passed."""
    return play(position(card, **setting), "pass")


class _Table:
    """Lifts pieces from wherever they are, so that none is ever in two places."""

    def __init__(self, game):
        self.state = state_of(game)
        self.codes = notation_of(game).codes

    def number(self, verb, name):
        return self.codes[f"{verb} {name}"] % 256

    def cards(self, names):
        return sum({bit(self.number("use", name)) for name in names})

    def lift_cards(self, names):
        self.state.employee_pile &= ~self.cards(names)
        self.state.for_hire &= ~self.cards(names)

    def lift_tiles(self, names):
        tiles = sum(bit(self.number("buy", name)) for name in names)
        self.state.tile_pile &= ~tiles
        for segment in range(3):
            self.state.segments[segment] &= ~tiles
        return tiles

    def lift_dress(self, dress):
        state = self.state
        for window, shown in enumerate(state.windows):
            if shown == dress:
                state.windows[window] = NONE
        stored = list(state.dresses)
        pile = [it for it in stored[: state.dress_pile] if it != dress]
        discards = [it for it in stored[len(stored) - state.dress_discards :] if it != dress]
        state.dress_pile, state.dress_discards = len(pile), len(discards)
        gap = [NONE] * (len(stored) - len(pile) - len(discards))
        for index, it in enumerate(pile + gap + discards):
            state.dresses[index] = it
        return dress

    def rent(self, player, guest, name=None):
        state, space = self.state, self.number("rent", guest)
        dress = self.lift_dress(self.number("sew", name) if name else state.dresses[0])
        state.worn[space] = dress
        state.free_guests &= ~bit(space)
        player.guests |= bit(space)
        player.colours += silk_of(state.box.dresses[dress].colour, 1)
