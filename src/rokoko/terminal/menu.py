"""A numbered list of choices."""

from dataclasses import dataclass

from rich.console import RenderableType
from rich.text import Text

from rokoko.terminal.screen import columns


@dataclass(frozen=True)
class Choice:
    label: Text
    moves: tuple[str, ...] = ()
    price: str = ""
    detail: Text | None = None
    barred: str | None = None
    is_chosen: bool = False
    submenu: "Menu | None" = None


@dataclass(frozen=True)
class Menu:
    question: str
    choices: list[Choice]
    proposes_first: bool = False
    at_once: int = 1

    def drawing(self) -> RenderableType:
        table = columns(">~>~")
        for number, choice in enumerate(self.choices, 1):
            # What cannot be chosen loses its number, and so stands apart without colour too.
            key = Text(" -") if choice.barred else Text(f"{number:2}", "key")
            notes = [note for note in (choice.detail, Text(choice.barred or "")) if note]
            if choice.is_chosen:
                key, notes = Text(" ✓"), notes[:-1]
            table.add_row(
                key,
                choice.label,
                choice.price,
                Text("\n").join(notes),
                style="faint" if choice.barred else None,
            )
        return table
