"""The public API's requests and answers, from which its OpenAPI description is made."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from rokoko.bots import LEVELS
from rokoko.service.fields import LONGEST_TURN
from rokoko.table import seating
from rokoko.table.names import NAME_LENGTH, cleaned

Name = Annotated[
    str,
    AfterValidator(lambda name: cleaned(name)),
    Field(json_schema_extra={"minLength": 1, "maxLength": NAME_LENGTH}),
]
Level = Annotated[
    str, AfterValidator(seating.level), Field(json_schema_extra={"enum": list(LEVELS)})
]
Move = Annotated[str, Field(max_length=200, examples=["pick m1"])]
Token = Annotated[str, Field(max_length=200)]
RequestKey = Annotated[str, Field(min_length=22, max_length=200)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Repeatable(Body):
    request: RequestKey | None = Field(
        None, description="A random secret. Sent again, it gets the same answer and does no more."
    )


class SeatWanted(Body):
    """One of: a person whom the creator plays, a bot, or a seat left open (`{}` will do)."""

    name: Name | None = None
    bot: Level | None = None
    open: bool = False


Seats = Annotated[list[SeatWanted], Field(min_length=2, max_length=5)]


class NewGame(Repeatable):
    seats: Seats = Field(examples=[[{"name": "Ana"}, {"bot": "apprentice"}]])
    warehouse: Literal["refresh", "keep"] = "refresh"
    shuffle: bool = Field(False, description="Draw the order of the seats.")
    hints: bool = Field(False, description="Allow hints though several people play.")
    takebacks: bool = Field(False, description="One person alone with bots may undo any turn.")
    rated: bool = Field(
        False, description="Never with hints, takebacks, a seed or two named seats."
    )
    turn_seconds: int | None = Field(
        None, ge=1, le=LONGEST_TURN, description="After this long a bot stands in."
    )
    components: dict[str, Any] | str | None = Field(
        None,
        description='A set, shaped like its TOML file; or "standard", "balanced" or "fresh-N".',
    )
    seed: int | None = Field(
        None, ge=0, lt=2**64, description="Only where at most one person plays."
    )


class Versioned(Body):
    version: int = Field(description="From this seat's last read.")


class OneMove(Versioned):
    move: Move


class Joining(Repeatable):
    invitation: Token
    name: Name
    seat: int | None = Field(None, description="The first open seat by default.")


class Starting(Body):
    bot: Level | None = Field(None, description="For the seats still open; null leaves them out.")


class SeatMade(BaseModel):
    seat: int = Field(description="Its place at the table.")
    token: str | None = Field(None, description="Only for a named seat.")
    bot: str | None = None
    open: bool = False


class GameMade(BaseModel):
    id: str
    seats: list[SeatMade] = Field(description="In the order given.")
    invitation: str | None = Field(None, description="Only where a seat is open.")


class SeatTaken(BaseModel):
    seat: int
    token: str


class GameState(BaseModel):
    seat: int | None = Field(description="Null for a spectator.")
    version: int
    view: dict[str, Any] | None = Field(description="Null until a table with open seats starts.")
    legal_moves: list[str]
    is_over: bool


class NewPlayer(Repeatable):
    name: Name


class PlayerMade(BaseModel):
    id: str
    key: str = Field(description="For the header Rokoko-Player. It is not stored.")


class Player(BaseModel):
    id: str
    name: str
    rating: int
    provisional: bool
    rated_games: int


class Games(BaseModel):
    games: list[dict[str, Any]] = Field(description="Each has `id`, `status` and `your_turn`.")


class Problem(BaseModel):
    detail: str = Field(description="The cause, in the language of `?lang=` or Accept-Language.")
    key: str = Field(description="The kind of refusal, for programs.")
