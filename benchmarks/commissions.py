"""Bots' tries at the commissions: how hard each medal is, and the records that earn gold.

    python -m benchmarks.commissions measure [ID ...] [--tries 40]
    python -m benchmarks.commissions gold [ID ...]
    python -m benchmarks.commissions position RECORD ROUND

`gold` keeps each record that still holds, and searches for the others. `position` prints the start
of that round in a game's record, for a commission's file.
"""

import argparse
import json
import random
import sys
from collections import defaultdict
from functools import partial
from statistics import fmean

import tomli_w

import rokoko
from rokoko.bots.base import restriction_of
from rokoko.bots.native.evaluator import Evaluator
from rokoko.bots.native.limits import Limits
from rokoko.bots.native.picker import ALL, MovePicker
from rokoko.bots.network import in_use
from rokoko.career import counts, goals
from rokoko.career.commission import GOLD, season
from rokoko.career.counts import SEAT
from rokoko.game.game import notation_of, state_of
from rokoko.game.turns import automatic_move
from rokoko.table import bots, factory

# What one step toward a goal is worth to a bot that minds it, in points. Any other count has 6.
WORTH = {"lead": 0, "total": 0, "livres": 0.3, "spent": 0.8, "income": 1.5, "staff": 4}
WORTH |= dict.fromkeys(["tokens", "terrace_points", "statue_points", "crown_points"], 1.2)
MOST_SEARCHED = 1500


def minding(foresight, temperature, commission, game, chance, zeal=1.0):
    """The next moves of a bot that errs as the weaker levels do, and leans toward gold."""
    notation, world = notation_of(game), state_of(game.sample(SEAT, chance.getrandbits(32)))
    restriction = restriction_of(notation, SEAT, commission.allow)
    picker = MovePicker(Evaluator(world.box, in_use()), Limits(5000, 0.0), restriction)
    wanted = [it for it in commission.gold if WORTH.get(it.count, 6) and game.round <= it.by]

    def moves_of(stage):
        return [notation.texts[code] for code in stage.path]

    def score(stage):
        secured = picker.evaluator.secured_margin(stage.state, SEAT, stage.undealt)
        points = secured + foresight * (stage.margin - secured)
        if wanted and game.step != "pick":
            after = game.copy()
            for move in moves_of(stage):
                after.play(move, SEAT)
            for goal in wanted:
                surplus = goal.surplus(counts.value(goal.count, after))
                # What is kept under a limit is worth saving before the limit is reached.
                is_budget = goal.most and goal.count in counts.NEVER_FALL
                points += (
                    zeal * WORTH.get(goal.count, 6) * (surplus if is_budget else min(0, surplus))
                )
        return points + chance.gauss(0, 1.3 * temperature)

    return moves_of(max(picker.best_stages(world, SEAT, ALL), key=score))


def at_random(commission, game, chance):
    return [chance.choice(game.legal_moves(SEAT))]


def ignoring_the_goal(commission, game, chance):
    return [rokoko.bot("level6", seed=chance.getrandbits(32)).choose(game, SEAT)]


PLAYERS = {
    "random": at_random,
    "level6": ignoring_the_goal,
    "careless": partial(minding, 0.55, 0.65),
    "careful": partial(minding, 0.9, 0.3),
}


def play(commission, player, chance, start=None):
    """One try, as a table plays it: forced moves first, then the rivals' turns."""
    table, _ = factory.commission(commission, "Ana")
    table.game = game = (start or table.game).copy()
    while not game.is_over:
        if SEAT in game.to_move and (forced := automatic_move(game, SEAT)):
            seat, moves = SEAT, [forced]
        elif (seat := bots.to_move(table)) is not None:
            moves = bots.job(table, seat, bots.level_of(table, seat), None)().moves
        else:
            seat, moves = SEAT, player(commission, game, chance)
        for number, move in enumerate(moves):
            if seat == SEAT and number and automatic_move(game, SEAT) not in (None, move):
                break
            game.play(move, seat)
    return game


def replayed(commission, record):
    """The game that the record's player would now have. It raises if a move is no longer legal."""

    def player(commission, game, chance):
        return [record.moves[game.move_count][1]]

    return play(commission, player, None)


