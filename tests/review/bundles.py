"""Small rooms with real proofs, and a queue with people in it."""

from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from review import Bundle, Role, create_queue, open_queue
from runtime.engine.bots import Skill, make_bot
from runtime.modes.dungeon.attempt import Attempt
from tests.rooms import make_room, monster, open_map

PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)


def small_room(name="Corridor", life=1, sprite="drone", exit=(6, 1)):
    foe = monster(life=life, sprite=sprite)
    rows = open_map(8, 3, spawn=(1, 1), exit=exit)
    return make_room(rows, {"foe": foe}, [[("foe", 4, 1)]], name=name)


def clear_of(room, ruleset=None, declared=None):
    """A bot plays it. Unless `declared` says so, the replay claims a human, as any file can."""
    attempt, bot = Attempt(room, ruleset), make_bot(Skill.EXPERT, 0)
    while attempt.session.outcome is None:
        attempt.step([bot.act(attempt.session)])
    return attempt.replay(declared)


def proved(room, ruleset=None, images=None):
    return Bundle.of_room(room, clear_of(room, ruleset), images)


@cache
def bundle(name="Corridor", life=1):
    return proved(small_room(name, life))


@cache
def empty_queue():
    """Its file, so that the migrations run once and not for every test."""
    with TemporaryDirectory() as folder:
        create_queue(Path(folder, "queue.sqlite"))
        return Path(folder, "queue.sqlite").read_bytes()


class Team:
    """A queue as each of its accounts sees it."""

    def __init__(self, path, **options):
        self.path = path
        self.delay = timedelta()
        self.start = None
        if options:
            create_queue(path, **options)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(empty_queue())
        self.queue = open_queue(path, clock=self.now)
        self.creator = self.join("Creator", Role.CREATOR)
        self.moderator = self.join("Moderator", Role.MODERATOR)

    def join(self, name, role, level=30):
        self.queue.add_account(name, role, level)
        return open_queue(self.path, name, clock=self.now)

    def now(self):
        return (self.start or datetime.now(UTC)) + self.delay

    def wait(self, **time):
        self.delay += timedelta(**time)

    def publish(self, submission=None):
        level = self.creator.submit(submission or bundle())
        return self.moderator.approve(level.id, 1).id

    def pool(self):
        return [(entry.id, entry.revision) for entry in self.queue.pool().items]
