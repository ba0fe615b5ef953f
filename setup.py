"""Compiles the engine with mypyc. Where that cannot be done, the same source runs as it is."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import CCompilerError, ExecError, PlatformError

# Keep `cache-keys` in pyproject.toml in step with this.
COMPILED = [
    "engine/*.py",
    "game/game.py",
    "game/notation.py",
    "game/views.py",
    "bots/native/*.py",
    "lab/native/*.py",
    "puzzles/solver.py",
]
ACCUMULATOR = "src/rokoko/bots/accumulator.c"


class BuildIfPossible(build_ext):
    """All the compiled modules or none: they cannot be mixed with their sources."""

    def run(self):
        try:
            super().run()
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []
            remove_stale_modules()
            print(f"rokoko is installed uncompiled, and will be slower: {error}", file=sys.stderr)


class BuildWithFonts(build_py):
    def run(self):
        super().run()
        package = Path("src" if self.editable_mode else self.build_lib, "rokoko")
        subprocess.run([sys.executable, "cut_fonts.py", package / "web/fonts"], check=True)


def remove_stale_modules():
    """An earlier build in this checkout would be imported instead of the source."""
    for module in Path("src").rglob(f"*{sysconfig.get_config_var('EXT_SUFFIX')}"):
        module.unlink()


def extensions():
    # Installers first ask for the metadata, more than once. That needs no C to be generated.
    if {"egg_info", "dist_info", "sdist"} & set(sys.argv):
        return []
    if os.environ.get("ROKOKO_NO_COMPILE"):
        remove_stale_modules()
        return []
    from mypyc.build import mypycify

    sources = [path for pattern in COMPILED for path in sorted(Path("src/rokoko").glob(pattern))]
    paths = [path.as_posix() for path in sources if path.name != "__init__.py"]
    # The build has none of the other dependencies, so it checks only what it compiles.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    level = os.environ.get("MYPYC_OPT_LEVEL", "3")
    modules = mypycify([*flags, *paths], opt_level=level, group_name="rokoko.engine.compiled")
    modules.append(Extension("rokoko.bots.accumulator", [ACCUMULATOR], extra_compile_args=[]))
    if sys.platform != "win32":
        modules[-1].extra_compile_args.append("-O3")  # Its loops need the vectoriser.
        for module in modules:
            # A warning from a newer compiler is no reason to lose the compiled engine.
            arguments = [flag for flag in module.extra_compile_args if flag != "-Werror"]
            # A fused multiply-add rounds otherwise, and a seeded bot would play another game.
            arguments.append("-ffp-contract=off")
            if sysconfig.get_platform() == "linux-x86_64":
                arguments.append("-mpopcnt")  # Bit sets are counted all the time.
            if sys.platform == "linux":
                # Without it, GCC inlines no function of a shared library into another.
                arguments.append("-fno-semantic-interposition")
            module.extra_compile_args = arguments
    return modules


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildIfPossible, "build_py": BuildWithFonts})
