"""`python3 run.py site FOLDER`."""

import re
import shlex
import sys
from pathlib import Path

from rokoko.words import program
from tools.messages import say, tell
from tools.site.build import build
from tools.site.pages import files_in
from tools.steps import Failed


def main() -> None:
    arguments = re.sub(r"\0--lang[=\0]\w+", "", "\0".join(["", *sys.argv[1:]])).split("\0")[1:]
    if len(arguments) != 1 or arguments[0].startswith("-"):
        tell(say("site_usage", program=program()))
        sys.exit(0 if arguments in (["-h"], ["--help"]) else 2)
    folder = Path(arguments[0])
    try:
        build(folder.resolve())
    except (Failed, OSError) as cause:
        sys.exit(str(cause))
    except KeyboardInterrupt:
        sys.exit(130)
    size = sum(path.stat().st_size for path in files_in(folder) if ".git" not in path.parts)
    names = {"folder": folder, "quoted": shlex.quote(str(folder)), "python": program().split()[0]}
    tell(say("site_built", size=f"{size / 1e6:.1f}", **names))


main()
