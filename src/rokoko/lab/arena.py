"""A match between bots. Each game follows from the seed and its number alone, wherever it runs."""

import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import sha256
from itertools import permutations
from typing import Any

from rokoko.bots import LEARNED, STRONGEST, bot
from rokoko.bots.network import shipped_for
from rokoko.components import ComponentSet, standard
from rokoko.components.fields import quote
from rokoko.components.files import FilePath
from rokoko.components.schema import MAX_PLAYERS, MIN_PLAYERS
from rokoko.errors import IllegalMove, InputError, reason
from rokoko.game.game import Game, seed_from
from rokoko.game.records import replay
from rokoko.lab.bot_process import bot_process
from rokoko.lab.cluster import Cluster
from rokoko.lab.entrants import Entrant, ask_with_sample, check_seconds
from rokoko.lab.programs import Misconduct, describe_crash
from rokoko.lab.sprt import Sprt
from rokoko.variant import PUBLISHED, Variant

MAX_GAMES = 10_000_000
DEFAULT_GAMES = 100
SPRT_GAMES = 20_000  # Where a sequential test gives up, unless it is told otherwise.
GRACE_SECONDS = 30  # For a move, beyond a bot's own think time.
_JOB_SECONDS = 0.25  # Long enough to hide the cost of sending it, short enough to show progress.


