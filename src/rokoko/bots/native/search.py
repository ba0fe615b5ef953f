"""The master's search: sequential halving of the best turns, each with a tree in each of some
sampled worlds. Near the end, the solver then checks them."""

import gc
from math import sqrt
from typing import Final, final

from mypy_extensions import i64

from rokoko.bots.native.endgame import UNSOLVED, Solver, turns_left
from rokoko.bots.native.movegen import Stage
from rokoko.bots.native.picker import MovePicker, is_unfinished, joined
from rokoko.bots.native.root import RootMove, best_first
from rokoko.bots.native.tree import Edge, Node, Transpositions, Tree
from rokoko.bots.native.worlds import likely_worlds
from rokoko.engine.chance import Dice
from rokoko.engine.state import OVER, State
from rokoko.game.game import COMPILED

_MOST_TURNS: Final = 16
_MOST_WORLDS: Final = 8
# Only to choose how many turns and worlds a budget allows: the clock does the stopping.
_NODES_A_SECOND: Final = 250_000.0 if COMPILED else 2_000.0
# After this many passes that evaluate nothing new, the trees hold the whole rest of the game.
_IDLE_PASSES: Final = 150
# The solver starts this many turns from the end, or one sooner on a large budget.
_SOLVED_TURNS: Final = 3
_LARGE_BUDGET: Final = 100_000.0
_BEFORE_SOLVING: Final = 0.35  # The share of the budget that the trees get first.


