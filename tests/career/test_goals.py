import random

import pytest

import rokoko
from rokoko.career import counts, goals
from rokoko.career.commission import shipped
from rokoko.career.goals import Goal
from rokoko.words import LANGUAGES


def after(*moves):
    """In the first commission: the last round, with Pierrot's hand picked."""
    game = shipped("one-more-guest").start.copy()
    for move in ("pick m1", "pick m2", "pick j1"):
        game.play(move, 0)
    game.play("pick j1", 1)
    for move in moves:
        game.play(move)
    return game


def test_a_hall_is_led_only_alone_and_a_master_space_breaks_the_tie():
    sewn = ("use m1", "sew d01", "pay r01")
    assert counts.value("halls_led", after()) == 1
    assert counts.value("halls_led", after(*sewn, "rent hall2.4")) == 1
    assert counts.value("halls_led", after(*sewn, "rent hall2.2")) == 2


def test_a_goal_is_lost_as_soon_as_the_cards_left_are_too_few():
    goal = Goal(count="halls_led", least=4)
    assert goal.judge(after()) == (1, "open")
    assert goal.judge(after("use m1")) == (1, "open")
    assert goal.judge(after("use m1", "pass")) == (1, "lost")


def test_a_goal_is_lost_when_rivals_hold_the_spaces_that_it_needs():
    game = shipped("a-view-from-the-terrace").start  # Lisette has one of the five musicians.
    assert [Goal(count="musicians", least=n).judge(game)[1] for n in (4, 5)] == ["open", "lost"]


def test_a_ban_is_lost_with_the_move_that_breaks_it_and_not_by_a_rivals():
    goal = Goal(count="deputed", most=0)
    assert goal.judge(after("use m1", "depute")) == (1, "lost")
    assert goal.judge(after("use m1", "favour", "use a1", "depute")) == (0, "met")


def test_spending_counts_tiles_windows_and_hiring_but_not_decorations():
    assert counts.value("spent", after("use m1", "sew d14")) == 1
    assert counts.value("spent", after("use m1", "buy r03")) == 2
    assert counts.value("spent", after("use m1", "hire e25")) == 5
    assert counts.value("spent", after("use m1", "fund musician.5")) == 0


def bots_game(seed, players):
    game, chance = rokoko.Game(players, seed), random.Random(seed)
    bot = rokoko.bot(chance.choice(["level2", "level7", "level10"]), seed=seed)
    while not game.is_over:
        game.play(bot.choose(game), game.to_move[0])
    return game


def test_a_deadline_takes_the_count_as_its_round_ended():
    game = bots_game(1, 2)
    ended = next(game.at(n) for n in range(game.move_count) if game.at(n).round == 5)
    then = counts.value("dresses", ended)
    assert counts.value("dresses", game) > then
    assert Goal(count="dresses", least=then, by=4).judge(game) == (then, "met")
    assert Goal(count="dresses", least=then + 1, by=4).judge(game) == (then, "lost")
    assert Goal(count="dresses", least=then + 1, by=4).judge(ended) == (then, "lost")


@pytest.mark.parametrize("seed", range(8))
def test_no_count_ever_passes_a_ceiling_or_falls_if_it_is_said_not_to(seed):
    game = bots_game(seed, 2 + seed % 3)
    moments = [game.at(n) for n in range(game.move_count + 1)]
    for name in set(counts.COUNTS) - {"spent"}:
        values = [counts.value(name, it) for it in moments]
        assert name not in counts.NEVER_FALL or values == sorted(values), name
        for at, now in enumerate(moments[:-1]):
            for last in {now.round, 7}:
                if (ceiling := counts.ceiling(name, now, last)) is not None:
                    reached = (
                        values[n + 1]
                        for n in range(at, len(values) - 1)
                        if moments[n].round <= last
                    )
                    assert max(reached) <= ceiling, (name, at)


def test_progress_tells_nothing_of_a_hand():
    def told(*cards):
        game = shipped("the-philosophers-wager").start.copy()
        for card in cards:
            game.play(card, 0)
        return [counts.ceiling("dresses", game, game.round)]

    start = shipped("the-philosophers-wager").start
    assert len({tuple(told(pick)) for pick in start.legal_moves(0)}) == 1


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_goal_has_words(lang):
    made = [Goal(count=name, least=2, by=6) for name in counts.COUNTS]
    made += [Goal(count=name, most=n) for name in counts.COUNTS for n in (0, 1)]
    game = shipped("four-colours").start
    assert len({goal.sentence(lang) for goal in made}) == len(made)
    assert len({goal.progress(game, lang)["text"] for goal in made}) == len(made)


def test_the_aim_is_the_next_medal_that_can_still_be_won():
    medals = [[Goal(count="halls_led", least=n)] for n in (1, 3, 4)]
    aims = [goals.progress(medals, game, "en") for game in (after(), after("use m1", "pass"))]
    assert [(it["medal"], it["aim"]) for it in aims] == [(1, 2), (1, 2)]
    assert [goal["status"] for (goal,) in aims[1]["goals"]] == ["met", "open", "lost"]
    assert [it["reach"] for it in aims] == [3, 2]
    assert aims[0]["goals"][1] == [{"text": "Halls led 1 of 3", "status": "open"}]
    assert goals.progress(medals[2:] * 3, after("use m1", "pass"), "en")["reach"] == 0