@dataclass(frozen=True)
class Match:
    entrants: tuple[Entrant, ...]
    games: int
    seed: int
    components: ComponentSet | None = None
    variant: Variant = PUBLISHED
    timeout: float | None = None
    repeat_deals: bool = True  # Each deal is played once for each rotation of the seats.
    sprt: Sprt | None = None
    # Games of the same run may use the same processes for users' bots.
    run: str = field(default_factory=secrets.token_hex, compare=False)

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= self.players <= MAX_PLAYERS:
            raise InputError(reason("lab.bad_count", found=self.players))
        if not 1 <= self.games <= MAX_GAMES:
            words = reason("lab.out_of_range", most=MAX_GAMES, found=quote(self.games))
            raise InputError(words, "--games")
        if self.timeout is not None:
            check_seconds(self.timeout, "--timeout")
        if self.sprt and self.players != 2:
            raise InputError(reason("lab.sprt_of_two", found=self.players), "--sprt")
        seed_from(self.seed)
        self.deal(0)

    @property
    def players(self) -> int:
        return len(self.entrants)

    def seating(self, number: int) -> tuple[int, ...]:
        """The entrant at each seat. After a full rotation the neighbours change too."""
        rotation, turn = divmod(number, self.players)
        orders = list(permutations(range(1, self.players)))
        order = (0, *orders[rotation % len(orders)])
        return order[turn:] + order[:turn]

    def deal(self, number: int) -> Game:
        deal = self._deal_of(number) if self.repeat_deals else (number,)
        return Game(self.players, self.seed_for("deal", *deal), self.components, *self.variant)

    def _deal_of(self, number: int) -> tuple[int, ...]:
        """Returns the key of a game's deal. A rotation that seats identical bots as an earlier one
        did would only repeat its game, so it gets a deal of its own."""
        rotation, turn = divmod(number, self.players)
        order = self.seating(number - turn)
        kinds = [self.entrants[index].behaviour or index for index in order]
        period = next(n for n in range(1, self.players + 1) if kinds == kinds[n:] + kinds[:n])
        return (rotation, turn // period) if turn >= period else (rotation,)

    def seed_for(self, *purpose: object) -> int:
        """Returns an independent seed, of six bytes since spreadsheets keep only 15 digits."""
        text = " ".join(map(str, ("arena", self.seed, *purpose)))
        return int.from_bytes(sha256(text.encode()).digest()[:6])


def new_match(
    entrants: Sequence[Entrant],
    games: int | None,
    seed: int | None,
    components: FilePath | ComponentSet | dict[str, Any] | None,
    warehouse: str,
    timeout: float | None,
    sprt: str | Sequence[float] | None,
) -> Match:
    """From the options of `rokoko arena` or `rokoko.match`."""
    test = None if sprt is None else Sprt.read(sprt)
    games = (SPRT_GAMES if test else DEFAULT_GAMES) if games is None else games
    variant = Variant(warehouse.strip().lower())
    match = Match(tuple(entrants), games, seed_or_any(seed), None, variant, timeout, sprt=test)
    return replace(match, components=Game(match.players, 0, components).components)


def seed_or_any(seed: int | None) -> int:
    """Returns the seed, or a random one that is short enough to be typed again."""
    return secrets.randbelow(10**9) if seed is None else seed_from(seed)


@dataclass(frozen=True)
class Forfeit:
    seat: int
    cause: str  # crash, stall, flood or illegal
    detail: str


@dataclass(frozen=True)
class Outcome:
    number: int
    seed: int
    seating: tuple[int, ...]
    moves: list[tuple[int, str]]
    scores: list[int]  # After a forfeit, as they stood.
    winners: list[int]  # After a forfeit, all the other seats.
    forfeit: Forfeit | None
    thought: list[float] = field(compare=False)  # Seconds, by seat.

    def share(self, seat: int) -> float:
        """The seat's part of the win."""
        return (seat in self.winners) / len(self.winners)

    def game(self, match: Match) -> Game:
        return replay(match.players, self.seed, match.variant, match.components, self.moves)


def play_match(match: Match, cluster: Cluster, numbers: range | None = None) -> Iterator[Outcome]:
    """The games, or those of them in `numbers`, in order."""
    pace = _JOB_SECONDS
    workers = cluster.workers

    def batches() -> Iterator[range]:
        left = range(match.games) if numbers is None else numbers
        while left:
            size = max(1, min(int(_JOB_SECONDS / pace), len(left) // (2 * workers)))
            yield left[:size]
            left = left[size:]

    for seconds, outcomes in cluster.map(partial(_play, match), batches()):
        pace = max(seconds / len(outcomes), pace / 8)
        yield from outcomes


def _play(match: Match, numbers: range) -> tuple[float, list[Outcome]]:
    start = time.perf_counter()
    outcomes = [play_game(match, number) for number in numbers]
    return time.perf_counter() - start, outcomes


def play_game(match: Match, number: int) -> Outcome:
    game, seating = match.deal(number), match.seating(number)
    thought = [0.0] * match.players
    forfeit = play_on(match, number, game, thought=thought)
    assert game.seed is not None
    others = [it for it in range(match.players) if forfeit and it != forfeit.seat]
    scores = [sheet["total"] for sheet in game.scores()]
    winners = others or game.winners
    return Outcome(number, game.seed, seating, game.moves, scores, winners, forfeit, thought)


def play_on(
    match: Match,
    number: int,
    game: Game,
    until: Callable[[], bool] = lambda: False,
    thought: list[float] | None = None,
) -> Forfeit | None:
    """Seats the bots of that game of the match, and lets them play `game` from where it stands.
    Their seconds are added to `thought`."""
    thought = thought or [0.0] * match.players
    with ExitStack() as stack:
        try:
            choosers = []
            for seat, index in enumerate(match.seating(number)):
                choosers.append(_seat_bot(match, match.entrants[index], number, seat, stack))
            while not game.is_over and not until():
                seat = game.to_move[0]
                start = time.perf_counter()
                move = _ask(choosers[seat], game, seat)
                thought[seat] += time.perf_counter() - start
                try:
                    game.play(move, seat)
                except IllegalMove as error:
                    named = "" if quote(move) in str(error) else f"{quote(move)}: "
                    raise Misconduct("illegal", f"{named}{error}") from None
        except Misconduct as fault:
            return Forfeit(seat, fault.cause, fault.detail)
    return None


def _seat_bot(
    match: Match, entrant: Entrant, number: int, seat: int, stack: ExitStack
) -> Callable[[Game, int], str]:
    seed = match.seed_for("bot", number, seat)

    def sample_seed(game: Game) -> int:
        return match.seed_for("sample", number, game.move_count)

    if entrant.has_own_process:
        timeout = match.timeout or GRACE_SECONDS + (entrant.seconds or 0)
        process = stack.enter_context(bot_process(entrant, timeout, match.run))
        process.start_game(seed % 2**32)  # NumPy takes no larger seed.
        return lambda game, seat: process.choose(game, seat, sample_seed(game))
    if (users := entrant.chooser) is not None:
        return lambda game, seat: ask_with_sample(users, game, seat, sample_seed(game))
    # Our own bots sample for themselves, and keep to their time.
    network = entrant.network
    if network is None and entrant.bot in LEARNED:  # Never those that a worker's variable names.
        network = shipped_for(match.components or standard(), entrant.bot in STRONGEST)
    return bot(entrant.bot, seed, entrant.seconds, entrant.nodes, network).choose


def _ask(choose: Callable[[Game, int], str], game: Game, seat: int) -> str:
    """An exception in a bot of this process costs it the game, and does not end the match."""
    try:
        return choose(game, seat)
    except Misconduct:
        raise
    except Exception as error:
        raise Misconduct("crash", describe_crash(error)) from error
