"""Bots' tries at the commissions: how hard each medal is, and the records that earn gold.

    python -m benchmarks.commissions measure [ID ...] [--tries 50]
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
from functools import cache, partial
from pathlib import Path
from statistics import fmean

import tomli_w

import rokoko
from rokoko.bots.base import restriction_of
from rokoko.bots.native.evaluator import Evaluator
from rokoko.bots.native.limits import Limits
from rokoko.bots.native.picker import ALL, MovePicker
from rokoko.bots.network import read_network
from rokoko.career import counts, goals
from rokoko.career.commission import GOLD, season
from rokoko.career.counts import SEAT
from rokoko.engine.bits import NONE
from rokoko.engine.silk import COLOUR_NAMES, all_bales, less, silk_of
from rokoko.game.game import notation_of, state_of
from rokoko.game.turns import automatic_move
from rokoko.table import bots, factory

# What one step toward a goal is worth to a bot that minds it, in points. Any other count has 6.
WORTH = {"lead": 0, "total": 0, "livres": 0.5, "spent": 1.2, "income": 1.5, "staff": 4}
WORTH |= dict.fromkeys(["tokens", "terrace_points", "statue_points", "crown_points"], 1.5)
# The steps toward a count that rises only once two things are done.
HALVES = dict.fromkeys(["terrace", "terrace_points"], ("kings_hall", "fireworks"))
BY_COLOUR = ("dresses", *COLOUR_NAMES, "couples", "statue_points")
MOST_SEARCHED = 2000
# That of the levels, which never changes, and so neither do the figures.
NETWORK = read_network(Path(rokoko.__file__).with_name("bots") / "weights.npz")


def nearness(goal, game):
    """From 0 to 1, how much of a dress that would raise the count the player can pay for."""
    state, best = state_of(game), 0.0
    own, count = state.players[SEAT], counts.STANDING[goal.count]
    for dress in (state.box.dresses[it] for it in state.windows if it != NONE):
        trial = own.copy()
        trial.guests |= state.free_guests
        trial.colours += silk_of(dress.colour, 1)
        if count(state, trial) > count(state, own):
            lacks = all_bales(less(dress.silk, own.silk))
            lacks += (dress.yarn > own.yarn) + (dress.lace > own.lace)
            best = max(best, 1 - lacks / 4)
    return best


def worth(goal, game):
    """In points, what a position is worth for one goal."""
    surplus, step = goal.surplus(counts.value(goal.count, game)), WORTH.get(goal.count, 6)
    if goal.most and goal.count in counts.NEVER_FALL:
        return step * (surplus if goal.count == "spent" else 3 * min(0, surplus))
    if surplus >= 0:
        return 0
    halves = [counts.value(it, game) for it in HALVES.get(goal.count, ())]
    ahead = 3 * (sum(halves) > 2 * min(halves)) if halves else 0
    return step * surplus + ahead + (4 * nearness(goal, game) if goal.count in BY_COLOUR else 0)


def minded(aim):
    """The goals that playing for points does not look after."""
    return tuple(it for it in aim if WORTH.get(it.count, 6) and not it.banned_verb)


def minding(foresight, temperature, commission, game, chance, aim, zeal=1.0):
    """The next moves of a bot that errs as the weaker levels do, and leans toward those goals."""
    notation, world = notation_of(game), state_of(game.sample(SEAT, chance.getrandbits(32)))
    restriction = restriction_of(notation, SEAT, commission.allow)
    picker = MovePicker(Evaluator(world.box, NETWORK), Limits(5000, 0.0), restriction)
    wanted = [goal for goal in aim if game.round <= goal.by and game.step != "pick"]

    def moves_of(stage):
        return [notation.texts[code] for code in stage.path]

    def score(stage):
        secured = picker.evaluator.secured_margin(stage.state, SEAT, stage.undealt)
        points = secured + foresight * (stage.margin - secured) + chance.gauss(0, temperature)
        if wanted:
            after = game.copy()
            for move in moves_of(stage):
                after.play(move, SEAT)
            points += zeal * sum(worth(goal, after) for goal in wanted)
        return points

    return moves_of(max(picker.best_stages(world, SEAT, ALL), key=score))


def at_random(commission, game, chance, aim):
    return [chance.choice(game.legal_moves(SEAT))]


def idle(commission, game, chance, aim):
    return (
        ["pass"] if "pass" in game.legal_moves(SEAT) else at_random(commission, game, chance, aim)
    )


PLAYERS = {
    "idle": idle,
    "random": at_random,
    "careless": partial(minding, 0.6, 0.8),
    "careful": partial(minding, 0.95, 0.35),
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


def find_gold(commission, most=MOST_SEARCHED):
    """Hill climbing: the best try so far is played again from one of its turns. Returns the
    best game, and how many were played."""
    chance, best = random.Random(commission.id), None
    for tried in range(1, most + 1):
        turns = best and [
            at for at, (seat, move) in enumerate(best.moves) if seat == SEAT and move[:4] == "use "
        ]
        start = best.at(chance.choice(turns)) if best and chance.random() < 0.6 else None
        aim, zeal = minded(commission.gold), chance.uniform(0.3, 2)
        player = partial(minding, 1.0, chance.uniform(0.1, 1.2), aim=aim, zeal=zeal)
        game = play(commission, player, chance, start)
        if best is None or shortfall(commission, game) <= shortfall(commission, best):
            best = game
        if shortfall(commission, best) == 0:
            return best, tried
    return best, most


def write_gold(commissions):
    missing = []
    for commission in commissions:
        if not has_gold(commission):
            game, tried = find_gold(commission)
            is_gold = shortfall(commission, game) == 0
            print(f"{commission.id}: {'gold' if is_gold else 'none'} in {tried} tries", flush=True)
            if is_gold:
                text = json.dumps(game.moves, separators=(",", ":"))
                (GOLD / f"{commission.id}.json").write_text(text + "\n", encoding="utf-8")
            else:
                missing.append(commission.id)
    sys.exit(f"No gold was found for {', '.join(missing)}." if missing else None)


def shares(commission, player, tries):
    """For each medal, the share of tries that earn it or a better one, with the aim that does
    best: that medal's goals, or a higher one's."""

    @cache
    def medals(aim):
        aiming = partial(player, aim=aim)
        games = (play(commission, aiming, random.Random(f"try {n}")) for n in range(tries))
        return [goals.medal(commission.medals, game) for game in games]

    aims = [() if player in (idle, at_random) else minded(aim) for aim in commission.medals]
    return [max(fmean(it > n for it in medals(aim)) for aim in aims[n:]) for n in range(len(aims))]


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
    parser.add_argument("--tries", type=int, default=50)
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
