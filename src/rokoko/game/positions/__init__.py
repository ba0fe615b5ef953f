"""Games that start from a position: a view, with all that it hides dealt from a seed.

A record keeps only that view and that seed, so how they are dealt is part of its format.
"""

import json
from functools import partial
from typing import Any, SupportsIndex

from librt.vecs import vec
from mypy_extensions import i32

from rokoko.components import ComponentSet
from rokoko.components.fields import fault
from rokoko.components.files import FilePath
from rokoko.engine.bits import NONE
from rokoko.engine.chance import dice
from rokoko.engine.sampling import sample
from rokoko.game.game import Game, Position, assemble, notation_of, seed_from
from rokoko.game.positions.layout import lay_out
from rokoko.game.positions.shape import read_view
from rokoko.game.positions.turn import check_turn
from rokoko.game.views import view as view_of

_told = partial(json.dumps, ensure_ascii=False)


def from_view(
    view: object,
    seed: SupportsIndex | None = None,
    components: FilePath | ComponentSet | dict[str, Any] | None = None,
    warehouse: str = "refresh",
) -> Game:
    """A game in that position, with all that the view hides dealt from the seed.

    A view that contradicts itself or the set raises a `ValueError` that names the cause.
    """
    given = read_view(view)
    notation = notation_of(Game(len(given["players"]), 0, components, warehouse))
    number = seed_from(seed)
    chance = dice("position", number)
    viewer = NONE if given["seat"] is None else given["seat"]
    state = sample(lay_out(given, notation, chance), viewer, chance)
    check_turn(state, notation)
    shown = view_of(state, notation, viewer)
    _compare(given, shown, "")
    return assemble(notation, state, Position(json.dumps(shown), number, state.copy()), vec[i32]())


def _compare(given: Any, shown: Any, place: str) -> None:
    """Raises unless the view's derived values, such as prices and the piles' sizes, are right."""
    if isinstance(shown, dict):
        for key in shown | given:
            _compare(given.get(key), shown.get(key), f"{place}.{key}".lstrip("."))
    elif _is_pieces(given) and _is_pieces(shown) and sorted(given) == sorted(shown):
        return  # A view that someone typed may list them in any order.
    elif isinstance(shown, list) and isinstance(given, list) and len(given) == len(shown):
        for index, entry in enumerate(shown):
            _compare(given[index], entry, f"{place}[{index}]")
    elif given != shown:
        raise fault("view.disagrees", place, found=_told(given), expected=_told(shown))


def _is_pieces(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(entry, str) for entry in value)
