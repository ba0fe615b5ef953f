"""A memory's entries, their merge, and what is derived from them."""

import json
import random
from datetime import date

import pytest

from rokoko.club.memory import changes, released, streaks
from rokoko.club.memory.entries import (
    KINDS,
    Award,
    BestStreak,
    CommissionTries,
    Day,
    DealResult,
    FinishedGame,
    LadderGame,
    PuzzleTry,
    Revision,
    decode,
    encode,
)
from rokoko.club.memory.totals import RIVALS, Totals
from rokoko.club.ratings import Rating
from rokoko.table.errors import Invalid
from tests.club.games import result


def played(places, at=0, known_deal=False, accuracy=None, **own):
    """From `{who: place}`, in which a bot is its level times 100. The first is the player."""
    seats = result(places, **own)["seats"]
    more = {"known_deal": known_deal, "accuracy": accuracy}
    return FinishedGame(id=f"{at * 1000:014} game", at=at, seats=seats, seat=0, **more)


def totals_of(*games):
    totals = Totals()
    for game in games:
        totals.add(game)
        totals = changes.stored_totals({changes.TOTALS: encode(totals)})
    return totals


def any_entry(chance):
    """From few values, so that two memories often hold different copies of one entry."""
    pick = chance.choice
    id, marks = pick("ab"), pick(["", "c", "x", "xc", "cx", "o", "co", "xo", "xxo", "s", "cs"])
    match kind := pick(list(KINDS)):
        case "result":
            game = played({"Ana": pick([1, 2]), 300: 2}, pick([1, 2]), pick([True, False]))
            game.accuracy, game.table = pick([None, 0, 70]), pick([None, "here", "there"])
            game.anchors = pick([[], [None, 300]])
            return game
        case "ladder":
            return LadderGame(id=id, order=pick([0, 1]), level=3, won=pick([True, False]))
        case "puzzle":
            return PuzzleTry(id=id, marks=marks, at=pick([0, 1, 2]))
        case "streak":
            return BestStreak(length=pick([0, 9, 10]))
        case "commission":
            best = pick([None, Award(1, 9, False), Award(3, 2, True), Award(3, -1, False)])
            return CommissionTries(id=id, best=best, at=pick([0, 1]), table=pick([None, "here"]))
        case "day":
            deal = pick([None, DealResult(1, 60, 4, True), DealResult(2, 70, -1, False)])
            on_time, table = pick([True, False]), pick([None, "here", "there"])
            return Day(id=id, marks=marks, on_time=on_time, result=deal, table=table)
    clock = {by: pick([1, 2]) for by in chance.sample("xyz", pick([1, 2]))}
    return KINDS[kind](id=id, revisions=[Revision(clock, {"name": pick("PQ")})])


def merged(*memories):
    texts = {}
    for entries in memories:
        texts |= changes.merging(entries).edit(texts)
    return [decode(key[0], texts[key]) for key in sorted(texts) if key != changes.TOTALS]


def is_kept(entry, whole):
    (kept,) = [it for it in whole if it.key == entry.key]
    match entry:
        case PuzzleTry() | Day() if entry.marks.endswith("o") and not kept.marks.endswith("o"):
            return False
        case Day():
            return kept.on_time >= entry.on_time and bool(kept.result) >= bool(entry.result)
        case BestStreak():
            return kept.length >= entry.length
        case FinishedGame():
            return kept.anchors >= entry.anchors and (kept.accuracy, entry.accuracy) != (None, 70)
    return all(
        it in kept.revisions or any(it.precedes(later.clock) for later in kept.revisions)
        for it in getattr(entry, "revisions", [])
    )


def test_memories_merge_in_any_order_any_number_of_times_and_nothing_is_lost():
    chance = random.Random(1)
    for _ in range(400):
        a, b, c = (merged([any_entry(chance) for _ in range(12)]) for _ in range(3))
        whole = merged(a, b)
        assert whole == merged(b, a) == merged(a, b, a, b) == merged(whole, whole)
        assert merged(whole, c) == merged(a, merged(b, c))
        assert len(whole) == len({entry.key for entry in a + b})
        assert all(is_kept(entry, whole) for entry in a + b)


def test_the_stored_totals_are_those_of_the_results_or_else_stale():
    chance, fresh = random.Random(2), 0
    for _ in range(100):
        texts, games = {changes.TOTALS: encode(Totals())}, {}
        for step in range(5):
            at = chance.choice([step, step, step, 0])
            game = played(
                {"Ana": 1 + at % 2, 100 + 100 * at: 2}, at, accuracy=chance.choice([None, 9])
            )
            texts |= changes.merging([game]).edit(texts)
            games[at] = decode("result", texts[game.key])
            if stored := changes.stored_totals(texts):
                fresh += 1
                assert stored == totals_of(*(games[at] for at in sorted(games)))
    assert fresh > 300


