"""Compiling the engine for this machine: before a command, or behind a table that is open."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import nullcontext, suppress
from pathlib import Path

from tools import extensions
from tools.messages import language, say, tell
from tools.project import ENVIRONMENT, PYTHON, ROOT, compiled_digest, digest
from tools.steps import WHOLE, Failed, made, run, step

_FOLDER = ENVIRONMENT / "compiled"
_RECIPE = _FOLDER / "recipe"
_FAILURE = ENVIRONMENT / "compiled.failed"


def _recipe() -> str:
    return digest(compiled_digest(), PYTHON.resolve())


def is_due() -> bool:
    """Whether the sources await compiling. Modules made from older ones are put out of use."""
    if (_FOLDER / WHOLE).exists():
        if _RECIPE.read_text() == _recipe():
            return False
        (_FOLDER / WHOLE).unlink(missing_ok=True)
    if os.environ.get("ROKOKO_NO_COMPILE"):
        return False
    if _FAILURE.exists() and _FAILURE.read_text() == _recipe():
        tell(say("still_not_compiled", program=os.environ["ROKOKO_COMMAND"]))
        return False
    return True


def forget_failure() -> None:
    _FAILURE.unlink(missing_ok=True)


def compile_now(quietly: bool = False) -> bool:
    """Whether it could. If not, the user has been told why."""
    recipe = _recipe()

    def make(folder: Path) -> None:
        with nullcontext() if quietly else step("compiling"):
            # Installing left this out, to be quick. A library may hold files that are not for us.
            with suppress(Failed):
                run(PYTHON, "-m", "compileall", "-qq", "-x", r"tests?[/\\]", ENVIRONMENT / "lib")
            extensions.build(PYTHON, folder, {"ROKOKO_NO_COMPILE": "", "MYPYC_DEBUG_LEVEL": "0"})
        _RECIPE.write_text(recipe)

    try:
        made(_FOLDER, make)
    except Failed as cause:
        _FAILURE.write_text(recipe)
        remedy = say(f"remedy_{sys.platform if sys.platform in ('darwin', 'win32') else 'linux'}")
        tell(say("not_compiled", cause=cause, remedy=remedy, program=os.environ["ROKOKO_COMMAND"]))
        return False
    return True


def compile_behind() -> None:
    """Starts compiling in a process that ends with this one."""
    tell(say("compiling_behind"))
    command = [str(PYTHON), "-m", __name__, str(os.getpid()), f"--lang={language()}"]
    nothing = subprocess.DEVNULL
    subprocess.Popen(command, cwd=ROOT, stdin=nothing, stdout=nothing, process_group=_OWN_GROUP)
    # The server replaces its workers when this file appears.
    os.environ["ROKOKO_RENEW_WORKERS"] = str(_FOLDER / WHOLE)


_OWN_GROUP = None if os.name == "nt" else 0


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.2)
    # As Ctrl-C would: the C compiler stops too, and the temporary files are removed.
    os.killpg(0, signal.SIGINT)


if __name__ == "__main__":
    if os.name != "nt":  # There, Ctrl-C reaches this process by itself.
        os.nice(10)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        threading.Thread(target=_end_with, args=[int(sys.argv[1])], daemon=True).start()
    with suppress(KeyboardInterrupt):
        if compile_now(quietly=True):
            tell(say("compiled_behind"))
