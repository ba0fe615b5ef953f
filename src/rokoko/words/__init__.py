"""Everything a player reads, in English and Spanish, for terminal and browser."""

from pathlib import Path

from rokoko.messages import LANGUAGES, catalogue, program, say
from rokoko.words.languages import locale_language

__all__ = ["LANGUAGES", "catalogue", "locale_language", "program", "rules", "say"]


def rules(lang: str) -> str:
    """The rules for players, in Markdown."""
    if lang not in LANGUAGES:
        raise KeyError(lang)
    return (Path(__file__).parent / "rules" / f"{lang}.md").read_text(encoding="utf-8")
