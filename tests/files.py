"""Files as editors save them, and as accidents damage them."""

import copy

from hypothesis import strategies as st

RESAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "Windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0").encode(),
    "curly quotes": lambda text: text.replace('"', "”").encode(),
}

_VALUES = st.recursive(
    st.booleans() | st.integers() | st.integers(0, 12) | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)


@st.composite
def damaged(draw, data, dumps):
    """A good file with one value replaced or dropped, or with some bytes overwritten."""
    if draw(st.integers(0, 3)) == 0:
        content = dumps(data).encode()
        start = draw(st.integers(0, len(content)))
        return (
            content[:start]
            + draw(st.binary(max_size=6))
            + content[start + draw(st.integers(0, 9)) :]
        )
    data = parent = copy.deepcopy(data)
    while True:
        key = draw(
            st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent)))
        )
        if not (parent[key] and isinstance(parent[key], dict | list) and draw(st.integers(0, 5))):
            break
        parent = parent[key]
    if draw(st.integers(0, 3)):
        parent[key] = draw(_VALUES)
    else:
        del parent[key]
    return dumps(data).encode()
