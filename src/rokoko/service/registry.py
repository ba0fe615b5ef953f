"""Finding a use case by its name, and checking a request against its signature."""

import inspect
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, TypeVar, get_type_hints

import msgspec

from rokoko.errors import InputError
from rokoko.service.ports import Context
from rokoko.table.errors import Invalid, Missing

Function = TypeVar("Function", bound=Callable[..., Awaitable[Any]])


@dataclass(frozen=True)
class UseCase:
    """The function's first parameter is the context, and the others are the request's fields.
    A field called `file` is an upload's bytes."""

    function: Callable[..., Awaitable[Any]]

    @cached_property
    def request(self) -> type[msgspec.Struct]:
        hints = get_type_hints(self.function, include_extras=True)
        _, *parameters = inspect.signature(self.function).parameters.values()
        fields = [
            (it.name, hints[it.name], msgspec.NODEFAULT if it.default is it.empty else it.default)
            for it in parameters
        ]
        name = self.function.__name__
        return msgspec.defstruct(name, fields, kw_only=True, forbid_unknown_fields=True)

    @property
    def takes_file(self) -> bool:
        return "file" in self.request.__struct_fields__

    async def run(self, context: Context, fields: Mapping[str, object]) -> object:
        """Returns the answer, or raises a `WordedError`."""
        try:
            request = msgspec.convert(fields, self.request)
        except msgspec.ValidationError as error:
            raise Invalid("bad_request", place=self.request.__name__, cause=error) from None
        try:
            return await self.function(context, **msgspec.structs.asdict(request))
        except InputError as error:
            raise Invalid("bad_file", cause=error) from None


def use_case(function: Function) -> Function:
    """Lets the page call it as `ask(NAME, request)`."""
    function.__dict__["use_case"] = UseCase(function)
    return function


def modules_of(package: str) -> list[str]:
    return [it.name for it in iter_modules(import_module(package).__path__, f"{package}.")]


class UseCases:
    """Those of this package and of an adapter's own. A module is imported only when a name has
    not been found in those before it, so a phone's first hand waits for no coach or editor."""

    def __init__(self, *own_modules: str) -> None:
        self._found: dict[str, UseCase] = {}
        first = ["rokoko.service.games", "rokoko.service.new_games", *own_modules]
        self._unread = [*first, "rokoko.service.progress", *modules_of("rokoko.service")]

    def __getitem__(self, name: str) -> UseCase:
        while name not in self._found and self._unread:
            self._read_next()
        if name not in self._found:
            raise Missing("not_found")
        return self._found[name]

    def __iter__(self) -> Iterator[tuple[str, UseCase]]:
        while self._unread:
            self._read_next()
        return iter(self._found.items())

    def _read_next(self) -> None:
        for name, value in vars(import_module(self._unread[0])).items():
            if inspect.isfunction(value) and (found := value.__dict__.get("use_case")):
                first = self._found.setdefault(name, found)
                assert first is found, f"two use cases named {name}"
        del self._unread[0]


def read_fields(text: bytes | str) -> dict[str, object]:
    try:
        return msgspec.json.decode(text or "{}", type=dict[str, object])
    except (ValueError, RecursionError):
        raise Invalid("not_json") from None
