"""A generator's form, beside a picture of what it would build."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from editor.jobs import LatestJob
from editor.painting.blocks.picture import schematic_picture
from editor.widgets.common import allow, column, label, row, set_role
from editor.widgets.create.saving import finish_typing
from editor.widgets.dialog import Dialog
from editor.widgets.forms.model_form import ModelForm, Update
from editor.widgets.schematic.blocks import size_text
from runtime.i18n import tr
from runtime.levels.fields import KeyPath, Model
from runtime.levels.schematic.model import Schematic

_PICTURE = QSize(480, 360)
_FORM_WIDTH = 340


class PlanDialog(Dialog):
    def __init__(
        self, parent: QWidget, title: str, plan: Model, build: Callable[[Any], Schematic]
    ) -> None:
        super().__init__(parent, title, tr("Create"))
        self.schematic: Schematic | None = None
        """What the picture shows. None while it is being built, or if it cannot be."""
        self._plan = plan
        self._typed: dict[str, Any] = dict(plan)
        self._build = build
        self._accepts_when_built = False
        self._job = LatestJob(self, self._show, self._refuse)
        self.form = ModelForm(type(plan))
        self.form.setFixedWidth(_FORM_WIDTH)
        self.form.show_values([plan])
        self.form.edited.connect(self._edit)
        self.picture = set_role(QLabel(alignment=Qt.AlignmentFlag.AlignCenter), "card")
        self.picture.setFixedSize(_PICTURE)
        self.verdict = label(role="muted", wrap=True)
        self.set_content(
            row(column(self.form, None), column(self.picture, self.verdict, None), spacing=16)
        )
        self._preview()

    def accept(self) -> None:
        finish_typing()
        self._accepts_when_built = self._job.busy
        if self.schematic is not None:
            super().accept()

    def _edit(self, path: KeyPath, update: Update) -> None:
        # What was typed is kept even while it is refused, since another field may mend it.
        key = str(path[0])
        self._typed[key] = update(self._typed[key])
        try:
            self._plan = type(self._plan).model_validate(self._typed)
        except ValidationError as error:
            self._job.cancel()
            self._refuse(error.errors()[0]["msg"].removeprefix("Value error, "))
        else:
            self._preview()

    def _preview(self) -> None:
        self.schematic = None
        allow(self.confirm, None)
        size = (_PICTURE - QSize(16, 16)) * self.devicePixelRatioF()
        self._job.request(partial(_built, self._build, self._plan, size))

    def _show(self, built: tuple[Schematic, QImage]) -> None:
        self.schematic, image = built
        image.setDevicePixelRatio(self.devicePixelRatioF())
        self.picture.setPixmap(QPixmap.fromImage(image))
        set_role(self.verdict, "muted").setText(size_text(self.schematic.size))
        if self._accepts_when_built:
            super().accept()

    def _refuse(self, cause: Exception | str) -> None:
        self.schematic, self._accepts_when_built = None, False
        set_role(self.verdict, "error").setText(str(cause))
        allow(self.confirm, str(cause))


def _built(build: Callable[[Any], Schematic], plan: Model, size: QSize) -> tuple[Schematic, QImage]:
    schematic = build(plan)
    return schematic, schematic_picture(schematic, fit=size)
