"""Demo submissions, so that one person can try reviewing. A bot really plays the proofs."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from review.bundle import Bundle
from review.kinds import handler_of
from review.kinds.base import Content
from review.queue import every
from review.rechecking import best_attempt
from review.records import Account, Kind, Level, Pin, PinKind, Reason, Role, State
from review.store import reading
from review.store.administering import insert_account
from review.store.database import Database
from review.store.desk import Visit
from review.store.stored_queue import StoredQueue
from review.workflow import Refused
from runtime.formats.images import read_images
from runtime.formats.registry import load
from runtime.formats.replay_json import dump_replay
from runtime.i18n import tr
from runtime.levels import grid
from runtime.levels.boss import Boss
from runtime.levels.edit.values import with_value
from runtime.levels.room import Room
from runtime.levels.schematic.box import Box
from runtime.levels.schematic.edit.paint import fill
from runtime.levels.schematic.edit.palette import filled
from runtime.levels.schematic.edit.solids import box_solid, positions
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.state import BlockState
from runtime.levels.vocabulary import Outcome

DEMO_AUTHOR = "Demo bot"


class _DemoQueue(StoredQueue):
    """A queue as a demo account sees it. Its levels are marked for good, so bots may prove them."""

    def as_account(self, name: str, role: Role) -> "_DemoQueue":
        with self._writing() as visit:
            while (found := reading.find_account(visit.sql, name)) and not found[1].demo:
                name += " (demo)"
            if found is None:
                insert_account(visit, Account(name, role, 0, demo=True))
        return _DemoQueue(self._database, name)

    def submit_played(
        self, content: Content, files: dict[str, bytes], revises: int | None = None
    ) -> Level | None:
        room = handler_of(content.kind).played(content)
        proof = best_attempt(room, self.ruleset()) if room else None
        if proof is not None and proof.outcome is not Outcome.CLEARED:
            return None
        return self.submit(Bundle.of(content, proof, files), revises=revises)

    def demo_levels(self, kind: Kind) -> list[Level]:
        authors = [account.name for account in every(self.accounts) if account.demo]
        return [level for name in authors for level in self.levels(kind=kind, author=name).items]

    def _allows_bot_proofs(self, visit: Visit) -> bool:
        return True

    def _why_cannot_submit(self, visit: Visit, previous: Level | None) -> str | None:
        return None


def add_demo_level(queue_file: Path, file: Path) -> Level | None:
    """None if the bot cannot beat it under the queue's rules. A level is never added twice."""
    queue, content = _DemoQueue(Database.open(queue_file)), load(file)
    assert isinstance(content, Room | Boss | Schematic)
    handler = handler_of(content.kind)
    content = handler.named(content, file)
    room, hashed = handler.played(content), handler.content_hash(content)
    for level in queue.demo_levels(Kind(content.kind)):
        if queue.revisions(level.id)[0].content_hash == hashed:
            return level
    author = queue.as_account(DEMO_AUTHOR, Role.CREATOR)
    return author.submit_played(content, read_images(room, file.parent) if room else {})


def finish_demo(queue_file: Path) -> None:
    """Takes the demo levels through every state. Call it once they are all added.

    The first room stays as it came, and so does any that someone has already worked on.
    """
    queue = _DemoQueue(Database.open(queue_file))
    if len(rooms := queue.demo_levels(Kind.ROOM)) < 2:
        return
    cast = _Cast(queue)
    stories: tuple[Callable[[Level], object], ...] = (
        cast.revised,
        cast.reported,
        cast.flagged,
        cast.sent_back,
        cast.suspended,
        cast.rejected,
        cast.withdrawn,
        cast.approved,
    )
    for level, story in (
        *zip(rooms[1:], stories, strict=False),
        *zip(queue.demo_levels(Kind.BOSS), (cast.retuned, cast.approved), strict=False),
        *zip(queue.demo_levels(Kind.SCHEMATIC), (cast.rebuilt, cast.approved), strict=False),
    ):
        untouched = not (level.claimed_by or level.approved_by or level.open_threads)
        by_hand = any(flag.by for flag in queue.flags(level.id))
        if (level.revision, level.state) == (1, State.PENDING) and untouched and not by_hand:
            with suppress(Refused):  # Someone got there meanwhile, and their word stands.
                story(level)


