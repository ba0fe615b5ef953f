"""Warnings: values that are valid in a set, but more likely typing errors than intended."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from rokoko.components.fields import Model, fault
from rokoko.components.schema import Board, ComponentSet
from rokoko.components.validation import Finding, Path


def warnings_for(box: ComponentSet, usual: ComponentSet) -> list[Finding]:
    """Compares the set with `usual`, whose counts and ranges are those of the published game."""
    found = [*_counts(box, usual), *_out_of_range(box, usual), *_never_made(box)]
    for index, board in enumerate(box.boards):
        found += _out_of_order(board, ("boards", index))
    return found


def _counts(box: ComponentSet, usual: ComponentSet) -> Iterator[Finding]:
    for key in ("windows", "starting_staff", "employees", "dresses", "resources"):
        found, published = len(getattr(box, key)), len(getattr(usual, key))
        if found != published:
            yield Finding((key,), fault("set_warning.count", found=found, usual=published))
    if len(box.dresses) == len(usual.dresses):
        colours = Counter(dress.colour for dress in box.dresses)
        for colour, published in Counter(dress.colour for dress in usual.dresses).items():
            if colours[colour] != published:
                warning = fault(f"set_warning.{colour}", found=colours[colour], usual=published)
                yield Finding(("dresses",), warning)


def _out_of_range(box: ComponentSet, usual: ComponentSet) -> Iterator[Finding]:
    seen: dict[Path, list[int]] = {}
    for path, number in _numbers(usual, ()):
        seen.setdefault(_kind_of(path), []).append(number)
    for path, number in _numbers(box, ()):
        if numbers := seen.get(_kind_of(path)):
            least, most = min(numbers), max(numbers)
            too_low = "bonus" not in path and number < least // 2
            if too_low or number > most * 3 // 2 + 3:
                warning = fault("set_warning.range", found=number, least=least, most=most)
                yield Finding(path, warning)


def _numbers(value: object, path: Path) -> Iterator[tuple[Path, int]]:
    if type(value) is int:
        yield path, value
    elif isinstance(value, Model | tuple):
        for step, entry in value if isinstance(value, Model) else enumerate(value):
            yield from _numbers(entry, (*path, step))


def _kind_of(path: Path) -> Path:
    """The path without its indexes, so that all dresses' livres, say, are compared together."""
    keys = (step for step in path if isinstance(step, str))
    return tuple("employees" if key == "starting_staff" else key for key in keys)


def _never_made(box: ComponentSet) -> Iterator[Finding]:
    supply = Counter[str]()
    for tile in box.resources:
        supply.update(dict(tile.silk))
    for index, dress in enumerate(box.dresses):
        for colour, needed in dress.silk:
            if needed > supply[colour]:
                warning = fault("set_warning.supply", n=needed, supply=supply[colour])
                yield Finding(("dresses", index, "silk", colour), warning)
        if not dress.silk.data():
            yield Finding(("dresses", index, "silk"), fault("set_warning.no_silk"))
    if all(card.rank != "master" for card in box.starting_staff):
        yield Finding(("starting_staff",), fault("set_warning.no_master"))


def _out_of_order(board: Board, path: Path) -> Iterator[Finding]:
    majorities: dict[Path, tuple[int, ...]] = {("fireworks_majority",): board.fireworks_majority}
    majorities |= {("halls", n, "majority"): hall.majority for n, hall in enumerate(board.halls)}
    for where, (first, second) in majorities.items():
        if second > first:
            yield Finding((*path, *where, 1), fault("set_warning.majority"))
    for index, (left, right) in enumerate(pairwise(board.fireworks), 1):
        if right.cost < left.cost:
            yield Finding((*path, "fireworks", index, "cost"), fault("set_warning.fireworks"))
