"""OpenSpiel's game, state and observer, over the tree of `nodes`."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel
from librt.vecs import vec
from mypy_extensions import i32

from rokoko.components.schema import MAX_PLAYERS, MIN_PLAYERS
from rokoko.engine import scoring
from rokoko.engine.bits import NONE, members
from rokoko.engine.chance import dice
from rokoko.engine.rounds import EMPLOYEES_ON_OFFER, HAND_SIZE, ROUNDS
from rokoko.engine.sampling import sample
from rokoko.game.game import Game, assemble, seed_from
from rokoko.game.views import view
from rokoko.lab.encoding import Observation, results
from rokoko.openspiel.nodes import CHANCE, Node, Tree, tree_for
from rokoko.variant import PUBLISHED

PARAMETERS = {"players": 3, **PUBLISHED._asdict()}

# A generous bound for the standard set. A turn's pick, action and bonus take under 25 moves; and
# under 125 livres come in for each turn, which pay for under 45 exchanges at some time or other.
_MOST_MOVES_A_TURN = 80

GAME_TYPE = pyspiel.GameType(
    short_name="rokoko",
    long_name="Rokoko",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=MAX_PLAYERS,
    min_num_players=MIN_PLAYERS,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=PARAMETERS,
)


class RokokoGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        options = PARAMETERS | (params or {})
        self._options: list[Any] = [options[name] for name in PARAMETERS]
        tree = tree_for(*self._options)
        players = tree.encoding.players
        turns = ROUNDS * (players * HAND_SIZE + EMPLOYEES_ON_OFFER)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(tree.encoding.actions),
            max_chance_outcomes=len(tree.draws),
            num_players=players,
            min_utility=min(results([0], players)),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=turns * _MOST_MOVES_A_TURN,
        )
        super().__init__(GAME_TYPE, info, options)

    def new_initial_state(self) -> RokokoState:
        return RokokoState(self, tree_for(*self._options).root)

    def make_py_observer(self, kind: Any = None, params: Any = None) -> Observer:
        if isinstance(kind, dict):  # OpenSpiel leaves the kind out to mean the default.
            kind, params = None, kind
        if params:
            raise ValueError(f"observers of rokoko take no parameters, not {params}")
        kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
        return Observer(tree_for(*self._options), kind)

    def __reduce__(self) -> tuple[Any, ...]:
        return RokokoGame, (self.get_parameters(),)


class RokokoState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: RokokoGame, node: Node) -> None:
        super().__init__(game)
        self._node = node

    def current_player(self) -> int:
        return int(pyspiel.PlayerId.TERMINAL) if self._node.is_over else self._node.seat

    def is_terminal(self) -> bool:
        return self._node.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        outcomes = self._node.outcomes
        return [(outcome, 1 / len(outcomes)) for outcome in sorted(outcomes)]

    def returns(self) -> list[float]:
        table = self._node.table
        if not self._node.is_over:
            return [0.0] * table.box.seats
        return results(members(scoring.winners(table)), table.box.seats)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> RokokoState:
        """A state, with a history of its own, that `player` cannot tell from this one."""
        state: RokokoState = self.get_game().new_initial_state()
        for action in self._node.resampled(player, dice("resample", int(sampler() * 2**53))):
            state.apply_action(action)
        return state

    def sample(self, player: int, seed: int | None = None) -> Game:
        """What `Game.sample` gives: the position as a `rokoko.Game`, for a bot or a picture."""
        node = self._node
        if node.outcomes:
            raise ValueError("a chance node is halfway through a move, which a Game never is")
        world = sample(node.table, player, dice("sample", seed_from(seed)))
        return assemble(node.tree.encoding.notation, world, world.copy(), vec[i32]())

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._node.tree.encoding.legal_actions(self._node.table, player))

    def _apply_action(self, action: int) -> None:
        self._node = self._node.child(action)

    def _action_to_string(self, player: int, action: int) -> str:
        tree = self._node.tree
        return tree.draws[action] if player == CHANCE else tree.encoding.move(action)

    def __str__(self) -> str:
        return ", ".join([edge.text for edge in self._node.history])


class Observer:
    """With perfect recall, all that was seen, as a string. Without, the table as it stands."""

    def __init__(self, tree: Tree, kind: Any) -> None:
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("rokoko is observed by one seat or by a spectator")
        self._encoding = tree.encoding
        self._recalls = kind.perfect_recall
        self._is_seated = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self.tensor: Observation | None = None
        self.dict: dict[str, Observation] = {}
        if not self._recalls:
            self.tensor = np.zeros(tree.encoding.size, np.float32)
            self.dict = tree.encoding.sections(self.tensor)

    def set_from(self, state: RokokoState, player: int) -> None:
        if self.tensor is None:
            return
        seat = self._seat(player) if self._is_seated else 0
        self.tensor[:] = self._encoding.observe(state._node.table, seat)
        if not self._is_seated:
            for private in ("seat", "hand", "supply"):
                self.dict[private][:] = 0

    def string_from(self, state: RokokoState, player: int) -> str:
        node, viewer = state._node, self._seat(player) if self._is_seated else NONE
        if self._recalls:
            return f"seat {viewer}: {node.recall(viewer)}" if self._is_seated else node.recall(NONE)
        seen = dict(view(node.table, self._encoding.notation, viewer))
        if node.outcomes:
            pending = len(node.drawn) + (node.move is not None)
            edges = node.history[len(node.history) - pending :]
            seen["pending"] = [edge.public for edge in edges]
        return json.dumps(seen, separators=(",", ":"))

    def _seat(self, player: int) -> int:
        if not 0 <= player < self._encoding.players:
            raise ValueError(f"there is no seat {player}")
        return player
