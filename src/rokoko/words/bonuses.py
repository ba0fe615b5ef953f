"""An employee's bonus in words, built from its numbers so that any component set reads well."""

from typing import assert_never

from rokoko.components import schema
from rokoko.words import say
from rokoko.words.phrases import amount, amounts, listed


def bonus_phrase(lang: str, card: schema.Card) -> str:
    if card.bonus is None:
        return say(lang, "game.bonus.none")
    if card.crown and isinstance(card.bonus, schema.CollectBonus | schema.StaffBonus):
        return say(lang, "game.bonus.crown", gains=_gains(lang, card.bonus))
    return _in_play(lang, card.bonus)


def _in_play(lang: str, bonus: schema.Bonus) -> str:
    match bonus:
        case schema.CollectBonus() | schema.StaffBonus():
            return say(lang, "game.bonus.gain", gains=_gains(lang, bonus))
        case schema.PlainBonus():
            return say(lang, f"game.bonus.{bonus.kind}")
        case schema.PaidBonus(cost=0):
            return say(lang, f"game.bonus.{bonus.kind}_free")
        case schema.PaidBonus() | schema.ExchangeBonus():
            return say(lang, f"game.bonus.{bonus.kind}", cost=amount(lang, "livres", bonus.cost))
        case schema.SewBonus(waive=()) | schema.FundBonus(discount=0):
            return say(lang, f"game.bonus.{bonus.kind}")
        case schema.SewBonus():
            colours = (say(lang, f"game.silk.of.{c}") for c in dict.fromkeys(bonus.waive))
            either = listed(lang, colours, "or")
            return say(lang, "game.bonus.sew_for_less", n=bonus.bales, colours=either)
        case schema.FundBonus():
            discount = amount(lang, "livres", bonus.discount)
            return say(lang, "game.bonus.fund_for_less", discount=discount)
        case schema.DismissBonus():
            by_rank = dict(bonus.livres)
            key = "dismiss_for_livres" if any(by_rank.values()) else "dismiss"
            dismiss = say(lang, f"game.bonus.{key}", **by_rank)
            if bonus.use_bonus:
                return say(lang, "game.bonus.dismiss_and_use", dismiss=dismiss)
            return dismiss
        case _:
            assert_never(bonus)


def _gains(lang: str, bonus: schema.CollectBonus | schema.StaffBonus) -> str:
    goods = ("livres", "prestige")
    if isinstance(bonus, schema.StaffBonus):
        figures = [
            say(lang, f"game.bonus.staff_{good}", figures="/".join(map(str, by_size)))
            for good, by_size in (("livres", bonus.livres), ("prestige", bonus.prestige))
            if any(by_size)
        ]
        gains = listed(lang, figures)
        return say(lang, "game.bonus.staff", gains=gains) if figures else gains
    parts = []
    for gain in bonus.gains:
        if each := amounts(lang, gain, goods):
            once = listed(lang, each)
            per = gain.per and say(lang, f"game.per.{gain.per}", gain=once, n=gain.every)
            parts.append(per or once)
    return listed(lang, parts)
