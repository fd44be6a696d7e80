"""The replay file: JSON, with one top-level key on each line."""

import json
from pathlib import Path

from runtime.engine.replay import REPLAY_FORMAT, SURVIVORS, Replay
from runtime.formats.files import write_document
from runtime.formats.text.source import Source

REPLAY_SUFFIX = ".replay.json"


def replay_from(source: Source) -> Replay:
    body = source.body("replay", REPLAY_FORMAT)
    if body.get("mode") == SURVIVORS:
        from runtime.modes.survivors.replay import SurvivorsReplay

        return source.validate(SurvivorsReplay, body)
    return source.validate(Replay, body)


def parse_replay(data: bytes, file: str = "replay") -> Replay:
    return replay_from(Source.parse(data, file))


def load_replay(path: Path | str) -> Replay:
    return replay_from(Source.read(Path(path)))


def dump_replay(replay: Replay) -> bytes:
    data = replay.model_dump(mode="json", exclude_none=True)
    lines = [f' "{key}": {json.dumps(value, separators=(",", ":"))}' for key, value in data.items()]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def save_replay(replay: Replay, path: Path | str) -> None:
    write_document(Path(path), dump_replay(replay))
