"""The package installs and plays outside the checkout, with and without a C compiler."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from tests import golden

ROOT = Path(__file__).parent.parent


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def scripts_of(home):
    return home / ("Scripts" if os.name == "nt" else "bin")


def need(program):
    if not shutil.which(program) and not os.environ.get("CI"):
        pytest.skip(f"{program} is not installed")


@pytest.fixture
def clone(tmp_path):
    """A repository of the working tree as it is, without what git ignores."""
    need("git")
    clone = tmp_path / "clone"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.org", "-C", clone]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Snapshot"]):
        run(*git, *arguments)
    return clone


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
