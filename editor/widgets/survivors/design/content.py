"""The structures and bosses that runs use, and where each comes from."""

from enum import StrEnum
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from editor.jobs import LatestJob
from editor.queue_link import QueueLink
from editor.widgets.survivors.design.pieces import (
    APPROVED,
    FILE,
    LENT,
    Piece,
    boss_piece,
    read_approved,
    read_boss,
    read_files,
    sample_bosses,
    structure_piece,
)
from runtime.errors import quoted
from runtime.formats.images import Images
from runtime.i18n import tr
from runtime.levels.boss import Boss
from runtime.levels.schematic.model import Schematic
from runtime.modes.survivors.worlds.footprints import Footprint, StructureSet, sample_structures

_PLACES_KEY = "survivors/structures"
_APPROVED_KEY = "survivors/approved_structures"
_SAMPLES_KEY = "survivors/sample_structures"


class Post(StrEnum):
    """Where a boss is met."""

    PORTAL = "portal"
    FINAL = "final"


class Content(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, link: QueueLink) -> None:
        super().__init__(parent)
        self._link, self._settings = link, link.settings
        self.places = self._settings.texts(_PLACES_KEY) or []
        """The user's files and folders."""
        self.uses_approved = self._settings.flag(_APPROVED_KEY)
        self.mixes_samples = self._settings.flag(_SAMPLES_KEY)
        """Otherwise a sample only stands in where a world has nothing of its purpose."""
        self.lent: Piece | None = None
        """From another tab, saved or not. It is not remembered."""
        self.queue_error = ""
        self._boss_keys = {post: self._settings.text(f"survivors/{post}_boss") for post in Post}
        self._lent_post = Post.PORTAL
        self._local: list[Piece] = []
        self._approved: list[Piece] = []
        self._is_browsing = False
        self._awaits_files = True
        self._has_answer = False
        self._reader: LatestJob[list[Piece]] = LatestJob(self, self._take_local)
        self._lender: LatestJob[Piece] = LatestJob(self, self._take_lent)
        link.changed.connect(self._ask_queue)
        self.reload()

    @property
    def is_reading(self) -> bool:
        awaits_queue = self._needs_queue and not self._has_answer
        return self._awaits_files or self._lender.busy or awaits_queue

    @property
    def builds(self) -> list[Piece]:
        """The schematics that were asked for, usable or not."""
        lent = [self.lent] if self.lent else []
        offered = [*lent, *self._local, *(self._approved if self.uses_approved else ())]
        return [e for e in offered if not e.boss and e.key not in self._boss_keys.values()]

    @property
    def boss_pieces(self) -> list[Piece]:
        lent = [self.lent] if self.lent else []
        return [each for each in (*lent, *self._local, *self._approved) if each.boss]

    def structures(self) -> StructureSet:
        """A lent structure has its purpose to itself, so that it is the one that is met."""
        own = [each.footprint for each in self.builds if each.footprint]
        given = StructureSet(footprints=tuple(own))
        placed = own + [
            each
            for each in sample_structures().footprints
            if self.mixes_samples or not given.choices(each.purpose, each.world)
        ]
        if lent := self.lent_footprint:
            placed = [lent, *[each for each in placed if not _gives_way(each, lent)]]
        return StructureSet(footprints=tuple(placed))

    @property
    def lent_footprint(self) -> Footprint | None:
        return self.lent.footprint if self.lent else None

    def boss_key(self, post: Post) -> str:
        """Empty for the game's own."""
        is_lent = self.lent and self.lent.boss and post is self._lent_post
        return LENT if is_lent else self._boss_keys[post]

    def boss(self, post: Post) -> Boss | None:
        key = self.boss_key(post)
        return next((each.boss for each in self.boss_pieces if each.key == key), None)

    def images(self) -> Images:
        """The own sprites of the bosses in use."""
        keys = {self.boss_key(post) for post in Post}
        used = [each for each in self.boss_pieces if each.key in keys]
        return {name: data for each in used for name, data in each.images.items()}

    def why_no_boss(self, post: Post) -> str:
        """Why the one that was chosen cannot be had."""
        key = self.boss_key(post)
        if not key or self.boss(post) or self.is_reading:
            return ""
        cause = next((each.fault for each in self._local if each.key == key), self.queue_error)
        if cause:
            return tr("The game's own boss stands in: {cause}", cause=cause)
        return tr("The chosen boss is no longer approved, so the game's own stands in.")

    def faults(self) -> list[str]:
        faults = [
            tr("{name} is left out: {cause}", name=quoted(each.name), cause=each.fault)
            for each in self.builds
            if each.fault
        ]
        faults += [self.queue_error] if self.uses_approved else []
        return [each for each in (*faults, *map(self.why_no_boss, Post)) if each]

    def reload(self) -> None:
        """Reads again the files that have changed. Meanwhile, a run can start."""
        bosses = {key for key in self._boss_keys.values() if key.startswith(FILE)}
        self._reader.request(partial(_read_local, list(self.places), sorted(bosses)))
        self._ask_queue()

    def browse(self) -> None:
        """From now on the approved bosses are listed, even with none in use."""
        self._is_browsing = True
        self.reload()

    def add(self, places: list[Path]) -> None:
        self._set_places([*self.places, *map(str, places)])

    def place_of(self, key: str) -> str | None:
        """The file or folder that brought a piece."""
        file = Path(key.removeprefix(FILE))
        return next((str(each) for each in (file, file.parent) if str(each) in self.places), None)

    def remove(self, place: str) -> None:
        self._set_places([each for each in self.places if each != place])

    def use_approved(self, on: bool) -> None:
        self.uses_approved = on
        self._settings.put(_APPROVED_KEY, on)
        self._ask_queue()
        self.changed.emit()

    def mix_samples(self, on: bool) -> None:
        self.mixes_samples = on
        self._settings.put(_SAMPLES_KEY, on)
        self.changed.emit()

    def choose_boss(self, post: Post, key: str) -> None:
        if key == LENT:
            self._lent_post = post
        else:
            if self.boss_key(post) == LENT:
                self.lent = None
            self._boss_keys[post], self._awaits_files = key, True
            self._settings.put(f"survivors/{post}_boss", key)
            self.reload()
        self.changed.emit()

    def lend(
        self, level: Schematic | Boss, post: Post = Post.PORTAL, images: Images | None = None
    ) -> None:
        """Puts in one level from another tab, in place of the last."""
        self._lent_post = post
        if isinstance(level, Boss):
            self._lender.cancel()
            self.lent = boss_piece(LENT, level, images or {})
        else:
            self._lender.request(partial(structure_piece, LENT, level, tr("Untitled")))
        self.changed.emit()

    def give_back(self) -> None:
        self._lender.cancel()
        self._take_lent(None)

    @property
    def _needs_queue(self) -> bool:
        return self.uses_approved or any(k.startswith(APPROVED) for k in self._boss_keys.values())

    def _set_places(self, places: list[str]) -> None:
        self.places, self._awaits_files = list(dict.fromkeys(places)), True
        self._settings.put(_PLACES_KEY, self.places)
        self.reload()
        self.changed.emit()

    def _ask_queue(self) -> None:
        if not (self._needs_queue or self._is_browsing) or not self._link.opened:
            return
        take = self._take_approved
        if self._link.policy is None:
            take([], self._link.error or "")
        else:
            question = partial(read_approved, {each.key: each for each in self._approved})
            self._link.ask(self, question, take, lambda error: take([], str(error)))

    def _take_approved(self, pieces: list[Piece], error: str = "") -> None:
        is_news = not self._has_answer or (pieces, error) != (self._approved, self.queue_error)
        self._has_answer, self._approved, self.queue_error = True, pieces, error
        if is_news:
            self.changed.emit()

    def _take_local(self, pieces: list[Piece]) -> None:
        if self._awaits_files or pieces != self._local:
            self._local, self._awaits_files = pieces, False
            self.changed.emit()

    def _take_lent(self, piece: Piece | None) -> None:
        self.lent = piece
        self.changed.emit()


def _gives_way(other: Footprint, lent: Footprint) -> bool:
    return other.purpose is lent.purpose and lent.world in (0, other.world)


def _read_local(places: list[str], bosses: list[str]) -> list[Piece]:
    sample_structures()  # Cached, so that the UI thread never reads them.
    return [*read_files(places), *sample_bosses(), *map(read_boss, bosses)]
