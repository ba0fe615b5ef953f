"""Which sheets a workbook has. Their columns follow from the schema, one for each value."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from rokoko.components.fields import Entries
from rokoko.components.schema import ComponentSet
from rokoko.components.validation import Path, Shape, shape_of, shapes_in
from rokoko.messages import LANGUAGES, say


@dataclass(frozen=True, eq=False)
class Column:
    path: Path
    """From a row's piece to the value, such as `("bonus", "gains", 0, "livres")`."""
    shape: Shape
    kinds: tuple[str, ...] = ()
    """For a bonus's figure, the kinds of bonus that have it."""
    least: int = 0
    """For an entry of a list, the fewest entries that the list may have."""
    spare: bool = False
    """Written only if some row uses it, as a third gain is."""

    def heading(self, lang: str) -> str:
        return heading(self.path, lang)


def heading(path: Path, lang: str) -> str:
    """What a piece's value is called."""
    key = "_".join(step for step in path if isinstance(step, str))
    number = next((step + 1 for step in path if isinstance(step, int)), 0)
    if key in ("bonus_livres", "bonus_prestige"):
        return say(lang, f"set.column.{key}", staff=say(lang, f"set.staff_size.{number}"))
    return say(lang, f"set.column.{key}", number=number)


@dataclass(frozen=True)
class Sheet:
    lists: tuple[str, ...]
    """The lists that lead from the set to a row's piece: `("boards", "halls", "guests")`."""
    numbers: tuple[str, ...] = ()
    """The columns that give its place in each of them. With none, the rows' order does."""
    value: str = ""
    """The column's name, where a row is a bare number."""

    @property
    def key(self) -> str:
        return self.lists[-1] if self.lists else "set"

    def title(self, lang: str) -> str:
        return say(lang, f"set.sheet.{self.key}")

    @cached_property
    def shape(self) -> Shape:
        shape = shape_of(ComponentSet)
        for key in self.lists:
            shape = shapes_in(shape.models[0])[key].entry or shape
        return shape

    @cached_property
    def places(self) -> list[Column]:
        return [Column((name,), Shape()) for name in self.numbers]

    @cached_property
    def columns(self) -> list[Column]:
        if self.value:
            return [Column((self.value,), self.shape)]
        elsewhere = {it.key for it in SHEETS if it.lists and it.lists[:-1] == self.lists}
        merged: dict[Path, Column] = {}
        for column in _flatten(self.shape, ()):
            if known := merged.get(column.path):  # Kinds of bonus share some, such as the cost.
                shape = known.shape._replace(words=(*known.shape.words, *column.shape.words))
                merged[column.path] = replace(known, shape=shape, kinds=known.kinds + column.kinds)
            elif column.path[0] not in elsewhere:
                merged[column.path] = column
        # A card's level goes before its bonus, and the bonus's lists after its single figures.
        return sorted(merged.values(), key=lambda it: len(it.path) > 2 if it.kinds else -1)


SHEETS = (
    Sheet(()),
    Sheet(("dresses",)),
    Sheet(("resources",)),
    Sheet(("employees",)),
    Sheet(("starting_staff",)),
    Sheet(("windows",), ("window",), "price"),
    Sheet(("boards",), ("board",)),
    Sheet(("boards", "halls"), ("board", "hall")),
    Sheet(("boards", "halls", "guests"), ("board", "hall", "space")),
    Sheet(("boards", "fireworks"), ("board", "space")),
    Sheet(("boards", "statues"), ("board", "space")),
    Sheet(("boards", "upper_fountain"), ("board", "space")),
    Sheet(("boards", "lower_fountain"), ("board", "space")),
    Sheet(("boards", "all_halls"), ("board", "space"), "prestige"),
)
PLAYERS: Path = ("players",)


def _flatten(shape: Shape, path: Path) -> Iterator[Column]:
    if shape.entry and path != PLAYERS:  # Those share a cell: "2, 3".
        length = next(check for check in shape.checks if isinstance(check, Entries))
        for index in range(length.most):
            for column in _flatten(shape.entry, (*path, index)):
                yield replace(column, least=length.least, spare=index >= max(length.least, 2))
    elif shape.models:
        for model in shape.models:
            shapes = shapes_in(model)
            kinds = tuple(shapes["kind"].words) if "kind" in shapes else ()
            for key, inner in shapes.items():
                for column in _flatten(inner, (*path, key)):
                    yield replace(column, kinds=column.kinds or kinds)
    else:
        yield Column(path, shape)


def word(lang: str, key: str) -> str:
    """A word of the schema, such as `master_guests`, as a cell shows it."""
    return say(lang, f"set.word.{key}")


def folded(text: object) -> str:
    """Its letters and digits alone, so that case, accents and spaces make no difference."""
    return "".join(c for c in unicodedata.normalize("NFKD", str(text).casefold()) if c.isalnum())


@cache
def meanings(words: tuple[str, ...]) -> dict[str, str]:
    """What each spelling of these words stands for: a file's, or either language's."""
    return {folded(it): key for key in words for it in (key, *(word(x, key) for x in LANGUAGES))}
