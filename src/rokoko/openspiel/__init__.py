"""Importing this registers the game `rokoko` with OpenSpiel.

Search it with the bots in `open_spiel.python.algorithms`: `pyspiel.MCTSBot` and
`pyspiel.ISMCTSBot`, which are C++, crash the interpreter on it.
"""

try:
    import pyspiel
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f'{__name__} needs OpenSpiel. In rokoko\'s folder, run: pip install ".[research]"'
        " (from Python 3.15 on: pip install open-spiel)",
        name=error.name,
    ) from None

from rokoko.openspiel.game import GAME_TYPE, RokokoGame

__all__: list[str] = []

pyspiel.register_game(GAME_TYPE, RokokoGame)
