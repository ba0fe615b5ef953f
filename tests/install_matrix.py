"""Installs the last commit in every way, with pip, and plays a browser game on each.

    python -m tests.install_matrix PYTHON...

It compiles three times for each Python, which is too slow for CI: `test_install.py` has two cells.
"""

import os
import sys
import tempfile
from pathlib import Path

from uv import find_uv_bin

from tests.browser.harness import FINAL_SCORES, PHONE, Visitor, click_to_the_end, launch
from tests.clones import ROOT, run, scripts_of
from tests.server.processes import Server
from tests.test_install import check_installed


def play_in_browser(browser, program, folder):
    with Server(f"sqlite:///{folder / 'games.db'}", folder, [program]) as server:
        visitor = Visitor(browser, server, PHONE, reduced_motion="reduce")
        visitor.hurry()
        visitor.home().get_by_test_id("quick-start").tap()
        click_to_the_end(visitor, seed=1)
        assert visitor.page.locator(FINAL_SCORES).is_visible()
        assert visitor.problems == []
        visitor.close()
    assert "Traceback" not in server.log, server.log


def try_install(browser, python, source, has_compiler, folder):
    clone, home = folder / "clone", folder / "installed"
    scripts = scripts_of(home)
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
    play_in_browser(browser, scripts / "rokoko", folder)


def main(pythons):
    with launch() as browser:
        for python in pythons:
            version = run(python, "--version").strip()
            for source in ("wheel", "sdist", "git"):
                for has_compiler in (True, False):
                    with tempfile.TemporaryDirectory() as folder:
                        try_install(browser, python, source, has_compiler, Path(folder))
                    how = "compiled" if has_compiler else "no compiler"
                    print(f"{version}, {source}, {how}: played a game", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or [sys.executable])
