"""Installs the last commit in every way, with pip, and plays a browser game on each.

    python -m tests.install_matrix PYTHON...

It compiles three times for each Python, which is too slow for CI: `test_install.py` has two cells.
"""

import os
import random
import sys
import tempfile
from pathlib import Path

from uv import find_uv_bin

from tests.browser.harness import FINAL_SCORES, PHONE, Visitor, launch
from tests.server.processes import Server
from tests.test_install import ROOT, check_installed, run


def play_in_browser(browser, program, folder):
    """How many taps a game against the bots took."""
    with Server(f"sqlite:///{folder / 'games.db'}", folder, [program]) as server:
        visitor = Visitor(browser, server, PHONE, reduced_motion="reduce")
        visitor.hurry()
        visitor.home().get_by_test_id("quick-start").tap()
        choices, taps = visitor.choices(), 0
        while choices:
            choices, taps = visitor.press(random.choice(choices)), taps + 1
        assert visitor.page.locator(FINAL_SCORES).is_visible()
        assert visitor.problems == []
        visitor.close()
    assert "Traceback" not in server.log, server.log
    return taps


def try_install(browser, python, source, has_compiler, folder):
    clone, home = folder / "clone", folder / "installed"
    scripts = home / ("Scripts" if os.name == "nt" else "bin")
    variables = {} if has_compiler else {"CC": "no-such-compiler"}
    options = {"cwd": folder, "env": os.environ | variables}
    run("git", "clone", ROOT, clone)
    run(python, "-m", "venv", home)
    target = f"git+{clone.as_uri()}"
    if source != "git":
        run(find_uv_bin(), "build", f"--{source}", "--python", python, clone, **options)
        (target,) = clone.glob("dist/rokoko-*")
    run(scripts / "python", "-m", "pip", "install", target, **options)
    assert check_installed(home, clone, **options) == has_compiler
    return play_in_browser(browser, scripts / "rokoko", folder)


def main(pythons):
    with launch() as browser:
        for python in pythons:
            version = run(python, "--version").strip()
            for source in ("wheel", "sdist", "git"):
                for has_compiler in (True, False):
                    with tempfile.TemporaryDirectory() as folder:
                        taps = try_install(browser, python, source, has_compiler, Path(folder))
                    how = "compiled" if has_compiler else "no compiler"
                    print(f"{version}, {source}, {how}: a game in {taps} taps", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or [sys.executable])
