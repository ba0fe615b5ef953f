"""Is the coach's advice good? Proofs on deals that no training run uses, and its speed.

python benchmarks/coach.py [PROOF...] [--games N] [--jobs N] [--seed N]
"""

import argparse
import hashlib
import random
import sys
import time
from collections import Counter, defaultdict
from itertools import combinations
from pathlib import Path
from statistics import fmean

sys.path.insert(0, str(Path(__file__).parents[1]))

import rokoko
from rokoko import Game
from rokoko.bots.ideas import idea_of
from rokoko.coach.hints import LETTERS, explain_hints, hints
from rokoko.coach.report import explain_verdict
from rokoko.coach.review import COSTLIEST, accuracy, costliest, judge
from rokoko.game.turns import turns_of
from rokoko.lab.cluster import Cluster
from rokoko.lab.rates import Rate
from rokoko.words.narrator import Narrator
from tests.coach.truth import is_true

GAMES = {"chances": 300, "blunders": 60, "hints": 40, "reasons": 100, "accuracy": 8, "speed": 2}
# Worlds in which both of two turns are played to the end. With few, luck decides the sign.
PLAYED_OUT = 24
WELL = 1500  # The nodes a turn of the master that plays the blunderer's other turns.


def deal(proof: str, number: int, players: int, components: str = "balanced") -> Game:
    """Seeds of 128 bits, hashed from a name of the coach's own."""
    seed = int.from_bytes(hashlib.sha256(f"{proof} {number}".encode()).digest()[:16])
    return Game(players, seed, components)


def finish(game: Game, bots: list) -> Game:
    while not game.is_over:
        seat = game.to_move[0]
        game.play(bots[seat].choose(game, seat), seat)
    return game


def share(game: Game, seat: int) -> float:
    return (seat in game.winners) / len(game.winners)


def told(rate: Rate) -> str:
    low, high = rate.interval
    return f"{rate.value:.1%} of {rate.tries} ({low:.1%} to {high:.1%})"


def forecasts(number: int) -> list[tuple[float, float]]:
    """Every fourth point of the review's graph, with what came of it."""
    game = deal("chances", number, 2 + number % 4)
    finish(game, [rokoko.bot("journeyman", seed=number)] * game.players)
    return [
        (chance, share(game, seat))
        for turn in turns_of(game)[number % 4 : -1 : 4]
        for seat, chance in enumerate(judge(game, turn).chances)
    ]


def prove_chances(cluster: Cluster, numbers: range) -> bool:
    tenths = defaultdict(lambda: (Rate(), Rate()))
    for game in cluster.map(forecasts, numbers):
        for chance, outcome in game:
            said, won = tenths[min(int(chance * 10), 9)]
            said.add(chance)
            won.add(outcome)
    print("tenth     forecasts   said    won    gap")
    gaps = []
    for tenth, (said, won) in sorted(tenths.items()):
        gaps.append(won.value - said.value)
        figures = f"{said.tries:9} {said.value:6.1%} {won.value:6.1%} {100 * gaps[-1]:+6.1f}"
        print(f"{10 * tenth:2}-{10 * tenth + 10:3}%  {figures}")
    return len(gaps) == 10 and max(map(abs, gaps)) <= 0.05


def plain_blunder(game: Game, seat: int, good: list[str]) -> list[str] | None:
    """The same card, thrown away, where a good player would have made a dress, hired or funded.

    The rules alone say so: the review's own opinion has no part in choosing it.
    """
    if not good[0].startswith("use ") or good[1].split()[0] not in ("sew", "hire", "fund"):
        return None
    trial, moves = game.copy(), [good[0]]
    trial.play(good[0], seat)
    while trial.view(None)["card"] is not None:
        moves.append("pass")
        trial.play("pass", seat)
    return moves


