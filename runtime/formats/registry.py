"""Opens any of our files. Its `kind` key says what it is, never its name."""

from collections.abc import Callable
from pathlib import Path

from runtime.engine.replay import Replay
from runtime.errors import quoted, suggestion
from runtime.formats.replay_json import replay_from
from runtime.formats.room_yaml import room_from
from runtime.formats.ruleset_yaml import ruleset_from
from runtime.formats.source import Source
from runtime.i18n import tr
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset

Content = Room | Replay | Ruleset

_READERS: dict[str, Callable[[Source], Content]] = {
    "room": room_from,
    "replay": replay_from,
    "ruleset": ruleset_from,
}


def content_of(source: Source) -> Content:
    if source.kind not in _READERS:
        hint = suggestion(source.kind, _READERS)
        cause = tr("unknown kind {kind}; {hint}", kind=quoted(source.kind), hint=hint)
        raise source.error(cause, "kind")
    return _READERS[source.kind](source)


def load(path: Path | str) -> Content:
    return content_of(Source.read(Path(path)))
