"""Imports that stay for the life of the process."""

import gc
import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from types import ModuleType


@contextmanager
def loading() -> Iterator[None]:
    """Libraries make a great many objects that live for ever. The collector would keep walking them, also at exit."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


def load(module: str) -> ModuleType:
    with nullcontext() if module in sys.modules else loading():
        return importlib.import_module(module)
