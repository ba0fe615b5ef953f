"""The clone's .venv: the game, uncompiled, and on request what its tests need."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path

from tools.messages import say, tell
from tools.packages import install, install_installers
from tools.project import (
    BUILD_REQUIREMENTS,
    ENVIRONMENT,
    MANIFEST,
    PACKAGE,
    PYTHON,
    ROOT,
    digest,
    packages_of,
)
from tools.steps import lock, run, step

HOOK = ROOT / "tools" / "hook" / "sitecustomize.py"
_INSTALLING = (HOOK, ROOT / "cut_fonts.py")
_BEGUN = "begun"


def set_up(for_tests: bool) -> None:
    project = MANIFEST["project"]
    libraries = [*project["dependencies"], *BUILD_REQUIREMENTS]
    extras = [it for extra in project["optional-dependencies"].values() for it in extra]
    tools = [*MANIFEST["dependency-groups"]["dev"], *extras]
    with lock(ENVIRONMENT / "setup.lock"):
        if not PYTHON.exists():
            for stamp in ENVIRONMENT.glob("*.stamp"):
                stamp.unlink()
        _once("environment", (), _create)
        _once("libraries", libraries, lambda redo: install(libraries, anew=redo))
        _once("game", (ROOT, project, [*map(Path.read_bytes, _INSTALLING)]), _install_game)
        if for_tests:
            _once("tests", tools, lambda redo: install(tools, anew=redo))
        if for_tests and (npm := shutil.which("npm")):
            command = [npm, "install", "--no-audit", "--no-fund"]
            _once("client", (ROOT / "package.json").read_bytes(), lambda _: run(*command, cwd=ROOT))


def _once(name: str, recipe: object, work: Callable[[bool], object]) -> None:
    """Does the work unless it is done for this recipe.

    The work is told if an earlier try was cut off, since half of a package looks installed.
    """
    stamp = ENVIRONMENT / f"{name}.stamp"
    state = stamp.read_text() if stamp.exists() else None
    if state != digest(recipe):
        _announce()
        stamp.write_text(_BEGUN)
        with step(name):
            work(state == _BEGUN)
        stamp.write_text(digest(recipe))


@cache
def _announce() -> None:
    tell(say("setting_up"))


def _create(redo: bool) -> None:
    if redo or not PYTHON.exists():
        run(sys.executable, "-m", "venv", "--without-pip", ENVIRONMENT)
    install_installers()


def _install_game(_redo: bool) -> None:
    # Out of uv's cache, where it would pass for a compiled build.
    editable = ["--no-cache-dir", "--no-deps", "--no-build-isolation", "--editable", "."]
    # Meanwhile, on another core: most of a first start is compiling its imports to bytecode.
    imports = [str(PYTHON), "-c", "import rokoko.cli.app, rokoko.server.run"]
    env = os.environ | {"PYTHONPATH": str(PACKAGE.parent)}
    with subprocess.Popen(imports, env=env, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        install(editable, anew=True, ROKOKO_NO_COMPILE="1")
    packages = packages_of(ENVIRONMENT)
    shutil.copy(HOOK, packages / "_rokoko_compiled.py")
    (packages / "_rokoko_compiled.pth").write_text("import _rokoko_compiled\n")
