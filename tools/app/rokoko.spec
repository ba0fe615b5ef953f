# For PyInstaller, which runs it in the folder that __main__.py has filled.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules


def module_of(file, root):
    parts = file.relative_to(root).parts
    return ".".join([*parts[:-1], parts[-1].partition(".")[0]]).removesuffix(".__init__")


files = [file for file in Path("src").rglob("*") if file.is_file()]
compiled = [file for file in Path("compiled").rglob("*") if file.is_file()]
data = [file for file in files if file.suffix != ".py"]
modules = {module_of(file, "src") for file in files if file not in data}

analysis = Analysis(
    ["program.py"],
    pathex=["src"],
    # Compiled code imports librt, and the others are imported by name.
    hiddenimports=[*modules, *collect_submodules("librt"), "sqlalchemy.dialects.sqlite"],
    binaries=[(file, file.parent.relative_to("compiled")) for file in compiled],
    datas=[(file, file.parent.relative_to("src")) for file in data],
    excludes=["PIL", "setuptools", "tkinter", "readline", "rokoko.pettingzoo", "rokoko.openspiel"],
)
# The sources were analysed for what they import. Packed, they would hide their compiled modules.
replaced = {module_of(file, "compiled") for file in compiled}
sources = [module for module in analysis.pure if module[0] not in replaced]

icon = "src/rokoko/web/art/app-icon-512.png" if sys.platform != "linux" else None
program = EXE(PYZ(sources), analysis.scripts, exclude_binaries=True, name="rokoko", console=False, icon=icon)
folder = COLLECT(program, analysis.binaries, analysis.datas, name="rokoko")
if sys.platform == "darwin":
    # With no window, it must stay out of the Dock.
    about = {"CFBundleDisplayName": "Rokokó", "LSBackgroundOnly": True}
    BUNDLE(folder, name="Rokoko.app", icon=icon, info_plist=about)
