"""The package installs and plays outside the checkout, with and without a C compiler."""

import json
import os
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests import golden
from tests.clones import clone_into, need, run, scripts_of


@pytest.fixture
def clone(tmp_path):
    return clone_into(tmp_path)


def install_and_play(source, tmp_path, **variables):
    home = tmp_path / "installed"
    options = {"cwd": tmp_path, "env": os.environ | variables}
    run(find_uv_bin(), "venv", "--python", sys.executable, home, **options)
    run(find_uv_bin(), "pip", "install", "--python", home, source, **options)
    return check_installed(home, tmp_path / "clone", **options)


def check_installed(home, clone, **options):
    """Says whether what was installed is compiled."""
    scripts = scripts_of(home)
    printed = json.loads(run(scripts / "python", golden.__file__, **options))
    assert printed["results"] == golden.RESULTS
    package = Path(printed["file"]).parent
    assert package.is_relative_to(home)
    tracked = clone / "src/rokoko"
    for name in run("git", "ls-files", cwd=tracked).splitlines():
        assert (package / name).exists(), f"{name} was left out of the package"
    assert len(list(package.glob("web/fonts/*.woff2"))) == 5
    game = run(scripts / "rokoko", "play", "apprentice", "random", "--seed=1", "--json", **options)
    assert json.loads(game)["winners"] == [0]
    return printed["compiled"]


def test_a_wheel_built_from_the_source_archive_is_compiled(clone, tmp_path):
    need("cc")
    # Optimising takes most of the build's time, and is not what is tested here.
    environment = os.environ | {"MYPYC_OPT_LEVEL": "0"}
    run(find_uv_bin(), "build", "--python", sys.executable, cwd=clone, env=environment)
    assert install_and_play(next(clone.glob("dist/*.whl")), tmp_path)


def test_a_git_url_installs_with_no_c_compiler(clone, tmp_path):
    assert not install_and_play(f"git+{clone.as_uri()}", tmp_path, CC="no-such-compiler")
