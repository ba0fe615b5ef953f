"""What run.py says, in the user's language. The game's own catalogue is not installed yet."""

import re
import runpy
import sys
import tomllib
from functools import cache
from pathlib import Path

from tools.project import PACKAGE

_MESSAGES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


@cache
def language() -> str:
    if asked := re.search(r"--lang[= ](en|es)\b", " ".join(sys.argv)):
        return asked[1]
    return str(runpy.run_path(str(PACKAGE / "words" / "languages.py"))["locale_language"]())


def say(key: str, **args: object) -> str:
    return str(_MESSAGES[key][language()]).format(**args)


def tell(text: str, end: str = "\n") -> None:
    # The set-up's output must not mix with a command's, which may be JSON.
    print(text, end=end, file=sys.stderr, flush=True)
