"""What runs, the map, the curves and the bots all start from. It is remembered between starts."""

import secrets
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from editor.folders import file_stamp
from editor.queue_link import QueueLink
from editor.widgets.survivors.design.content import Content, Post
from editor.widgets.survivors.design.rules_file import (
    count_departures,
    departures,
    dump_departures,
    parse_rules,
)
from runtime.errors import InputError
from runtime.formats.files import write_document
from runtime.formats.images import Images
from runtime.i18n import tr, trn
from runtime.levels.boss import Boss
from runtime.levels.schematic.model import Schematic
from runtime.limits import MAX_SEED
from runtime.modes.survivors.bosses import Bosses
from runtime.modes.survivors.rules import SurvivorsRules, load_survivors_rules, survivors_rules
from runtime.modes.survivors.setup import Shortcut
from runtime.modes.survivors.vocabulary import Preset, SiteKind
from runtime.modes.survivors.wording import title_of
from runtime.modes.survivors.worlds.footprints import StructureSet

_SEED_KEY = "survivors/seed"
_KEEPS_SEED_KEY = "survivors/keeps_seed"
_RULES_KEY = "survivors/rules"
_FILE_KEY = "survivors/rules_file"
_DRAWN_SEEDS = 1_000_000


class RunChoices(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None, link: QueueLink) -> None:
        super().__init__(parent)
        self.settings = settings = link.settings
        self.content = Content(self, link)
        self.seed = parse_seed(settings.text(_SEED_KEY)) or 0
        self.keeps_seed = settings.flag(_KEEPS_SEED_KEY)
        """Otherwise each run draws its own."""
        self.rules = survivors_rules()
        self.rules_file = Path(name) if (name := settings.text(_FILE_KEY)) else None
        """The file that holds exactly these rules. They follow it when it changes."""
        self._file_stamp: object = ()
        self._file_fault = ""
        with suppress(InputError):
            self.rules = parse_rules(settings.text(_RULES_KEY))
        self._follow_file()
        self.content.changed.connect(self.changed)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.applicationStateChanged.connect(self.refresh)

    @property
    def structures(self) -> StructureSet:
        return self.content.structures()

    @property
    def portal_boss(self) -> Boss | None:
        """None for the game's own."""
        return self.content.boss(Post.PORTAL)

    @property
    def final_boss(self) -> Boss | None:
        return self.content.boss(Post.FINAL)

    @property
    def bosses(self) -> Bosses:
        return Bosses(portal=self.portal_boss, final=self.final_boss)

    @property
    def rules_title(self) -> str:
        if self.rules_file:
            return " ".join(self.rules_file.name.split())
        preset = title_of(self.rules.preset)
        if count := count_departures(departures(self.rules)):
            return trn(
                "{preset}, with {n} change", "{preset}, with {n} changes", count, preset=preset
            )
        return preset

    def why_not_ready(self) -> str | None:
        return tr("Reading the structures and bosses…") if self.content.is_reading else None

    def faults(self) -> list[str]:
        """What was chosen and cannot be used. A run can start all the same."""
        return [each for each in (self._file_fault, *self.content.faults()) if each]

    def refresh(self) -> None:
        """Catches up with files that were saved meanwhile."""
        self._follow_file()
        self.content.reload()

    def seed_for_run(self, shortcut: Shortcut | None = None) -> int:
        """A place picked on the map is in the map's world, so it keeps the seed."""
        if not self.keeps_seed and (shortcut is None or shortcut.position is None):
            self.draw_seed()
        return self.seed

    def set_seed(self, seed: int) -> None:
        if seed != self.seed:
            self.seed = seed
            self.settings.put(_SEED_KEY, str(seed))
            self.changed.emit()

    def draw_seed(self) -> None:
        self.set_seed(secrets.randbelow(_DRAWN_SEEDS))

    def keep_seed(self, keeps: bool) -> None:
        self.keeps_seed = keeps
        self.settings.put(_KEEPS_SEED_KEY, keeps)
        self.changed.emit()

    def use_preset(self, preset: Preset) -> None:
        self.set_rules(survivors_rules(preset))

    def set_switch(self, name: str, on: bool) -> None:
        self.set_rules(self.rules.changed(switches=self.rules.switches.changed(**{name: on})))

    def set_cell(self, kind: SiteKind, size: int) -> None:
        self.set_rules(self.rules.changed(cells={**self.rules.cells, kind: size}))

    def set_rules(self, rules: SurvivorsRules, file: Path | None = None) -> None:
        self.rules, self.rules_file, self._file_fault = rules, file, ""
        self._file_stamp = file and file_stamp(file)
        self.settings.put(_RULES_KEY, dump_departures(rules).decode())
        self.settings.put(_FILE_KEY, str(file or ""))
        self.changed.emit()

    def open_rules(self, file: Path) -> None:
        """Raises InputError, and then changes nothing."""
        self.set_rules(load_survivors_rules(file), file)

    def save_rules(self, file: Path) -> None:
        write_document(file, dump_departures(self.rules))
        self.set_rules(self.rules, file)

    def lend(
        self, level: Schematic | Boss, post: Post = Post.PORTAL, images: Images | None = None
    ) -> None:
        """Puts in a schematic or a boss from another tab, saved or not, in place of the last."""
        self.content.lend(level, post, images)

    def _follow_file(self) -> None:
        if self.rules_file and (stamp := file_stamp(self.rules_file)) != self._file_stamp:
            try:
                self.open_rules(self.rules_file)
            except InputError as error:
                self._file_stamp = stamp
                self._file_fault = tr("The rules stay as last read: {cause}", cause=str(error))
                self.changed.emit()


def parse_seed(text: str) -> int | None:
    digits = "".join(text.split())
    is_number = digits.isdecimal() and len(digits) <= len(str(MAX_SEED))
    return int(digits) if is_number and int(digits) <= MAX_SEED else None
