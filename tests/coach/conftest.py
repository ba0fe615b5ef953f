"""The command line's fixtures serve here too."""

from tests.cli.conftest import games_folder, run

__all__ = ["games_folder", "run"]
