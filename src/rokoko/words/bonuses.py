"""An employee's bonus in words, built from its numbers so that any component set reads well."""

from typing import assert_never

from rokoko.components.schema import (
    Bonus,
    Card,
    CollectBonus,
    DismissBonus,
    ExchangeBonus,
    FundBonus,
    PaidBonus,
    PlainBonus,
    SewBonus,
    StaffBonus,
)
from rokoko.words import say
from rokoko.words.phrases import amount, amounts, listed


def bonus_phrase(lang: str, card: Card) -> str:
    if card.bonus is None:
        return say(lang, "game.bonus.none")
    if card.crown and isinstance(card.bonus, CollectBonus | StaffBonus):
        return say(lang, "game.bonus.crown", gains=_gains(lang, card.bonus))
    return _in_play(lang, card.bonus)


def _in_play(lang: str, bonus: Bonus) -> str:
    match bonus:
        case CollectBonus() | StaffBonus():
            return say(lang, "game.bonus.gain", gains=_gains(lang, bonus))
        case PlainBonus():
            return say(lang, f"game.bonus.{bonus.kind}")
        case PaidBonus(cost=0):
            return say(lang, f"game.bonus.{bonus.kind}_free")
        case PaidBonus() | ExchangeBonus():
            return say(lang, f"game.bonus.{bonus.kind}", cost=amount(lang, "livres", bonus.cost))
        case SewBonus(waive=()) | FundBonus(discount=0):
            return say(lang, f"game.bonus.{bonus.kind}")
        case SewBonus():
            colours = (say(lang, f"game.silk.of.{c}") for c in dict.fromkeys(bonus.waive))
            either = listed(lang, colours, "or")
            return say(lang, "game.bonus.sew_for_less", n=bonus.bales, colours=either)
        case FundBonus():
            discount = amount(lang, "livres", bonus.discount)
            return say(lang, "game.bonus.fund_for_less", discount=discount)
        case DismissBonus():
            by_rank = dict(bonus.livres)
            key = "dismiss_for_livres" if any(by_rank.values()) else "dismiss"
            dismiss = say(lang, f"game.bonus.{key}", **by_rank)
            if bonus.use_bonus:
                return say(lang, "game.bonus.dismiss_and_use", dismiss=dismiss)
            return dismiss
        case _:
            assert_never(bonus)


def _gains(lang: str, bonus: CollectBonus | StaffBonus) -> str:
    goods = ("livres", "prestige")
    if isinstance(bonus, StaffBonus):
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