def planted(number: int) -> tuple[bool, bool, float]:
    """Whether the review lists the blunder; whether `loss` alone would; the chance before it."""
    players = 2 + number % 3
    seat, chance = number // 3 % players, random.Random(number)
    bots = [rokoko.bot("journeyman", seed=number)] * players
    bots[seat] = rokoko.bot("master", seed=number, nodes=WELL)
    good = finish(deal("blunders", number, players), bots)
    blunders = [
        (turn.at, moves)
        for turn in turns_of(good)
        if turn.seat == seat and (moves := plain_blunder(good.at(turn.at), seat, list(turn.moves)))
    ]
    at, moves = chance.choice(blunders)
    game = good.at(at)
    for move in moves:
        game.play(move, seat)
    finish(game, bots)
    verdicts = [judge(game, turn) for turn in turns_of(game) if turn.seat == seat]
    blunder = next(verdict for verdict in verdicts if verdict.at == at)
    listed = verdicts.index(blunder) in costliest(verdicts, seat)
    as_bad = sum(verdict.loss >= blunder.loss for verdict in verdicts)
    return listed, as_bad <= COSTLIEST, blunder.chance + blunder.loss


def prove_blunders(cluster: Cluster, numbers: range) -> bool:
    listed, by_loss, while_open = Rate(), Rate(), Rate()
    for found, found_by_loss, chance in cluster.map(planted, numbers):
        listed.add(found)
        by_loss.add(found_by_loss)
        if 0.05 < chance < 0.95:
            while_open.add(found_by_loss)
    print("among the three costliest turns:", told(listed))
    print("among the three largest losses: ", told(by_loss))
    print("  with a chance of 5% to 95%:   ", told(while_open))
    return listed.value >= 0.9


