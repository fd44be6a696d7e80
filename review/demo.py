"""Demo submissions, so that one person can try reviewing. Each is really played, by a bot."""

from pathlib import Path

from review.bundle import Bundle
from review.queue import every
from review.records import Level
from review.store.database import Database
from review.store.stored_queue import StoredQueue
from runtime.engine.bots import Skill
from runtime.formats.images import read_images
from runtime.formats.room_yaml import load_room
from runtime.levels.hashing import content_hash
from runtime.levels.vocabulary import Outcome
from runtime.modes.dungeon.attempt import play

_SEEDS = range(5)


def add_demo_room(queue_file: Path, room_file: Path) -> Level | None:
    """None if the bot cannot clear it under the queue's rules. A room is never added twice."""
    queue = StoredQueue(Database.open(queue_file))
    room, ruleset = load_room(room_file), queue.ruleset()
    content = content_hash(room)
    for author in (account.name for account in every(queue.accounts) if account.demo):
        for level in queue.levels(author=author).items:
            if level.content_hash == content:
                return level
    for seed in _SEEDS:
        replay = play(room, Skill.EXPERT, seed=seed, ruleset=ruleset)
        if replay.outcome is Outcome.CLEARED:
            return queue.add_demo(Bundle.of_room(room, replay, read_images(room, room_file.parent)))
    return None


def finish_demo(queue_file: Path) -> None:
    """Takes the demo rooms through every state. Call it once they are all added."""
