"""`Game`. It is compiled with the engine, since programs call it in their innermost loops."""

from __future__ import annotations

import json
import operator
import secrets
from collections.abc import Sequence
from typing import Any, ClassVar, Final, SupportsIndex, final

from librt.vecs import append, vec
from mypy_extensions import i32, i64, mypyc_attr

from rokoko.atomic import write_whole
from rokoko.components import ComponentSet, read_components, standard, validate_components
from rokoko.components.fields import quote
from rokoko.components.files import FilePath
from rokoko.components.schema import MAX_PLAYERS, MIN_PLAYERS
from rokoko.engine import scoring
from rokoko.engine.bits import NONE, has, members
from rokoko.engine.chance import dice
from rokoko.engine.moves import Options
from rokoko.engine.rounds import deal
from rokoko.engine.sampling import sample
from rokoko.engine.state import OVER, State
from rokoko.engine.turns import apply, find_options, next_seat, to_move
from rokoko.errors import IllegalMove, InputError, Reason, RecordError, WrongType, reason
from rokoko.game.contract import Event, Step, View
from rokoko.game.events import events, round_begins
from rokoko.game.notation import Notation, notation_for
from rokoko.game.reasons import why_not
from rokoko.game.record_format import FORMAT, SEED_DIGITS, as_text, check_record
from rokoko.game.views import STEP_NAMES, view
from rokoko.variant import Variant

COMPILED: Final = not __file__.endswith(".py")
_SEED_LIMIT: Final[int] = 10**SEED_DIGITS
_SEAT_SHIFT: Final = 16  # The history holds a seat and a move in each number.
_USUAL_LENGTH: Final = 512
_HELP: Final = """A game of Rokokó. Seats count from 0, and moves are text such as "buy r17".

Game(players=3, seed=None, components=None, warehouse="refresh")

to_move             The seats that owe a move: several while hands are chosen, none at the end.
legal_moves(seat)   By default, of the first of to_move.
play(move, seat)    Plays it, or raises IllegalMove and changes nothing.
view(seat)          What that seat may know, as JSON data. None is a spectator.
events(seat, since) What happened after the first `since` moves, as that seat may know it.
round, step, is_over, winners
scores()            Each seat's points by part, and their total, as if the game ended now.
copy(), at(n)       A copy as the game stands, or as it stood after n moves.
sample(seat, seed)  A copy with all that the seat cannot see dealt anew.
playout(seed)       Plays random legal moves to the end, and returns how many.
save(path)          Writes the record, for rokoko.load; record() returns it as data.

docs/python.md has the rest.
"""


@final
class Position:
    """Where a game from `from_view` starts: the view as JSON, the seed, and what they deal."""

    def __init__(self, view: str, seed: int, state: State) -> None:
        self.view: Final = view
        self.seed: Final = seed
        self.state: Final = state


