"""The Gymnasium environment: one agent, and bots at the other seats."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from rokoko.bots import bot
from rokoko.components import ComponentSet
from rokoko.components.files import FilePath
from rokoko.errors import IllegalMove
from rokoko.game.game import Game
from rokoko.lab.encoding import Observation
from rokoko.lab.entrants import wants_events
from rokoko.pettingzoo.table import RENDER_MODES, RokokoEnv


class Chooser(Protocol):
    def choose(self, game: Game, seat: int) -> str: ...


class SingleAgentEnv(gymnasium.Env[Observation, SupportsIndex]):
    """`seat=None` draws the agent's seat anew for each game.

    Gymnasium's tools try actions with no regard for masks, so an illegal one does not raise: it
    forfeits the game, for a return of -1 by result or 0 by score.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponents: str | Chooser | Sequence[str | Chooser] = "apprentice",
        *,
        seat: int | None = None,
        seconds: float | None = None,
        nodes: int | None = None,
        reward: str = "result",
        components: FilePath | ComponentSet | None = None,
        warehouse: str = "refresh",
        render_mode: str | None = None,
    ) -> None:
        if isinstance(opponents, str) or not isinstance(opponents, Sequence):
            opponents = [opponents]
        self._opponents = list(opponents)
        self._table = table = RokokoEnv(
            1 + len(self._opponents),
            reward=reward,
            components=components,
            warehouse=warehouse,
            render_mode=render_mode,
        )
        self.render_mode = table.render_mode
        if self.render_mode == "human":
            # The table would print itself, with a bot's hand, after each of the bots' moves.
            table.render_mode = "ansi"
        table.game.view(seat)  # Refuses a seat that is not there.
        self._fixed_seat = seat
        self._thought = seconds, nodes
        self._seat_players(seat or 0)
        self._playing = False

        self.actions = table.actions
        self.sections = table.sections
        self._action_of = {move: action for action, move in enumerate(self.actions)}
        self.action_space = table.action_space("player_0")
        self.observation_space = table.observation_space("player_0")["observation"]

    @property
    def game(self) -> Game:
        return self._table.game

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._table.reset(self._draw() if seed is None else seed)
        seat = self._fixed_seat
        self._seat_players(self._draw() % self.game.players if seat is None else seat)
        self._playing = True
        self._return = 0.0
        self._owed = self._let_bots_play()
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise gymnasium.error.ResetNeeded("no game is under way: call reset()")
        try:
            self._table.step(action)
        except IllegalMove as error:
            self._playing = False
            observation, info = self._observe()
            loss = -self._return if self._table.reward == "score" else -1.0
            return observation, loss, True, False, info | {"illegal": str(error), "won": False}
        reward = self._owed + self._table.rewards[self._agent] + self._let_bots_play()
        self._owed = 0.0
        self._return += reward
        self._playing = not self.game.is_over
        observation, info = self._observe()
        return observation, reward, not self._playing, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that sb3-contrib's MaskablePPO looks for."""
        mask: NDArray[np.int8] = self._table.observe(self._agent)["action_mask"]
        return mask.astype(np.bool_)

    def render(self) -> Any:
        frame = self._table.render()
        if self.render_mode != "human":
            return frame
        print(frame)
        return None

    def _draw(self) -> int:
        return int(self.np_random.integers(2**63))

    def _seat_players(self, seat: int) -> None:
        self.seat = seat
        self._agent = self._table.possible_agents[seat]
        self._bots = {
            (seat + step) % self.game.players: self._bot(opponent)
            for step, opponent in enumerate(self._opponents, 1)
        }

    def _bot(self, opponent: str | Chooser) -> Callable[[Game, int], str]:
        if isinstance(opponent, str):
            return bot(opponent, self._draw(), *self._thought).choose
        if not hasattr(opponent, "choose"):
            raise TypeError(f"{opponent!r} is no level, and has no method choose(game, seat)")
        return partial(self._ask, opponent)

    def _ask(self, opponent: Chooser, game: Game, seat: int) -> str:
        """A user's bot never holds the true game."""
        extra = {"events": game.events(seat)} if wants_events(opponent) else {}
        move = opponent.choose(game.sample(seat, self._draw()), seat, **extra)
        if move not in game.legal_moves(seat):
            game.play(move, seat)  # Raises with the reason.
        return move

    def _let_bots_play(self) -> float:
        """Until it is the agent's move. Returns what the agent gained meanwhile."""
        table, game, gained = self._table, self.game, 0.0
        while not game.is_over and (seat := game.to_move[0]) != self.seat:
            table.step(self._action_of[self._bots[seat](game, seat)])
            gained += table.rewards[self._agent]
        if game.is_over:
            table.agent_selection = self._agent
        return gained

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        seen = self._table.observe(self._agent)
        if self.render_mode == "human":
            self.render()
        info = {"action_mask": seen["action_mask"]} | self._table.infos[self._agent]
        return seen["observation"], info