def followed(number: int) -> float:
    """Two players. Each deal is played from both seats."""
    game, seat = deal("hints", number // 2, 2), number % 2
    rival = rokoko.bot("journeyman", seed=number)
    while not game.is_over:
        if seat in game.to_move:
            for move in hints(game, seat, Narrator(game.components, 2, "en"))[0].moves:
                game.play(move, seat)
        else:
            game.play(rival.choose(game, 1 - seat), 1 - seat)
    return share(game, seat)


def prove_hints(cluster: Cluster, numbers: range) -> bool:
    wins = Rate()
    for result in cluster.map(followed, numbers):
        wins.add(result)
    print("the first hint against the journeyman:", told(wins))
    return wins.value > 0.5


def moves_of(plan: dict) -> list[str]:
    return [step["move"] for step in plan["steps"]]


def texts_of(plan: dict) -> list[str]:
    return sorted(step["text"] for step in plan["steps"] if step["text"])


def played_out(game: Game, seat: int, moves: list[str]) -> Counter:
    """Each part's final points, and the rivals' mean total as a loss, summed over a few worlds."""
    points = Counter()
    # The coach plays the worlds of the first few seeds itself.
    for seed in range(1000, 1000 + PLAYED_OUT):
        world = game.sample(seat, seed)
        for move in moves[: moves.index("draw") + 1] if "draw" in moves else moves:
            world.play(move, seat)
        scores = finish(world, [rokoko.bot("journeyman", seed=seed)] * game.players).scores()
        points.update(scores.pop(seat), rivals=-fmean(it["total"] for it in scores))
    return points


def explained(number: int) -> Counter:
    """Three sets of hints and the faulty turns of one seat, in a game of weak players."""
    players, chance, count = 2 + number % 4, random.Random(number), Counter()
    game = deal("reasons", number, players, ("standard", "balanced")[number // 4 % 2])
    finish(game, [rokoko.bot("level4", seed=number)] * players)
    narrator, turns, pairs = Narrator(game.components, players, "en"), turns_of(game), []
    for turn in chance.sample(turns, 3):
        plans = explain_hints(game.at(turn.at), turn.seat, narrator)
        for plan in plans if plans[1:] else ():
            [letter] = set(LETTERS) & set(plan["why"]["verdict"].replace(",", "").split())
            pairs.append((turn, plan, plans[LETTERS.index(letter)]))
        count.update(f"{len(texts_of(it))} steps" for it in plans)
        for one, other in combinations(plans, 2):
            count["pairs"] += 1
            count["one idea"] += idea_of(moves_of(one)) == idea_of(moves_of(other))
            count["same words"] += texts_of(one) == texts_of(other)
            if abs(one["chance"] - other["chance"]) > 0.05:
                count["far apart"] += 1
                count["alike"] += all(
                    one["why"][it] == other["why"][it] for it in ("now", "foreseen")
                )
    for turn in turns:
        if turn.seat == number // 4 % players:
            told = explain_verdict(game, judge(game, turn), narrator)
            pairs += [(turn, told["better"], told["played"])] if told["better"] else []
    for turn, plan, other in pairs:
        position, both = game.at(turn.at), (moves_of(plan), moves_of(other))
        count["turns"] += 1
        count["foreseen"] += bool(plan["why"]["foreseen"])
        for fact in plan["why"]["now"]:
            count["facts"] += 1
            count["false"] += not is_true(fact["text"], position, turn.seat, *both)
        # Turns that part only after a draw would not get that tile in another world.
        if (foreseen := plan["why"]["foreseen"]) and "draw" not in both[0][:-1]:
            one, two = (played_out(position, turn.seat, it) for it in both)
            for line in foreseen:
                count["played out"] += 1
                count["borne out"] += (one[line["part"]] - two[line["part"]]) * line["points"] > 0
    return count


def prove_reasons(cluster: Cluster, numbers: range) -> bool:
    count = sum(cluster.map(explained, numbers), Counter())
    print(f"{count['turns']} turns explained: {count['false']} of {count['facts']} facts are false")
    print(f"hints over 5% apart with the same reasons: {count['alike']} of {count['far apart']}")
    print(f"pairs of hints: {count['pairs']}; of one idea: {count['one idea']}", end="; ")
    print(f"in the same words: {count['same words']}")
    print("the longest hint's steps:", max(n for n in range(99) if count[f"{n} steps"]))
    print(f"with something foreseen: {count['foreseen']}")
    share = count["borne out"] / count["played out"]
    print(f"parts foreseen that move that way: {share:.1%} of {count['played out']}")
    return not count["false"] and not count["alike"] and share >= 0.9


def accuracies(job: tuple[int, int]) -> float:
    level, number = job
    game = finish(deal("accuracy", number, 2), [rokoko.bot(f"level{level}", seed=number)] * 2)
    verdicts = [judge(game, turn) for turn in turns_of(game)]
    return fmean(accuracy(verdicts, seat) for seat in range(2))


def prove_accuracy(cluster: Cluster, numbers: range) -> bool:
    means = []
    for level in (1, 3, 5, 7, 9):
        means.append(fmean(cluster.map(accuracies, [(level, number) for number in numbers])))
        print(f"level {level}: {means[-1]:.0f}")
    return means == sorted(means)


def reviewed(number: int) -> tuple[float, float]:
    """Seconds on the clock and of processor. Weak play needs most second looks."""
    game = finish(deal("speed", number, 4), [rokoko.bot("apprentice", seed=number)] * 4)
    clock, processor = time.perf_counter(), time.process_time()
    for turn in turns_of(game):
        explain_verdict(game, judge(game, turn), Narrator(game.components, game.players, "en"))
    return time.perf_counter() - clock, time.process_time() - processor


def prove_speed(cluster: Cluster, numbers: range) -> bool:
    clock, processor = max(cluster.map(reviewed, numbers))
    print(f"the slowest review of four players: {clock:.1f} s, of processor {processor:.1f} s")
    return clock < 30


def main() -> None:
    proofs = {
        "chances": prove_chances,
        "blunders": prove_blunders,
        "hints": prove_hints,
        "reasons": prove_reasons,
        "accuracy": prove_accuracy,
        "speed": prove_speed,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("proofs", nargs="*", help=", ".join(proofs))
    parser.add_argument("--games", type=int)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--seed", type=int, default=0, help="the number of the first deal")
    asked = parser.parse_args()
    if unknown := set(asked.proofs) - set(proofs):
        parser.error(f"no such proof: {unknown.pop()}")
    missed = False
    with Cluster(asked.jobs) as cluster:
        for name in asked.proofs or proofs:
            began, games = time.perf_counter(), asked.games or GAMES[name]
            met = proofs[name](cluster, range(asked.seed, asked.seed + games))
            seconds = time.perf_counter() - began
            print(f"{name}: {'met' if met else 'MISSED'}, {games} games, {seconds:.0f} s\n")
            missed |= not met
    raise SystemExit(missed)


if __name__ == "__main__":
    main()
