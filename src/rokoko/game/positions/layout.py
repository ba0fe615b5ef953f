"""Laying a view's pieces out on a table. Each must be in the set, and in one place only."""

from collections.abc import Iterable

from rokoko.components.fields import fault, quote
from rokoko.engine.actions import SMALLEST_STAFF
from rokoko.engine.bits import NONE, bit, count, members, nth
from rokoko.engine.box import HALLS, LOWER_FOUNTAIN, UPPER_FOUNTAIN
from rokoko.engine.chance import Dice
from rokoko.engine.palace import is_present
from rokoko.engine.piles import discard_dress
from rokoko.engine.rounds import EMPLOYEES_ON_OFFER, HAND_SIZE, set_up
from rokoko.engine.silk import COLOUR_NAMES, silk_of
from rokoko.engine.state import PICKING, Player, State
from rokoko.game.contract import View
from rokoko.game.notation import Notation, names_of
from rokoko.game.views import STEP_NAMES


def lay_out(view: View, notation: Notation, chance: Dice) -> State:
    """Returns the state. The others' secret picks are placeholders, so the caller must sample."""
    return _Layout(view, notation, chance).table


class _Stock:
    """The pieces of one kind, and where each has been put."""

    def __init__(self, names: dict[int, str]) -> None:
        self.numbers = {name: number for number, name in names.items()}
        self.places: dict[int, str] = {}

    def find(self, name: str | None, place: str) -> int:
        if name is not None and name not in self.numbers:
            raise fault("view.not_in_set", place, found=quote(name))
        return NONE if name is None else self.numbers[name]

    def put(self, name: str | None, place: str) -> int:
        number = self.find(name, place)
        if number in self.places:
            raise fault("view.twice", place, found=quote(name), other=self.places[number])
        if number != NONE:
            self.places[number] = place
        return number

    def put_all(self, names: Iterable[str], place: str) -> int:
        return sum(bit(self.put(name, place)) for name in names)

    def left(self) -> list[int]:
        return [number for number in self.numbers.values() if number not in self.places]


