"""What holds at every step of seeded games, on the standard set and on made-up ones."""

import pytest

from rokoko import Game
from rokoko.game.game import state_of
from tests.games import finished, made_up_set, steps, varied_game


def check_pieces(game):
    view, components = game.view(None), game.components
    tiles = [tile for segment in view["warehouse"] for tile in segment]
    tiles += [tile for player in view["players"] for tile in player["silk"]]
    tiles += [*view["discards"]["tiles"], *filter(None, [view["tile"]])]
    assert len(set(tiles)) == len(tiles) == len(components.resources) - view["piles"]["tiles"]

    dresses = [guest["dress"] for guest in view["guests"].values()]
    dresses += [*view["discards"]["dresses"], *filter(None, [*view["workshop"], view["dress"]])]
    pile = list(state_of(game).dresses)[: view["piles"]["dresses"]]
    dresses += [components.dresses[index].id for index in pile]
    assert sorted(dresses) == sorted(dress.id for dress in components.dresses)

    starting = {card.id for card in components.starting_staff}
    hired = view["hire"] + [c for p in view["players"] for c in p["staff"] if c not in starting]
    assert len(set(hired)) == len(hired)
    for seat in range(game.players):
        player = game.view(seat)["players"][seat]
        in_play = [view["card"]] if seat in game.to_move and view["card"] in player["staff"] else []
        placed = player["supply"] + player["hand"] + player["discard"] + in_play
        assert sorted(placed) == sorted(player["staff"])
        assert len(placed) >= min(4, len(starting))
        assert min(player[name] for name in ("livres", "yarn", "lace", "prestige")) >= 0


@pytest.mark.parametrize("seed", range(45))
def test_pieces_are_conserved_nothing_is_negative_and_there_is_always_a_move(seed):
    game = varied_game(seed)
    for _ in steps(game, seed):
        check_pieces(game)
        for seat in range(game.players):
            legal = game.legal_moves(seat)
            assert bool(legal) == (seat in game.to_move)
            assert len(set(legal)) == len(legal)
    check_pieces(game)
    assert game.winners


def test_those_games_reach_every_bonus_and_every_part_of_the_score():
    used, scored = set(), set()
    for seed in range(45):
        game = finished(varied_game(seed), seed)
        used |= {event.get("bonus") for event in game.events() if event["type"] != "pass"}
        scored |= {part for score in game.scores() for part, points in score.items() if points}
    assert used >= {card.id for card in Game().components.cards if card.bonus and not card.crown}
    assert scored == set(Game().scores()[0])


def test_a_set_at_the_limits_plays_to_the_end():
    game = Game(5, 1, made_up_set(3, dresses=200, tiles=64, row=10))
    for _ in steps(game, 1):
        check_pieces(game)
    assert game.view(None)["guests"]
