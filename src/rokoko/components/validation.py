"""From a file's data to its `Model`, noting each mistake with its place.

A field's annotation says how it is read: the checks of an `Annotated` run from left to right, a
`Literal` is one of its words, a `tuple[X, ...]` is a list, and a union of models goes by `kind`.
This is not left to pydantic, which takes seconds to import in a browser.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import MISSING, fields
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

from rokoko.components.fields import (
    Model,
    Unique,
    fault,
    quote,
    tidy,
    tidy_keys,
    unknown,
    word_among,
)
from rokoko.errors import InputError

MAX_MISTAKES = 200

T = TypeVar("T", bound=Model)
Path = tuple[str | int, ...]
_SHAPES: dict[type[Model], dict[str, "Shape"]] = {}


class Finding(NamedTuple):
    """A mistake or a warning."""

    path: Path
    """The keys and indexes that lead to it, such as `("dresses", 4, "silk")`."""
    error: InputError
    key: str = ""
    """The key that is missing there, if that is the mistake."""


def validate(model: type[T], data: object) -> T:
    """The model, or its first mistake as an `InputError`."""
    found, mistakes = examine(model, data)
    if found is None:
        raise placed(mistakes[0], data)
    return found


def examine(model: type[T], data: object) -> tuple[T | None, list[Finding]]:
    """The model and no mistakes, or None and the first of them."""
    validator, found = _Validator(), None
    with suppress(_TooManyMistakes):
        found = validator.read(shape_of(model), data, ())
    return found, validator.mistakes


def placed(mistake: Finding, data: object) -> InputError:
    """Returns its error with a place such as `dresses[5] (d05).silk.red`, counting from 1."""
    place = ""
    for step in mistake.path:
        if isinstance(step, int) and isinstance(data, list | tuple):
            data = data[step]
            name = _lookup(data, "id")
            place += f"[{step + 1}]"
            place += f" ({name.strip()[:40]})" if isinstance(name, str) and name.strip() else ""
        else:
            data = _lookup(data, str(step))
            place += f".{step}"
    error = mistake.error
    return InputError(error.reason, *([place.lstrip(".")] if place else []), *error.places)


def _lookup(table: object, key: str) -> object:
    entries = table.items() if isinstance(table, dict) else ()
    return next((value for typed, value in entries if tidy(str(typed)) == key), None)


class Shape(NamedTuple):
    """An annotation, taken apart. It has at most one of `words`, `entry` and `models`."""

    checks: Sequence[Any] = ()
    words: Sequence[str] = ()
    entry: "Shape | None" = None
    models: Sequence[type[Model]] = ()


def shape_of(annotation: Any) -> Shape:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return shape_of(parts[0])._replace(checks=parts[1:])
    if origin is Literal:
        return Shape(words=parts)
    if origin is tuple:
        return Shape(entry=shape_of(parts[0]))
    if origin in (Union, UnionType):  # None stands for a key that was left out.
        given = [part for part in parts if part is not NoneType]
        return shape_of(given[0]) if len(given) == 1 else Shape(models=given)
    is_table = isinstance(annotation, type) and issubclass(annotation, Model)
    return Shape(models=[annotation] if is_table else ())


def shapes_in(model: type[Model]) -> dict[str, Shape]:
    if model not in _SHAPES:
        _SHAPES[model] = {field.name: shape_of(field.type) for field in fields(model)}
    return _SHAPES[model]


class _TooManyMistakes(Exception):
    """Stops the validator once it has as many as anyone would read."""


class _Validator:
    def __init__(self) -> None:
        self.mistakes: list[Finding] = []
        self.seen: set[tuple[str, str]] = set()

    def note(self, path: Path, error: InputError, key: str = "") -> None:
        self.mistakes.append(Finding(path, error, key))
        if len(self.mistakes) == MAX_MISTAKES:
            raise _TooManyMistakes

    def read(self, shape: Shape, value: Any, path: Path) -> Any:
        try:
            for check in shape.checks:
                value = self._unique(check, value) if isinstance(check, Unique) else check(value)
            if shape.words:
                return word_among(value, shape.words)
            if shape.entry:
                return tuple(self.read(shape.entry, it, (*path, n)) for n, it in enumerate(value))
            return self._model(shape.models, value, path) if shape.models else value
        except InputError as error:
            return self.note(path, error)

    def _unique(self, unique: Unique, value: object) -> object:
        entry = unique.group, str(value).casefold()
        if entry in self.seen:
            raise fault(unique.complaint, found=quote(value))
        self.seen.add(entry)
        return value

    def _model(self, models: Sequence[type[Model]], value: object, path: Path) -> object:
        if isinstance(value, tuple(models)):
            return value
        given = tidy_keys(value)
        model = model_for(models, given)
        shapes, before = shapes_in(model), len(self.mistakes)
        if "format" in shapes and "format" in given:
            self.read(shapes["format"], given["format"], (*path, "format"))
            if len(self.mistakes) > before:  # Another format has keys of its own.
                return None
        misspelt = set()
        for key in given:
            if key not in shapes:
                error = unknown("key", key, list(shapes))
                misspelt.add(error.reason["args"].get("close"))
                self.note(path, error)
        values = {}
        for field in fields(model):
            key = field.name
            if key in given:
                values[key] = self.read(shapes[key], given[key], (*path, key))
            elif field.default is MISSING and key not in misspelt:
                self.note(path, fault("file_missing_key", found=quote(key)), key)
        if len(self.mistakes) > before:
            return None
        found = model(**values)
        found.check()
        return found


def model_for(models: Sequence[type[Model]], given: dict[str, Any]) -> type[Model]:
    """The only one, or the one that `kind` names."""
    if len(models) == 1:
        return models[0]
    kinds = {kind: model for model in models for kind in shapes_in(model)["kind"].words}
    if "kind" not in given:
        raise fault("set_bonus_kind", expected=", ".join(kinds))
    return kinds[word_among(given["kind"], kinds)]
