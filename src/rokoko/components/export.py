"""A set as a file of either kind."""

from rokoko.components import SHIPPED, is_named, shipped_text
from rokoko.components.schema import ComponentSet
from rokoko.components.syntax import toml_text

ENDINGS = ("toml", "xlsx")


def exported(box: ComponentSet, ending: str, lang: str) -> bytes:
    """`lang` is that of a workbook's headings."""
    if ending == "xlsx":
        from rokoko.components.workbook.writing import workbook_bytes  # openpyxl is slow to import.

        return workbook_bytes(box, lang)
    # A shipped set keeps its comments, which say where its numbers come from.
    is_shipped = box.name in SHIPPED and is_named(box)
    return (shipped_text(box.name) if is_shipped else toml_text(box.data())).encode()
