"""A game as one SVG picture, for notebooks. It shows a spectator's view, with the ids of moves."""

from functools import partial
from textwrap import wrap

from rokoko.engine.rounds import ROUNDS
from rokoko.game.game import Game
from rokoko.picture.art import templates
from rokoko.words import locale_language, say
from rokoko.words.narrator import Narrator


def picture(game: Game, lang: str | None = None) -> str:
    lang = lang or locale_language()
    narrator = Narrator(game.components, game.players, lang)
    view, scores = game.view(None), game.scores()
    if game.is_over:
        status = narrator.result(scores, game.winners)
    elif view["step"] == "pick":
        status = narrator.prompt(view)
    else:
        (seat,) = game.to_move
        status = f"{narrator.name(seat)} · {narrator.prompt(view | {'seat': seat})}"
    template = templates(__name__).get_template("table.svg")
    drawing = template.render(
        view=view,
        scores=scores,
        status=status,
        rounds=ROUNDS,
        narrator=narrator,
        pieces=narrator.pieces,
        board=narrator.pieces.board,
        say=partial(say, lang),
        wrap=partial(wrap, placeholder="…"),
    )
    return drawing.strip()
