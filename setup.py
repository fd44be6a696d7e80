"""Compiles the engine into the wheel where that is possible. All else is in pyproject.toml."""

import os
import shutil
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

LIBRARY = "runtime._native"


class BuildEngine(build_ext):
    """Adds every compiled module or none: they cannot be mixed with their interpreted selves."""

    def run(self) -> None:
        self.extensions = []
        if self.editable_mode or self.inplace:
            return
        scratch = Path(self.build_temp)
        scratch.mkdir(parents=True, exist_ok=True)
        try:
            compile_extensions([trial_extension(scratch)], scratch / "trial")
            built = compile_extensions(engine_extensions(scratch), scratch / "engine")
        except (Exception, SystemExit) as error:  # mypyc exits on code that it rejects.
            self.warn(f"the engine could not be compiled, and will run interpreted: {error}")
        else:
            shutil.copytree(built, self.build_lib, dirs_exist_ok=True)


def trial_extension(scratch: Path) -> Extension:
    """Finds a missing compiler or missing headers in a moment, before mypyc does its work."""
    source = scratch / "trial.c"
    source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return NULL; }\n")
    return Extension("trial", [str(source)])


def engine_extensions(scratch: Path) -> list[Extension]:
    from mypyc.build import mypycify

    # Skipping imports keeps other modules' constants out of the binary, where they could go stale.
    options = ["--config-file=", "--follow-imports=skip", "--always-true=MYPYC"]
    extensions = mypycify(
        [*options, f"--cache-dir={scratch / 'cache'}", *engine_sources()],
        group_name=LIBRARY,
        target_dir=str(scratch / "c"),
        debug_level="0",
    )
    for extension in extensions:
        # A new compiler's new warning is no reason to run slowly.
        extension.extra_compile_args = [a for a in extension.extra_compile_args if a != "-Werror"]
    return cast(list[Extension], extensions)


def engine_sources() -> list[str]:
    project = tomllib.loads(Path("pyproject.toml").read_text(encoding="utf-8"))
    compiled = project["tool"]["roomwright"]["compiled"]
    paths = {path for pattern in compiled["include"] for path in Path().glob(pattern)}
    return sorted(str(p) for p in paths if not any(map(p.match, compiled["exclude"])))


def compile_extensions(extensions: list[Extension], folder: Path) -> Path:
    command = build_ext(Distribution({"ext_modules": extensions}))
    command.build_lib, command.build_temp = str(folder / "lib"), str(folder / "objects")
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()
    return folder / "lib"


# Building outside the checkout leaves no binary there, and lets no old file into a new wheel.
with TemporaryDirectory(prefix="rw-", ignore_cleanup_errors=True) as build_folder:
    setup(
        # A stand-in, which marks the wheel as made for one platform and calls `BuildEngine`.
        ext_modules=[Extension(LIBRARY, [], optional=True)],
        cmdclass={"build_ext": BuildEngine},
        options={"build": {"build_base": build_folder}},
    )
