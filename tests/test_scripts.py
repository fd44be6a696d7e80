"""The set-up scripts, on a small checkout with pip stood in for. CI runs them for real."""

import os
import shutil
import subprocess
import sys
import threading
import zipfile
from importlib import import_module
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return import_module


class Checkout:
    def __init__(self, root, script, monkeypatch):
        self.script, self.monkeypatch = script, monkeypatch
        self.steps = []
        self.has_compiler = True
        self.during = lambda step: None
        (root / "runtime" / "engine").mkdir(parents=True)
        self.settle_in(root)
        for name in ("pyproject.toml", "setup.py"):
            shutil.copy(ROOT / name, root)
        self.edit("runtime/engine/world.py")
        monkeypatch.setattr(script("environment").Environment, "_call", self.call)
        monkeypatch.setattr(os, "environ", os.environ.copy())

    def settle_in(self, root):
        self.root = root
        for module in ("bootstrap", "compiled_engine", "environment"):
            self.monkeypatch.setattr(self.script(module), "ROOT", root)

    def edit(self, name):
        with (self.root / name).open("a") as file:
            file.write("# edited\n")

    def call(self, *command):
        step = next(word for word in command if word in ("venv", "install", "wheel"))
        self.steps.append(step)
        self.during(step)
        if step == "venv":
            self.script("venv").create(command[-1], clear=True, symlinks=os.name == "posix")
        elif step == "wheel":
            with zipfile.ZipFile(Path(command[-2], "a.whl"), "w") as wheel:
                wheel.writestr("runtime/engine/world.py", "")
                if self.has_compiler:
                    source = (self.root / "runtime/engine/world.py").read_bytes()
                    wheel.writestr("runtime/engine/world.so", source)

    def start(self):
        """The slow steps that this start took."""
        self.steps = []
        self.script("bootstrap").run_product(["info"])
        return self.steps

    @property
    def binaries(self):
        folder = Path(os.environ["ROOMWRIGHT_COMPILED_ENGINE"])
        return [path.read_bytes() for path in folder.rglob("*.*")]


@pytest.fixture
def checkout(tmp_path, script, monkeypatch):
    return Checkout(tmp_path / "check out", script, monkeypatch)


def test_only_the_first_start_sets_up_and_it_speaks_on_standard_error(checkout, capsys):
    assert checkout.start() == ["venv", "install", "wheel"]
    said = capsys.readouterr()
    assert (said.out, "Setting up" in said.err) == ("", True)
    assert checkout.start() == []
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("runtime/engine/world.py", ["wheel"]),
        ("runtime/engine/new.py", ["wheel"]),
        ("setup.py", ["wheel"]),
        ("runtime/engine/replay.py", []),
        ("runtime/errors.py", []),
        ("pyproject.toml", []),
    ],
)
def test_only_an_edit_to_compiled_code_compiles_again(checkout, name, steps):
    checkout.start()
    checkout.edit(name)
    assert checkout.start() == steps


def test_an_edit_made_while_compiling_is_not_hidden(checkout):
    edits = ["runtime/engine/world.py"]
    checkout.during = lambda step: step == "wheel" and edits and checkout.edit(edits.pop())
    assert checkout.start() == ["venv", "install", "wheel", "wheel"]
    assert checkout.binaries == [(checkout.root / "runtime/engine/world.py").read_bytes()]


def test_a_failed_build_runs_interpreted_not_stale(checkout, capsys):
    checkout.start()
    checkout.has_compiler = False
    checkout.edit("runtime/engine/world.py")
    checkout.start()
    assert checkout.binaries == []
    assert "interpreted" in capsys.readouterr().err
    assert checkout.start() == []


def test_a_new_dependency_is_installed(checkout):
    checkout.start()
    project = checkout.root / "pyproject.toml"
    project.write_bytes(project.read_bytes().replace(b'"alembic', b'"six", "alembic'))
    assert checkout.start() == ["install"]


@pytest.mark.parametrize(
    ("stopped", "again"), [("install", ["venv", "install", "wheel"]), ("wheel", ["wheel"])]
)
def test_an_interrupted_start_is_made_good(checkout, stopped, again):
    def interrupt(step):
        if step == stopped:
            raise KeyboardInterrupt

    checkout.during = interrupt
    with pytest.raises(KeyboardInterrupt):
        checkout.start()
    checkout.during = lambda step: None
    assert checkout.start() == again


def test_two_starts_at_once_set_up_once(checkout, script):
    second = threading.Thread(target=script("bootstrap").run_product, args=[["info"]])
    checkout.during = lambda step: step == "venv" and second.start()
    checkout.start()
    second.join()
    assert checkout.steps == ["venv", "install", "wheel"]


def test_a_moved_checkout_is_set_up_again(checkout):
    checkout.start()
    checkout.settle_in(checkout.root.rename(checkout.root.with_name("moved")))
    assert checkout.start() == ["venv", "install", "wheel"]


def test_a_python_with_no_venv_module_is_told_what_to_install(checkout, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    bootstrap = checkout.script("bootstrap")
    assert bootstrap.start(bootstrap.run_product) == 2
    assert f"python3.{sys.version_info.minor}-venv" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["run", "test"])
def test_an_older_python_is_told_so(name):
    code = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path(sys.argv[1])"
    done = subprocess.run(
        [sys.executable, "-c", code, ROOT / "scripts" / name], capture_output=True
    )
    assert (done.returncode, done.stdout) == (2, b"")
    assert b"needs Python 3.11 or later" in done.stderr


def test_the_finder_offers_binaries_and_leaves_packages_alone(script, tmp_path):
    binary = tmp_path / "runtime" / "engine" / f"world{EXTENSION_SUFFIXES[0]}"
    binary.parent.mkdir(parents=True)
    binary.touch()
    finder = script("engine_finder").EngineFinder(str(tmp_path))
    assert finder.find_spec("runtime.engine.world", None).origin == str(binary)
    for name in ("runtime", "runtime.engine", "runtime.engine.replay", "yaml.world"):
        assert finder.find_spec(name, None) is None


def test_only_the_window_and_render_need_system_libraries(script):
    uses_qt = script("bootstrap").uses_qt
    assert all(map(uses_qt, [[], ["a.room.yaml"], ["render", "a.yaml", "a.png"]]))
    assert not any(map(uses_qt, [["check", "a.yaml"], ["--version"], ["--json", "review"]]))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have all that Qt needs")
@pytest.mark.parametrize(
    ("installer", "command"),
    [
        ("apt-get", "apt-get install -y --no-install-recommends fonts-dejavu-core libxcb-cursor0"),
        ("dnf", "dnf install -y dejavu-sans-fonts xcb-util-cursor"),
        ("pacman", "pacman -S --needed --noconfirm ttf-dejavu xcb-util-cursor"),
        ("zypper", "zypper --non-interactive install dejavu-fonts libxcb-cursor0"),
    ],
)
def test_root_installs_and_others_get_the_line(script, monkeypatch, capsys, installer, command):
    libraries, ran = script("system_libraries"), []
    monkeypatch.setattr(libraries, "find_missing", lambda: ["libxcb-cursor.so.0", "a font"])
    monkeypatch.setattr(shutil, "which", lambda name: name == installer)
    monkeypatch.setattr(subprocess, "call", lambda words, **_: ran.append(" ".join(words)) or 0)

    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    libraries.ensure()
    assert capsys.readouterr().err.endswith(f" sudo {command}\n")
    assert ran == []

    monkeypatch.setattr(os, "geteuid", lambda: 0)
    libraries.ensure()
    assert ran[-1] == command
