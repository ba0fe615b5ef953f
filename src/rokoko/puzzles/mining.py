"""Finding puzzles in bots' games, and grading them. The same seed finds the same ones."""

import itertools
import json
from collections.abc import Iterable, Iterator
from hashlib import sha256

from rokoko.bots import ANCHORS, bot
from rokoko.components import shipped
from rokoko.engine.rounds import ROUNDS
from rokoko.game.contract import View
from rokoko.game.game import Game
from rokoko.game.positions import from_view
from rokoko.game.turns import after_moves, take_turn
from rokoko.puzzles.collection import Puzzle
from rokoko.puzzles.defence import best_play, holding
from rokoko.puzzles.proof import prove
from rokoko.puzzles.themes import themes

SET = "standard"

_OPENER = "level9"
_FINISHER = "level8"  # Loose enough to play one last round in many ways.
_LAST_ROUNDS = 16
_MOST_FROM_A_GAME = 3
_CARDS_LEFT = range(2, 5)  # In all hands together. With more, a proof seldom fits.
_CLOSE = 7  # Points between the first two at the end.
_TRIES = 5


def mine(seed: int) -> list[Puzzle]:
    return list(filter(None, map(puzzle_of, positions(seed))))


def positions(seed: int) -> Iterator[View]:
    """Those of one game differ in the seat to move, or in the kind of action that wins."""
    found: set[tuple[int, str]] = set()
    for played, late in enumerate(_last_rounds(seed), 1):
        for game in late:
            seat, proof = game.to_move[0], prove(game)
            if proof and (kind := (seat, proof.winning[0][1].split()[0])) not in found:
                found.add(kind)
                yield game.view(seat)
            if len(found) == _MOST_FROM_A_GAME:
                return
        # A game that has given one is likely to give another.
        if played == _LAST_ROUNDS * (4 if found else 1):
            return


def easiest_first(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    return sorted(puzzles, key=lambda it: (it.level or len(ANCHORS) + 1, it.id))


def _last_rounds(seed: int) -> Iterator[list[Game]]:
    """Plays a game's last round again while it stays close, and gives its new late positions."""
    opening = Game(3 if seed % 4 == 0 else 2, seed, shipped(SET))
    choose = bot(_OPENER, seed).choose
    while opening.round < ROUNDS:
        take_turn(opening, opening.to_move[0], choose)
    choose = bot(_FINISHER, seed).choose
    seen: set[tuple[tuple[int, str], ...]] = set()
    gaps = 0
    for played in itertools.count(1):
        game, late = opening.copy(), {}
        while not game.is_over:
            cards = sum(player["hand_size"] for player in game.view(None)["players"])
            if game.step == "use" and cards in _CARDS_LEFT:
                late[tuple(game.moves[opening.move_count :])] = game.copy()
            take_turn(game, game.to_move[0], choose)
        *_, second, first = sorted(sheet["total"] for sheet in game.scores())
        gaps += first - second
        if gaps > _CLOSE * played + _CLOSE // 2:
            return
        new = [moves for moves in late if moves not in seen and first - second <= _CLOSE]
        seen.update(new)
        yield [late[moves] for moves in new]


def puzzle_of(view: View) -> Puzzle | None:
    """Proved, graded and tagged from the view alone, which is all that ships."""
    game = from_view(view, 0, shipped(SET))
    seat = game.to_move[0]
    if not (proof := prove(game)):
        return None
    rest = [(seat, move) for move in proof.winning[0]]
    line = rest + best_play(after_moves(game, seat, proof.winning[0]), seat, to_the_end=True)
    return Puzzle(
        id=sha256(json.dumps(view).encode()).hexdigest()[:6],
        components=SET,
        level=weakest_solver(game, proof.winning),
        themes=themes(holding(game, seat, line), proof.winning[0], proof.obvious, line),
        solution=proof.winning[0],
        view=view,
    )


def weakest_solver(game: Game, winning: list[list[str]]) -> int | None:
    """The first level that plays a winning turn in most of its tries."""
    seat = game.to_move[0]
    for number, name in enumerate(ANCHORS, 1):
        tries = 1 if ANCHORS[name].nodes else _TRIES
        turns = [take_turn(game.copy(), seat, bot(name, it).choose) for it in range(tries)]
        if 2 * sum(turn in winning for turn in turns) > tries:
            return number
    return None
