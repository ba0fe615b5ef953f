"""The shape of a component set, and its limits."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from rokoko.components.fields import (
    Flag,
    Id,
    Number,
    Positive,
    Table,
    between,
    entries,
    fault,
    format_version,
    one_of,
    quote,
    text,
    tidy_keys,
    word_among,
)
from rokoko.errors import ComponentError, reason

FORMAT = 1
MIN_PLAYERS = 2
MAX_PLAYERS = 5
HALLS = 5

# The engine holds all cards, all tiles and all spaces of a kind in one 64-bit set each.
MAX_STARTING_STAFF = 12
MAX_EMPLOYEES = 52
MAX_TILES = 64
MAX_ROW = 10
MAX_DRESSES = 200
MAX_WINDOWS = 8
MAX_SEGMENT = 10
MAX_GAINS = 8

ColourWord = Literal["yellow", "green", "red", "blue"]
RankWord = Literal["master", "journeyman", "apprentice"]
TrimWord = Literal["yarn", "lace", "either", "both"]
CountWord = Literal[ColourWord, "dresses", "decorations", "master_guests", "couples", "trim_pairs"]
Colour = Annotated[ColourWord, one_of(ColourWord)]
TwoPlaces = Annotated[tuple[Number, ...], entries(2, 2)]
StaffFigures = Annotated[tuple[Number, ...], entries(4, 4)]


class Silk(Table):
    yellow: Number = 0
    green: Number = 0
    red: Number = 0
    blue: Number = 0


class Gain(Table):
    livres: Number = 0
    prestige: Number = 0
    per: Annotated[CountWord | None, one_of(CountWord)] = None
    every: Positive = 1


class CollectBonus(Table):
    kind: Literal["collect"]
    gains: Annotated[tuple[Gain, ...], entries(1, MAX_GAINS)]


class StaffBonus(Table):
    kind: Literal["staff"]
    livres: StaffFigures = (0, 0, 0, 0)
    prestige: StaffFigures = (0, 0, 0, 0)


class PaidBonus(Table):
    kind: Literal["trim", "draw"]
    cost: Number


class PlainBonus(Table):
    kind: Literal["buy", "donate"]


class SewBonus(Table):
    kind: Literal["sew"]
    waive: Annotated[tuple[Colour, ...], entries(0, 4)] = ()
    bales: Number = 0

    @model_validator(mode="after")
    def _waives_something(self) -> Self:
        if self.waive and not self.bales:
            raise fault("set_waive_needs_bales")
        return self


class FundBonus(Table):
    kind: Literal["fund"]
    discount: Number


class RankLivres(Table):
    master: Number = 0
    journeyman: Number = 0
    apprentice: Number = 0


class DismissBonus(Table):
    kind: Literal["dismiss"]
    livres: RankLivres = RankLivres.model_construct()
    use_bonus: Flag = False


class ExchangeBonus(Table):
    kind: Literal["exchange"]
    cost: Positive  # At no cost it could be repeated for ever.


BONUS_KINDS = (
    *("collect", "staff", "trim", "buy", "draw"),
    *("sew", "fund", "dismiss", "exchange", "donate"),
)


def _with_tidy_kind(value: object) -> object:
    table = tidy_keys(value)
    if "kind" not in table:
        raise fault("set_bonus_kind", expected=", ".join(BONUS_KINDS))
    return table | {"kind": word_among(table["kind"], BONUS_KINDS)}


Bonus = (
    CollectBonus
    | StaffBonus
    | PaidBonus
    | PlainBonus
    | SewBonus
    | FundBonus
    | DismissBonus
    | ExchangeBonus
)


class Card(Table):
    id: Id
    rank: Annotated[RankWord, one_of(RankWord)]
    crown: Flag = False
    bonus: Annotated[
        Bonus | None, Field(discriminator="kind"), BeforeValidator(_with_tidy_kind)
    ] = None

    @model_validator(mode="after")
    def _crown_can_be_scored(self) -> Self:
        bonus = self.bonus
        if not self.crown or bonus is None:
            return self
        if not isinstance(bonus, CollectBonus | StaffBonus):
            raise fault("set_crown_kind", found=quote(bonus.kind))
        if any(bonus.livres if isinstance(bonus, StaffBonus) else (g.livres for g in bonus.gains)):
            raise fault("set_crown_livres")
        return self


class Employee(Card):
    level: Number


class Dress(Table):
    id: Id
    colour: Colour
    silk: Silk
    yarn: Number = 0
    lace: Number = 0
    thimble: Flag = False
    livres: Number
    prestige: Number


class Tile(Table):
    id: Id
    silk: Silk
    trim: Annotated[TrimWord, one_of(TrimWord)]


class Decoration(Table):
    cost: Number
    prestige: Number


class Fireworks(Decoration):
    multiplier: Positive


class Guest(Table):
    master: Flag = False
    livres: Number = 0
    yarn: Number = 0
    lace: Number = 0
    tile: Flag = False


class Hall(Table):
    majority: TwoPlaces
    musician: Decoration
    guests: Annotated[tuple[Guest, ...], entries(0, MAX_ROW)]


DecorationRow = Annotated[tuple[Decoration, ...], entries(0, MAX_ROW)]
PlayerCount = Annotated[int, between(MIN_PLAYERS, MAX_PLAYERS)]


class Board(Table):
    players: Annotated[tuple[PlayerCount, ...], entries(1, 4)]
    segment_size: Annotated[int, between(1, MAX_SEGMENT)]
    all_halls: Annotated[tuple[Number, ...], entries(0, MAX_ROW)]
    fireworks_majority: TwoPlaces
    fireworks: Annotated[tuple[Fireworks, ...], entries(0, MAX_ROW)]
    statues: DecorationRow
    upper_fountain: DecorationRow
    lower_fountain: DecorationRow
    halls: Annotated[tuple[Hall, ...], entries(HALLS, HALLS)]

    @property
    def decoration_rows(self) -> dict[str, tuple[Decoration, ...]]:
        """The rows, by the names that moves give them."""
        return {
            "musician": tuple(hall.musician for hall in self.halls),
            "fireworks": self.fireworks,
            "statue": self.statues,
            "upper": self.upper_fountain,
            "lower": self.lower_fountain,
        }


class ComponentSet(Table):
    format: Annotated[int, format_version(FORMAT)]
    name: Annotated[str, text(200)] = ""
    windows: Annotated[tuple[Number, ...], entries(1, MAX_WINDOWS)]
    starting_staff: Annotated[tuple[Card, ...], entries(1, MAX_STARTING_STAFF)]
    employees: Annotated[tuple[Employee, ...], entries(0, MAX_EMPLOYEES)]
    dresses: Annotated[tuple[Dress, ...], entries(0, MAX_DRESSES)]
    resources: Annotated[tuple[Tile, ...], entries(0, MAX_TILES)]
    boards: Annotated[tuple[Board, ...], entries(1, 4)]

    @model_validator(mode="after")
    def _nothing_twice(self) -> Self:
        kinds: dict[str, tuple[Card | Dress | Tile, ...]] = {
            "starting_staff, employees": self.cards,
            "dresses": self.dresses,
            "resources": self.resources,
        }
        for place, pieces in kinds.items():
            ids = [piece.id.casefold() for piece in pieces]
            for piece in pieces:
                if ids.count(piece.id.casefold()) > 1:
                    raise fault("set_repeated_id", place, found=quote(piece.id))
        counts = [players for board in self.boards for players in board.players]
        for players in counts:
            if counts.count(players) > 1:
                raise fault("set_repeated_board", "boards", players=players)
        return self

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.starting_staff, *self.employees)

    def board(self, players: int) -> Board:
        for board in self.boards:
            if players in board.players:
                return board
        raise ComponentError(reason("set_no_board", players=players), "boards")

    def data(self) -> dict[str, Any]:
        """The set as JSON data, shaped like its file."""
        return self.model_dump(mode="json", exclude_defaults=True)

    @cached_property
    def fingerprint(self) -> str:
        """The set as JSON text: equal for equal sets, however they were typed."""
        return self.model_dump_json(exclude_defaults=True)

    def __hash__(self) -> int:
        return hash(self.fingerprint)
