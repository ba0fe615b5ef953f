"""Numbers as each language writes them."""


def decimal(lang: str, value: float, places: int = 1) -> str:
    text = f"{value:.{places}f}"
    return text.replace(".", ",") if lang == "es" else text


def percent(lang: str, share: float, places: int = 0) -> str:
    return decimal(lang, 100 * share, places) + ("\N{NO-BREAK SPACE}%" if lang == "es" else "%")


def span(lang: str, interval: tuple[float, float], places: int = 0) -> str:
    return f"{decimal(lang, 100 * interval[0], places)}–{percent(lang, interval[1], places)}"
