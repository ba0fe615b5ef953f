"""The pieces of one component set, as lower-case phrases."""

from rokoko.components import ComponentSet
from rokoko.words import phrases, say
from rokoko.words.bonuses import bonus_phrase
from rokoko.words.phrases import amount, amounts, listed

KINGS_HALL = 1


class Pieces:
    def __init__(self, components: ComponentSet, players: int, lang: str) -> None:
        self.lang = lang
        self.board = components.board(players)
        self.cards = {card.id: card for card in components.cards}
        self.tiles = {tile.id: tile for tile in components.resources}
        self.dresses = {dress.id: dress for dress in components.dresses}

    def rank(self, card: str) -> str:
        return say(self.lang, f"game.rank.{self.cards[card].rank}")

    def a_card(self, card: str) -> str:
        return say(self.lang, f"game.a_rank.{self.cards[card].rank}")

    def a_card_in_full(self, card: str) -> str:
        return f"{self.a_card(card)} ({self.bonus(card)})"

    def bonus(self, card: str) -> str:
        return bonus_phrase(self.lang, self.cards[card])

    def silk(self, tile: str) -> str:
        return phrases.silk(self.lang, dict(self.tiles[tile].silk))

    def trim(self, tile: str) -> str:
        return say(self.lang, f"game.trim.{self.tiles[tile].trim}")

    def tile(self, tile: str) -> str:
        return f"{self.silk(tile)} / {self.trim(tile)}"

    def dress(self, dress: str) -> str:
        return say(self.lang, f"game.dress.{self.dresses[dress].colour}")

    def a_dress(self, dress: str) -> str:
        return say(self.lang, f"game.a_dress.{self.dresses[dress].colour}")

    def dress_in_full(self, dress: str, name: str) -> str:
        lang, face = self.lang, self.dresses[dress]
        needs = [say(lang, "game.silk.all", bales=b) for b in phrases.bales(lang, dict(face.silk))]
        needs += amounts(lang, face, ("yarn", "lace"))
        if face.thimble:
            needs.append(say(lang, "game.dress.thimble"))
        return say(
            lang,
            "game.dress.in_full",
            name=name,
            needs=listed(lang, needs),
            livres=amount(lang, "livres", face.livres),
            prestige=amount(lang, "prestige", face.prestige),
        )

    def hall(self, number: int, article: str = "") -> str:
        kind = "king" if number == KINGS_HALL else "other"
        return say(self.lang, f"game.hall.{article}{kind}", number=number)

    def the_hall_of(self, guest_space: str) -> str:
        return self.hall(guest_place(guest_space)[0], "the_")

    def space(self, space: str) -> str:
        if space.startswith("hall"):
            hall, number = guest_place(space)
            return say(self.lang, "game.space.guest", hall=self.hall(hall), number=number)
        return self.the_decoration(space, "space")

    def the_decoration(self, space: str, form: str = "the_space") -> str:
        row, number = decoration_place(space)
        return say(self.lang, f"game.{form}.{row}", number=number, hall=self.hall(number, "of_"))

    def space_note(self, space: str) -> str:
        lang = self.lang
        if not space.startswith("hall"):
            row, number = decoration_place(space)
            multiplier = self.board.fireworks[number - 1].multiplier if row == "fireworks" else 1
            return say(lang, f"game.space_note.{row}", multiplier=multiplier)
        hall, number = guest_place(space)
        guest = self.board.halls[hall - 1].guests[number - 1]
        notes = [say(lang, "game.space_note.master")] if guest.master else []
        rewards = amounts(lang, guest)
        if guest.tile:
            rewards.append(say(lang, "game.amount.tile"))
        if rewards:
            notes.append(say(lang, "game.space_note.reward", reward=listed(lang, rewards)))
        return "; ".join(notes)


def guest_place(space: str) -> tuple[int, int]:
    """The hall and the place in it: `hall3.2` is (3, 2)."""
    hall, number = decoration_place(space)
    return int(hall.removeprefix("hall")), number


def decoration_place(space: str) -> tuple[str, int]:
    row, _, number = space.partition(".")
    return row, int(number)