class _Layout:
    def __init__(self, view: View, notation: Notation, chance: Dice) -> None:
        self.view, self.notation, self.box = view, notation, notation.box
        self.table = set_up(self.box)
        self.cards = _Stock(notation.cards)
        self.tiles = _Stock(notation.tiles)
        self.dresses = _Stock(notation.dresses)
        self._turn()
        self._offers()
        for seat, player in enumerate(self.table.players):
            self._goods(seat, player)
            self._staff(seat, player)
        self._palace()
        self._all_halls()
        self._piles()
        self._employee_pile(chance)

    def _seat(self, seat: int | None, place: str) -> int:
        if seat is not None and seat >= self.box.seats:
            raise fault("no_such_seat", place, found=seat, last=self.box.seats - 1)
        return NONE if seat is None else seat

    def _turn(self) -> None:
        view, table = self.view, self.table
        self._seat(view["seat"], "seat")
        movers = [self._seat(seat, "to_move") for seat in view["to_move"]]
        table.round, table.step = view["round"], STEP_NAMES.index(view["step"])
        table.start = self._seat(view["start"], "start")
        table.favour = self._seat(view["favour"], "favour")
        if table.step == PICKING:
            table.picking = sum(bit(seat) for seat in set(movers))
        elif view["step"] != "over" and len(movers) != 1:
            raise fault("file_exact_length", "to_move", most=1, found=len(movers))
        table.seat = movers[0] if movers and table.step != PICKING else table.start
        table.card = self.cards.find(view["card"], "card")
        table.bonus = self.cards.find(view["bonus"], "bonus")
        table.tile = self.tiles.put(view["tile"], "tile")
        table.dress = self.dresses.put(view["dress"], "dress")
        table.owed = sum(silk_of(COLOUR_NAMES.index(name), n) for name, n in view["owed"].items())
        table.odd_bale, table.departed = int(view["odd_bale"]), view["departed"]

    def _offers(self) -> None:
        view, table = self.view, self.table
        table.for_hire = self.cards.put_all(view["hire"], "hire")
        for name in names_of(self.notation.cards, table.for_hire & self.box.starting_staff):
            raise fault("view.not_for_hire", "hire", found=quote(name))
        for segment, tiles in enumerate(view["warehouse"]):
            place, most = f"warehouse[{segment}]", self.box.segment_size
            if len(tiles) > most:
                raise fault("file_length", place, least=0, most=most, found=len(tiles))
            table.segments[segment] = self.tiles.put_all(tiles, place)
        if len(view["workshop"]) != (most := len(table.windows)):
            raise fault("file_exact_length", "workshop", most=most, found=len(view["workshop"]))
        for window, dress in enumerate(view["workshop"]):
            table.windows[window] = self.dresses.put(dress, "workshop")

    def _goods(self, seat: int, player: Player) -> None:
        given = self.view["players"][seat]
        player.livres, player.prestige = given["livres"], given["prestige"]
        player.yarn, player.lace = given["yarn"], given["lace"]
        player.tiles = self.tiles.put_all(given["silk"], f"players[{seat}].silk")
        player.silk = sum(self.box.tiles[tile].silk for tile in members(player.tiles))

    def _staff(self, seat: int, player: Player) -> None:
        given, at, cards = self.view["players"][seat], f"players[{seat}]", self.notation.cards
        player.staff = _Stock(cards).put_all(given["staff"], f"{at}.staff")
        self.cards.put_all(names_of(cards, player.staff & self.box.employees), f"{at}.staff")
        least = min(SMALLEST_STAFF, count(self.box.starting_staff))
        if len(given["staff"]) < least:
            raise fault("view.small_staff", f"{at}.staff", least=least)

        own = _Stock(cards)

        def put(names: Iterable[str], place: str) -> int:
            pieces = own.put_all(names, place)
            for name in names_of(cards, pieces & ~player.staff):
                raise fault("view.not_on_staff", place, found=quote(name))
            return pieces

        playing = self.view["card"] if seat == self.table.seat else None
        in_play = put([name for name in given["staff"] if name == playing], "card")
        player.discard = put(given["discard"], f"{at}.discard")
        known = put(given["known"], f"{at}.known")
        unseen = player.staff & ~(in_play | player.discard | known)
        size, shown = given["hand_size"], count(known)
        if not shown <= size <= HAND_SIZE:
            raise fault("file_number", f"{at}.hand_size", found=size, least=shown, most=HAND_SIZE)
        if seat == self.view["seat"] and given["hand"] is not None:
            picks = [name for name in given["hand"] if name not in given["known"]]
            player.picked = put(picks, f"{at}.hand")
        else:
            player.picked = sum(map(bit, members(unseen)[: size - shown]))
        player.hand, player.supply = known | player.picked, unseen & ~player.picked

    def _palace(self) -> None:
        table = self.table
        guests, decorations = _Stock(self.notation.guests), _Stock(self.notation.decorations)
        for name, guest in self.view["guests"].items():
            space, place = guests.put(name, "guests"), f"guests.{name}"
            player = table.players[self._seat(guest["seat"], place)]
            table.worn[space] = dress = self.dresses.put(guest["dress"], place)
            table.free_guests &= ~bit(space)
            player.guests |= bit(space)
            player.colours += silk_of(self.box.dresses[dress].colour, 1)
        for name, seat in self.view["decorations"].items():
            space, place = decorations.put(name, "decorations"), f"decorations.{name}"
            player = table.players[self._seat(seat, place)]
            table.free_decorations &= ~bit(space)
            player.decorations |= bit(space)
            if any(count(player.decorations & row) > 1 for row in (UPPER_FOUNTAIN, LOWER_FOUNTAIN)):
                raise fault("view.fountain", place)

    def _all_halls(self) -> None:
        """Checks that the bonuses went, from the highest down, to those who are in every hall."""
        table, bonuses = self.table, list(self.box.all_halls)
        points = [player["all_halls"] for player in self.view["players"]]
        order = [(it is None, -(it or 0), seat) for seat, it in enumerate(points)]
        for *_, seat in sorted(order):
            player, taken = table.players[seat], table.all_halls_taken
            earned = taken < len(bonuses) and all(is_present(player, it) for it in range(HALLS))
            expected = bonuses[taken] if earned else None
            if points[seat] != expected:
                told = {"found": quote(points[seat]), "expected": quote(expected)}
                raise fault("view.disagrees", f"players[{seat}].all_halls", **told)
            if earned:
                player.all_halls = taken
                table.all_halls_taken += 1

    def _piles(self) -> None:
        table, discards = self.table, self.view["discards"]
        table.tile_discards = self.tiles.put_all(discards.get("tiles", []), "discards.tiles")
        table.tile_pile = sum(map(bit, self.tiles.left()))
        dresses = [self.dresses.put(it, "discards.dresses") for it in discards.get("dresses", [])]
        for dress in sorted(dresses):
            discard_dress(table, dress)
        pile = self.dresses.left()
        table.dress_pile = len(pile)
        for index, dress in enumerate(pile):
            table.dresses[index] = dress

    def _employee_pile(self, chance: Dice) -> None:
        """Four have been drawn each round, lowest level first. The view does not say which of
        them have since left the game, so chance decides that."""
        table, cards = self.table, self.notation.cards
        seen = sum(map(bit, {*self.cards.places, table.card, table.bonus} - {NONE}))
        drawn = table.round * EMPLOYEES_ON_OFFER
        for level in self.box.levels:
            gone, unseen = min(drawn, count(level)), level & ~seen
            drawn -= gone
            if count(level & seen) > gone:
                found = ", ".join(names_of(cards, level & seen))
                raise fault("view.too_early", found=found, round=table.round)
            for _ in range(gone - count(level & seen)):
                unseen &= ~bit(nth(unseen, chance.roll(count(unseen))))
            table.employee_pile &= ~level | unseen
