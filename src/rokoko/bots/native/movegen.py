"""Move generation: turns, cut into stages that end where the network can evaluate the position.

A stage is a whole hand; or a card and its main action; or a bonus; or a free tile. It stops at a
draw, before the tile is looked at, and at the end of a round, before the new pieces are.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, u64

from rokoko.bots.native import shortlist
from rokoko.bots.native.history import History
from rokoko.bots.native.pruning import Pruning
from rokoko.bots.native.restriction import UNRESTRICTED, Restriction
from rokoko.engine import moves
from rokoko.engine import state as steps
from rokoko.engine.bits import NONE, Pieces, bit, count, first, has, rest
from rokoko.engine.moves import Options, target_of, verb_of
from rokoko.engine.payment import cheapest_tiles
from rokoko.engine.rounds import WINDOWS_CLEARED, picks_owed
from rokoko.engine.silk import covers
from rokoko.engine.state import State
from rokoko.engine.turns import apply

# Far more than the standard set offers; they keep an outlandish one from stalling a bot.
_MOST_STAGES: Final = 1500
_MOST_EXCHANGES: Final = 30


@final
class Stage:
    """Moves of one seat, and the position that they lead to."""

    def __init__(self, path: vec[i64], state: State, undealt: bool) -> None:
        self.path: Final = path
        self.state: Final = state
        self.undealt: Final = undealt  # A round has begun, but its new pieces are off the table.
        self.margin = 0.0  # For the seat that moved, once evaluated.


def play_unseen(state: State, seat: i64, move: i64) -> None:
    """Plays a move, and takes whatever a new round then deals back off the table."""
    plays_again = state.players[seat].hand != 0 and verb_of(move) != moves.DISMISS
    if plays_again or state.step == steps.PICKING:
        apply(state, seat, move)
        return
    before = state.round
    staying: i64 = 0
    for window in range(len(state.windows) - WINDOWS_CLEARED):
        staying += i64(state.windows[window] != NONE)
    left = state.segments[0] | state.segments[1] | state.segments[2]
    apply(state, seat, move)
    if state.round != before:
        state.for_hire = 0
        for segment in range(len(state.segments)):
            state.segments[segment] &= left if state.box.keep_warehouse else u64(0)
        for window in range(len(state.windows) - staying):
            state.windows[window] = NONE


def after(state: State, seat: i64, path: vec[i64]) -> Stage:
    result = state.copy()
    for move in path:
        play_unseen(result, seat, move)
    return Stage(path, result, result.round != state.round)


@final
class MoveGenerator:
    """Lists the stages that a seat can play next. `thorough` adds the rarely better ones."""

    def __init__(self, restriction: Restriction = UNRESTRICTED, history: float = 0.0) -> None:
        self.restriction: Final = restriction
        self.thorough = False
        self.pruning: Final = Pruning()
        self.history: Final = History(history)
        self._seat: i64 = 0
        self._round: i64 = 0
        self._round_goes_on = False  # A rival still has a card to play.
        self._found: list[Stage] = []
        self._full = False
        self._path = vec[i64]([0] * 16)
        self._options: Final = Options()

    def stages(self, state: State, seat: i64) -> list[Stage]:
        self._begin(state, seat)
        self._branch(state, 0)
        return self._least_refused()

    def cards(self, state: State, seat: i64) -> Pieces:
        """The cards worth trying, for a seat that must choose one."""
        self.restriction.find_options(state, seat, self._options)
        return shortlist.distinct_cards(state.box, self._targets(moves.USE))

    def stages_with(self, state: State, seat: i64, card: i64) -> list[Stage]:
        """The stages that begin with this card."""
        self._begin(state, seat)
        self._try(state, 0, moves.USE + card)
        return self._least_refused()

    def _begin(self, state: State, seat: i64) -> None:
        self._seat = seat
        self._round = state.round
        self._round_goes_on = False
        for rival in range(state.box.seats):
            self._round_goes_on |= rival != seat and state.players[rival].hand != 0
        self._found = []
        self._full = False

    def _least_refused(self) -> list[Stage]:
        """A stage that runs into a refused move is kept only if every stage does."""
        if self._seat != self.restriction.seat:
            return self._found
        refused = [self.restriction.refused_in(stage.path) for stage in self._found]
        fewest = min(refused, default=0)
        return [self._found[index] for index in range(len(refused)) if refused[index] == fewest]

    def _find_options(self, state: State) -> None:
        self.restriction.find_options(state, self._seat, self._options)

    def _targets(self, verb: i64) -> Pieces:
        """What the verb may name, among the options last found."""
        return self._options.targets(verb)

    def _branch(self, state: State, depth: i64) -> None:
        """Tries each move worth trying. `state` is left as it was."""
        self._find_options(state)
        step = state.step
        if step == steps.USING:
            cards = shortlist.distinct_cards(state.box, self._targets(moves.USE))
            self._try_each(state, depth, moves.USE, cards)
        elif step == steps.PICKING:
            self._pick(state, depth)
        elif step == steps.PAYING:
            self._pay(state, depth)
        elif step == steps.PLACING:
            spaces = shortlist.guests_to_rent(state.box, self._targets(moves.RENT), self.thorough)
            can_sell = self._targets(moves.SELL)
            self._try_each(state, depth, moves.RENT, spaces & ~self.pruning.guests)
            self._try_each(state, depth, moves.SELL, can_sell)
        else:
            self._act(state, depth)

    def _act(self, state: State, depth: i64) -> None:
        tiles = self._targets(moves.BUY)
        spaces = self._targets(moves.FUND)
        gifts = self._targets(moves.DONATE)
        can_exchange = self._targets(moves.EXCHANGE) != 0
        for move in self._other_moves():
            self._try(state, depth, move)
        if tiles:
            self._buy(state, depth, tiles)
        if spaces:
            spaces = shortlist.decorations_to_fund(state.box, spaces, self.thorough)
            self._try_each(state, depth, moves.FUND, spaces & ~self.pruning.decorations)
        if gifts:
            self._donate(state, depth, gifts)
        if can_exchange:
            self._exchange(state, depth)

    def _other_moves(self) -> vec[i64]:
        """The options last found that need no shortlist."""
        found = vec[i64](capacity=16)
        for index in range(self._options.total):
            move = self._options.move(index)
            verb = verb_of(move)
            if verb not in (moves.BUY, moves.FUND, moves.DONATE, moves.EXCHANGE):
                found = append(found, move)
        return found

    def _pick(self, state: State, depth: i64) -> None:
        """In rising order, so that each hand is met once."""
        cards = self._targets(moves.PICK)
        # If too few cards are allowed, they come first, and the refused ones rise anew.
        owed = min(picks_owed(state.players[self._seat]), count(cards))
        refused = self.restriction.refuses(self._seat, moves.PICK + first(cards))
        if depth and refused == self.restriction.refuses(self._seat, self._path[depth - 1]):
            cards &= ~(bit(target_of(self._path[depth - 1])) - 1)
        distinct = shortlist.distinct_cards(state.box, cards)
        while count(cards) >= owed:
            if has(distinct, first(cards)):
                self._try(state, depth, moves.PICK + first(cards))
            cards = rest(cards)

    def _buy(self, state: State, depth: i64, tiles: Pieces) -> None:
        kept = tiles if self.thorough else shortlist.tiles_to_keep(state, tiles)
        self._take(state, depth, kept & ~self.pruning.tiles, moves.KEEP)
        for trim in range(i64(moves.YARN), i64(moves.BOTH + 1), moves.TARGETS):
            giving = shortlist.tiles_giving(state.box, tiles, trim)
            if not self.thorough:
                giving = shortlist.tile_to_discard(state, giving)
            self._take(state, depth, giving, trim)

    def _take(self, state: State, depth: i64, tiles: Pieces, use: i64) -> None:
        while tiles and not self._full:
            self._write(depth, moves.BUY + first(tiles))
            if not self._skips(depth + 1, use):
                child = self._copy(state, moves.BUY)
                self._play(child, depth, moves.BUY + first(tiles))
                self._play(child, depth + 1, use)
                self._go_on(child, depth + 2)
            tiles = rest(tiles)

    def _pay(self, state: State, depth: i64) -> None:
        player = state.players[self._seat]
        cheapest = cheapest_tiles(state.box, player.tiles, state.owed)
        self._pay_with(state, depth, cheapest)
        spare = cheapest if self.thorough else u64(0)
        tried: list[int] = []
        while spare:
            tile = first(spare)
            spare = rest(spare)
            if covers(player.silk - state.box.tiles[tile].silk, state.owed):
                other = cheapest_tiles(state.box, player.tiles & ~bit(tile), state.owed)
                if int(other) not in tried:
                    tried.append(int(other))
                    self._pay_with(state, depth, other)

    def _pay_with(self, state: State, depth: i64, tiles: Pieces) -> None:
        child = state.copy()
        while child.step == steps.PAYING:
            self._find_options(child)
            payable = self._targets(moves.PAY)
            self._play(child, depth, moves.PAY + first(payable & tiles or payable))
            depth += 1
        self._go_on(child, depth)

    def _donate(self, state: State, depth: i64, tiles: Pieces) -> None:
        """All the tiles, each alone, or all but one."""
        self._donate_these(state, depth, tiles)
        left = tiles if count(tiles) > 1 else 0
        while left:
            self._donate_these(state, depth, bit(first(left)))
            if count(tiles) > 2:
                self._donate_these(state, depth, tiles & ~bit(first(left)))
            left = rest(left)

    def _donate_these(self, state: State, depth: i64, tiles: Pieces) -> None:
        if self._full:
            return
        child = state.copy()
        while tiles:
            self._play(child, depth, moves.DONATE + first(tiles))
            depth += 1
            tiles = rest(tiles)
        self._try(child, depth, moves.PASS)

    def _exchange(self, state: State, depth: i64) -> None:
        child = state.copy()
        for _ in range(i64(_MOST_EXCHANGES)):
            self._play(child, depth, moves.EXCHANGE)
            depth += 1
            self._try(child, depth, moves.PASS)
            self._find_options(child)
            if not self._targets(moves.EXCHANGE):
                return

    def _try_each(self, state: State, depth: i64, verb: i64, targets: Pieces) -> None:
        while targets:
            self._try(state, depth, verb + first(targets))
            targets = rest(targets)

    def _try(self, state: State, depth: i64, move: i64) -> None:
        if self._full or self._skips(depth, move):
            return
        child = self._copy(state, verb_of(move))
        self._play(child, depth, move)
        if verb_of(move) == moves.DRAW:
            self._keep(child, depth + 1)
        else:
            self._go_on(child, depth + 1)

    def _copy(self, state: State, verb: i64) -> State:
        if self._round_goes_on and verb != moves.SEW and verb != moves.RENT and verb != moves.SELL:
            return state.fork(self._seat)
        return state.copy()

    def _skips(self, depth: i64, move: i64) -> bool:
        self._write(depth, move)
        return self.history.skips(self._path, depth + 1)

    def _write(self, depth: i64, move: i64) -> None:
        if depth == len(self._path):
            self._path = append(self._path, move)
        self._path[depth] = move

    def _play(self, state: State, depth: i64, move: i64) -> None:
        self._write(depth, move)
        play_unseen(state, self._seat, move)

    def _go_on(self, state: State, depth: i64) -> None:
        """Ends the stage or branches further. It may change `state`, which nobody shares."""
        step = state.step
        if state.round != self._round:
            self._keep(state, depth)
        elif step == steps.BONUS:
            self._find_options(state)
            collects = self._targets(moves.COLLECT) != 0
            if collects or (self._options.total == 1 and self._targets(moves.PASS)):
                self._play(state, depth, moves.COLLECT if collects else moves.PASS)
                depth += 1
            self._keep(state, depth)
        elif step in (steps.ACTING, steps.WAIVING, steps.PAYING, steps.PLACING) or (
            step == steps.PICKING and has(state.picking, self._seat)
        ):
            self._branch(state, depth)
        else:
            self._keep(state, depth)

    def _keep(self, state: State, depth: i64) -> None:
        self._found.append(Stage(self._path[:depth], state, state.round != self._round))
        self._full = len(self._found) >= _MOST_STAGES
