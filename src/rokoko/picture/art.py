"""The table's own art, for pictures and reports that must stand alone."""

import re
from functools import cache
from importlib import resources

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

SEALS = ("seal-blue", "seal-yellow", "seal-violet", "seal-red", "seal-green")
CUTS = {"yellow": "gown", "red": "gown", "green": "coat", "blue": "coat"}
SILKS = {
    colour: f"--silk:{mid};--silk-dark:{dark};--silk-light:{light};--weave:url(#weave-{weave})"
    for colour, mid, dark, light, weave in (
        ("yellow", "#f2b92e", "#94580c", "#ffe79a", "dots"),
        ("green", "#2f9160", "#124a36", "#86d3a0", "stripes"),
        ("red", "#cf3347", "#741330", "#f58c8c", "lattice"),
        ("blue", "#3568cf", "#172d72", "#8fb6f7", "waves"),
    )
}
# The other colours that the symbols leave open.
PAINTS = {
    "master": "--ground:#8c2238;--rim:#e9bf62;--rim-dark:#7a4f18",
    "journeyman": "--ground:#3a6394;--rim:#cfd6e0;--rim-dark:#525b70",
    "apprentice": "--ground:#4a7560;--rim:#c98850;--rim-dark:#5e3418",
    "musician": "--silk:#7a5a66;--silk-dark:#3d2836;--silk-light:#b595a0;--weave:none",
    "thimble-gold": "--metal:#f7cd55;--metal-dark:#6e4512",
    "tile": SILKS["red"],
}


@cache
def symbols() -> Markup:
    """The `<defs>` of the client's pieces."""
    source = resources.files("rokoko").joinpath("web", "art", "pieces.svg").read_text("utf-8")
    defs = source[source.index("<defs>") : source.rindex("</svg>")]
    return Markup(re.sub(r"<!--.*?-->\s*", "", defs, flags=re.DOTALL))


@cache
def templates(package: str) -> Environment:
    """The templates that lie beside a package's code. Whatever they are given is escaped."""
    environment = Environment(
        loader=PackageLoader(package, "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(symbols=symbols, SEALS=SEALS, CUTS=CUTS, SILKS=SILKS, PAINTS=PAINTS)
    return environment