@final
@mypyc_attr(serializable=True)  # Not `acyclic`: deep in a tree, freeing such an object crashes.
class Game:
    # Compiling drops a docstring, but keeps an attribute.
    __doc__: ClassVar[str] = _HELP  # type: ignore[misc]

    def __init__(
        self,
        players: SupportsIndex = 3,
        seed: SupportsIndex | None = None,
        components: FilePath | ComponentSet | dict[str, Any] | None = None,
        warehouse: str | Any = "refresh",
    ) -> None:
        seats = _whole(players, "players")
        if not MIN_PLAYERS <= seats <= MAX_PLAYERS:
            raise InputError(reason("option_players", found=quote(seats)))
        if components is None:
            components = standard()
        elif isinstance(components, dict):
            components = validate_components(components)
        elif not isinstance(components, ComponentSet):
            components = read_components(components)
        number = seed_from(seed)
        self._notation: Notation = notation_for(components, seats, Variant(str(warehouse)))
        self._state: State = deal(self._notation.box, number)
        # What the history starts from: a seed, a position, or the state that a sample dealt.
        self._origin: int | Position | State = number
        self._history = vec[i32]()

    @property
    def players(self) -> int:
        return self._state.box.seats

    @property
    def seed(self) -> int | None:
        """None for a sample, and for a game that starts from a position."""
        return self._origin if isinstance(self._origin, int) else None

    @property
    def variant(self) -> Variant:
        return self._notation.variant

    @property
    def warehouse(self) -> str:
        return self.variant.warehouse

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def step(self) -> Step:
        return STEP_NAMES[self._state.step]

    @property
    def components(self) -> ComponentSet:
        return self._notation.components

    @property
    def to_move(self) -> list[int]:
        """The seats that owe a move: several while hands are chosen, none at the end."""
        return members(to_move(self._state))

    @property
    def is_over(self) -> bool:
        return self._state.step == OVER

    @property
    def winners(self) -> list[int]:
        return members(scoring.winners(self._state)) if self.is_over else []

    @property
    def moves(self) -> list[tuple[int, str]]:
        """Every seat and move so far, secret picks included."""
        return [(seat, self._notation.texts[move]) for seat, move in history_of(self)]

    @property
    def move_count(self) -> int:
        return len(self._history)

    def legal_moves(self, seat: SupportsIndex | None = None) -> list[str]:
        """The moves of `seat`, by default the first of `to_move`."""
        mover = self._mover(seat)
        if mover == NONE:
            return []
        options = Options()
        find_options(self._state, mover, options)
        texts = self._notation.texts
        legal = [""] * options.total
        for index in range(options.total):
            legal[index] = texts[options.move(index)]
        return legal

    def play(self, move: str | Any, seat: SupportsIndex | None = None) -> None:
        """Plays a move, or raises `IllegalMove` and changes nothing."""
        mover = self._mover(seat)
        code: i64 = self._notation.codes.get(move, NONE) if isinstance(move, str) else NONE
        if mover != NONE and code != NONE:
            options = Options()
            find_options(self._state, mover, options)
            if options.allow(code):
                apply(self._state, mover, code)
                self._history = append(self._history, _entry(mover, code))
                return
        if seat is not None and not 0 <= _whole(seat, "seat") < self.players:
            raise IllegalMove(self._no_such(seat))
        raise IllegalMove(why_not(self._state, self._notation, mover, str(move)))

    def playout(self, seed: SupportsIndex | None = None) -> int:
        """Plays uniformly random legal moves to the end, and returns how many."""
        state = self._state
        chooser = dice("playout", seed_from(seed))
        options = Options()
        before = len(self._history)
        history = vec[i32](self._history, capacity=before + _USUAL_LENGTH)
        while state.step != OVER:
            seat = next_seat(state)
            find_options(state, seat, options)
            move = options.move(chooser.roll(options.total))
            apply(state, seat, move)
            history = append(history, _entry(seat, move))
        self._history = history
        return len(self._history) - before

    def view(self, seat: SupportsIndex | None = None) -> View:
        """What `seat` may know, as plain JSON data. None is a spectator."""
        return view(self._state, self._notation, self._viewer(seat))

    def events(self, seat: SupportsIndex | None = None, since: SupportsIndex = 0) -> list[Event]:
        """What happened after the first `since` moves, as far as `seat` may know."""
        viewer, start = self._viewer(seat), min(max(_whole(since, "since"), 0), self.move_count)
        state = self.at(start)._state
        told = [round_begins(state, state.start, 0)] if start == 0 and self.seed is not None else []
        return told + events(state, self._notation, history_of(self, start), viewer, start)

    def scores(self) -> list[dict[str, int]]:
        """Each seat's points by part, and their total, as if the game ended now."""
        sheets = []
        for seat in range(self._state.box.seats):
            sheet: dict[str, int] = dict(
                zip(scoring.PARTS, scoring.parts(self._state, seat), strict=True)
            )
            sheet["total"] = sum(sheet.values())
            sheets.append(sheet)
        return sheets

    def copy(self) -> Game:
        return assemble(self._notation, self._state.copy(), self._origin, self._history[:])

    def sample(self, seat: SupportsIndex | None, seed: SupportsIndex | None = None) -> Game:
        """A copy with all that `seat` cannot see dealt anew. Its history starts here."""
        world = sample(self._state, self._viewer(seat), dice("sample", seed_from(seed)))
        return assemble(self._notation, world, world.copy(), vec[i32]())

    def at(self, move_count: SupportsIndex) -> Game:
        """A copy as the game stood after its first `move_count` moves."""
        length = _whole(move_count, "move_count")
        if not 0 <= length <= self.move_count:
            raise IndexError(f"the game has {self.move_count} moves, not {length}")
        origin = self._origin.state if isinstance(self._origin, Position) else self._origin
        state = origin.copy() if isinstance(origin, State) else deal(self._notation.box, origin)
        history = self._history[:length]
        for entry in history:
            apply(state, _seat_in(entry), _move_in(entry))
        return assemble(self._notation, state, self._origin, history)

    def record(self, seats: Sequence[str] | None = None) -> dict[str, Any]:
        """All that a replay needs, as JSON data. `seats` notes who plays each seat."""
        if isinstance(self._origin, State):
            raise RecordError(reason("record_of_sample"))
        position = position_of(self)
        data: dict[str, Any] = {
            "format": FORMAT if position else 1,
            "options": {"players": self.players, **self.variant._asdict()},
            "seed": position.seed if position else self.seed,
            **({} if seats is None else {"seats": list(seats)}),
            "components": self.components,
            **({"position": json.loads(position.view)} if position else {}),
            "moves": [[seat, move] for seat, move in self.moves],
        }
        check_record(data)  # Never write what cannot be read.
        return data | {"components": self.components.data()}

    def save(self, path: FilePath, seats: Sequence[str] | None = None) -> None:
        """Writes the record, atomically."""
        write_whole(path, as_text(self.record(seats)).encode())

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __repr__(self) -> str:
        stage = "over" if self.is_over else f"round {self._state.round}"
        return f"<Game of {self.players} players, {stage}>"

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        from rokoko.picture import picture  # Its templates are slow to import.

        return picture(self)

    def _mover(self, seat: SupportsIndex | None) -> i64:
        """The seat that is meant, or NONE if it owes no move."""
        state = self._state
        if seat is None:
            return NONE if state.step == OVER else next_seat(state)
        number = seat if isinstance(seat, int) else _whole(seat, "seat")
        return number if 0 <= number < MAX_PLAYERS and has(to_move(state), number) else NONE

    def _viewer(self, seat: SupportsIndex | None) -> i64:
        if seat is None:
            return NONE
        number = _whole(seat, "seat")
        if not 0 <= number < self.players:
            raise InputError(self._no_such(seat))
        return number

    def _no_such(self, seat: SupportsIndex) -> Reason:
        return reason("no_such_seat", found=quote(_whole(seat, "seat")), last=self.players - 1)


