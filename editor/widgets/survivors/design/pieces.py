"""Reads the structures and bosses that a run may use. Slow, so never for the UI thread."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Final

from editor.folders import file_stamp
from review import Queue
from review.queue import every
from review.records import Kind
from runtime.errors import InputError
from runtime.formats.boss_yaml import BOSS_SUFFIX, load_boss, standalone
from runtime.formats.files import reason_for
from runtime.formats.images import Images, read_images
from runtime.formats.schematic import SCHEMATIC_FORMATS, load_schematic
from runtime.i18n import tr
from runtime.levels.boss import Boss
from runtime.levels.schematic.model import Purpose, Schematic
from runtime.modes.boss.encounter import arena_room
from runtime.modes.survivors.worlds.footprints import PLACED, Footprint, footprint_of
from sample_levels import boss_paths

SAMPLE: Final = "sample:"
FILE: Final = "file:"
APPROVED: Final = "approved:"
LENT: Final = "lent:"
"""How a piece's key begins says where it is from."""

SUFFIXES: Final = tuple(sorted({s for each in SCHEMATIC_FORMATS for s in each.suffixes}))
MOST_IN_A_FOLDER: Final = 200


@dataclass(frozen=True)
class Piece:
    """A structure, a boss, or else the reason why it is neither."""

    key: str
    name: str
    footprint: Footprint | None = None
    boss: Boss | None = None
    fault: str = ""
    revision: int = 0
    images: Images = field(default_factory=dict)
    """A boss's own sprites."""


def structure_piece(key: str, schematic: Schematic, name: str, revision: int = 0) -> Piece:
    piece = partial(Piece, key, schematic.name or name, revision=revision)
    if schematic.purpose is Purpose.ARENA:
        return piece(fault=tr("An arena is not placed. Give it to the final boss."))
    if schematic.purpose not in PLACED:
        return piece(
            fault=tr("It has no purpose. Open it in Create and choose tower, wall or tree.")
        )
    try:
        return piece(footprint_of(schematic).changed(name=schematic.name or name))
    except InputError as error:
        return piece(fault=error.cause)


def boss_piece(key: str, boss: Boss, images: Images, revision: int = 0) -> Piece:
    return Piece(key, boss.name, boss=standalone(boss), revision=revision, images=images)


@cache
def sample_bosses() -> tuple[Piece, ...]:
    return tuple(_boss_in(SAMPLE + path.name, path) for path in boss_paths())


def read_files(places: Iterable[str]) -> list[Piece]:
    """Each place is a file, or a folder of schematics. A file named twice counts once."""
    pieces = {each.key: each for place in places for each in _pieces_at(Path(place))}
    return list(pieces.values())


def read_approved(known: Mapping[str, Piece], queue: Queue) -> list[Piece]:
    pieces = []
    for kind in (Kind.SCHEMATIC, Kind.BOSS):
        for entry in every(partial(queue.approved, kind)):
            key = f"{APPROVED}{entry.id}"
            if key in known and known[key].revision == entry.revision:
                pieces.append(known[key])
                continue
            bundle = queue.bundle(entry.id, entry.revision)
            if isinstance(level := bundle.content(), Boss):
                pieces.append(boss_piece(key, level, bundle.files, entry.revision))
            elif isinstance(level, Schematic):
                pieces.append(structure_piece(key, level, entry.name, entry.revision))
    return pieces


def _pieces_at(place: Path) -> Iterator[Piece]:
    unusable = partial(Piece, FILE + str(place), place.name)
    try:
        if not place.is_dir():
            yield _piece_in(place, file_stamp(place))
            return
        fitting = (each for each in place.iterdir() if each.suffix.lower() in SUFFIXES)
        files = sorted(islice(fitting, MOST_IN_A_FOLDER + 1))
    except OSError as error:
        yield unusable(fault=reason_for(error))
        return
    if not files:
        yield unusable(fault=tr("This folder holds no schematic."))
    elif len(files) > MOST_IN_A_FOLDER:
        cause = tr("This folder holds more than {limit} schematics.", limit=MOST_IN_A_FOLDER)
        yield unusable(fault=cause)
    else:
        yield from (_piece_in(file, file_stamp(file)) for file in files)


@lru_cache(maxsize=2 * MOST_IN_A_FOLDER)
def _piece_in(file: Path, stamp: object) -> Piece:
    """`stamp` makes a file that has changed a new question."""
    key = FILE + str(file)
    try:
        return structure_piece(key, load_schematic(file), file.stem)
    except InputError as error:
        return Piece(key, file.name, fault=error.cause)


def _boss_in(key: str, file: Path) -> Piece:
    boss = load_boss(file)
    return boss_piece(key, boss, read_images(arena_room(boss), file.parent))


def read_boss(key: str) -> Piece:
    file = Path(key.removeprefix(FILE))
    try:
        return _boss_in(key, file)
    except InputError as error:
        return Piece(key, file.name.removesuffix(BOSS_SUFFIX), fault=str(error))
