"""Draws the Home Screen's icons again, after a change to app-icon.svg. Phones want them as PNG.

python -m tools.site.icons
"""

import io

import resvg_py
from PIL import Image

from tools.project import PACKAGE

if __name__ == "__main__":
    art = PACKAGE / "web" / "art"
    for size in (180, 192, 512):
        drawn = resvg_py.svg_to_bytes(svg_path=str(art / "app-icon.svg"), width=size, height=size)
        picture = Image.open(io.BytesIO(drawn)).convert("RGB").quantize(256)
        picture.save(art / f"app-icon-{size}.png", optimize=True)
