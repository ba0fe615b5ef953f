"""Numbers as each language writes them."""

from collections.abc import Iterable


def decimal(lang: str, value: float, places: int = 1) -> str:
    text = f"{value:.{places}f}"
    return text.replace(".", ",") if lang == "es" else text


def percent(lang: str, share: float, places: int = 0) -> str:
    return decimal(lang, 100 * share, places) + ("\N{NO-BREAK SPACE}%" if lang == "es" else "%")


def span(lang: str, interval: tuple[float, float], places: int = 0) -> str:
    return f"{decimal(lang, 100 * interval[0], places)}–{percent(lang, interval[1], places)}"


def signed(lang: str, value: float, places: int = 1) -> str:
    rounded = round(value, places)
    return ("+" if rounded > 0 else "−" if rounded < 0 else "") + decimal(lang, abs(value), places)


def between(lang: str, ends: Iterable[float]) -> str:
    return " … ".join(signed(lang, end) for end in ends)