def test_a_profile_sums_places_parts_and_rivals():
    page = totals_of(
        played({"Ana": 3, "Bo": 1, "Gone": 2, 300: 3}, 1, rating=1050, accuracy=70),
        played({"Ana": 1, "Bo": 2}, 2, rating=1100),
    ).profile(Rating(), {"Bo": "Roberto"})
    assert (page["games"], page["wins"], page["best"]) == (2, 1, 50)
    assert page["parts"][0] == {"part": "dresses", "own": 40, "winners": 50}
    assert [size["places"] for size in page["sizes"]] == [[1, 0], [0, 0, 1, 0]]
    met = [(it["name"], it["games"], it["ahead"], it["behind"]) for it in page["rivals"]]
    assert met == [("Roberto", 2, 1, 1), ("level3", 1, 0, 0)]
    assert [moment["value"] for moment in page["ratings"] + page["accuracies"]] == [1050, 1100, 70]


def test_a_released_result_crowns_only_an_outright_win_alone_and_without_help():
    totals = totals_of(
        played({"Ana": 1, 100: 2, 200: 3}),
        played({"Ana": 1, 300: 2}, helped=True),
        played({"Ana": 1, 400: 1}),
        played({"Ana": 2, 500: 3, 600: 1}),
        played({"Ana": 1, "Bo": 2, 700: 3}),
    )
    assert [rung["bot"] for rung in totals.ladder() if rung["beaten"]] == ["level1", "level2"]


def test_totals_stay_small_after_any_number_of_games():
    games = (played({"Ana": 1, f"p{n}": 2}, n, rating=n) for n in range(300))
    page = totals_of(*games).profile(Rating(), {f"p{n}": "x" for n in range(300)})
    assert (page["games"], len(page["rivals"])) == (300, RIVALS)
    assert [moment["value"] for moment in page["ratings"]] == list(range(200, 300))


@pytest.mark.parametrize(
    ("games", "level"),
    [
        ("", 1),
        ("W5", 6),
        ("L5 L5", 5),
        ("L5 L5 L5", 4),
        ("W12", 13),
        ("W13", 13),
        ("W5 W2 L2 L2 L2", 6),
        ("W5 L6 L6 W6 L7", 7),
    ],
)
def test_a_win_leads_up_and_only_three_losses_at_the_suggested_level_lead_down(games, level):
    def game(text):
        top = 100 * int(text[1:])
        return played({"Ana": 1 if text[0] == "W" else 3, top - 100: 2, top: 2})

    assert totals_of(*map(game, games.split())).level == level


def test_a_loss_to_other_rivals_or_a_win_from_a_known_deal_moves_no_suggestion():
    assert totals_of(played({"Ana": 3, 400: 1, 700: 2})).level == 1
    assert totals_of(played({"Ana": 1, 700: 2}, known_deal=True, helped=True)).level == 1


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ({8: "o", 9: "xo", 10: "o"}, 3),
        ({8: "o", 9: "o"}, 2),
        ({7: "o", 8: "o", 9: "x"}, 2),
        ({7: "o", 8: "o", 9: "s"}, 0),
        ({6: "o", 7: "o", 8: "x"}, 0),
        ({8: "o", 10: "o"}, 1),
    ],
)
def test_the_days_in_a_row_on_the_tenth(days, streak):
    kept = {f"2030-01-{n:02}": Day(id="d", marks=it, on_time=True) for n, it in days.items()}
    assert streaks.day_streak(kept, date(2030, 1, 10)) == streak


def test_the_released_streak_of_puzzles_is_carried_over():
    marks = {"a": "o", "b": "o", "c": "xo", "d": "co", "e": "o", "f": "c"}
    *tries, best = released.entries_of("puzzles", {"marks": marks, "streak": 2, "best": 7})
    assert ({it.id: it.marks for it in tries}, best.length) == (marks, 7)
    assert streaks.puzzle_streak(tries) == 2


def test_damage_is_passed_over_and_a_later_version_is_named():
    whole = json.loads(encode(played({"Ana": 1, 100: 2})))
    assert decode("result", json.dumps(whole))
    for damage in [{"seat": 2}, {"at": 5}, {"seats": []}, {"anchors": [1]}, {"id": "a\0"}]:
        assert decode("result", json.dumps(whole | damage)) is None
    with pytest.raises(Invalid, match="later version"):
        decode("result", json.dumps({"version": 2}))
