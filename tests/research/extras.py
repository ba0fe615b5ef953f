import importlib
import os

import pytest


def needs(module):
    """Outside CI, the tests of a library that is not installed are skipped, and say so."""
    if os.environ.get("CI"):
        return importlib.import_module(module)
    return pytest.importorskip(module, reason="the extra `research` is not installed")
