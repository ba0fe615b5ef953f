"""The client's imports point one way, and only a transport knows of URLs. No browser is needed."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import rokoko

WEB = Path(rokoko.__file__).parent / "web"
# Each may import from itself and from the lines below it, but not from its neighbours on a line.
LAYERS = [
    ["main.js", "pocket"],
    ["app.js", "transport"],
    ["home", "study"],
    ["table", "editor", "pad"],
    ["career"],
    ["sets", "club"],
    ["coach", "online"],
    ["motion"],
    ["draw"],
    ["dialogs"],
    ["art", "sound"],
    ["page"],
    ["types.d.ts", "contract.d.ts"],
]
SOURCES = {
    path: path.read_text(encoding="utf-8")
    for path in WEB.rglob("*")
    if path.suffix in (".js", ".ts", ".css", ".html")
}
# Those of types too, which are in comments.
IMPORTS = {
    path: {
        (path.parent / name).resolve()
        for name in re.findall(r'(?:from |import ?\(?)"(\.[^"]+)"', source)
    }
    for path, source in SOURCES.items()
    if path.suffix in (".js", ".ts")
}


def layer_of(path):
    return path.resolve().relative_to(WEB.resolve()).parts[0]


def test_imports_point_down_the_layers():
    depth = {name: index for index, line in enumerate(LAYERS) for name in line}
    assert {layer_of(path) for path in IMPORTS} - set(depth) == set()
    assert sum(map(len, IMPORTS.values())) > 200
    wrong = [
        f"{path.relative_to(WEB)} imports {other.name}"
        for path, others in IMPORTS.items()
        for other in others
        if layer_of(other) != layer_of(path) and depth[layer_of(other)] <= depth[layer_of(path)]
    ]
    assert wrong == []


def test_no_files_import_each_other_in_a_circle():
    TopologicalSorter({path.resolve(): others for path, others in IMPORTS.items()}).prepare()


def test_only_a_transport_names_a_route_and_no_path_starts_at_the_root():
    def holding(pattern):
        return {path for path, source in SOURCES.items() if re.search(pattern, source)}

    assert set(map(layer_of, holding(r"\bapi/|WebSocket"))) == {"transport"}
    assert holding(r"""["'`(]/(static|fonts|api|#)""") == set()


SHEETS = {path: source for path, source in SOURCES.items() if path.suffix == ".css"}


def test_every_style_sheet_is_imported_into_a_layer():
    entries = {path for path in SHEETS if path.name == "style.css"}
    layered = {
        path.parent / name
        for path in entries
        for name in re.findall(r'@import "(.+)" layer\(\w+\)', SHEETS[path])
    }
    assert layered == SHEETS.keys() - entries


def test_only_the_palette_spells_a_colour():
    colour = r"[ (]#[0-9a-fA-F]{3,8}\b|\b(rgba?|hsla?|oklch)\(|[ (](white|black)[;,)]"
    spelling = [path.name for path, source in SHEETS.items() if re.search(colour, source)]
    assert spelling == ["palette.css"]
