"""What a puzzle is about, as seen in its solution. The words are `study.theme.NAME`."""

from rokoko.game.game import Game
from rokoko.game.turns import after_moves
from rokoko.puzzles.defence import Line, best_play

_BY_MOVE = {
    "hire": ("hire",),
    "silk": ("buy",),
    "sale": ("sell",),
    "farewell": ("depute",),
    "favour": ("favour",),
    "musician": ("fund musician",),
    "fireworks": ("fund fireworks",),
    "statue": ("fund statue",),
    "fountain": ("fund upper", "fund lower"),
}
THEMES = ("denial", "majority", "all_halls", *_BY_MOVE, "order", "dress", "tie_break")


def themes(game: Game, solution: list[str], obvious: list[str], line: Line) -> list[str]:
    """`line` is the solution and all that follows it with best play, legal in `game`."""
    seat = game.to_move[0]
    tried, solved, ended = (after_moves(game, seat, it) for it in (obvious, solution, []))
    for mover, move in line:
        ended.play(move, mover)
    answer = {move for _, move in best_play(tried, seat, to_the_end=False)}
    taken = {it for it in solution if it.startswith(("sew", "fund", "hire", "favour", "rent"))}
    before, after = game.scores(), solved.scores()
    totals = sorted(sheet["total"] for sheet in ended.scores())
    # A tile that comes as a gift or a bonus is seldom the point.
    deeds = [solution[1], *(move for move in solution[2:] if not move.startswith("buy"))]
    found = {name: any(move.startswith(it) for move in deeds) for name, it in _BY_MOVE.items()} | {
        "denial": bool(taken & answer),
        "majority": after[seat]["halls"] > before[seat]["halls"],
        "all_halls": after[seat]["all_halls"] > before[seat]["all_halls"],
        "order": obvious[1] != "pass" and (seat, obvious[1]) in line[len(solution) :],
        "dress": any(move.startswith("rent") for move in solution),
        "tie_break": totals[-1] == totals[-2],
    }
    return [name for name in THEMES if found[name]]