class _Cast:
    """The demo's accounts, and what each level goes through at their hands."""

    def __init__(self, queue: _DemoQueue) -> None:
        self._queue = queue
        self._author = queue.as_account(DEMO_AUTHOR, Role.CREATOR)
        self._moderator = queue.as_account("Demo moderator", Role.MODERATOR)

    def revised(self, level: Level) -> None:
        bundle = self._queue.bundle(level.id, 1)
        room, ask = bundle.room(), self._moderator.open_thread
        group, index, foe = max(room.placements(), key=lambda each: each[0])
        x, y = room.spawns[0]
        near = [(x + dx, y + dy) for dx in (2, -2, 3) for dy in (-1, 1)]
        taken = {each.at for _, _, each in room.placements()} | {b.at for b in room.bonuses}
        cover = next((c for c in near if room.tile(c) == grid.FLOOR and c not in taken), None)
        on_foe = Pin(PinKind.MONSTER, group=group, index=index)
        threads = [ask(level.id, 1, tr("Demo: give this one a little more life."), on_foe)]
        data = room.model_dump(mode="json")
        data["monsters"][foe.type]["stats"]["life"] += 5
        if cover is not None:
            wish = tr("Demo: a wall here would give cover at the start.")
            threads.append(ask(level.id, 1, wish, Pin(PinKind.CELL, cover)))
            lines = [list(line) for line in room.map]
            lines[cover[1]][cover[0]] = grid.WALL
            data["map"] = ["".join(line) for line in lines]
        self._moderator.request_changes(level.id, 1, tr("Demo: nearly there. See the pins."))
        if self._author.submit_played(Room.model_validate(data), dict(bundle.files), level.id):
            for thread in threads:
                self._author.reply(thread.id, tr("Demo: done in revision 2."))
            self._moderator.resolve(threads[0].id)

    def retuned(self, level: Level) -> None:
        bundle = self._queue.bundle(level.id, 1)
        boss, wish = bundle.content(), tr("Demo: a longer warning here, please.")
        assert isinstance(boss, Boss)
        thread = self._moderator.open_thread(level.id, 1, wish, Pin(PinKind.ATTACK, part=(0, 0)))
        warning = boss.phases[0].attacks[0].warning + 0.5
        slower = with_value(boss, ("phases", 0, "attacks", 0, "warning"), warning)
        self._answer(level, thread.id, slower, dict(bundle.files))

    def rebuilt(self, level: Level) -> None:
        build, wish = self._queue.bundle(level.id, 1).content(), tr("Demo: a light here, please.")
        assert isinstance(build, Schematic)
        top = positions(filled(build))[-1]
        thread = self._moderator.open_thread(level.id, 1, wish, Pin(PinKind.BLOCK, block=top))
        lit = fill(build, box_solid(Box.between(top, top)), BlockState.of("sea_lantern"))
        self._answer(level, thread.id, lit, {})

    def reported(self, level: Level) -> None:
        self.approved(level)
        bundle = self._queue.bundle(level.id, 1)
        cells = [placement.at for _, _, placement in bundle.room().placements()]
        hard, safe = tr("Demo: no way to dodge here."), tr("Demo: nothing can hit you here.")
        complaints = (
            (Reason.TOO_HARD, cells[-1], hard),
            (Reason.TOO_HARD, cells[-1], ""),
            (Reason.TOO_HARD, cells[len(cells) // 2], ""),
            (Reason.EXPLOITABLE, cells[0], safe),
        )
        for n, (reason, cell, comment) in enumerate(complaints, start=1):
            replay = dump_replay(bundle.replay()) if n == 1 else None
            self._player(n).report(level.id, reason, comment, round=n, cell=cell, replay=replay)

    def flagged(self, level: Level) -> None:
        self._moderator.flag(
            level.id, tr("Demo: is this fair to a newcomer? A second opinion, please.")
        )
        self._moderator.note(level.id, tr("Demo: only moderators see this note."))

    def sent_back(self, level: Level) -> None:
        moment = Pin(PinKind.MOMENT, tick=level.ticks // 2)
        self._moderator.open_thread(level.id, 1, tr("Demo: the fight drags from here on."), moment)
        self._moderator.request_changes(level.id, 1, tr("Demo: please shorten the middle."))

    def suspended(self, level: Level) -> None:
        self.approved(level)
        exit = self._queue.bundle(level.id, 1).room().exits[0]
        stuck = tr("Demo: the party got stuck by the exit.")
        report = self._player(1).report(level.id, Reason.BLOCKING, stuck, round=3, cell=exit)
        self._moderator.uphold([report.id])
        self._moderator.suspend(
            level.id, tr("Demo: out of the pool while a report is looked into.")
        )

    def rejected(self, level: Level) -> None:
        self._moderator.reject(level.id, 1, tr("Demo: this is how a rejection looks."))

    def withdrawn(self, level: Level) -> None:
        self._author.withdraw(level.id, 1, tr("Demo: taken back by its author."))

    def approved(self, level: Level) -> None:
        if self._moderator.approve(level.id, 1, tr("Demo: clear and fair.")).live_revision is None:
            self._queue.as_account("Demo moderator 2", Role.MODERATOR).approve(level.id, 1)

    def _answer(self, level: Level, thread: int, mended: Content, files: dict[str, bytes]) -> None:
        self._moderator.request_changes(level.id, 1, tr("Demo: nearly there. See the pins."))
        if self._author.submit_played(mended, files, level.id):
            self._author.reply(thread, tr("Demo: done in revision 2."))

    def _player(self, number: int) -> _DemoQueue:
        return self._queue.as_account(f"Demo player {number}", Role.PLAYER)
