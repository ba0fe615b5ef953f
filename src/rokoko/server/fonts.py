"""The page's fonts, cut down from their packages at the first start, and then cached."""

import asyncio
import hashlib
import io
import logging
from contextlib import suppress
from functools import partial
from importlib import metadata, resources
from typing import NamedTuple

import platformdirs

from rokoko.atomic import write_whole
from rokoko.server.tasks import Tasks
from rokoko.server.thinking.workers import Workers


class Face(NamedTuple):
    family: str
    weights: str
    style: str
    package: str
    file: str


_SERIF, _SANS = "fontpkg_eb_garamond", "fontpkg_alegreya_sans"
_FACES = (
    Face("Alegreya Sans", "500", "normal", _SANS, "AlegreyaSans-Medium.ttf"),
    Face("Alegreya Sans", "700", "normal", _SANS, "AlegreyaSans-Bold.ttf"),
    Face("Alegreya Sans", "800", "normal", _SANS, "AlegreyaSans-ExtraBold.ttf"),
    Face("EB Garamond", "400 800", "normal", _SERIF, "EBGaramond[wght].ttf"),
    Face("EB Garamond", "400 800", "italic", _SERIF, "EBGaramond-Italic[wght].ttf"),
)
_LETTERS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)])) + "Œœ–—‘’“”•…‹›−←→"
_FEATURES = ("kern", "liga", "lnum", "tnum", "pnum", "ccmp", "mark")


def subset(face: Face) -> bytes:
    from fontTools import subset as tools

    logging.getLogger("fontTools").setLevel(logging.ERROR)
    options = tools.Options(layout_features=list(_FEATURES), hinting=False, flavor="woff2")
    # The licence asks that its notice travel with the font.
    options.name_IDs += [13, 14]
    source = resources.files(face.package).joinpath("files", face.file).read_bytes()
    font = tools.load_font(io.BytesIO(source), options)
    cutter = tools.Subsetter(options)
    cutter.populate(text=_LETTERS)
    cutter.subset(font)
    cut = io.BytesIO()
    tools.save_font(font, cut, options)
    return cut.getvalue()


def _file_name(face: Face) -> str:
    """It changes with all that decides the file, so browsers may keep one for ever."""
    recipe = repr((face, _LETTERS, _FEATURES, metadata.version(face.package)))
    return f"{hashlib.sha256(recipe.encode()).hexdigest()[:16]}.woff2"


class Fonts:
    def __init__(self) -> None:
        # Its own, and at full priority: the first page waits for it.
        self._worker = Workers(1, niceness=0)
        self._faces = {_file_name(face): face for face in _FACES}
        self._files: dict[str, asyncio.Task[bytes]] = {}
        self._tasks = Tasks()

    def start(self) -> None:
        self._files = {name: self._tasks.start(self._prepare(name)) for name in self._faces}
        self._tasks.start(self._end_worker_when_done())

    async def close(self) -> None:
        await self._tasks.cancel()
        self._worker.close()

    def stylesheet(self) -> str:
        return "".join(
            f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weights};'
            f" font-style: {face.style}; font-display: swap;"
            f' src: url("{name}") format("woff2"); }}\n'
            for name, face in self._faces.items()
        )

    async def file(self, name: str) -> bytes | None:
        return await asyncio.shield(self._files[name]) if name in self._files else None

    async def _end_worker_when_done(self) -> None:
        await asyncio.wait(self._files.values())
        self._worker.close()

    async def _prepare(self, name: str) -> bytes:
        path = platformdirs.user_cache_path("rokoko", appauthor=False) / "fonts" / name
        with suppress(OSError):
            return path.read_bytes()
        content = await self._worker.run(partial(subset, self._faces[name]), "", patience=300)
        # Without a cache to write to, it is only cut again at the next start.
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, content)
        return content