def has_gold(commission):
    try:
        record = commission.gold_game()
        holds = record and replayed(commission, record).moves == record.moves
    except (rokoko.IllegalMove, IndexError):
        return False
    return holds and shortfall(commission, record) == 0


def shortfall(commission, game):
    """In points, how far a finished game is from the goals of every medal."""
    return sum(
        (WORTH.get(goal.count, 6) or 1) * max(0, -goal.surplus(goal.judge(game)[0]))
        for medal in commission.medals
        for goal in medal
    )


def find_gold(commission):
    """Hill climbing: the best try so far is played again from one of its turns."""
    chance, best = random.Random(commission.id), None
    for tried in range(MOST_SEARCHED):
        turns = best and [
            at for at, (seat, move) in enumerate(best.moves) if seat == SEAT and move[:4] == "use "
        ]
        start = best.at(chance.choice(turns)) if best and chance.random() < 0.6 else None
        player = partial(minding, 1.0, chance.uniform(0.1, 0.6), zeal=chance.uniform(0.3, 2))
        game = play(commission, player, chance, start)
        if best is None or shortfall(commission, game) <= shortfall(commission, best):
            best = game
        if shortfall(commission, best) == 0:
            return best, tried + 1
    return None, MOST_SEARCHED


def write_gold(commissions):
    missing = []
    for commission in commissions:
        if not has_gold(commission):
            game, tried = find_gold(commission)
            print(f"{commission.id}: {'gold' if game else 'no gold'} in {tried} tries", flush=True)
            if game:
                text = json.dumps(game.moves, separators=(",", ":"))
                (GOLD / f"{commission.id}.json").write_text(text + "\n", encoding="utf-8")
            else:
                missing.append(commission.id)
    sys.exit(f"No gold was found for {', '.join(missing)}." if missing else None)


def shares(commission, player, tries):
    """Of the tries, those that earn at least bronze, silver and gold."""
    games = (play(commission, player, random.Random(seed)) for seed in range(tries))
    won = [goals.medal(commission.medals, game) for game in games]
    return [fmean(it >= medal for it in won) for medal in (1, 2, 3)]


def measure(commissions, tries):
    def line(name, figures):
        cells = (" / ".join(f"{100 * it:.0f}" for it in medals) for medals in figures)
        print(f"| {name} | {' | '.join(cells)} |", flush=True)

    print(f"Per cent of {tries} tries with at least bronze / silver / gold.\n")
    print(f"| | {' | '.join(PLAYERS)} |\n{'| --- ' * (len(PLAYERS) + 1)}|")
    chapters = defaultdict(list)
    for commission in commissions:
        figures = [shares(commission, player, tries) for player in PLAYERS.values()]
        chapters[commission.chapter].append(figures)
        line(f"{commission.chapter} {commission.id}", figures)
    for chapter, rows in chapters.items():
        by_player = zip(*rows, strict=True)
        line(f"chapter {chapter}", [map(fmean, zip(*it, strict=True)) for it in by_player])


def position_at(game, round):
    """A file's `position` for the start of that round."""
    at = next(at for at in range(game.move_count + 1) if game.at(at).round == round)
    view = game.at(at).view(None)
    keys = ("livres", "yarn", "lace", "prestige", "silk", "staff", "discard", "all_halls")
    players = [
        {key: it[key] for key in keys if it[key] is not None} | {"hand": it["known"]}
        for it in view["players"]
    ]
    keys = ("round", "start", "hire", "warehouse", "workshop", "guests", "decorations")
    return {key: view[key] for key in keys} | {"players": players}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("command", choices=["measure", "gold", "position"])
    parser.add_argument("names", nargs="*")
    parser.add_argument("--tries", type=int, default=40)
    asked = parser.parse_args()
    if asked.command == "position":
        file, round = asked.names
        print(tomli_w.dumps({"position": position_at(rokoko.load(file), int(round))}))
        return
    if unknown := set(asked.names) - {it.id for it in season()}:
        parser.error(f"no such commission: {', '.join(unknown)}")
    chosen = [it for it in season() if it.id in asked.names or not asked.names]
    write_gold(chosen) if asked.command == "gold" else measure(chosen, asked.tries)


if __name__ == "__main__":
    main()
