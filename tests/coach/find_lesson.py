"""Looks for a lesson's script: `python -m tests.coach.find_lesson SET [DEALS]`.

The learner plays as the master would, and among turns as good, those that teach something new.
"""

import sys

import rokoko
from rokoko.bots.analysis import analyse
from rokoko.coach.lesson import LEARNER, Script
from rokoko.coach.review import judge
from rokoko.game.turns import take_turn, turns_of

WANTED = {"keep": 9, "rent": 9, "hire": 9, "fund": 3, "sell": 2, "favour": 1, "depute": 1}
SCORING = {"rent", "fund"}
UNTAUGHT = {"exchange", "donate"}


def verbs(moves):
    return {move.split()[0] for move in moves}


def play(components, seed):
    game, turns, taught = rokoko.Game(2, seed, components), [], set()
    master = rokoko.bot("master", seed=seed, nodes=3000)
    while game.round < 3:
        seat = game.to_move[-1]
        best = analyse(game, seat, 5, nodes=3000 if seat == LEARNER else 300).best
        good = [it for it in best if not verbs(it.moves) & UNTAUGHT and it.moves[1:2] != ("pass",)]
        if seat == LEARNER:
            good = [it for it in good if it.chance > best[0].chance - 0.025]
            good.sort(key=lambda it: -sum(WANTED.get(verb, 0) for verb in verbs(it.moves) - taught))
        else:
            # A rival who is in no hurry to score, and not the strongest, leaves the learner ahead.
            good = sorted(good or best, key=lambda it: (bool(verbs(it.moves) & SCORING), it.chance))
        if not good:
            return None
        moves = good[0].moves
        for move in moves:
            game.play(move, seat)
        if moves[-1] == "draw":
            moves += tuple(take_turn(game, seat, master.choose))
        taught |= verbs(moves) if seat == LEARNER else set()
        turns.append(f"{seat}: {', '.join(moves)}")
    own, theirs = (score["total"] for score in game.scores())
    merit = (
        sum(WANTED.get(verb, 0) for verb in taught) - sum(not mover for mover, _ in game.moves) / 4
    )
    return (merit, Script(components, seed, tuple(turns)), game) if own > theirs + 1 else None


def main(components, deals=150):
    found = filter(None, (play(components, seed) for seed in range(int(deals))))
    for merit, script, game in sorted(found, key=lambda it: -it[0])[:8]:
        verdicts = [judge(game, turn) for turn in turns_of(game) if turn.seat == LEARNER]
        print(f"merit {merit:.1f}, worst loss {max(it.loss for it in verdicts):.1%}\n{script}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
