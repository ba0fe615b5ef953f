"""A commission as its file has it, the game that it starts, and the season that they make up."""

import json
from collections.abc import Collection
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Annotated, Any, TypedDict

from rokoko.bots import LADDER
from rokoko.bots.base import Allow
from rokoko.career.goals import Goal
from rokoko.components import MAX_BYTES, ComponentSet, requested_set, validate_components
from rokoko.components.fields import Between, Entries, Id, Model, Number, text, word_among
from rokoko.components.files import decode
from rokoko.components.schema import MAX_PLAYERS
from rokoko.components.syntax import parse_toml
from rokoko.components.validation import validate
from rokoko.engine.bits import NONE
from rokoko.engine.chance import dice
from rokoko.engine.rounds import HAND_SIZE, ROUNDS
from rokoko.errors import InputError, raising
from rokoko.game.game import Game, notation_of, position_of
from rokoko.game.positions import from_view
from rokoko.game.positions.layout import lay_out
from rokoko.game.positions.shape import read_view
from rokoko.game.views import view

FOLDER = Path(__file__).with_name("commissions")
GOLD = Path(__file__).with_name("gold")
CHAPTERS = range(1, 7)
MEDALS_TO_GO_ON = 4
"""Of any colour, in a chapter. Two may be left, so that no one commission bars the way."""


class Text(Model):
    en: Annotated[str, text(400)]
    es: Annotated[str, text(400)]


class Brief(TypedDict):
    """What a player is told of a commission. `goals` has those of bronze, silver and gold."""

    id: str
    chapter: int
    title: str
    patron: str
    portrait: str
    story: str
    note: str
    thanks: str
    rivals: list[str]
    rounds: int
    goals: list[list[str]]
    has_review: bool


Goals = Annotated[tuple[Goal, ...], Entries(1, 3)]
Rival = Annotated[str, lambda name: word_among(name, LADDER)]


class Commission(Model):
    id: Id
    chapter: Annotated[int, Between(1, CHAPTERS[-1])]
    order: Number
    title: Text
    patron: Text
    portrait: Annotated[str, text(100)]
    story: Text
    note: Text
    thanks: Text
    rivals: Annotated[tuple[Rival, ...], Entries(1, MAX_PLAYERS - 1)]
    bronze: Goals
    silver: Goals
    gold: Goals
    seed: Annotated[int, Between(0, 10**9)]
    set: Any = "balanced"
    changes: Any = None
    position: Any = None

    @property
    def medals(self) -> list[Goals]:
        return [self.bronze, self.silver, self.gold]

    @cached_property
    def banned_verbs(self) -> frozenset[str]:
        return frozenset(filter(None, (it.banned_verb for goals in self.medals for it in goals)))

    @property
    def allow(self) -> Allow:
        """For a bot or the coach that plays the player's seat."""
        return partial(_is_allowed, self.banned_verbs) if self.banned_verbs else None

    @property
    def has_hints(self) -> bool:
        """The coach plays to win, and can leave banned moves out. It knows no other goal."""
        return all(it.is_a_win or it.banned_verb for goals in self.medals for it in goals)

    @property
    def has_review(self) -> bool:
        """A review weighs each turn against all the others, banned or not."""
        return self.has_hints and not self.banned_verbs

    @cached_property
    def components(self) -> ComponentSet:
        base = requested_set(self.set)
        named = self.changes and {"name": f"{base.name}+{self.id}", **self.changes}
        return validate_components(_changed(base.data(), named)) if named else base

    @cached_property
    def start(self) -> Game:
        """The seed's deal, with the `position` laid over it. It is shared, so play on a copy."""
        dealt = Game(len(self.rivals) + 1, self.seed, self.components)
        usual: dict[str, Any] = dict(dealt.view(None))
        players, notation, position = usual["players"], notation_of(dealt), self.position or {}
        for player, given in zip(players, position.get("players", []), strict=False):
            player.update(given, known=given.get("hand", []), hand_size=len(given.get("hand", [])))
        picking = [seat for seat, it in enumerate(players) if it["hand_size"] < HAND_SIZE]
        wanted = read_view(usual | position | {"players": players, "to_move": picking})
        # The engine's own view of it has the prices, incomes and piles that the file leaves out.
        whole = view(lay_out(wanted, notation, dice("position", 0)), notation, NONE)
        return from_view(whole, self.seed, self.components)

    def gold_game(self) -> Game | None:
        """A finished game that earns gold, if one was found. The pocket edition carries none."""
        game, file = self.start.copy(), GOLD / f"{self.id}.json"
        if not file.exists():
            return None
        for seat, move in json.loads(file.read_bytes()):
            game.play(move, seat)
        return game

    def brief(self, lang: str) -> Brief:
        return {
            "id": self.id,
            "chapter": self.chapter,
            "title": getattr(self.title, lang),
            "patron": getattr(self.patron, lang),
            "portrait": self.portrait,
            "story": getattr(self.story, lang),
            "note": getattr(self.note, lang),
            "thanks": getattr(self.thanks, lang),
            "rivals": list(self.rivals),
            "rounds": ROUNDS + 1 - (self.position or {}).get("round", 1),
            "goals": [[goal.sentence(lang) for goal in goals] for goals in self.medals],
            "has_review": self.has_review,
        }


def _is_allowed(banned_verbs: frozenset[str], move: str) -> bool:
    return move.split()[0] not in banned_verbs


def _changed(data: Any, changes: Any) -> Any:
    """A table changes a table key by key, and a list entry by entry: those are named by their
    ids, or else by their places from 1. In a list, `false` takes an entry out."""
    if isinstance(changes, dict) and isinstance(data, dict):
        return data | {key: _changed(data.get(key), it) for key, it in changes.items()}
    if isinstance(changes, dict) and isinstance(data, list):
        named = {it.get("id", str(place)): it for place, it in enumerate(data, 1)}
        return [it for it in _changed(named, changes).values() if it is not False]
    return changes


@cache
def ids() -> frozenset[str]:
    return frozenset(file.stem for file in FOLDER.glob("*.toml"))


@cache
def shipped(id: str) -> Commission:
    """One of `ids()`."""
    return read(FOLDER / f"{id}.toml")


def read(file: Path) -> Commission:
    with raising(InputError, file.name):
        data = parse_toml(decode(file.read_bytes(), MAX_BYTES))
        return validate(Commission, data | {"id": file.stem})


def is_try_at(id: str | None, game: Game, bots: list[str | None]) -> bool:
    """False for a stored game whose commission has changed since, or that was edited in a copy."""

    def start_of(it: Game) -> object:
        position = position_of(it)
        return position and (position.view, position.seed, it.components.fingerprint, it.variant)

    if id is None or id not in ids():
        return False
    return bots == [None, *shipped(id).rivals] and start_of(game) == start_of(shipped(id).start)


def season() -> list[Commission]:
    return sorted(map(shipped, ids()), key=lambda it: (it.chapter, it.order, it.id))


def medals_lacking(chapter: int, won: Collection[str]) -> int:
    """How many more commissions of the chapter before must earn a medal for this one to open."""
    before = [it.id for it in season() if it.chapter == chapter - 1]
    return max(0, min(MEDALS_TO_GO_ON, len(before)) - sum(id in won for id in before))
