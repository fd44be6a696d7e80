"""Lays the compiled modules over the checkout's sources. `scripts/run` installs it."""

import os
import sys
from importlib.machinery import EXTENSION_SUFFIXES, ExtensionFileLoader, FileFinder, ModuleSpec


class EngineFinder:
    def __init__(self, folder: str) -> None:
        self._folder = folder

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        packages = name.split(".")[:-1]
        if packages[:1] != ["runtime"]:
            return None
        folder = os.sep.join([self._folder, *packages])  # noqa: PTH118 (pathlib is slow to import.)
        spec = FileFinder(folder, (ExtensionFileLoader, EXTENSION_SUFFIXES)).find_spec(name)
        # A folder yields a spec with no loader. Packages themselves come from the checkout.
        return spec if spec and spec.loader else None


def install(variable: str) -> None:
    """Does nothing unless `scripts/run` has found the build to be current, and named it."""
    if folder := os.environ.get(variable):
        sys.meta_path.insert(0, EngineFinder(folder))
