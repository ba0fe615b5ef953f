"""Changing what is hidden leaves an observation equal; changing anything public alters it."""

import json
import random

import pytest

import rokoko
from rokoko.engine.bits import NONE
from rokoko.game.game import state_of
from rokoko.game.pickling import snapshot
from tests.research.extras import needs

np = needs("numpy")
encoding_for = needs("rokoko.lab.encoding").encoding_for


def observe(game, seat):
    return encoding_for(game.components, game.players).observe(state_of(game), seat)


def positions(players, seed):
    game, chooser = rokoko.Game(players, seed), random.Random(seed)
    bot = rokoko.bot("apprentice", seed=seed)
    while not game.is_over:
        yield game
        game.play(
            bot.choose(game) if chooser.random() < 0.8 else chooser.choice(game.legal_moves())
        )
    yield game


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_dealing_the_hidden_things_anew_changes_no_observation(players):
    for game in positions(players, seed=players):
        for seat in range(players):
            assert (observe(game.sample(seat, game.move_count), seat) == observe(game, seat)).all()


def test_positions_one_move_apart_look_alike_only_if_the_views_do():
    for game in positions(3, seed=1):
        seen = {}
        for move in game.legal_moves():
            after = game.copy()
            after.play(move)
            view = json.dumps(after.view(1))
            assert seen.setdefault(observe(after, 1).tobytes(), view) == view


def nudges(part):
    """Changes each field of the engine's state in turn, and then puts it back."""
    for name, value in snapshot(part).items():
        if name == "players":
            for player in part.players:
                yield from nudges(player)
        elif isinstance(value, list):
            row = getattr(part, name)
            for index, entry in enumerate(value):
                row[index] = 0 if entry == NONE else entry ^ 1
                yield name
                row[index] = entry
        elif not isinstance(value, bool):
            setattr(part, name, 0 if value == NONE else value ^ 1)
            yield name
            setattr(part, name, value)


def test_whatever_changes_a_view_changes_the_observation():
    tried = set()
    for game in positions(3, seed=2):
        if game.move_count % 25 or game.view(1)["step"] != "use":
            continue
        view, observation = game.view(1), observe(game, 1)
        for field in nudges(state_of(game)):
            try:
                differs = game.view(1) != view
            except (KeyError, IndexError):  # No such piece: not a position at all.
                continue
            if differs:
                assert (observe(game, 1) != observation).any(), field
                tried.add(field)
    assert {"livres", "worn", "windows", "favour", "odd_bale", "all_halls", "discard"} <= tried


def test_the_sections_say_what_the_view_says():
    *_, game = (it.copy() for it in positions(3, seed=3) if it.view()["round"] == 5)
    encoding, view = encoding_for(game.components, 3), game.view(2)
    sections = encoding.sections(observe(game, 2))
    cards = np.array([card.id for card in game.components.cards])
    assert sections["round"].tolist() == [0, 0, 0, 0, 1, 0, 0]
    for row, seat in enumerate([2, 0, 1]):
        player = view["players"][seat]
        assert cards[sections["staff"][row] == 1].tolist() == player["staff"]
        assert sections["players"][row, 0] == player["livres"]
        assert sections["players"][row, -1] == game.scores()[seat]["total"]
    assert sections["worn"].sum() == sections["guests"].sum() == len(view["guests"]) > 0
