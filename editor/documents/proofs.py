"""The user's clears, kept by gameplay hash.

So a proof follows its room through a restart, a rename, a copy or an undo, and never belongs to
another version.
"""

from pathlib import Path

from editor.folders import data_folder, make_folder
from runtime.engine.numbers.units import RULES_VERSION
from runtime.engine.replay import Replay
from runtime.errors import InputError
from runtime.formats.replay_json import REPLAY_SUFFIX, load_replay, save_replay
from runtime.levels.hashing import gameplay_hash
from runtime.levels.room import Room
from runtime.levels.ruleset import Ruleset, ruleset_hash
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.proof import verify, why_not_a_test


class ProofStore:
    def __init__(self) -> None:
        self._folder = data_folder() / "proofs"
        self._known: dict[Path, Replay] = {}

    def proof_of(self, room: Room, ruleset: Ruleset) -> Replay | None:
        """The kept clear of this very version under these rules. The queue plays it again."""
        path = self._path(gameplay_hash(room), ruleset_hash(ruleset))
        if path not in self._known:
            try:
                replay = load_replay(path)
            except InputError:
                return None
            if not _is_clear(room, replay, ruleset):
                return None
            if replay.rules_version != RULES_VERSION and not verify(room, replay, ruleset).valid:
                return None
            self._known[path] = replay
        return self._known[path]

    def keep(self, room: Room, replay: Replay, ruleset: Ruleset) -> bool:
        """Keeps a replay if it is a clear under test rules. A later clear replaces an earlier.

        Raises InputError if it cannot be written; it then lasts until the window closes.
        """
        if not _is_clear(room, replay, ruleset):
            return False
        path = self._path(replay.gameplay_hash, replay.ruleset_hash)
        self._known[path] = replay
        make_folder(self._folder)
        save_replay(replay, path)
        return True

    def _path(self, gameplay: str, rules: str) -> Path:
        return self._folder / f"{gameplay}-{rules[:12]}{REPLAY_SUFFIX}"


def _is_clear(room: Room, replay: Replay, ruleset: Ruleset) -> bool:
    return replay.outcome is Outcome.CLEARED and why_not_a_test(room, replay, ruleset) is None
