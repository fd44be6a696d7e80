"""Keeps a compiled engine beside the environment of `scripts/run`, named after its sources.

The checkout is installed editable, so all other files take effect as they are. An edit to a
compiled source changes the name, so no stale binary can be loaded.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

from environment import ROOT, Environment, Project, SetupError, exclusive_setup, tell

FOLDER_VARIABLE = "ROOMWRIGHT_COMPILED_ENGINE"

_HOOK = Path(__file__).with_name("engine_finder.py")
_BUILDS_KEPT = 3


def ensure(environment: Environment, project: Project) -> Path:
    """The folder of the compiled modules. It is empty where they could not be compiled."""
    while True:
        folder = environment.folder / "engines" / fingerprint(project)
        if folder.is_dir():
            return folder
        with exclusive_setup():
            if not folder.is_dir():
                _build(environment, project, folder)


def fingerprint(project: Project) -> str:
    compiled = project["tool"]["roomwright"]["compiled"]
    paths = {path for pattern in compiled["include"] for path in ROOT.glob(pattern)}
    sources = sorted(path for path in paths if not any(map(path.match, compiled["exclude"])))
    contents = [(str(path), path.read_bytes()) for path in (ROOT / "setup.py", _HOOK, *sources)]
    digest = hashlib.sha256(ascii([(name, len(data)) for name, data in contents]).encode())
    for _, data in contents:
        digest.update(data)
    return digest.hexdigest()[:16]


def _build(environment: Environment, project: Project, folder: Path) -> None:
    import shutil

    tell("Compiling the engine. This takes a few minutes, and again when its sources change.")
    draft = folder.with_name("draft")
    shutil.rmtree(draft, ignore_errors=True)
    _remove_old_builds(folder.parent)
    draft.mkdir(parents=True)
    _install_hook(environment)
    if not _compile(environment, draft):
        tell(
            f"The engine could not be compiled ({environment.log} says why), so it runs "
            "interpreted: slower, with the same results.\n"
            f"To try again, after installing a C compiler, delete {folder.parent}"
        )
    if fingerprint(project) == folder.name:  # Otherwise a source was edited meanwhile.
        draft.rename(folder)


def _compile(environment: Environment, folder: Path) -> bool:
    """Builds the wheel, and keeps its binaries."""
    from tempfile import TemporaryDirectory
    from zipfile import ZipFile

    with TemporaryDirectory() as wheels:
        try:
            environment.pip("wheel", "-v", "--no-deps", "--no-build-isolation", "-w", wheels, ".")
        except SetupError:
            return False
        with ZipFile(next(Path(wheels).glob("*.whl"))) as wheel:
            binaries = [name for name in wheel.namelist() if name.endswith((".so", ".pyd"))]
            wheel.extractall(folder, binaries)
    return bool(binaries)


def _install_hook(environment: Environment) -> None:
    """A .pth file reaches every Python of the environment, worker processes included."""
    import sysconfig

    base = {"base": str(environment.folder)}
    packages = Path(sysconfig.get_path("purelib", "venv", base))
    (packages / "_roomwright_engine.py").write_bytes(_HOOK.read_bytes())
    (packages / "_roomwright_engine.pth").write_text(
        f"import _roomwright_engine; _roomwright_engine.install({FOLDER_VARIABLE!r})\n"
    )


def _remove_old_builds(folder: Path) -> None:
    """The latest few stay, for a window that is still open or a switch back to a branch."""
    import shutil

    builds = sorted(folder.glob("*"), key=lambda build: build.stat().st_mtime)
    for build in builds[:-_BUILDS_KEPT]:
        # Renamed first, so that half a build is never found under its name.
        with suppress(OSError):
            shutil.rmtree(build.rename(build.with_name(f"old-{build.name}")))
