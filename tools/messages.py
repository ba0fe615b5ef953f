"""What run.py says, in the user's language. The game's own catalogue is not installed yet."""

import locale
import os
import re
import sys
import tomllib
from functools import cache
from pathlib import Path

_MESSAGES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@cache
def language() -> str:
    if asked := re.search(r"--lang[= ](en|es)\b", " ".join(sys.argv)):
        return asked[1]
    chosen = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, chosen), None) or locale.setlocale(locale.LC_CTYPE)
    return "es" if re.match(r"(es|spanish)([^a-z]|$)", name.lower()) else "en"


def say(key: str, **args: object) -> str:
    return str(_MESSAGES[key][language()]).format(**args)


def tell(text: str, end: str = "\n") -> None:
    # The set-up's output must not mix with a command's, which may be JSON.
    print(text, end=end, file=sys.stderr, flush=True)
