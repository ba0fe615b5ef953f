"""The score sheet, by part."""

import json

from rich.text import Text

from rokoko import Game
from rokoko.terminal.marks import Marks
from rokoko.terminal.screen import Screen, columns


def show_scores(screen: Screen, marks: Marks, game: Game) -> None:
    scores = game.scores()
    screen.heading(marks.say("final_scores" if game.is_over else "scores_now"))
    names = [marks.short_name(seat) for seat in range(game.players)]
    sheet = columns("~" + ">" * game.players, "", *names)
    for part in scores[0]:
        if part != "total":
            sheet.add_row(marks.narrator.part(part), *(_figure(score[part]) for score in scores))
    sheet.add_row(marks.narrator.part("total"), *(str(s["total"]) for s in scores), style="heading")
    screen.show(sheet)
    if game.is_over:
        screen.show("", Text(marks.narrator.result(scores, game.winners), "heading"))


def scores_as_json(game: Game) -> str:
    return json.dumps({"scores": game.scores(), "winners": list(game.winners)})


def _figure(points: int) -> Text:
    return Text(str(points), "" if points else "faint")
