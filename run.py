"""Sets Rokokó up in .venv, beside this file, and runs it. It needs only Python 3.11 or newer.

python3 run.py            the table, in the browser
python3 run.py play       a game in the terminal; any other `rokoko` command works too
python3 run.py test       the tests; further arguments go to pytest
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SETTING_UP = """\
Setting Rokokó up. This happens once, and takes a few minutes.
Preparando Rokokó. Solo hace falta una vez, y tarda unos minutos."""
FAILED = """\
The set-up failed; the lines above say why. Running this again resumes it.
La preparación ha fallado; las líneas anteriores dicen por qué. Repite la orden para reanudarla."""
TOO_OLD = """\
Rokokó needs Python 3.11 or newer.
Rokokó necesita Python 3.11 o posterior."""


def step(*command):
    # The set-up's output must not mix with a command's, which may be JSON.
    if subprocess.call(list(map(str, command)), cwd=ROOT, stdout=sys.stderr):
        sys.exit(FAILED)


@cache
def announce():
    print(SETTING_UP, file=sys.stderr)


def install(name, recipe, *commands):
    """Runs the commands, unless they last ran for the same recipe."""
    stamp = ENVIRONMENT / f"{name}.stamp"
    digest = hashlib.sha256(repr(recipe).encode()).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    announce()
    for command in commands:
        step(*command)
    stamp.write_text(digest)


def set_up(for_tests):
    import tomllib

    manifest = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    patterns = [key["file"] for key in manifest["tool"]["uv"]["cache-keys"]]
    sources = [path.read_bytes() for pattern in patterns for path in sorted(ROOT.glob(pattern))]
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not PYTHON.exists() or not any(PYTHON.parent.glob("pip*")):
        step(sys.executable, "-m", "venv", ENVIRONMENT)
    install("game", (str(ROOT), manifest["project"], sources), [*pip, "--editable", "."])
    if for_tests:
        extras = manifest["project"]["optional-dependencies"].values()
        tools = [*manifest["dependency-groups"]["dev"], *(it for extra in extras for it in extra)]
        install("tests", tools, [*pip, *tools])
        if npm := shutil.which("npm"):
            checks = (ROOT / "package.json").read_bytes()
            install("client", checks, [npm, "install", "--silent", "--no-audit", "--no-fund"])


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(TOO_OLD)
    for_tests = arguments[:1] == ["test"]
    set_up(for_tests)
    if for_tests:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", *arguments[1:]]
    else:
        command = [str(PYTHON), "-m", "rokoko", *arguments]
        os.environ["ROKOKO_COMMAND"] = f"{Path(sys.orig_argv[0]).name} {sys.argv[0]}"
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot hand the process over. Ctrl-C reaches the game too, which deals with it.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