def seed_from(seed: SupportsIndex | None) -> int:
    if seed is None:
        return secrets.randbits(128)
    number = _whole(seed, "seed")
    if abs(number) >= _SEED_LIMIT:
        raise InputError(reason("record_seed", found=quote(number), digits=SEED_DIGITS), "seed")
    return number


def _whole(value: SupportsIndex, place: str) -> int:
    try:
        return operator.index(value)
    except TypeError:
        raise WrongType(reason("not_whole", found=quote(value)), place) from None


def _entry(seat: i64, move: i64) -> i32:
    return i32((seat << _SEAT_SHIFT) | move)


def _seat_in(entry: i32) -> i64:
    return i64(entry) >> _SEAT_SHIFT


def _move_in(entry: i32) -> i64:
    return i64(entry) & ((1 << _SEAT_SHIFT) - 1)


# The rest of the package reaches behind a `Game` through these; they are not public.


def assemble(
    notation: Notation, state: State, origin: int | Position | State, history: vec[i32]
) -> Game:
    game = Game.__new__(Game)
    game._notation = notation
    game._state = state
    game._origin = origin
    game._history = history
    return game


def state_of(game: Game) -> State:
    return game._state


def position_of(game: Game) -> Position | None:
    return game._origin if isinstance(game._origin, Position) else None


def notation_of(game: Game) -> Notation:
    return game._notation


def history_of(game: Game, since: i64 = 0) -> list[tuple[int, int]]:
    return [(_seat_in(entry), _move_in(entry)) for entry in game._history[since:]]
