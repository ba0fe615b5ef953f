"""Text that a user typed, made safe to show."""

import unicodedata

# Controls, surrogates and line separators; and the marks that reorder the text around them.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def printable(text: str) -> str:
    """A user's text on one line, with nothing in it that a terminal would obey."""
    return "".join(
        "?"
        if unicodedata.category(letter) in _UNPRINTABLE
        or unicodedata.bidirectional(letter) in _REORDERING
        else letter
        for letter in text
    )
