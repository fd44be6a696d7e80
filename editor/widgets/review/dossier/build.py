"""What a schematic is made of, what its chests yield, and what is written in it."""

from functools import partial
from itertools import islice

from editor.vocabulary import word_for
from editor.widgets.common import ElidedLabel, label, row
from editor.widgets.review.case.desk import Desk
from editor.widgets.review.dossier.parts import Section, link, prose
from editor.widgets.review.facts import opening
from editor.widgets.review.stage.stage import Stage
from runtime.analysis.rating.report import percent
from runtime.i18n import tr, trn
from runtime.levels.schematic.model import Schematic
from runtime.levels.schematic.writings import writings_of

_MOST_MATERIALS = 8
_MOST_WRITINGS = 40


class Build(Section):
    def __init__(self, desk: Desk, stage: Stage) -> None:
        super().__init__(spacing=4)
        self._desk, self._stage = desk, stage

    def follow(self) -> None:
        case = self._desk.case
        content = case.content if case else None
        self.setVisible(isinstance(content, Schematic))
        if case and isinstance(content, Schematic) and self.renew(case.bundle):
            self._describe(content)
            self._list_writings(content)
            self._list_materials(content)

    def _heading(self, title: str) -> None:
        if self.body.count():
            self.body.addSpacing(10)
        self.body.addWidget(label(title, "heading"))

    def _fact(self, name: str, value: object) -> None:
        self.body.addLayout(row(ElidedLabel(name), None, ElidedLabel(str(value), "muted")))

    def _more(self, rest: int) -> None:
        if rest > 0:
            self.body.addWidget(label(trn("and {n} more", "and {n} more", rest), "muted"))

    def _describe(self, schematic: Schematic) -> None:
        from runtime.formats.schematic import format_of
        from runtime.levels.schematic.loot import expected_yield

        self._heading(tr("Structure"))
        self._fact(tr("Purpose"), word_for(schematic.purpose))
        self._fact(tr("World"), schematic.world or tr("any"))
        self._fact(tr("Size"), " × ".join(map(str, schematic.size)))
        self._fact(tr("Format"), format_of(schematic))
        if schematic.entities:
            self._fact(tr("Entities"), len(schematic.entities))
        if (loot := expected_yield(schematic)).chests:
            self._heading(tr("Loot"))
            self._fact(tr("Chests"), loot.chests)
            self._fact(tr("Shards, on average"), f"{loot.shards:g}")
            self._fact(tr("At least one legendary"), percent(loot.legendary_chance / 100))

    def _list_writings(self, schematic: Schematic) -> None:
        found = writings_of(schematic)
        for n, writing in enumerate(islice(found, _MOST_WRITINGS)):
            if n == 0:
                self._heading(tr("Signs, books and commands"))
            line = row(prose(f"{writing.holder}: {opening(writing.text, 200)}"))
            line.setStretch(0, 1)
            if writing.at is not None:
                line.addWidget(link(tr("Show"), partial(self._stage.show_place, writing.at)))
            self.body.addLayout(line)
        self._more(sum(1 for _ in found))

    def _list_materials(self, schematic: Schematic) -> None:
        from editor.widgets.schematic.blocks import block_title
        from runtime.levels.schematic.materials import materials_of

        materials = materials_of(schematic)
        self._heading(tr("Materials"))
        for each in materials[:_MOST_MATERIALS]:
            self._fact(block_title(each.name), each.count)
        self._more(len(materials) - _MOST_MATERIALS)
