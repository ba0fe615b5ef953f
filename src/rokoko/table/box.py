"""The pieces and the board, with their words: the same for every seat, all game long."""

from typing import Any, NewType, TypedDict

from rokoko.game.game import notation_of
from rokoko.table import names
from rokoko.table.table import Table

SetData = NewType("SetData", dict[str, Any])
"""A component set, shaped like its file. The client declares this shape and the next by hand."""
BoardData = NewType("BoardData", dict[str, Any])


class BoxWords(TypedDict):
    cards: dict[str, str]
    bonuses: dict[str, str]
    tiles: dict[str, str]
    dresses: dict[str, str]
    spaces: dict[str, str]
    space_notes: dict[str, str]
    halls: list[str]


class BoxData(TypedDict):
    components: SetData
    board: BoardData
    words: BoxWords


def box(table: Table, lang: str) -> BoxData:
    components, narrator = table.game.components, names.narrator(table, lang)
    data = SetData(components.data())
    board = components.board(len(table.seats))
    notation = notation_of(table.game)
    spaces = [*notation.guests.values(), *notation.decorations.values()]
    return {
        "components": data,
        "board": data["boards"][components.boards.index(board)],
        "words": {
            "cards": {card.id: narrator.card(card.id) for card in components.cards},
            "bonuses": {card.id: narrator.bonus(card.id) for card in components.cards},
            "tiles": {tile.id: narrator.tile(tile.id) for tile in components.resources},
            "dresses": {dress.id: narrator.dress(dress.id) for dress in components.dresses},
            "spaces": {space: narrator.space(space) for space in spaces},
            "space_notes": {space: narrator.space_note(space) for space in spaces},
            "halls": [narrator.hall(number) for number in range(1, len(board.halls) + 1)],
        },
    }
