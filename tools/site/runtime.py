"""The Python that runs in the browser, packed to be small and to start fast.

Modules go as bytecode: compiling their sources would be most of a start. What is large is
compressed here, since not every host does it, under an ending that no host takes for its business.
"""

import gzip
import io
import json
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

from tools.project import PACKAGE, digest
from tools.site import toolchain
from tools.steps import WHOLE, made, run

# The adapters and tools that need an operating system, and what is served apart.
_OURS_LEFT_OUT = "career/gold cli lab/training openspiel pettingzoo server terminal web"
_STANDARD_LEFT_OUT = re.compile(
    "_pydatetime|_pyio|_pyrepl|bdb|cProfile|configparser|ctypes|dbm|doctest|email|ftplib|http"
    "|imaplib|mailbox|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib"
    "|profile|pstats|pydoc|smtplib|socketserver|sqlite3|trace|unittest|wave|wsgiref|xmlrpc"
)
_COMPILED_LIBRARIES = ("librt", "msgspec")
_SUFFIX = f".cpython-{toolchain.PYTHON_VERSION.replace('.', '')}-wasm32-emscripten.so"


def pack(folder: Path) -> dict[str, int]:
    """Writes what a page downloads before it can play, and gives each file's size."""
    recipe = digest(toolchain.PYODIDE, toolchain.libraries().name, Path(__file__).read_bytes())
    pyodide = made(toolchain.CACHE / f"packed-{recipe}", _pack_pyodide)
    shutil.copytree(pyodide, folder, ignore=shutil.ignore_patterns(WHOLE))
    with tempfile.TemporaryDirectory() as scratch:
        # Compressed as a whole, it is smaller, and the browser inflates it while Python starts.
        (folder / "game.gzip").write_bytes(gzipped(_archive(_game(Path(scratch)))))
    return {it.name: it.stat().st_size for it in sorted(folder.iterdir()) if it.suffix != ".js"}


def _pack_pyodide(folder: Path) -> None:
    folder.mkdir()
    interpreter = (toolchain.pyodide() / "pyodide.asm.wasm").read_bytes()
    (folder / "interpreter.gzip").write_bytes(gzipped(interpreter))
    with tempfile.TemporaryDirectory() as scratch:
        (folder / "library.zip").write_bytes(_library(Path(scratch, "library")))
    loader, emscripten = (
        _without_wasm_gc((toolchain.pyodide() / name).read_text(encoding="utf-8")).encode()
        for name in ("pyodide.mjs", "pyodide.asm.mjs")
    )
    # Some hosts do not know that .mjs is JavaScript.
    (folder / "pyodide.js").write_bytes(loader)
    (folder / "emscripten.gzip").write_bytes(gzipped(emscripten))


def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _library(folder: Path) -> bytes:
    """The standard library and the libraries in plain Python, of which few modules are read."""
    with zipfile.ZipFile(toolchain.pyodide() / "python_stdlib.zip") as standard:
        for name in standard.namelist():
            if not _STANDARD_LEFT_OUT.fullmatch(re.split("[/.]", name)[0]):
                standard.extract(name, folder)
    unwanted = shutil.ignore_patterns(*_COMPILED_LIBRARIES, "bin", WHOLE, "*.dist-info")
    shutil.copytree(toolchain.libraries(), folder, ignore=unwanted, dirs_exist_ok=True)
    _to_bytecode(folder)
    return _zipped(folder)


def _game(folder: Path) -> Path:
    """What must be real files: our package with its data, and whatever is compiled."""
    ours = folder / "rokoko"
    unwanted = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd", "*.pyi", "*.c", "*.h")
    shutil.copytree(PACKAGE, ours, ignore=unwanted)
    for name in _OURS_LEFT_OUT.split():
        shutil.rmtree(ours / name, ignore_errors=True)
    shutil.copytree(toolchain.compiled_modules() / "rokoko", ours, dirs_exist_ok=True)
    for module in ours.rglob(f"*{_SUFFIX}"):
        module.with_name(module.name.replace(_SUFFIX, ".py")).unlink(missing_ok=True)
    unwanted = shutil.ignore_patterns("*.pyi", "*.c", "*.h")
    for name in _COMPILED_LIBRARIES:
        shutil.copytree(toolchain.libraries() / name, folder / name, ignore=unwanted)
    _to_bytecode(folder)
    return folder


def _to_bytecode(folder: Path) -> None:
    # No path of this machine and no time is kept, so the same sources give the same site.
    # Nor are docstrings or asserts.
    options = ["-b", "-q", "-o2", "-s", folder, "--invalidation-mode", "unchecked-hash"]
    python = [toolchain.programs() / "python", "-I", "-X", "no_debug_ranges"]
    run(*python, "-m", "compileall", *options, folder)
    for source in list(folder.rglob("*.py")):
        source.unlink()


def _files(folder: Path) -> dict[str, bytes]:
    paths = sorted(filter(Path.is_file, folder.rglob("*")))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _archive(folder: Path) -> bytes:
    """A line of JSON with each file's size, and then their bytes. web/pocket/worker.js lays them
    out with no copy, where Python's own unpacking would take a tenth of the start."""
    files = _files(folder)
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    return b"".join([f"{sizes}\n".encode(), *files.values()])


def _zipped(folder: Path) -> bytes:
    """With no file's time in it, so that the same files give the same bytes."""
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, file in _files(folder).items():
            archive.writestr(zipfile.ZipInfo(name), file, zipfile.ZIP_DEFLATED, 9)
    return content.getvalue()


def _without_wasm_gc(script: str) -> str:
    """Makes Pyodide's one use of WebAssembly GC in this script fail in a worker named "ios".

    Pyodide then does that work in JavaScript. iOS can crash on it (WebKit bug 293113), and
    Pyodide's own check, which 314.0.8 dropped, could not tell an iPad from inside a worker.
    """
    uses = r"(function getWasmTrampolineModule\(\)\{|try\{(?=let \w+=await WebAssembly.compile\())"
    refusal = r'\1if(self.name=="ios")throw new WebAssembly.CompileError;'
    script, found = re.subn(uses, refusal, script)
    assert found == 1, "Pyodide has changed: find where it uses WebAssembly GC"
    return script
