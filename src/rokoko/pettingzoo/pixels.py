"""An environment's `rgb_array` rendering: the notebook's picture, as pixels."""

import copy
import io
import re
from importlib import resources
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image

from rokoko.game.game import Game
from rokoko.picture import picture

_VARIABLE = re.compile(r"var\((--[\w-]+)(?:,\s*((?:[^()]|\([^()]*\))*))?\)")
_DECLARATION = re.compile(r"(--[\w-]+):([^;]*)")


def as_pixels(game: Game) -> NDArray[np.uint8]:
    png = resvg_py.svg_to_bytes(
        without_variables(picture(game)),
        background="#1d2c45",
        # Our own font alone, so that a machine with none draws the same frame.
        skip_system_fonts=True,
        font_dirs=[str(resources.files("fontpkg_alegreya_sans"))],
        serif_family="Alegreya Sans",
    )
    return np.array(Image.open(io.BytesIO(png)).convert("RGB"))


def without_variables(svg: str) -> str:
    """The art is coloured through CSS variables, which resvg does not read. So each `<use>` is
    pointed at a copy of its symbol with the values written in."""
    root = ElementTree.fromstring(svg)
    symbols = {f"#{it.get('id')}": copy.deepcopy(it) for it in root.iterfind(".//*[@id]")}
    copies: dict[tuple[str, str], str] = {}
    defs = Element(root.tag.replace("}svg", "}defs"))

    def paint(element: Element, values: dict[str, str]) -> None:
        values = values | dict(_DECLARATION.findall(element.get("style", "")))
        for name, text in element.items():
            element.set(name, _VARIABLE.sub(lambda it: values.get(it[1], it[2] or "none"), text))
        if (href := element.get("href")) in symbols:
            key = href, repr(values)
            if key not in copies:
                copies[key] = f"painted-{len(copies)}"
                symbol = copy.deepcopy(symbols[href])
                symbol.set("id", copies[key])
                defs.append(symbol)
                paint(symbol, values)
            element.set("href", f"#{copies[key]}")
        for child in element:
            paint(child, values)

    paint(root, {})
    root.append(defs)
    return ElementTree.tostring(root, encoding="unicode")
