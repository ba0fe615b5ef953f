"""The table, drawn from one seat's view."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from rokoko import Game
from rokoko.terminal.formatter import Formatter, boxed, commas
from rokoko.terminal.players import show_players
from rokoko.terminal.screen import Flow, Screen, columns
from rokoko.words import phrases, say
from rokoko.words.narrator import Data


def show_table(screen: Screen, fmt: Formatter, game: Game, seat: int | None) -> None:
    view = game.view(seat)
    palace = Palace(fmt, view)
    screen.heading(fmt.say("palace"))
    screen.show(palace.halls(), palace.decorations())
    for title, draw in (("workshop", _workshop), ("warehouse", _warehouse), ("for_hire", _hires)):
        screen.heading(fmt.say(title))
        table = draw(fmt, view)
        screen.show(table if table.row_count else Text(fmt.say("none_left"), "faint"))
    show_players(screen, fmt, view, game.scores())


class Palace:
    def __init__(self, fmt: Formatter, view: Data) -> None:
        self.fmt, self.view = fmt, view
        self.narrator = fmt.narrator
        self.board = fmt.pieces.board

    def halls(self) -> Table:
        words = self.fmt.say
        table = columns("<<<~", "", words("prizes"), words("musician"), words("guests"))
        for number, hall in enumerate(self.board.halls, 1):
            musician = hall.musician
            table.add_row(
                self.narrator.hall(number),
                self._prizes(hall.majority),
                self._decoration(f"musician.{number}", musician.cost, musician.prestige),
                Flow(self._guests(number)),
            )
        return table

    def decorations(self) -> Table:
        board, words = self.board, self.fmt.say
        table = columns("<~")
        fireworks = [
            self._decoration(f"fireworks.{n}", space.cost, space.prestige, f"×{space.multiplier}")
            for n, space in enumerate(board.fireworks, 1)
        ]
        prizes = self._prizes(board.fireworks_majority)
        table.add_row(f"{words('row.fireworks')} {prizes}", Flow(fireworks))
        for row in ("statue", "upper", "lower"):
            cells = [
                self._decoration(f"{row}.{n}", space.cost, space.prestige)
                for n, space in enumerate(board.decoration_rows[row], 1)
            ]
            table.add_row(words(f"row.{row}"), Flow(cells))
        table.add_row(self.narrator.part("all_halls"), Flow(self._all_halls()))
        return table

    def _prizes(self, majority: Sequence[int]) -> str:
        places = 1 if len(self.view["players"]) == 2 else 2
        return "/".join(map(str, majority[:places]))

    def _decoration(self, space: str, cost: int, prestige: int, power: str = "") -> Text:
        owner = self.view["decorations"].get(space)
        if owner is not None:
            return boxed(self.fmt.short_name(owner), power)
        return boxed(f"{cost}£", f"{prestige}PP" if prestige else "", power)

    def _guests(self, hall: int) -> list[Text]:
        """Each player's dresses together, since that is what a hall scores; then free spaces."""
        fmt = self.fmt
        owned: dict[int, list[Text]] = {}
        free = []
        for number, space in enumerate(self.board.halls[hall - 1].guests, 1):
            star = "*" if space.master else ""
            if guest := self.view["guests"].get(f"hall{hall}.{number}"):
                dress = fmt.pieces.dresses[guest["dress"]]
                colour = say(fmt.lang, f"game.colour.{dress.colour}")
                mark = Text(f"{colour} {dress.prestige}{star}", f"silk.{dress.colour}")
                owned.setdefault(guest["seat"], []).append(mark)
            else:
                gains = fmt.changes({good: getattr(space, good, 0) for good in phrases.GOODS})
                free.append(boxed(star, gains, fmt.say("free_tile") if space.tile else ""))
        return [boxed(fmt.short_name(seat), commas(owned[seat])) for seat in sorted(owned)] + free

    def _all_halls(self) -> list[Text]:
        left = sorted(self.board.all_halls, reverse=True)
        taken = []
        for seat, player in enumerate(self.view["players"]):
            if player["all_halls"] is not None:
                left.remove(player["all_halls"])
                taken.append(boxed(self.fmt.short_name(seat), f"{player['all_halls']}PP"))
        return taken + [boxed(f"{prestige}PP") for prestige in left]


def _workshop(fmt: Formatter, view: Data) -> Table:
    table = columns("><~>")
    for price, dress in zip(view["prices"]["workshop"], view["workshop"], strict=True):
        if dress:
            cells = fmt.dress(dress), fmt.needs(dress), f"→ {fmt.value(dress):>9}"
            table.add_row(_price(price), *cells)
    return table


def _warehouse(fmt: Formatter, view: Data) -> Table:
    table = columns(">~")
    for price, segment in zip(view["prices"]["warehouse"], view["warehouse"], strict=True):
        if segment:
            table.add_row(_price(price), Flow(boxed(fmt.tile(tile)) for tile in segment))
    return table


def _hires(fmt: Formatter, view: Data) -> Table:
    table = columns("><~")
    for card in view["hire"]:
        table.add_row(_price(view["prices"]["hire"]), *fmt.card(card))
    return table


def _price(livres: int) -> Text:
    return Text(f"{livres:2}£")