@final
class Search:
    def __init__(self, picker: MovePicker, state: State, seat: i64, chance: Dice) -> None:
        self._picker: Final = picker
        self._limits: Final = picker.limits
        self._tuning: Final = picker.tuning
        self._state: Final = state
        self._seat: Final = seat
        self._chance: Final = chance
        self._spread: Final = picker.evaluator.spread(state)
        self._worlds: list[State] = []
        self._table: Final[Transpositions] = {}
        nodes = float(picker.limits.nodes)
        seconds = picker.limits.seconds
        self._budget: Final = min(nodes, seconds * _NODES_A_SECOND) if seconds else nodes

    def root_move(self, turn: Stage) -> RootMove:
        """For an evaluated turn. All share one spread, except those that end the game."""
        over = turn.state.step == OVER
        spread = self._picker.evaluator.spread(turn.state) if over else self._spread
        return RootMove(turn, self._seat, self._picker.margins(turn, self._seat), spread)

    def best_turns(self, wanted: i64, given: list[RootMove]) -> list[RootMove]:
        """The turns that were tried, best first.

        At least `wanted` of them stay in the race to its end, and so do all those `given`.
        """
        # The trees hold no cycle, and looking for one would take a twentieth of the time. So they
        # are gone before the collector is back.
        if not gc.isenabled():
            return self._best_turns(wanted, given)
        gc.disable()
        try:
            moves = self._best_turns(wanted, given)
            for move in moves:
                move.trees = []
            self._table.clear()
            return moves
        finally:
            gc.enable()

    def _best_turns(self, wanted: i64, given: list[RootMove]) -> list[RootMove]:
        moves = self._candidates(wanted, given)
        solving = turns_left(self._state) <= _SOLVED_TURNS + i64(self._budget >= _LARGE_BUDGET)
        if len(moves) == 1 and wanted == 1 and not solving:
            return moves
        number = min(1 + i64(int(self._tuning.worlds * sqrt(self._budget))), i64(_MOST_WORLDS))
        number = max(number, i64(4)) if solving else number
        self._worlds = likely_worlds(self._picker, self._state, self._seat, number, self._chance)
        moves = self._halve(moves, wanted, given, _BEFORE_SOLVING if solving else 1.0)
        return self._solve(moves, wanted, given) if solving else moves

    def _candidates(self, wanted: i64, given: list[RootMove]) -> list[RootMove]:
        breadth = min(i64(int(self._tuning.turns * sqrt(self._budget))), i64(_MOST_TURNS))
        self._picker.generator.thorough = True
        turns = self._picker.whole_turns(self._state, self._seat, max(breadth, wanted, i64(2)))
        self._picker.generator.thorough = False
        moves, known = list(given), [move.moves for move in given]
        for index, turn in enumerate(turns):
            hopeful = index < wanted or turn.margin > turns[0].margin - self._tuning.hopeless
            if hopeful and list(turn.path) not in known:
                moves.append(self.root_move(turn))
        return moves

    def _halve(
        self, moves: list[RootMove], wanted: i64, given: list[RootMove], until: float
    ) -> list[RootMove]:
        """Sequential halving: the worse half drops out each lap; laps share the budget evenly."""
        finalists = max(wanted, i64(2))
        laps: i64 = 1
        while finalists << (laps - 1) < len(moves):
            laps += 1
        dropped: list[RootMove] = []
        while True:
            spent = self._limits.spent()
            self._race(moves, spent + (until - spent) / float(laps))
            moves = best_first(moves)
            laps -= 1
            if laps == 0:
                return moves + dropped
            staying = max(i64((len(moves) + 1) // 2), finalists)
            leaving = [move for move in moves[staying:] if move not in given]
            moves = [move for move in moves if move not in leaving]
            for move in leaving:
                move.trees = []
            dropped = leaving + dropped

    def _race(self, moves: list[RootMove], until: float) -> None:
        """Passes over all moves in all worlds. One cut short does not count: it would be uneven."""
        idle: i64 = 0
        while idle < _IDLE_PASSES and self._limits.spent() < until:
            before = self._limits.counted
            for move in moves:
                for world in range(len(self._worlds)):
                    self._visit(move, world)
                    if self._limits.reached():
                        return
            for move in moves:
                move.gather()
            idle = idle + 1 if self._limits.counted == before else 0

    def _visit(self, move: RootMove, world: i64) -> None:
        if world < len(move.trees):
            move.trees[world].grow(self._picker, self._table)
        else:
            edge = Edge(move.path, move.evaluation, 1.0)
            move.trees.append(Tree(Node(self._worlds[world], self._seat, edge, self._picker)))

    def _solve(self, moves: list[RootMove], wanted: i64, given: list[RootMove]) -> list[RootMove]:
        """The searched turns, best first, and then any other, until enough are sure to win."""
        solver = Solver(self._seat, self._limits, self._picker.generator.restriction)
        queue = [*given, *[move for move in moves if move not in given]]
        solved: list[RootMove] = []
        shares: list[float] = []
        while len(solved) < len(queue):
            move = queue[len(solved)]
            won = solver.share_won(self._worlds, move.path)
            if won == UNSOLVED:
                break
            solved.append(move)
            shares.append(won)
            if len(solved) > len(given) and shares.count(1.0) >= wanted:
                break
            if len(solved) == len(moves):
                queue += self._other_turns(moves)
        if len(solved) < min(len(given) + wanted, i64(len(queue))):
            return moves  # Too few to compare: exact values do not go beside guessed ones.
        # A turn that the trees never weighed earns its place only by winning more often.
        most = max(shares[: len(moves)])
        kept: list[RootMove] = []
        for index in range(len(solved)):
            if index < len(moves) or shares[index] > most:
                solved[index].settle(shares[index])
                kept.append(solved[index])
        return best_first(kept) + queue[len(solved) : len(moves)]

    def _other_turns(self, tried: list[RootMove]) -> list[RootMove]:
        picker, known = self._picker, [move.moves for move in tried]
        picker.generator.thorough = True
        turns: list[Stage] = []
        for begun in picker.best_stages(self._state, self._seat, 200):
            if not is_unfinished(begun):
                turns.append(begun)
            elif not self._limits.reached():
                turns += [
                    joined(begun, it) for it in picker.best_stages(begun.state, self._seat, 8)
                ]
        others: list[RootMove] = []
        for turn in turns:
            if not self._limits.reached() and list(turn.path) not in known:
                others.append(self.root_move(turn))
        return best_first(others)
