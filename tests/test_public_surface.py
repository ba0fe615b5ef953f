"""All that programs may rely on. An entry may be added here, but never changed or taken away."""

import inspect

import pytest

import rokoko
from tests.cli.conftest import all_commands
from tests.research.extras import needs

FUNCTIONS = {
    "bot": "name seed seconds nodes weights",
    "from_view": "view seed components warehouse",
    "evaluate": "game seat nodes seconds seed allow turns",
    "match": """bots games seed seconds nodes timeout components warehouse sprt jobs scheduler
        records games_csv dataset observations""",
    "load": "path",
}
CLASSES = {"Game", "IllegalMove", "ComponentError", "RecordError"}
GAME_PROPERTIES = """components is_over move_count moves players round seed step to_move variant
    warehouse winners"""
GAME_METHODS = {
    "at": "move_count",
    "copy": "",
    "events": "seat since",
    "legal_moves": "seat",
    "play": "move seat",
    "playout": "seed",
    "record": "seats",
    "sample": "seat seed",
    "save": "path seats",
    "scores": "",
    "view": "seat",
}
VIEW = """seat round step to_move start favour hire warehouse workshop prices card bonus tile dress
    by_master owed odd_bale departed guests decorations players piles discards"""
PLAYER = """livres yarn lace prestige silk staff discard hand hand_size supply supply_size known
    all_halls income"""
ENVIRONMENTS = {
    "env": ("players reward components warehouse render_mode", "actions game sections"),
    "single_agent_env": (
        "opponents seat seconds nodes reward components warehouse render_mode",
        "action_masks actions game sections",
    ),
}
COMMANDS = {
    "": "--lang --version",
    "play": "seats --seed --components --warehouse --save --resume --json",
    "replay": "file --json",
    "review": "file --json",
    "commissions": "--json",
    "puzzles": "--json",
    "puzzles mine": "out --games --seed",
    "components": "",
    "components export": "source --out",
    "components check": "file",
    "serve": "--host --port --db --no-browser --public-url --tunnel --set",
    "database": "",
    "database backup": "file --db",
    "club": "",
    "club find": "name --db",
    "club remove-name": "name --db",
    "club remove-player": "player --db",
    "club rebuild-ratings": "--db",
    "database copy": "target --db",
    "arena": """bots --games --seed --seconds --nodes --timeout --components --warehouse --jobs
        --scheduler --records --games-csv --json --csv --sprt --dataset --observations""",
    "balance": """--components --players --games --bot --seed --warehouse --jobs --scheduler --out
        --json --pairs""",
    "rate": "bots --games --seed --timeout --jobs --scheduler --json",
    "compare": "a b --players --games --bot --seed --warehouse --jobs --scheduler --out --json",
    "train": "folder --games --components --seed --from-shipped --from --widen --rate --varied "
    "--fresh-boxes --search --jobs --scheduler",
}


def parameters(function):
    return [name for name in inspect.signature(function).parameters if name != "self"]


def test_the_package_has_its_names_and_no_others():
    assert set(rokoko.__all__) == {"COMPILED", *FUNCTIONS, *CLASSES}
    for name, expected in FUNCTIONS.items():
        assert parameters(getattr(rokoko, name)) == expected.split()


def test_a_game_has_its_names_and_no_others():
    game = rokoko.Game(players=2, seed=1, components=None, warehouse="keep")
    names = {name for name in dir(game) if not name.startswith("_")}
    assert names == {*GAME_PROPERTIES.split(), *GAME_METHODS}
    for name, expected in GAME_METHODS.items():
        assert parameters(getattr(rokoko.Game, name)) == expected.split()


def test_a_view_has_its_keys_and_no_others():
    view = rokoko.Game().view(0)
    assert (set(view), set(view["players"][0])) == (set(VIEW.split()), set(PLAYER.split()))


@pytest.mark.parametrize("level", ["random", "apprentice", "journeyman", "master"])
def test_each_bot_chooses_for_a_game_and_a_seat(level):
    assert parameters(rokoko.bot(level).choose) == ["game", "seat", "allow"]


def test_the_environments_have_their_arguments_and_names():
    adapter = needs("rokoko.pettingzoo")
    assert set(adapter.__all__) == {*ENVIRONMENTS, "observe"}
    assert parameters(adapter.observe) == ["game", "seat"]
    for name, (arguments, names) in ENVIRONMENTS.items():
        assert parameters(getattr(adapter, name)) == arguments.split()
        assert set(names.split()) <= set(dir(getattr(adapter, name)()))


def test_the_commands_have_their_flags_and_no_others():
    def flags(command, *words):
        found = {" ".join(words): {flag for option in command.params for flag in option.opts}}
        for word, inner in getattr(command, "commands", {}).items():
            found |= flags(inner, *words, word)
        return found

    expected = {command: set(listed.split()) for command, listed in COMMANDS.items()}
    assert flags(all_commands()) == expected
