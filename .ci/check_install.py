"""Uses an installed Roomwright as its user would: check_install.py CHECKOUT compiled|interpreted

It leaves a replay of each sample in a folder of that second name.
"""

import json
import subprocess
import sys
from importlib.metadata import files
from pathlib import Path
from typing import Any

PACKAGES = ("editor", "review", "runtime", "sample_levels")


def roomwright(*words: object) -> Any:
    command = [str(Path(sys.executable).with_name("roomwright")), *map(str, words), "--json"]
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    assert result.returncode == 0, f"{command} exited {result.returncode}: {result.stdout}"
    return json.loads(result.stdout)


def check_every_file_ships(checkout: Path) -> None:
    tracked = subprocess.check_output(["git", "ls-files", *PACKAGES], cwd=checkout, text=True)
    missing = set(tracked.splitlines()) - {str(file) for file in files("roomwright") or ()}
    assert not missing, f"not in the wheel: {sorted(missing)}"


def check_commands(folder: Path) -> None:
    samples = roomwright("samples", "--copy", folder)
    rooms = [Path(sample["file"]) for sample in samples if sample["kind"] == "room"]
    roomwright("check", *(sample["file"] for sample in samples))
    (folder / "replays").mkdir()
    for room in rooms:
        replay = folder / "replays" / room.name.replace(".room.yaml", ".replay.json")
        run = roomwright("play", room, "--bot", "expert", "--record", replay)
        assert roomwright("verify", room, replay)["ticks"] == run["ticks"]
        print(f"{room.name}: cleared in {run['ticks']} ticks, state {run['state_hash']}")

    roomwright("render", rooms[0], folder / "room.png")
    assert (folder / "room.png").read_bytes().startswith(b"\x89PNG")
    roomwright("review", "--at", folder / "queue.sqlite", "init")
    assert roomwright("review", "--at", folder / "queue.sqlite", "list") == []


def main(checkout: str, engine: str) -> None:
    version = roomwright("--version")
    print(version)
    assert version["compiled"] == (engine == "compiled"), f"the engine is not {engine}"
    check_every_file_ships(Path(checkout))
    check_commands(Path(engine))


if __name__ == "__main__":
    main(*sys.argv[1:])
