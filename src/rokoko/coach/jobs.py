"""The coach's work, wherever a door runs it. Imports wait until then."""

from dataclasses import asdict
from typing import Any

from rokoko.game.game import Game
from rokoko.game.turns import Played
from rokoko.words.narrator import Narrator

Json = dict[str, Any]


def hints(game: Game, seat: int, lang: str, names: list[str], seconds: float) -> list[Json]:
    from rokoko.coach.telling import tell_hints

    return tell_hints(game, seat, Narrator(game.components, game.players, lang, names), seconds)


def judge(game: Game, turns: list[Played]) -> list[Json]:
    from rokoko.coach import review

    return [asdict(review.judge(game, turn)) for turn in turns]


def tell(game: Game, stored: list[Json], lang: str, names: list[str]) -> Json:
    from rokoko.coach.review import Verdict
    from rokoko.coach.telling import tell_review

    verdicts = [Verdict(**verdict) for verdict in stored]
    return tell_review(game, verdicts, Narrator(game.components, game.players, lang, names))
