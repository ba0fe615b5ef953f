"""A puzzle at the table: the defence's answer, the solution, and how a try went."""

from typing import Literal, TypedDict

from msgspec.structs import replace

from rokoko.game.turns import ended_turn
from rokoko.puzzles.defence import best_play, still_wins
from rokoko.table import names
from rokoko.table.contract import State
from rokoko.table.errors import Missing
from rokoko.table.outcome import outcome
from rokoko.table.study.table import Line, Study, build
from rokoko.words import say

_NOT_DEEDS = ("pick", "use", "pay", "waive", "pass", "income", "over")


class PuzzleVerdict(TypedDict):
    """On the turn that was judged after move `at`. Once the game is over, `end` tells how it
    ended, and `deeds` what decided it."""

    kind: Literal["holds", "solved", "failed", "shown"]
    at: int
    end: str
    deeds: list[str]


class StudyState(State):
    puzzle: PuzzleVerdict | None


def awaits_answer(before: Study, after: Study) -> bool:
    """Whether the player of a puzzle has just ended a turn."""
    played = after.game.moves[before.game.move_count :]
    return bool(before.puzzle and played and ended_turn(after.game, after.own_seat, played[-1][1]))


def answer(line: Line) -> Line:
    """Plays the best defence. After a turn that fails, it plays the rest of the game too."""
    study = build(replace(line, choices=[], answered=len(line.moves)))
    wins = still_wins(study.game, study.own_seat)
    # A turn with no choice in it is played unasked, and needs an answer too.
    while moves := best_play(study.game, study.own_seat, to_the_end=not wins):
        study = build(replace(study.line, moves=study.game.moves + moves))
    return study.line


def solution(line: Line) -> Line:
    """Returns the line of the puzzle's solution, played to the end against the best defence."""
    if (puzzle := build(line).puzzle) is None:
        raise Missing("no_such_puzzle")
    moves = [(puzzle.seat, move) for move in puzzle.solution]
    line = replace(line, moves=moves, choices=[], hold=None, shown=True, revision=line.revision + 1)
    game = build(line).game
    return replace(line, moves=game.moves + best_play(game, puzzle.seat, to_the_end=True))


def verdict(study: Study, lang: str) -> PuzzleVerdict | None:
    """None until the player has ended a turn."""
    game, seat, line = study.game, study.own_seat, study.line
    if study.puzzle is None or not game.is_over:
        holds: PuzzleVerdict = {"kind": "holds", "at": line.answered or 0, "end": "", "deeds": []}
        return None if line.answered is None else holds
    result = outcome(study)
    won = result.winners == [seat]
    totals = [score["total"] for score in game.scores()]
    own, rival = totals.pop(seat), max(totals)
    end = ("won" if won else "lost") + "_on_livres" * (own == rival and result.won_on_livres)
    end = "shared" if seat in result.winners and not won else end
    return {
        "kind": "shown" if line.shown else "solved" if won else "failed",
        "at": game.move_count,
        "end": say(lang, f"study.end.{end}", own=own, rival=rival),
        "deeds": _deciding_deeds(study, won, lang),
    }


def _deciding_deeds(study: Study, won: bool, lang: str) -> list[str]:
    """The winning turn, or else the rivals' answer to the wrong one."""
    events, narrator = study.game.events(study.own_seat), names.narrator(study, lang)
    if won:
        turns = [event["at"] for event in events if event["type"] == "use"]
        events = [event for event in events if len(turns) < 2 or event["at"] < turns[1]]
    else:
        since = study.line.answered or 0
        events = [it for it in events if it["at"] > since and it["seat"] != study.own_seat]
    texts = (narrator.event(event) for event in events if event["type"] not in _NOT_DEEDS)
    return [text for text in texts if text]
