"""The client asks for no message that a language lacks. No browser is needed."""

import re
from pathlib import Path

import pytest

import rokoko
from rokoko import words
from rokoko.bots import NAMED
from rokoko.components import standard

SOURCE = "".join(
    path.read_text(encoding="utf-8") for path in Path(rokoko.__file__).parent.glob("web/**/*.js")
)


def computed_keys():
    """Keys that the client builds from the game's own names."""
    bonuses = [card["bonus"] for card in standard().data()["employees"]]
    parts = [part for part in rokoko.Game(players=2, seed=1).scores()[0] if part != "total"]
    counts = [gain.get("per") for bonus in bonuses for gain in bonus.get("gains", [])]
    return {
        *(f"prompt_bonus_{bonus['kind']}" for bonus in bonuses),
        *(f"per_{count}" for count in counts if count),
        *(f"part_{part}{rule}" for part in parts for rule in ("", "_rule")),
        *(f"level_{level}{note}" for level in NAMED for note in ("", "_note")),
    }


@pytest.mark.parametrize("lang", words.LANGUAGES)
def test_every_message_that_the_client_names_exists(lang):
    named = set(re.findall(r'\bt\(\s*(?:[^()"`]*\? )?"(\w+)"', SOURCE))
    named |= set(re.findall(r'\bt\([^()`]*\? "\w+" : "(\w+)"', SOURCE))
    assert len(named) > 150
    assert {f"table.{key}" for key in named | computed_keys()} - set(words.catalogue(lang)) == set()


def test_both_languages_fill_the_same_blanks():
    def blanks(lang):
        messages = words.catalogue(lang).items()
        return {k: set(re.findall(r"\{(\w+)\}", str(m))) for k, m in messages if k[:6] == "table."}

    assert blanks("es") == blanks("en")
