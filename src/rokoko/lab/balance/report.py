"""The surveys, or a comparison, as one HTML page that needs no other file, in both languages."""

from functools import partial

from rokoko.components import ComponentSet
from rokoko.lab.balance import survey
from rokoko.lab.balance.findings import Findings, Voice
from rokoko.lab.balance.survey import Data
from rokoko.picture.art import templates
from rokoko.words import LANGUAGES
from rokoko.words.narrator import Narrator

_LABEL_SIZE = (0.008, 0.045)  # A letter's width and a line's height, as parts of a plot.


def report(data: Data, components: ComponentSet, lang: str, untaught: bool = False) -> str:
    """`data` is what `rokoko balance --json` prints. The page opens in `lang`.

    `untaught` says that the bot learnt the game with another set.
    """
    extras = {"narrator": partial(Narrator, components), "survey": survey, "scatter": scatter}
    return _page("report.html", data, lang, untaught, **extras)


def comparison_report(
    data: Data, a: ComponentSet, b: ComponentSet, lang: str, untaught: bool
) -> str:
    """`data` is what `rokoko compare --json` prints."""
    findings = {it: Findings(a, b, it) for it in LANGUAGES}
    return _page("comparison.html", data, lang, untaught, findings=findings)


def _page(name: str, data: Data, lang: str, untaught: bool, **extras: object) -> str:
    template = templates("rokoko.lab.balance").get_template(name)
    voices = {it: Voice(it) for it in LANGUAGES}
    return template.render(data=data, first=lang, untaught=untaught, voices=voices, **extras)


def scatter(pieces: list[Data], fair: float) -> Data:
    """How often each piece is taken against how often it wins, as parts of the plot's sides."""
    shown = [it for it in pieces if it["wins"]["of"]]
    # A piece taken a few times may have won them all: it should not set the scale.
    steady = [it["wins"]["rate"] for it in shown if it["wins"]["of"] >= 20]
    top = min(1.0, (int(max([1.5 * fair, *steady]) * 5) + 1) / 5)
    shown = [it for it in shown if it["wins"]["rate"] <= top]
    dots: list[Data] = []
    labels: list[tuple[float, float, float]] = []
    for piece in sorted(shown, key=lambda it: (not it["verdict"], -abs(it["wins"]["rate"] - fair))):
        x, y = piece["taken"]["rate"], piece["wins"]["rate"] / top
        half = _LABEL_SIZE[0] * (len(piece["id"]) + 1) / 2
        fits = all(
            abs(x - at_x) > half + its_half or abs(y - at_y) > _LABEL_SIZE[1]
            for at_x, at_y, its_half in labels
        )
        covers_a_dot = any(
            abs(x - it["taken"]["rate"]) < half
            and 0 < it["wins"]["rate"] / top - y < 2 * _LABEL_SIZE[1]
            for it in shown
        )
        labelled = fits and bool(piece["verdict"] or not covers_a_dot)
        if labelled:
            labels.append((x, y, half))
        dots.append({"piece": piece, "x": x, "y": y, "labelled": labelled})
    return {"top": top, "dots": dots[::-1]}
